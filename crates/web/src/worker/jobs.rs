//! Running the controllers' jobs.

use std::cell::Cell;

use js_sys::Function;
use saolei_app::jobs::{JobId, Request};
use saolei_app::review::Loss;
use saolei_records::Blame;
use saolei_records::keyword::Keyword;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_bytes, to_bytes};

/// A busy worker takes no messages, so the page cancels a job by ending the worker. The solver's
/// checks for cancellation serve here to show that it is still alive.
pub(super) fn heartbeat(alive: &Function) -> impl Fn() -> bool {
    every_few_polls(|| _ = alive.call0(&JsValue::NULL))
}

fn every_few_polls(act: impl Fn()) -> impl Fn() -> bool {
    let polls = Cell::new(0_u32);
    move || {
        if polls.replace(polls.get().wrapping_add(1)).is_multiple_of(8) {
            act();
        }
        false
    }
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(
    request: &[u8],
    #[wasm_bindgen(unchecked_param_type = "(share?: number) => void")] alive: &Function,
) -> Result<Vec<u8>> {
    let (id, request): (JobId, Request) = from_bytes(request)?;
    let done = Cell::new(None);
    let beat = every_few_polls(|| _ = alive.call1(&JsValue::NULL, &done.get().into()));
    let reply = request.run_with_progress(&|share| done.set(Some(share)), &beat);
    to_bytes(&(id, reply.context("a job that ran to its end")?))
}

/// What the loss of a stored game is put down to.
#[wasm_bindgen]
pub fn blame(
    record: &[u8],
    #[wasm_bindgen(unchecked_param_type = "() => void")] alive: &Function,
) -> Result<String> {
    let loss = Loss::judge(&from_bytes(record)?, &heartbeat(alive));
    Ok(loss.map_or(Blame::Unknown, Loss::blame).keyword().into())
}
