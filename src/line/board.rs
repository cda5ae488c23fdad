//! The board as text.

use std::io::{self, Write};

use saolei_app::board::BoardView;
use saolei_core::{Cell, Mark, Status, Tile};

use crate::report;

/// The characters in which people and programs differ.
pub struct Alphabet {
    closed: char,
    mine: char,
    exploded: char,
}

const FOR_PEOPLE: Alphabet = Alphabet { closed: '*', mine: 'X', exploded: '!' };
pub const FOR_PROGRAMS: Alphabet = Alphabet { closed: 'H', mine: '*', exploded: '*' };

impl Alphabet {
    pub fn rows(&self, board: &BoardView) -> Vec<String> {
        let size = board.size();
        let row = |row| {
            (0..size.width()).map(|column| self.symbol(board, Cell::new(row, column))).collect()
        };
        (0..size.height()).map(row).collect()
    }

    fn symbol(&self, board: &BoardView, cell: Cell) -> char {
        let (status, layout) = (board.status(), board.play.game().layout());
        let shows_mines = status == Status::Won || status.is_over() && board.shows_mines;
        match board.position().tile(cell) {
            _ if status == Status::Lost(cell) => self.exploded,
            _ if shows_mines && layout.is_some_and(|layout| layout.is_mine(cell)) => self.mine,
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::Closed(Mark::Flag)) => 'F',
            Some(Tile::Closed(Mark::Question)) => '?',
            _ => self.closed,
        }
    }
}

/// The board with row and column numbers.
pub fn print(out: &mut impl Write, board: &BoardView) -> io::Result<()> {
    report::grid(out, board.size(), 2, |out, cell, pitch| {
        write!(out, "{:>pitch$}", FOR_PEOPLE.symbol(board, cell))
    })
}
