//! One page of an explanation.

use saolei_core::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::text::Lang;

/// The letters of the closed cells that a step reasons about, finds safe, and finds to be mines.
/// Numbers and counted groups have capitals.
pub(super) const FOCUS: char = 'c';
pub(super) const SAFE: char = 's';
pub(super) const MINE: char = 'm';
/// Of a cell that is only supposed to be safe or a mine.
pub(super) const SUPPOSED: char = 'p';

/// What a letter is drawn as. The small ones are English initials, so other languages get signs.
pub fn sign(letter: char, lang: Lang) -> char {
    match letter {
        _ if lang == Lang::English => letter,
        MINE => '✹',
        SAFE => '✓',
        FOCUS => '▪',
        SUPPOSED => '?',
        _ => letter,
    }
}

/// The colour that a letter has, both on its cells and in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterColour {
    Focus,
    Safe,
    Mine,
    /// One of [`LetterColour::OTHERS`] further colours.
    Other(usize),
}

impl LetterColour {
    pub const OTHERS: usize = 6;

    pub fn of(letter: char) -> Self {
        match letter {
            FOCUS => Self::Focus,
            SAFE => Self::Safe,
            MINE => Self::Mine,
            _ => Self::Other((letter as usize + 1) % Self::OTHERS),
        }
    }
}

/// A text in pieces, each with the letter that it is, if it is one such as `[A]`.
pub fn spans(mut text: &str) -> impl Iterator<Item = (&str, Option<char>)> {
    std::iter::from_fn(move || {
        let is_letter =
            |bytes: &[u8]| matches!(bytes, [b'[', letter, b']'] if letter.is_ascii_alphabetic());
        let (length, letter) = match text.as_bytes().windows(3).position(is_letter) {
            Some(0) => (3, text.chars().nth(1)),
            next => (next.unwrap_or(text.len()), None),
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        (!piece.is_empty()).then_some((piece, letter))
    })
}

/// One thing to say, and the cells to highlight meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HintPage {
    /// One paragraph, which names cells by their coordinates.
    pub text: String,
    /// The same for a drawn board, short enough for three rows of a terminal: it names cells by their `letters`, as `[A]`.
    pub brief: Option<String>,
    pub letters: Vec<(Cell, char)>,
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

    /// Stops marking the cells that lie beyond a board of `size`.
    pub fn keep_within(&mut self, size: Size) {
        self.letters.retain(|&(cell, _)| size.contains(cell));
        for cells in [&mut self.focus, &mut self.mines, &mut self.safe] {
            cells.retain(|&cell| size.contains(cell));
        }
    }

    /// What to say beside a board that shows the letters.
    pub fn drawn_text(&self) -> &str {
        self.brief.as_ref().unwrap_or(&self.text)
    }

    pub fn letter(&self, cell: Cell) -> Option<char> {
        self.letters.iter().find(|&&(other, _)| other == cell).map(|&(_, letter)| letter)
    }

    /// The top left and the bottom right corner of all the cells that it speaks of.
    pub fn corners(&self) -> Option<[Cell; 2]> {
        let marked = [&self.safe, &self.clues, &self.mines, &self.focus].into_iter().flatten();
        let lettered = self.letters.iter().map(|(cell, _)| cell);
        let cells =
            marked.chain(&self.guess).chain(lettered).chain(self.wins.iter().map(|(cell, _)| cell));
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
