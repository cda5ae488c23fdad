//! Computes the network's inputs.

use super::fifty_fifties::FiftyFiftyChances;
use super::inputs::{BoardInputs, CellInputs, Features};
use crate::board::{
    BESIDE, CENTRE, CellIndex, CellState, SolverBoard, bits, framed, refill, size_of_set,
};
use crate::count::CountedPosition;

/// Computes the features of one position, and of those a move away from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct FeatureExtractor {
    /// Cells of the prepared position: unknown ones that are hemmed in, unknown ones on the edge,
    /// and safe ones.
    hemmed_in: Vec<CellIndex>,
    edge: Vec<CellIndex>,
    safe: Vec<CellIndex>,
    /// The unknown cells that get inputs: the frontier's, group by group, and then those that are
    /// hemmed in.
    listed: Vec<CellIndex>,
    /// The chance of each cell that is a group of its own, and 2 for a larger group.
    singles: Vec<f32>,
    /// By cell: the chance that it never shows a number.
    blocked: Vec<f32>,
    /// By cell: the set of its covered neighbours, as [`super::inputs`] defines them.
    covered: Vec<u8>,
    beside_safe: Vec<u8>,
    near_frontier: Vec<bool>,
    fifty_fifties: FiftyFiftyChances,
    /// The cells of the graph, and each cell's node number.
    nodes: Vec<CellIndex>,
    places: Vec<u16>,
    /// By cell: its [`insets`](Self::insets).
    insets: Vec<[u8; 2]>,
    /// The stride of the board that `insets` was computed for.
    stride: usize,
    features: Features,
}

impl FeatureExtractor {
    /// Computes once what `board` shares with the positions a move away.
    pub fn prepare(&mut self, board: &SolverBoard) {
        if (self.insets.len(), self.stride) != (board.len(), board.stride()) {
            let (width, height) = (board.stride(), board.len() / board.stride());
            let inset =
                |place: usize, side: usize| place.min(side - 1 - place).clamp(1, 5) as u8 - 1;
            let both = |at| (inset(at % width, width), inset(at / width, height));
            self.insets = (0..board.len()).map(both).map(|(a, b)| [a.min(b), a.max(b)]).collect();
            self.stride = width;
        }
        self.hemmed_in.clear();
        self.edge.clear();
        self.safe.clear();
        for at in board.bordering() {
            self.hemmed_in.extend(is_hemmed_in(board, at).then_some(at));
            self.edge.extend((self.insets[at][0] == 0).then_some(at));
        }
        self.safe.extend(board.cells_in(CellState::Safe));
    }

    /// Finds the cells of the latest position for which [`Self::is_near_frontier`] holds.
    pub fn mark_near_frontier(&mut self, position: &CountedPosition) {
        let board = &position.board;
        refill(&mut self.near_frontier, board.len(), false);
        for &at in &self.listed {
            self.near_frontier[at] = true;
            let is_on_frontier = board.clues(at) != 0;
            (0..8).for_each(|to| self.near_frontier[board.neighbour(at, to)] |= is_on_frontier);
        }
    }

    /// Whether an unknown cell is on the frontier, touches it, or is hemmed in.
    pub fn is_near_frontier(&self, at: CellIndex) -> bool {
        self.near_frontier[at]
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

    /// Prepares for a position, and computes its features.
    pub fn prepare_and_extract(&mut self, position: &CountedPosition) -> &Features {
        self.prepare(&position.board);
        self.extract(position)
    }

    /// Computes the features of the prepared position, or of one a move away.
    pub fn extract(&mut self, position: &CountedPosition) -> &Features {
        let board = &position.board;
        self.list_cells(position);
        self.find_covered(position);
        self.fifty_fifties.find(board, &self.blocked, self.listed.iter().copied());

        let mut features = std::mem::take(&mut self.features);
        let is_informative =
            |at: &&CellIndex| board.state(**at) == CellState::Safe && board.unknown(**at) != 0;
        let safe = self.safe.iter().chain(&position.settled).filter(is_informative);
        refill(&mut self.beside_safe, board.len(), 0);
        for &at in safe.clone() {
            (0..8).for_each(|to| self.beside_safe[board.neighbour(at, to)] += 1);
        }
        self.nodes.clone_from(&self.listed);
        self.nodes.extend(safe.clone());
        features.graph.build(position, &self.nodes, &mut self.places);
        features.safe.clear();
        features.safe.extend(safe.map(|&at| self.cell(board, at)));
        features.unknown.clear();
        features.unknown.extend(self.listed.iter().map(
            #[inline(always)]
            |&at| self.cell(board, at),
        ));
        self.add_component_inputs(position, &mut features.unknown);
        self.add_board_inputs(position, &mut features);
        self.features = features;
        &self.features
    }

    fn list_cells(&mut self, position: &CountedPosition) {
        let (board, interior) = (&position.board, position.interior_chance as f32);
        self.blocked.clear();
        self.blocked.extend(board.states().iter().map(|&state| {
            let is_blocked = (state == CellState::Mine) | (state == CellState::Outside);
            let only_if =
                |holds: bool, chance: f32| u32::from(holds).wrapping_neg() & chance.to_bits();
            f32::from_bits(
                only_if(is_blocked, 1.0) | only_if(state == CellState::Unknown, interior),
            )
        }));
        self.listed.clear();
        for &(group, chance) in &position.groups {
            for at in group.cells(board) {
                self.blocked[at] = chance as f32;
                self.listed.push(at);
            }
        }
        let frontier = self.listed.len();
        let still = self.hemmed_in.iter().filter(|&&at| is_hemmed_in(board, at));
        self.listed.extend(still);
        for &mine in position.settled.iter().filter(|&&at| board.state(at) == CellState::Mine) {
            for at in board.around(mine, board.unknown(mine)) {
                if is_hemmed_in(board, at) && !self.listed[frontier..].contains(&at) {
                    self.listed.push(at);
                }
            }
        }
    }

    /// Finds each cell's covered neighbours.
    fn find_covered(&mut self, position: &CountedPosition) {
        let board = &position.board;
        refill(&mut self.covered, board.len(), 0);
        for &clue in position.clues.iter().filter(|&&clue| board.unknown(clue) != 0) {
            let cells = framed(board.unknown(clue), CENTRE);
            for place in bits(TOUCHING_ALL[usize::from(board.unknown(clue))]) {
                // The inverse of `framed`.
                let near = cells >> (place - 9);
                let set = (near & 7 | near >> 5 & 8 | near >> 6 & 16 | near >> 11 & 224) as u8;
                self.covered[board.in_frame(clue, place)] |= set;
            }
        }
    }

    /// A cell's node number in the latest features or, if it has none, the number after the last.
    pub fn place(&self, at: CellIndex) -> u16 {
        self.places[at]
    }

    /// The distances of `at` from the nearer side and from the nearer of top and bottom, each up to
    /// 4, with the smaller first.
    pub fn insets(&self, at: CellIndex) -> [u8; 2] {
        self.insets[at]
    }

    /// The inputs of any closed cell in the latest position.
    #[inline(always)]
    pub fn inputs(&self, board: &SolverBoard, at: CellIndex) -> CellInputs {
        let listed = self.features.unknown.get(usize::from(self.place(at)));
        listed.copied().unwrap_or_else(|| self.cell(board, at))
    }

    /// The inputs of a closed cell that depend only on its surroundings. The others are left at 0.
    #[inline(always)]
    fn cell(&self, board: &SolverBoard, at: CellIndex) -> CellInputs {
        let (covered, risk) = (self.covered[at], self.blocked[at]);
        let uncovered = board.unknown(at) & !covered;
        let (mut on_frontier, mut variance, mut all_clear, mut all_mined) = (0.0, 0.0, 1.0, 1.0);
        let mut mines = 0.0;
        for direction in bits(uncovered.into()) {
            let near = board.neighbour(at, direction);
            let (chance, has_clue) = (self.blocked[near], f32::from(board.clues(near).min(1)));
            on_frontier += has_clue;
            variance += has_clue * chance * (1.0 - chance);
            all_clear *= 1.0 - chance;
            all_mined *= chance;
            mines += chance;
        }
        let dead = f32::from(u8::from(uncovered == 0));
        let (paired, boxed) = self.fifty_fifties.of(at);
        // The neighbours in reading order: a b c above, d and e beside, f g h below.
        let [a, b, c, d, e, f, g, h] = board.entries_around(&self.blocked, at);
        let [near, far] = self.insets[at];
        CellInputs {
            bias: 1.0,
            risk,
            uncertainty: 4.0 * risk * (1.0 - risk),
            frontier_neighbours: on_frontier / 4.0,
            interior_neighbours: (f32::from(size_of_set(uncovered)) - on_frontier) / 4.0,
            covered_neighbours: f32::from(size_of_set(covered)) / 4.0,
            frontier_variance: variance,
            all_clear: all_clear - dead,
            dead,
            safe_neighbours: f32::from(self.beside_safe[at].min(4)) / 2.0,
            open_neighbours: f32::from(size_of_set(board.clues(at))) / 4.0,
            pair_chance: paired.min(2.0),
            all_mined: all_mined - dead,
            group_share: 0.0,
            on_edge: f32::from(u8::from(near == 0)),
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

    /// Fills in the inputs that a frontier cell gets from its group and its component.
    fn add_component_inputs(&mut self, position: &CountedPosition, mut cells: &mut [CellInputs]) {
        let board = &position.board;
        let mut listed = self.listed.iter();
        for groups in position.components() {
            let len: usize = groups.iter().map(|(group, _)| usize::from(group.size)).sum();
            let (mut exposed, mut beside_safe, mut least) = (0.0, 0.0, 1.0);
            for cell in &cells[..len] {
                exposed += f32::from(u8::from(cell.interior_neighbours > 0.0));
                beside_safe += f32::from(u8::from(cell.safe_neighbours > 0.0));
                least = if cell.risk < least { cell.risk } else { least };
            }
            let share = 1.0 / len as f32;
            self.singles.clear();
            self.singles
                .extend(groups.iter().map(|&(g, p)| if g.size == 1 { p as f32 } else { 2.0 }));
            // Whole vectors are quicker to compare than a remainder.
            self.singles.resize(groups.len().next_multiple_of(8), 2.0);
            for &(group, chance) in groups {
                // Cells with exactly the same chance nearly always share their fate, so opening one
                // settles the others.
                let (chance, mut same, mut opposite) = (chance as f32, 0_u32, 0_u32);
                for other in &self.singles {
                    same += u32::from((other - chance).abs() < 1e-6);
                    opposite += u32::from((other - (1.0 - chance)).abs() < 1e-6);
                }
                let (same, opposite) = (same.clamp(1, 3) - 1, opposite.min(2));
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
                        component_beside_safe: beside_safe * share,
                        component_least_risk: 2.0 * least,
                        ..*cell
                    };
                }
            }
        }
    }

    /// Fills in the inputs of the board, and the one input of a cell that compares it with all
    /// others.
    fn add_board_inputs(&self, position: &CountedPosition, features: &mut Features) {
        let board = &position.board;
        let interior =
            if position.interior_cells > 0 { position.interior_chance as f32 } else { 0.5 };
        // The four least risks among the cells that give information, in rising order.
        let mut risks = [interior; 4];
        for cell in &features.unknown {
            let mut risk = if cell.dead == 0.0 { cell.risk } else { 1.0 };
            for least in &mut risks {
                // `f32::min` needs several instructions to deal with NaN.
                (*least, risk) = (
                    if risk < *least { risk } else { *least },
                    if risk > *least { risk } else { *least },
                );
            }
        }
        for cell in &mut features.unknown {
            cell.near_safest = 0.04 / (0.04 + (cell.risk - risks[0]).abs());
        }
        let has_fifty_fifty = features.unknown.iter().any(|cell| cell.pair_chance > 0.99);
        let must_guess = features.safe.is_empty() && !has_fifty_fifty;
        features.survival =
            self.fifty_fifties.survival() * if must_guess { 1.0 - risks[0] } else { 1.0 };

        // Boards larger than any in training are given the inputs of the largest.
        let (cells, mines) = (board.unknown_cells() as f32, board.mines_left() as f32);
        let (size, density) = ((cells / 400.0).min(1.25), mines / cells.max(1.0));
        let bits = log2(position.layouts.min(1e120));
        let (mut edge, mut corners) = (0, 0);
        for &at in &self.edge {
            let is_untouched = (board.state(at) == CellState::Unknown) & (board.clues(at) == 0);
            edge += u32::from(is_untouched);
            corners += u32::from(is_untouched & (size_of_set(board.unknown(at)) <= 3));
        }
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
            fifty_fifty_loss: 1.0 - self.fifty_fifties.survival(),
            has_fifty_fifty: f32::from(u8::from(has_fifty_fifty)),
            interior_edge_cells: (edge as f32 / 60.0).min(1.5),
            interior_corner_cells: corners.min(6) as f32 / 3.0,
            few_mines: 4.0 / (4.0 + mines),
            few_safe_cells: 2.0 / (1.0 + features.safe.len() as f32),
            components: position.components.len().min(10) as f32 / 4.0,
            difficulty: (25.0 * size * density * density).min(3.0),
        };
    }
}

/// For each set of a cell's neighbours, the other cells that touch all of them, in a frame around it.
const TOUCHING_ALL: [u64; 256] = {
    const BLOCK: u64 = 0x07_0707;
    let (mut table, mut set) = ([!(1 << CENTRE); 256], 1usize);
    while set < 256 {
        // They lie in the 3×3 block around the first of the set, and touch all the rest.
        table[set] = table[set & (set - 1)] & BLOCK << (BESIDE[set.trailing_zeros() as usize] - 9);
        set += 1;
    }
    table
};

/// Whether an unknown cell touches no clue, and is hemmed in by mines or a corner.
#[inline]
fn is_hemmed_in(board: &SolverBoard, at: CellIndex) -> bool {
    let is_strip = board.stride() == 3 || board.len() == 3 * board.stride();
    // A closed cell's need is negative if it touches a settled mine.
    let room = match board.need(at) {
        // No cell of a strip has more than two neighbours, and the network need not see them all.
        _ if is_strip => 1,
        ..0 => 5,
        _ => 3,
    };
    board.state(at) == CellState::Unknown
        && board.clues(at) == 0
        && size_of_set(board.unknown(at)) <= room
}

/// An approximation to within 0.01. The standard library's result may differ between platforms.
fn log2(value: f64) -> f32 {
    let whole = (value.to_bits() >> 52) as f32 - 1023.0;
    let fraction = (value.to_bits() >> 29 & 0x7F_FFFF) as f32 / 8_388_608.0;
    whole + fraction + 0.346 * fraction * (1.0 - fraction)
}
