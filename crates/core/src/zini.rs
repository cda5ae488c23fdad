//! ZiNi: a greedy estimate of the fewest clicks that win with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Cell, Game, Layout, Mark, Move, Tile};

impl Layout {
    /// The clicks of a player who knows the board and always makes the chord that gains most, or
    /// else opens the first unsolved 3BV cell. Ties go to the first cell, column by column.
    pub fn zini(&self) -> usize {
        let size = self.size();
        let by_column = (0..size.width())
            .flat_map(|column| (0..size.height()).map(move |row| Cell::new(row, column)));
        let mut greedy = Greedy::new(self);
        for cell in by_column {
            while let Some(best) = greedy.best_chord() {
                greedy.chord(best);
            }
            if greedy.unsolved_unit(cell).is_some() {
                greedy.click(Move::Open(cell));
            }
        }
        greedy.clicks
    }
}

struct Greedy<'a> {
    layout: &'a Layout,
    game: Game,
    /// For each 3BV cell, a number that only the zeros of one opening share.
    units: Vec<Option<u32>>,
    /// Gains as they were when they last rose, with column and row. One that has since fallen is
    /// put right when it comes to the top, which keeps a million cells affordable.
    chords: BinaryHeap<(i8, Reverse<(u16, u16)>)>,
    clicks: usize,
}

impl<'a> Greedy<'a> {
    fn new(layout: &'a Layout) -> Self {
        let (size, units) = (layout.size(), layout.bbbv_units());
        let game = Game::new(layout.clone());
        let mut greedy = Self { layout, game, units, chords: BinaryHeap::new(), clicks: 0 };
        size.cells().for_each(|cell| greedy.offer(cell));
        greedy
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.game.view().tile(cell) == Some(Tile::BLANK)
    }

    fn unsolved_unit(&self, cell: Cell) -> Option<u32> {
        self.units[self.layout.size().index(cell)].filter(|_| self.is_blank(cell))
    }

    /// The 3BV that chording `cell` solves, less the clicks that it takes.
    fn gain(&self, cell: Cell) -> i8 {
        let mut solved = [None; 9];
        let mut gain = -1 - i8::from(self.is_blank(cell));
        for (slot, near) in self.layout.size().block(cell).enumerate() {
            let unit = self.unsolved_unit(near);
            gain += i8::from(unit.is_some() && !solved.contains(&unit));
            gain -= i8::from(self.layout.is_mine(near) && self.is_blank(near));
            solved[slot] = unit;
        }
        gain
    }

    fn offer(&mut self, cell: Cell) {
        if self.layout.number(cell).is_some_and(|number| number > 0) {
            let gain = self.gain(cell);
            if gain >= 0 {
                self.chords.push((gain, Reverse((cell.column, cell.row))));
            }
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (gain, Reverse((column, row))) = self.chords.pop()?;
            let cell = Cell::new(row, column);
            if self.gain(cell) == gain {
                return Some(cell);
            }
            self.offer(cell);
        }
    }

    fn chord(&mut self, cell: Cell) {
        let size = self.layout.size();
        self.click(Move::Open(cell));
        for near in size.neighbours(cell) {
            if self.layout.is_mine(near) && self.click(Move::Mark(near, Mark::Flag)) {
                size.neighbours(near).for_each(|cheaper| self.offer(cheaper));
            }
        }
        self.click(Move::Chord(cell));
    }

    fn click(&mut self, action: Move) -> bool {
        let made = self.game.apply(action);
        self.clicks += usize::from(made);
        for opened in self.game.last_opened().to_vec() {
            self.offer(opened);
        }
        made
    }
}
