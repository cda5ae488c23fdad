//! What the player can see.

use crate::{Cell, Mark, Move, Size, Spec};

/// One cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// A board with `tiles` in reading order. Cells that they do not reach are closed.
    pub fn from_tiles(spec: Spec, tiles: impl IntoIterator<Item = Tile>) -> Self {
        let mut tiles: Vec<Tile> = tiles.into_iter().take(spec.size().area()).collect();
        tiles.resize(spec.size().area(), Tile::BLANK);
        let opened = tiles.iter().filter(|tile| tile.is_open()).count();
        let flags = tiles.iter().filter(|&&tile| tile == Tile::FLAG).count();
        Self { spec, tiles, opened, flags }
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

    /// Opens the surroundings of each zero in `opened`, and so on outward, adding them to it.
    /// `numbers` has what each safe cell shows.
    ///
    /// It takes a row's run of zeros at a time, which follows the memory and is several times
    /// quicker on a million cells. Runs wait in a list, so no size overflows the stack.
    pub(crate) fn flood(&mut self, numbers: &[u8], opened: &mut Vec<Cell>) {
        let (size, before) = (self.size(), opened.len());
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let zeros = opened.iter().filter(|&&cell| numbers[size.index(cell)] == 0);
        let mut runs = Vec::with_capacity(32);
        runs.extend(zeros.map(|cell| {
            (usize::from(cell.row), usize::from(cell.column), usize::from(cell.column) + 1)
        }));
        while let Some((middle, left, right)) = runs.pop() {
            for row in middle.saturating_sub(1)..height.min(middle + 2) {
                let (tiles, numbers) =
                    (&mut self.tiles[row * width..][..width], &numbers[row * width..][..width]);
                for column in left.saturating_sub(1)..width.min(right + 1) {
                    if !tiles[column].can_open() {
                        continue;
                    }
                    let mut run = column..column + 1;
                    if numbers[column] == 0 {
                        let joins = |&at: &usize| numbers[at] == 0 && tiles[at].can_open();
                        run = column - (0..column).rev().take_while(joins).count()
                            ..column + (column..width).take_while(joins).count();
                        runs.push((row, run.start, run.end));
                    }
                    tiles[run.clone()].fill(Tile::Open(numbers[column]));
                    opened.extend(run.map(|column| Cell::new(row as u16, column as u16)));
                }
            }
        }
        self.opened += opened.len() - before;
    }

    fn flags_match(&self, cell: Cell) -> bool {
        let flags = self.size().neighbours(cell).filter(|&n| self.tile(n) == Some(Tile::FLAG));
        self.tile(cell) == Some(Tile::Open(flags.count() as u8))
    }
}
