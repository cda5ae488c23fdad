//! Guesses for the positions that games most often start with.

use std::collections::HashMap;
use std::sync::LazyLock;

use saolei_core::{Cell, Size, Spec, Tile, View};

/// A position with more open cells than this seldom comes up twice.
const EARLY: usize = 16;

/// An early position: its open cells in reading order, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Opening {
    pub spec: Spec,
    pub clues: [Option<(Cell, u8)>; EARLY],
}

impl Opening {
    /// `None` unless the position is an early one.
    pub fn of(view: &View) -> Option<Self> {
        (view.opened() <= EARLY).then(|| {
            let mut open =
                view.tiles().iter().enumerate().filter_map(|(index, tile)| match *tile {
                    Tile::Open(number) => Some((view.size().cell(index), number)),
                    Tile::Closed(_) => None,
                });
            Self { spec: view.spec(), clues: std::array::from_fn(|_| open.next()) }
        })
    }
}

pub(crate) type Book = HashMap<Opening, Cell>;

/// The book that `lab book` made.
pub(crate) static BOOK: LazyLock<Book> = LazyLock::new(|| parse(include_str!("book.txt")));

/// Reads lines such as `30x16x99 1,1=1 16,1=2 > 1,30`: a board, its numbers and the guess.
pub(crate) fn parse(text: &str) -> Book {
    text.lines().filter_map(entry).collect()
}

fn entry(line: &str) -> Option<(Opening, Cell)> {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let numbers: Vec<u16> = numbers.collect();
    let [width, height, mines, ref clues @ .., row, column] = numbers[..] else { return None };
    let cell = |row: u16, column: u16| Some(Cell::new(row.checked_sub(1)?, column.checked_sub(1)?));
    let size = Size::new(width.into(), height.into()).ok()?;
    let mut view = View::new(Spec::new(size, mines.into()).ok()?);
    for &[row, column, number] in clues.as_chunks().0 {
        view.set(cell(row, column)?, Tile::Open(number as u8));
    }
    Some((Opening::of(&view)?, cell(row, column)?))
}
