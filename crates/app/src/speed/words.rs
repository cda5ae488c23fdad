//! Counters, scores, wasted clicks and the ghost, in words.

use saolei_records::Figures;
use saolei_records::keyword::Keyword;

use crate::speed::{Counters, Race, Rival, Scores, Waste, WasteKind};
use crate::text::{Lang, game, names, numbers, t};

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

/// One of the speed players' figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub label: String,
    pub value: String,
    /// What it measures, in a sentence.
    pub meaning: String,
}

fn figure(key: &str, label: String, value: String, lang: Lang) -> Figure {
    Figure { label, value, meaning: t!(lang, "figure-meaning", figure = key) }
}

/// The estimated time says nothing new of a game that was won, and only a mouse has a path.
fn explained_scores(scores: &Scores, with_estimate: bool, lang: Lang) -> Vec<Figure> {
    let ratio = |key, label, value| Some(figure(key, label, numbers::ratio(value), lang));
    let [estimate_label, estimated] = estimate(scores.estimated_ms, lang);
    let pixels = t!(lang, "speed-pixels", pixels = (scores.path.round() as u64).to_string());
    let figures = [
        with_estimate.then(|| figure("estimate", estimate_label, estimated, lang)),
        ratio("rqp", "RQP".into(), scores.rqp),
        scores.stnb.and(ratio("stnb", "STNB".into(), scores.stnb)),
        ratio("correctness", t!(lang, "speed-correctness"), scores.correctness),
        ratio("throughput", t!(lang, "speed-throughput"), scores.throughput),
        scores.is_by_mouse.then(|| figure("path", t!(lang, "speed-path"), pixels, lang)),
    ];
    figures.into_iter().flatten().collect()
}

/// Labels and values.
pub fn scores(scores: &Scores, with_estimate: bool, lang: Lang) -> Vec<[String; 2]> {
    explained_scores(scores, with_estimate, lang)
        .into_iter()
        .map(|it| [it.label, it.value])
        .collect()
}

/// All the figures of a game that is over, the best known first.
pub fn explained(figures: &Figures, scores: &Scores, is_won: bool, lang: Lang) -> Vec<Figure> {
    let first = [
        figure("bbbv", "3BV".into(), game::bbbv(figures), lang),
        figure("speed", "3BV/s".into(), numbers::ratio(figures.speed()), lang),
        figure(
            "efficiency",
            t!(lang, "result-efficiency"),
            numbers::ratio(figures.efficiency()),
            lang,
        ),
    ];
    first.into_iter().chain(explained_scores(scores, !is_won, lang)).collect()
}

pub fn rival_name(rival: &Rival, lang: Lang) -> String {
    match rival.name.as_str() {
        "" => t!(lang, "challenge-friend"),
        name => name.into(),
    }
}

pub fn rival_time(rival: &Rival, lang: Lang) -> String {
    let time = numbers::seconds(rival.time_ms, lang);
    if rival.helped { t!(lang, "time-with-help", time = time) } else { time }
}

/// Whose time is to be beaten.
pub fn invitation(rival: &Rival, lang: Lang) -> String {
    let (name, time) = (rival_name(rival, lang), rival_time(rival, lang));
    match rival.answers_ms.map(|ms| numbers::seconds(ms, lang)) {
        Some(yours) => t!(lang, "challenge-answer", name = name, time = time, yours = yours),
        None => t!(lang, "challenge-invitation", name = name, time = time),
    }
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
pub fn race_result(race: &Race, rival: Option<&Rival>, lang: Lang) -> Option<String> {
    let time = numbers::seconds(race.lead_ms.unsigned_abs(), lang);
    let name = rival.map(|rival| rival_name(rival, lang));
    race.is_finished.then(|| match (race.lead_ms, name) {
        (0, _) => t!(lang, "race-tied"),
        (1.., None) => t!(lang, "race-won", time = time),
        (_, None) => t!(lang, "race-lost", time = time),
        (1.., Some(_)) => t!(lang, "challenge-won", time = time),
        (_, Some(name)) => t!(lang, "challenge-lost", name = name, time = time),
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
