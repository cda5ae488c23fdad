//! RAWVF, the community's text format for replays.

mod event;
mod game;
mod header;
mod write;

use std::iter::Peekable;

pub(crate) use write::write;

use self::event::EventLine;
use self::game::GameReader;
use crate::error::{Cause, Result};
use crate::limits::MAX_GAMES;
use crate::recording::Recording;
use crate::text::{self, Header, Line};

pub(crate) const NAME: &str = "RAWVF";

fn starts_board(line: Line) -> bool {
    line.entry().is_some_and(|(key, value)| key.eq_ignore_ascii_case("Board") && value.is_empty())
}

/// Revision 7 starts a game with `Description:`. The other keys start files that were joined.
fn starts_header(line: Line) -> bool {
    ["Description", "RawVF_Version", "Program", "Width"].iter().any(|key| line.has_key(key))
}

fn is_event(line: Line) -> bool {
    line.has_key("Events") || EventLine::read(line).is_input()
}

/// Whether there is a version, a mouse event, or a `Board:` line with more than one line above it or
/// with events below.
pub(crate) fn is_rawvf(text: &str) -> bool {
    let lines = text::lines(text).take(2 * text::HEADER_LINES);
    let mut below = lines.clone();
    lines.clone().take(2).any(|line| line.has_key("RawVF_Version"))
        || below.position(starts_board).is_some_and(|above| above > 1 || below.any(is_event))
        || lines.skip(1).any(|line| line.text.contains('(') && is_event(line))
}

/// Every game of the file; at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Recording>> {
    let mut lines = text::lines(text).peekable();
    let mut games = Vec::new();
    while lines.peek().is_some() || games.is_empty() {
        let header = read_header(&mut lines)?;
        read_games(&mut lines, &header, text.ends_with(['\n', '\r']), &mut games)?;
    }
    Ok(games)
}

/// The lines above `Board:`.
fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Header<'a>> {
    let mut entries = Vec::new();
    for line in lines.take(text::HEADER_LINES) {
        if starts_board(line) {
            return Ok(Header(entries));
        } else if is_event(line) {
            return Err(Cause::NoBoard.on_line(line.number));
        }
        entries.push(line);
    }
    Err(Cause::Truncated { format: NAME }.into())
}

/// Adds the games that share `header` to `games`.
fn read_games<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    header: &Header,
    ends_with_newline: bool,
    games: &mut Vec<Recording>,
) -> Result<()> {
    let layout = header::read_board(lines, header)?;
    header::check_mines(header, &layout)?;
    let mut game = GameReader::new(header, layout)?;
    let mut keep = |game: GameReader| {
        games.push(game.finish());
        if games.len() > MAX_GAMES { Err(Cause::TooManyGames) } else { Ok(()) }
    };
    let (mut stops_in_a_line, mut is_first) = (false, true);
    // A `Description:` above the first event is a remark on this game.
    while let Some(line) = lines.next_if(|&line| !(game.has_click() && starts_header(line))) {
        stops_in_a_line =
            !ends_with_newline && lines.peek().is_none() && event::is_half_an_event(line);
        match EventLine::read(line) {
            EventLine::Mistyped if !stops_in_a_line => {
                return Err(Cause::MistypedEvent.on_line(line.number));
            }
            EventLine::Other if starts_board(line) => {
                let layout = header::read_board(lines, header)?;
                if !game.move_mines(&layout) {
                    keep(std::mem::replace(&mut game, GameReader::new(header, layout)?))?;
                    is_first = false;
                }
            }
            event => game.take(&event),
        }
    }
    // A board after the last game is one that was never played.
    if !is_first && !game.has_click() && !stops_in_a_line {
        return Ok(());
    }
    if (stops_in_a_line || header.is("Status", "won")) && game.stops_early() {
        return Err(Cause::Truncated { format: NAME }.into());
    }
    Ok(keep(game)?)
}
