//! Estimates a puzzle's rating from what makes a move slow to find. No crowd has rated them.

use saolei_core::{Tile, View};

use super::part::Part;
use crate::hint::{Argument, Technique};

/// The rating of a technique in its plainest form.
pub(super) const fn base(technique: Technique) -> usize {
    match technique {
        Technique::Basic => 500,
        Technique::OneOne => 850,
        Technique::OneTwoOne => 900,
        Technique::OneTwo | Technique::OneTwoTwoOne => 950,
        Technique::Hole => 1050,
        Technique::Reduction => 1100,
        Technique::Triangle => 1200,
        Technique::Subtraction => 1250,
        Technique::Counting => 1000,
        Technique::OneThreeOne => 1400,
        Technique::TwoTwoTwo => 1450,
        Technique::Split => 1550,
        Technique::Guess => 1500,
        Technique::Chain => 1650,
        Technique::Supposition => 1900,
    }
}

pub(super) fn of_proof(position: &View, argument: &Argument, answers: usize, shown: Part) -> u16 {
    let size = position.size();
    let is_live = |&cell: &_| {
        position.tile(cell).is_some_and(Tile::is_open)
            && size.neighbours(cell).any(|near| position.tile(near) == Some(Tile::BLANK))
    };
    let on_show = shown.cells().filter(is_live).count();
    let mut clues: Vec<_> = argument.steps.iter().flat_map(|step| step.rule.clues()).collect();
    clues.sort_by_key(|clue| clue.cell);
    clues.dedup_by_key(|clue| clue.cell);
    let reductions: usize = clues.iter().map(|clue| clue.mines.len()).sum();
    let distances = clues.iter().flat_map(|a| clues.iter().map(|b| a.cell.distance(b.cell)));
    let spread = usize::from(distances.max().unwrap_or(0));
    // Counting comes at every depth, and the other techniques at one or two.
    let depth = match argument.technique {
        Technique::Counting => 250 * usize::from(argument.depth - 1),
        _ => 100 * usize::from(argument.depth.saturating_sub(3)),
    };
    let harder = depth
        + 8 * on_show.min(30)
        + 20 * reductions.min(8)
        + 30 * spread.min(6)
        + 30 * (argument.steps.len() - 1).min(10);
    (base(argument.technique) + harder - 15 * answers.min(8)) as u16
}

pub(super) fn of_guess(cells: usize, answers: usize, is_safest_best: bool) -> u16 {
    let trap = if is_safest_best { 0 } else { 300 };
    (base(Technique::Guess) + trap + 25 * cells.min(20) - 50 * answers.min(4)) as u16
}
