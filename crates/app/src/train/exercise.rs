//! What is on the trainer's board.

use saolei_core::{Cell, Mark, Tile, View};
use saolei_records::PuzzleId;
use serde::{Deserialize, Serialize};

use super::clearing::ClearingTask;
use super::first_game::FirstGame;
use super::solving::Solving;
use crate::board::Region;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exercise {
    FirstGame(FirstGame),
    Puzzle(Box<Solving>),
    Clearing(ClearingTask),
}

impl Exercise {
    /// With the player's own flags.
    pub fn position(&self) -> &View {
        match self {
            Self::FirstGame(game) => &game.position,
            Self::Puzzle(solving) => &solving.position,
            Self::Clearing(task) => &task.position,
        }
    }

    pub fn scene(&self) -> (PuzzleId, &Region) {
        match self {
            Self::FirstGame(game) => (game.id, &game.region),
            Self::Puzzle(solving) => (solving.puzzle.id, &solving.puzzle.region),
            Self::Clearing(task) => (task.clearing.id, &task.clearing.region),
        }
    }

    /// The part of the board that matters, unless all of it does.
    pub fn part(&self) -> Option<&Region> {
        match self {
            Self::FirstGame(_) => None,
            Self::Puzzle(solving) => solving.puzzle.is_part.then_some(&solving.puzzle.region),
            Self::Clearing(task) => Some(&task.clearing.region),
        }
    }

    pub fn is_asking(&self) -> bool {
        match self {
            Self::FirstGame(game) => !game.is_won(),
            Self::Puzzle(solving) => solving.answer.is_none(),
            Self::Clearing(task) => task.is_asking(),
        }
    }

    /// What a flag's toggle would leave on `cell`. A position's own flags stay, since they are part of it.
    pub fn toggled_mark(&self, cell: Cell) -> Option<Mark> {
        let given = match self {
            Self::FirstGame(game) => &game.position,
            Self::Puzzle(solving) => &solving.puzzle.position,
            Self::Clearing(task) => &task.clearing.position,
        };
        let is_free =
            given.tile(cell) == Some(Tile::BLANK) && self.part().is_none_or(|it| it.contains(cell));
        match self.position().tile(cell).filter(|_| is_free && self.is_asking())? {
            Tile::FLAG => Some(Mark::Blank),
            Tile::Closed(_) => Some(Mark::Flag),
            Tile::Open(_) => None,
        }
    }
}
