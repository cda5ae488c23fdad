//! What one, two or three numbers prove together.

use crate::board::{BESIDE, CENTRE, CellIndex, CellState, SolverBoard, bits, framed, size_of_set};

/// The depth that stands for itself and anything greater.
pub(crate) const DEEPEST: u8 = 4;

/// Two clues need at most this many mines, and leave at most this many cells safe. While more of
/// both are left, the counter adds nothing to them.
const MOST_IN_TWO_CLUES: i32 = 16;

/// Some numbers, and the cells that they settle.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub clues: Vec<CellIndex>,
    pub uses_total: bool,
    pub mines: Vec<CellIndex>,
    pub safe: Vec<CellIndex>,
}

/// Every step of exactly `depth` numbers. The shallower steps must have been made already.
pub(crate) fn all_of_depth(board: &SolverBoard, depth: u8) -> Vec<Deduction> {
    let mut found = Vec::new();
    board.live_clues().for_each(|clue| around(board, clue, depth, &mut found));
    with_total(board, depth, &mut found);
    found
}

/// The clues that share an unknown cell with `clue`, as places in the frame around it.
pub(super) fn partners(board: &SolverBoard, clue: CellIndex) -> u64 {
    let of_cell = |side| framed(board.clues(board.neighbour(clue, side)), BESIDE[side]);
    bits(board.unknown(clue).into()).map(of_cell).fold(0, |all, some| all | some) & !(1 << CENTRE)
}

/// Adds the steps of `depth` clues in which `centre` shares a cell with each of the others.
pub(super) fn around(
    board: &SolverBoard,
    centre: CellIndex,
    depth: u8,
    found: &mut Vec<Deduction>,
) {
    let mut consider = |places: &[usize]| {
        let (mut sets, mut needs) = ([0; 3], [0; 3]);
        for (index, &place) in places.iter().enumerate() {
            let clue = board.in_frame(centre, place);
            (sets[index], needs[index]) =
                (framed(board.unknown(clue), place), board.need(clue).into());
        }
        let regions: [u64; 8] = std::array::from_fn(|region| {
            let side = |n: usize| if region >> n & 1 == 1 { sets[n] } else { !sets[n] };
            if region == 0 { 0 } else { side(0) & side(1) & side(2) }
        });
        let Some(forced) = forced(regions.map(|set| set.count_ones() as i32), needs) else {
            return;
        };
        let in_board = |place| board.in_frame(centre, place);
        let [mines, safe] = forced
            .map(|set| bits(set.into()).flat_map(|r| bits(regions[r])).map(in_board).collect());
        let clues = places.iter().copied().map(in_board).collect();
        found.push(Deduction { clues, uses_total: false, mines, safe });
    };
    if depth == 1 {
        return consider(&[CENTRE]);
    }
    let partners = bits(partners(board, centre));
    for (index, first) in partners.clone().enumerate() {
        match depth {
            2 => consider(&[CENTRE, first]),
            _ => partners.clone().take(index).for_each(|other| consider(&[CENTRE, first, other])),
        }
    }
}

/// Adds the steps of the counter and `depth - 1` clues.
pub(super) fn with_total(board: &SolverBoard, depth: u8, found: &mut Vec<Deduction>) {
    let (unknown, left) = (board.unknown_cells() as i32, board.mines_left() as i32);
    if left.min(unknown - left) > MOST_IN_TWO_CLUES {
        return;
    }
    let mut consider = |clues: &[CellIndex]| {
        let need: i32 = clues.iter().map(|&clue| i32::from(board.need(clue))).sum();
        let room: i32 = clues.iter().map(|&clue| i32::from(size_of_set(board.unknown(clue)))).sum();
        if left > need && unknown - left > room - need {
            return;
        }
        // The counter is the third number, so every unknown cell is in one of the regions from 4.
        let region = |at: CellIndex| {
            let touches = |n: &usize| board.cell(clues[*n]).distance(board.cell(at)) == 1;
            4 + (0..clues.len()).filter(touches).map(|n| 1 << n).sum::<usize>()
        };
        let (mut sizes, mut needs) = ([0; 8], [0, 0, left]);
        board.cells_in(CellState::Unknown).for_each(|at| sizes[region(at)] += 1);
        needs.iter_mut().zip(clues).for_each(|(need, &clue)| *need = board.need(clue).into());
        let Some(forced) = forced(sizes, needs) else { return };
        let [mines, safe] = forced.map(|set| {
            board.cells_in(CellState::Unknown).filter(|&at| set >> region(at) & 1 == 1).collect()
        });
        found.push(Deduction { clues: clues.to_vec(), uses_total: true, mines, safe });
    };
    if depth == 1 {
        return consider(&[]);
    }
    let live: Vec<CellIndex> = board.live_clues().collect();
    for (index, &first) in live.iter().enumerate() {
        match depth {
            2 => consider(&[first]),
            _ => live[..index].iter().for_each(|&other| consider(&[other, first])),
        }
    }
}

/// Three numbers divide their cells into regions: region `r` is touched by number `n` if bit `n` of
/// `r` is set. Returns the sets of regions that must be all mines and all safe, if there are any.
fn forced(sizes: [i32; 8], [a, b, c]: [i32; 3]) -> Option<[u8; 2]> {
    let (mut full, mut empty, mut fits) = (u8::MAX, u8::MAX, false);
    for abc in 0..=sizes[7] {
        for ab in 0..=sizes[3] {
            for ac in 0..=sizes[5].min(a - ab - abc) {
                for bc in 0..=sizes[6].min(b - ab - abc) {
                    let mines = [
                        0,
                        a - ab - ac - abc,
                        b - ab - bc - abc,
                        ab,
                        c - ac - bc - abc,
                        ac,
                        bc,
                        abc,
                    ];
                    if [1, 2, 4].iter().all(|&r| (0..=sizes[r]).contains(&mines[r])) {
                        fits = true;
                        for region in 0..8 {
                            full &= !(u8::from(mines[region] < sizes[region]) << region);
                            empty &= !(u8::from(mines[region] > 0) << region);
                        }
                    }
                }
            }
        }
    }
    // A region with no cells is both.
    (fits && full != empty).then_some([full & !empty, empty & !full])
}
