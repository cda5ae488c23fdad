//! A part of a game in which many cells are known to be safe, and the fewest clicks that open them.

use std::collections::HashMap;

use saolei_core::{Cell, Game, Layout, Mark, Move, Rng, Tile, View};

use super::line::deal;
use super::part::Part;
use crate::board::CellState;
use crate::cancel::Cancel;
use crate::logic::Propagator;

/// Eight rows of eight cells fit the bits of one word.
const SIDE: u16 = 8;
const LEAST_TARGETS: usize = 8;
/// The best line is to take this many clicks fewer than opening each cell would.
const LEAST_SAVING: usize = 2;
/// A search stops after this many positions.
const BUDGET: usize = 50_000;

/// Safe cells to open in as few clicks as can be. Only they may be opened, so a chord that would open
/// any other cell is no move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clearing {
    /// Its flags are proved mines.
    pub position: View,
    /// Every click lies in here.
    pub part: Part,
    /// The cells to open, each with its number, which is never 0. Single numbers prove them safe.
    pub targets: Vec<(Cell, u8)>,
    /// The shortest line that was found. It flags only mines that `position` proves.
    pub line: Vec<Move>,
    /// Whether no line is shorter, not even with what the opened cells go on to show.
    pub is_proved: bool,
}

/// A clearing from an Intermediate or Expert game. It depends only on `rng`. `None` if cancelled.
pub fn generate_clearing(rng: &mut Rng, cancelled: &dyn Fn() -> bool) -> Option<Clearing> {
    Cancel::run(cancelled, |cancel| {
        std::iter::repeat(()).take_while(|()| !cancel.poll()).find_map(|()| play(rng, cancel))
    })?
}

/// Opens safe cells here and there, so that others are left waiting.
fn play(rng: &mut Rng, cancel: Cancel) -> Option<Clearing> {
    let (layout, mut cell) = deal(rng);
    let (mut game, mut propagator) = (Game::new(layout.clone()), Propagator::default());
    while game.apply(Move::Open(cell)) {
        propagator.load(game.view());
        propagator.exhaust_singles(cancel);
        let board = propagator.board();
        let [safe, mines] = [CellState::Safe, CellState::Mine]
            .map(|state| Vec::from_iter(board.cells_in(state).map(|at| board.cell(at))));
        cell = *safe.get(rng.below(safe.len().max(1)))?;
        let part = Part::around(&[cell], SIDE, layout.size());
        if let Some(found) = clearing(game.view(), &layout, part, [&safe, &mines]) {
            return Some(found);
        }
    }
    None
}

fn clearing(
    view: &View,
    layout: &Layout,
    part: Part,
    [safe, mines]: [&[Cell]; 2],
) -> Option<Clearing> {
    let in_part = safe.iter().filter(|&&cell| part.contains(cell));
    let targets: Vec<(Cell, u8)> =
        in_part.filter_map(|&cell| Some((cell, layout.number(cell)?))).collect();
    if targets.len() < LEAST_TARGETS || targets.iter().any(|&(_, number)| number == 0) {
        return None;
    }
    // The player has flagged the mines that lie behind them, and not yet those at hand.
    let mut position = view.clone();
    let is_behind =
        |mine: &&Cell| !part.contains(**mine) || targets.iter().all(|it| it.0.distance(**mine) > 2);
    mines.iter().filter(is_behind).for_each(|&mine| position.set(mine, Tile::FLAG));

    let cells: Vec<Cell> = targets.iter().map(|&(cell, _)| cell).collect();
    let known = Search::run(&position, part, &cells, &|cell| mines.contains(&cell));
    (known.best_clicks + LEAST_SAVING <= cells.len()).then_some(())?;
    let any = Search::run(&position, part, &cells, &|cell| layout.is_mine(cell));
    let is_proved = any.seen.len() < BUDGET && any.best_clicks == known.best_clicks;
    Some(Clearing { line: known.line(), position, part, targets, is_proved })
}

/// A chord, with sets of cells as bits.
#[derive(Clone, Copy)]
struct Chord {
    number: u64,
    flags: u64,
    opens: u64,
}

/// Tries every order of the chords that open two cells or more. A chord that opens one saves nothing,
/// so what they leave is clicked one by one.
struct Search {
    part: Part,
    chords: Vec<Chord>,
    targets: u64,
    path: Vec<Chord>,
    /// The fewest clicks with which each state of closed cells and flags was reached.
    seen: HashMap<(u64, u64), usize>,
    best: Vec<Chord>,
    best_clicks: usize,
}

impl Search {
    fn run(view: &View, part: Part, targets: &[Cell], is_mine: &dyn Fn(Cell) -> bool) -> Self {
        let bit = |cell: Cell| {
            1_u64 << ((cell.row - part.first.row) * SIDE + cell.column - part.first.column)
        };
        let chord = |number: Cell| {
            (view.tile(number)?.is_open() || targets.contains(&number)).then_some(())?;
            let mut chord = Chord { number: bit(number), flags: 0, opens: 0 };
            for near in
                view.size().neighbours(number).filter(|&it| view.tile(it) == Some(Tile::BLANK))
            {
                match targets.contains(&near) {
                    true => chord.opens |= bit(near),
                    false if part.contains(near) && is_mine(near) => chord.flags |= bit(near),
                    false => return None,
                }
            }
            Some(chord)
        };
        let mut search = Self {
            part,
            chords: part.cells().filter_map(chord).collect(),
            targets: targets.iter().map(|&cell| bit(cell)).sum(),
            path: Vec::new(),
            seen: HashMap::new(),
            best: Vec::new(),
            best_clicks: targets.len(),
        };
        search.extend(search.targets, 0, 0);
        search
    }

    fn extend(&mut self, closed: u64, flagged: u64, clicks: usize) {
        let is_worse = self.seen.get(&(closed, flagged)).is_some_and(|&fewest| fewest <= clicks);
        if is_worse || clicks >= self.best_clicks || self.seen.len() >= BUDGET {
            return;
        }
        self.seen.insert((closed, flagged), clicks);
        let in_all = clicks + closed.count_ones() as usize;
        if in_all < self.best_clicks {
            (self.best_clicks, self.best) = (in_all, self.path.clone());
        }
        for index in 0..self.chords.len() {
            let chord @ Chord { number, flags, opens } = self.chords[index];
            if (opens & closed).count_ones() >= 2 {
                let cost = 1 + ((number & closed) | (flags & !flagged)).count_ones() as usize;
                self.path.push(chord);
                self.extend(closed & !(opens | number), flagged | flags, clicks + cost);
                self.path.pop();
            }
        }
    }

    fn line(&self) -> Vec<Move> {
        let first = self.part.first;
        let cells = |set: u64| {
            let places = (0..SIDE * SIDE).filter(move |place| set >> place & 1 == 1);
            places
                .map(move |place| Cell::new(first.row + place / SIDE, first.column + place % SIDE))
        };
        let (mut line, mut closed, mut flagged) = (Vec::new(), self.targets, 0);
        for &Chord { number, flags, opens } in &self.best {
            line.extend(cells(number & closed).map(Move::Open));
            line.extend(cells(flags & !flagged).map(|cell| Move::Mark(cell, Mark::Flag)));
            line.extend(cells(number).map(Move::Chord));
            (closed, flagged) = (closed & !(opens | number), flagged | flags);
        }
        line.extend(cells(closed).map(Move::Open));
        line
    }
}
