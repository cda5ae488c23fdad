//! Hints and impossible positions in words that a beginner can follow.

mod guess;
mod layouts;
mod lettered;
mod page;
mod step;
#[cfg(test)]
mod tests;
mod words;

use saolei_core::{Cell, Extent, Position, Sides, Tile, View};
use saolei_solver::Conflict;
use saolei_solver::hint::{Hint, Proof, Rule, Step};

pub use self::layouts::{either_pages, refutation, win_pages};
pub use self::page::{HintPage, LetterColour, sign, spans};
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
            pages.extend(shown.iter().map(|&index| step::page(proof, index, view, lang)));
            pages
        }
        Hint::Guess(guess) => guess::pages(guess, view, lang).into(),
    }
}

/// The pages of the steps of `proof`, other than those that only confirm a flag.
pub fn proof_pages(proof: &Proof, view: &View, lang: Lang) -> Vec<HintPage> {
    let shown = (0..proof.steps().len()).filter(|&index| !only_proves_flags(proof, index, view));
    shown.map(|index| step::page(proof, index, view, lang)).collect()
}

/// The whole hint as one text that needs no highlights.
pub fn text(hint: &Hint, view: &View, lang: Lang) -> String {
    let words = Words::unlimited(view, lang);
    match hint {
        Hint::Safe(proof) => proof_text(proof, view, lang),
        Hint::Guess(guess) => {
            let [news, _where_to_look, choice] = guess::pages(guess, view, lang);
            words.sentences([news.text, choice.text])
        }
    }
}

/// The whole proof as one text that needs no highlights.
pub fn proof_text(proof: &Proof, view: &View, lang: Lang) -> String {
    let (words, cell, flags) =
        (Words::unlimited(view, lang), names::cell(proof.cell()), proof.flags());
    let answer = match proof.is_mine() {
        true => t!(lang, "hint-answer-mine", cell = cell),
        false => t!(lang, "hint-answer", cell = cell),
    };
    let flags = (!flags.is_empty())
        .then(|| t!(lang, "hint-flags-right", cells = words.cells(flags), count = flags.len()));
    let steps = (0..proof.steps().len()).flat_map(|index| step::sentences(proof, index, words));
    words.sentences([answer].into_iter().chain(flags).chain(steps))
}

/// The numbers that the text of `proof` names.
pub fn named_clues(proof: &Proof, view: &View) -> Vec<Cell> {
    (0..proof.steps().len()).flat_map(|index| step::numbers(proof, index, view)).collect()
}

/// Why no layout fits `position`, and what to check.
pub fn conflict(conflict: &Conflict, position: &Position, lang: Lang) -> String {
    let view = position.shown();
    let (words, total) = (Words::unlimited(view, lang), view.spec().mines());
    match *conflict {
        Conflict::Clues(ref clues) => match clues[..] {
            [clue] => {
                let cut =
                    if position.extent() == Extent::Unknown { Sides::ALL } else { position.cut() };
                let (board, origin) = position.padded(cut);
                let on_board = Cell::new(origin.row + clue.row, origin.column + clue.column);
                let count = words::closed_around(&board, on_board).count();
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
    mines.extend(proof.flags());
    let counts = proof.steps().iter().any(|step| matches!(step.rule, Rule::Tally { .. }));
    for cells in [&mut clues, &mut mines] {
        cells.sort();
        cells.dedup();
    }
    let text = Words::fitted(view, lang, |words| {
        let look = match (counts, clues.len()) {
            (true, 0) => t!(lang, "hint-look-total"),
            (true, _) => t!(lang, "hint-look-total-and", clues = words.clues(&clues)),
            (false, count) => t!(lang, "hint-look", clues = words.clues(&clues), count = count),
        };
        let flags = (!mines.is_empty()).then(|| {
            t!(lang, "hint-flags-right", cells = words.cells(&mines), count = mines.len())
        });
        words.sentences(flags.into_iter().chain([look]))
    });
    let letters: Vec<_> =
        clues.iter().map(|&clue| (clue, lettered::letter_of(proof, clue))).collect();
    let is_named =
        |clue: &Cell| steps.iter().flat_map(|step| step.rule.clues()).any(|c| c.cell == *clue);
    let (brief, letters) = match counts {
        true => (t!(lang, "hint-look-total"), Vec::new()),
        false if letters.len() > 6 || !clues.iter().all(is_named) => {
            (t!(lang, "brief-look-marked"), Vec::new())
        }
        false => {
            let mut names: Vec<char> = letters.iter().map(|&(_, letter)| letter).collect();
            names.sort_unstable();
            (t!(lang, "brief-look", clues = lettered::list(names, lang)), letters)
        }
    };
    HintPage { text, brief: Some(brief), letters, clues, mines, ..HintPage::default() }
}
