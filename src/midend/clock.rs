//! A stopwatch that is told the time.

use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn running_from(banked_ms: u64, now: Instant) -> Self {
        Self { banked_ms, running_since: Some(now) }
    }

    pub fn read_ms(self, now: Instant) -> u64 {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.banked_ms + running.unwrap_or_default().as_millis() as u64
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn stop(&mut self, now: Instant) {
        *self = Self { banked_ms: self.read_ms(now), running_since: None };
    }

    pub fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }
}
