//! The rules.

use crate::{Cell, Layout, Move, Spec, Tile, View};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// This mine went off; the first in reading order, if a chord hit several.
    Lost(Cell),
}

impl Status {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost(_))
    }
}

/// A layout contradicts what the player has seen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the layout does not fit the game")]
#[non_exhaustive]
pub struct LayoutMismatch;

/// One game: the hidden layout and what has been done to it.
#[derive(Clone, Debug)]
pub struct Game {
    layout: Option<Layout>,
    view: View,
    exploded: Option<Cell>,
    last_opened: Vec<Cell>,
}

impl Game {
    /// A game on `layout`.
    pub fn new(layout: Layout) -> Self {
        let game = Self::unlaid(layout.spec());
        Self { layout: Some(layout), ..game }
    }

    /// A game whose mines wait for the first click. Cells can be marked, but none opens before
    /// [`Game::lay`].
    pub fn unlaid(spec: Spec) -> Self {
        Self { layout: None, view: View::new(spec), exploded: None, last_opened: Vec::new() }
    }

    /// Lays the mines, or moves them where the player cannot tell.
    ///
    /// # Errors
    /// If the game is over, or `layout` has another size or total or changes a number on show.
    pub fn lay(&mut self, layout: Layout) -> Result<(), LayoutMismatch> {
        let agrees = |(cell, tile): (Cell, &Tile)| match *tile {
            Tile::Open(number) => layout.number(cell) == Some(number),
            Tile::Closed(_) => true,
        };
        let fits = layout.spec() == self.view.spec()
            && match self.status() {
                Status::Ready => true,
                Status::Playing => layout.size().cells().zip(self.view.tiles()).all(agrees),
                Status::Won | Status::Lost(_) => false,
            };
        if !fits {
            return Err(LayoutMismatch);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// What the player sees. A mine that went off stays closed in it.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        match (self.exploded, self.view.opened()) {
            (Some(mine), _) => Status::Lost(mine),
            (None, 0) => Status::Ready,
            (None, opened) if opened == self.view.spec().safe_cells() => Status::Won,
            (None, _) => Status::Playing,
        }
    }

    /// The safe cells that the latest call of [`Game::apply`] opened, in no promised order.
    pub fn last_opened(&self) -> &[Cell] {
        &self.last_opened
    }

    /// Makes a move, and says whether it changed anything. One that is off the board, has nothing
    /// to act on or comes after the end does not.
    pub fn apply(&mut self, action: Move) -> bool {
        self.last_opened.clear();
        if self.status().is_over() {
            return false;
        }
        match action {
            Move::Open(cell) => self.open(&[cell]),
            Move::Chord(_) => self.open(&self.view.targets(action)),
            Move::Mark(cell, mark) => {
                let changes = matches!(self.view.tile(cell), Some(Tile::Closed(m)) if m != mark);
                if changes {
                    self.view.set(cell, Tile::Closed(mark));
                }
                changes
            }
        }
    }

    fn open(&mut self, cells: &[Cell]) -> bool {
        let Self { layout: Some(layout), view, exploded, last_opened } = self else { return false };
        for &cell in cells {
            if view.tile(cell).is_some_and(Tile::can_open) {
                match layout.number(cell) {
                    Some(number) => {
                        view.set(cell, Tile::Open(number));
                        last_opened.push(cell);
                    }
                    None => *exploded = exploded.or(Some(cell)),
                }
            }
        }
        if last_opened.iter().any(|&cell| view.tile(cell) == Some(Tile::Open(0))) {
            view.flood(layout.block_sums(), last_opened);
        }
        !last_opened.is_empty() || exploded.is_some()
    }
}
