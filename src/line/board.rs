//! The board as text.

use std::io::{self, Write};

use saolei_core::{Cell, Game, Mark, Status, Tile};

use crate::report;

/// The characters in which people and programs differ.
pub struct Alphabet {
    closed: char,
    mine: char,
    exploded: char,
}

const FOR_PEOPLE: Alphabet = Alphabet { closed: '*', mine: 'X', exploded: '!' };
pub const FOR_PROGRAMS: Alphabet = Alphabet { closed: 'H', mine: '*', exploded: '*' };

/// Whether a lost game shows the mines that did not explode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherMines {
    Shown,
    /// In a race, where others still play the same board.
    Hidden,
}

impl Alphabet {
    pub fn rows(&self, game: &Game, others: OtherMines) -> Vec<String> {
        let size = game.view().size();
        let symbol = |row, column| self.symbol(game, Cell::new(row, column), others);
        let row = |row| (0..size.width()).map(|column| symbol(row, column)).collect();
        (0..size.height()).map(row).collect()
    }

    fn symbol(&self, game: &Game, cell: Cell, others: OtherMines) -> char {
        let status = game.status();
        let shows_mines = status == Status::Won || status.is_over() && others == OtherMines::Shown;
        match game.view().tile(cell) {
            _ if status == Status::Lost(cell) => self.exploded,
            _ if shows_mines && game.layout().is_some_and(|layout| layout.is_mine(cell)) => {
                self.mine
            }
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::Closed(Mark::Flag)) => 'F',
            Some(Tile::Closed(Mark::Question)) => '?',
            _ => self.closed,
        }
    }
}

/// The board with row and column numbers.
pub fn print(out: &mut impl Write, game: &Game, others: OtherMines) -> io::Result<()> {
    report::grid(out, game.view().size(), 2, |out, cell, pitch| {
        write!(out, "{:>pitch$}", FOR_PEOPLE.symbol(game, cell, others))
    })
}
