//! A game's review, as the report and the time bar show it.

use saolei_app::review::{self, GameReview, moves_before};
use saolei_app::speed::Waste;
use saolei_app::text::numbers;
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::Tsify;

use super::board::Place;
use super::text::labelled;
use crate::language::lang;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Risk {
    /// For `seek`.
    index: usize,
    at_ms: f64,
    at: String,
    comment: String,
    is_mistake: bool,
}

#[derive(Serialize, Tsify)]
pub struct Report {
    ending: String,
    /// Labels and values.
    figures: Vec<(String, String)>,
    risks: Vec<Risk>,
    pauses: Vec<String>,
    waste: WasteReport,
}

#[derive(Serialize, Tsify)]
pub struct WasteReport {
    summary: String,
    /// Each kind's keyword, and the clicks that it cost.
    kinds: Vec<(&'static str, u32)>,
    marks: Vec<WasteMark>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WasteMark {
    kind: &'static str,
    at_ms: f64,
    cell: Option<Place>,
    clicks: u32,
}

pub fn report(review: &GameReview, is_untold: &dyn Fn(usize) -> bool) -> Report {
    let lang = lang();
    let (ending, risks) = review::words::findings(review, is_untold, lang);
    let risks = risks.into_iter().map(|risk| Risk {
        index: moves_before(&review.timed, risk.event),
        at_ms: risk.at_ms as f64,
        at: numbers::seconds(risk.at_ms, lang),
        comment: risk.text,
        is_mistake: risk.is_mistake,
    });
    Report {
        ending,
        figures: labelled(review::words::figures(review, lang)),
        risks: risks.collect(),
        waste: waste(review),
        pauses: review
            .longest_pauses()
            .into_iter()
            .map(|timed| review::words::pause(timed, lang))
            .collect(),
    }
}

fn waste(review: &GameReview) -> WasteReport {
    let mark = |waste: &Waste| WasteMark {
        kind: waste.kind.keyword(),
        at_ms: waste.at_ms as f64,
        cell: waste.cell.map(Place::from),
        clicks: waste.clicks,
    };
    WasteReport {
        summary: review::words::waste_summary(review, lang()),
        kinds: review.waste_by_kind().map(|(kind, clicks)| (kind.keyword(), clicks)).collect(),
        marks: review.wasted.iter().map(mark).collect(),
    }
}
