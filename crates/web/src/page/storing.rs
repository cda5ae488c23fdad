//! What to store for an update of a game.

use saolei_records::{Facts, Update, codec};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_bytes, to_bytes, to_js};
use crate::rows::{EndRow, HeaderRow, encode_events, rules_key};

#[derive(Serialize, Tsify)]
pub struct Resolved {
    header: HeaderRow,
    #[tsify(type = "Uint8Array | undefined")]
    layout: Option<ByteBuf>,
    events: Vec<f64>,
    end: Option<EndRow>,
    /// The rules under which the game's time stands among the best times, if it does.
    ranked: Option<String>,
    /// For the game's `receipt`.
    #[tsify(type = "Uint8Array | undefined")]
    receipt: Option<ByteBuf>,
}

#[wasm_bindgen(js_name = resolveUpdate)]
pub fn resolve_update(
    update: &[u8],
    is_practice: bool,
    was_seen: bool,
    wins_ahead: usize,
) -> Result<Ts<Resolved>> {
    let update: Update = from_bytes(update)?;
    let (header, receipt) = update.resolve(Facts { is_practice, was_seen, wins_ahead });
    let is_ranked = update.won_in_ms().is_some() && header.no_best_time().is_none();
    to_js(Resolved {
        header: (&header).into(),
        layout: update.layout.as_ref().map(|layout| codec::pack(layout).into()),
        events: encode_events(&update.events),
        end: update.end.map(EndRow::new),
        ranked: is_ranked.then(|| rules_key(header.rules)),
        receipt: receipt.as_ref().map(to_bytes).transpose()?.map(ByteBuf::from),
    })
}
