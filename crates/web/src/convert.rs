//! Crossing to and from JavaScript.

use std::any::type_name;
use std::fmt::Display;

use saolei_records::keyword::Keyword;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// These errors mean damaged storage or a bug. The page words that for the player, and the error
/// takes its cause to the console.
pub type Result<T> = std::result::Result<T, JsError>;

/// Turns a missing value or a failure into an error that says what was wanted, and why it failed.
pub trait Context<T> {
    fn context(self, wanted: &str) -> Result<T>;
}

impl<T> Context<T> for Option<T> {
    fn context(self, wanted: &str) -> Result<T> {
        self.ok_or_else(|| expected(wanted))
    }
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, wanted: &str) -> Result<T> {
        self.map_err(|cause| expected(&format!("{wanted}: {cause}")))
    }
}

pub fn expected(wanted: &str) -> JsError {
    JsError::new(&format!("expected {wanted}"))
}

pub fn to_js<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ts::from_rust(&value).context(type_name::<T>())
}

pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    value.to_rust().context(type_name::<T>())
}

pub fn to_bytes<T: Serialize>(value: &T) -> Result<Vec<u8>> {
    postcard::to_allocvec(value).context(type_name::<T>())
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).context(type_name::<T>())
}

pub fn keyword<K: Keyword>(word: &str) -> Result<K> {
    K::from_keyword(word).ok_or_else(|| expected(&format!("one of {}, not {word:?}", K::list())))
}
