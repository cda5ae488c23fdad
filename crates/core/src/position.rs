//! A position as people post it: perhaps with no total, and perhaps only a part of its board.

use crate::{Cell, Size, Spec, SpecError, Tile, View};

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }

    /// The next side, going clockwise.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The side across the board.
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sides([bool; 4]);

impl Sides {
    /// No side.
    pub const NONE: Self = Self([false; 4]);
    /// Every side.
    pub const ALL: Self = Self([true; 4]);

    /// Whether `side` is among them.
    pub const fn contains(self, side: Side) -> bool {
        self.0[side as usize]
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Clockwise from the top.
    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.contains(side))
    }

    /// Reads `all`, `none`, or the keywords of some sides with commas or spaces between them.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let side = |word| Side::ALL.into_iter().find(|side| side.keyword() == word);
        match text.as_str() {
            "" => None,
            "all" => Some(Self::ALL),
            "none" => Some(Self::NONE),
            _ => text.split([',', ' ']).filter(|word| !word.is_empty()).map(side).collect(),
        }
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        let mut set = Self::NONE;
        sides.into_iter().for_each(|side| set.0[side as usize] = true);
        set
    }
}

/// The form that [`Sides::parse`] reads.
impl std::fmt::Display for Sides {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let words: Vec<_> = self.iter().map(Side::keyword).collect();
        if words.is_empty() { f.write_str("none") } else { f.write_str(&words.join(",")) }
    }
}

/// What is known of a position's board, beyond the cells that are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Extent {
    /// The whole board is shown, and has this many mines.
    Total(usize),
    /// The board goes on beyond these sides, and ends at the others. The total is not known.
    Cut(Sides),
    /// Neither the total is known, nor where the board ends.
    Unknown,
}

impl Extent {
    /// From the total and the cut sides, as far as they are known. A cut board's total is of no use.
    pub fn new(mines: Option<usize>, cut: Option<Sides>) -> Self {
        match (mines, cut) {
            (Some(mines), None | Some(Sides::NONE)) => Self::Total(mines),
            (_, Some(sides)) => Self::Cut(sides),
            (None, None) => Self::Unknown,
        }
    }
}

/// Some cells as a player sees them, and what is known of their board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    shown: View,
    extent: Extent,
}

impl Position {
    /// Closed cells, of a board about which nothing is known.
    pub fn new(size: Size) -> Self {
        Self { shown: View::new(Spec::without_mines(size)), extent: Extent::Unknown }
    }

    /// The cells. Its total is 0 unless [`Self::mines`] gives one, so ask the solver through its
    /// module `partial`, or with [`Self::whole`].
    pub fn shown(&self) -> &View {
        &self.shown
    }

    /// The whole board, if the total is known.
    pub fn whole(&self) -> Option<&View> {
        self.mines().map(|_| &self.shown)
    }

    /// The size of what is shown.
    pub fn size(&self) -> Size {
        self.shown.size()
    }

    /// What is known of the board.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The total, with the flagged mines.
    pub fn mines(&self) -> Option<usize> {
        if let Extent::Total(mines) = self.extent { Some(mines) } else { None }
    }

    /// The sides beyond which the board is known to go on.
    pub fn cut(&self) -> Sides {
        if let Extent::Cut(sides) = self.extent { sides } else { Sides::NONE }
    }

    /// Changes what `cell` shows. A cell off the board is ignored.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.shown.set(cell, tile);
    }

    /// The same cells with another extent.
    ///
    /// # Errors
    /// If a total would leave no cell safe.
    pub fn with_extent(&self, extent: Extent) -> Result<Self, SpecError> {
        if extent == self.extent { Ok(self.clone()) } else { self.resized(self.size(), extent) }
    }

    /// The same cells with a total or the cut sides, where those are given. A position that is cut
    /// uses no total.
    ///
    /// # Errors
    /// If a total would leave no cell safe.
    pub fn given(&self, mines: Option<usize>, cut: Option<Sides>) -> Result<Self, SpecError> {
        let cut = cut.or(if let Extent::Cut(sides) = self.extent { Some(sides) } else { None });
        self.with_extent(Extent::new(mines.or(self.mines()), cut))
    }

    /// The same cells, with no total, of a board that goes on beyond `sides`.
    pub fn cut_at(&self, sides: Sides) -> Self {
        let spec = Spec::without_mines(self.size());
        Self { shown: self.copy(spec, Cell::new(0, 0)), extent: Extent::Cut(sides) }
    }

    /// Those cells that fit in `size`, from the top left, with closed ones to fill it.
    ///
    /// # Errors
    /// If a total would leave no cell safe.
    pub fn resized(&self, size: Size, extent: Extent) -> Result<Self, SpecError> {
        let spec = Spec::new(size, if let Extent::Total(mines) = extent { mines } else { 0 })?;
        Ok(Self { shown: self.copy(spec, Cell::new(0, 0)), extent })
    }

    /// The cells with a line of closed ones beyond each of `sides`, and where the first shown cell
    /// lies among them. The view has a total of 0, and may exceed [`Size::MAX_SIDE`] by those lines.
    pub fn padded(&self, sides: Sides) -> (View, Cell) {
        let [top, right, bottom, left] = sides.0.map(u16::from);
        let Size { width, height } = self.size();
        let size = Size { width: left + width + right, height: top + height + bottom };
        let origin = Cell::new(top, left);
        (self.copy(Spec::without_mines(size), origin), origin)
    }

    fn copy(&self, spec: Spec, origin: Cell) -> View {
        let mut view = View::new(spec);
        for (cell, &tile) in self.size().cells().zip(self.shown.tiles()) {
            view.set(Cell::new(origin.row + cell.row, origin.column + cell.column), tile);
        }
        view
    }
}

impl From<View> for Position {
    fn from(view: View) -> Self {
        Self { extent: Extent::Total(view.spec().mines()), shown: view }
    }
}
