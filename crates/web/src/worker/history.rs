//! Every finished game in one value. IndexedDB reads that far faster than a row for each.

use saolei_records::portable::{PortableGame, SAME_TIME_MS};
use saolei_records::{Entry, GameId, Player, history};
use serde::{Deserialize, Serialize};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::game_row::ListedGame;
use crate::convert::{Result, from_bytes, from_js, to_bytes};

/// It is only a cache, so one of another version is made again. Raise this when `Entry` changes.
const VERSION: u8 = 1;

#[derive(Clone, Serialize, Deserialize)]
struct Game {
    id: String,
    fingerprint: u64,
    entry: Entry,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct History {
    games: Vec<Game>,
}

#[wasm_bindgen]
impl History {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `undefined` unless this version wrote the bytes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(Self { games: from_bytes(bytes.strip_prefix(&[VERSION])?).ok()? })
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        let order = history::sorted(self.games.iter().map(|game| game.entry.ended_unix_ms as u64));
        self.games = order.map(|index| self.games[index].clone()).collect();
        to_bytes(&(VERSION, &self.games))
    }

    /// `ids` must be in order.
    pub fn remove(&mut self, ids: Vec<String>) {
        self.games.retain(|game| ids.binary_search(&game.id).is_err());
    }

    /// Follow this with `bytes`, which puts the games in order. One damaged row must not hide the
    /// rest, so it is passed over.
    pub fn add(&mut self, row: Ts<ListedGame>) {
        from_js(&row).iter().for_each(|row| self.push(row));
    }

    /// The games that feed the coach, oldest first.
    #[wasm_bindgen(js_name = coachedIds)]
    pub fn coached_ids(&self) -> Vec<String> {
        let coached = self.games.iter().filter(|game| game.entry.header.player == Player::Person);
        coached.map(|game| game.id.clone()).collect()
    }
}

impl History {
    pub fn push(&mut self, row: &ListedGame) {
        let game = |(entry, fingerprint)| Game { id: row.id.clone(), fingerprint, entry };
        self.games.extend(row.entry().ok().map(game));
    }

    /// In the order they ended. Each is numbered by its index.
    pub fn entries(&self) -> Vec<Entry> {
        (0..).zip(&self.games).map(|(id, game)| Entry { id, ..game.entry }).collect()
    }

    pub fn id(&self, number: GameId) -> String {
        self.games[number as usize].id.clone()
    }

    /// The games that are copies of `game` by their moves, whatever their ids.
    pub fn copies_of(&self, game: &PortableGame) -> Vec<String> {
        let is_copy = |stored: &&Game| {
            game.end.is_some_and(|end| {
                end.summary.fingerprint == stored.fingerprint
                    && end.time_ms.abs_diff(stored.entry.time_ms) <= SAME_TIME_MS
            }) && (stored.entry.imported || game.imported_name.is_some())
        };
        self.games.iter().filter(is_copy).map(|game| game.id.clone()).collect()
    }
}
