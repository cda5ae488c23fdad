//! The trainer's menus and charts, worded.

use saolei_app::train::{self, Activity, Choice};
use saolei_records::Daily;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::progress::{ChartState, chart_state};
use crate::activities::name;
use crate::convert::{Context, Result, from_js, to_js};
use crate::language::lang;
use crate::store::AttemptRows;

#[derive(Serialize, Tsify)]
pub struct Menu {
    items: Vec<MenuEntry>,
    /// The name of the lesson to take next.
    next: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MenuEntry {
    name: String,
    label: String,
    detail: String,
    /// Rows of digits, `F` and `H`.
    picture: Vec<&'static str>,
    is_done: bool,
}

/// The menu of this name, or else the main one.
#[wasm_bindgen(js_name = trainMenu)]
pub fn train_menu(menu: &str, attempts: Ts<AttemptRows>, today: &str) -> Result<Ts<Menu>> {
    let (attempts, lang) = (from_js(&attempts)?.attempts(), lang());
    let items = match menu {
        "lessons" => train::lesson_menu(&attempts, lang),
        "techniques" => train::technique_menu(&attempts, lang),
        _ => train::main_menu(&attempts, Daily::parse(today).context("today's date")?, lang),
    };
    let entry = |item: train::MenuItem| MenuEntry {
        name: name(item.choice),
        label: item.label,
        detail: item.detail,
        picture: item.picture,
        is_done: item.is_done,
    };
    to_js(Menu {
        items: items.into_iter().map(entry).collect(),
        next: train::next_lesson(&attempts)
            .map(|lesson| name(Choice::Start(Activity::Lesson(lesson)))),
    })
}

#[derive(Serialize, Tsify)]
pub struct Training {
    charts: Vec<ChartState>,
    strengths: Vec<StrengthState>,
}

#[derive(Serialize, Tsify)]
pub struct StrengthState {
    name: String,
    drill: String,
    share: f64,
    solved: String,
}

#[wasm_bindgen]
pub fn training(attempts: Ts<AttemptRows>) -> Result<Ts<Training>> {
    let (attempts, lang) = (from_js(&attempts)?.attempts(), lang());
    let strength = |it: train::Strength| StrengthState {
        drill: name(Choice::Start(Activity::Drill(it.technique))),
        name: it.name,
        share: it.share,
        solved: it.solved,
    };
    to_js(Training {
        charts: train::trends(&attempts, lang).into_iter().map(chart_state).collect(),
        strengths: train::strengths(&attempts, lang).into_iter().map(strength).collect(),
    })
}
