//! The boards and rules that a player can choose from.

use saolei_app::preferences::{self, Setting, Settings, Value};
use saolei_app::text::names;
use saolei_core::{Mode, Size, Spec, SpecError};
use saolei_records::keyword::Keyword;
use saolei_records::{Rules, Upright};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js, keyword, to_js};
use crate::language::lang;
use crate::rules_row::RulesRow;

/// The rules that the player has chosen. In the dialog, the size and the mines need not make a board.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnRules {
    width: usize,
    height: usize,
    mines: usize,
    first_click: String,
    mode: String,
    difficulty: Option<String>,
    before_evil: Option<String>,
}

impl OwnRules {
    fn of(settings: &Settings) -> Self {
        let size = settings.board.size();
        Self {
            width: size.width().into(),
            height: size.height().into(),
            mines: settings.board.mines(),
            first_click: settings.first_click.keyword().into(),
            mode: settings.mode.keyword().into(),
            difficulty: settings.difficulty.map(|grade| grade.keyword().into()),
            before_evil: match settings.get(Setting::BeforeEvil) {
                Some(Value::Text(word)) => Some(word),
                _ => None,
            },
        }
    }

    fn spec(&self) -> std::result::Result<Spec, SpecError> {
        Spec::new(Size::new(self.width, self.height)?, self.mines)
    }

    fn sized_like(self, &Self { width, height, mines, .. }: &Self) -> Self {
        Self { width, height, mines, ..self }
    }

    pub(super) fn settings(&self) -> Result<Settings> {
        let mut settings = Settings {
            board: self.spec().unwrap_or(Rules::default().spec),
            first_click: keyword(&self.first_click)?,
            mode: keyword(&self.mode)?,
            difficulty: self.difficulty.as_deref().map(keyword).transpose()?,
            ..Settings::default()
        };
        // Without it, leaving Evil gives the default mode.
        _ = settings.set(Setting::BeforeEvil, self.before_evil.clone().map(Value::Text).as_ref());
        Ok(settings)
    }
}

/// One value of a setting, and the rules that choosing it gives.
#[derive(Serialize, Tsify)]
pub struct Choice {
    name: String,
    /// Of a level, for a link.
    keyword: Option<&'static str>,
    /// The size of a board.
    detail: Option<String>,
    chosen: bool,
    rules: OwnRules,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesMenu {
    levels: Vec<Choice>,
    /// The boards for a phone that is held upright.
    upright: Vec<Choice>,
    modes: Vec<Choice>,
    first_clicks: Vec<Choice>,
    /// Empty unless the mode has grades. Such a mode decides the first click itself.
    difficulties: Vec<Choice>,
    difficulty_note: String,
    mode_note: String,
    first_click_note: String,
    /// Why the size and the mines make no board.
    problem: Option<String>,
}

#[wasm_bindgen(js_name = defaultRules)]
pub fn default_rules() -> Result<Ts<OwnRules>> {
    to_js(OwnRules::of(&Settings::default()))
}

/// The player's `own` rules, for the game that follows one under the rules `last`.
#[wasm_bindgen(js_name = rulesAfter)]
pub fn rules_after(own: Ts<OwnRules>, last: Ts<RulesRow>) -> Result<Ts<OwnRules>> {
    let mut settings = from_js(&own)?.settings()?;
    settings.follow(from_js(&last)?.rules()?);
    to_js(OwnRules::of(&settings))
}

/// `typed` has the rules of `own`, and the size that the player has just typed.
#[wasm_bindgen(js_name = resizeRules)]
pub fn resize_rules(own: Ts<OwnRules>, typed: Ts<OwnRules>) -> Result<Ts<OwnRules>> {
    let mut settings = from_js(&own)?.settings()?;
    settings.leave_level();
    to_js(OwnRules::of(&settings).sized_like(&from_js(&typed)?))
}

/// The choices around `row`.
#[wasm_bindgen(js_name = rulesMenu)]
pub fn rules_menu(row: Ts<OwnRules>) -> Result<Ts<RulesMenu>> {
    let (row, lang) = (from_js(&row)?, lang());
    let (board, settings) = (row.spec(), row.settings()?);
    let choices = |setting| {
        let is_level = setting == Setting::Level;
        let describe = |choice: preferences::Choice| {
            let mut after = settings;
            after.choose(setting, &choice.value);
            let rules = OwnRules::of(&after);
            Choice {
                name: if is_level { names::board_name(after.board, lang) } else { choice.name },
                keyword: after.board.level().filter(|_| is_level).map(Keyword::keyword),
                detail: is_level.then(|| names::size(after.board, lang)),
                chosen: choice.is_chosen && (board.is_ok() || !is_level),
                rules: if is_level { rules } else { rules.sized_like(&row) },
            }
        };
        settings.choices(setting, lang).into_iter().map(describe).collect()
    };
    let upright = |&upright: &Upright| {
        let (mut after, spec) = (settings, upright.spec());
        after.choose_board(spec);
        let (name, detail) = (names::board_name(spec, lang), Some(names::size(spec, lang)));
        Choice {
            name,
            keyword: None,
            detail,
            chosen: board.as_ref().ok() == Some(&spec),
            rules: OwnRules::of(&after),
        }
    };
    let note = |setting| settings.explanation(setting, lang).unwrap_or_default();
    let has_grades = settings.mode == Mode::NoGuess;
    to_js(RulesMenu {
        levels: choices(Setting::Level),
        upright: Upright::ALL.iter().map(upright).collect(),
        modes: choices(Setting::Mode),
        first_clicks: choices(Setting::FirstClick),
        difficulties: if has_grades { choices(Setting::Difficulty) } else { Vec::new() },
        difficulty_note: note(Setting::Difficulty),
        mode_note: note(Setting::Mode),
        first_click_note: note(Setting::FirstClick),
        problem: board.err().map(|error| names::spec_error(&error, lang)),
    })
}
