//! The odds in words.

use saolei_core::{Cell, View};

use super::{Content, Odds, position_content};
use crate::text::{Lang, names, numbers, t};

/// What the odds say of `cell`, or how to read them if it is open.
pub fn odds_at(odds: &Odds, cell: Option<Cell>, lang: Lang) -> String {
    let named = |cell| Some((names::cell(cell), numbers::chance(odds.chance(cell)?)));
    match (cell.and_then(named), odds.is_exact()) {
        (Some((cell, risk)), true) => t!(lang, "odds-at", cell = cell, risk = risk),
        (Some((cell, risk)), false) => t!(lang, "odds-estimate-at", cell = cell, risk = risk),
        (None, true) => t!(lang, "odds-shown"),
        (None, false) => t!(lang, "analyze-estimates"),
    }
}

/// The chance of the cells that the heat map leaves blank, as a sentence.
pub fn interior_odds(view: &View, odds: &Odds, lang: Lang) -> Option<String> {
    let is_blank = |&cell: &Cell| position_content(view, Some(odds), cell) == Content::Closed;
    let chance = odds.chance(view.size().cells().find(is_blank)?)?;
    Some(t!(lang, "odds-elsewhere", risk = numbers::chance(chance)))
}

/// Names the first few flags that stand on cells proved safe, if there are any.
pub fn wrong_flags(odds: &Odds, view: &View, lang: Lang) -> Option<String> {
    let wrong: Vec<Cell> = odds.wrong_flags(view).take(3).collect();
    (!wrong.is_empty()).then(|| t!(lang, "analyze-wrong-flags", cells = names::cells(wrong, lang)))
}
