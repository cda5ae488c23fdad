//! `saolei today`: the daily boards and puzzle, the streak and this month's calendar.

use std::io::Write;

use anyhow::Result;
use saolei_app::text::t;
use saolei_app::today::{self, Progress};
use saolei_records::Daily;
use saolei_records::days::DAILY_LEVELS;
use serde::Serialize;

use crate::context::{self, Context};
use crate::output;
use crate::report::{self, Tone};
use crate::store::Store;

#[derive(Serialize)]
struct JsonToday {
    date: Daily,
    streak: usize,
    best_streak: usize,
    puzzle: Option<bool>,
    boards: [JsonBoard; 3],
}

#[derive(Serialize)]
struct JsonBoard {
    level: &'static str,
    result: Option<Progress>,
    time_ms: Option<u64>,
}

pub fn run(json: bool, context: &Context) -> Result<()> {
    let (days, date, lang) = (context.query(Store::days)?, context::today(), context.lang);
    let mut out = output::stdout();
    if json {
        let boards = DAILY_LEVELS.map(|level| {
            let game = days.board(date, level);
            let (result, time_ms) =
                (game.map(|_| Progress::of(game)), game.and_then(|it| Some(it.end?.time_ms)));
            JsonBoard { level: level.keyword(), result, time_ms }
        });
        let (streak, puzzle) = (days.streak(date), days.puzzle(date));
        let today =
            JsonToday { date, streak: streak.now, best_streak: streak.best, puzzle, boards };
        output::json_line(&mut out, &today)?;
        return Ok(out.flush()?);
    }
    let [streak, advice] = today::streak(&days, date, lang);
    let mut lines = vec![
        Tone::Heading.line(format!("{date}   {streak}")),
        Tone::Plain.line(advice),
        report::blank(),
    ];
    let rows = report::today::rows(&today::items(&days, date, lang));
    lines.extend(rows.into_iter().map(|row| Tone::Plain.line(format!("  {row}"))));
    lines.push(report::blank());
    lines.extend(report::today::calendar(&days, date, lang));
    lines.extend([report::blank(), Tone::Plain.line(t!(lang, "today-commands"))]);
    report::print(&mut out, &lines)?;
    Ok(out.flush()?)
}
