//! What makes two games comparable, and which of them is a daily.

use std::fmt;

use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Spec};
use time::macros::format_description;
use time::{Date, Duration, Month, UtcDateTime};

use crate::keyword_enum;

keyword_enum! {
    /// The grade of a no-guess board: whether it takes one, two, three or more numbers at a time.
    #[derive(Hash, PartialOrd, Ord)]
    pub enum Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Evil = "evil",
    }
}

impl Difficulty {
    /// The grade that comes with a level, unless another or another mode is asked for.
    pub fn of_level(level: Level) -> Option<Self> {
        (level == Level::Evil).then_some(Self::Evil)
    }
}

/// The board and the rules: all that makes two games comparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub spec: Spec,
    first_click: FirstClick,
    mode: Mode,
    difficulty: Option<Difficulty>,
}

impl Rules {
    /// No-guess boards always begin with an opening, whatever `first_click` says.
    pub fn new(spec: Spec, first_click: FirstClick, mode: Mode) -> Self {
        let first_click = if mode == Mode::NoGuess { FirstClick::Opening } else { first_click };
        Self { spec, first_click, mode, difficulty: None }
    }

    /// Those of a level's daily board.
    pub fn daily(level: Level) -> Self {
        Self::new(level.spec(), FirstClick::Opening, Mode::NoGuess)
            .graded(Difficulty::of_level(level))
    }

    /// The same with this grade, which only a no-guess board can have.
    pub fn graded(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty: difficulty.filter(|_| self.mode == Mode::NoGuess), ..self }
    }

    pub(crate) fn with_first_click(self, first_click: FirstClick) -> Self {
        Self::new(self.spec, first_click, self.mode).graded(self.difficulty)
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn first_click(self) -> FirstClick {
        self.first_click
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// `start`, if the first-click rule promises anything about it.
    pub fn protected(self, start: Cell) -> Option<Cell> {
        (self.first_click != FirstClick::Any).then_some(start)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Level::default().spec(), FirstClick::default(), Mode::default())
    }
}

/// The date of a daily board, which is the no-guess board whose seed is that date's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily(Date);

impl Daily {
    /// `None` if there is no such date. So too before the year 1000: 26-12-25 is more likely a slip
    /// than the year 26.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::of(Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?)
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let format = format_description!("[year]-[month padding:none]-[day padding:none]");
        Self::of(Date::parse(text, format).ok()?)
    }

    /// The date at a moment, in a zone that is `offset_s` seconds ahead of UTC.
    pub fn at(unix_ms: u64, offset_s: i32) -> Option<Self> {
        let seconds = (unix_ms / 1000).cast_signed() + i64::from(offset_s);
        Self::of(UtcDateTime::from_unix_timestamp(seconds).ok()?.date())
    }

    fn of(date: Date) -> Option<Self> {
        (date.year() >= 1000).then_some(Self(date))
    }

    pub fn plus_days(self, days: i64) -> Option<Self> {
        Self::of(self.0.checked_add(Duration::days(days))?)
    }

    /// Every date of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (1..=31).filter_map(move |day| self.0.replace_day(day).ok().map(Self))
    }

    /// 0 for Monday, up to 6.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    pub fn from_seed(seed: u64) -> Option<Self> {
        Self::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as u8, (seed % 100) as u8)
    }

    pub fn seed(self) -> u64 {
        let (year, month, day) = self.year_month_day();
        u64::from(year.unsigned_abs()) * 10_000 + u64::from(month) * 100 + u64::from(day)
    }

    pub fn year_month_day(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// Whether `layout` could be some day's board: it has a level's size and an opening in the
    /// centre. Only such layouts need remembering as seen.
    pub fn could_be(layout: &Layout) -> bool {
        layout.spec().level().is_some() && layout.number(layout.size().centre()) == Some(0)
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_is_a_real_date_and_its_seed_is_the_digits() {
        let daily = Daily::parse("2027-3-04").unwrap();
        assert_eq!((daily.seed(), daily.to_string()), (20270304, "2027-03-04".into()));
        assert_eq!([20270304, 20270229, u64::MAX].map(Daily::from_seed), [Some(daily), None, None]);
        for text in ["2027-02-29", "26-12-25", "2027-03", "2027-03-04-05", ""] {
            assert_eq!(Daily::parse(text), None, "{text}");
        }
    }
}
