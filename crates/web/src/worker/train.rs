//! The trainer's menus and the coach, worded.

use js_sys::Function;
use saolei_app::text::t;
use saolei_app::train::{self, Activity, Choice, CoachReport, GameAnalysis};
use saolei_records::{Daily, Record};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::jobs::heartbeat;
use crate::activities::name;
use crate::convert::{Context, Result, from_bytes, from_js, to_bytes, to_js};
use crate::language::lang;
use crate::store::AttemptRows;

#[derive(Serialize, Tsify)]
pub struct Menu {
    items: Vec<MenuEntry>,
    /// The name of the lesson to take next.
    next: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct MenuEntry {
    name: String,
    label: String,
    detail: String,
}

/// The menu of this name, or else the main one.
#[wasm_bindgen(js_name = trainMenu)]
pub fn train_menu(menu: &str, attempts: Ts<AttemptRows>, today: &str) -> Result<Ts<Menu>> {
    let (attempts, lang) = (from_js(&attempts)?.attempts(), lang());
    let items = match menu {
        "lessons" => train::lesson_menu(&attempts, lang),
        "techniques" => train::technique_menu(&attempts, lang),
        _ => train::main_menu(&attempts, Daily::parse(today).context("today's date")?, lang),
    };
    let entry = |item: train::MenuItem| MenuEntry {
        name: name(item.choice),
        label: item.label,
        detail: item.detail,
    };
    to_js(Menu {
        items: items.into_iter().map(entry).collect(),
        next: train::next_lesson(&attempts)
            .map(|lesson| name(Choice::Start(Activity::Lesson(lesson)))),
    })
}

/// What `analyse` gave for each finished game, oldest first, where that is stored.
#[derive(Deserialize, Tsify)]
pub struct Analyses(#[tsify(type = "(Uint8Array | undefined)[]")] Vec<Option<ByteBuf>>);

impl Analyses {
    /// One that another version made counts as missing.
    fn decode(&self) -> Vec<Option<GameAnalysis>> {
        let decode = |bytes: &ByteBuf| match postcard::take_from_bytes(bytes).ok()? {
            (GameAnalysis::VERSION, rest) => postcard::from_bytes(rest).ok(),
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
    to_bytes(&(
        GameAnalysis::VERSION,
        GameAnalysis::of(&record.replay, &heartbeat(alive))
            .context("an analysis that ran to its end")?,
    ))
}

#[derive(Serialize, Tsify)]
pub struct Coaching {
    advice: String,
    /// The name of the activity to practise next.
    next: String,
    /// How many games it is from.
    source: Option<String>,
    headings: Vec<String>,
    /// Each with the name of its drill.
    rows: Vec<(String, Vec<String>)>,
    /// The indices of the games that have no analysis yet.
    backlog: Vec<usize>,
}

#[wasm_bindgen]
pub fn coach(analyses: Ts<Analyses>) -> Result<Ts<Coaching>> {
    let (games, lang) = (from_js(&analyses)?.decode(), lang());
    let report = CoachReport::of(games.iter().flatten());
    let drill = |row: &train::CoachRow| name(Choice::Start(Activity::Drill(row.technique)));
    to_js(Coaching {
        advice: train::words::advice(&report, lang),
        next: report.next.as_ref().map_or_else(|| name(Choice::Start(Activity::Rated)), drill),
        source: (report.games > 0).then(|| t!(lang, "coach-games", games = report.games)),
        headings: train::words::headings(lang).into(),
        rows: report
            .rows
            .iter()
            .map(|row| (drill(row), train::words::row(row, lang).into()))
            .collect(),
        backlog: (0..games.len()).filter(|&index| games[index].is_none()).collect(),
    })
}

/// The positions for the trainer to serve again.
#[wasm_bindgen]
pub fn mistakes(analyses: Ts<Analyses>) -> Result<Vec<u8>> {
    let games = from_js(&analyses)?.decode().into_iter().flatten();
    to_bytes(&games.flat_map(|game| game.mistakes).collect::<Vec<_>>())
}
