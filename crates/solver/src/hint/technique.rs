//! The names that players have for steps.

use saolei_core::{Cell, View};

use super::cells::{distance_key, number};
use super::proof::{Clue, Pattern, Rule, Step, Technique};

/// Gives each step its technique. Its [`Pattern`] must be named already.
pub(super) fn name_all(view: &View, steps: &mut [Step]) {
    let mut latest = (Vec::new(), Technique::Basic);
    for step in steps {
        step.technique = match &step.rule {
            _ if step.depth > 0 => Technique::Supposition,
            Rule::Full(_) | Rule::Met(_) => Technique::Basic,
            Rule::Compare { needy, limits, pattern } => {
                // Numbers that settle both mines and safe cells take two steps, under one name.
                let clues: Vec<Cell> = needy.iter().chain(limits).map(|clue| clue.cell).collect();
                if !clues.iter().all(|clue| latest.0.contains(clue)) {
                    latest = (clues, comparison(view, needy, limits, *pattern));
                }
                latest.1
            }
            Rule::Tally { .. } | Rule::UsedUp(_) | Rule::Miscount { .. } => Technique::Counting,
            Rule::Cases if latest.1 == Technique::Counting => Technique::Counting,
            _ => Technique::Supposition,
        };
        if step.technique == Technique::Counting {
            latest.1 = step.technique;
        }
    }
}

fn comparison(view: &View, needy: &[Clue], limits: &[Clue], pattern: Option<Pattern>) -> Technique {
    let needs = |clues: [&Clue; 3]| clues.map(Clue::need);
    let is_covered = |clue: &Clue| {
        clue.unsettled.iter().all(|cell| limits.iter().any(|limit| limit.unsettled.contains(cell)))
    };
    match (needy, limits) {
        ([needy], [limit]) => pair(view, needy, limit, pattern),
        ([middle], [a, b]) if needs([a, middle, b]) == [1, 3, 1] && is_corner(a, middle, b) => {
            Technique::OneThreeOne
        }
        ([a, b], [middle]) if needs([a, middle, b]) == [2, 2, 2] && is_corner(a, middle, b) => {
            Technique::TwoTwoTwo
        }
        ([middle], [a, b]) if needs([a, middle, b]) == [1, 2, 1] && is_covered(middle) => {
            Technique::Split
        }
        _ => Technique::Chain,
    }
}

fn pair(view: &View, needy: &Clue, limit: &Clue, pattern: Option<Pattern>) -> Technique {
    let shared = needy.unsettled.iter().filter(|cell| limit.unsettled.contains(cell)).count();
    // What the cell shows that lies this many steps on from `limit`, through `needy`.
    let shown = |steps: u16| {
        let along =
            |from: u16, to: u16| from.wrapping_add(to.wrapping_sub(from).wrapping_mul(steps));
        let (from, to) = (limit.cell, needy.cell);
        number(view, Cell::new(along(from.row, to.row), along(from.column, to.column)))
    };
    match pattern {
        _ if shared == 3 && are_side_by_side(needy, limit) => Technique::Triangle,
        None => Technique::Subtraction,
        Some(Pattern::OneOne) if is_hole(needy, limit) => Technique::Hole,
        Some(_) if !needy.mines.is_empty() || !limit.mines.is_empty() => Technique::Reduction,
        Some(Pattern::OneOne) => Technique::OneOne,
        Some(Pattern::OneTwoOne) if shown(2) == Some(1) => Technique::OneTwoOne,
        Some(Pattern::OneTwoTwoOne) if [shown(2), shown(3)] == [Some(2), Some(1)] => {
            Technique::OneTwoTwoOne
        }
        Some(_) => Technique::OneTwo,
    }
}

fn are_side_by_side(a: &Clue, b: &Clue) -> bool {
    distance_key(a.cell, b.cell) == (1, 0)
}

/// Whether the only cells of `behind` are the two on either side of `hole`.
fn is_hole(behind: &Clue, hole: &Clue) -> bool {
    let is_beside = |&cell: &Cell| distance_key(cell, hole.cell) == (1, 0);
    behind.unsettled.len() == 2 && behind.unsettled.iter().all(is_beside)
}

fn is_corner(a: &Clue, middle: &Clue, b: &Clue) -> bool {
    are_side_by_side(a, middle) && are_side_by_side(b, middle) && a.cell.distance(b.cell) == 1
}
