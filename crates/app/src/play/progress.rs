//! How far a game has come, for the counters and the ghost. It takes a pass over the board, so it
//! is worked out only if one of them is on, and only after cells have opened.

use super::session::Session;
use crate::Millis;
use crate::preferences::Preferences;
use crate::speed::{Counters, Race};

#[derive(Debug, Default)]
pub struct Progress {
    /// How many cells were open when the rest was worked out.
    opened: usize,
    bbbv_in_sight: usize,
    /// Of the true 3BV. Only a race needs it.
    share: f64,
}

impl Progress {
    pub fn update(&mut self, session: &Session, preferences: Preferences) {
        let view = session.view();
        if (preferences.counters || session.ghost().is_some()) && self.opened != view.opened() {
            let layout = session.game().layout().filter(|_| session.ghost().is_some());
            let share = layout.map_or(0.0, |layout| {
                layout.solved_bbbv(view) as f64 / layout.measures().bbbv as f64
            });
            *self = Self { opened: view.opened(), bbbv_in_sight: view.bbbv_in_sight(), share };
        }
    }

    pub fn counters(&self, session: &Session, now: Millis) -> Counters {
        Counters {
            time_ms: session.time_ms(now),
            solved: session.figures().map_or(self.bbbv_in_sight, |figures| figures.solved),
            bbbv: None,
            clicks: session.play().clicks().total(),
        }
    }

    pub fn race(&self, session: &Session, now: Millis) -> Option<Race> {
        Some(session.ghost()?.race(self.share, session.time_ms(now), session.status()))
    }
}
