//! The jobs that work out a position's odds.

use saolei_core::{Cell, View};
use saolei_solver::cancellable;
use serde::{Deserialize, Serialize};

use super::hint::ExplainRequest;
use super::job::{Job, JobKind};
use crate::board::Odds;
use crate::text::Lang;
use crate::text::explain::HintPage;
use crate::{Cancelled, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OddsRequest(pub View);

impl Job for OddsRequest {
    const KIND: JobKind = JobKind::Odds;
    /// `None` for an impossible position.
    type Reply = Option<Odds>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(odds(&self.0, cancelled))
    }
}

fn odds(view: &View, cancelled: Cancelled) -> Option<Odds> {
    Some(Odds::new(&cancellable::analyze(view, cancelled)?.ok()?, view.spec()))
}

/// The odds of a position in a replay, and the proof of one of its cells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InsightRequest {
    pub view: View,
    pub prove: Option<Cell>,
    pub lang: Lang,
}

impl Job for InsightRequest {
    const KIND: JobKind = JobKind::Insight;
    type Reply = (Option<Odds>, Vec<HintPage>);

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let Self { view, prove, lang } = self;
        let odds = (view.opened() > 0).then(|| odds(view, cancelled)).flatten();
        let proof = prove.and_then(|cell| {
            ExplainRequest { view: view.clone(), cell, lang: *lang }.run(cancelled)
        });
        Some((odds, proof.map(|advice| advice.pages).unwrap_or_default()))
    }
}
