//! The settings, read from what the page has stored, and described for its menu.

use js_sys::Reflect;
use saolei_app::preferences::{FrontEnd, Setting, Settings, Value};
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, to_js};
use crate::language::lang;

/// The settings in force. Each field has the name of its stored key.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageSettings {
    /// Empty until chosen, so that the browser's languages decide.
    language: &'static str,
    scheme: &'static str,
    #[tsify(type = "\"modern\" | \"garden\" | \"classic\" | \"paper\" | \"neon\" | \"contrast\"")]
    look: &'static str,
    flags: &'static str,
    long_press_ms: u32,
    question_marks: bool,
    cursor_follows_mouse: bool,
    left_chords: bool,
    counters: bool,
    shows_clock: bool,
    tap_chords: bool,
    vibrates: bool,
    turns_boards: bool,
    motion: &'static str,
    shows_figures: bool,
    sounds: bool,
    volume: u32,
    /// 0 fits the cells to the window.
    cell_size: u32,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum SettingValue {
    Text(String),
    Switch(bool),
    Number(u32),
}

impl From<Value> for SettingValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Text(text) => Self::Text(text),
            Value::Switch(is_on) => Self::Switch(is_on),
            Value::Number(number) => Self::Number(number),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct SettingMenu {
    label: String,
    note: Option<String>,
    choices: Vec<SettingChoice>,
}

#[derive(Serialize, Tsify)]
pub struct SettingChoice {
    value: SettingValue,
    name: String,
    chosen: bool,
}

/// A value that is missing or not allowed leaves the default.
fn read(stored: &JsValue) -> Settings {
    let mut settings = Settings::default();
    for (setting, key) in Setting::stored_by(FrontEnd::Browser) {
        let field = Reflect::get(stored, &key.into()).unwrap_or_default();
        let value = (field.as_string().map(Value::Text))
            .or(field.as_bool().map(Value::Switch))
            .or(field.as_f64().map(|number| Value::Number(number as u32)));
        let _ = settings.set(setting, value.as_ref());
    }
    settings
}

#[wasm_bindgen(js_name = readSettings)]
pub fn read_settings(
    #[wasm_bindgen(unchecked_param_type = "object")] stored: &JsValue,
) -> Result<Ts<PageSettings>> {
    let settings = read(stored);
    to_js(PageSettings {
        language: settings.language.map_or("", Keyword::keyword),
        scheme: settings.scheme.keyword(),
        look: settings.look.keyword(),
        flags: settings.flags.keyword(),
        long_press_ms: settings.long_press_ms,
        question_marks: settings.question_marks,
        cursor_follows_mouse: settings.cursor_follows_mouse,
        left_chords: settings.left_chords,
        counters: settings.counters,
        shows_clock: settings.shows_clock,
        tap_chords: settings.tap_chords,
        vibrates: settings.vibrates,
        turns_boards: settings.turns_boards,
        motion: settings.motion.keyword(),
        shows_figures: settings.shows_figures,
        sounds: settings.sounds,
        volume: settings.volume,
        cell_size: settings.cell_size.unwrap_or(0),
    })
}

#[wasm_bindgen(js_name = settingMenu)]
pub fn setting_menu(
    #[wasm_bindgen(unchecked_param_type = "keyof PageSettings")] key: &str,
    #[wasm_bindgen(unchecked_param_type = "PageSettings")] settings: &JsValue,
) -> Result<Ts<SettingMenu>> {
    let (settings, lang) = (read(settings), lang());
    let found = Setting::stored_by(FrontEnd::Browser).find(|known| known.1 == key);
    let (setting, _) = found.context("the key of a setting")?;
    let choices = settings.choices(setting, lang).into_iter().map(|choice| SettingChoice {
        value: choice.value.into(),
        name: choice.name,
        chosen: choice.is_chosen,
    });
    to_js(SettingMenu {
        label: setting.label(lang),
        note: settings.explanation(setting, lang),
        choices: choices.collect(),
    })
}
