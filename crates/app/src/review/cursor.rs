//! A place in a recorded game, and the ways to move it.

use saolei_core::{Play, Status};
use saolei_records::Record;

use crate::jobs::review::{TimedMove, moves_before, timed_moves};
use crate::speed::{CountedPlay, Counters};

/// The checkpoints may have this many cells in all, which is about 60 MB.
const CHECKPOINT_CELLS: usize = 6_000_000;
const MOST_CHECKPOINTS: usize = 32;
/// Copying this many cells takes about as long as playing one event.
const CELLS_PER_EVENT: usize = 200;

#[derive(Debug)]
pub struct ReplayCursor {
    record: Record,
    moves: Vec<TimedMove>,
    ending: Status,
    /// The game after the first `events_played` events.
    play: CountedPlay,
    events_played: usize,
    /// Earlier states with their numbers of events, oldest first, for going back.
    checkpoints: Vec<(usize, CountedPlay)>,
}

impl ReplayCursor {
    pub(super) fn new(record: Record) -> Self {
        let (moves, play) = (timed_moves(&record.replay), CountedPlay::new(&record.replay.layout));
        let ending = record.replay.play().game().status();
        Self { record, moves, ending, play, events_played: 0, checkpoints: Vec::new() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// All the moves of the game.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    pub(super) fn ending(&self) -> Status {
        self.ending
    }

    pub fn play(&self) -> &Play {
        self.play.play()
    }

    pub(super) fn counters(&self, time_ms: u64) -> Counters {
        self.play.counters(time_ms)
    }

    pub fn events_played(&self) -> usize {
        self.events_played
    }

    pub fn moves_made(&self) -> usize {
        moves_before(&self.moves, self.events_played)
    }

    pub fn next_move(&self) -> Option<TimedMove> {
        self.moves.get(self.moves_made()).copied()
    }

    /// The time on the clock at the last move.
    pub fn duration_ms(&self) -> u64 {
        self.moves.last().map_or(0, |timed| timed.at_ms)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.next_event_ms().is_none() || self.play().game().status().is_over()
    }

    /// The time of the next event, as the events count it.
    pub(super) fn next_event_ms(&self) -> Option<u64> {
        self.record.replay.events.get(self.events_played).map(|event| event.time_ms)
    }

    /// Goes to just before the move of this index, or to the end if there is none.
    pub(super) fn seek_move(&mut self, index: usize) {
        self.seek(self.moves.get(index).map_or(usize::MAX, |timed| timed.event));
    }

    /// Plays the events up to this time of theirs.
    pub(super) fn run_until(&mut self, time_ms: u64) {
        let events = &self.record.replay.events[self.events_played..];
        let due = events.iter().take_while(|event| event.time_ms <= time_ms).count();
        self.seek(self.events_played + due);
    }

    /// Goes to just before the event of this index.
    ///
    /// On the way it leaves a checkpoint after half the distance, after half of the rest, and so on.
    /// Stepping back through a whole game then plays each event only a few times over.
    pub(super) fn seek(&mut self, events: usize) {
        let replay = &self.record.replay;
        let (target, area) = (events.min(replay.events.len()), replay.layout.size().area());
        if target < self.events_played {
            self.checkpoints.retain(|&(played, _)| played <= target);
            let start = || (0, CountedPlay::new(&replay.layout));
            (self.events_played, self.play) =
                self.checkpoints.last().cloned().unwrap_or_else(start);
        }
        while self.events_played < target {
            let left = target - self.events_played;
            let stop = if left > 2 * (area / CELLS_PER_EVENT).max(16) {
                target - left / 2
            } else {
                target
            };
            for &event in &replay.events[self.events_played..stop] {
                self.play.feed(event);
            }
            self.events_played = stop;
            if stop < target {
                if self.checkpoints.len() >= (CHECKPOINT_CELLS / area).min(MOST_CHECKPOINTS) {
                    // The oldest saves the longest way.
                    self.checkpoints.remove(1);
                }
                self.checkpoints.push((stop, self.play.clone()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::{Event, FirstClick, Input, Layout, Level, Move, Rng};
    use saolei_records::{Header, Rules};

    use super::*;

    #[test]
    fn any_seek_gives_what_playing_from_the_start_does_and_a_step_back_is_short() {
        let (spec, rng) = (Level::Evil.spec(), &mut Rng::new(1));
        let layout = Layout::random(spec, FirstClick::Any, spec.size().centre(), rng);
        let safe = spec.size().cells().filter(|&cell| !layout.is_mine(cell));
        let event = |(time_ms, cell)| Event { time_ms, input: Input::Direct(Move::Open(cell)) };
        let events: Vec<_> = (0..).zip(safe).map(event).collect();
        let mut cursor =
            ReplayCursor::new(Record::new(Header::new(Rules::default()), layout, events.clone()));
        for target in (0..300).map(|_| rng.below(events.len() + 9)).chain([usize::MAX]) {
            cursor.seek(target);
            let plain = cursor.record.replay.play_to(target);
            assert_eq!(
                (cursor.play().game().view(), cursor.play().clicks()),
                (plain.game().view(), plain.clicks())
            );
        }
        let mut replayed = 0;
        for target in (0..events.len()).rev() {
            let from = cursor
                .checkpoints
                .iter()
                .map(|&(played, _)| played)
                .rfind(|&played| played <= target);
            replayed += target - from.unwrap_or(0);
            cursor.seek(target);
        }
        assert!(replayed < 32 * events.len(), "{replayed}");
    }
}
