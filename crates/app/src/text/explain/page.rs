//! One page of an explanation.

use saolei_core::Cell;
use serde::{Deserialize, Serialize};

/// One thing to say, and the cells to highlight meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HintPage {
    /// One paragraph, short enough for three rows of a terminal.
    pub text: String,
    pub clues: Vec<Cell>,
    /// Closed cells that are talked about, including any that are only supposed safe or mined.
    pub focus: Vec<Cell>,
    /// Proved mines.
    pub mines: Vec<Cell>,
    /// Proved safe cells.
    pub safe: Vec<Cell>,
    pub guess: Option<Cell>,
}

impl HintPage {
    pub fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The cell that must be in sight for the page to make sense.
    pub fn subject(&self) -> Option<Cell> {
        self.guess.or([&self.safe, &self.clues, &self.mines].into_iter().flatten().next().copied())
    }
}
