//! The language that a module words things in.

use std::cell::Cell;

use saolei_app::text::Lang;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static LANG: Cell<Lang> = const { Cell::new(Lang::English) };
}

pub fn lang() -> Lang {
    LANG.get()
}

/// Chooses the first of `locales` that there are words for, or else English. Returns its tag.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(locales: Vec<String>) -> String {
    LANG.set(locales.iter().find_map(|locale| Lang::from_locale(locale)).unwrap_or_default());
    lang().tag().into()
}
