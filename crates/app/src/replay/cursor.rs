//! A place in a recorded game, and the ways to move it.

use saolei_core::{Play, Status};

use crate::records::Record;
use crate::review::{TimedMove, moves_before, timed_moves};
use crate::speed::{CountedPlay, Counters};

#[derive(Debug)]
pub struct ReplayCursor {
    record: Record,
    moves: Vec<TimedMove>,
    ending: Status,
    /// The game after the first `events_played` events.
    play: CountedPlay,
    events_played: usize,
}

impl ReplayCursor {
    pub(super) fn new(record: Record) -> Self {
        let (moves, play) = (timed_moves(&record.replay), CountedPlay::new(&record.replay.layout));
        let ending = record.replay.play().game().status();
        Self { record, moves, ending, play, events_played: 0 }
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
    pub(super) fn seek(&mut self, events: usize) {
        let replay = &self.record.replay;
        if events < self.events_played {
            (self.play, self.events_played) = (CountedPlay::new(&replay.layout), 0);
        }
        for &event in replay.events.iter().take(events).skip(self.events_played) {
            self.play.feed(event);
            self.events_played += 1;
        }
    }
}
