//! The pages of a hint where no cell is safe.

use saolei_core::{Cell, Tile, View};
use saolei_solver::{Guess, Reason};

use super::page::HintPage;
use super::sign::Sign;
use super::words::Words;
use crate::text::numbers::chance;
use crate::text::{Lang, t};

/// That the player must guess.
pub fn news(guess: &Guess, view: &View, lang: Lang) -> String {
    match guess.exact {
        _ if view.opened() == 0 => t!(lang, "hint-must-start"),
        true => t!(lang, "hint-must-guess"),
        false => t!(lang, "hint-none-found"),
    }
}

/// Where to look, and which cell is best.
pub fn pages(guess: &Guess, view: &View, lang: Lang) -> [HintPage; 2] {
    let is_open = |&cell: &Cell| view.tile(cell).is_some_and(Tile::is_open);
    let clues: Vec<Cell> = view.size().neighbours(guess.cell).filter(is_open).collect();
    let look = Words::fitted(view, lang, |words| match clues[..] {
        _ if view.opened() == 0 => t!(lang, "hint-look-anywhere"),
        [] => t!(lang, "hint-look-away"),
        _ => t!(lang, "hint-look-beside", clues = words.clues(&clues)),
    });
    let say = |cell| choice(guess, cell, Words::unlimited(view, lang));
    let choice = HintPage::about(guess.cell, Sign::Best, say);
    let beside = (!clues.is_empty()).then(|| t!(lang, "brief-look-beside"));
    [
        HintPage { clues: clues.clone(), brief: beside, ..HintPage::saying(look) },
        HintPage { clues, guess: Some(guess.cell), focus: Vec::new(), ..choice },
    ]
}

fn choice(guess: &Guess, cell: String, words: Words) -> String {
    let (lang, risk) = (words.lang, chance(guess.mine_probability));
    if words.view.opened() == 0 {
        return t!(lang, "hint-start", cell = cell, risk = risk);
    }
    if !guess.exact {
        return t!(lang, "hint-guess-estimate", cell = cell, risk = risk);
    }
    let why = match guess.reason {
        Reason::Safest => t!(lang, "hint-why-safest"),
        Reason::Unavoidable => t!(lang, "hint-why-unavoidable"),
        Reason::Endgame => t!(lang, "hint-why-endgame"),
        _ => t!(lang, "hint-why-lookahead"),
    };
    let wins = guess.win_probability.map(|wins| t!(lang, "hint-wins", wins = chance(wins)));
    words.sentences([t!(lang, "hint-guess", cell = cell, risk = risk), why].into_iter().chain(wins))
}
