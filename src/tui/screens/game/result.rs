//! The result card, as the terminal draws it.

use saolei_app::play::{ResultCard, Suggestion};
use saolei_app::preferences::{KeyAction, Keymap};
use saolei_app::text::Lang;

use crate::report::Tone;
use crate::tui::canvas::key;
use crate::tui::stage::{Card, Figure};

pub fn card(result: ResultCard, keys: &Keymap, lang: Lang) -> Card {
    let action = match result.suggestion {
        Suggestion::PlayAgain => KeyAction::NewGame,
        Suggestion::Review => KeyAction::Review,
    };
    let figures = result.figures.into_iter().chain(result.extra);
    Card {
        tone: if result.is_won { Tone::Good } else { Tone::Bad },
        headline: result.headline,
        remark: result.remark,
        figures: figures.map(|[label, value]| Figure { label, value }).collect(),
        suggestion: key(keys.key(action), result.suggestion.label(lang)),
    }
}
