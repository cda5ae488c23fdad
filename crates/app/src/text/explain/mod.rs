//! Hints and impossible positions in words that a beginner can follow.

mod drawn;
mod guess;
mod layouts;
mod page;
mod sign;
mod step;
#[cfg(test)]
mod tests;
mod words;

use saolei_core::{Cell, Extent, Position, Sides, Tile, View};
use saolei_solver::hint::{Hint, Proof, Rule, Step};
use saolei_solver::{Conflict, Guess};

pub use self::layouts::{either_pages, refutation, win_pages};
pub use self::page::HintPage;
pub use self::sign::{Sign, spans};
use self::words::Words;
use crate::text::{Lang, names, t};

/// The pages of successive requests for a hint: where to look, and then why. The first gives away as
/// little as it can, so that the player may find the rest.
pub fn hint_pages(hint: &Hint, view: &View, lang: Lang) -> Vec<HintPage> {
    match hint {
        Hint::Safe(proof) => {
            let look = where_to_look(proof, view, lang).after(&t!(lang, "hint-safe-exists"), lang);
            [look].into_iter().chain(proof_pages(proof, view, lang)).collect()
        }
        Hint::Guess(guess) => guess_pages(guess, &guess::news(guess, view, lang), view, lang),
    }
}

/// The same where no cell is safe. They begin with `news`.
pub fn guess_pages(guess: &Guess, news: &str, view: &View, lang: Lang) -> Vec<HintPage> {
    let [look, choice] = guess::pages(guess, view, lang);
    vec![look.after(news, lang), choice]
}

/// The pages of the steps of `proof`, other than those that only confirm a flag.
pub fn proof_pages(proof: &Proof, view: &View, lang: Lang) -> Vec<HintPage> {
    let shown = (0..proof.steps().len()).filter(|&index| !only_proves_flags(proof, index, view));
    shown.flat_map(|index| step::pages(proof, index, view, lang)).collect()
}

/// The pages for a cell that the player asked about: the answer, and then its proof.
pub fn answer_pages(proof: &Proof, view: &View, lang: Lang) -> Vec<HintPage> {
    let cell = vec![proof.cell()];
    let answer = match proof.is_mine() {
        true => {
            let write = |cell: String| t!(lang, "hint-answer-mine", cell = cell);
            HintPage { mines: cell, ..HintPage::about(proof.cell(), Sign::Mine, write) }
        }
        false => {
            let write = |cell: String| t!(lang, "hint-answer", cell = cell);
            HintPage { safe: cell, ..HintPage::about(proof.cell(), Sign::Safe, write) }
        }
    };
    let brief = answer.brief.as_ref().map(|text| t!(lang, "brief-answer", answer = text));
    [HintPage { brief, ..answer }].into_iter().chain(proof_pages(proof, view, lang)).collect()
}

/// The whole hint as one text that needs no highlights.
pub fn text(hint: &Hint, view: &View, lang: Lang) -> String {
    let words = Words::unlimited(view, lang);
    match hint {
        Hint::Safe(proof) => proof_text(proof, view, lang),
        Hint::Guess(guess) => {
            let [_where_to_look, choice] = guess::pages(guess, view, lang);
            words.sentences([guess::news(guess, view, lang), choice.text])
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

/// One step of `proof`, as [`proof_text`] has it.
pub fn step_text(proof: &Proof, index: usize, view: &View, lang: Lang) -> String {
    let words = Words::unlimited(view, lang);
    words.sentences(step::sentences(proof, index, words))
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

/// Points at the numbers of `proof`, and at no closed cell but the flags that it counts on.
pub fn where_to_look(proof: &Proof, view: &View, lang: Lang) -> HintPage {
    /// More numbers than this are not named one by one.
    const MOST_NAMED: usize = 3;
    let steps = proof.steps();
    let (folded, shown): (Vec<_>, Vec<_>) =
        (0..steps.len()).partition(|&index| only_proves_flags(proof, index, view));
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
    let mut signs = Vec::new();
    let brief = match clues.len() {
        _ if counts => t!(lang, "hint-look-total"),
        1..=MOST_NAMED => {
            let number = |&cell: &Cell| match view.tile(cell)? {
                Tile::Open(number) => Some((cell, number)),
                Tile::Closed(_) => None,
            };
            let numbers = clues.iter().filter_map(number);
            t!(lang, "brief-look", numbers = drawn::numbers(numbers, Sign::Round, &mut signs, lang))
        }
        _ => t!(lang, "brief-look-marked"),
    };
    HintPage { text, brief: Some(brief), signs, clues, mines, ..HintPage::default() }
}
