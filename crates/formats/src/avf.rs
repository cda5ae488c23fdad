//! AVF, the replays of Minesweeper Arbiter.

use saolei_core::{Button, Layout, Size};

use crate::bytes::Reader;
use crate::date::Date;
use crate::error::Result;
use crate::mbf;
use crate::recording::{Action, Recording};

const NAME: &str = "AVF";
const MARKS_ON: u8 = 17;
const MARKS_OFF: u8 = 127;

/// There is no signature, but nothing else has a layout with this info text after it.
pub(crate) fn is_avf(bytes: &[u8]) -> bool {
    let mut reader = Reader::new(NAME, bytes);
    read_layout(&mut reader).and_then(|_| read_info(&mut reader)).is_ok()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut reader = Reader::new(NAME, bytes);
    let mut recording = Recording::new(read_layout(&mut reader)?, "Arbiter");
    let (marks, info) = read_info(&mut reader)?;
    recording.set_question_marks(marks == MARKS_ON);
    // A custom game has its size before the start, and the end has no year.
    let info = String::from_utf8_lossy(info);
    recording.set_date(info.split('|').find(|field| field.contains(':')).and_then(Date::parse));
    find_events(&mut reader, recording.replay.layout.size())?;
    read_events(&mut reader, &mut recording)?;

    let checksum = reader.rest().windows(3).position(|bytes| bytes == b"cs=");
    reader.take(checksum.ok_or_else(|| reader.truncated())? + "cs=".len() + 16)?;
    // The last field names the program, and the one before it the player.
    recording.code_page_player = reader.rest().rsplit(|&byte| byte == b'\r').nth(1).map(Vec::from);
    Ok(recording)
}

fn read_layout(reader: &mut Reader) -> Result<Layout> {
    reader.take(5)?;
    let (width, height, mines) = match reader.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (usize::from(reader.u8()?) + 1, usize::from(reader.u8()?) + 1, reader.u16()?),
        _ => return Err(reader.damaged()),
    };
    mbf::read_mines(reader, Size::new(width, height)?, mines, |[y, x]| mbf::cell(y, x, 1))
}

/// Skips the padding, and returns the byte that says whether question marks were on and the text
/// `[level|start|end|…]`.
fn read_info<'a>(reader: &mut Reader<'a>) -> Result<(u8, &'a [u8])> {
    loop {
        let marks = reader.u8()?;
        let mut after = *reader;
        if matches!(marks, MARKS_ON | MARKS_OFF)
            && let Ok(info @ [b'[', b'0'..=b'3', b'|', .., b']']) = after.short_field()
        {
            *reader = after;
            return Ok((marks, info));
        }
    }
}

/// Skips the padding before the first event, which is recognised by being in second 1 and within
/// the board's width.
fn find_events(reader: &mut Reader, size: Size) -> Result<()> {
    let widest = (size.width() * 16 / 256).max(1);
    let is_first = |bytes: &[u8]| matches!(*bytes, [code, x_high, 1, ..] if action(code).is_some() && u16::from(x_high) <= widest);
    while !is_first(reader.rest()) {
        reader.u8()?;
    }
    Ok(())
}

fn read_events(reader: &mut Reader, recording: &mut Recording) -> Result<()> {
    loop {
        let code = reader.u8()?;
        let action = action(code).ok_or_else(|| reader.damaged());
        let [x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            reader.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        let at = [[x_high, x_low], [y_high, y_low]].map(|bytes| i16::from_be_bytes(bytes).into());
        recording.mouse(u64::from(seconds) * 1000 + u64::from(hundredths) * 10, action?, at);
    }
}

fn action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        3 => Action::Down(Button::Left),
        5 | 21 => Action::Up(Button::Left),
        9 => Action::Down(Button::Right),
        17 | 145 => Action::Up(Button::Right),
        33 => Action::Down(Button::Middle),
        65 | 193 => Action::Up(Button::Middle),
        11 => Action::ShiftDown,
        _ => return None,
    })
}
