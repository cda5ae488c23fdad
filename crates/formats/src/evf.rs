//! EVF, the replays of Metasweeper. Versions 0 to 4 are read, and 4 is written.

use saolei_core::{Button, Layout, Mode, Point, Replay, Size, Status};

use crate::bytes::Reader;
use crate::date::Date;
use crate::error::{Cause, Result};
use crate::recording::{Action, Recording};
use crate::{mbf, mouse, text};

pub(crate) const NAME: &str = "EVF";
const NEWEST: u8 = 4;
const PROGRAM: &str = concat!("saolei ", env!("CARGO_PKG_VERSION"));

// The bits of the summary.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const UNAIDED: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
/// A bit of the settings. The standard calls it "disabled", but programs set it for "enabled".
const QUESTION_MARKS: u8 = 0x80;

const END: u8 = 0;
const WAIT: u8 = 255;

pub(crate) fn read(bytes: &[u8]) -> Result<Recording> {
    read_from(Reader::new(NAME, bytes))
}

pub(crate) fn read_from(mut reader: Reader) -> Result<Recording> {
    let version = reader.u8()?;
    if version > NEWEST {
        return Err(Cause::Version { format: NAME, version: version.into() }.into());
    }
    let summary = reader.u8()?;
    let settings = if version >= 3 { reader.u8()? } else { 0 };
    let [height, width] = reader.array()?;
    let size = Size::new(width.into(), height.into())?;
    let (mines, cell_pixels, mode) = (reader.u16()?, reader.cell_pixels()?, reader.u16()?);
    let _bbbv_and_time = reader.take(if version == 4 { 6 } else { 5 })?;
    let Labels { program, player, began } = match version {
        4 => read_labels(&mut reader, summary & CONVERTED != 0)?,
        _ => read_old_labels(&mut reader, version)?,
    };

    let program = String::from_utf8_lossy(program);
    let mut recording = Recording::new(read_bitmap(&mut reader, size, mines.into())?, &program);
    // Our own recording is written again just as it is, which is no conversion.
    recording.replay.recorded_by.take_if(|_| summary & CONVERTED == 0 && program == PROGRAM);
    recording.cell_pixels = cell_pixels;
    // The bits speak only of wins, and only the standard mode can be official.
    let clean = if mode == 0 { UNAIDED | OFFICIAL } else { UNAIDED };
    recording.replay.practice = summary & WON != 0 && summary & clean != clean;
    recording.set_date(began);
    recording.set_player(player);
    recording.set_mode(mode);
    recording.set_question_marks(settings & QUESTION_MARKS != 0);
    match version {
        4 => read_events(&mut reader, &mut recording)?,
        _ => read_old_events(&mut reader, &mut recording)?,
    }
    Ok(recording)
}

struct Labels<'a> {
    program: &'a [u8],
    player: &'a [u8],
    began: Option<Date>,
}

fn read_labels<'a>(reader: &mut Reader<'a>, converted: bool) -> Result<Labels<'a>> {
    let _country = reader.take(2)?;
    let began_us = u64::from_be_bytes(reader.array()?);
    let (_end, program) = (reader.take(8)?, reader.zstr()?);
    if converted {
        let (_converter, _encoding) = (reader.zstr()?, reader.zstr()?);
    }
    let player = reader.zstr()?;
    let (_competition, _tag, _device) = (reader.zstr()?, reader.zstr()?, reader.long_field()?);
    Ok(Labels { program, player, began: Date::from_unix_ms(began_us / 1000) })
}

fn read_old_labels<'a>(reader: &mut Reader<'a>, version: u8) -> Result<Labels<'a>> {
    let (program, player) = (reader.zstr()?, reader.zstr()?);
    let (_competition, _tag, began) = (reader.zstr()?, reader.zstr()?, reader.zstr()?);
    let (_end, _country) = (reader.zstr()?, reader.zstr()?);
    if version >= 2 {
        let _device = reader.zstr()?;
    }
    // A converted file may keep its source's way of writing the date.
    Ok(Labels { program, player, began: Date::parse(&String::from_utf8_lossy(began)) })
}

fn read_bitmap(reader: &mut Reader, size: Size, stated: usize) -> Result<Layout> {
    let bitmap = reader.take(size.area().div_ceil(8))?;
    let layout = Layout::from_fn(size, |cell| {
        let index = size.index(cell);
        bitmap[index / 8] & 0x80 >> (index % 8) != 0
    })?;
    match layout.spec().mines() {
        found if found == stated => Ok(layout),
        found => Err(Cause::MineCount { stated, found }.into()),
    }
}

fn action(code: u8) -> Option<Action> {
    match code {
        8 => Some(Action::EarlyFlag),
        9 => Some(Action::SecondDown),
        10 => Some(Action::Flip(Button::Left)),
        11 => Some(Action::Flip(Button::Right)),
        12 => Some(Action::Flip(Button::Middle)),
        _ => Action::from_common_code(code),
    }
}

fn read_old_events(reader: &mut Reader, recording: &mut Recording) -> Result<()> {
    loop {
        let action = match reader.u8()? {
            0 => return reader.take(32).map(|_checksum| ()),
            255 => return Ok(()),
            code => action(code).ok_or_else(|| reader.damaged())?,
        };
        let time_ms = reader.u24()?.into();
        recording.mouse(time_ms, action, [reader.u16()?, reader.u16()?].map(i32::from));
    }
}

fn read_events(reader: &mut Reader, recording: &mut Recording) -> Result<()> {
    for _metric in 0..reader.u16()? {
        reader.zstr()?;
    }
    let (mut time_ms, mut at) = (0, [0i32; 2]);
    loop {
        let code = reader.u8()?;
        let body_bytes = match code {
            END => return reader.long_field().map(|_checksum| ()),
            WAIT => {
                time_ms += u64::from(reader.u16()?);
                continue;
            }
            1..=12 => 4,
            // Changes to the game's state and to cells are skipped, since replaying the mouse
            // events reproduces them.
            81..=83 | 99 => 0,
            100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121 => 2,
            // A custom metric's number or text.
            200 => 10,
            201 => 2,
            _ => return Err(reader.damaged()),
        };
        time_ms += u64::from(reader.u8()?);
        let mut body = reader.section(body_bytes)?;
        if let Some(action) = action(code) {
            at = [at[0].wrapping_add(body.i16()?.into()), at[1].wrapping_add(body.i16()?.into())];
            recording.mouse(time_ms, action, at);
        } else if code == 201 {
            reader.zstr()?;
        }
    }
}

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>> {
    let layout = &replay.layout;
    let (width, height, mines) = mbf::narrow_spec(layout, NAME)?;
    let (events, play) = mouse::events(replay);
    let span_ms = events.last().zip(events.first()).map_or(0, |(b, a)| b.time_ms - a.time_ms);
    if u32::try_from(span_ms).is_err() {
        return Err(Cause::GameTooLong { format: NAME }.into());
    }
    let won = play.game().status() == Status::Won;
    // The summary can mark only a win as practice, so any other game has to say it with its mode.
    let keeps_mode = won || !replay.practice;
    let mode: u16 = match replay.mode {
        Mode::NoGuess if keeps_mode => 5,
        Mode::Fair if keeps_mode => 8,
        _ if !replay.practice => 0,
        _ if replay.helped => 2,
        _ => 1,
    };
    let flagged_a_mine = events.iter().any(|event| event.flags.is_some_and(|c| layout.is_mine(c)));
    let bits = [(won, WON), (won && mode == 0, OFFICIAL), (!replay.practice, UNAIDED)];
    let bits = bits
        .into_iter()
        .chain([(!flagged_a_mine, NO_FLAGS), (replay.recorded_by.is_some(), CONVERTED)]);
    let summary = bits.filter_map(|(set, bit)| set.then_some(bit)).sum();

    let mut bytes = vec![NEWEST, summary, 0, height, width];
    bytes.extend(mines.to_be_bytes());
    bytes.push(Point::PER_CELL as u8);
    bytes.extend(mode.to_be_bytes());
    bytes.extend((layout.measures().bbbv as u16).to_be_bytes());
    bytes.extend((play.time_ms() as u32).to_be_bytes());
    write_labels(&mut bytes, replay, play.time_ms());
    bytes.extend(layout.bitmap().chunks(8).map(|mines| {
        mines.iter().enumerate().map(|(bit, &mine)| u8::from(mine) << (7 - bit)).sum::<u8>()
    }));
    let (no_metrics, no_checksum) = ([0, 0], [0, 0]);
    bytes.extend(no_metrics);
    write_events(&mut bytes, &events, layout.size());
    bytes.extend(no_checksum);
    Ok(bytes)
}

fn write_labels(bytes: &mut Vec<u8>, replay: &Replay, time_ms: u64) {
    bytes.extend(b"XX");
    for after_ms in [0, time_ms] {
        let unix_ms = replay.began_unix_ms.map_or(0, |began| began.saturating_add(after_ms));
        bytes.extend(unix_ms.saturating_mul(1000).to_be_bytes());
    }
    let source = replay.recorded_by.as_deref().map(text::printable);
    let programs = match &source {
        Some(source) => &[source, PROGRAM, "utf-8"][..],
        None => &[PROGRAM],
    };
    let (competition, tag, no_device) = ("", "", [0, 0]);
    for label in programs.iter().chain(&[&text::printable(&replay.player), competition, tag]) {
        bytes.extend(label.bytes().chain([0]));
    }
    bytes.extend(no_device);
}

fn write_events(bytes: &mut Vec<u8>, events: &[mouse::MouseEvent], size: Size) {
    let (mut time_ms, mut at) = (events.first().map_or(0, |first| first.time_ms), [0, 0]);
    for event in events {
        let mut gap = event.time_ms - time_ms;
        while gap > u64::from(u8::MAX) {
            let wait = u16::try_from(gap).unwrap_or(u16::MAX);
            bytes.push(WAIT);
            bytes.extend(wait.to_be_bytes());
            gap -= u64::from(wait);
        }
        let Point { x, y } = event.point_on(size);
        bytes.extend([event.common_index() as u8 + 1, gap as u8]);
        bytes.extend([x - at[0], y - at[1]].into_iter().flat_map(|by| (by as i16).to_be_bytes()));
        (time_ms, at) = (event.time_ms, [x, y]);
    }
    bytes.push(END);
}
