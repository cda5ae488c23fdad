//! What players call the game's things.

use saolei_core::{Cell, FirstClick, Level, Mode, Spec, SpecError};

use super::{Lang, t};
use crate::records::Outcome;
use crate::setup::{Refusal, Rules};

pub fn level(level: Option<Level>, lang: Lang) -> String {
    match level {
        Some(Level::Beginner) => t!(lang, "level-beginner"),
        Some(Level::Casual) => t!(lang, "level-casual"),
        Some(Level::Intermediate) => t!(lang, "level-intermediate"),
        Some(Level::Expert) => t!(lang, "level-expert"),
        _ => t!(lang, "level-custom"),
    }
}

pub fn mode(mode: Mode, lang: Lang) -> String {
    match mode {
        Mode::NoGuess => t!(lang, "mode-no-guess"),
        Mode::Fair => t!(lang, "mode-fair"),
        _ => t!(lang, "mode-standard"),
    }
}

pub fn first_click(rule: FirstClick, lang: Lang) -> String {
    match rule {
        FirstClick::Opening => t!(lang, "first-click-opening"),
        FirstClick::Safe => t!(lang, "first-click-safe"),
        _ => t!(lang, "first-click-any"),
    }
}

/// `Expert 30x16/99`.
pub fn board(spec: Spec, lang: Lang) -> String {
    format!("{} {}/{}", level(spec.level(), lang), spec.size(), spec.mines())
}

pub fn rules(rules: Rules, lang: Lang) -> String {
    t!(
        lang,
        "rules",
        board = board(rules.spec, lang),
        mode = mode(rules.mode(), lang),
        first = first_click(rules.first_click(), lang),
    )
}

/// Row, then column, without words: the Chinese for those two swap meanings between regions.
pub fn cell(cell: Cell) -> String {
    format!("({cell})")
}

pub fn cells(cells: impl IntoIterator<Item = Cell>, lang: Lang) -> String {
    const SHOWN: usize = 20;
    let mut rest = cells.into_iter();
    let list = rest.by_ref().take(SHOWN).map(cell).collect::<Vec<_>>().join(" ");
    match rest.count() {
        0 => list,
        more => t!(lang, "cells-and-more", cells = list, more = more),
    }
}

pub fn spec_error(error: &SpecError, lang: Lang) -> String {
    match *error {
        SpecError::TooManyMines { size, .. } => {
            t!(lang, "too-many-mines", size = size.to_string(), most = size.area() - 1)
        }
        _ => t!(lang, "bad-side", most = saolei_core::Size::MAX_SIDE),
    }
}

pub fn refusal(refusal: Refusal, spec: Spec, lang: Lang) -> String {
    let (size, mines) = (spec.size().to_string(), spec.mines());
    match refusal {
        Refusal::Cancelled => t!(lang, "no-guess-cancelled"),
        Refusal::Impossible => t!(lang, "no-guess-impossible", size = size, mines = mines),
        Refusal::NotFound => t!(lang, "no-guess-hopeless", size = size, mines = mines),
    }
}

pub fn outcome(outcome: Outcome, lang: Lang) -> String {
    match outcome {
        Outcome::Won => t!(lang, "outcome-won"),
        Outcome::Lost => t!(lang, "outcome-lost"),
        Outcome::Abandoned => t!(lang, "outcome-abandoned"),
    }
}

/// What a mode promises.
pub fn explain_mode(mode: Mode, lang: Lang) -> String {
    match mode {
        Mode::NoGuess => t!(lang, "explain-no-guess"),
        Mode::Fair => t!(lang, "explain-fair"),
        _ => t!(lang, "explain-standard"),
    }
}

/// What the first click is promised under these rules.
pub fn explain_first_click(rules: Rules, lang: Lang) -> String {
    match rules.first_click() {
        _ if rules.mode() == Mode::NoGuess => t!(lang, "explain-no-guess"),
        FirstClick::Opening => t!(lang, "explain-opening"),
        FirstClick::Safe => t!(lang, "explain-safe"),
        _ => t!(lang, "explain-any"),
    }
}
