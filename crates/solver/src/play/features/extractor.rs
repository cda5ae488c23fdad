//! Computes the network's inputs.

use super::inputs::{BoardInputs, CellInputs, Features};
use super::traps::Traps;
use crate::board::{At, BESIDE, Board, CENTRE, State, bits, framed, refill, size_of_set};
use crate::count::Position;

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

    /// The inputs of any closed cell in the position last described, but for those of [`Self::relate`].
    #[inline]
    fn cell(&self, board: &Board, at: At) -> CellInputs {
        let (covered, risk) = (self.covered[at], self.hidden[at]);
        let open_question = board.unknown(at) & !covered;
        let (mut on_frontier, mut variance, mut all_clear, mut all_mined) = (0.0, 0.0, 1.0, 1.0);
        let mut mines = 0.0;
        for direction in bits(open_question.into()) {
            let near = board.neighbour(at, direction);
            let (chance, has_clue) = (self.hidden[near], f32::from(board.clues(near).min(1)));
            on_frontier += has_clue;
            variance += has_clue * chance * (1.0 - chance);
            all_clear *= 1.0 - chance;
            all_mined *= chance;
            mines += chance;
        }
        let dead = f32::from(u8::from(open_question == 0));
        let (paired, boxed) = self.traps.of(at);
        let [a, b, c, d, e, f, g, h] =
            std::array::from_fn(|to| self.hidden[board.neighbour(at, to)]);
        let [near, far] = self.insets[at];
        CellInputs {
            bias: 1.0,
            risk,
            uncertainty: 4.0 * risk * (1.0 - risk),
            frontier_neighbours: on_frontier / 4.0,
            interior_neighbours: (f32::from(size_of_set(open_question)) - on_frontier) / 4.0,
            covered_neighbours: f32::from(size_of_set(covered)) / 4.0,
            frontier_variance: variance,
            all_clear: all_clear - dead,
            dead,
            safe_neighbours: f32::from(self.beside_safe[at].min(4)) / 2.0,
            open_neighbours: f32::from(size_of_set(board.clues(at))) / 4.0,
            pair_chance: paired.min(2.0),
            all_mined: all_mined - dead,
            group_share: 0.0,
            on_edge: f32::from(u8::from(is_on_edge(board, at))),
            square_chance: boxed.min(2.0),
            same_risk: 0.0,
            opposite_risk: 0.0,
            safe_scarcity: 0.0,
            mine_scarcity: 0.0,
            component_smallness: 0.0,
            component_isolation: 0.0,
            component_beside_safe: 0.0,
            component_least_risk: 0.0,
            expected_mines: mines / 2.0,
            unknown_sides: f32::from(size_of_set(board.unknown(at) & 0b0101_1010)) / 4.0,
            blocked_walls: a * b * c + f * g * h + a * d * f + c * e * h,
            blocked_sides: (b + d + e + g) / 2.0,
            blocked_diagonals: (a + c + f + h) / 2.0,
            near_edge: [0.0, 1.0, 0.4, 0.0, 0.0][usize::from(near)],
            near_corner: [1.5, 1.0, 0.5, 0.2, 0.0][usize::from(far)],
            near_safest: 0.0,
        }
    }

    /// Fills in what the frontier's cells have from their groups and their parts.
    fn relate(&mut self, position: &Position, mut cells: &mut [CellInputs]) {
        let board = &position.board;
        let mut listed = self.listed.iter();
        for groups in position.parts() {
            let len: usize = groups.iter().map(|(group, _)| usize::from(group.size)).sum();
            let (mut exposed, mut informed, mut least) = (0.0, 0.0, 1.0);
            for cell in &cells[..len] {
                exposed += f32::from(u8::from(cell.interior_neighbours > 0.0));
                informed += f32::from(u8::from(cell.safe_neighbours > 0.0));
                least = if cell.risk < least { cell.risk } else { least };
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
                for cell in own {
                    *cell = CellInputs {
                        group_share: 1.0 / f32::from(group.size),
                        same_risk: same as f32 / 2.0,
                        opposite_risk: opposite as f32 / 2.0,
                        safe_scarcity: 1.0 / f32::from(fewest_safe.max(1)),
                        mine_scarcity: 1.0 / f32::from(fewest_mines.max(1)),
                        component_smallness: 2.0 * share,
                        component_isolation: 2.0 / (2.0 + exposed),
                        component_beside_safe: informed * share,
                        component_least_risk: 2.0 * least,
                        ..*cell
                    };
                }
            }
        }
    }

    /// Fills in the inputs of the board, and the one input of a cell that compares it with all others.
    fn sum_up(&self, position: &Position, features: &mut Features) {
        let board = &position.board;
        let interior =
            if position.interior_cells > 0 { position.interior_chance as f32 } else { 0.5 };
        // The least risks of a guess that could tell something, leaving aside certain 50/50s.
        let mut risks = [interior; 4];
        for cell in features.unknown.iter().filter(|cell| cell.dead == 0.0) {
            let mut risk = cell.risk;
            for least in &mut risks {
                (*least, risk) = (least.min(risk), least.max(risk));
            }
        }
        for cell in &mut features.unknown {
            cell.near_safest = 0.04 / (0.04 + (cell.risk - risks[0]).abs());
        }
        let has_toss = features.unknown.iter().any(|cell| cell.pair_chance > 0.99);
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
        features.board = BoardInputs {
            bias: 1.0,
            entropy: bits / 200.0,
            few_layouts: 8.0 / (8.0 + bits),
            unknown_cells: size,
            few_unknown_cells: 16.0 / (16.0 + cells),
            density: 4.0 * density.min(0.6),
            interior_risk: 4.0 * interior.min(0.6),
            few_interior_cells: 8.0 / (8.0 + position.interior_cells as f32),
            frontier_cells: (frontier / 40.0).min(3.0),
            least_risk: 4.0 * risks[0],
            second_least_risk: 4.0 * risks[1],
            fourth_least_risk: 4.0 * risks[3],
            fifty_fifty_loss: 1.0 - self.traps.survival(),
            has_fifty_fifty: f32::from(u8::from(has_toss)),
            interior_edge_cells: (edge.count() as f32 / 60.0).min(1.5),
            interior_corner_cells: corners.min(6) as f32 / 3.0,
            few_mines: 4.0 / (4.0 + mines),
            few_safe_cells: 2.0 / (1.0 + features.safe.len() as f32),
            components: position.parts.len().min(10) as f32 / 4.0,
            difficulty: (25.0 * size * density * density).min(3.0),
        };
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
