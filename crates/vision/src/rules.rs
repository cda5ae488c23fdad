//! Checks a reading against the rules. What they change or contradict becomes unsure.

use saolei_core::{Cell, Position, Side, Sides, Tile};
use saolei_solver::partial::conflict;

use crate::draft::{Draft, Named};
use crate::network::Sign;

/// A second reading of a mark is tried only if it has at least this chance. So a clear digit is
/// never altered.
const LEAST_SECOND_CHANCE: f32 = 0.03;
/// More contradictions than this are not counted.
const MOST_CONFLICTS: usize = 8;

/// Sets of numbers that cannot all hold, with no number in two of them; at most `most`.
fn conflicts(mut position: Position, most: usize) -> Vec<Vec<Cell>> {
    let next = || {
        let clues = conflict(&position)?;
        clues.iter().for_each(|&clue| position.set(clue, Tile::BLANK));
        Some(clues)
    };
    std::iter::from_fn(next).take(most).collect()
}

/// `seen` and the sides whose numbers count mines beyond them. One such number is enough only on
/// the sides `at_edge` of the picture, since elsewhere it may have been misread.
pub(crate) fn cut_sides(draft: &Draft, seen: Sides, at_edge: Sides) -> Sides {
    let mut cut = seen;
    if conflict(&draft.sure_position(seen)).is_some() {
        let anyway = conflicts(draft.sure_position(Sides::ALL), MOST_CONFLICTS).len();
        let needs_cut = |&side: &Side| {
            let others = Side::ALL.into_iter().filter(|&other| other != side).collect();
            let enough = anyway + if at_edge.contains(side) { 1 } else { 2 };
            anyway < MOST_CONFLICTS
                && conflicts(draft.sure_position(others), enough).len() == enough
        };
        cut = seen.iter().chain(Side::ALL.into_iter().filter(needs_cut)).collect();
    }
    // Once a picture is known to show only a part, no side that it ends on can be trusted.
    if cut.is_empty() { cut } else { cut.iter().chain(at_edge.iter()).collect() }
}

/// Leaves the sure cells possible. Returns how many contradictions it could not explain, or `None`
/// if there are too many to count.
pub(crate) fn reconcile(draft: &mut Draft, cut: Sides) -> Option<usize> {
    let mut found = conflicts(draft.sure_position(cut), MOST_CONFLICTS);
    let mut unexplained = 0;
    while let Some(clues) = found.first() {
        // The fault may also be a closed cell beside them that was read as open.
        let near = clues.iter().flat_map(|&clue| draft.size.block(clue));
        let suspects: Vec<Cell> = near.filter(|&cell| draft.at(cell).tile.is_open()).collect();
        if !suspects.iter().any(|&cell| try_second_reading(draft, cell, cut, found.len())) {
            suspects.iter().for_each(|&cell| draft.at_mut(cell).is_sure = false);
            unexplained += 1;
        }
        if unexplained == MOST_CONFLICTS {
            return None;
        }
        found = conflicts(draft.sure_position(cut), MOST_CONFLICTS);
    }
    Some(unexplained)
}

/// Gives `cell` and all that look like it their second reading, if that leaves fewer conflicts.
fn try_second_reading(draft: &mut Draft, cell: Cell, cut: Sides, before: usize) -> bool {
    let named = draft.at(cell);
    let mut others = named.chances;
    others.0[named.sign.index()] = 0.0;
    let (second, chance) = others.best();
    if chance < LEAST_SECOND_CHANCE || !named.is_sure {
        return false;
    }
    let is_alike =
        |&other: &Cell| (draft.at(other).group, draft.at(other).sign) == (named.group, named.sign);
    let group: Vec<Cell> = draft.size.cells().filter(is_alike).collect();
    let tile =
        if let Sign::Digit(number @ 0..=8) = second { Tile::Open(number) } else { Tile::BLANK };
    let mut changed = draft.sure_position(cut);
    group.iter().for_each(|&cell| changed.set(cell, tile));
    let is_better = conflicts(changed, before).len() < before;
    for &cell in group.iter().filter(|_| is_better) {
        draft.at_mut(cell).name(second);
        draft.at_mut(cell).is_sure = false;
    }
    is_better
}

/// Gives each unclear cell the likeliest reading that fits the sure ones. It stays unsure.
pub(crate) fn guess_unsure(draft: &mut Draft, cut: Sides) {
    const MOST_TRIED: usize = 30;
    let size = draft.size;
    for cell in
        Vec::from_iter(size.cells().filter(|&cell| !draft.at(cell).is_sure).take(MOST_TRIED))
    {
        let around = || {
            size.neighbours(cell)
                .map(|near| draft.at(near))
                .filter(|it| it.is_sure)
                .map(|it| it.tile)
        };
        let is_clear = draft.at(cell).chances.best().1 > 1.0 - LEAST_SECOND_CHANCE
            && draft.at(cell).tile.is_open();
        if is_clear {
            continue;
        }
        if around().all(Tile::is_open) && around().any(|tile| tile == Tile::Open(0)) {
            draft.at_mut(cell).tile = Tile::Open(0);
        } else if let Named { tile: Tile::Open(1..), chances, .. } = draft.at(cell) {
            let (chance, mut position) =
                (|number| chances.of(Sign::Digit(number)), draft.sure_position(cut));
            let fits = |&number: &u8| {
                position.set(cell, Tile::Open(number));
                chance(number) >= LEAST_SECOND_CHANCE && conflict(&position).is_none()
            };
            let fitting = (1..=8).filter(fits).max_by(|&a, &b| chance(a).total_cmp(&chance(b)));
            draft.at_mut(cell).name(fitting.map_or(Sign::Other, Sign::Digit));
        }
    }
}
