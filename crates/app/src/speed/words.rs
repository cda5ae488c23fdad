//! Counters, scores, wasted clicks and the ghost, in words.

use saolei_records::keyword::Keyword;

use crate::speed::{Counters, Race, Scores, Waste, WasteKind};
use crate::text::{Lang, names, numbers, t};

/// A time to a tenth of a second, for one that is only an estimate or keeps changing.
fn rough_seconds(ms: u64, lang: Lang) -> String {
    let tenths = ms.saturating_add(50) / 100;
    t!(lang, "seconds", seconds = format!("{}.{}", tenths / 10, tenths % 10))
}

/// A label and a value.
pub fn estimate(ms: Option<u64>, lang: Lang) -> [String; 2] {
    [t!(lang, "speed-estimate"), ms.map_or("-".into(), |ms| rough_seconds(ms, lang))]
}

/// Labels and values. Those that tell the board's 3BV are left out while it is a secret.
pub fn counters(counters: &Counters, lang: Lang) -> Vec<[String; 2]> {
    let mut rows = vec![
        ["3BV/s".into(), numbers::ratio(counters.speed())],
        ["IOE".into(), numbers::ratio(counters.efficiency())],
        [t!(lang, "review-clicks"), counters.clicks.to_string()],
    ];
    if let Some(bbbv) = counters.bbbv {
        rows.push(["3BV".into(), format!("{}/{bbbv}", counters.solved)]);
        rows.push(estimate(counters.estimated_ms(), lang));
    }
    rows
}

/// Labels and values. The estimated time says nothing new of a game that was won.
pub fn scores(scores: &Scores, with_estimate: bool, lang: Lang) -> Vec<[String; 2]> {
    let mut rows = Vec::new();
    rows.extend(with_estimate.then(|| estimate(scores.estimated_ms, lang)));
    rows.push(["RQP".into(), numbers::ratio(scores.rqp)]);
    rows.extend(scores.stnb.map(|stnb| ["STNB".into(), numbers::ratio(Some(stnb))]));
    rows.push([t!(lang, "speed-correctness"), numbers::ratio(scores.correctness)]);
    rows.push([t!(lang, "speed-throughput"), numbers::ratio(scores.throughput)]);
    let pixels = scores.path.round() as u64;
    rows.push([t!(lang, "speed-path"), t!(lang, "speed-pixels", pixels = pixels.to_string())]);
    rows
}

/// Who leads, and by how much.
pub fn standing(race: &Race, lang: Lang) -> String {
    match race.lead_ms.unsigned_abs() {
        ..50 => t!(lang, "race-level"),
        ms if race.lead_ms > 0 => t!(lang, "race-ahead", time = rough_seconds(ms, lang)),
        ms => t!(lang, "race-behind", time = rough_seconds(ms, lang)),
    }
}

/// Who was faster, once the player has cleared the board.
pub fn race_result(race: &Race, lang: Lang) -> Option<String> {
    let time = numbers::seconds(race.lead_ms.unsigned_abs(), lang);
    race.is_finished.then(|| match race.lead_ms {
        0 => t!(lang, "race-tied"),
        1.. => t!(lang, "race-won", time = time),
        _ => t!(lang, "race-lost", time = time),
    })
}

pub fn waste_kind(kind: WasteKind, lang: Lang) -> String {
    t!(lang, "waste-kind", kind = kind.keyword())
}

pub fn waste(waste: &Waste, lang: Lang) -> String {
    let Some(cell) = waste.cell.map(names::cell) else { return t!(lang, "waste-off-board") };
    match waste.kind {
        WasteKind::MissedChord => {
            let (opened, flags, saved) = (waste.opened.len(), waste.flags.len(), waste.clicks);
            t!(lang, "waste-chord", cell = cell, opened = opened, flags = flags, saved = saved)
        }
        kind => t!(lang, "waste-click", cell = cell, kind = kind.keyword()),
    }
}
