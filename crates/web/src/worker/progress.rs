//! The statistics, the best games and the history, worded.

use saolei_app::text::statistics::{self, Trend};
use saolei_app::text::{self, names, numbers, records, t};
use saolei_core::Spec;
use saolei_records::best::List;
use saolei_records::history::{self, Flags, Measure, Origin, Query};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, Outcome, Statistics, Tally};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::history::History;
use crate::convert::{Result, from_js, to_js};
use crate::language::lang;
use crate::rows::rules_key;

/// What the player has asked to see.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgressQuery {
    /// Names and values of menus, the latest choice first.
    chosen: Vec<(String, String)>,
    from_unix_ms: Option<f64>,
    before_unix_ms: Option<f64>,
    most_lines: usize,
    /// The games whose run of restarts has been opened.
    unfolded: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct ListMenu {
    name: &'static str,
    label: String,
    value: String,
    /// Values and what they are called.
    options: Vec<(String, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Missing while no game counts.
    tally: Option<TallyState>,
    history: GameList,
    has_games: bool,
    has_more: bool,
    /// The losses that are yet to be put down to luck or a mistake.
    unjudged: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct TallyState {
    rules: ListMenu,
    /// Labels and values: the few that matter most, all, and the sum of the three levels.
    headlines: Vec<(String, String)>,
    rows: Vec<(String, String)>,
    sum: Vec<(String, String)>,
    charts: Vec<ChartState>,
    best: GameList,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartState {
    title: String,
    line_name: String,
    is_stepped: bool,
    /// Evenly spaced, from the bottom.
    ticks: Vec<f64>,
    /// When the first, the middle and the last game ended.
    dates: Vec<f64>,
    /// For each win, how far across it is, and how high its dot and the line, all from 0 to 1.
    points: Vec<(f64, f64, Option<f64>)>,
}

#[derive(Serialize, Tsify)]
pub struct GameList {
    menus: Vec<ListMenu>,
    lines: Vec<GameLine>,
    /// How many games there are, or why none.
    note: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameLine {
    /// More than one for a run of restarts.
    ids: Vec<String>,
    ended_at: f64,
    result: &'static str,
    /// Each a name, and then its details.
    title: Vec<String>,
    figures: Vec<String>,
}

impl ProgressQuery {
    /// The option that is chosen, or else the first, and the menu to show. `options` is not empty.
    fn menu<T: Copy>(
        &self,
        (name, label): (&'static str, String),
        options: &[T],
        describe: &dyn Fn(T) -> (String, String),
    ) -> (T, ListMenu) {
        let described: Vec<_> = options.iter().map(|&option| describe(option)).collect();
        let wanted = self.chosen.iter().find(|(other, _)| other == name).map(|(_, value)| value);
        let index = described.iter().position(|(value, _)| Some(value) == wanted).unwrap_or(0);
        (
            options[index],
            ListMenu { name, label, value: described[index].0.clone(), options: described },
        )
    }

    fn flags(&self, name: &'static str) -> (Flags, ListMenu) {
        let describe = |flags: Flags| (flags.keyword().into(), records::flags(flags, lang()));
        self.menu((name, t!(lang(), "filter-flags")), Flags::ALL, &describe)
    }

    fn order(
        &self,
        name: &'static str,
        options: &[Option<Measure>],
    ) -> (Option<Measure>, ListMenu) {
        let describe = |order| (keyword(order), records::order(order, lang()));
        self.menu((name, t!(lang(), "order")), options, &describe)
    }
}

fn keyword(value: Option<impl Keyword>) -> String {
    value.map_or("", Keyword::keyword).into()
}

fn or_none<T: Copy>(values: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(values.iter().copied().map(Some)).collect()
}

fn pairs(rows: Vec<[String; 2]>) -> Vec<(String, String)> {
    rows.into_iter().map(Into::into).collect()
}

#[wasm_bindgen]
pub fn progress(games: &History, query: Ts<ProgressQuery>) -> Result<Ts<Progress>> {
    let (entries, query) = (games.entries(), from_js(&query)?);
    let statistics = Statistics::of(&entries);
    let unjudged = statistics.unjudged.iter().map(|&number| games.id(number)).collect();
    let tallies = statistics.into_tallies();
    let (history, has_more) = history_list(games, &entries, &query);
    to_js(Progress {
        tally: (!tallies.is_empty()).then(|| tally_state(&tallies, games, &entries, &query)),
        history,
        has_games: !entries.is_empty(),
        has_more,
        unjudged,
    })
}

fn tally_state(
    tallies: &[Tally],
    games: &History,
    entries: &[Entry],
    query: &ProgressQuery,
) -> TallyState {
    let lang = lang();
    let describe = |tally: &Tally| (rules_key(tally.rules), names::rules(tally.rules, lang));
    let (tally, rules) =
        query.menu(("rules", t!(lang, "progress-board")), &Vec::from_iter(tallies), &describe);

    let (measure, order) = query.order("best-order", &or_none(Measure::ALL)[1..]);
    let (flags, flags_menu) = query.flags("best-flags");
    let limit = |any| records::bbbv_limit(tally.rules.spec, any, lang);
    let describe = |any: bool| (any.to_string(), limit(any).unwrap_or_default());
    let (any_bbbv, limit_menu) = query.menu(("best-3bv", "3BV".into()), &[false, true], &describe);
    let list = List { measure: measure.unwrap_or_default(), flags, any_bbbv };
    let best = list.games(entries, tally.rules);
    let sum = list.sum(entries, tally.rules);
    TallyState {
        rules,
        headlines: pairs(statistics::headlines(tally, lang)),
        rows: pairs(statistics::rows(tally, lang)),
        sum: if sum.is_empty() { Vec::new() } else { pairs(records::sum(sum, lang)) },
        charts: statistics::trends(entries, tally.rules, lang)
            .into_iter()
            .map(chart_state)
            .collect(),
        best: GameList {
            menus: [order, flags_menu]
                .into_iter()
                .chain(limit(false).map(|_| limit_menu))
                .collect(),
            note: if best.is_empty() { t!(lang, "best-empty") } else { String::new() },
            lines: best.into_iter().map(|entry| best_line(entry, list.measure, games)).collect(),
        },
    }
}

fn chart_state(Trend { title, line_name, chart }: Trend) -> ChartState {
    let height = |value| chart.height_of(value);
    ChartState {
        title,
        line_name,
        is_stepped: chart.is_stepped,
        dates: [0.0, 0.5, 1.0].map(|across| chart.date_at(across) as f64).into(),
        points: chart
            .points
            .iter()
            .map(|p| (p.across, height(p.dot), p.line.map(height)))
            .collect(),
        ticks: chart.ticks,
    }
}

/// The game by each measure, `first` first.
fn measures(entry: &Entry, first: Measure) -> Vec<String> {
    let mut all = vec![
        numbers::seconds(entry.time_ms, lang()),
        format!("{}\u{a0}3BV/s", numbers::ratio(entry.speed())),
        format!("{}\u{a0}IOE", numbers::ratio(entry.efficiency())),
    ];
    all[..=first as usize].rotate_right(1);
    all
}

fn best_line(entry: &Entry, measure: Measure, games: &History) -> GameLine {
    let figures = [vec![format!("3BV {}", entry.bbbv)], records::marks(entry, lang())].concat();
    GameLine { title: measures(entry, measure), figures, ..line(&[entry], None, games) }
}

fn line(run: &[&Entry], best_by: Option<Measure>, games: &History) -> GameLine {
    let (entry, lang) = (run[0], lang());
    let mut title = text::game::title(&entry.header, lang);
    let mut figures = vec![t!(lang, "history-restarts", games = run.len())];
    if run.len() == 1 {
        title.extend(records::marks(entry, lang));
        figures = vec![names::outcome(entry.outcome, lang)];
        figures.extend(measures(entry, best_by.unwrap_or_default()).into_iter().take(2));
    }
    GameLine {
        ids: run.iter().map(|entry| games.id(entry.id)).collect(),
        ended_at: entry.ended_unix_ms as f64,
        result: entry.outcome.keyword(),
        title,
        figures,
    }
}

/// Also returns whether there are more lines.
fn history_list(games: &History, entries: &[Entry], asked: &ProgressQuery) -> (GameList, bool) {
    let lang = lang();
    let board = |board: Option<Spec>| {
        let value = board.map(|spec| format!("{}/{}", spec.size(), spec.mines()));
        (value.unwrap_or_default(), records::board(board, lang))
    };
    let outcome = |outcome| (keyword(outcome), records::outcome(outcome, lang));
    let origin = |origin: Origin| (origin.keyword().into(), records::origin(origin, lang));
    let board = asked.menu(
        ("board", t!(lang, "column-board")),
        &or_none(&history::boards(entries)),
        &board,
    );
    let outcome =
        asked.menu(("result", t!(lang, "column-result")), &or_none(Outcome::ALL), &outcome);
    let origin = asked.menu(("origin", t!(lang, "filter-origin")), Origin::ALL, &origin);
    let (flags, order) = (asked.flags("flags"), asked.order("order", &or_none(Measure::ALL)));
    let query = Query {
        board: board.0,
        outcome: outcome.0,
        flags: flags.0,
        origin: origin.0,
        from_unix_ms: asked.from_unix_ms.map(|ms| ms as i64),
        before_unix_ms: asked.before_unix_ms.map(|ms| ms as i64),
        best_by: order.0,
    };
    let chosen = query.select(entries);
    let runs = query.lines(&chosen, |entry| asked.unfolded.contains(&games.id(entry.id)));
    let shown = runs.iter().take(asked.most_lines);
    let list = GameList {
        menus: vec![board.1, outcome.1, flags.1, origin.1, order.1],
        lines: shown.map(|run| line(&chosen[run.clone()], query.best_by, games)).collect(),
        note: match chosen.len() {
            0 => records::no_games(entries, lang),
            shown => t!(lang, "history-count", shown = shown, all = entries.len()),
        },
    };
    (list, runs.len() > asked.most_lines)
}
