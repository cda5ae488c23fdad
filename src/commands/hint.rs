//! `saolei hint`: the next move in a position, and why.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use saolei_app::hint::HintSummary;
use saolei_app::text::{Lang, explain, t};
use saolei_core::{Tile, View};
use saolei_solver::Effort;
use saolei_solver::hint::{Hint, hint};

use super::{analyze, batch};
use crate::output::{self, JsonHint};
use crate::{files, report};

/// A larger board would scroll the explanation out of sight, or wrap.
const LONGEST_SIDE_DRAWN: u16 = 40;

pub fn run(positions: &[PathBuf], effort: Effort, json: bool, lang: Lang) -> Result<()> {
    batch::each_file(positions, json, |path, out| {
        let (view, hint) = analyze::solve(path, lang, |view| hint(view, None, effort))?;
        let hint = hint.ok_or_else(|| files::failure(path, &t!(lang, "nothing-to-open")))?;
        if json {
            return Ok(output::json_line(
                out,
                &JsonHint::from(HintSummary::new(&hint, &view, lang)),
            )?);
        }
        if view.size().width().max(view.size().height()) <= LONGEST_SIDE_DRAWN {
            draw(out, &view, &hint, lang)?;
        }
        Ok(writeln!(out, "{}", explain::text(&hint, &view, lang))?)
    })
}

fn draw(out: &mut impl Write, view: &View, hint: &Hint, lang: Lang) -> io::Result<()> {
    let clues = if let Hint::Safe(proof) = hint { proof.clues() } else { &[] };
    report::grid(out, view.size(), 3, |out, cell, pitch| {
        let label = match view.tile(cell) {
            _ if cell == hint.cell() => ">@".into(),
            Some(Tile::Open(number)) if clues.contains(&cell) => format!(">{number}"),
            Some(Tile::Open(0)) => ".".into(),
            Some(Tile::Open(number)) => number.to_string(),
            Some(Tile::FLAG) => "F".into(),
            _ => "#".into(),
        };
        write!(out, "{label:>pitch$}")
    })?;
    writeln!(out, "{}\n", t!(lang, "move-legend"))
}
