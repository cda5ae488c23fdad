//! What the player can see.

use crate::{Cell, Move, Size, Spec};

/// The player's opinion of a closed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// No opinion.
    Blank,
    /// A mine. The cell cannot be opened while the flag stands.
    Flag,
    /// Unsure. The cell opens like a blank one.
    Question,
}

impl Mark {
    /// The mark that a right click leaves in place of this one.
    pub fn next(self, question_marks: bool) -> Self {
        match self {
            Self::Blank => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::Blank,
        }
    }
}

/// One cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not yet opened.
    Closed(Mark),
    /// Open, with this many mines around it.
    Open(u8),
}

impl Tile {
    /// Closed, without a mark.
    pub const BLANK: Self = Self::Closed(Mark::Blank);
    /// Closed, with a flag.
    pub const FLAG: Self = Self::Closed(Mark::Flag);

    /// Whether the cell shows a number.
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// Whether a click would open the cell.
    pub const fn can_open(self) -> bool {
        matches!(self, Self::Closed(Mark::Blank | Mark::Question))
    }
}

/// A position: all that the player can see. It holds no mines, so whatever takes it cannot peek.
///
/// One that was typed by a person may be impossible; finding that out is the solver's job.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    spec: Spec,
    tiles: Vec<Tile>,
    opened: usize,
    flags: usize,
}

impl View {
    /// A board with every cell closed.
    pub fn new(spec: Spec) -> Self {
        Self { spec, tiles: vec![Tile::BLANK; spec.size().area()], opened: 0, flags: 0 }
    }

    /// The size and the total of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// What `cell` shows; `None` off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size().contains(cell).then(|| self.tiles[self.size().index(cell)])
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Changes what `cell` shows. A cell off the board is ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let Some(old) = self.tile(cell) else { return };
        self.opened = self.opened + usize::from(tile.is_open()) - usize::from(old.is_open());
        self.flags = self.flags + usize::from(tile == Tile::FLAG) - usize::from(old == Tile::FLAG);
        self.tiles[self.spec.size().index(cell)] = tile;
    }

    /// The number of open cells.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// The number of flags.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// Mines less flags, which may be negative.
    pub fn mines_left(&self) -> i64 {
        self.spec.mines() as i64 - self.flags as i64
    }

    /// The cells that `action` would open directly, leaving aside what a zero then spreads to.
    pub fn targets(&self, action: Move) -> Vec<Cell> {
        let can_open = |cell: &Cell| self.tile(*cell).is_some_and(Tile::can_open);
        match action {
            Move::Open(cell) => Some(cell).into_iter().filter(can_open).collect(),
            Move::Chord(cell) if self.flags_match(cell) => {
                self.size().neighbours(cell).filter(can_open).collect()
            }
            Move::Chord(_) | Move::Mark(..) => Vec::new(),
        }
    }

    fn flags_match(&self, cell: Cell) -> bool {
        let flags = self.size().neighbours(cell).filter(|&n| self.tile(n) == Some(Tile::FLAG));
        self.tile(cell) == Some(Tile::Open(flags.count() as u8))
    }
}
