//! RMV 1 and 2, the replays of Viennasweeper.

use saolei_core::Cell;

use crate::bytes::Reader;
use crate::date::Date;
use crate::error::{Cause, Result};
use crate::mbf;
use crate::recording::{Action, Recording};

const NAME: &str = "RMV";
pub(crate) const SIGNATURE: &[u8] = b"*rmv";

#[derive(Clone, Copy, PartialEq, Eq)]
enum RmvVersion {
    One,
    Two,
}

/// The sections that a replay is made from.
struct Sections<'a> {
    player: Reader<'a>,
    board: Reader<'a>,
    early_flags: Reader<'a>,
    properties: Reader<'a>,
    events: Reader<'a>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Recording> {
    let mut reader = Reader::new(NAME, bytes);
    if reader.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Cause::Damaged { format: NAME, offset: 0 }.into());
    }
    let version = match reader.u16()? {
        1 => RmvVersion::One,
        2 => RmvVersion::Two,
        version => return Err(Cause::Version { format: NAME, version }.into()),
    };
    let Sections { mut player, mut board, mut early_flags, mut properties, mut events } =
        sections(&mut reader, version)?;

    let unix_seconds = board.u32()?;
    let mut recording = Recording::new(mbf::read_layout(&mut board, 0)?, "Viennasweeper");
    recording.set_date(Date::from_unix_ms(u64::from(unix_seconds) * 1000));

    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    recording.set_question_marks(question_marks != 0);
    recording.set_mode(mode.into());
    let name = player.u16().and_then(|_| player.short_field()).unwrap_or_default();
    // Later releases of version 1 add a property that says that their text is UTF-8.
    if version == RmvVersion::Two || properties.rest().first().is_some_and(|&is_utf8| is_utf8 != 0)
    {
        recording.set_player(name);
    } else {
        recording.code_page_player = Some(name.into());
    }
    if version == RmvVersion::Two {
        let _bbbv = properties.take(2)?;
        recording.cell_pixels = properties.cell_pixels()?;
    }
    for _ in 0..early_flags.u16().unwrap_or(0) {
        let [x, y] = early_flags.array()?;
        recording.early_flag(0, Cell::new(y.into(), x.into()));
    }
    read_events(&mut events, version, &mut recording)?;
    Ok(recording)
}

fn sections<'a>(reader: &mut Reader<'a>, version: RmvVersion) -> Result<Sections<'a>> {
    if version == RmvVersion::Two {
        let _program = reader.take(2)?;
    }
    // Real files of version 2 get this wrong.
    let _file_size = reader.u32()?;
    let mut lengths = reader.section(18)?;
    let mut next = |wide| {
        let length = if wide { lengths.u32()? } else { lengths.u16()?.into() };
        reader.section(length as usize)
    };
    if version == RmvVersion::One {
        let _result = next(false)?;
    }
    let _program = next(false)?;
    let (player, board, early_flags) = (next(false)?, next(false)?, next(false)?);
    let properties = next(false)?;
    if version == RmvVersion::Two {
        let _extensions = next(false)?;
    }
    let events = next(true)?;
    let _checksum = next(false)?;
    Ok(Sections { player, board, early_flags, properties, events })
}

fn read_events(reader: &mut Reader, version: RmvVersion, recording: &mut Recording) -> Result<()> {
    let (mut time_ms, mut at) = (0, [0i32; 2]);
    loop {
        let code = reader.u8()?;
        match (code, Action::from_common_code(code), version) {
            (_, Some(action), _) => {
                time_ms = reader.u24()?.into();
                let _buttons = reader.u8()?;
                let [x, y] = [reader.i16()?, reader.i16()?].map(i32::from);
                // Version 1 measures from the window's corner.
                at = if version == RmvVersion::One { [x - 12, y - 56] } else { [x, y] };
                recording.mouse(time_ms, action, at);
            }
            (28, _, RmvVersion::Two) => {
                time_ms += u64::from(reader.u8()?);
                let nibbles = reader.u8()?.cast_signed();
                at = [at[0] + i32::from(nibbles >> 4), at[1] + i32::from(nibbles << 4 >> 4)];
                recording.mouse(time_ms, Action::Move, at);
            }
            (0, _, RmvVersion::One) => _ = reader.take(4)?,
            // Changes to cells are skipped, since replaying the mouse events reproduces them.
            (9..=14 | 18..=27, ..) => _ = reader.take(2)?,
            (15..=17, ..) => {
                // Record the final time, so that an abandoned game keeps its duration.
                recording.mouse(reader.u24()?.into(), Action::Move, at);
                return Ok(());
            }
            _ => return Err(reader.damaged()),
        }
    }
}
