//! Why a game was lost.

use saolei_core::Cell;
use saolei_solver::cancellable;
use saolei_solver::review::Kind;
use serde::{Deserialize, Serialize};

use super::moves::MoveReview;
use crate::Cancelled;
use crate::records::{Blame, Record};

/// A guess that is safer by less than a tenth of a percentage point is not worth mentioning.
const WORTH_MENTIONING: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    /// A chord on a wrong flag opened the mine.
    WrongFlag {
        mine: Cell,
    },
    /// The first click was not on the cell that was marked as safe.
    AwayFromStart {
        start: Cell,
    },
    /// The first click was not protected.
    FirstClick,
    /// The position was too wide to tell whether the guess was forced.
    TooWide,
    /// A 50/50 that nothing could have settled.
    Unavoidable {
        mine: Cell,
    },
    /// The numbers proved the mine.
    Blunder {
        mine: Cell,
    },
    NeedlessGuess {
        risk: f64,
        safe: Cell,
    },
    /// With a cell of less risk, if there was one.
    ForcedGuess {
        risk: f64,
        safer: Option<(Cell, f64)>,
    },
}

impl Loss {
    /// Judges only the move that lost. `None` if cancelled, or unless the game is lost.
    pub fn judge(record: &Record, cancelled: Cancelled) -> Option<Self> {
        let fatal = cancellable::fatal_move(&record.replay, cancelled)??;
        Some(Self::of(&MoveReview::from(&fatal), record.header.start))
    }

    /// `start` is the cell that was marked as safe to begin at.
    pub(super) fn of(fatal: &MoveReview, start: Option<Cell>) -> Self {
        let (mine, risk) = (fatal.cell, fatal.risk);
        match (fatal.kind, fatal.missed_safe_cell()) {
            _ if fatal.chord => Self::WrongFlag { mine },
            (Kind::First, _) => {
                start.map_or(Self::FirstClick, |start| Self::AwayFromStart { start })
            }
            _ if !fatal.exact => Self::TooWide,
            _ if fatal.unavoidable => Self::Unavoidable { mine },
            (Kind::Blunder, _) => Self::Blunder { mine },
            (_, Some(safe)) => Self::NeedlessGuess { risk, safe },
            (_, None) => {
                let safer = fatal.safest.filter(|&(_, least)| risk - least >= WORTH_MENTIONING);
                Self::ForcedGuess { risk, safer }
            }
        }
    }

    pub fn blame(self) -> Blame {
        match self {
            Self::FirstClick | Self::Unavoidable { .. } | Self::ForcedGuess { .. } => Blame::Luck,
            Self::WrongFlag { .. }
            | Self::AwayFromStart { .. }
            | Self::Blunder { .. }
            | Self::NeedlessGuess { .. } => Blame::Mistake,
            Self::TooWide => Blame::Unknown,
        }
    }
}
