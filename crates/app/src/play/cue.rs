//! What the latest move did, for a front end to answer with motion, sound or vibration.

use saolei_core::{Cell, Mark, Move, Status, Tile};
use saolei_records::keyword_enum;

use super::session::Session;

keyword_enum! {
    pub enum CueKind {
        Open = "open",
        Chord = "chord",
        Flag = "flag",
        /// A flag was taken away, or a question mark set or removed.
        Unflag = "unflag",
        Loss = "loss",
        Win = "win",
    }
}

/// The game has already changed when a cue comes, so a front end may ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Tells it from the cue before, which may be just the same otherwise.
    pub serial: u32,
    pub kind: CueKind,
    /// Where it began: the cell of the move, or the mine that lost.
    pub cell: Cell,
    /// How many cells it opened.
    pub opened: usize,
    /// The number in its cell, or 0.
    pub number: u8,
}

#[derive(Debug, Default)]
pub(super) struct Cues {
    pub latest: Option<Cue>,
    count: u32,
}

impl Cues {
    /// `made` has just changed `session`, which had `opened_before` cells open.
    pub fn add(&mut self, made: Move, opened_before: usize, session: &Session) {
        let (kind, cell) = match (session.status(), made) {
            (Status::Lost(mine), _) => (CueKind::Loss, mine),
            (Status::Won, _) => (CueKind::Win, made.cell()),
            (_, Move::Open(cell)) => (CueKind::Open, cell),
            (_, Move::Chord(cell)) => (CueKind::Chord, cell),
            (_, Move::Mark(cell, Mark::Flag)) => (CueKind::Flag, cell),
            (_, Move::Mark(cell, _)) => (CueKind::Unflag, cell),
        };
        let view = session.view();
        let number = if let Some(Tile::Open(number)) = view.tile(cell) { number } else { 0 };
        self.count = self.count.wrapping_add(1);
        self.latest = Some(Cue {
            serial: self.count,
            kind,
            cell,
            opened: view.opened() - opened_before,
            number,
        });
    }
}
