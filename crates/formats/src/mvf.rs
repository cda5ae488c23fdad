//! MVF, the replays of Minesweeper Clone. They hold samples of the mouse, not its events.

use saolei_core::Button;

use crate::bytes::Reader;
use crate::date::Date;
use crate::error::{Cause, Result};
use crate::mbf;
use crate::recording::{Action, Recording};

const NAME: &str = "MVF";
const PROGRAM: &str = "Minesweeper Clone";
/// The signature of version 0.97 and later.
pub(crate) const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: u64,
    at: [i32; 2],
    /// Left, right, middle.
    held: [bool; 3],
}

impl Sample {
    /// Records what has changed since `before`.
    fn record(self, before: Self, recording: &mut Recording) {
        if self.at != before.at {
            recording.mouse(self.time_ms, Action::Move, self.at);
        }
        for down in [true, false] {
            for (index, button) in [Button::Left, Button::Right, Button::Middle].iter().enumerate()
            {
                if self.held[index] == down && before.held[index] != down {
                    let action = if down { Action::Down(*button) } else { Action::Up(*button) };
                    recording.mouse(self.time_ms, action, self.at);
                }
            }
        }
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Recording> {
    if bytes.starts_with(&SIGNATURE[..2]) { read_shuffled(bytes) } else { read_plain(bytes) }
}

#[derive(Clone, Copy)]
enum MvfVersion {
    V097,
    V2006,
}

/// Version 0.97 and later.
fn read_shuffled(bytes: &[u8]) -> Result<Recording> {
    let mut reader = Reader::new(NAME, bytes);
    reader.take(27)?;
    // The last digit of the year in the copyright notice tells the versions apart.
    let (version, data_offset, score_bytes, sample_bytes) = match reader.u8()? {
        b'5' | b'8' => (MvfVersion::V097, 74, 13, 5),
        b'6' | b'7' => (MvfVersion::V2006, 71, 3, 6),
        _ => return Err(reader.damaged()),
    };
    reader.take(data_offset - 28)?;
    let ([month, day], year) = (reader.array()?.map(u16::from), reader.u16()?);
    let [hour, minute, second, _level, mode] = reader.array()?.map(u16::from);
    // The time and the counts are zero in some files, so they come from playing the game.
    reader.take(score_bytes)?;
    let question_marks = reader.u8()?;
    let mut recording = Recording::new(mbf::read_layout(&mut reader, 1)?, PROGRAM);
    recording.set_date(Date::local([year, month, day, hour, minute, second]));
    recording.set_question_marks(question_marks != 0);
    recording.replay.practice = matches!(mode, 3 | 4);
    recording.replay.helped = mode == 4;
    recording.code_page_player = Some(reader.short_field()?.into());

    let order = bit_order(reader.u16()?, sample_bytes);
    let samples = reader.u24()? as usize;
    let mut before = Sample::default();
    for stored in reader.take(samples * sample_bytes)?.chunks_exact(sample_bytes) {
        let bit = |&place: &usize| u64::from(stored[place / 8] >> (place % 8) & 1);
        let sample = unpack(order.iter().rfold(0, |bits, place| bits << 1 | bit(place)), version);
        sample.record(before, &mut recording);
        before = sample;
    }
    Ok(recording)
}

/// Where each bit of a sample is stored: the digits of some sines and cosines of `key`, sorted.
fn bit_order(key: u16, sample_bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |wave: &f64| format!("{:08.0}", wave.abs() * 1e8).into_bytes().into_iter();
    let digits: Vec<u8> = waves.iter().flat_map(|wave| eight_digits(wave).take(8)).collect();
    let mut order: Vec<usize> = (0..8 * sample_bytes).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

fn unpack(mut bits: u64, version: MvfVersion) -> Sample {
    let mut field = |width: u32| {
        let value = bits & ((1 << width) - 1);
        bits >>= width;
        value
    };
    let [right, middle, left] = [field(1), field(1), field(1)].map(|bit| bit == 1);
    let (y, x, time_ms) = match version {
        MvfVersion::V097 => (field(9) as i32, field(9) as i32, field(7) * 10 + field(10) * 1000),
        MvfVersion::V2006 => (field(11) as i32 - 32, field(11) as i32 - 32, field(22)),
    };
    Sample { time_ms, at: [x, y], held: [left, right, middle] }
}

/// Version 0.96 and earlier, which start like an MBF and do not say how many samples follow.
fn read_plain(bytes: &[u8]) -> Result<Recording> {
    let mut reader = Reader::new(NAME, bytes);
    let mut recording = Recording::new(mbf::read_layout(&mut reader, 0)?, PROGRAM);
    let [question_marks, _] = reader.array()?;
    recording.set_question_marks(question_marks != 0);

    let (name_bytes, checksum_bytes) = trailer_shape(reader.rest());
    let length = reader.rest().len().checked_sub(3 + name_bytes + checksum_bytes);
    let mut samples = reader.section(length.ok_or_else(|| reader.truncated())?)?;
    let end_ms = u64::from(reader.u16()?) * 1000 + u64::from(reader.u8()?) * 10;
    let name = reader.take(name_bytes)?;
    recording.code_page_player = Some(name.into());

    let mut before = Sample::default();
    while let Ok([seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _]) = samples.array()
    {
        // The seconds are one byte, so a time that goes back has passed 256 of them.
        const LAP_MS: u64 = 256_000;
        let in_lap_ms = u64::from(seconds) * 1000 + u64::from(hundredths) * 10;
        let laps = before.time_ms.saturating_sub(in_lap_ms).div_ceil(LAP_MS);
        let sample = Sample {
            time_ms: laps * LAP_MS + in_lap_ms,
            at: [[x_high, x_low], [y_high, y_low]].map(|bytes| i16::from_be_bytes(bytes).into()),
            held: [1, 4, 2].map(|bit| buttons & bit != 0),
        };
        if sample.time_ms > end_ms {
            break;
        }
        sample.record(before, &mut recording);
        before = sample;
    }
    Sample { held: [false; 3], ..before }.record(before, &mut recording);

    // In a truncated file the last bytes are samples, not a trailer. Samples are full of zeros,
    // which gives them away.
    let is_text = !name.contains(&0) && (name_bytes > 0 || !reader.rest().contains(&0));
    let ends_on_time =
        || end_ms - before.time_ms < 1000 && recording.replay.play().game().status().is_over();
    if is_text || ends_on_time() {
        Ok(recording)
    } else {
        Err(Cause::Truncated { format: NAME }.into())
    }
}

/// The lengths of the name and the checksum that end a file. Up to 0.76 the checksum is ten
/// digits, and 0.76 brought a name that is padded with spaces.
fn trailer_shape(bytes: &[u8]) -> (usize, usize) {
    match bytes.split_last_chunk::<10>() {
        Some((before, checksum)) if checksum[9].is_ascii_digit() => {
            (if before.ends_with(b"   ") { 100 } else { 0 }, 10)
        }
        _ => (100, 22),
    }
}
