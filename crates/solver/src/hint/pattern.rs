//! Recognises the common patterns, such as 1-2-1, among a proof's steps.

use saolei_core::{Cell, View};

use super::cells::{closed_around, distance_key, number};
use super::proof::{Clue, Pattern, Rule, Step};

/// `is_known` says which cells were known to be mines before the first step.
pub(super) fn name_all(view: &View, is_known: &dyn Fn(Cell) -> bool, steps: &mut [Step]) {
    let (mut mines, mut latest_pair) = (Vec::new(), None);
    for step in steps.iter_mut().filter(|step| step.depth == 0) {
        if let Rule::Compare { needy, limits, pattern } = &mut step.rule
            && let ([needy], [limit]) = (&needy[..], &limits[..])
        {
            // The second half of a 1-2 looks like a 1-1.
            let pair = Some((needy.cell, limit.cell));
            *pattern = name(view, needy, limit, &|cell| is_known(cell) || mines.contains(&cell))
                .filter(|_| pair != latest_pair);
            latest_pair = pair;
        }
        mines.extend(&step.mines);
    }
}

fn name(
    view: &View,
    needy: &Clue,
    limit: &Clue,
    is_mine: &dyn Fn(Cell) -> bool,
) -> Option<Pattern> {
    match (distance_key(needy.cell, limit.cell), limit.need(), needy.need()) {
        ((1, 0), 1, 1) => Some(Pattern::OneOne),
        ((1, 0), 1, 2) => Some(match needs_along_wall(view, limit.cell, needy.cell, is_mine)[..] {
            [1, 2, 1, ..] => Pattern::OneTwoOne,
            [1, 2, 2, 1] => Pattern::OneTwoTwoOne,
            _ => Pattern::OneTwo,
        }),
        _ => None,
    }
}

/// What up to four numbers in a line need, from `first` through `second`, for as long as all their
/// unsettled cells lie on one side of that line.
fn needs_along_wall(
    view: &View,
    first: Cell,
    second: Cell,
    is_mine: &dyn Fn(Cell) -> bool,
) -> Vec<usize> {
    let side = |cell: Cell| match first.row == second.row {
        true => cell.row.cmp(&first.row),
        false => cell.column.cmp(&first.column),
    };
    let unsettled = |clue| closed_around(view, clue).filter(|&cell| !is_mine(cell));
    let wall = unsettled(second).next().map(side).filter(|side| side.is_ne());
    let need = |steps: u16| {
        let along =
            |from: u16, to: u16| from.wrapping_add(to.wrapping_sub(from).wrapping_mul(steps));
        let clue = Cell::new(along(first.row, second.row), along(first.column, second.column));
        let shown = usize::from(number(view, clue)?);
        let found = closed_around(view, clue).filter(|&cell| is_mine(cell)).count();
        unsettled(clue).all(|cell| Some(side(cell)) == wall).then(|| shown.saturating_sub(found))
    };
    (0..4).map_while(need).collect()
}
