//! What game is asked for, and the layout that follows from it.

use std::fmt;

use jiff::civil::Date;
use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Rng, Spec};
use saolei_solver::no_guess;
use serde::{Deserialize, Serialize};

use crate::Cancelled;
use crate::keyword::keyword_enum;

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

    fn from_seed(seed: u64) -> Option<Self> {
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

/// Why no no-guess board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Cancelled,
    /// There is none.
    Impossible,
    /// There may be one, but the search gave up.
    NotFound,
    /// The size gave only boards that are easier than the grade, or only harder ones.
    OnlyEasier,
    OnlyHarder,
}

/// All that decides a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub rules: Rules,
    pub seed: u64,
    pub start: Cell,
}

impl Deal {
    /// The layout, unless it is a no-guess one, which takes a search.
    pub fn without_search(self) -> Option<Layout> {
        let Rules { spec, first_click, mode, .. } = self.rules;
        (mode != Mode::NoGuess)
            .then(|| Layout::random(spec, first_click, self.start, &mut Rng::new(self.seed)))
    }

    pub fn run(self, cancelled: Cancelled) -> Result<Layout, Refusal> {
        if let Some(layout) = self.without_search() {
            return Ok(layout);
        }
        let (spec, rng) = (self.rules.spec, &mut Rng::new(self.seed));
        let found =
            match self.rules.difficulty.map(|grade| no_guess::Difficulty::ALL[grade as usize]) {
                Some(grade) => no_guess::generate_graded(spec, self.start, grade, rng, cancelled),
                None => no_guess::generate(spec, self.start, rng, cancelled),
            };
        found.map_err(|error| match error {
            no_guess::Error::Cancelled => Refusal::Cancelled,
            no_guess::Error::Impossible => Refusal::Impossible,
            no_guess::Error::OnlyEasier => Refusal::OnlyEasier,
            no_guess::Error::OnlyHarder => Refusal::OnlyHarder,
            _ => Refusal::NotFound,
        })
    }
}

/// A board for the automatic player or for printing: one to deal, or one that is given.
#[derive(Clone, Debug)]
pub enum BoardSource {
    Seeded(Deal),
    Given { layout: Layout, start: Option<Cell> },
}

impl BoardSource {
    pub fn seed(&self) -> Option<u64> {
        if let Self::Seeded(deal) = self { Some(deal.seed) } else { None }
    }

    /// The cell that is promised to be safe, if there is one.
    pub fn start(&self) -> Option<Cell> {
        match self {
            Self::Seeded(deal) => deal.rules.protected(deal.start),
            Self::Given { start, .. } => *start,
        }
    }

    /// Whether showing the board might give away a daily one. A standard board of a date's seed
    /// can: the no-guess search starts from that very layout.
    pub fn could_be_daily(&self) -> bool {
        match self {
            Self::Seeded(deal) => Daily::from_seed(deal.seed).is_some(),
            Self::Given { layout, .. } => Daily::could_be(layout),
        }
    }
}

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// They are laid at the first click.
    Chance,
    Seed(u64),
    Daily(Daily),
    Board(Layout),
}

/// A request for a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub source: Source,
    /// The start cell, where the request names one.
    pub start: Option<Cell>,
}

impl Setup {
    pub fn random(rules: Rules) -> Self {
        Self { rules, source: Source::Chance, start: None }
    }

    pub fn daily(level: Level, daily: Daily) -> Self {
        let rules = Rules::new(level.spec(), FirstClick::Opening, Mode::NoGuess)
            .graded(Difficulty::of_level(level));
        Self { rules, source: Source::Daily(daily), start: None }
    }

    /// A game on `layout` as it is. What `start` shows decides the first-click rule. `None` if
    /// `start` is a mine or off the board.
    pub fn given(layout: Layout, start: Option<Cell>, mode: Mode) -> Option<Self> {
        let promise = match start {
            Some(cell) if layout.number(cell)? == 0 => FirstClick::Opening,
            Some(_) => FirstClick::Safe,
            None => FirstClick::Any,
        };
        let rules = Rules::new(layout.spec(), promise, mode);
        Some(Self { rules, source: Source::Board(layout), start })
    }

    /// The seed that the request fixes.
    pub fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seed(seed) => Some(seed),
            Source::Daily(daily) => Some(daily.seed()),
            Source::Chance | Source::Board(_) => None,
        }
    }

    /// The board of `seed` under these rules, from the named start or else the centre.
    pub fn deal(&self, seed: u64) -> Deal {
        let start = self.start.unwrap_or(self.rules.spec.size().centre());
        Deal { rules: self.rules, seed, start }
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
