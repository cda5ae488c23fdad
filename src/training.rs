//! What every part of the terminal needs from the records in order to train.

use anyhow::Result;
use rayon::prelude::*;
use saolei_app::train::{Activity, GameAnalysis, Mistake, Sitting};

use crate::context::{self, Context};
use crate::output;
use crate::store::{self, Store};

/// This many games are analysed at once and then stored, so that stopping loses little.
const BATCH: usize = 32;

/// A sitting with the stored attempts. Records that cannot be read count as none, since training
/// never depends on them; saving then says what is wrong.
pub fn sitting(mistakes: Vec<Mistake>, context: &Context) -> Sitting {
    Sitting {
        attempts: context.query(Store::attempts).unwrap_or_default(),
        mistakes,
        unix_ms: store::now_unix_ms(),
        seed: context::invent_seed(),
        lang: context.lang,
    }
}

/// The same, after analysing any backlog if the activity needs that.
pub fn sitting_for(activity: Activity, context: &Context) -> Result<Sitting> {
    let games = if activity == Activity::Mistakes { analyse_all(context)? } else { Vec::new() };
    Ok(sitting(games.into_iter().flat_map(|game| game.mistakes).collect(), context))
}

/// The analyses of the player's games, oldest first. Those that are missing are made now.
pub fn analyse_all(context: &Context) -> Result<Vec<GameAnalysis>> {
    context.query(|store| {
        let mut games = store.analyses()?;
        let mut backlog: Vec<_> = games.iter_mut().filter(|game| game.1.is_none()).collect();
        let bar = output::progress_bar(backlog.len() as u64, backlog.len() > BATCH);
        for batch in backlog.chunks_mut(BATCH) {
            let records = batch.iter().map(|game| store.record(&game.0));
            let records = records.collect::<Result<Vec<_>, store::Error>>()?;
            batch.par_iter_mut().zip(records).for_each(|(game, record)| {
                game.1 = record.and_then(|record| GameAnalysis::of(&record.replay, &|| false));
            });
            // An analysis that cannot be stored is made again the next time.
            let _ =
                store.put_analyses(batch.iter().filter_map(|(id, it)| Some(id).zip(it.as_ref())));
            bar.inc(batch.len() as u64);
        }
        Ok(games.into_iter().filter_map(|game| game.1).collect())
    })
}
