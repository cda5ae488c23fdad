//! When each of the player's mistakes is due again.

use std::collections::{BTreeMap, BTreeSet};

use saolei_records::{Attempt, AttemptKind, PuzzleId};

use crate::jobs::mistake::Mistake;

/// A failed mistake goes to the front again after this many other answers, or this much time.
const ANSWERS_BETWEEN: usize = 3;
const MS_BETWEEN: u64 = 10 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueMistake<'a> {
    pub mistake: &'a Mistake,
    /// How often it has been failed as a puzzle.
    pub failures: usize,
}

/// The mistakes to serve in a sitting that began at `began_unix_ms`, in order. `mistakes` come
/// oldest first. One that is solved is done with.
pub fn due_mistakes<'a>(
    mistakes: impl DoubleEndedIterator<Item = &'a Mistake>,
    attempts: &[Attempt],
    began_unix_ms: u64,
) -> Vec<DueMistake<'a>> {
    let mut tried: BTreeMap<PuzzleId, Vec<usize>> = BTreeMap::new();
    for (index, attempt) in attempts.iter().enumerate().filter(|a| a.1.kind == AttemptKind::Mistake)
    {
        tried.entry(attempt.puzzle).or_default().push(index);
    }
    // Those that have waited long enough, then new ones by their kind, then the rest.
    let mut queues = [const { Vec::new() }; 5];
    let mut listed = BTreeSet::new();
    for mistake in mistakes.rev().filter(|mistake| listed.insert(mistake.id)) {
        let tries = tried.get(&mistake.id).map_or(&[][..], Vec::as_slice);
        let queue = match tries.last().map(|&index| (attempts.len() - 1 - index, attempts[index])) {
            None => 1 + mistake.kind as usize,
            Some((_, last)) if last.correct => continue,
            Some((since, _)) if since >= ANSWERS_BETWEEN => 0,
            Some((_, last)) if last.unix_ms + MS_BETWEEN <= began_unix_ms => 0,
            Some((_, last)) if last.began_unix_ms != began_unix_ms => 4,
            Some(_) => continue,
        };
        queues[queue].push(DueMistake { mistake, failures: tries.len() });
    }
    queues.concat()
}
