//! The coach's report in words.

use saolei_records::keyword::Keyword;

use super::gains::{Change, Moment};
use super::insight::Insight;
use super::noise::Trend;
use super::pointing::{Cause, Split};
use super::report::{Advice, CoachReport};
use super::techniques::CoachRow;
use crate::text::numbers::{percent, ratio, rough_seconds};
use crate::text::{Lang, names, t};

fn seconds(ms: f64, lang: Lang) -> String {
    rough_seconds(ms.round() as u64, lang)
}

/// The one thing to practise next and why, or why there is nothing.
pub fn advice(report: &CoachReport, lang: Lang) -> String {
    let name = |row: CoachRow| names::technique(row.technique, lang);
    match report.advice {
        Advice::NoGames => t!(lang, "coach-no-games"),
        Advice::Nothing => t!(lang, "coach-nothing"),
        Advice::Helped(games) => t!(lang, "coach-helped", games = games),
        Advice::Speed => report.insights.first().map(|it| change(it, lang)).unwrap_or_default(),
        Advice::Fatal(row) => t!(lang, "coach-next-fatal", name = name(row), count = row.fatal),
        Advice::Hints(row) => t!(lang, "coach-next-hints", name = name(row), count = row.hints),
        Advice::Puzzles(row) => {
            t!(lang, "coach-next-puzzles", name = name(row), count = row.puzzles_missed)
        }
        Advice::Pauses(row) => {
            t!(lang, "coach-next-pauses", name = name(row), count = row.long_pauses)
        }
        Advice::Missed(row) => {
            t!(lang, "coach-next-missed", name = name(row), missed = row.missed, seen = row.seen)
        }
    }
}

/// The headings, and then a line for each row. A column with nothing in it is left out.
pub fn table(rows: &[CoachRow], lang: Lang) -> Vec<Vec<String>> {
    let count = |count: usize| (count > 0).then(|| count.to_string());
    let missed = |row: &CoachRow| {
        count(row.missed)
            .map(|it| format!("{it} ({})", percent(row.missed as f64 / row.seen as f64, 0)))
    };
    let trend = |row: &CoachRow| match row.trend? {
        Trend::Better => Some(t!(lang, "coach-better")),
        Trend::Worse => Some(t!(lang, "coach-worse")),
        Trend::Steady => None,
    };
    let column = |heading: String, of: &dyn Fn(&CoachRow) -> Option<String>| {
        let cells = rows.iter().map(|row| of(row).unwrap_or_default());
        rows.iter()
            .any(|row| of(row).is_some())
            .then(|| Vec::from_iter([heading].into_iter().chain(cells)))
    };
    let columns = [
        column(t!(lang, "coach-technique"), &|row| Some(names::technique(row.technique, lang))),
        column(t!(lang, "coach-seen"), &|row| count(row.seen)),
        column(t!(lang, "coach-missed"), &missed),
        column(t!(lang, "coach-fatal"), &|row| count(row.fatal)),
        column(t!(lang, "coach-pauses"), &|row| count(row.long_pauses)),
        column(t!(lang, "coach-hints"), &|row| count(row.hints)),
        column(t!(lang, "coach-puzzles"), &|row| count(row.puzzles_missed)),
        column(t!(lang, "coach-median"), &|row| Some(rough_seconds(row.median_ms?.into(), lang))),
        column(t!(lang, "coach-trend"), &trend),
    ];
    let line =
        |index: usize| columns.iter().flatten().map(|column| column[index].clone()).collect();
    if rows.is_empty() { Vec::new() } else { (0..=rows.len()).map(line).collect() }
}

pub fn cause(cause: Cause, lang: Lang) -> String {
    t!(lang, "insight-cause", cause = cause.keyword())
}

/// The one change that is worth most, and how much.
pub fn change(insight: &Insight, lang: Lang) -> String {
    let Change { cause, saves_ms, technique, waste, .. } = insight.change;
    let (board, saves) = (names::board_name(insight.spec, lang), rough_seconds(saves_ms, lang));
    match (cause, technique) {
        _ if saves_ms == 0 => t!(lang, "insight-no-change", board = board),
        (Cause::Thinking, Some(technique)) => {
            let name = names::technique(technique, lang);
            t!(lang, "insight-pattern", board = board, saves = saves, name = name)
        }
        (Cause::Thinking, None) => t!(lang, "insight-thinking", board = board, saves = saves),
        (Cause::Travel, _) => t!(lang, "insight-travel", board = board, saves = saves),
        (Cause::Clicking, _) => t!(lang, "insight-clicking", board = board, saves = saves),
        (Cause::WastedClicks, _) => t!(
            lang,
            "insight-waste",
            board = board,
            saves = saves,
            wasted = insight.wasted_clicks.round() as u64,
            clicks = insight.clicks.round() as u64,
            kind = waste.map_or("", Keyword::keyword)
        ),
    }
}

/// What happened at a moment, and in which game.
pub fn moment(moment: &Moment, cause: Cause, lang: Lang) -> [String; 2] {
    let click = moment.click;
    let took = rough_seconds(click.time_ms.into(), lang);
    let what = match cause {
        Cause::Thinking => {
            t!(
                lang,
                "moment-thinking",
                took = took,
                name = names::technique(click.technique(), lang)
            )
        }
        Cause::Travel => t!(
            lang,
            "moment-travel",
            took = took,
            cells = (click.bits().exp2() - 1.0).round() as u64
        ),
        Cause::Clicking => t!(lang, "moment-clicking", took = took),
        Cause::WastedClicks => {
            t!(
                lang,
                "moment-waste",
                kind = click.waste.map_or("", Keyword::keyword),
                clicks = click.blamed
            )
        }
    };
    let [at, time] = [moment.at_ms, moment.game_time_ms].map(|ms| rough_seconds(ms, lang));
    [what, t!(lang, "moment-when", at = at, time = time)]
}

/// Bars that are drawn to one scale.
pub struct Bars {
    pub title: String,
    /// Each with its label.
    pub bars: Vec<(String, Split)>,
}

pub fn charts(insight: &Insight, lang: Lang) -> Vec<Bars> {
    let (best, best_split) = insight.best;
    let whole = vec![
        (t!(lang, "insight-latest", games = insight.games), insight.split),
        (t!(lang, "insight-best", games = best), best_split),
    ];
    let thirds = [t!(lang, "insight-start"), t!(lang, "insight-middle"), t!(lang, "insight-end")];
    let period = |period: &super::insight::Period| match period.ago {
        [first, 1] => (t!(lang, "insight-latest", games = first), period.split),
        [first, last] => (t!(lang, "insight-earlier", first = first, last = last), period.split),
    };
    let charts = [
        (t!(lang, "insight-whole"), whole),
        (t!(lang, "insight-thirds"), thirds.into_iter().zip(insight.thirds).collect()),
        (t!(lang, "insight-over-time"), insight.periods.iter().map(period).collect()),
    ];
    charts
        .into_iter()
        .filter(|chart| !chart.1.is_empty())
        .map(|(title, bars)| Bars { title, bars })
        .collect()
}

pub fn trend(insight: &Insight, lang: Lang) -> Option<String> {
    let games = insight.games - insight.games / 2;
    Some(match insight.trend? {
        Trend::Better => t!(lang, "insight-better", games = games),
        Trend::Steady => t!(lang, "insight-steady", games = games),
        Trend::Worse => t!(lang, "insight-worse", games = games),
    })
}

/// The slowest patterns, each as a name and its figures.
pub fn patterns(insight: &Insight, lang: Lang) -> Vec<[String; 2]> {
    let line = |pattern: &super::gains::PatternTime| {
        let (each, often) =
            (seconds(pattern.thinking_ms, lang), format!("{:.1}", pattern.per_game));
        [
            names::technique(pattern.technique, lang),
            t!(lang, "insight-pattern-time", each = each, often = often),
        ]
    };
    insight.patterns.iter().map(line).collect()
}

/// What a time needs. Without one, it is a tenth quicker than now.
pub fn target(insight: &Insight, time_ms: Option<u64>, lang: Lang) -> String {
    let (target, mean_ms) = (insight.target(time_ms), insight.split.total());
    let time = rough_seconds(target.time_ms, lang);
    if target.time_ms as f64 >= mean_ms {
        return t!(lang, "insight-target-reached", time = time, now = seconds(mean_ms, lang));
    }
    let per_second = |count: f64| ratio(Some(1000.0 * count / mean_ms));
    t!(
        lang,
        "insight-target",
        time = time,
        speed = ratio(Some(target.bbbv_per_second)),
        speed_now = per_second(insight.bbbv),
        clicks = target.clicks as u64,
        clicks_now = insight.clicks.round() as u64,
        pace = ratio(Some(target.clicks_per_second)),
        pace_now = per_second(insight.clicks)
    )
}

/// How far the analysis of a backlog has come.
pub fn progress(done: usize, all: usize, lang: Lang) -> String {
    t!(lang, "coach-analysing", done = done, all = all)
}
