//! `saolei stats`: the player's statistics.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::history::JsonRules;
use crate::context::Context;
use crate::output;
use crate::report::{self, statistics};

#[derive(Serialize)]
struct JsonTally {
    #[serde(flatten)]
    rules: JsonRules,
    games: u64,
    wins: u64,
    best_time_ms: Option<u64>,
    streak: u64,
    best_streak: u64,
    mean_bbbv_per_second: Option<f64>,
    mean_ioe: Option<f64>,
    lost_to_luck: u64,
    lost_to_mistakes: u64,
    abandoned: u64,
}

pub fn run(json: bool, context: &Context) -> Result<()> {
    let tallies = context.query(statistics::tallies)?;
    let mut out = output::stdout();
    if json {
        for tally in tallies {
            let tally = JsonTally {
                rules: tally.rules.into(),
                games: tally.games,
                wins: tally.wins,
                best_time_ms: tally.best_times_ms.first().copied(),
                streak: tally.streak,
                best_streak: tally.best_streak,
                mean_bbbv_per_second: tally.speed.get(),
                mean_ioe: tally.efficiency.get(),
                lost_to_luck: tally.unlucky_losses,
                lost_to_mistakes: tally.mistaken_losses,
                abandoned: tally.abandoned,
            };
            output::json_line(&mut out, &tally)?;
        }
    } else {
        report::print(&mut out, &statistics::lines(&tallies, context.lang))?;
    }
    Ok(out.flush()?)
}
