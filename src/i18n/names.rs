//! What players call the game's things, and how its figures are written.

use saolei_core::{Cell, FirstClick, Level, Mode, Spec, SpecError};
use saolei_solver::no_guess;

use super::{Lang, t};
use crate::midend::Rules;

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

pub fn seconds(ms: u64, lang: Lang) -> String {
    t!(lang, "seconds", seconds = format!("{}.{:03}", ms / 1000, ms % 1000))
}

/// A chance of a mine. Only a certainty reads as 0% or 100%.
pub fn risk(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", chance * 100.0),
        ..0.001 => "<0.1%".into(),
        0.999.. => ">99.9%".into(),
        _ => format!("{:.1}%", chance * 100.0).replace(".0%", "%"),
    }
}

/// An uncertain chance in whole per cent, from 1 to 99.
pub fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// A ratio such as 3BV/s, or a dash where there is none.
pub fn ratio(value: Option<f64>) -> String {
    value.map_or_else(|| "-".into(), |value| format!("{value:.2}"))
}

pub fn spec_error(error: &SpecError, lang: Lang) -> String {
    match *error {
        SpecError::TooManyMines { size, .. } => {
            t!(lang, "too-many-mines", size = size.to_string(), most = size.area() - 1)
        }
        _ => t!(lang, "bad-side", most = saolei_core::Size::MAX_SIDE),
    }
}

pub fn refusal(error: &no_guess::Error, spec: Spec, lang: Lang) -> String {
    let (size, mines) = (spec.size().to_string(), spec.mines());
    match error {
        no_guess::Error::Cancelled => t!(lang, "no-guess-cancelled"),
        no_guess::Error::Impossible => t!(lang, "no-guess-impossible", size = size, mines = mines),
        _ => t!(lang, "no-guess-hopeless", size = size, mines = mines),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_claims_a_certainty() {
        let shown = [0.0, 1e-9, 0.125, 0.5, 0.99999, 1.0].map(risk);
        assert_eq!(shown, ["0%", "<0.1%", "12.5%", "50%", ">99.9%", "100%"]);
        assert_eq!([1e-9, 0.206, 0.9999].map(whole_percent), [1, 21, 99]);
    }
}
