//! Writing RAWVF.

use std::fmt::Write;

use saolei_core::{Mode, Replay, Status};

use super::NAME;
use crate::date::Date;
use crate::error::{Cause, Result};
use crate::recording::COMMON_ACTIONS;
use crate::{mouse, text};

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>> {
    let (events, play) = mouse::events(replay);
    if u32::try_from(play.time_ms() / 1000).is_err() {
        return Err(Cause::GameTooLong { format: NAME }.into());
    }
    let (layout, size) = (&replay.layout, replay.layout.size());
    let result = match play.game().status() {
        Status::Won => Some("won"),
        Status::Lost(_) => Some("lost"),
        Status::Ready | Status::Playing => None,
    };
    let mut out = String::new();
    for (key, value) in header_entries(replay, play.time_ms(), result) {
        out.extend(value.map(|value| format!("{key}: {value}\n")));
    }
    out += "Board:\n";
    out += &text::grid(size, |cell| if layout.is_mine(cell) { '*' } else { '0' });
    out += "Events:\n0.000 start\n";
    for event in events {
        // Whatever came before the first opening is at time 0.
        let time_ms = play.started_ms().map_or(0, |start| event.time_ms.saturating_sub(start));
        let (name, at) = (COMMON_ACTIONS[event.common_index()].0, event.point_on(size));
        let [column, row] = [at.x, at.y].map(|at| at / saolei_core::Point::PER_CELL + 1);
        _ = writeln!(out, "{} {name} {column} {row} ({} {})", seconds(time_ms), at.x, at.y);
    }
    // The official statistics converter crashes on a result with a time.
    out.extend(result.map(|result| format!("{result}\n")));
    Ok(out.into_bytes())
}

fn header_entries(
    replay: &Replay,
    time_ms: u64,
    result: Option<&str>,
) -> [(&'static str, Option<String>); 14] {
    let (size, mines) = (replay.layout.size(), replay.layout.spec().mines());
    let level = match (size.width(), size.height(), mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let aid = if replay.helped { "Cheat" } else { "UPK" };
    let mode = match (replay.practice, replay.mode) {
        (false, Mode::NoGuess) => "NG".into(),
        (false, Mode::Fair) => "Lucky".into(),
        (false, _) => "Classic".into(),
        (true, Mode::NoGuess) => format!("{aid} NG"),
        (true, Mode::Fair) => format!("{aid} Lucky"),
        (true, _) => aid.into(),
    };
    let date = |unix_ms| Date { unix_ms, is_local: replay.began_is_local }.text();
    [
        ("RawVF_Version", Some("Rev6".into())),
        ("Program", Some("saolei".into())),
        ("Version", Some(env!("CARGO_PKG_VERSION").into())),
        ("Player", Some(text::printable(&replay.player)).filter(|name| !name.is_empty())),
        ("Timestamp", replay.began_unix_ms.map(date)),
        ("Level", Some(level.into())),
        ("Width", Some(size.width().to_string())),
        ("Height", Some(size.height().to_string())),
        ("Mines", Some(mines.to_string())),
        ("Marks", Some("Off".into())),
        ("Mode", Some(mode)),
        ("Time", Some(seconds(time_ms))),
        ("BBBV", Some(replay.layout.measures().bbbv.to_string())),
        ("Status", result.map(str::to_owned)),
    ]
}

fn seconds(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}
