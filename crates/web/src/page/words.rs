//! The catalogues, for the page's own labels.

use saolei_app::text;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js};
use crate::language::lang;
use crate::rows::HeaderRow;

/// A message, with its variables' names and values by turns.
#[wasm_bindgen]
pub fn message(key: &str, variables: Vec<String>) -> String {
    let variables =
        variables.as_chunks().0.iter().map(|[name, value]| (name.as_str(), value.into()));
    lang().format(key, &variables.collect::<Vec<_>>())
}

/// A stored game's board, and its mode and date if there is something to say of them.
#[wasm_bindgen(js_name = gameTitle)]
pub fn game_title(header: Ts<HeaderRow>) -> Result<Vec<String>> {
    Ok(text::game::title(&from_js(&header)?.header()?, lang()))
}
