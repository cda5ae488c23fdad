//! Writing a backup, a line at a time.

use saolei_records::Attempt;
use saolei_records::backup::{Item, Writer};
use saolei_records::portable::seen_layout;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::game_row::StoredCopy;
use crate::convert::{Result, from_js};
use crate::rows::{AttemptRows, split_layout_key};

#[wasm_bindgen]
pub struct Backup {
    writer: Writer,
    first_line: String,
    attempts: Vec<Attempt>,
}

#[wasm_bindgen]
impl Backup {
    #[wasm_bindgen(constructor)]
    pub fn new(attempts: Ts<AttemptRows>) -> Result<Self> {
        let attempts = from_js(&attempts)?.attempts();
        let (writer, first_line) = Writer::new(&attempts);
        Ok(Self { writer, first_line, attempts })
    }

    #[wasm_bindgen(js_name = firstLine)]
    pub fn first_line(&self) -> String {
        self.first_line.clone()
    }

    pub fn game(&mut self, game: Ts<StoredCopy>) -> Result<String> {
        Ok(self.writer.line(&Item::Game(Box::new(from_js(&game)?.portable()?))))
    }

    /// All that follows the games. `seen` are the keys of that store.
    pub fn rest(mut self, seen: Vec<String>) -> String {
        let layout =
            |key: &String| split_layout_key(key).and_then(|(w, bytes)| seen_layout(w, &bytes));
        let seen = seen.iter().filter_map(layout).map(Item::Seen);
        let items = self.attempts.into_iter().map(Item::Attempt).chain(seen);
        items.map(|item| self.writer.line(&item)).collect::<String>() + &self.writer.last_line()
    }
}
