//! The jobs that work out a position's odds.

use saolei_core::{Cell, View};
use saolei_records::by_keyword;
use saolei_solver::{Conflict, Effort, cancellable};
use serde::{Deserialize, Serialize};

use super::hint::{Advice, ExplainRequest, HintRequest};
use super::job::{Job, JobKind};
use crate::board::Odds;
use crate::text::Lang;
use crate::text::explain::{self, HintPage};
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

/// The odds and the best move of a position that may be impossible.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StudyRequest {
    pub view: View,
    #[serde(with = "by_keyword")]
    pub effort: Effort,
    pub lang: Lang,
}

/// What the solver makes of a position that someone has set up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Findings {
    /// There is no advice if nothing is left to open.
    Possible { odds: Odds, advice: Option<Advice> },
    /// Why no layout fits, with the numbers that disagree as its clues.
    Impossible(HintPage),
}

impl Job for StudyRequest {
    const KIND: JobKind = JobKind::Study;
    type Reply = Findings;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let Self { ref view, effort, lang } = *self;
        Some(match cancellable::analyze(view, cancelled)? {
            Ok(analysis) => {
                let request =
                    HintRequest { view: view.clone(), near: Cell::new(0, 0), is_fair: false, lang };
                Findings::Possible {
                    odds: Odds::new(&analysis, view.spec()),
                    advice: request.run(effort, cancelled),
                }
            }
            Err(conflict) => {
                let mut text = explain::conflict(&conflict, view, lang);
                text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                let clues = if let Conflict::Clues(clues) = conflict { clues } else { Vec::new() };
                Findings::Impossible(HintPage { clues, ..HintPage::saying(text) })
            }
        })
    }
}
