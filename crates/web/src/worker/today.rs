//! A day's boards and puzzle, the streak and the calendar.

use saolei_app::today::{self, Item};
use saolei_records::Daily;
use saolei_records::days::{Achieved, Days};
use saolei_records::keyword::Keyword;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Context, Result, from_js, to_js};
use crate::language::lang;
use crate::store::{AttemptRows, Rows};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Day {
    date: String,
    streak: String,
    advice: String,
    /// Today has joined the streak.
    is_kept: bool,
    note: String,
    items: Vec<DayItem>,
    /// The month in weeks from Monday, with nothing in the places before its first day.
    calendar: Vec<Option<CalendarDay>>,
    /// A date in the month before, and in the next unless that lies ahead.
    earlier: Option<String>,
    later: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct DayItem {
    /// The fragment that plays it.
    link: String,
    /// Missing for the puzzle.
    level: Option<&'static str>,
    label: String,
    detail: String,
    #[tsify(type = "\"new\" | \"playing\" | \"won\" | \"lost\" | \"abandoned\"")]
    progress: &'static str,
    result: String,
    game: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct CalendarDay {
    date: String,
    #[tsify(type = "\"nothing\" | \"tried\" | \"won\" | \"in-streak\"")]
    achieved: &'static str,
    /// The same in words.
    label: String,
}

/// `dailies` are the rows of the daily games. An `asked` date that is none, or lies ahead, gives `today`.
#[wasm_bindgen]
pub fn day(
    dailies: Ts<Rows>,
    attempts: Ts<AttemptRows>,
    asked: &str,
    today: &str,
) -> Result<Ts<Day>> {
    let (now, lang) = (Daily::parse(today).context("today's date")?, lang());
    let date = Daily::parse(asked).unwrap_or(now).min(now);
    let games = from_js(&dailies)?.readable().filter_map(|row| row.live().cloned());
    let days = Days::new(games, &from_js(&attempts)?.attempts());
    let item = |Item { level, label, detail, progress, result, game }| DayItem {
        link: level.map_or(format!("/train/daily-{date}"), |it| {
            format!("daily={date}&level={}", it.keyword())
        }),
        level: level.map(Keyword::keyword),
        progress: progress.keyword(),
        game: game.map(|id| id.to_string()),
        label,
        detail,
        result,
    };
    let calendar_day = |(date, achieved): (Daily, Achieved)| CalendarDay {
        date: date.to_string(),
        achieved: match achieved {
            Achieved::Nothing => "nothing",
            Achieved::Tried => "tried",
            Achieved::Won => "won",
            Achieved::InStreak => "in-streak",
        },
        label: today::achieved(achieved, lang),
    };
    let [streak, advice] = today::streak(&days, now, lang);
    let later =
        date.month().last().and_then(|last| last.plus_days(1)).filter(|&first| first <= now);
    to_js(Day {
        date: date.to_string(),
        streak,
        advice,
        is_kept: days.achieved(now) == Achieved::InStreak,
        note: today::note(date, now, lang),
        items: today::items(&days, date, lang).into_iter().map(item).collect(),
        calendar: today::calendar(&days, date)
            .into_iter()
            .map(|day| day.map(calendar_day))
            .collect(),
        earlier: date.month().next().and_then(|first| first.plus_days(-1)).map(|it| it.to_string()),
        later: later.and_then(|first| first.month().last()).map(|last| last.min(now).to_string()),
    })
}
