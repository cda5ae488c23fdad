//! The lines under `Events:`.

use crate::recording::{Action, COMMON_ACTIONS};
use crate::text::Line;

/// What a line says. Times are in milliseconds, and negative before the start.
pub(super) enum EventLine {
    Mouse(i64, Action, [i32; 2]),
    SwitchQuestionMarks(i64),
    /// A cell shows its number.
    Opened,
    Won,
    Lost,
    /// It is meant as a mouse event, so the game would be another one without it.
    Mistyped,
    /// Anything else, which the format tells readers to skip.
    Other,
}

impl EventLine {
    pub(super) fn read(line: Line) -> Self {
        let (before, after) = line.text.split_once('(').unwrap_or((line.text, ""));
        let mut words = before.split_whitespace().peekable();
        let time_ms = words.peek().copied().and_then(milliseconds);
        let name = words.nth(usize::from(time_ms.is_some())).unwrap_or_default();
        let is = |known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(name));
        match (time_ms, action(name), pixels(after)) {
            (Some(time_ms), Some(action), Some((at, rest))) if !has_digit(rest) => {
                Self::Mouse(time_ms, action, at)
            }
            (Some(time_ms), ..) if is(&["mt"]) => Self::SwitchQuestionMarks(time_ms),
            _ if is(&["sx", "sy"]) || (time_ms.is_none() && is_remark(line)) => Self::Other,
            (_, Some(_), _) | (_, _, Some(_)) => Self::Mistyped,
            (Some(_), ..) if matches!(name.len(), 1 | 2) => Self::Mistyped,
            (None, ..) if words.next().and_then(action).is_some() => Self::Mistyped,
            _ if is(&["won"]) => Self::Won,
            _ if is(&["lost", "boom", "blast", "local_blast", "defeat"]) => Self::Lost,
            _ if name.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("number")) => {
                Self::Opened
            }
            _ => Self::Other,
        }
    }

    pub(super) fn is_input(&self) -> bool {
        matches!(self, Self::Mouse(..) | Self::SwitchQuestionMarks(_))
    }
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// A `Key: value` line or a comment, whatever it quotes.
fn is_remark(line: Line) -> bool {
    line.text.trim_start().starts_with(['#', '/'])
        || line.entry().is_some_and(|(key, _)| key.starts_with(char::is_alphabetic))
}

fn action(name: &str) -> Option<Action> {
    let mut actions = COMMON_ACTIONS.into_iter().chain([("sc", Action::ShiftDown)]);
    actions.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, action)| action)
}

/// Reads `x y)`, and returns what follows. Writers disagree on the column and row, not the pixels.
fn pixels(text: &str) -> Option<([i32; 2], &str)> {
    let (inside, rest) = text.split_once(')')?;
    let words = inside.split(|c: char| c.is_whitespace() || c == ',');
    let mut numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let at = [numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some((at, rest))
}

/// Whether the line could be a mouse event that was cut off.
pub(super) fn is_half_an_event(line: Line) -> bool {
    let mut words = line.text.split_whitespace();
    words.next().and_then(milliseconds).is_some()
        && words.next().is_none_or(|name| name.len() <= 2)
        && !line.text.contains(')')
        && !EventLine::read(line).is_input()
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
