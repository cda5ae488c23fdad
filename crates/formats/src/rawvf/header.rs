//! What stands above a game's events: its `Key: value` lines and its board.

use std::iter::Peekable;

use saolei_core::{Input, Layout, Mode, Size};

use super::NAME;
use crate::date::Date;
use crate::error::{Cause, Content, Result};
use crate::recording::Recording;
use crate::text::{Header, Line};

/// Switches that change what a click does in ways that we do not play.
const OTHER_RULES: [&str; 5] =
    ["SuperFlag", "ElmarTechnique", "NonoMouse", "Autoflag", "Lawnmower"];

/// A game on `layout` with the header's labels and settings, and no clicks yet.
pub(super) fn recording(header: &Header, layout: Layout) -> Result<Recording> {
    let program = format!("{} {}", header.text("Program"), header.text("Version"));
    let mut recording = Recording::new(layout, &program);
    if let Some((pixels, line)) = header.number("SquareSize", 1)? {
        let too_large = |_| Cause::Value { key: "SquareSize" }.on_line(line);
        recording.cell_pixels = pixels.try_into().map_err(too_large)?;
    }
    recording.set_player(header.text("Player").as_bytes());
    recording.set_date(Date::parse(header.text("Timestamp")));
    set_mode(&mut recording, header.text("Mode"));
    let has_lives = header.text("Lives").parse::<u32>().is_ok_and(|lives| lives > 1);
    let rule = OTHER_RULES.into_iter().find(|rule| header.is(rule, "on"));
    let rule = rule.or(has_lives.then_some("Lives"));
    recording.unplayable = rule.map(|rule| Cause::OtherRules(rule.into()));
    recording.set_question_marks(question_marks(header));
    if header.is("SuperClick", "on") {
        recording.push(0, Input::LeftChords(true));
    }
    Ok(recording)
}

pub(super) fn question_marks(header: &Header) -> bool {
    header.is("Marks", "on") || header.is("QuestionMarks", "on")
}

/// The mode is free text, such as `Classic NG` or `Cheat (hinted)`, so each word counts.
fn set_mode(recording: &mut Recording, mode: &str) {
    let replay = &mut recording.replay;
    for word in mode.to_ascii_lowercase().split(|c: char| !c.is_alphabetic()) {
        match word {
            "ng" => replay.mode = Mode::NoGuess,
            "lucky" => replay.mode = Mode::Fair,
            // LlamaSweeper's "Eff Boards" are picked for being easy to play in few clicks.
            "upk" | "practice" | "eff" => replay.practice = true,
            _ if word.starts_with("cheat") || word.starts_with("hint") => {
                (replay.practice, replay.helped) = (true, true);
            }
            _ => {}
        }
    }
}

pub(super) fn check_mines(header: &Header, layout: &Layout) -> Result<()> {
    match (header.number("Mines", 0)?, layout.spec().mines()) {
        (Some((stated, line)), found) if stated != found => {
            Err(Cause::MineCount { stated, found }.on_line(line))
        }
        _ => Ok(()),
    }
}

/// Reads the rows under a `Board:` line.
pub(super) fn read_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &Header,
) -> Result<Layout> {
    let is_mine = |symbol| matches!(symbol, '*' | '0').then_some(symbol == '*');
    // Old files have no `Events:` line, but every event has a letter or a decimal point early on.
    let is_row = |line: &Line| {
        let start = line.symbols(2);
        start.first().copied().and_then(is_mine).is_some()
            && start.get(1) != Some(&'.')
            && !line.text.contains([':', '('])
            && !line.text.trim_end().ends_with("start")
    };
    let mut width = header.number("Width", 1)?.map(|(width, _)| width);
    let (mut mines, mut row, mut rows) = (Vec::new(), Vec::new(), 0);
    while let Some(line) = lines.next_if(is_row) {
        if rows == usize::from(Size::MAX_SIDE) {
            return Err(Cause::GridTooLarge.on_line(line.number));
        }
        line.read_row(Content::Replay, is_mine, &mut row)?;
        line.check_length(row.len(), *width.get_or_insert(row.len()))?;
        mines.extend(&row);
        rows += 1;
    }
    match (header.number("Height", 1)?, lines.peek()) {
        (Some((expected, _)), None) if rows < expected => {
            return Err(Cause::Truncated { format: NAME }.into());
        }
        (Some((expected, line)), _) if rows != expected => {
            return Err(Cause::RowCount { expected, found: rows }.on_line(line));
        }
        _ => {}
    }
    let size = Size::new(width.unwrap_or(0), rows)?;
    Ok(Layout::from_fn(size, |cell| mines[size.index(cell)])?)
}
