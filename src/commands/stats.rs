//! `saolei stats`: the player's statistics.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use saolei_app::review::Loss;
use saolei_records::best::Category;
use saolei_records::changes::{Pending, Save};
use saolei_records::{Blame, Difficulty, Entry, Tally};
use serde::Serialize;

use super::history::JsonRules;
use crate::cli::StatsArgs;
use crate::context::Context;
use crate::output;
use crate::report::{self, statistics};
use crate::store::{self, Store};

#[derive(Serialize)]
struct JsonTally {
    #[serde(flatten)]
    rules: JsonRules,
    games: u64,
    wins: u64,
    best_time_ms: Option<u64>,
    best_time_ms_by_difficulty: BTreeMap<Difficulty, u64>,
    streak: u64,
    best_streak: u64,
    mean_bbbv_per_second: Option<f64>,
    mean_ioe: Option<f64>,
    lost_to_luck: u64,
    lost_to_mistakes: u64,
    abandoned: u64,
    imported: u64,
    best_no_flags_time_ms: Option<u64>,
}

/// The finished games, with every loss judged that was left before its verdict came.
fn judged_entries(store: &Store) -> Result<Vec<Entry>, store::Error> {
    let (mut entries, mut verdicts) = (store.entries()?, Vec::new());
    for entry in entries.iter_mut().filter(|entry| entry.needs_verdict()) {
        let loss = store.record(&entry.id)?.and_then(|record| Loss::judge(&record, &|| false));
        let blame = *entry.end.blame.insert(loss.map_or(Blame::Unknown, Loss::blame));
        verdicts.push(Pending::Blame { id: entry.id.clone(), blame });
    }
    if !verdicts.is_empty() {
        // Verdicts that cannot be stored are worked out again the next time.
        let _ = store.unless_busy(|| store.run(&Save(verdicts)));
    }
    Ok(entries)
}

pub fn run(args: &StatsArgs, context: &Context) -> Result<()> {
    let (entries, mut out) = (context.query(judged_entries)?, output::stdout());
    if args.json {
        // A row has one first click, even where the screens show two together.
        let mut tallies = Tally::all(&entries, Category::only);
        tallies.retain(|tally| args.first_click.admits(tally.category));
        for (tally, rules) in tallies.iter().filter_map(|t| Some(t).zip(t.category.rules().next()))
        {
            let tally = JsonTally {
                rules: rules.into(),
                games: tally.games,
                wins: tally.wins,
                best_time_ms: tally.best_times_ms.first().copied(),
                best_time_ms_by_difficulty: tally.best_time_ms_by_difficulty.clone(),
                streak: tally.streak,
                best_streak: tally.best_streak,
                mean_bbbv_per_second: tally.speed.get(),
                mean_ioe: tally.efficiency.get(),
                lost_to_luck: tally.unlucky_losses,
                lost_to_mistakes: tally.mistaken_losses,
                abandoned: tally.abandoned,
                imported: tally.imported,
                best_no_flags_time_ms: tally.best_no_flags_time_ms,
            };
            output::json_line(&mut out, &tally)?;
        }
    } else {
        let categories = args.first_click.categories(&entries).into_iter();
        let mut tallies: Vec<_> =
            categories.map(|category| Tally::of(&entries, category)).collect();
        tallies.retain(|tally| tally.games + tally.imported > 0);
        report::print(&mut out, &statistics::lines(&tallies, &entries, context.lang))?;
    }
    Ok(out.flush()?)
}
