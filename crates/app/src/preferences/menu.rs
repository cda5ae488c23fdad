//! The settings as a menu: what each offers, and what choosing it does.

use saolei_core::{FirstClick, Level, Mode};
use saolei_records::Difficulty;
use saolei_records::keyword::Keyword;

use super::play::Flagging;
use super::setting::{Look, Motion, Scheme, Setting, Theme};
use super::settings::{ANY_DIFFICULTY, CELL_SIZES, Settings, Value};
use crate::text::{Lang, names, t};

const LONG_PRESSES_MS: [u32; 5] = [150, 200, 250, 300, 500];

/// One of the values that a setting offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: Value,
    pub name: String,
    pub is_chosen: bool,
}

impl Settings {
    pub fn choices(&self, setting: Setting, lang: Lang) -> Vec<Choice> {
        // A mode can overrule the first click and the grade, and the menu shows what is in force.
        let (first_click, difficulty) = (self.rules().first_click(), self.rules().difficulty());
        let current = Self { first_click, difficulty, ..*self }.get(setting);
        let choice =
            |(value, name)| Choice { is_chosen: current.as_ref() == Some(&value), value, name };
        offered(setting, lang).into_iter().map(choice).collect()
    }

    /// Takes one of [`Settings::choices`], with whatever it brings along.
    pub fn choose(&mut self, setting: Setting, value: &Value) {
        let word = if let Value::Text(word) = value { word.as_str() } else { "" };
        match setting {
            Setting::Level => {
                Level::from_keyword(word).into_iter().for_each(|level| self.choose_level(level))
            }
            Setting::Difficulty => self.choose_difficulty(Difficulty::from_keyword(word)),
            Setting::FirstClick if self.mode == Mode::NoGuess => {}
            _ => self.set(setting, Some(value)).expect("a setting allows what it offers"),
        }
    }

    /// What the setting or its present value means, where the name does not say it all.
    pub fn explanation(&self, setting: Setting, lang: Lang) -> Option<String> {
        let rules = self.rules();
        Some(match setting {
            Setting::Level => names::board(rules.spec, lang),
            Setting::Mode => names::explain_mode(rules.mode(), lang),
            Setting::Difficulty => names::explain_difficulty(rules.difficulty(), lang),
            Setting::FirstClick => names::explain_first_click(rules, lang),
            Setting::QuestionMarks => t!(lang, "explain-question-marks"),
            Setting::CursorFollowsMouse => t!(lang, "explain-cursor"),
            Setting::Flags => t!(lang, "explain-flagging", flags = self.flags.keyword()),
            Setting::LeftChords => t!(lang, "explain-left-chords"),
            Setting::Counters => t!(lang, "explain-counters"),
            Setting::Motion => t!(lang, "explain-motion"),
            _ => return None,
        })
    }
}

/// The values that a setting offers, with their names.
fn offered(setting: Setting, lang: Lang) -> Vec<(Value, String)> {
    fn all<K: Keyword>(name: impl Fn(K) -> String) -> Vec<(Value, String)> {
        K::ALL.iter().map(|&value| (Value::word(value), name(value))).collect()
    }
    match setting {
        Setting::Level => all(|level| names::level(Some(level), lang)),
        Setting::FirstClick => all(|rule: FirstClick| names::first_click(rule, lang)),
        Setting::Mode => all(|mode| names::mode(mode, lang)),
        Setting::Difficulty => {
            let any = (Value::Text(ANY_DIFFICULTY.into()), names::difficulty(None, lang));
            [vec![any], all(|grade| names::difficulty(Some(grade), lang))].concat()
        }
        Setting::BeforeEvil => Vec::new(),
        Setting::Flags => all(|flags: Flagging| t!(lang, "flagging", flags = flags.keyword())),
        Setting::Language => all(|lang: Lang| lang.own_name().into()),
        Setting::Theme => all(|theme| match theme {
            Theme::Default => t!(lang, "theme-default"),
            Theme::Dark => t!(lang, "theme-dark"),
            Theme::Classic => t!(lang, "theme-classic"),
            Theme::Ascii => "ASCII".into(),
            Theme::Mono => t!(lang, "theme-mono"),
        }),
        Setting::Scheme => all(|scheme| match scheme {
            Scheme::System => t!(lang, "scheme-system"),
            Scheme::Light => t!(lang, "scheme-light"),
            Scheme::Dark => t!(lang, "theme-dark"),
        }),
        Setting::Look => all(|look: Look| t!(lang, "look", look = look.keyword())),
        Setting::Motion => all(|motion: Motion| t!(lang, "motion", motion = motion.keyword())),
        Setting::Volume => {
            (1..=10).map(|step| (Value::Number(10 * step), format!("{step}0%"))).collect()
        }
        Setting::CellSize => {
            let fixed = CELL_SIZES
                .step_by(2)
                .map(|side| (Value::Number(side), t!(lang, "speed-pixels", pixels = side)));
            [(Value::Number(0), t!(lang, "cell-size-fit"))].into_iter().chain(fixed).collect()
        }
        Setting::LongPress => {
            let named = |ms| (Value::Number(ms), t!(lang, "setting-milliseconds", ms = ms));
            LONG_PRESSES_MS.map(named).into()
        }
        Setting::QuestionMarks
        | Setting::CursorFollowsMouse
        | Setting::LeftChords
        | Setting::Counters
        | Setting::ShowsClock
        | Setting::TapChords
        | Setting::Vibrates
        | Setting::ShowsFigures
        | Setting::Sounds
        | Setting::TurnsBoards => {
            vec![(Value::Switch(false), t!(lang, "off")), (Value::Switch(true), t!(lang, "on"))]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_can_be_made_and_is_stored_as_it_was_made() {
        for &setting in Setting::ALL {
            for (index, choice) in
                Settings::default().choices(setting, Lang::English).iter().enumerate()
            {
                let (mut chosen, mut loaded) = (Settings::default(), Settings::default());
                chosen.choose(setting, &choice.value);
                let marks = chosen.choices(setting, Lang::English);
                assert_eq!(
                    marks.iter().position(|choice| choice.is_chosen),
                    Some(index),
                    "{choice:?}"
                );
                for &setting in Setting::ALL {
                    if let Some(value) = chosen.get(setting) {
                        assert_eq!(loaded.set(setting, Some(&value)), Ok(()));
                    }
                }
                assert_eq!(loaded, chosen);
            }
        }
    }
}
