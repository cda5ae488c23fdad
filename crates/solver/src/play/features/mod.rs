//! Describes a position in the numbers that its value is fitted to.

mod cells;
mod whole;

use super::graph::Graph;
use super::traps::Traps;
use crate::board::{At, BESIDE, Board, CENTRE, State, bits, framed, refill, size_of_set};
use crate::count::Position;

pub(crate) const CELL_INPUTS: usize = 32;
pub(crate) const BOARD_INPUTS: usize = 20;

/// What is known of one closed cell, in numbers of the order of 1.
pub(crate) type CellInputs = [f32; CELL_INPUTS];

/// Places in [`CellInputs`] that are read elsewhere.
pub(crate) const RISK: usize = 1;
pub(crate) const ALL_CLEAR: usize = 7;
pub(crate) const DEAD: usize = 8;
pub(crate) const PAIRED: usize = 11;

/// A position as the value function sees it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    /// The cells of the frontier, and those in nooks of the interior.
    pub unknown: Vec<CellInputs>,
    /// The safe cells that have something to tell.
    pub safe: Vec<CellInputs>,
    /// Relates the unknown cells and the safe ones, in that order.
    pub graph: Graph,
    pub board: [f32; BOARD_INPUTS],
    /// The chance of surviving the 50/50s in sight and, if no cell is safe, the next guess.
    pub survival: f32,
}

/// Describes one position, and those a move away from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Describer {
    /// The closed cells of the first position: in nooks, on the edge, and safe.
    nooks: Vec<At>,
    edge: Vec<At>,
    safe: Vec<At>,
    /// The unknown cells described: the frontier's, group by group, and then those in nooks.
    listed: Vec<At>,
    /// The chance of each cell that is a group of its own, and 2 for a larger group.
    singles: Vec<f32>,
    /// By cell: the chance that it never shows a number.
    hidden: Vec<f32>,
    /// By cell: the neighbours whose sum a clue gives away, so that its own number is about the rest.
    covered: Vec<u8>,
    beside_safe: Vec<u8>,
    traps: Traps,
    /// The cells of the graph, and by cell its place among them.
    nodes: Vec<At>,
    places: Vec<u16>,
    /// By cell: the cells between it and the nearest edge, and the nearest at a right angle to that.
    insets: Vec<[u8; 2]>,
    /// Of the board that those are for.
    stride: usize,
    features: Features,
}

impl Describer {
    /// Notes what `board` shares with the positions a move away.
    pub fn prepare(&mut self, board: &Board) {
        if (self.insets.len(), self.stride) != (board.len(), board.stride()) {
            let (width, height) = (board.stride(), board.len() / board.stride());
            let inset =
                |place: usize, side: usize| place.min(side - 1 - place).clamp(1, 5) as u8 - 1;
            let both = |at| (inset(at % width, width), inset(at / width, height));
            self.insets = (0..board.len()).map(both).map(|(a, b)| [a.min(b), a.max(b)]).collect();
            self.stride = width;
        }
        self.nooks.clear();
        self.edge.clear();
        self.safe.clear();
        for (at, &state) in board.states().iter().enumerate() {
            if state == State::Unknown && board.unknown(at) != 255 {
                self.nooks.extend(is_nook(board, at).then_some(at));
                self.edge.extend(is_on_edge(board, at).then_some(at));
            } else if state == State::Safe {
                self.safe.push(at);
            }
        }
    }

    pub fn is_listed(&self, at: At) -> bool {
        usize::from(self.place(at)) < self.listed.len()
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

    /// Describes a position that it has not been prepared for.
    pub fn describe_afresh(&mut self, position: &Position) -> &Features {
        self.prepare(&position.board);
        self.describe(position)
    }

    /// Describes the position that it has been prepared for, or one a move away.
    pub fn describe(&mut self, position: &Position) -> &Features {
        let board = &position.board;
        self.list(position);
        self.cover(position);
        self.traps.find(board, &self.hidden, self.listed.iter().copied());

        let mut features = std::mem::take(&mut self.features);
        let is_telling = |at: &&At| board.state(**at) == State::Safe && board.unknown(**at) != 0;
        let safe = self.safe.iter().chain(&position.settled).filter(is_telling);
        refill(&mut self.beside_safe, board.len(), 0);
        for &at in safe.clone() {
            board.around(at, 255).for_each(|near| self.beside_safe[near] += 1);
        }
        self.nodes.clone_from(&self.listed);
        self.nodes.extend(safe.clone());
        features.graph.build(position, &self.nodes, &mut self.places);
        features.safe.clear();
        features.safe.extend(safe.map(|&at| self.cell(board, at)));
        features.unknown.clear();
        features.unknown.extend(self.listed.iter().map(|&at| self.cell(board, at)));
        self.relate(position, &mut features.unknown);
        self.sum_up(position, &mut features);
        self.features = features;
        &self.features
    }

    fn list(&mut self, position: &Position) {
        let (board, interior) = (&position.board, position.interior_chance as f32);
        self.hidden.clear();
        self.hidden.extend(board.states().iter().map(|&state| {
            let settled =
                if (state == State::Mine) | (state == State::Outside) { 1.0 } else { 0.0 };
            if state == State::Unknown { interior } else { settled }
        }));
        self.listed.clear();
        for &(group, chance) in &position.groups {
            for at in group.cells(board) {
                self.hidden[at] = chance as f32;
                self.listed.push(at);
            }
        }
        let frontier = self.listed.len();
        let still = self.nooks.iter().filter(|&&at| is_nook(board, at));
        self.listed.extend(still);
        for &mine in position.settled.iter().filter(|&&at| board.state(at) == State::Mine) {
            for at in board.around(mine, board.unknown(mine)) {
                if is_nook(board, at) && !self.listed[frontier..].contains(&at) {
                    self.listed.push(at);
                }
            }
        }
    }

    fn cover(&mut self, position: &Position) {
        const BLOCK: u64 = 0x07_0707;
        let board = &position.board;
        refill(&mut self.covered, board.len(), 0);
        for &clue in position.clues.iter().filter(|&&clue| board.unknown(clue) != 0) {
            let cells = framed(board.unknown(clue), CENTRE);
            let blocks = bits(board.unknown(clue).into()).map(|to| BLOCK << (BESIDE[to] - 9));
            for place in bits(blocks.fold(u64::MAX, |all, block| all & block) & !(1 << CENTRE)) {
                let near = cells >> (place - 9);
                let set = (near & 7 | near >> 5 & 8 | near >> 6 & 16 | near >> 11 & 224) as u8;
                self.covered[board.in_frame(clue, place)] |= set;
            }
        }
    }

    /// The place of a cell in the latest description or, if it has none, the one after the last.
    pub fn place(&self, at: At) -> u16 {
        self.places[at]
    }

    /// The cells between `at` and the nearest edge, and the nearest across that, each up to 4.
    pub fn insets(&self, at: At) -> [u8; 2] {
        self.insets[at]
    }

    /// The inputs of any closed cell in the position last described.
    pub fn inputs(&self, board: &Board, at: At) -> CellInputs {
        let listed = self.features.unknown.get(usize::from(self.place(at)));
        listed.copied().unwrap_or_else(|| self.cell(board, at))
    }
}

/// Whether an unknown cell touches no clue, and is hemmed in by mines or a corner.
#[inline]
fn is_nook(board: &Board, at: At) -> bool {
    let room = if board.need(at) < 0 { 5 } else { 3 };
    board.state(at) == State::Unknown
        && board.clues(at) == 0
        && size_of_set(board.unknown(at)) <= room
}

#[inline]
fn is_on_edge(board: &Board, at: At) -> bool {
    // One of two opposite corners is outside, whichever the edge.
    (board.state(board.neighbour(at, 0)) == State::Outside)
        | (board.state(board.neighbour(at, 7)) == State::Outside)
}
