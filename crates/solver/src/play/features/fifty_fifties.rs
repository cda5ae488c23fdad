//! Estimates where 50/50s are forming.
//!
//! Two adjacent cells become a 50/50 if they hold one mine and the six cells at their two ends are
//! all blocked. A 2×2 square does if it holds two mines on a diagonal and the four cells off its
//! corners are blocked.

use crate::board::{CellIndex, CellState, SolverBoard, bits, refill};

/// A 50/50 less likely than this is ignored.
const NEGLIGIBLE: f32 = 0.004;

#[derive(Clone, Debug, Default)]
pub(crate) struct FiftyFiftyChances {
    /// By cell: the chance that it ends in a pair, and in a square.
    chances: Vec<(f32, f32)>,
    marked: Vec<CellIndex>,
    done: Vec<bool>,
    /// By clue: the mines that the pair being checked would put next to it.
    asked: Vec<i8>,
    asked_of: Vec<CellIndex>,
    survival: f32,
}

impl FiftyFiftyChances {
    /// Finds the possible 50/50s that hold any of `cells`. `blocked` is each cell's chance of never
    /// showing a number.
    pub fn find(
        &mut self,
        board: &SolverBoard,
        blocked: &[f32],
        cells: impl Iterator<Item = CellIndex>,
    ) {
        self.marked.drain(..).for_each(|at| self.chances[at] = (0.0, 0.0));
        self.chances.resize(board.len(), (0.0, 0.0));
        refill(&mut self.done, board.len(), false);
        self.survival = 1.0;
        self.asked.resize(board.len(), 0);
        let down = board.stride();
        for at in cells {
            self.done[at] = true;
            let unknown = board.unknown(at);
            let row =
                |middle: CellIndex| blocked[middle - 1] * blocked[middle] * blocked[middle + 1];
            let column = |middle: CellIndex| {
                blocked[middle - down] * blocked[middle] * blocked[middle + down]
            };
            let [a, b, c, d, e, f, g, h] = board.entries_around(blocked, at);
            let ends = [(1, f * g * h), (3, c * e * h), (4, a * d * f), (6, a * b * c)];
            let is_open_to = |&(to, sealed): &(usize, f32)| u64::from(sealed >= NEGLIGIBLE) << to;
            for direction in bits(ends.iter().map(is_open_to).sum::<u64>() & u64::from(unknown)) {
                let twin = board.neighbour(at, direction);
                let (behind, ahead) = (2 * at - twin, 2 * twin - at);
                let (sealed, across) = match direction {
                    3 | 4 => (column(behind) * column(ahead), down),
                    _ => (row(behind) * row(ahead), 1),
                };
                if sealed >= NEGLIGIBLE && !self.done[twin] {
                    let ends = [behind, ahead].map(|end| [end - across, end, end + across]);
                    self.pair(board, blocked, [at, twin], ends.as_flattened(), sealed);
                }
            }
            if (unknown & 0b1101_0000 == 0b1101_0000) & (board.clues(at) & 1 == 0) {
                self.square(board, blocked, at);
            }
        }
    }

    /// Records a pair whose `ends` are all blocked with the chance `sealed`.
    fn pair(
        &mut self,
        board: &SolverBoard,
        blocked: &[f32],
        [at, twin]: [CellIndex; 2],
        ends: &[CellIndex],
        sealed: f32,
    ) {
        // Each clue must have room for one mine in the pair and for those at its ends.
        let (mut is_possible, mut is_exclusive) = (true, false);
        let unknown_ends = ends.iter().filter(|&&end| board.state(end) == CellState::Unknown);
        for &cell in unknown_ends.chain([&at]) {
            for clue in bits(board.clues(cell).into()).map(|to| board.neighbour(cell, to)) {
                self.asked[clue] += 1;
                self.asked_of.push(clue);
                is_possible &= self.asked[clue] <= board.need(clue);
                is_exclusive |= cell == at && self.asked[clue] == board.need(clue);
            }
        }
        self.asked_of.drain(..).for_each(|clue| self.asked[clue] = 0);
        if !is_possible {
            return;
        }
        let (a, b) = (blocked[at], blocked[twin]);
        let one_mine = if is_exclusive { (a + b).min(1.0) } else { a + b - 2.0 * a * b };
        let chance = sealed * one_mine;
        self.survival *= 1.0 - chance / 2.0;
        for cell in [at, twin] {
            self.chances[cell].0 += chance;
            self.marked.push(cell);
        }
    }

    /// The square whose upper left cell is `at`.
    #[inline]
    fn square(&mut self, board: &SolverBoard, blocked: &[f32], at: CellIndex) {
        let down = board.stride();
        let corners = [at - down - 1, at - down + 2, at + 2 * down - 1, at + 2 * down + 2];
        let sealed: f32 = corners.iter().map(|&corner| blocked[corner]).product();
        if sealed < NEGLIGIBLE {
            return;
        }
        let cells = [at, at + 1, at + down, at + down + 1];
        let [a, b, c, d] = cells.map(|cell| blocked[cell]);
        // Clues tie the four together, so each diagonal is likelier than the product of its parts.
        let diagonals = (a * d * (1.0 - b) * (1.0 - c)).min(b * c * (1.0 - a) * (1.0 - d));
        for cell in cells {
            self.chances[cell].1 += sealed * 4.0 * diagonals.sqrt();
            self.marked.push(cell);
        }
    }

    /// The chance that `at` ends in a pair, and a measure of the same for a square.
    #[inline]
    pub fn of(&self, at: CellIndex) -> (f32, f32) {
        self.chances[at]
    }

    /// The chance of surviving all the pairs.
    pub fn survival(&self) -> f32 {
        self.survival
    }
}
