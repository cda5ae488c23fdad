//! What a board shows, cell by cell, for a front end to draw.

use std::collections::BTreeMap;

use saolei_core::{Button, Cell, Mark, Play, Size, Status, Tile, View};

use super::{Odds, Region};
use crate::text::explain::HintPage;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Closed,
    Pressed,
    Flag,
    Question,
    Number(u8),
    Mine,
    Exploded,
    WrongFlag,
    /// A mine that the player won without flagging.
    Defused,
    /// A closed cell's chance of a mine.
    Odds(f64),
    /// A flag that the numbers neither prove nor refute, with its cell's chance of a mine.
    UnprovedFlag(f64),
    /// The chance of winning the game after opening a closed cell.
    Win(f64),
}

/// The part that a cell plays in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Start,
    Clue,
    Focus,
    Mine,
    Safe,
    Guess,
}

/// The expression of the face above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    Pressing,
    Paused,
    Won,
    Lost,
}

#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub play: &'a Play,
    /// That of `play`, except in a puzzle.
    pub position: &'a View,
    pub time_ms: u64,
    /// A puzzle has none, except in a rush.
    pub has_clock: bool,
    /// A position in the editor may have none, and then no mines are known to be left.
    pub has_total: bool,
    /// The cell that is marked as safe to begin at.
    pub start: Option<Cell>,
    /// The cells that a hint or a comment points at.
    pub page: Option<&'a HintPage>,
    pub odds: Option<&'a Odds>,
    /// The game is paused, so no cell may be drawn.
    pub is_hidden: bool,
    pub shows_presses: bool,
    /// A loss shows where all the mines are. In a race it does not, since others play the same board.
    pub shows_mines: bool,
    /// The mark that a cell will get if the finger that is held on it lets go.
    pub held: Option<(Cell, Mark)>,
    /// Only this part matters, and the rest is drawn faded.
    pub part: Option<&'a Region>,
}

impl<'a> BoardView<'a> {
    pub fn of(play: &'a Play) -> Self {
        let time_ms = play.time_ms();
        Self {
            play,
            position: play.game().view(),
            time_ms,
            has_clock: true,
            has_total: true,
            start: None,
            page: None,
            odds: None,
            is_hidden: false,
            shows_presses: true,
            shows_mines: true,
            held: None,
            part: None,
        }
    }

    pub fn position(&self) -> &'a View {
        self.position
    }

    pub fn size(&self) -> Size {
        self.position().size()
    }

    pub fn status(&self) -> Status {
        self.play.game().status()
    }

    /// What the mine counter shows.
    pub fn mines_left(&self) -> i64 {
        if self.status() == Status::Won { 0 } else { self.position().mines_left() }
    }

    pub fn face(&self) -> Face {
        let is_held = |button| self.shows_presses && self.play.is_held(button);
        match self.status() {
            Status::Won => Face::Won,
            Status::Lost(_) => Face::Lost,
            _ if self.is_hidden => Face::Paused,
            _ if is_held(Button::Left) || is_held(Button::Middle) => Face::Pressing,
            _ => Face::Calm,
        }
    }

    pub fn is_faded(&self, cell: Cell) -> bool {
        self.part.is_some_and(|part| !part.contains(cell))
    }

    pub fn highlights(&self) -> BTreeMap<Cell, Highlight> {
        highlights(self.start, self.page)
    }

    /// The cell that the screen is about: that of a page, the start, or the mine that lost.
    pub fn subject(&self) -> Option<Cell> {
        let mine = if let Status::Lost(mine) = self.status() { Some(mine) } else { None };
        mine.or(self.page.and_then(HintPage::subject)).or(self.start)
    }

    pub fn content(&self, cell: Cell) -> Content {
        match self.held.filter(|&(held, _)| held == cell) {
            Some((_, Mark::Flag)) => Content::Flag,
            Some((_, Mark::Question)) => Content::Question,
            Some((_, Mark::Blank)) => Content::Closed,
            None => self.settled_content(cell),
        }
    }

    fn settled_content(&self, cell: Cell) -> Content {
        let is_mine = || self.play.game().layout().is_some_and(|layout| layout.is_mine(cell));
        let content = position_content(self.position(), self.odds, cell);
        let is_flagged = self.position().tile(cell) == Some(Tile::FLAG);
        let on_page = self.page.and_then(|page| page_content(page, cell, is_flagged));
        if let Some(shown) = on_page.filter(|_| !matches!(content, Content::Number(_))) {
            return shown;
        }
        match (self.status(), content) {
            (_, Content::Number(_)) => content,
            (Status::Lost(mine), _) if mine == cell => Content::Exploded,
            (Status::Lost(_), _) if !self.shows_mines => content,
            (Status::Lost(_), _) if is_flagged && !is_mine() => Content::WrongFlag,
            (Status::Lost(_), _) if !is_flagged && is_mine() => Content::Mine,
            (Status::Won, _) if !is_flagged => Content::Defused,
            _ if self.shows_presses && self.play.is_pressed(cell) => Content::Pressed,
            _ => content,
        }
    }
}

/// What a page puts on a closed cell: its part in an example layout, or its chance of winning.
pub fn page_content(page: &HintPage, cell: Cell, is_flagged: bool) -> Option<Content> {
    let win =
        page.wins.iter().find(|&&(other, _)| other == cell).map(|&(_, win)| Content::Win(win));
    let in_layout = || match page.layout.binary_search(&cell) {
        Ok(_) if is_flagged => Content::Flag,
        Ok(_) => Content::Mine,
        Err(_) => Content::Closed,
    };
    win.or((!page.layout.is_empty()).then(in_layout))
}

/// What a cell of a position shows, where the mines are not known.
pub fn position_content(view: &View, odds: Option<&Odds>, cell: Cell) -> Content {
    // Away from the numbers every cell has the same chance, and figures would be noise.
    let is_worth_showing = |chance: &f64| [0.0, 1.0].contains(chance) || touches_number(view, cell);
    let chance = odds.and_then(|odds| odds.chance(cell)).filter(is_worth_showing);
    match (view.tile(cell).unwrap_or(Tile::BLANK), chance) {
        (Tile::Open(number), _) => Content::Number(number),
        _ if odds.is_some_and(|odds| odds.is_wrong_flag(view, cell)) => Content::WrongFlag,
        (Tile::FLAG, None | Some(0.0 | 1.0)) => Content::Flag,
        (Tile::FLAG, Some(chance)) => Content::UnprovedFlag(chance),
        (_, Some(chance)) => Content::Odds(chance),
        (Tile::Closed(Mark::Question), None) => Content::Question,
        (Tile::Closed(_), None) => Content::Closed,
    }
}

/// The part that each cell plays. Where a cell plays several, the later one in [`Highlight`] wins.
pub fn highlights(start: Option<Cell>, page: Option<&HintPage>) -> BTreeMap<Cell, Highlight> {
    let mut by_cell = BTreeMap::new();
    let mut add = |cells: &[Cell], part| by_cell.extend(cells.iter().map(|&cell| (cell, part)));
    add(start.as_slice(), Highlight::Start);
    if let Some(page) = page {
        add(&page.clues, Highlight::Clue);
        add(&page.focus, Highlight::Focus);
        add(&page.mines, Highlight::Mine);
        add(&page.safe, Highlight::Safe);
        add(page.guess.as_slice(), Highlight::Guess);
    }
    by_cell
}

/// Whether `cell` is a number with just as many closed neighbours, which are then all mines.
pub(crate) fn has_only_mines_left(view: &View, cell: Cell) -> bool {
    let Some(Tile::Open(number @ 1..)) = view.tile(cell) else { return false };
    let is_closed = |&near: &Cell| !view.tile(near).is_some_and(Tile::is_open);
    view.size().neighbours(cell).filter(is_closed).count() == usize::from(number)
}

fn touches_number(view: &View, cell: Cell) -> bool {
    view.size().neighbours(cell).any(|near| view.tile(near).is_some_and(Tile::is_open))
}

/// The next cell after `from` in reading order, or the one before it, that could be opened and
/// touches a number. It wraps around.
pub fn next_frontier_cell(view: &View, from: Cell, forward: bool) -> Option<Cell> {
    let (size, area) = (view.size(), view.size().area());
    let index = |step| (size.index(from) + if forward { step } else { area - step }) % area;
    let is_frontier =
        |&cell: &Cell| view.tile(cell).is_some_and(Tile::can_open) && touches_number(view, cell);
    (1..area).map(|step| size.cell(index(step))).find(is_frontier)
}
