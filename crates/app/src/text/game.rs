//! What is said during and after a game.

use saolei_core::{Cell, FirstClick, Mode, View};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Figures, Header, NoBestTime};

use super::{Lang, names, numbers, t};
use crate::board::{Content, position_content};
use crate::notice::{Ignored, Notice};
use crate::odds::Odds;

/// A front end adds how to act on it, such as which key to press.
pub fn notice(notice: Notice, lang: Lang) -> String {
    match notice {
        Notice::Resumed => t!(lang, "resumed"),
        Notice::SetAside => t!(lang, "set-aside"),
        Notice::RulesFromNextGame => t!(lang, "rules-from-next-game"),
        Notice::FlagsOff => t!(lang, "flags-are-off"),
        Notice::Refused(refusal, spec) => names::refusal(refusal, spec, lang),
    }
}

pub fn ignored(ignored: Ignored, lang: Lang) -> String {
    match ignored {
        Ignored::Flagged(cell) => t!(lang, "ignored-flagged", cell = names::cell(cell)),
        Ignored::NoChord(cell) => t!(lang, "ignored-no-chord", cell = names::cell(cell)),
        Ignored::AlreadyOpen(cell) => t!(lang, "already-open", cell = names::cell(cell)),
        Ignored::CannotMark(cell) => t!(lang, "ignored-cannot-mark", cell = names::cell(cell)),
    }
}

pub fn no_best_time(reason: NoBestTime, lang: Lang) -> String {
    match reason {
        NoBestTime::Practice => t!(lang, "no-best-time-practice"),
        NoBestTime::Helped => t!(lang, "no-best-time-helped"),
        NoBestTime::Interrupted => t!(lang, "no-best-time-paused"),
    }
}

/// Which game this is: its board, and its mode and date if there is something to say of them.
pub fn title(header: &Header, lang: Lang) -> Vec<String> {
    let mode = header.rules.mode();
    let mut parts = vec![names::board(header.rules.spec, lang)];
    parts.extend((mode != Mode::Standard).then(|| names::graded_mode(header.rules, lang)));
    parts.extend(header.daily.map(|daily| t!(lang, "daily-of", date = daily.to_string())));
    parts
}

/// The board's 3BV, after the part of it that was solved if that is less.
pub fn bbbv(figures: &Figures) -> String {
    match figures.measures.bbbv {
        all if all == figures.solved => all.to_string(),
        all => format!("{}/{all}", figures.solved),
    }
}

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

/// The options, by name and value, that deal the same board with the same start. `None` unless a
/// seed laid it.
pub fn share_options(header: &Header) -> Option<Vec<(&'static str, String)>> {
    let (rules, spec) = (header.rules, header.rules.spec);
    // A level that has a grade of its own cannot name a board without one.
    let level =
        spec.level().filter(|&l| Difficulty::of_level(l).is_none() || rules.difficulty().is_some());
    let mut options = match level {
        Some(level) => vec![("level", level.keyword().to_owned())],
        None => vec![("size", spec.size().to_string()), ("mines", spec.mines().to_string())],
    };
    options.extend(rules.difficulty().map(|grade| ("difficulty", grade.keyword().into())));
    if let Some(daily) = header.daily {
        options.push(("daily", daily.to_string()));
        return Some(options);
    }
    if rules.mode() != Mode::default() && rules.difficulty().is_none() {
        options.push(("mode", rules.mode().keyword().into()));
    }
    if rules.first_click() != FirstClick::default() {
        options.push(("first-click", rules.first_click().keyword().into()));
    }
    options.push(("seed", header.seed?.to_string()));
    options.extend(header.start.map(|start| ("start", start.to_string())));
    Some(options)
}
