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

fn first_known(locales: &[String]) -> Lang {
    locales.iter().find_map(|locale| Lang::from_locale(locale)).unwrap_or_default()
}

/// The tag of the first of `locales` that there are words for, or else of English.
#[cfg(feature = "page")]
#[wasm_bindgen(js_name = bestLanguage)]
pub fn best_language(locales: Vec<String>) -> String {
    first_known(&locales).tag().into()
}

/// `catalogue` is the page's, in that language.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: String, catalogue: &str) {
    LANG.set(first_known(&[tag]));
    lang().supply(catalogue);
}
