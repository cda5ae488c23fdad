//! Positions as text: our own `.mine`, and whatever people type or paste.
//!
//! `line` makes each line plain, `grid` picks the rows from among titles and remarks, `split` cuts
//! them into cells, and `signs` decides what each cell's sign means. Our own text needs none of that, and
//! `mine` reads it at once.

mod facts;
mod grid;
mod labels;
mod line;
mod mine;
mod signs;
mod split;

use saolei_core::{Cell, Extent, Layout, Position, Size, Tile, View};

pub(crate) use self::line::is_prose;
pub(crate) use self::mine::read as read_mine;
use crate::error::{Cause, Result};
use crate::text;

/// A position, and what had to be assumed to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The cells, with the total and the cut sides if the text gives them.
    pub position: Position,
    /// Empty for a `.mine` file.
    pub assumed: Vec<Assumption>,
}

/// Something that a text does not say outright.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// These signs are closed cells. A gap is a space.
    Closed(Vec<String>),
    /// This sign is an open cell with no mine around it.
    Zero(String),
    /// A number on a line of its own is the total of mines.
    Total(usize),
    /// A line or column that counts up only labels the cells.
    Labels,
    /// This line counts mines, but may not give the total of the cells that are shown.
    NoTotal(usize),
}

impl From<View> for Found {
    fn from(view: View) -> Self {
        Self { position: view.into(), assumed: Vec::new() }
    }
}

/// The `.mine` text of `view`. Question marks become plain closed cells.
pub fn position_text(view: &View) -> String {
    format!("{}x{}\n{}", view.size(), view.spec().mines(), rows(view, &[]))
}

/// The same for a position that may have no total, or may be cut. The cells in `unsure`, which must
/// be in reading order, are written as `?`, so they read back as closed.
pub fn partial_text(position: &Position, unsure: &[Cell]) -> String {
    let (size, rows) = (position.size(), rows(position.shown(), unsure));
    match position.extent() {
        Extent::Total(mines) => format!("{size}x{mines}\n{rows}"),
        Extent::Cut(sides) => format!("{size}\n{rows}cut:{sides}\n"),
        Extent::Unknown => format!("{size}\n{rows}"),
    }
}

fn rows(view: &View, unsure: &[Cell]) -> String {
    text::grid(view.size(), |cell| match view.tile(cell) {
        _ if unsure.binary_search(&cell).is_ok() => '?',
        Some(Tile::Open(number)) => char::from_digit(number.into(), 10).unwrap_or('9'),
        Some(Tile::FLAG) => 'F',
        _ => 'H',
    })
}

pub(crate) fn read(text: &str) -> Result<Found> {
    let grid::Grid { rows, total, cut, mut assumed } = grid::find(text)?;
    let size = Size::new(rows[0].len(), rows.len())?;
    let tiles = signs::tiles(size, &rows.concat(), &mut assumed)?;
    let mut position = Position::new(size);
    size.cells().zip(tiles).for_each(|(cell, tile)| position.set(cell, tile));
    let (mines, line) = total.unzip();
    let position = position
        .given(mines, cut)
        .map_err(|error| Cause::Spec(error).on_line(line.unwrap_or(1)))?;
    Ok(Found { position, assumed })
}

/// The mines of a grid that shows them all, with the right number in every other cell.
pub(crate) fn read_solved(text: &str) -> Option<Layout> {
    let Found { position, assumed } = read(text).ok()?;
    let (view, size) = (position.shown(), position.size());
    let layout = Layout::from_fn(size, |cell| !view.tiles()[size.index(cell)].is_open()).ok()?;
    let is_right = |cell| {
        let around = size.neighbours(cell).filter(|&near| layout.is_mine(near)).count();
        layout.is_mine(cell) || view.tile(cell) == Some(Tile::Open(around as u8))
    };
    // Our own signs for a closed cell need no assumption, and stand for no mine.
    let has_mine_signs = assumed.iter().any(|it| matches!(it, Assumption::Closed(_)));
    let has_total = position.mines().is_none_or(|mines| mines == layout.spec().mines());
    (has_mine_signs && has_total && size.cells().all(is_right)).then_some(layout)
}
