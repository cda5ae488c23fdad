//! Hints and impossible positions in words that a beginner can follow.

mod guess;
mod page;
mod step;
#[cfg(test)]
mod tests;
mod words;

use saolei_core::{Cell, Tile, View};
use saolei_solver::Conflict;
use saolei_solver::hint::{Hint, Proof, Rule, Step};

pub use self::page::HintPage;
use self::words::Words;
use crate::text::{Lang, names, t};

/// The pages of successive requests for a hint: whether a cell is safe, where to look, and why.
/// Each gives away as little as it can, so that the player may find the rest.
pub fn hint_pages(hint: &Hint, view: &View, lang: Lang) -> Vec<HintPage> {
    match hint {
        Hint::Safe(proof) => {
            let (folded, shown): (Vec<_>, Vec<_>) =
                (0..proof.steps().len()).partition(|&index| only_proves_flags(proof, index, view));
            let mut pages = vec![HintPage::saying(t!(lang, "hint-safe-exists"))];
            pages.push(where_to_look(proof, &shown, &folded, view, lang));
            pages.extend(shown.iter().flat_map(|&index| step::pages(proof, index, view, lang)));
            pages
        }
        Hint::Guess(guess) => guess::pages(guess, view, lang).into(),
    }
}

/// The pages of every step of `proof`.
pub fn proof_pages(proof: &Proof, view: &View, lang: Lang) -> Vec<HintPage> {
    (0..proof.steps().len()).flat_map(|index| step::pages(proof, index, view, lang)).collect()
}

/// The whole hint as one text that needs no highlights.
pub fn text(hint: &Hint, view: &View, lang: Lang) -> String {
    let words = Words::unlimited(view, lang);
    match hint {
        Hint::Safe(proof) => {
            let answer = t!(lang, "hint-answer", cell = names::cell(proof.cell()));
            let steps =
                (0..proof.steps().len()).flat_map(|index| step::sentences(proof, index, words));
            words.sentences([answer].into_iter().chain(steps))
        }
        Hint::Guess(guess) => {
            let [news, _where_to_look, choice] = guess::pages(guess, view, lang);
            words.sentences([news.text, choice.text])
        }
    }
}

/// Why no layout fits `view`, and what to check.
pub fn conflict(conflict: &Conflict, view: &View, lang: Lang) -> String {
    let (words, total) = (Words::unlimited(view, lang), view.spec().mines());
    match *conflict {
        Conflict::Clues(ref clues) => match clues[..] {
            [clue] => {
                let count = words::closed_around(view, clue).count();
                t!(lang, "hint-conflict-clue", clue = words.clue(clue), count = count)
            }
            _ => t!(lang, "hint-conflict-clues", clues = words.clues(clues), count = clues.len()),
        },
        Conflict::Total { least, .. } if total < least => {
            t!(lang, "hint-conflict-too-few", total = total, least = least)
        }
        Conflict::Total { most, .. } if total > most => {
            t!(lang, "hint-conflict-too-many", total = total, most = most)
        }
        Conflict::Total { .. } => t!(lang, "hint-conflict-gap", total = total),
        _ => conflict.to_string(),
    }
}

/// Whether a step only shows, from one number, mines that the player has flagged. A flag that takes
/// more than that to prove may have been luck, so its step stays.
fn only_proves_flags(proof: &Proof, index: usize, view: &View) -> bool {
    let (step, later) = (&proof.steps()[index], &proof.steps()[index + 1..]);
    matches!(step.rule, Rule::Full(_))
        && step.depth == 0
        && !later.is_empty()
        && used_mines(step, later).all(|mine| view.tile(mine) == Some(Tile::FLAG))
}

/// The mines of `step` that `later` steps count on.
fn used_mines(step: &Step, later: &[Step]) -> impl Iterator<Item = Cell> {
    let clues = later.iter().flat_map(|step| step.rule.clues());
    step.mines.iter().copied().filter(move |mine| clues.clone().any(|c| c.mines.contains(mine)))
}

fn where_to_look(
    proof: &Proof,
    shown: &[usize],
    folded: &[usize],
    view: &View,
    lang: Lang,
) -> HintPage {
    let steps = proof.steps();
    let mut clues: Vec<Cell> = shown.iter().flat_map(|&i| step::numbers(proof, i, view)).collect();
    let mut mines: Vec<Cell> =
        folded.iter().flat_map(|&i| used_mines(&steps[i], &steps[i + 1..])).collect();
    for cells in [&mut clues, &mut mines] {
        cells.sort_unstable();
        cells.dedup();
    }
    let text = Words::fitted(view, lang, |words| {
        let look = match (proof.uses_mine_count(), clues.len()) {
            (true, 0) => t!(lang, "hint-look-total"),
            (true, _) => t!(lang, "hint-look-total-and", clues = words.clues(&clues)),
            (false, count) => t!(lang, "hint-look", clues = words.clues(&clues), count = count),
        };
        let flags = (!mines.is_empty()).then(|| {
            t!(lang, "hint-flags-right", cells = words.cells(&mines), count = mines.len())
        });
        words.sentences(flags.into_iter().chain([look]))
    });
    HintPage { text, clues, mines, ..HintPage::default() }
}
