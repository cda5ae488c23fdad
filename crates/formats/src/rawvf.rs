//! RAWVF, the community's text format for replays.

use std::fmt::Write;
use std::iter::Peekable;

use saolei_core::{Input, Layout, Mode, Replay, Size, Status};

use crate::error::{Cause, Content, Result};
use crate::mouse;
use crate::recording::{Action, COMMON_ACTIONS, Recording};
use crate::text::{self, Line};

pub(crate) const NAME: &str = "RAWVF";
/// Switches that change what a click does in ways that we do not play.
const OTHER_RULES: [&str; 5] =
    ["SuperFlag", "ElmarTechnique", "NonoMouse", "Autoflag", "Lawnmower"];

/// The key and value of a line with a colon.
fn entry(line: Line<'_>) -> Option<(&str, &str)> {
    line.text.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
}

fn has_key(line: Line, wanted: &str) -> bool {
    entry(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
}

fn starts_board(line: Line) -> bool {
    entry(line).is_some_and(|(key, value)| key.eq_ignore_ascii_case("Board") && value.is_empty())
}

/// Whether there is a `Board:` line, with more than one line above it or with events below.
pub(crate) fn is_rawvf(text: &str) -> bool {
    let mut lines = text::lines(text).take(2 * text::HEADER_LINES).peekable();
    let is_event = |line| has_key(line, "Events") || timed_event(line).is_some();
    lines.peek().is_some_and(|&first| has_key(first, "RawVF_Version"))
        || lines.position(starts_board).is_some_and(|above| above > 1 || lines.any(is_event))
}

/// The lines above `Board:`.
struct Header<'a>(Vec<Line<'a>>);

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self> {
        let mut entries = Vec::new();
        for line in lines.take(text::HEADER_LINES) {
            if starts_board(line) {
                return Ok(Self(entries));
            }
            entries.push(line);
        }
        Err(Cause::Truncated { format: NAME }.into())
    }

    fn line(&self, key: &str) -> Option<Line<'a>> {
        self.0.iter().copied().find(|&line| has_key(line, key))
    }

    fn text(&self, key: &str) -> &'a str {
        self.line(key).and_then(entry).map_or("", |(_, value)| value)
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.text(key).eq_ignore_ascii_case(value)
    }

    /// The value of `key`, which must be at least `least`, and its line.
    fn number(&self, key: &'static str, least: u32) -> Result<Option<(usize, usize)>> {
        let Some(line) = self.line(key).filter(|_| !self.is(key, "")) else { return Ok(None) };
        let number = self.text(key).parse::<u32>().ok().filter(|&number| number >= least);
        let number = number.ok_or_else(|| Cause::Value { key }.on_line(line.number))?;
        Ok(Some((number as usize, line.number)))
    }

    fn apply(&self, recording: &mut Recording) -> Result<()> {
        if let Some((pixels, line)) = self.number("SquareSize", 1)? {
            let too_large = |_| Cause::Value { key: "SquareSize" }.on_line(line);
            recording.cell_pixels = pixels.try_into().map_err(too_large)?;
        }
        recording.set_player(self.text("Player").as_bytes());
        let unix_seconds = self.text("Timestamp").parse::<u32>().ok();
        recording.replay.began_unix_ms = unix_seconds.map(|seconds| u64::from(seconds) * 1000);
        let modes = [("UPK", 1), ("Cheat", 2), ("NG", 5), ("Lucky", 8)];
        if let Some(&(_, mode)) = modes.iter().find(|(name, _)| self.is("Mode", name)) {
            recording.set_mode(mode);
        }
        let has_lives = self.text("Lives").parse::<u32>().is_ok_and(|lives| lives > 1);
        let rule = OTHER_RULES.into_iter().find(|rule| self.is(rule, "on"));
        recording.other_rules = rule.or(has_lives.then_some("Lives")).map(str::to_owned);
        recording.set_question_marks(self.question_marks());
        if self.is("SuperClick", "on") {
            recording.push(0, Input::LeftChords(true));
        }
        Ok(())
    }

    fn question_marks(&self) -> bool {
        self.is("Marks", "on") || self.is("QuestionMarks", "on")
    }
}

pub(crate) fn read(text: &str) -> Result<Recording> {
    let mut lines = text::lines(text).peekable();
    let header = Header::read(&mut lines)?;
    let mut recording = Recording::new(read_board(&mut lines, &header)?);
    header.apply(&mut recording)?;

    // Times are negative before the start, and the first is the earliest.
    let mut shift_ms = None;
    let mut question_marks = header.question_marks();
    let mut last = None;
    while let Some(line) = lines.next() {
        last = Some(line);
        if let Some((time_ms, event)) = timed_event(line) {
            let time_ms = time_ms + *shift_ms.get_or_insert((-time_ms).max(0));
            let time_ms = time_ms.max(0).cast_unsigned();
            if let Timed::Mouse(action, at) = event {
                recording.mouse(time_ms, action, at);
            } else {
                question_marks = !question_marks;
                recording.push(time_ms, Input::QuestionMarks(question_marks));
            }
        } else if starts_board(line) {
            recording.replay.layout = read_board(&mut lines, &header)?;
        } else if has_key(line, "Description") && shift_ms.is_some() {
            return Err(Cause::SeveralBoards.on_line(line.number));
        }
    }
    // The format has no end marker, so truncation can be detected only in a game that stops early.
    let stops_in_a_line = !text.ends_with(['\n', '\r']) && last.is_some_and(is_half_an_event);
    if (stops_in_a_line || header.is("Status", "won"))
        && !recording.replay.play().game().status().is_over()
        && recording.other_rules.is_none()
        && !text::lines(text).any(says_won)
    {
        return Err(Cause::Truncated { format: NAME }.into());
    }
    Ok(recording)
}

fn says_won(line: Line) -> bool {
    let last_word = line.text.split_whitespace().next_back();
    last_word.is_some_and(|word| word.eq_ignore_ascii_case("won")) && entry(line).is_none()
}

fn is_half_an_event(line: Line) -> bool {
    let mut words = line.text.split_whitespace();
    words.next().and_then(milliseconds).is_some()
        && words.next().is_none_or(|name| name.len() <= 2)
        && timed_event(line).is_none()
}

fn read_board<'a>(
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
    let layout = Layout::from_fn(size, |cell| mines[size.index(cell)])?;
    match (header.number("Mines", 0)?, layout.spec().mines()) {
        (Some((stated, line)), found) if stated != found => {
            Err(Cause::MineCount { stated, found }.on_line(line))
        }
        _ => Ok(layout),
    }
}

enum Timed {
    Mouse(Action, [i32; 2]),
    SwitchQuestionMarks,
}

/// `time name [column row] (x y) [(held)]`. Writers disagree on the column and row, not the pixels.
fn timed_event(line: Line) -> Option<(i64, Timed)> {
    let (before, pixels) = line.text.split_once('(').unwrap_or((line.text, ""));
    let mut words = before.split_whitespace();
    let (time_ms, name) = (milliseconds(words.next()?)?, words.next()?);
    if name.eq_ignore_ascii_case("mt") {
        return Some((time_ms, Timed::SwitchQuestionMarks));
    }
    let mut actions = COMMON_ACTIONS.into_iter().chain([("sc", Action::ShiftDown)]);
    let (_, action) = actions.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    let pixels = pixels.split_once(')')?.0.split(|c: char| c.is_whitespace() || c == ',');
    let mut pixels = pixels.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    Some((time_ms, Timed::Mouse(action, [pixels.next()??, pixels.next()??])))
}

/// Seconds with decimals, read as digits: a float would lose a millisecond here and there.
fn milliseconds(word: &str) -> Option<i64> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
    let (seconds, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let seconds = i64::from(seconds.parse::<u32>().ok()?);
    let mut decimals = decimals.chars().chain(std::iter::repeat('0')).take(3);
    let thousandths = decimals.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    Some(sign * (seconds * 1000 + i64::from(thousandths)))
}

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
    let mode = match replay.mode {
        Mode::NoGuess => "NG",
        Mode::Fair => "Lucky",
        _ if replay.practice => "UPK",
        _ => "Classic",
    };
    [
        ("RawVF_Version", Some("Rev6".into())),
        ("Program", Some("saolei".into())),
        ("Version", Some(env!("CARGO_PKG_VERSION").into())),
        ("Player", Some(text::printable(&replay.player)).filter(|name| !name.is_empty())),
        ("Timestamp", replay.began_unix_ms.map(|ms| (ms / 1000).to_string())),
        ("Level", Some(level.into())),
        ("Width", Some(size.width().to_string())),
        ("Height", Some(size.height().to_string())),
        ("Mines", Some(mines.to_string())),
        ("Marks", Some("Off".into())),
        ("Mode", Some(mode.into())),
        ("Time", Some(seconds(time_ms))),
        ("BBBV", Some(replay.layout.measures().bbbv.to_string())),
        ("Status", result.map(str::to_owned)),
    ]
}

fn seconds(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}
