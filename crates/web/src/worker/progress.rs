//! The statistics, the best games and the history, worded.

use js_sys::Date;
use saolei_app::text::statistics::{self, Trend};
use saolei_app::text::{self, names, numbers, records, spreadsheet, t};
use saolei_core::Spec;
use saolei_records::best::{Category, List};
use saolei_records::history::{self, Flags, Measure, Origin, Query};
use saolei_records::keyword::Keyword;
use saolei_records::{Entry, Kept, Outcome, RESTORE_DAYS, Rules, Tally};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::history::History;
use crate::convert::{Context, Result, from_js, to_js};
use crate::language::lang;
use crate::store::Rows;

/// What the player has asked to see.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgressQuery {
    /// Names and values of menus, the latest choice first.
    chosen: Vec<(String, String)>,
    from_unix_ms: Option<f64>,
    before_unix_ms: Option<f64>,
    most_lines: usize,
    most_deleted: usize,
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
    delete_question: String,
    /// The latest of the deleted games that can be restored, and whether there are more.
    deleted: Vec<GameLine>,
    has_more_deleted: bool,
    /// The losses that are yet to be put down to luck or a mistake.
    unjudged: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TallyState {
    rules: ListMenu,
    /// Missing unless the rules have games with two kinds of first click.
    first_click: Option<ListMenu>,
    /// Labels and values: the few that matter most, the rest, and the sum of the three levels.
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
    dot_name: String,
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

/// `kept` are the rows of the deleted games that can be restored.
#[wasm_bindgen]
pub fn progress(
    games: &History,
    kept: Ts<Rows>,
    query: Ts<ProgressQuery>,
    now_unix_ms: f64,
) -> Result<Ts<Progress>> {
    let (entries, query) = (games.entries(), from_js(&query)?);
    let unjudged = entries.iter().filter(|entry| entry.needs_verdict());
    let categories = saolei_records::categories(&entries);
    let (history, has_more) = history_list(&entries, &query);
    let kept = from_js(&kept)?.readable().filter_map(|row| row.kept().cloned()).collect();
    let deleted = Kept::list(kept, now_unix_ms as u64);
    to_js(Progress {
        tally: (!categories.is_empty()).then(|| tally_state(&categories, &entries, &query)),
        history,
        has_games: !entries.is_empty(),
        has_more,
        delete_question: t!(lang(), "history-delete-question", days = RESTORE_DAYS),
        deleted: deleted.iter().take(query.most_deleted).map(deleted_line).collect(),
        has_more_deleted: deleted.len() > query.most_deleted,
        unjudged: unjudged.map(|entry| entry.id.to_string()).collect(),
    })
}

fn tally_state(categories: &[Category], entries: &[Entry], query: &ProgressQuery) -> TallyState {
    let lang = lang();
    let describe = |category: Category| {
        let (spec, first_click) = (category.spec(), keyword(category.first_click()));
        let value =
            format!("{}/{} {} {first_click}", spec.size(), spec.mines(), category.mode().keyword());
        (value, records::category(category, lang))
    };
    let (whole, rules) = query.menu(("rules", t!(lang, "progress-board")), categories, &describe);
    let parts = or_none(&whole.rules().map(Rules::first_click).collect::<Vec<_>>());
    let describe = |part| (keyword(part), records::first_click(part, lang));
    let (part, first_click) =
        query.menu(("first-click", t!(lang, "filter-first-click")), &parts, &describe);
    let category = whole.filtered(part);
    let tally = &Tally::of(entries, category);

    let (measure, order) = query.order("best-order", &or_none(Measure::ALL)[1..]);
    let (flags, flags_menu) = query.flags("best-flags");
    let limit = |any| records::bbbv_limit(category.spec(), any, lang);
    let describe = |any: bool| (any.to_string(), limit(any).unwrap_or_default());
    let (any_bbbv, limit_menu) = query.menu(("best-3bv", "3BV".into()), &[false, true], &describe);
    let list = List { measure: measure.unwrap_or_default(), flags, any_bbbv };
    let best = list.games(entries, category);
    let sum = list.sum(entries, category);
    TallyState {
        rules,
        first_click: whole.first_click().is_none().then_some(first_click),
        headlines: pairs(statistics::headlines(tally, lang)),
        rows: pairs(statistics::details(tally, lang)),
        sum: if sum.is_empty() { Vec::new() } else { pairs(records::sum(sum, lang)) },
        charts: statistics::trends(entries, category, lang).into_iter().map(chart_state).collect(),
        best: GameList {
            menus: [order, flags_menu]
                .into_iter()
                .chain(limit(false).map(|_| limit_menu))
                .collect(),
            note: if best.is_empty() { t!(lang, "best-empty") } else { String::new() },
            lines: best.into_iter().map(|entry| best_line(entry, list.measure)).collect(),
        },
    }
}

pub(super) fn chart_state(Trend { title, dot_name, line_name, chart }: Trend) -> ChartState {
    let height = |value| chart.height_of(value);
    ChartState {
        title,
        dot_name,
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
        numbers::seconds(entry.end.time_ms, lang()),
        format!("{}\u{a0}3BV/s", numbers::ratio(entry.end.speed())),
        format!("{}\u{a0}IOE", numbers::ratio(entry.end.efficiency())),
    ];
    all[..=first as usize].rotate_right(1);
    all
}

fn best_line(entry: &Entry, measure: Measure) -> GameLine {
    let figures = [vec![format!("3BV {}", entry.end.bbbv)], records::marks(entry, lang())].concat();
    GameLine { title: measures(entry, measure), figures, ..line(&[entry], None) }
}

fn deleted_line((entry, days): &(Entry, u64)) -> GameLine {
    let mut line = line(&[entry], None);
    line.figures.splice(2.., [t!(lang(), "deleted-days-left", days = *days)]);
    line
}

fn line(run: &[&Entry], best_by: Option<Measure>) -> GameLine {
    let (entry, lang) = (run[0], lang());
    let mut title = text::game::title(&entry.header, lang);
    let mut figures = vec![t!(lang, "history-restarts", games = run.len())];
    if run.len() == 1 {
        title.extend(records::marks(entry, lang));
        figures = vec![names::outcome(entry.end.outcome, lang)];
        figures.extend(measures(entry, best_by.unwrap_or_default()).into_iter().take(2));
    }
    GameLine {
        ids: run.iter().map(|entry| entry.id.to_string()).collect(),
        ended_at: entry.end.ended_unix_ms as f64,
        result: entry.end.outcome.keyword(),
        title,
        figures,
    }
}

/// The games that the history's menus choose, oldest first, as a spreadsheet.
#[wasm_bindgen(js_name = historyCsv)]
pub fn history_csv(games: &History, query: Ts<ProgressQuery>) -> Result<Vec<u8>> {
    let (entries, (query, _)) =
        (games.entries(), history_query(&games.entries(), &from_js(&query)?));
    let mut chosen = query.select(&entries);
    if query.best_by.is_none() {
        chosen.reverse();
    }
    let local_time = |unix_ms: u64| {
        let at = Date::new(&(unix_ms as f64).into());
        let (year, month, day) = (at.get_full_year(), at.get_month() + 1, at.get_date());
        format!(
            "{year}-{month:02}-{day:02} {:02}:{:02}:{:02}",
            at.get_hours(),
            at.get_minutes(),
            at.get_seconds()
        )
    };
    let mut bytes = Vec::new();
    spreadsheet::write_history(&mut bytes, &chosen, &local_time, lang())
        .ok()
        .context("a spreadsheet")?;
    Ok(bytes)
}

fn history_query(entries: &[Entry], asked: &ProgressQuery) -> (Query, Vec<ListMenu>) {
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
        with_bots: false,
        from_unix_ms: asked.from_unix_ms.map(|ms| ms as i64),
        before_unix_ms: asked.before_unix_ms.map(|ms| ms as i64),
        best_by: order.0,
    };
    (query, vec![board.1, outcome.1, flags.1, origin.1, order.1])
}

/// Also returns whether there are more lines.
fn history_list(entries: &[Entry], asked: &ProgressQuery) -> (GameList, bool) {
    let ((query, menus), lang) = (history_query(entries, asked), lang());
    let chosen = query.select(entries);
    let runs = query.lines(&chosen, |entry| asked.unfolded.contains(&entry.id.to_string()));
    let shown = runs.iter().take(asked.most_lines);
    let list = GameList {
        menus,
        lines: shown.map(|run| line(&chosen[run.clone()], query.best_by)).collect(),
        note: match chosen.len() {
            0 => records::no_games(entries, lang),
            shown => t!(lang, "history-count", shown = shown, all = entries.len()),
        },
    };
    (list, runs.len() > asked.most_lines)
}
