//! `saolei coach`: what to practise next, and which techniques the player misses.

use std::io::Write;

use anyhow::Result;
use saolei_app::coach::{CoachRow, technique_rows};
use serde::Serialize;

use crate::context::Context;
use crate::store::Store;
use crate::{output, report, training};

#[derive(Serialize)]
struct JsonRow {
    technique: &'static str,
    seen: usize,
    missed: usize,
    median_ms: Option<u32>,
    fatal: usize,
    long_pauses: usize,
    hints: usize,
    puzzles_missed: usize,
}

pub fn run(json: bool, context: &Context) -> Result<()> {
    let mut out = output::stdout();
    if json {
        let games = training::analyse(training::own_games, context)?;
        let games = Vec::from_iter(games.iter().flat_map(|game| &game.1));
        for row in technique_rows(&games, &context.query(Store::attempts)?) {
            let CoachRow {
                seen, missed, median_ms, fatal, long_pauses, hints, puzzles_missed, ..
            } = row;
            let technique = row.technique.keyword();
            let row = JsonRow {
                technique,
                seen,
                missed,
                median_ms,
                fatal,
                long_pauses,
                hints,
                puzzles_missed,
            };
            output::json_line(&mut out, &row)?;
        }
    } else {
        report::print(
            &mut out,
            &report::coach::printed(&training::report(context)?, context.lang),
        )?;
    }
    Ok(out.flush()?)
}
