//! The page's side of the store: changes on their way in, and stored games on their way out.

use saolei_app::text;
use saolei_records::changes::Pending;
use saolei_records::{GameId, Record, SeenLayout};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::rules_row::RulesRow;
use crate::store::{PendingRow, Rows, StoredGame};

/// What to store for the `change` of an effect. `game` is the id of the controller's current game.
/// The local clock is `offset_s` ahead of UTC.
#[wasm_bindgen(js_name = pendingChange)]
pub fn pending_change(
    change: &[u8],
    game: &str,
    now_unix_ms: f64,
    offset_s: i32,
) -> Result<Ts<PendingRow>> {
    let id = GameId::parse(game).context("a game's id")?;
    let pending = Pending::new(from_bytes(change)?, &id, now_unix_ms as u64);
    to_js(PendingRow(pending.context("a change to store")?.in_zone(|| offset_s)))
}

/// What to store before `record` is shown, if its layout could be a daily's.
#[wasm_bindgen(js_name = pendingSeen)]
pub fn pending_seen(record: &[u8]) -> Result<Option<Ts<PendingRow>>> {
    let layout = SeenLayout::of(&from_bytes::<Record>(record)?.replay.layout);
    layout.map(|layout| to_js(PendingRow(Pending::Seen(layout)))).transpose()
}

/// A stored game as a record, for a viewer or a job. `undefined` if it is deleted, or unfinished and
/// so would give its mines away.
#[wasm_bindgen(js_name = storedRecord)]
pub fn stored_record(stored: Ts<StoredGame>) -> Result<Option<Vec<u8>>> {
    let Some(stored) = Some(from_js(&stored)?).filter(StoredGame::is_finished) else {
        return Ok(None);
    };
    to_bytes(&stored.game().context("a game's moves")?.record().context("a record")?).map(Some)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct UnfinishedGame {
    id: String,
    title: Vec<String>,
    rules: RulesRow,
    daily: Option<String>,
    played_at: u64,
}

#[derive(Serialize, Tsify)]
pub struct UnfinishedGames(Vec<UnfinishedGame>);

#[wasm_bindgen(js_name = describeUnfinished)]
pub fn describe_unfinished(rows: Ts<Rows>) -> Result<Ts<UnfinishedGames>> {
    let describe = |row: saolei_records::Row| {
        row.live().map(|game| UnfinishedGame {
            id: game.id.to_string(),
            title: text::game::title(&game.header, lang()),
            rules: game.header.rules.into(),
            daily: game.header.daily.map(|date| date.to_string()),
            played_at: game.last_played_unix_ms(),
        })
    };
    to_js(UnfinishedGames(from_js(&rows)?.readable().filter_map(describe).collect()))
}
