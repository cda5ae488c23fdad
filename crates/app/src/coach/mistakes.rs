//! Positions from the player's own games, and when each is due.

use std::collections::{BTreeMap, BTreeSet};

use saolei_core::{Cell, Size, Spec, Tile, View};
use saolei_records::{Attempt, AttemptKind, PuzzleId, keyword_enum};
use serde::{Deserialize, Serialize};

/// A failed mistake goes to the front again after this many other answers, or this much time.
const ANSWERS_BETWEEN: usize = 3;
const MS_BETWEEN: u64 = 10 * 60 * 1000;

keyword_enum! {
    /// The more serious comes first.
    #[derive(PartialOrd, Ord)]
    pub enum MistakeKind {
        Died = "died",
        Stalled = "stalled",
        Guessed = "guessed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: PuzzleId,
    pub kind: MistakeKind,
    spec: Spec,
    /// A character a cell. Thousands are read at once, and text is far quicker to read than tiles.
    tiles: String,
}

impl Mistake {
    pub(super) fn new(kind: MistakeKind, position: &View) -> Self {
        let symbol = |&tile: &Tile| match tile {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::FLAG => 'F',
            Tile::Closed(_) => 'H',
        };
        let tiles = position.tiles().iter().map(symbol).collect();
        Self { id: PuzzleId::of(position), kind, spec: position.spec(), tiles }
    }

    /// The position as it stood, and after each failure turned or mirrored another way. A board
    /// that is not square keeps its shape, so that it fits the screen as it did.
    pub fn position(&self, failures: usize) -> View {
        let size = self.spec.size();
        let ways = if size.width() == size.height() { 7 } else { 3 };
        let turn = failures.checked_sub(1).map_or(0, |earlier| 1 + earlier % ways);
        let mut view = View::new(self.spec);
        for (cell, symbol) in size.cells().zip(self.tiles.chars()) {
            let closed = if symbol == 'F' { Tile::FLAG } else { Tile::BLANK };
            let tile = symbol.to_digit(9).map_or(closed, |number| Tile::Open(number as u8));
            view.set(turned(cell, size, turn), tile);
        }
        view
    }
}

/// The three bits of `turn` mirror left to right, top to bottom, and in the diagonal.
fn turned(cell: Cell, size: Size, turn: usize) -> Cell {
    let column = if turn & 1 == 0 { cell.column } else { size.width() - 1 - cell.column };
    let row = if turn & 2 == 0 { cell.row } else { size.height() - 1 - cell.row };
    if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueMistake<'a> {
    pub mistake: &'a Mistake,
    /// How often it has been failed as a puzzle.
    pub failures: usize,
}

/// The mistakes to serve in a sitting that began at `began_unix_ms`, in order. `mistakes` come
/// oldest first. One that is solved is done with.
pub fn due_mistakes<'a>(
    mistakes: impl DoubleEndedIterator<Item = &'a Mistake>,
    attempts: &[Attempt],
    began_unix_ms: u64,
) -> Vec<DueMistake<'a>> {
    let mut tried: BTreeMap<PuzzleId, Vec<usize>> = BTreeMap::new();
    for (index, attempt) in attempts.iter().enumerate().filter(|a| a.1.kind == AttemptKind::Mistake)
    {
        tried.entry(attempt.puzzle).or_default().push(index);
    }
    // Those that have waited long enough, then new ones by their kind, then the rest.
    let mut queues = [const { Vec::new() }; 5];
    let mut listed = BTreeSet::new();
    for mistake in mistakes.rev().filter(|mistake| listed.insert(mistake.id)) {
        let tries = tried.get(&mistake.id).map_or(&[][..], Vec::as_slice);
        let queue = match tries.last().map(|&index| (attempts.len() - 1 - index, attempts[index])) {
            None => 1 + mistake.kind as usize,
            Some((_, last)) if last.correct => continue,
            Some((since, _)) if since >= ANSWERS_BETWEEN => 0,
            Some((_, last)) if last.unix_ms + MS_BETWEEN <= began_unix_ms => 0,
            Some((_, last)) if last.began_unix_ms != began_unix_ms => 4,
            Some(_) => continue,
        };
        queues[queue].push(DueMistake { mistake, failures: tries.len() });
    }
    queues.concat()
}
