//! The coach: how the player does at each technique, and what to practise next.

use saolei_solver::hint::Technique;

use crate::jobs::analysis::GameAnalysis;

/// The advice rests on this many of the latest games, and the trend compares as many with those
/// before them.
const RECENT_GAMES: usize = 50;
/// A trend needs this many sightings on each side, and the share missed or the time to change by
/// this much.
const LEAST_SEEN: usize = 5;
const MISS_CHANGE: f64 = 0.05;
const TIME_CHANGE: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Better,
    Steady,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachRow {
    pub technique: Technique,
    /// How often it was the easiest way on.
    pub seen: usize,
    pub missed: usize,
    pub fatal: usize,
    pub long_pauses: usize,
    /// Of the moves that did not miss it.
    pub median_ms: Option<u32>,
    pub trend: Option<Trend>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachReport {
    pub games: usize,
    /// Every technique, in the order of the course.
    pub rows: Vec<CoachRow>,
    /// What to practise next, with its figures from the latest games alone.
    pub next: Option<CoachRow>,
}

impl CoachReport {
    /// `games` come oldest first.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a GameAnalysis>) -> Self {
        let games: &[_] = &Vec::from_iter(games);
        let latest = |count: usize| games.split_at(games.len() - count);
        let span = RECENT_GAMES.min(games.len() / 2);
        let (older, recent) = latest(span);
        let (before, after) = (rows(&older[older.len() - span..]), rows(recent));
        let mut all = rows(games);
        for ((row, before), after) in all.iter_mut().zip(&before).zip(&after) {
            row.trend = trend(before, after);
        }
        // Fast players guess on purpose, so a miss that cost nothing only breaks ties.
        let urgency = |row: &CoachRow| (2 * row.fatal + row.long_pauses, row.missed);
        let recent = rows(latest(RECENT_GAMES.min(games.len())).1).into_iter().rev();
        let next = recent.filter(|row| urgency(row) > (0, 0)).max_by_key(urgency);
        Self { games: games.len(), rows: all, next }
    }
}

fn rows(games: &[&GameAnalysis]) -> Vec<CoachRow> {
    let row = |&technique: &Technique| {
        let (mut times, mut missed, mut fatal, mut long_pauses) = (Vec::<u32>::new(), 0, 0, 0);
        for tally in
            games.iter().flat_map(|game| &game.tallies).filter(|t| t.technique == technique)
        {
            times.extend(&tally.times_ms);
            missed += tally.missed as usize;
            fatal += tally.fatal as usize;
            long_pauses += tally.long_pauses as usize;
        }
        let found = times.len();
        let median_ms = (found > 0).then(|| *times.select_nth_unstable(found / 2).1);
        CoachRow {
            technique,
            seen: found + missed,
            missed,
            fatal,
            long_pauses,
            median_ms,
            trend: None,
        }
    };
    Technique::ALL.iter().map(row).collect()
}

/// Misses decide, and time only where they have hardly changed.
fn trend(before: &CoachRow, after: &CoachRow) -> Option<Trend> {
    let share =
        |row: &CoachRow| (row.seen >= LEAST_SEEN).then(|| row.missed as f64 / row.seen as f64);
    let more_missed = share(after)? - share(before)?;
    let slowdown = after
        .median_ms
        .zip(before.median_ms)
        .map_or(1.0, |(after, before)| f64::from(after.max(1)) / f64::from(before.max(1)));
    Some(match () {
        _ if more_missed <= -MISS_CHANGE => Trend::Better,
        _ if more_missed >= MISS_CHANGE || slowdown >= TIME_CHANGE => Trend::Worse,
        _ if slowdown <= 1.0 / TIME_CHANGE => Trend::Better,
        _ => Trend::Steady,
    })
}
