//! What players call the game's things.

use saolei_core::{Cell, FirstClick, Level, Mode, Spec, SpecError};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Outcome, Rules, Upright};
use saolei_solver::hint::Technique;

use super::{Lang, t};

pub fn level(level: Option<Level>, lang: Lang) -> String {
    match level {
        Some(Level::Beginner) => t!(lang, "level-beginner"),
        Some(Level::Casual) => t!(lang, "level-casual"),
        Some(Level::Intermediate) => t!(lang, "level-intermediate"),
        Some(Level::Expert) => t!(lang, "level-expert"),
        Some(Level::Evil) => t!(lang, "level-evil"),
        Some(Level::Beginner8x8) => t!(lang, "level-beginner-8x8"),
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

/// `Expert`, or `Custom`. The size that goes with it tells the two Beginners apart.
pub fn board_name(spec: Spec, lang: Lang) -> String {
    match (Upright::of(spec), spec.level()) {
        (Some(board), _) => t!(lang, "level-upright", size = board.keyword()),
        (_, Some(Level::Beginner8x8)) => level(Some(Level::Beginner), lang),
        (_, other) => level(other, lang),
    }
}

/// `30x16, 99 mines`.
pub fn size(spec: Spec, lang: Lang) -> String {
    t!(
        lang,
        "board-size",
        width = spec.size().width(),
        height = spec.size().height(),
        mines = spec.mines()
    )
}

/// `Expert 30x16, 99 mines`.
pub fn board(spec: Spec, lang: Lang) -> String {
    format!("{} {}", board_name(spec, lang), size(spec, lang))
}

pub fn rules(rules: Rules, lang: Lang) -> String {
    t!(
        lang,
        "rules",
        board = board(rules.spec, lang),
        mode = graded_mode(rules, lang),
        first = t!(lang, "rules-first-click", rule = rules.first_click().keyword()),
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

pub fn technique(technique: Technique, lang: Lang) -> String {
    match technique {
        Technique::Basic => t!(lang, "technique-basic"),
        Technique::OneOne => t!(lang, "technique-1-1"),
        Technique::OneTwo => t!(lang, "technique-1-2"),
        Technique::OneTwoOne => t!(lang, "technique-1-2-1"),
        Technique::OneTwoTwoOne => t!(lang, "technique-1-2-2-1"),
        Technique::Reduction => t!(lang, "technique-reduction"),
        Technique::Hole => t!(lang, "technique-hole"),
        Technique::Triangle => t!(lang, "technique-triangle"),
        Technique::Subtraction => t!(lang, "technique-subtraction"),
        Technique::OneThreeOne => t!(lang, "technique-1-3-1"),
        Technique::TwoTwoTwo => t!(lang, "technique-2-2-2"),
        Technique::Split => t!(lang, "technique-split"),
        Technique::Chain => t!(lang, "technique-chain"),
        Technique::Counting => t!(lang, "technique-counting"),
        Technique::Supposition => t!(lang, "technique-supposition"),
        _ => t!(lang, "technique-guess"),
    }
}

/// `None` is a no-guess board of whatever grade it comes.
pub fn difficulty(difficulty: Option<Difficulty>, lang: Lang) -> String {
    match difficulty {
        None => t!(lang, "difficulty-any"),
        Some(Difficulty::Easy) => t!(lang, "difficulty-easy"),
        Some(Difficulty::Medium) => t!(lang, "difficulty-medium"),
        Some(Difficulty::Hard) => t!(lang, "difficulty-hard"),
        Some(Difficulty::Evil) => t!(lang, "difficulty-evil"),
    }
}

/// What a grade asks of the player.
pub fn explain_difficulty(difficulty: Option<Difficulty>, lang: Lang) -> String {
    t!(lang, "explain-difficulty", grade = difficulty.map_or("any", Difficulty::keyword))
}

/// The mode, with its grade if it has one.
pub fn graded_mode(rules: Rules, lang: Lang) -> String {
    let name = mode(rules.mode(), lang);
    match rules.difficulty() {
        Some(grade) => t!(lang, "mode-graded", mode = name, grade = difficulty(Some(grade), lang)),
        None => name,
    }
}
