//! The catalogues, for the page's own labels.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::language::lang;

/// A message, with its variables' names and values by turns.
#[wasm_bindgen]
pub fn message(key: &str, variables: Vec<String>) -> String {
    let variables =
        variables.as_chunks().0.iter().map(|[name, value]| (name.as_str(), value.into()));
    lang().format(key, &variables.collect::<Vec<_>>())
}
