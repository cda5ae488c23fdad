//! What the player can practise.

use saolei_records::{AttemptKind, Daily, keyword_enum};
use saolei_solver::hint::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// The course, from this lesson on.
    Lesson(Technique),
    Rated,
    Drill(Technique),
    Rush,
    Daily(Daily),
    Mistakes,
    /// Patterns against the clock. Half of them are of the technique, if one is given.
    Flash(Option<Technique>),
    FewestClicks,
}

keyword_enum! {
    /// What the player answers with, which decides how the course words its steps.
    pub enum Device {
        Touch = "touch",
        Mouse = "mouse",
        /// The full-screen game, with a mouse or keys.
        Terminal = "terminal",
        Typed = "typed",
        /// A program, which is taught nothing and gets whole positions of one move.
        Program = "program",
        /// The same, but it has asked for puzzles of several moves.
        ProgramForLong = "program-long",
    }
}

impl Device {
    pub(super) fn is_program(self) -> bool {
        matches!(self, Self::Program | Self::ProgramForLong)
    }

    /// Whether the screen can change while the player does nothing.
    pub(super) fn is_live(self) -> bool {
        matches!(self, Self::Touch | Self::Mouse | Self::Terminal)
    }
}

impl Activity {
    pub fn kind(self) -> AttemptKind {
        match self {
            Self::Lesson(_) => AttemptKind::Lesson,
            Self::Rated => AttemptKind::Rated,
            Self::Drill(_) => AttemptKind::Drill,
            Self::Rush => AttemptKind::Rush,
            Self::Daily(_) => AttemptKind::Daily,
            Self::Mistakes => AttemptKind::Mistake,
            Self::Flash(_) => AttemptKind::Flash,
            Self::FewestClicks => AttemptKind::FewestClicks,
        }
    }
}
