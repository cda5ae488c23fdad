//! The boards and rules that a player can choose from.

use saolei_app::preferences::Settings;
use saolei_app::text::names;
use saolei_core::{FirstClick, Level, Mode};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Rules};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js, to_js};
use crate::language::lang;
use crate::rows::RulesRow;

/// One value of a setting, and the rules that choosing it gives.
#[derive(Serialize, Tsify)]
pub struct Choice {
    keyword: &'static str,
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
    let RulesRow { width, height, mines, .. } = Rules::default().into();
    let rules = RulesRow { width, height, mines, ..row.clone() }.rules()?;
    let level = |&level: &Level| {
        let (board, difficulty) = (row.spec().unwrap_or(rules.spec), rules.difficulty());
        let mut settings =
            Settings { board, mode: rules.mode(), difficulty, ..Settings::default() };
        settings.choose_level(level);
        Choice {
            keyword: level.keyword(),
            name: names::level(Some(level), lang),
            chosen: row.spec() == Ok(level.spec()),
            rules: RulesRow { first_click: row.first_click.clone(), ..settings.rules().into() },
        }
    };
    let grades = [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some));
    let difficulty = |grade: Option<Difficulty>| Choice {
        keyword: grade.map_or("", Keyword::keyword),
        name: names::difficulty(grade, lang),
        chosen: grade == rules.difficulty(),
        rules: RulesRow { difficulty: grade.map(|grade| grade.keyword().into()), ..row.clone() },
    };
    let mode = |&mode: &Mode| Choice {
        keyword: mode.keyword(),
        name: names::mode(mode, lang),
        chosen: mode == rules.mode(),
        rules: RulesRow { mode: mode.keyword().into(), ..row.clone() },
    };
    let first_click = |&rule: &FirstClick| Choice {
        keyword: rule.keyword(),
        name: names::first_click(rule, lang),
        chosen: rule == rules.first_click(),
        rules: RulesRow { first_click: rule.keyword().into(), ..row.clone() },
    };
    to_js(RulesMenu {
        levels: Level::ALL.iter().map(level).collect(),
        modes: Mode::ALL.iter().map(mode).collect(),
        first_clicks: FirstClick::ALL.iter().map(first_click).collect(),
        difficulties: grades.filter(|_| rules.mode() == Mode::NoGuess).map(difficulty).collect(),
        difficulty_note: names::explain_difficulty(rules.difficulty(), lang),
        mode_note: names::explain_mode(rules.mode(), lang),
        first_click_note: names::explain_first_click(rules, lang),
        problem: row.spec().err().map(|error| names::spec_error(&error, lang)),
    })
}
