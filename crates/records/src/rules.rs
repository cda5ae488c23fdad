//! What makes two games comparable, and which of them is a daily.

use std::fmt;

use jiff::civil::Date;
use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Spec};
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// The same with this grade, which only a no-guess board can have.
    pub fn graded(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty: difficulty.filter(|_| self.mode == Mode::NoGuess), ..self }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Daily(u32);

impl Daily {
    /// `None` before the year 1000: 26-12-25 is more likely a slip than the year 26.
    pub fn new(date: Date) -> Option<Self> {
        let [year, month, day] =
            [date.year(), date.month().into(), date.day().into()].map(i32::from);
        (year >= 1000).then(|| Self((year * 10_000 + month * 100 + day).cast_unsigned()))
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?)
    }

    pub fn from_seed(seed: u64) -> Option<Self> {
        let year = i16::try_from(seed / 10_000).ok()?;
        Self::new(Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?)
    }

    pub fn seed(self) -> u64 {
        self.0.into()
    }

    pub fn date(self) -> Date {
        let [year, month, day] = [self.0 / 10_000, self.0 / 100 % 100, self.0 % 100];
        Date::new(year as i16, month as i8, day as i8).unwrap_or_default()
    }

    /// Whether `layout` could be some day's board: it has a level's size and an opening in the
    /// centre. Only such layouts need remembering as seen.
    pub fn could_be(layout: &Layout) -> bool {
        layout.spec().level().is_some() && layout.number(layout.size().centre()) == Some(0)
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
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
