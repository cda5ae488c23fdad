//! `saolei hint`: the next move in a position, and why.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use saolei_solver::Effort;
use saolei_solver::hint::hint;

use super::{analyze, batch};
use crate::advice::JsonHint;
use crate::i18n::{Lang, t};
use crate::{files, output};

pub fn run(positions: &[PathBuf], effort: Effort, json: bool, lang: Lang) -> Result<()> {
    batch::each_file(positions, json, |path, out| {
        let (view, hint) = analyze::solve(path, lang, |view| hint(view, None, effort))?;
        let hint = hint.ok_or_else(|| files::failure(path, &t!(lang, "nothing-to-open")))?;
        let hint = JsonHint::new(&hint, &view, lang);
        Ok(if json { output::json_line(out, &hint) } else { writeln!(out, "{}", hint.text) }?)
    })
}
