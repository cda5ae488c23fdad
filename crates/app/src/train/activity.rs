//! What the player can practise.

use saolei_records::{AttemptKind, Daily};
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
        }
    }
}
