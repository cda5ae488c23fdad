//! One page of an explanation.

use saolei_core::{Cell, Size};
use serde::{Deserialize, Serialize};

use super::sign::Sign;
use crate::text::{Lang, names, t};

/// One thing to say, and the cells to highlight meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HintPage {
    /// One paragraph, which names cells by their coordinates.
    pub text: String,
    /// The same for a drawn board, short enough for three rows of a terminal: it names cells by their `signs`.
    pub brief: Option<String>,
    pub signs: Vec<(Cell, Sign)>,
    /// The mines of a layout that fits the position, to be shown as an example.
    pub layout: Vec<Cell>,
    /// The chance of winning after each cell, to be shown on it.
    pub wins: Vec<(Cell, f64)>,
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

    /// A page about one cell. `write` is given its coordinates for one text, and its sign for the other.
    pub fn about(cell: Cell, sign: Sign, write: impl Fn(String) -> String) -> Self {
        Self {
            brief: Some(write(sign.written(false))),
            signs: vec![(cell, sign)],
            focus: vec![cell],
            ..Self::saying(write(names::cell(cell)))
        }
    }

    /// Says `sentence` before all else.
    pub fn after(mut self, sentence: &str, lang: Lang) -> Self {
        for text in self.brief.iter_mut().chain([&mut self.text]) {
            *text = format!("{sentence}{}{text}", t!(lang, "hint-sentence-gap"));
        }
        self
    }

    /// Stops marking the cells that lie beyond a board of `size`.
    pub fn keep_within(&mut self, size: Size) {
        self.signs.retain(|&(cell, _)| size.contains(cell));
        for cells in [&mut self.focus, &mut self.mines, &mut self.safe] {
            cells.retain(|&cell| size.contains(cell));
        }
    }

    /// What to say beside a board that shows the signs.
    pub fn drawn_text(&self) -> &str {
        self.brief.as_ref().unwrap_or(&self.text)
    }

    pub fn sign(&self, cell: Cell) -> Option<Sign> {
        self.signs.iter().find(|&&(other, _)| other == cell).map(|&(_, sign)| sign)
    }

    /// The top left and the bottom right corner of all the cells that it speaks of.
    pub fn corners(&self) -> Option<[Cell; 2]> {
        let marked = [&self.safe, &self.clues, &self.mines, &self.focus].into_iter().flatten();
        let signed = self.signs.iter().map(|(cell, _)| cell);
        let cells =
            marked.chain(&self.guess).chain(signed).chain(self.wins.iter().map(|(cell, _)| cell));
        cells.map(|&cell| [cell, cell]).reduce(|[first, last], [cell, _]| {
            [
                Cell::new(first.row.min(cell.row), first.column.min(cell.column)),
                Cell::new(last.row.max(cell.row), last.column.max(cell.column)),
            ]
        })
    }

    /// Whether it marks `cell`, and so may say something of a flag there.
    pub fn marks(&self, cell: Cell) -> bool {
        let marked = [&self.safe, &self.mines, &self.focus].into_iter().flatten();
        marked.chain(&self.guess).any(|&other| other == cell)
    }

    /// The cell that must be in sight for the page to make sense.
    pub fn subject(&self) -> Option<Cell> {
        self.guess.or([&self.safe, &self.clues, &self.mines, &self.focus]
            .into_iter()
            .flatten()
            .next()
            .copied())
    }
}
