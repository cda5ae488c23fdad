//! A place in a recorded game, and the ways to move it.

use std::sync::Arc;

use saolei_core::{Play, Replay};

use crate::report::review::{self, Step};
use crate::store::Record;

pub struct Tape {
    pub record: Arc<Record>,
    pub steps: Vec<Step>,
    /// The game after the first `position` events.
    play: Play,
    position: usize,
}

impl Tape {
    pub fn new(record: Record) -> Self {
        let (steps, play) = (review::steps(&record.replay), record.replay.play_to(0));
        Self { record: Arc::new(record), steps, play, position: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.record.replay
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.replay().events.len() || self.play.game().status().is_over()
    }

    /// How many of the steps have been made.
    pub fn steps_made(&self) -> usize {
        review::steps_before(&self.steps, self.position)
    }

    pub fn next_step(&self) -> Option<Step> {
        self.steps.get(self.steps_made()).copied()
    }

    /// The time of the next event, as the events count it.
    pub fn next_event_ms(&self) -> Option<u64> {
        self.replay().events.get(self.position).map(|event| event.time_ms)
    }

    /// Goes to just before the step of this number, or to the end if there is none.
    pub fn seek_step(&mut self, step: usize) {
        self.seek(self.steps.get(step).map_or(usize::MAX, |step| step.event));
    }

    pub fn seek(&mut self, position: usize) {
        let replay = &self.record.replay;
        if position < self.position {
            (self.play, self.position) = (replay.play_to(0), 0);
        }
        for &event in replay.events.iter().take(position).skip(self.position) {
            self.play.feed(event);
            self.position += 1;
        }
    }

    pub fn run_until(&mut self, time_ms: u64) {
        let due = self.replay().events[self.position..]
            .iter()
            .take_while(|event| event.time_ms <= time_ms);
        self.seek(self.position + due.count());
    }
}
