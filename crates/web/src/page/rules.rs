//! The boards and rules that a player can choose from.

use saolei_app::preferences::{self, Setting, Settings};
use saolei_app::text::names;
use saolei_core::Mode;
use saolei_records::Rules;
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::settings::SettingValue;
use crate::convert::{Result, from_js, keyword, to_js};
use crate::language::lang;
use crate::rows::RulesRow;

/// One value of a setting, and the rules that choosing it gives.
#[derive(Serialize, Tsify)]
pub struct Choice {
    keyword: SettingValue,
    name: String,
    chosen: bool,
    rules: RulesRow,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesMenu {
    levels: Vec<Choice>,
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
pub fn default_rules() -> Result<Ts<RulesRow>> {
    to_js(Rules::default().into())
}

/// The choices around `row`, whose size and mines need not make a board.
#[wasm_bindgen(js_name = rulesMenu)]
pub fn rules_menu(row: Ts<RulesRow>) -> Result<Ts<RulesMenu>> {
    let (row, lang) = (from_js(&row)?, lang());
    let board = row.spec();
    let settings = Settings {
        board: board.clone().unwrap_or(Rules::default().spec),
        first_click: keyword(&row.first_click)?,
        mode: keyword(&row.mode)?,
        difficulty: row.difficulty.as_deref().map(keyword).transpose()?,
        ..Settings::default()
    };
    let choices = |setting| {
        let is_level = setting == Setting::Level;
        let describe = |choice: preferences::Choice| {
            let mut after = settings;
            after.choose(setting, &choice.value);
            let sized = if is_level { after.rules().into() } else { row.clone() };
            Choice {
                keyword: choice.value.into(),
                name: choice.name,
                chosen: choice.is_chosen && (board.is_ok() || !is_level),
                rules: RulesRow {
                    first_click: after.first_click.keyword().into(),
                    mode: after.mode.keyword().into(),
                    difficulty: after.difficulty.map(|grade| grade.keyword().into()),
                    ..sized
                },
            }
        };
        settings.choices(setting, lang).into_iter().map(describe).collect()
    };
    let note = |setting| settings.explanation(setting, lang).unwrap_or_default();
    let has_grades = settings.mode == Mode::NoGuess;
    to_js(RulesMenu {
        levels: choices(Setting::Level),
        modes: choices(Setting::Mode),
        first_clicks: choices(Setting::FirstClick),
        difficulties: if has_grades { choices(Setting::Difficulty) } else { Vec::new() },
        difficulty_note: note(Setting::Difficulty),
        mode_note: note(Setting::Mode),
        first_click_note: note(Setting::FirstClick),
        problem: board.err().map(|error| names::spec_error(&error, lang)),
    })
}
