//! Estimates where 50/50s are forming.
//!
//! Two cells side by side become one if they hold one mine and the six cells at their ends never
//! show a number. A square of four does if it holds a diagonal and the same is true of the four
//! cells off its corners.

use crate::board::{At, Board, State, bits, refill};

/// A trap less likely than this is ignored.
const FAINT: f32 = 0.004;

/// For each way to a twin: its direction, and the neighbours ahead and behind.
const WAYS: [(usize, [usize; 3], u8); 4] = [
    (1, [0, 1, 2], 0b1110_0000),
    (3, [0, 3, 5], 0b1001_0100),
    (4, [2, 4, 7], 0b0010_1001),
    (6, [5, 6, 7], 0b0000_0111),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Traps {
    /// By cell: the chance that it ends in a pair, and in a square.
    chances: Vec<(f32, f32)>,
    marked: Vec<At>,
    done: Vec<bool>,
    survival: f32,
}

impl Traps {
    /// Finds the traps that hold any of `cells`. `hidden` is each cell's chance of never opening.
    pub fn find(&mut self, board: &Board, hidden: &[f32], cells: impl Iterator<Item = At>) {
        self.marked.drain(..).for_each(|at| self.chances[at] = (0.0, 0.0));
        self.chances.resize(board.len(), (0.0, 0.0));
        refill(&mut self.done, board.len(), false);
        self.survival = 1.0;
        for at in cells {
            self.done[at] = true;
            let (unknown, clues) = (board.unknown(at), board.clues(at));
            for (direction, ahead, behind) in WAYS {
                if (unknown >> direction & 1 == 1) & (clues & behind == 0) {
                    self.pair(board, hidden, at, board.neighbour(at, direction), ahead);
                }
            }
            if (unknown & 0b1101_0000 == 0b1101_0000) & (clues & 1 == 0) {
                self.square(board, hidden, at);
            }
        }
    }

    #[inline]
    fn pair(&mut self, board: &Board, hidden: &[f32], at: At, twin: At, ahead: [usize; 3]) {
        let far = ahead.map(|direction| board.neighbour(twin, direction));
        let near = ahead.map(|direction| board.neighbour(at, 7 - direction));
        let sealed = |end: [At; 3]| hidden[end[0]] * hidden[end[1]] * hidden[end[2]];
        let sealed = sealed(far) * sealed(near);
        if sealed < FAINT || self.done[twin] {
            return;
        }
        // Each clue must have room for one mine in the pair and for those at its ends.
        let mines = [at, near[0], near[1], near[2], far[0], far[1], far[2]];
        let mines = mines.into_iter().filter(|&cell| board.state(cell) == State::Unknown);
        let spare = |clue: At| {
            let touched = board.around(clue, board.unknown(clue));
            board.need(clue) - touched.filter(|&n| mines.clone().any(|m| m == n)).count() as i8
        };
        let clues_of = |cell: At| board.around(cell, board.clues(cell));
        if mines.clone().skip(1).flat_map(clues_of).any(|clue| spare(clue) < 0) {
            return;
        }
        let (a, b) = (hidden[at], hidden[twin]);
        let is_exclusive = bits(board.clues(at).into()).any(|d| spare(board.neighbour(at, d)) == 0);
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
    fn square(&mut self, board: &Board, hidden: &[f32], at: At) {
        let down = board.stride();
        let corners = [at - down - 1, at - down + 2, at + 2 * down - 1, at + 2 * down + 2];
        let sealed: f32 = corners.iter().map(|&corner| hidden[corner]).product();
        if sealed < FAINT {
            return;
        }
        let cells = [at, at + 1, at + down, at + down + 1];
        let [a, b, c, d] = cells.map(|cell| hidden[cell]);
        // Clues tie the four together, so each diagonal is likelier than the product of its parts.
        let diagonals = (a * d * (1.0 - b) * (1.0 - c)).min(b * c * (1.0 - a) * (1.0 - d));
        for cell in cells {
            self.chances[cell].1 += sealed * 4.0 * diagonals.sqrt();
            self.marked.push(cell);
        }
    }

    /// The chance that `at` ends in a pair, and a measure of the same for a square.
    #[inline]
    pub fn of(&self, at: At) -> (f32, f32) {
        self.chances[at]
    }

    /// Whether `at` was among the cells given to [`Traps::find`].
    pub fn has_searched(&self, at: At) -> bool {
        self.done[at]
    }

    /// The chance of surviving all the pairs.
    pub fn survival(&self) -> f32 {
        self.survival
    }
}
