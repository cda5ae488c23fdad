//! The changes to the records that need no file: deleting, restoring, undoing and tidying.

use js_sys::Function;
use saolei_app::text::records;
use saolei_records::GameId;
use saolei_records::changes::{Delete, Purge, Restore, Undo, Undone, VerifyStored};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, to_js};
use crate::language::lang;
use crate::store::Planner;

fn game_id(text: &str) -> Result<GameId> {
    GameId::parse(text).context("a game's id")
}

#[wasm_bindgen(js_name = planDelete, unchecked_return_type = "Planning<boolean>")]
pub fn plan_delete(id: &str, now_unix_ms: f64) -> Result<Planner> {
    Ok(Planner::new(Delete { id: game_id(id)?, now_unix_ms: now_unix_ms as u64 }, Ok))
}

#[wasm_bindgen(js_name = planRestore, unchecked_return_type = "Planning<boolean>")]
pub fn plan_restore(id: &str) -> Result<Planner> {
    Ok(Planner::new(Restore(game_id(id)?), Ok))
}

#[wasm_bindgen(js_name = planPurge, unchecked_return_type = "Planning<void>")]
pub fn plan_purge(now_unix_ms: f64) -> Planner {
    Planner::new(Purge { now_unix_ms: now_unix_ms as u64 }, |()| Ok(JsValue::UNDEFINED))
}

#[wasm_bindgen(js_name = planVerify, unchecked_return_type = "Planning<void>")]
pub fn plan_verify(ids: Vec<String>) -> Planner {
    let ids = ids.iter().filter_map(|id| GameId::parse(id).ok()).collect();
    Planner::new(VerifyStored(ids), |()| Ok(JsValue::UNDEFINED))
}

#[derive(Serialize, Tsify)]
pub struct UndoText {
    /// The import's id.
    id: u64,
    /// What to ask before the plan is written, and what to say afterwards.
    before: Vec<String>,
    after: Vec<String>,
}

/// Takes back the last import, or with `only` none but the one with that id.
#[wasm_bindgen(js_name = planUndo, unchecked_return_type = "Planning<UndoText | undefined>")]
pub fn plan_undo(
    only: Option<f64>,
    #[wasm_bindgen(unchecked_param_type = "(unixMs: number) => string")] write_date: Function,
) -> Planner {
    let text = move |undone: Undone| {
        let date = write_date.call1(&JsValue::NULL, &(undone.import.id as f64).into());
        let date = date.ok().and_then(|date| date.as_string()).unwrap_or_default();
        let before = records::undo_preview(&undone, &date, lang());
        to_js(UndoText { id: undone.import.id, before, after: records::undone(&undone, lang()) })
    };
    Planner::new(Undo { only: only.map(|id| id as u64) }, move |undone| {
        undone.map_or(Ok(JsValue::UNDEFINED), |undone| text(undone).map(Into::into))
    })
}
