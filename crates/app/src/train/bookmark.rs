//! Where the player is in an activity, for a front end that may be restarted at any moment.

use saolei_core::Cell;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::run::Standing;
use crate::jobs::lesson::Example;
use crate::jobs::puzzle::Puzzle;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) standing: Standing,
    /// The one that has yet to be answered.
    pub(super) exercise: Option<Exercise>,
    /// The lesson's examples that are still to come.
    pub(super) examples: Vec<Example>,
    /// The clock of a rush runs on meanwhile.
    pub(super) rush_ends_unix_ms: Option<u64>,
    pub(super) missed: Vec<(Puzzle, Option<Cell>)>,
}
