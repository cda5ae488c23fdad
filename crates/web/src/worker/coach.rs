//! The analyses of games, and the coach's report in words.

use js_sys::Function;
use saolei_app::coach::{
    self, Advice, Cause, CoachReport, Coached, GameAnalysis, Insight, Split, words,
};
use saolei_app::text::numbers::rough_seconds;
use saolei_app::text::{names, t};
use saolei_app::train::{Activity, Choice};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, Record};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::history::History;
use super::jobs::heartbeat;
use crate::activities::name;
use crate::convert::{Context, Result, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::store::AttemptRows;

/// What `analyse` gave for each of a list of games, where that is stored.
#[derive(Deserialize, Tsify)]
pub struct Analyses(#[tsify(type = "(Uint8Array | undefined)[]")] Vec<Option<ByteBuf>>);

impl Analyses {
    /// One that another version made counts as missing.
    fn decode(&self) -> Vec<Option<GameAnalysis>> {
        let decode = |bytes: &ByteBuf| match postcard::take_from_bytes(bytes).ok()? {
            (GameAnalysis::VERSION, rest) => from_bytes(rest).ok(),
            _ => None,
        };
        self.0.iter().map(|bytes| decode(bytes.as_ref()?)).collect()
    }
}

#[wasm_bindgen]
pub fn analyse(
    record: &[u8],
    #[wasm_bindgen(unchecked_param_type = "() => void")] alive: &Function,
) -> Result<Vec<u8>> {
    let record: Record = from_bytes(record)?;
    let analysis = GameAnalysis::of(&record, &heartbeat(alive));
    to_bytes(&(GameAnalysis::VERSION, analysis.context("an analysis that ran to its end")?))
}

/// The games that the coach's report needs or, for the player's mistakes, `all` their own. Oldest first.
#[wasm_bindgen(js_name = coachedIds)]
pub fn coached_ids(history: &History, all: bool) -> Vec<String> {
    chosen(&history.entries(), all).into_iter().map(|entry| entry.id.to_string()).collect()
}

fn chosen(entries: &[Entry], all: bool) -> Vec<&Entry> {
    match all {
        true => entries.iter().filter(|entry| entry.is_coached()).collect(),
        false => coach::games_to_analyse(entries),
    }
}

#[derive(Deserialize, Tsify)]
pub struct CoachQuery {
    /// As for `coachedIds`.
    pub all: bool,
    /// The time to aim at on some of the boards, each by its insight's `board`.
    #[tsify(type = "[string, number][]")]
    targets: Vec<(String, f64)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coaching {
    advice: String,
    /// The advice is the first insight's change.
    is_about_speed: bool,
    /// The name of the activity to practise next.
    next: String,
    /// How many games it is from.
    source: Option<String>,
    headings: Vec<String>,
    /// Each with the name of its drill.
    rows: Vec<(String, Vec<String>)>,
    causes: Vec<String>,
    insights: Vec<InsightState>,
    /// The games that have no analysis yet, newest first.
    backlog: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InsightState {
    board: String,
    change: String,
    drill: String,
    moments: Vec<MomentState>,
    /// Each with its title.
    charts: Vec<(String, Vec<BarState>)>,
    trend: Option<String>,
    patterns: Vec<(String, String)>,
    target_seconds: f64,
    target: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MomentState {
    game: String,
    at_ms: f64,
    caption: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct BarState {
    label: String,
    total: String,
    /// For each cause, its share of the longest bar, and its time.
    parts: Vec<(f64, String)>,
}

fn insight_state(insight: &Insight, query: &CoachQuery) -> InsightState {
    let (lang, change) = (lang(), &insight.change);
    let board = names::board_name(insight.spec, lang);
    let board =
        if insight.spec.level().is_some() { board } else { names::size(insight.spec, lang) };
    let wanted = query.targets.iter().find(|(other, _)| *other == board);
    let target_ms = wanted.map(|(_, seconds)| (1000.0 * seconds) as u64);
    let seconds = |ms: f64| rough_seconds(ms.round() as u64, lang);
    let chart = |words::Bars { title, bars }| {
        let longest = bars.iter().map(|(_, split)| split.total()).fold(1.0, f64::max);
        let bar = |(label, split): (String, Split)| BarState {
            label,
            total: seconds(split.total()),
            parts: Cause::ALL.iter().map(|&it| (split[it] / longest, seconds(split[it]))).collect(),
        };
        (title, bars.into_iter().map(bar).collect())
    };
    let moment = |moment: &coach::Moment| MomentState {
        game: moment.game.to_string(),
        at_ms: moment.at_ms as f64,
        caption: words::moment(moment, change.cause, lang).into(),
    };
    InsightState {
        board,
        change: words::change(insight, lang),
        drill: name(Choice::Start(insight.drill())),
        moments: change.moments.iter().map(moment).collect(),
        charts: words::charts(insight, lang).into_iter().map(chart).collect(),
        trend: words::trend(insight, lang),
        patterns: words::patterns(insight, lang).into_iter().map(Into::into).collect(),
        target_seconds: insight.target(target_ms).time_ms as f64 / 1000.0,
        target: words::target(insight, target_ms, lang),
    }
}

/// `analyses` are of the games that `coachedIds` gave for the query.
#[wasm_bindgen]
pub fn coach(
    history: &History,
    analyses: Ts<Analyses>,
    attempts: Ts<AttemptRows>,
    query: Ts<CoachQuery>,
) -> Result<Ts<Coaching>> {
    let (entries, analyses, query, lang) =
        (history.entries(), from_js(&analyses)?.decode(), from_js(&query)?, lang());
    let games = chosen(&entries, query.all).into_iter().zip(&analyses);
    let coached =
        games.clone().filter_map(|(entry, it)| Some(Coached { entry, analysis: it.as_ref()? }));
    let report = CoachReport::of(&coached.collect::<Vec<_>>(), &from_js(&attempts)?.attempts());
    let mut table = words::table(&report.rows, lang).into_iter();
    let drills = report.rows.iter().map(|row| name(Choice::Start(Activity::Drill(row.technique))));
    to_js(Coaching {
        advice: words::advice(&report, lang),
        is_about_speed: report.advice == Advice::Speed,
        next: name(Choice::Start(report.drill())),
        source: (report.games > 0).then(|| t!(lang, "coach-games", games = report.games)),
        headings: table.next().unwrap_or_default(),
        rows: drills.zip(table).collect(),
        causes: Cause::ALL.iter().map(|&cause| words::cause(cause, lang)).collect(),
        insights: report.insights.iter().map(|insight| insight_state(insight, &query)).collect(),
        backlog: games
            .rev()
            .filter(|game| game.1.is_none())
            .map(|game| game.0.id.to_string())
            .collect(),
    })
}

/// The positions for the trainer to serve again.
#[wasm_bindgen]
pub fn mistakes(analyses: Ts<Analyses>) -> Result<Vec<u8>> {
    let games = from_js(&analyses)?.decode().into_iter().flatten();
    to_bytes(&games.flat_map(|game| game.mistakes).collect::<Vec<_>>())
}
