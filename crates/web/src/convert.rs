//! Crossing to and from JavaScript.

use saolei_records::keyword::Keyword;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// These errors are never shown: they mean damaged storage or a bug, and the page words that.
pub type Result<T> = std::result::Result<T, JsError>;

pub fn invalid() -> JsError {
    JsError::new("invalid data")
}

pub fn to_js<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ts::from_rust(&value).map_err(|_| invalid())
}

pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    value.to_rust().map_err(|_| invalid())
}

pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_allocvec(value).map_err(|_| invalid())
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|_| invalid())
}

pub fn keyword<K: Keyword>(word: &str) -> Result<K> {
    K::from_keyword(word).ok_or_else(invalid)
}
