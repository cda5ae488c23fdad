//! Why a game was lost.

use saolei_core::Cell;
use saolei_records::{Blame, Record};
use saolei_solver::cancellable;
use saolei_solver::review::Kind;
use serde::{Deserialize, Serialize};

use super::moves::{MoveReview, Quality, random_start};
use super::wrong_flag::wrong_flag;
use crate::jobs::job::{Job, JobKind};
use crate::{Cancelled, Progress};

/// Why was this game lost?
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VerdictRequest(pub Record);

impl Job for VerdictRequest {
    const KIND: JobKind = JobKind::Verdict;
    /// `None` unless the game was lost.
    type Reply = Option<Loss>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(Loss::judge(&self.0, cancelled))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    /// A chord on a wrong flag opened the mine.
    WrongFlag {
        mine: Cell,
        flag: Cell,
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
    /// A quick click at random, in search of a large opening.
    SeekingOpening {
        risk: f64,
    },
    /// With the best cell and its risk, if that was really better.
    ForcedGuess {
        risk: f64,
        better: Option<(Cell, f64)>,
    },
    /// A forced guess that kept only `win_share` of the best chance of winning.
    PoorGuess {
        risk: f64,
        best: (Cell, f64),
        win_share: f64,
    },
}

impl Loss {
    /// Judges only the move that lost. `None` if cancelled, or unless the game is lost.
    pub fn judge(record: &Record, cancelled: Cancelled) -> Option<Self> {
        let fatal = cancellable::fatal_move(&record.replay, cancelled)??;
        Self::of(MoveReview::new(&fatal, random_start(&record.replay)), record, cancelled)
    }

    /// `None` if cancelled.
    pub(super) fn of(mut fatal: MoveReview, record: &Record, cancelled: Cancelled) -> Option<Self> {
        let (mine, risk) = (fatal.cell, fatal.risk);
        if let Some(placed) = wrong_flag(&record.replay) {
            return Some(Self::WrongFlag { mine, flag: placed.cell });
        }
        fatal.find_best_guess(&record.replay, cancelled)?;
        let better = fatal.best_guess.filter(|_| fatal.quality != Some(Quality::Best));
        Some(match (fatal.kind, fatal.missed_safe_cell(), better) {
            (Kind::First, ..) => {
                record.header.start.map_or(Self::FirstClick, |start| Self::AwayFromStart { start })
            }
            _ if !fatal.exact => Self::TooWide,
            _ if fatal.seeks_opening => Self::SeekingOpening { risk },
            (_, _, Some(best)) if fatal.is_mistake => {
                Self::PoorGuess { risk, best, win_share: fatal.win_share }
            }
            _ if fatal.unavoidable => Self::Unavoidable { mine },
            (Kind::Blunder, ..) => Self::Blunder { mine },
            (_, Some(safe), _) => Self::NeedlessGuess { risk, safe },
            (_, None, better) => Self::ForcedGuess { risk, better },
        })
    }

    pub fn blame(self) -> Blame {
        match self {
            Self::FirstClick
            | Self::SeekingOpening { .. }
            | Self::Unavoidable { .. }
            | Self::ForcedGuess { .. } => Blame::Luck,
            Self::WrongFlag { .. }
            | Self::AwayFromStart { .. }
            | Self::Blunder { .. }
            | Self::PoorGuess { .. }
            | Self::NeedlessGuess { .. } => Blame::Mistake,
            Self::TooWide => Blame::Unknown,
        }
    }
}
