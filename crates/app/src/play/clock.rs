//! A stopwatch that is told the time.

use crate::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The reading when it was last started or stopped.
    earlier_ms: u64,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn running_from(earlier_ms: u64, now: Millis) -> Self {
        Self { earlier_ms, running_since: Some(now) }
    }

    pub fn read_ms(self, now: Millis) -> u64 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.earlier_ms.saturating_add(running)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { earlier_ms: self.read_ms(now), running_since: None };
    }

    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }
}
