//! Following a link.

use saolei_app::setup::link::{self, LinkError, Target};
use saolei_app::setup::{OptionsError, Setup, Source};
use saolei_app::text::{self, names, t};
use saolei_records::Daily;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_js};
use crate::language::lang;
use crate::rules_row::RulesRow;

/// How much of a link's text a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Where a link leads. With no error, game or position, it is to the game in progress.
#[wasm_bindgen]
pub struct Link(std::result::Result<Target, LinkError>);

fn pairs(fields: &[String]) -> Vec<(String, String)> {
    fields.as_chunks().0.iter().map(|[key, value]| (key.clone(), value.clone())).collect()
}

/// The tag of the language that a fragment asks for. `fields` are its keys and values by turns.
#[wasm_bindgen(js_name = linkLanguage)]
pub fn link_language(fields: Vec<String>) -> Option<String> {
    link::language(&pairs(&fields)).map(|lang| lang.tag().into())
}

#[wasm_bindgen]
impl Link {
    /// `today` is the local date, such as `2027-01-31`.
    #[wasm_bindgen(constructor)]
    pub fn new(fields: Vec<String>, saved: Ts<RulesRow>, today: &str) -> Result<Self> {
        let today = Daily::parse(today).context("today's date")?;
        Ok(Self(link::parse(&pairs(&fields), from_js(&saved)?.rules()?, today)))
    }

    /// A game on a new board.
    pub fn random(rules: Ts<RulesRow>) -> Result<Self> {
        Ok(Self(Ok(Target::Game(Setup::random(from_js(&rules)?.rules()?)))))
    }

    #[wasm_bindgen(js_name = isGame)]
    pub fn is_game(&self) -> bool {
        self.setup().is_some()
    }

    #[wasm_bindgen(js_name = isChallenge)]
    pub fn is_challenge(&self) -> bool {
        self.setup().is_some_and(|setup| setup.challenge.is_some())
    }

    /// The rules of the game.
    pub fn rules(&self) -> Result<Ts<RulesRow>> {
        crate::convert::to_js(self.setup().context("a link to a game")?.rules.into())
    }

    /// The date, if the game is a daily.
    pub fn daily(&self) -> Option<String> {
        let Source::Daily(daily) = self.setup()?.source else { return None };
        Some(daily.to_string())
    }

    /// The text of a position, for the worker's `readPosition`.
    pub fn position(&self) -> Option<String> {
        if let Ok(Target::Position(text)) = &self.0 { Some(text.clone()) } else { None }
    }

    pub fn error(&self) -> Option<String> {
        let lang = lang();
        let quote = |text: &str| {
            saolei_records::printable(&text.chars().take(LONGEST_QUOTE).collect::<String>())
        };
        let problem = match self.0.as_ref().err()? {
            LinkError::Challenge(problem) => {
                return Some(text::game::challenge_problem(*problem, lang));
            }
            LinkError::UnknownKey(key) => t!(lang, "link-unknown", key = quote(key)),
            LinkError::Repeated(key) => t!(lang, "link-repeated", key = quote(key)),
            LinkError::BadValue { key, value, allowed } => {
                t!(lang, "link-bad-value", key = key, value = quote(value), allowed = allowed)
            }
            LinkError::Conflict(key, other) => t!(lang, "link-conflict", key = key, other = other),
            LinkError::Missing(key) => t!(lang, "link-missing", key = *key),
            LinkError::Options(OptionsError::ModeConflict(key, mode)) => {
                t!(lang, "link-conflict", key = *key, other = format!("mode={}", mode.keyword()))
            }
            LinkError::Options(OptionsError::Spec(error)) => names::spec_error(error, lang),
            LinkError::Options(OptionsError::StartOffBoard(size)) => {
                t!(lang, "start-off-board", rows = size.height(), columns = size.width())
            }
            LinkError::Options(OptionsError::StartIsMine(cell)) => {
                t!(lang, "link-start-is-mine", cell = names::cell(*cell))
            }
        };
        Some(t!(lang, "link-error", problem = problem))
    }
}

impl Link {
    pub(super) fn setup(&self) -> Option<&Setup> {
        if let Ok(Target::Game(setup)) = &self.0 { Some(setup) } else { None }
    }
}
