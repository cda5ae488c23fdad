//! What is said during a game.

use super::{Ignored, Notice};
use crate::text::{Lang, names, t};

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
    }
}
