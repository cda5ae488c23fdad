//! Puts the cells of a position in the order in which they deserve a look.
//!
//! A rule of thumb picks the cells that are worth a thought at all. A small network corrects it, from
//! what the value made of each cell and its neighbours, towards what the look-ahead would find.

use super::features::{CellInputs, Describer, Features};
use super::graph::SIDES_AND_CORNERS;
use super::value::{Network, Pass, ROUNDS, SIGNS, UNITS};
use super::vector::weigh;
use crate::board::{At, Board, State, size_of_set};
use crate::count::Position;

/// The rule of thumb passes on this many cells at most, and none that it puts this far behind.
const MOST_CELLS: usize = 64;
const FAR_BEHIND: f64 = 0.25;

/// A cell worth a look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub at: At,
    pub safety: f64,
    /// At first in proportion to its promise; once weighed, the chance of winning after opening it.
    pub value: f64,
}

/// Lists the cells that might be the best guess, most promising first. If a cell is safe and has
/// something to tell, that is the only one.
pub(crate) fn nominate(
    now: &Position,
    network: &Network,
    describer: &mut Describer,
    pass: &mut Pass,
    candidates: &mut Vec<Candidate>,
) {
    let board = &now.board;
    let has_safe = !describer.describe_afresh(now).safe.is_empty();
    let candidate = |at: At| {
        let cell = describer.inputs(board, at);
        let is_telling = cell.dead == 0.0 || cell.pair_chance > 0.0;
        is_telling.then(|| Candidate {
            at,
            safety: 1.0 - f64::from(cell.risk),
            value: thumb(&cell),
        })
    };
    candidates.clear();
    if has_safe {
        candidates.extend(board.cells_in(State::Safe).filter_map(candidate));
        sort(candidates);
        return candidates.truncate(1);
    }
    // Of the cells far from the frontier, one stands for all that lie alike.
    let mut seen = [false; 6 * 9];
    let is_distinct = |&at: &At| {
        let [near, far] = describer.insets(at);
        let kind = if near == 0 { 9 * (far + 1) } else { 0 } + size_of_set(board.unknown(at));
        let is_close = |near: At| board.clues(near) != 0;
        describer.is_listed(at)
            || board.around(at, board.unknown(at)).any(is_close)
            || !std::mem::replace(&mut seen[usize::from(kind)], true)
    };
    candidates.extend(board.cells_in(State::Unknown).filter(is_distinct).filter_map(candidate));
    sort(candidates);
    let floor = candidates.first().map_or(0.0, |best| best.value * (1.0 - FAR_BEHIND));
    candidates.retain(|candidate| candidate.value >= floor);
    candidates.truncate(MOST_CELLS);

    network.relate(describer.features(), pass);
    for Candidate { at, value, .. } in candidates.iter_mut() {
        let signs = Sight::of(board, describer, *at).signs(describer.features(), pass);
        *value *= f64::from(network.scout.correct(&signs).1);
    }
    sort(candidates);
    // Cells with just the same promise are mirror images.
    candidates.dedup_by(|a, b| a.value == b.value);
}

/// Best first, and equals in reading order.
pub(crate) fn sort(candidates: &mut [Candidate]) {
    candidates.sort_unstable_by(|a, b| b.value.total_cmp(&a.value).then(a.at.cmp(&b.at)));
}

/// A cell's safety, but for risk that must be run anyway, and its chance of clearing its neighbours.
pub(crate) fn thumb(cell: &CellInputs) -> f64 {
    let risk = (cell.risk - cell.pair_chance / 2.0).max(0.0);
    ((1.0 - risk) * (1.0 + 0.15 * cell.all_clear)).into()
}

/// A closed cell in a described position.
#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub inputs: CellInputs,
    /// The places in the description of the cell, the four beside it, and the four at its corners.
    places: [u16; 9],
}

impl Sight {
    /// In the position that `describer` saw last.
    pub fn of(board: &Board, describer: &Describer, at: At) -> Self {
        let mut places = [describer.place(at); 9];
        for (place, &to) in places[1..].iter_mut().zip(SIDES_AND_CORNERS.as_flattened()) {
            *place = describer.place(board.neighbour(at, to));
        }
        Self { inputs: describer.inputs(board, at), places }
    }

    /// For each state among the signs: its cell's place, the sum that it goes into, and its share.
    pub fn states(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        let with_sum = |(index, &place): (usize, &u16)| {
            (place.into(), index.div_ceil(4), if index == 0 { 1.0 } else { 0.5 })
        };
        self.places.iter().enumerate().map(with_sum)
    }

    /// What the scout goes by.
    pub fn signs(&self, features: &Features, pass: &Pass) -> [f32; SIGNS] {
        let mut sums = [[0.0; UNITS]; 3];
        for (place, sum, share) in self.states() {
            sums[sum] = weigh(sums[sum], &pass.states[ROUNDS][place..], &[share]);
        }
        let mut signs = [0.0; SIGNS];
        let (of_states, rest) = signs.split_at_mut(3 * UNITS);
        of_states.copy_from_slice(sums.as_flattened());
        rest[..CellInputs::LEN].copy_from_slice(&self.inputs.to_array());
        rest[CellInputs::LEN..].copy_from_slice(&features.board.to_array());
        signs
    }
}
