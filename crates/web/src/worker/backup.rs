//! Writing a backup, a line at a time.

use saolei_records::backup::{Beginning, Contents, Writer};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js};
use crate::store::{AttemptRows, Rows, StoredGame};

#[wasm_bindgen]
pub struct Backup(Beginning);

#[wasm_bindgen]
impl Backup {
    /// Takes all that those three stores hold.
    #[wasm_bindgen(constructor)]
    pub fn new(games: Ts<Rows>, attempts: Ts<AttemptRows>, seen: Vec<String>) -> Result<Self> {
        Ok(Self(Writer::begin(Contents {
            rows: from_js(&games)?.readable().collect(),
            attempts: from_js(&attempts)?.attempts(),
            seen: seen.into_iter().filter_map(|layout| layout.try_into().ok()).collect(),
        })))
    }

    /// All that comes before the games.
    pub fn start(&self) -> String {
        self.0.text.clone()
    }

    /// The games to give to `game`, in order.
    pub fn ids(&self) -> Vec<String> {
        self.0.games.iter().map(|game| game.id.to_string()).collect()
    }

    /// `undefined` if the game is damaged, and so left out.
    pub fn game(&mut self, stored: Ts<StoredGame>) -> Option<String> {
        let game = from_js(&stored).ok()?.game().filter(|game| game.summary.trail.is_some())?;
        Some(self.0.writer.game(game))
    }

    /// All that follows the games.
    pub fn finish(self) -> String {
        self.0.writer.finish()
    }
}
