//! What is said during a game.

use saolei_core::{FirstClick, Mode};

use super::{GameView, Ignored, Notice, Session};
use crate::preferences::Settings;
use crate::text::{self, Lang, names, t};

/// Which game this is. Where its rules are not those of the player's `settings`, it says so.
pub fn title(session: &Session, mut settings: Settings, lang: Lang) -> Vec<String> {
    let header = session.header();
    let mut parts = text::game::title(header, lang);
    // Every daily is a no-guess board, which needs saying only if it has a grade.
    if header.daily.is_some() && header.rules.difficulty().is_none() {
        parts.remove(2);
    }
    // These begin at a marked cell, so the player's own rules have nothing to say.
    if header.daily.is_some() || session.rival().is_some() {
        return parts;
    }
    settings.follow(header.rules);
    let (rules, own) = (header.rules, settings.rules());
    if rules.mode() == Mode::Standard && own.mode() != Mode::Standard {
        parts.push(names::mode(Mode::Standard, lang));
    }
    if rules.mode() != Mode::NoGuess
        && [rules, own].iter().any(|it| it.first_click() != FirstClick::Opening)
    {
        parts.push(t!(lang, "rules-first-click", rule = rules.first_click().keyword()));
    }
    parts.extend((rules != own).then(|| t!(lang, "rules-this-board")));
    parts
}

/// A front end adds how to act on it, such as which key to press.
pub fn notice(notice: Notice, lang: Lang) -> String {
    match notice {
        Notice::Resumed => t!(lang, "resumed"),
        Notice::SetAside => t!(lang, "set-aside"),
        Notice::RulesFromNextGame => t!(lang, "rules-from-next-game"),
        Notice::FlagsOff => t!(lang, "flags-are-off"),
        Notice::Refused(refusal, spec) => refusal.describe(spec, lang),
    }
}

pub fn ignored(ignored: Ignored, lang: Lang) -> String {
    match ignored {
        Ignored::Flagged(cell) => t!(lang, "ignored-flagged", cell = names::cell(cell)),
        Ignored::NoChord(cell) => t!(lang, "ignored-no-chord", cell = names::cell(cell)),
        Ignored::AlreadyOpen(cell) => t!(lang, "already-open", cell = names::cell(cell)),
        Ignored::CannotMark(cell) => t!(lang, "ignored-cannot-mark", cell = names::cell(cell)),
        Ignored::Example => t!(lang, "example-on-show"),
    }
}

/// Says that a game has just replaced one that the player can still go back to.
pub fn replaced(view: &GameView, lang: Lang) -> String {
    if view.risks_daily { t!(lang, "replaced-daily") } else { t!(lang, "replaced") }
}
