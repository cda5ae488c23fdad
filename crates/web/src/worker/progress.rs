//! The statistics, the trends and the history, worded.

use saolei_app::records::progress::{self, MEAN_OF};
use saolei_app::records::{Entry, Statistics, Tally};
use saolei_app::text::{self, names, numbers, t};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Result, from_js, to_js};
use crate::language::lang;
use crate::rows::{FinishedRow, rules_key};

/// In the order they ended. Elsewhere a game is named by its index here.
#[derive(Deserialize, Tsify)]
pub struct FinishedRows(Vec<FinishedRow>);

#[derive(Serialize, Tsify)]
pub struct Progress {
    /// The most recently played first.
    tallies: Vec<TallyState>,
    history: Vec<HistoryRow>,
    /// The losses that are yet to be put down to luck or a mistake.
    unjudged: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TallyState {
    key: String,
    title: String,
    /// Labels and values: the few that matter most, and then all.
    headlines: Vec<(String, String)>,
    rows: Vec<(String, String)>,
    wins: Vec<WinPoint>,
    mean_label: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WinPoint {
    ended_at: f64,
    seconds: f64,
    best_seconds: Option<f64>,
    speed: Option<f64>,
    mean_speed: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct HistoryRow {
    index: usize,
    title: Vec<String>,
    outcome: String,
    time: String,
    speed: String,
}

#[wasm_bindgen]
pub fn progress(rows: Ts<FinishedRows>) -> Result<Ts<Progress>> {
    // One damaged row must not hide the rest.
    let entries: Vec<Entry> =
        (0..).zip(from_js(&rows)?.0).filter_map(|(index, row)| row.entry(index).ok()).collect();
    let mut statistics = Statistics::default();
    entries.iter().for_each(|entry| statistics.add(entry));
    to_js(Progress {
        unjudged: statistics.unjudged.iter().map(|&index| index as usize).collect(),
        tallies: statistics
            .into_tallies()
            .iter()
            .map(|tally| tally_state(tally, &entries))
            .collect(),
        history: entries.iter().rev().map(history_row).collect(),
    })
}

fn tally_state(tally: &Tally, entries: &[Entry]) -> TallyState {
    let (lang, seconds) = (lang(), |ms: u64| ms as f64 / 1000.0);
    let point = |win: progress::Win| WinPoint {
        ended_at: win.ended_unix_ms as f64,
        seconds: seconds(win.time_ms),
        best_seconds: win.best_time_ms.map(seconds),
        speed: win.speed,
        mean_speed: win.mean_speed,
    };
    let best_time =
        tally.best_times_ms.first().map_or("-".into(), |&ms| numbers::seconds(ms, lang));
    TallyState {
        key: rules_key(tally.rules),
        title: names::rules(tally.rules, lang),
        headlines: vec![
            (t!(lang, "progress-best-time"), best_time),
            (t!(lang, "progress-win-rate"), numbers::percent(tally.win_rate(), 1)),
            (t!(lang, "stats-streak"), tally.streak.to_string()),
            ("3BV/s".into(), numbers::ratio(tally.speed.get())),
        ],
        rows: text::statistics::rows(tally, lang).into_iter().map(Into::into).collect(),
        wins: progress::wins(entries, tally.rules).into_iter().map(point).collect(),
        mean_label: t!(lang, "progress-mean", count = MEAN_OF),
    }
}

fn history_row(entry: &Entry) -> HistoryRow {
    let lang = lang();
    let mut title = text::game::title(&entry.header, lang);
    title.extend(entry.header.practice.then(|| t!(lang, "practice")));
    HistoryRow {
        index: entry.id as usize,
        title,
        outcome: names::outcome(entry.outcome, lang),
        time: numbers::seconds(entry.time_ms, lang),
        speed: numbers::ratio(entry.speed()),
    }
}
