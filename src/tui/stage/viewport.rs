//! Which cells are in sight, and where on the screen.

use std::ops::Range;

use ratatui::layout::{self, Position, Rect};
use saolei_app::text::explain::HintPage;
use saolei_core::{Cell, Size};

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub area: Rect,
    /// The columns and rows of the screen that a cell takes.
    pub scale: layout::Size,
    /// The rows that the page of a hint needs below the board.
    pub(super) hint_rows: u16,
    down: Axis,
    across: Axis,
    /// A cell to scroll to, as soon as it is known how many fit.
    wanted: Option<Cell>,
    /// The corners of more cells to show along with it, where they fit.
    wanted_corners: Option<[Cell; 2]>,
    is_centring: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Axis {
    first: u16,
    shown: u16,
    total: u16,
}

impl Axis {
    fn range(self) -> Range<u16> {
        self.first..self.first + self.shown
    }

    fn scroll(&mut self, by: i32) {
        self.first =
            (i32::from(self.first) + by).clamp(0, i32::from(self.total - self.shown)) as u16;
    }

    /// Scrolls as little as shows `at` with its neighbours; centres it if it was far away.
    fn reveal(&mut self, at: u16) {
        let (offset, shown) = (i32::from(at) - i32::from(self.first), i32::from(self.shown));
        let margin = ((shown - 1) / 2).clamp(0, 2);
        self.scroll(match offset {
            _ if offset < -margin || offset >= shown + margin => offset - shown / 2,
            _ => offset - offset.min(shown - 1 - margin).max(margin),
        });
    }

    /// Scrolls as little as shows all from `first` to `last`, if there is room for that.
    fn include(&mut self, first: u16, last: u16) {
        if last - first < self.shown && last < self.total {
            self.first = self.first.clamp((last + 1).saturating_sub(self.shown), first);
        }
    }

    fn clamp(self, at: u16) -> u16 {
        at.min((self.first + self.shown).saturating_sub(1)).max(self.first)
    }
}

impl Viewport {
    /// Lays a board of `size` into `area`, keeping `cursor` in sight if that changes what fits.
    pub fn fit(&mut self, size: Size, area: Rect, scale: layout::Size, cursor: Option<Cell>) {
        let axis = |old: Axis, total: u16, room: u16| Axis { shown: room.min(total), total, ..old };
        let down = axis(self.down, size.height(), area.height / scale.height);
        let across = axis(self.across, size.width(), area.width / scale.width);
        let wanted = self.wanted.or(cursor.filter(|_| (down, across) != (self.down, self.across)));
        *self = Self { area, scale, down, across, wanted: None, ..*self };
        self.scroll(0, 0);
        if let Some(cell) = wanted {
            if std::mem::take(&mut self.is_centring) {
                let to_middle =
                    |axis: Axis, at: u16| i32::from(at) - i32::from(axis.first + axis.shown / 2);
                self.scroll(to_middle(self.down, cell.row), to_middle(self.across, cell.column));
            }
            self.down.reveal(cell.row);
            self.across.reveal(cell.column);
        }
        if let Some([first, last]) = self.wanted_corners.take() {
            self.down.include(first.row, last.row);
            self.across.include(first.column, last.column);
        }
    }

    pub fn reveal(&mut self, cell: Cell) {
        (self.wanted, self.wanted_corners) = (Some(cell), None);
    }

    /// Shows all the cells that `page` speaks of, or at least its subject.
    pub fn reveal_page(&mut self, page: &HintPage) {
        if let Some(subject) = page.subject() {
            (self.wanted, self.wanted_corners) = (Some(subject), page.corners());
        }
    }

    /// Whether a key may act on `cell`. If that is out of sight, it is only brought into sight.
    pub fn aim_at(&mut self, cell: Cell) -> bool {
        let is_hidden =
            self.wanted.is_none() && !self.area.is_empty() && self.nearest(cell) != cell;
        if is_hidden {
            self.reveal(cell);
        }
        !is_hidden
    }

    /// Puts `cell` in the middle, as far as the edges allow.
    pub fn centre(&mut self, cell: Cell) {
        (self.wanted, self.is_centring) = (Some(cell), true);
    }

    pub fn scroll(&mut self, down: i32, across: i32) {
        self.down.scroll(down);
        self.across.scroll(across);
    }

    pub fn rows(&self) -> Range<u16> {
        self.down.range()
    }

    pub fn columns(&self) -> Range<u16> {
        self.across.range()
    }

    pub fn shows_all(&self) -> bool {
        self.down.shown == self.down.total && self.across.shown == self.across.total
    }

    /// The cell in sight that is nearest to `cell`.
    pub fn nearest(&self, cell: Cell) -> Cell {
        Cell::new(self.down.clamp(cell.row), self.across.clamp(cell.column))
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.area.contains(position).then(|| {
            let row = (position.y - self.area.y) / self.scale.height;
            let column = (position.x - self.area.x) / self.scale.width;
            Cell::new(self.down.first + row, self.across.first + column)
        })
    }

    /// Where a cell in sight is drawn.
    pub fn place(&self, cell: Cell) -> Rect {
        let x = self.area.x + (cell.column - self.across.first) * self.scale.width;
        let y = self.area.y + (cell.row - self.down.first) * self.scale.height;
        Rect::new(x, y, self.scale.width, self.scale.height)
    }
}
