//! The game that another has just replaced, to which the player can still go back.

use saolei_core::Status;
use saolei_records::{Change, Header};

use super::saving::SaveState;
use super::session::Session;
use crate::setup::Setup;

/// The store still has it as the current game, since its successor has nothing to store yet.
#[derive(Debug)]
pub(super) struct Previous {
    pub session: Session,
    pub saved: SaveState,
}

impl Previous {
    /// The changes that record it as abandoned.
    pub fn abandon(mut self) -> impl Iterator<Item = Change> {
        self.saved.abandon(&self.session).into_iter().chain([Change::Close])
    }

    /// Whether a move in `successor` ends an attempt at a daily. It does on the same board, where it
    /// could find out the mines.
    pub fn is_attempt_ended_by(&self, successor: &Session) -> bool {
        is_daily_attempt(self.session.header())
            && self.session.game().layout() == successor.game().layout()
    }

    /// The changes for when the player has made a move in its successor.
    pub fn give_way_to(self, successor: &Session) -> Vec<Change> {
        if self.is_attempt_ended_by(successor) { self.abandon().collect() } else { self.leave() }
    }

    /// The changes for when the player has gone elsewhere without a move in its successor. A daily
    /// cannot be had again, so it stays unfinished.
    pub fn leave(self) -> Vec<Change> {
        match is_daily_attempt(self.session.header()) {
            true => vec![Change::Close],
            false => self.abandon().collect(),
        }
    }
}

fn is_daily_attempt(header: &Header) -> bool {
    header.daily.is_some() && !header.is_practice()
}

/// Whether `setup` asks for the daily that `session` is an unfinished attempt at.
pub(super) fn is_attempt_at(session: &Session, setup: &Setup) -> bool {
    session.status() == Status::Playing && setup.is_attempted_in(session.header())
}
