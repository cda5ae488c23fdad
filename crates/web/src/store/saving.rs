//! Saving changes. The page saves moves with a small module of their own, which it fetches once the
//! board is on show. The worker saves verdicts.

use saolei_records::changes::{HasSeen, Save};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Planner;
use super::rows::{Outcome, Outcomes, PendingRows};
use crate::convert::{Context, Result, from_js, to_js};

/// Changes that cannot be read count as overtaken, so that they do not hold up the rest.
#[wasm_bindgen(js_name = planSave, unchecked_return_type = "Planning<Outcome[]>")]
pub fn plan_save(changes: Ts<PendingRows>) -> Result<Planner> {
    let changes = from_js(&changes)?.0;
    let are_readable: Vec<_> = changes.iter().map(|change| change.0.is_some()).collect();
    let save = Save(changes.into_iter().filter_map(|change| change.0).collect());
    Ok(Planner::new(save, move |saved| {
        let mut saved = saved.into_iter();
        let next = |&is_readable: &bool| Outcome::from(is_readable.then(|| saved.next()).flatten());
        to_js(Outcomes(are_readable.iter().map(next).collect()))
    }))
}

#[wasm_bindgen(js_name = planHasSeen, unchecked_return_type = "Planning<Outcome>")]
pub fn plan_has_seen(layout: String) -> Result<Planner> {
    let layout = layout.try_into().context("a seen layout")?;
    Ok(Planner::new(HasSeen(layout), |saved| to_js(Outcome(saved))))
}

/// The ids of the games that the changes are about.
#[wasm_bindgen(js_name = pendingGames)]
pub fn pending_games(changes: Ts<PendingRows>) -> Result<Vec<String>> {
    let changes = from_js(&changes)?.0.into_iter().filter_map(|change| change.0);
    Ok(changes.filter_map(|change| change.game().map(ToString::to_string)).collect())
}
