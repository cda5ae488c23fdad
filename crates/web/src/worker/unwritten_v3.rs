//! Moves that a page with browser store 3 left unwritten. They are in postcard's encoding of that
//! release's own types, which the structs here repeat.

use saolei_core::{Cell, Event, FirstClick, Layout, Mode, Spec};
use saolei_records::changes::Pending;
use saolei_records::{
    Change, Claim, Daily, Difficulty, GameId, GameKey, Header, Outcome, Player, Rules, SeenLayout,
    Trail, Update, verify,
};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_js, to_js};
use crate::store::{PendingRow, StoredGame};

#[derive(Deserialize)]
struct OldUpdate {
    game: GameKey,
    rules: (Spec, FirstClick, Mode, Option<Difficulty>),
    seed: Option<u64>,
    start: Option<Cell>,
    daily: Option<u32>,
    player: Player,
    practice: bool,
    helped: bool,
    interrupted: bool,
    layout: Option<Layout>,
    first_event: usize,
    events: Vec<Event>,
    newly_seen: Option<Layout>,
    /// The figures follow, and are worked out again.
    outcome: Option<Outcome>,
}

/// `undefined` if the update does not follow on from the `stored` game, as when it was written after all.
#[wasm_bindgen(js_name = pendingFromV3)]
pub fn pending_from_v3(
    update: &[u8],
    game: &str,
    unix_ms: f64,
    stored: Option<Ts<StoredGame>>,
) -> Result<Option<Ts<PendingRow>>> {
    let (old, _): (OldUpdate, _) = postcard::take_from_bytes(update).context("an update")?;
    let (id, (spec, first_click, mode, grade)) = (GameId::parse(game).context("an id")?, old.rules);
    let stored = stored.as_ref().map(from_js).transpose()?.and_then(StoredGame::game);
    let moves = stored.map(|game| game.moves);
    let earlier = moves.as_ref().map(|moves| moves.events()).transpose().context("an input")?;
    if earlier.as_ref().map_or(0, Vec::len) != old.first_event {
        return Ok(None);
    }
    let laid = moves.map(|moves| moves.layout(spec)).transpose().context("a layout")?.flatten();
    let header = Header {
        seed: old.seed,
        start: old.start,
        daily: old.daily.and_then(|digits| Daily::from_seed(digits.into())),
        player: old.player,
        helped: old.helped,
        interrupted: old.interrupted,
        ..Header::new(Rules::new(spec, first_click, mode).graded(grade))
    };
    let claim = Claim {
        id: id.clone(),
        header,
        began_unix_ms: 0,
        ended_unix_ms: old.outcome.map(|_| 0),
        blame: None,
        imported_name: None,
        revision: 0,
    };
    let events = [earlier.as_deref().unwrap_or_default(), &old.events].concat();
    let verified = verify(claim, old.layout.as_ref().or(laid.as_ref()), &events);
    let game = verified.context("a game")?.summary;
    let practice = if old.practice { game.likely_practice() } else { header.practice };
    let update = Update {
        game: old.game,
        header: Header { practice, ..header },
        layout: old.layout,
        follows: earlier.map(|events| Trail::default().extended(&events, false)),
        events: old.events,
        trail: game.trail.unwrap_or_default(),
        newly_seen: old.newly_seen.as_ref().and_then(SeenLayout::of),
        end: game.end,
    };
    let pending = Pending::new(Change::Update(Box::new(update)), &id, unix_ms as u64);
    pending.map(|pending| to_js(PendingRow(pending))).transpose()
}
