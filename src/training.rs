//! What every part of the terminal needs from the records in order to train.

use anyhow::Result;
use rayon::prelude::*;
use saolei_app::coach::{CoachReport, Coached, GameAnalysis, games_to_analyse};
use saolei_app::train::{Activity, Device, Mistake, Sitting};
use saolei_records::Entry;

use crate::context::{self, Context};
use crate::output;
use crate::store::{self, Analyses, Store};

/// This many games are analysed at once and then stored, so that stopping loses little.
const BATCH: usize = 32;

/// A sitting with the stored attempts. Records that cannot be read count as none, since training
/// never depends on them; saving then says what is wrong.
pub fn sitting(mistakes: Vec<Mistake>, device: Device, context: &Context) -> Sitting {
    Sitting {
        attempts: context.query(Store::attempts).unwrap_or_default(),
        mistakes,
        unix_ms: store::now_unix_ms(),
        seed: context::invent_seed(),
        device,
        lang: context.lang,
    }
}

/// The same, after analysing any backlog if the activity needs that.
pub fn sitting_for(activity: Activity, device: Device, context: &Context) -> Result<Sitting> {
    let games =
        if activity == Activity::Mistakes { analyse(own_games, context)? } else { Vec::new() };
    Ok(sitting(mistakes(&games), device, context))
}

/// Practice games are among them, and those of programs are not.
pub fn own_games(entries: &[Entry]) -> Vec<&Entry> {
    entries.iter().filter(|entry| entry.is_coached()).collect()
}

pub fn mistakes(games: &Analyses) -> Vec<Mistake> {
    games.iter().flat_map(|game| &game.1).flat_map(|game| game.mistakes.iter().cloned()).collect()
}

/// From those of `games` that have an analysis.
pub fn report_on(games: &Analyses, context: &Context) -> CoachReport {
    let coached =
        games.iter().filter_map(|(entry, it)| Some(Coached { entry, analysis: it.as_ref()? }));
    CoachReport::of(
        &coached.collect::<Vec<_>>(),
        &context.query(Store::attempts).unwrap_or_default(),
    )
}

pub fn report(context: &Context) -> Result<CoachReport> {
    Ok(report_on(&analyse(games_to_analyse, context)?, context))
}

/// The games that `choose` picks, oldest first. Their missing analyses are made now.
pub fn analyse(choose: fn(&[Entry]) -> Vec<&Entry>, context: &Context) -> Result<Analyses> {
    context.query(|store| {
        let mut games = store.analyses(choose)?;
        let mut backlog: Vec<_> = games.iter_mut().filter(|game| game.1.is_none()).collect();
        let bar = output::progress_bar(backlog.len() as u64, backlog.len() > BATCH);
        for batch in backlog.chunks_mut(BATCH) {
            let records = batch.iter().map(|game| store.record(&game.0.id));
            let records = records.collect::<Result<Vec<_>, store::Error>>()?;
            batch.par_iter_mut().zip(records).for_each(|(game, record)| {
                game.1 = record.and_then(|record| GameAnalysis::of(&record, &|| false));
            });
            // An analysis that cannot be stored is made again the next time.
            let _ = store.put_analyses(
                batch.iter().filter_map(|(entry, it)| Some(&entry.id).zip(it.as_ref())),
            );
            bar.inc(batch.len() as u64);
        }
        Ok(games)
    })
}
