//! Describes a position in the numbers that its value is fitted to.

use super::traps::Traps;
use crate::board::{At, BESIDE, Board, CENTRE, State, bits, framed, refill, size_of_set};
use crate::count::Position;

pub(crate) const CELL_INPUTS: usize = 24;
pub(crate) const BOARD_INPUTS: usize = 20;

/// What is known of one closed cell, each number between 0 and 2.
pub(crate) type CellInputs = [f32; CELL_INPUTS];

/// Places in [`CellInputs`] that are read elsewhere.
pub(crate) const RISK: usize = 1;
const INTERIOR_BESIDE: usize = 4;
pub(crate) const ALL_CLEAR: usize = 7;
pub(crate) const DEAD: usize = 8;
const SAFE_BESIDE: usize = 9;
pub(crate) const PAIRED: usize = 11;
const GROUP_SHARE: usize = 13;

/// A position as the value function sees it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    /// The cells of the frontier, and those in nooks of the interior.
    pub unknown: Vec<CellInputs>,
    /// The safe cells that have something to tell.
    pub safe: Vec<CellInputs>,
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
    features: Features,
}

impl Describer {
    /// Notes what `board` shares with the positions a move away.
    pub fn prepare(&mut self, board: &Board) {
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

    /// The unknown cells of the latest description, in its order.
    pub fn listed(&self) -> impl Iterator<Item = At> {
        self.listed.iter().copied()
    }

    pub fn is_listed(&self, at: At) -> bool {
        self.traps.has_searched(at)
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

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

    /// Whether a clue gives away the sum of some neighbours of `at`, in the latest description.
    pub fn is_covered(&self, at: At) -> bool {
        self.covered[at] != 0
    }

    /// The inputs of any closed cell in the position last described, but for those of [`Self::relate`].
    #[inline]
    pub fn cell(&self, board: &Board, at: At) -> CellInputs {
        let (covered, risk) = (self.covered[at], self.hidden[at]);
        let open_question = board.unknown(at) & !covered;
        let (mut on_frontier, mut variance, mut all_clear, mut all_mined) = (0.0, 0.0, 1.0, 1.0);
        for direction in bits(open_question.into()) {
            let near = board.neighbour(at, direction);
            let (chance, has_clue) = (self.hidden[near], f32::from(board.clues(near).min(1)));
            on_frontier += has_clue;
            variance += has_clue * chance * (1.0 - chance);
            all_clear *= 1.0 - chance;
            all_mined *= chance;
        }
        let dead = f32::from(u8::from(open_question == 0));
        let (paired, boxed) = self.traps.of(at);
        [
            1.0,
            risk,
            4.0 * risk * (1.0 - risk),
            on_frontier / 4.0,
            (f32::from(size_of_set(open_question)) - on_frontier) / 4.0,
            f32::from(size_of_set(covered)) / 4.0,
            variance,
            all_clear - dead,
            dead,
            f32::from(self.beside_safe[at].min(4)) / 2.0,
            f32::from(size_of_set(board.clues(at))) / 4.0,
            paired.min(2.0),
            all_mined - dead,
            0.0,
            f32::from(u8::from(is_on_edge(board, at))),
            boxed.min(2.0),
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
        ]
    }

    /// Fills in what the frontier's cells have from their groups and their parts.
    fn relate(&mut self, position: &Position, mut cells: &mut [CellInputs]) {
        let (board, mut first) = (&position.board, 0);
        let mut listed = self.listed.iter();
        for &end in &position.parts {
            let groups = &position.groups[std::mem::replace(&mut first, end)..end];
            let len: usize = groups.iter().map(|(group, _)| usize::from(group.size)).sum();
            let (mut exposed, mut informed, mut least) = (0.0, 0.0, 1.0);
            for cell in &cells[..len] {
                exposed += f32::from(u8::from(cell[INTERIOR_BESIDE] > 0.0));
                informed += f32::from(u8::from(cell[SAFE_BESIDE] > 0.0));
                least = if cell[RISK] < least { cell[RISK] } else { least };
            }
            let share = 1.0 / len as f32;
            self.singles.clear();
            self.singles
                .extend(groups.iter().map(|&(g, p)| if g.size == 1 { p as f32 } else { 2.0 }));
            for &(group, chance) in groups {
                // Cells with just the same chance are nearly always tied, so one frees the others.
                let with = |chance: f32| {
                    self.singles.iter().filter(|&&p| (p - chance).abs() < 1e-6).count()
                };
                let (same, opposite) =
                    (with(chance as f32).clamp(1, 3) - 1, with(1.0 - chance as f32).min(2));
                let (own, rest) = std::mem::take(&mut cells).split_at_mut(group.size.into());
                cells = rest;
                let at = listed.nth(own.len() - 1).copied().unwrap_or_default();
                let (mut fewest_safe, mut fewest_mines) = (8, 8);
                for clue in bits(board.clues(at).into()).map(|to| board.neighbour(at, to)) {
                    let need = board.need(clue);
                    fewest_safe = fewest_safe.min(size_of_set(board.unknown(clue)) as i8 - need);
                    fewest_mines = fewest_mines.min(need);
                }
                let related = [
                    same as f32 / 2.0,
                    opposite as f32 / 2.0,
                    1.0 / f32::from(fewest_safe.max(1)),
                    1.0 / f32::from(fewest_mines.max(1)),
                    2.0 * share,
                    2.0 / (2.0 + exposed),
                    informed * share,
                    2.0 * least,
                ];
                for cell in own {
                    cell[GROUP_SHARE] = 1.0 / f32::from(group.size);
                    cell[CELL_INPUTS - related.len()..].copy_from_slice(&related);
                }
            }
        }
    }

    fn sum_up(&self, position: &Position, features: &mut Features) {
        let board = &position.board;
        let interior =
            if position.interior_cells > 0 { position.interior_chance as f32 } else { 0.5 };
        // The least risks of a guess that could tell something, leaving aside certain 50/50s.
        let mut risks = [interior; 4];
        for cell in features.unknown.iter().filter(|cell| cell[DEAD] == 0.0) {
            let mut risk = cell[RISK];
            for least in &mut risks {
                (*least, risk) = (least.min(risk), least.max(risk));
            }
        }
        let has_toss = features.unknown.iter().any(|cell| cell[PAIRED] > 0.99);
        let must_guess = features.safe.is_empty() && !has_toss;
        features.survival = self.traps.survival() * if must_guess { 1.0 - risks[0] } else { 1.0 };

        // Boards larger than any that the value was fitted on are described as the largest.
        let (cells, mines) = (board.unknown_cells() as f32, board.mines_left() as f32);
        let (size, density) = ((cells / 400.0).min(1.25), mines / cells.max(1.0));
        let bits = log2(position.layouts.min(1e120));
        let is_untouched = |at: &&At| board.state(**at) == State::Unknown && board.clues(**at) == 0;
        let edge = self.edge.iter().filter(is_untouched);
        let corners = edge.clone().filter(|&&at| size_of_set(board.unknown(at)) <= 3).count();
        let frontier = cells - position.interior_cells as f32;
        features.board = [
            1.0,
            bits / 200.0,
            8.0 / (8.0 + bits),
            size,
            16.0 / (16.0 + cells),
            4.0 * density.min(0.6),
            4.0 * interior.min(0.6),
            8.0 / (8.0 + position.interior_cells as f32),
            (frontier / 40.0).min(3.0),
            4.0 * risks[0],
            4.0 * risks[1],
            4.0 * risks[3],
            1.0 - self.traps.survival(),
            f32::from(u8::from(has_toss)),
            (edge.count() as f32 / 60.0).min(1.5),
            corners.min(6) as f32 / 3.0,
            4.0 / (4.0 + mines),
            2.0 / (1.0 + features.safe.len() as f32),
            position.parts.len().min(10) as f32 / 4.0,
            (25.0 * size * density * density).min(3.0),
        ];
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

/// Within 0.01, and unlike the standard library's the same on every platform.
fn log2(value: f64) -> f32 {
    let whole = (value.to_bits() >> 52) as f32 - 1023.0;
    let fraction = (value.to_bits() >> 29 & 0x7F_FFFF) as f32 / 8_388_608.0;
    whole + fraction + 0.346 * fraction * (1.0 - fraction)
}
