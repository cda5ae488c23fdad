//! The steps of a sync. The page makes the calls between them.

use saolei_online::sync::{Cursors, Next, Sync};
use saolei_online::{from_json, to_json};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, to_js};
use crate::store::Planner;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SyncStep {
    /// For the next step.
    sync: String,
    /// To be stored.
    cursors: String,
    /// The path and the body to post. The next step takes the reply.
    call: Option<(String, String)>,
    is_done: bool,
    games: usize,
    has_changed_records: bool,
    left_out: usize,
    /// The numbers and the names of the account's other devices.
    devices: Vec<(i64, String)>,
}

fn step((sync, next): (Sync, Next)) -> Result<Ts<SyncStep>> {
    let others = sync.tally.devices.iter().filter(|device| !device.is_this);
    to_js(SyncStep {
        sync: to_json(&sync),
        cursors: to_json(&sync.cursors),
        is_done: matches!(next, Next::Done),
        call: if let Next::Call { path, body } = next { Some((path.into(), body)) } else { None },
        games: sync.tally.sent + sync.tally.received,
        has_changed_records: sync.tally.has_changed_records,
        left_out: sync.tally.left_out,
        devices: others.map(|device| (device.id, device.name.as_str().into())).collect(),
    })
}

#[wasm_bindgen(js_name = beginSync)]
pub fn begin_sync(cursors: Option<String>) -> Result<Ts<SyncStep>> {
    step(Sync::begin(Cursors::read(cursors.as_deref())))
}

/// `undefined` if the reply is no saolei server's.
#[wasm_bindgen(js_name = planSyncStep, unchecked_return_type = "Planning<SyncStep> | undefined")]
pub fn plan_sync_step(sync: &str, reply: &str, now_unix_ms: f64) -> Option<Planner> {
    let work = from_json::<Sync>(sync).and_then(|sync| sync.step(reply, now_unix_ms as u64));
    Some(Planner::new(work.ok()?, step))
}
