//! The flash drill: which pattern comes next, and how a round went.

use saolei_core::Rng;
use saolei_records::{Attempt, AttemptKind};
use saolei_solver::hint::Technique::{
    self, Hole, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Triangle,
};

use crate::text::numbers::rough_seconds;
use crate::text::{Lang, names, t};

pub const FLASH_ROUND: usize = 12;
/// Those that a fast player knows by sight.
const PATTERNS: [Technique; 7] =
    [OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Hole, Triangle];
/// A pattern's time is the median of this many of its latest showings.
const LATEST: usize = 5;
/// A miss, and a pattern that has yet to be shown, count as this long. No time counts as longer.
const SLOWEST_MS: u64 = 10_000;
const QUICKEST_MS: u64 = 300;

fn median(times: impl Iterator<Item = u64>) -> Option<u64> {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    times.get(times.len() / 2).copied()
}

/// Of the right answers.
pub fn median_ms(round: &[&Attempt]) -> Option<u64> {
    median(round.iter().filter(|attempt| attempt.correct).map(|attempt| attempt.time_ms))
}

/// Each round's attempts, oldest first.
pub fn rounds(attempts: &[Attempt]) -> Vec<Vec<&Attempt>> {
    let mut flashes =
        Vec::from_iter(attempts.iter().filter(|attempt| attempt.kind == AttemptKind::Flash));
    flashes.sort_by_key(|attempt| attempt.began_unix_ms);
    flashes.chunk_by(|a, b| a.began_unix_ms == b.began_unix_ms).map(<[_]>::to_vec).collect()
}

/// A pattern's chance goes with the square of its time, so one that takes twice as long comes four
/// times as often.
pub fn next_pattern(
    attempts: &[Attempt],
    focus: Option<Technique>,
    last: Option<Technique>,
    rng: &mut Rng,
) -> Technique {
    if let Some(focus) = focus.filter(|_| rng.below(2) == 0) {
        return focus;
    }
    let weight = |pattern: Technique| {
        let shown = attempts
            .iter()
            .rev()
            .filter(|it| it.kind == AttemptKind::Flash && it.technique == pattern);
        let times = shown.take(LATEST).map(|it| if it.correct { it.time_ms } else { SLOWEST_MS });
        let time_ms = median(times).unwrap_or(SLOWEST_MS).clamp(QUICKEST_MS, SLOWEST_MS);
        if Some(pattern) == last { 0 } else { (time_ms * time_ms) as usize }
    };
    let weights = PATTERNS.map(weight);
    let mut left = rng.below(weights.iter().sum());
    let is_drawn = |weight| left.checked_sub(weight).map(|rest| left = rest).is_none();
    PATTERNS[weights.into_iter().position(is_drawn).unwrap_or(0)]
}

/// How the latest round went, beside the one before.
pub fn summary(attempts: &[Attempt], lang: Lang) -> String {
    let rounds = rounds(attempts);
    let Some((round, earlier)) = rounds.split_last() else { return String::new() };
    let (right, all) = (round.iter().filter(|attempt| attempt.correct).count(), round.len());
    let time = |round: &Vec<_>| median_ms(round).map(|ms| rough_seconds(ms, lang));
    match (time(round), earlier.iter().rev().find_map(time)) {
        (None, _) => t!(lang, "end-flash-none"),
        (Some(time), None) => t!(lang, "end-flash", right = right, all = all, time = time),
        (Some(time), Some(last)) => {
            t!(lang, "end-flash-against", right = right, all = all, time = time, last = last)
        }
    }
}

/// The time for each pattern of the latest round, the slowest first.
pub fn figures(attempts: &[Attempt], lang: Lang) -> Vec<[String; 2]> {
    let round = rounds(attempts).pop().unwrap_or_default();
    let timed = |&technique: &Technique| {
        let shown =
            Vec::from_iter(round.iter().copied().filter(|attempt| attempt.technique == technique));
        shown.first().map(|_| (median_ms(&shown), technique))
    };
    let mut times = Vec::from_iter(Technique::ALL.iter().filter_map(timed));
    times.sort_by_key(|&(time_ms, _)| std::cmp::Reverse(time_ms.unwrap_or(u64::MAX)));
    let value = |time_ms: Option<u64>| {
        time_ms.map_or_else(|| t!(lang, "flash-missed"), |ms| rough_seconds(ms, lang))
    };
    times
        .into_iter()
        .map(|(time_ms, technique)| [names::technique(technique, lang), value(time_ms)])
        .collect()
}
