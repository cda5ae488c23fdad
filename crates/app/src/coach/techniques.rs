//! How the player does at each technique.

use std::collections::BTreeSet;

use saolei_records::{Attempt, AttemptKind};
use saolei_solver::hint::Technique;

use super::noise::Trend;
use crate::jobs::analysis::{GameAnalysis, TechniqueTally};

/// The trend compares up to this many of the latest games with as many before them.
const TREND_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachRow {
    pub technique: Technique,
    /// How often it was the easiest way on.
    pub seen: usize,
    pub missed: usize,
    pub fatal: usize,
    pub long_pauses: usize,
    /// The positions in which a hint showed it.
    pub hints: usize,
    pub puzzles_missed: usize,
    /// Of the moves that did not miss it.
    pub median_ms: Option<u32>,
    pub trend: Option<Trend>,
}

impl CoachRow {
    pub fn is_empty(&self) -> bool {
        self.seen + self.hints + self.puzzles_missed == 0
    }
}

/// Every technique, in the order of the course. `games` come oldest first.
pub fn technique_rows(games: &[&GameAnalysis], attempts: &[Attempt]) -> Vec<CoachRow> {
    let span = TREND_GAMES.min(games.len() / 2);
    let (before, after) = games[games.len() - 2 * span..].split_at(span);
    let row = |&technique: &Technique| {
        let sum = |of: fn(&TechniqueTally) -> u32| {
            tallies(games, technique).map(of).sum::<u32>() as usize
        };
        let mut times: Vec<u32> =
            tallies(games, technique).flat_map(|it| &it.times_ms).copied().collect();
        let tried = attempts.iter().filter(|attempt| attempt.technique == technique);
        let hinted = tried.clone().filter(|attempt| attempt.kind == AttemptKind::Hint);
        CoachRow {
            technique,
            seen: times.len() + sum(|tally| tally.missed),
            missed: sum(|tally| tally.missed),
            fatal: sum(|tally| tally.fatal),
            long_pauses: sum(|tally| tally.long_pauses),
            hints: hinted.map(|attempt| attempt.puzzle).collect::<BTreeSet<_>>().len(),
            puzzles_missed: tried.filter(|it| it.kind.is_puzzle() && !it.correct).count(),
            median_ms: median(&mut times),
            trend: trend(before, after, technique),
        }
    };
    Technique::ALL.iter().map(row).collect()
}

fn tallies<'a>(
    games: &'a [&GameAnalysis],
    technique: Technique,
) -> impl Iterator<Item = &'a TechniqueTally> {
    games.iter().flat_map(|game| &game.tallies).filter(move |tally| tally.technique == technique)
}

fn median(times: &mut [u32]) -> Option<u32> {
    (!times.is_empty()).then(|| *times.select_nth_unstable(times.len() / 2).1)
}

/// Misses decide, and time only where they have not changed. The moves of one game are too much alike
/// to count apart, so each game gives one value.
fn trend(before: &[&GameAnalysis], after: &[&GameAnalysis], technique: Technique) -> Option<Trend> {
    let compare = |of: fn(&TechniqueTally) -> Option<f64>| {
        let values = |games| tallies(games, technique).filter_map(of).collect::<Vec<_>>();
        Trend::of(&values(before), &values(after))
    };
    let missed = |it: &TechniqueTally| {
        Some(f64::from(it.missed) / (it.times_ms.len() as f64 + f64::from(it.missed)))
    };
    match compare(missed)? {
        Trend::Steady => compare(|it| Some(f64::from(median(&mut it.times_ms.clone())?).ln_1p()))
            .or(Some(Trend::Steady)),
        changed => Some(changed),
    }
}
