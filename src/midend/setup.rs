//! What game is asked for, and the layout that follows from it.

use jiff::civil::Date;
use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Rng, Spec};
use saolei_solver::no_guess;

/// The board and the rules: all that makes two games comparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub spec: Spec,
    first_click: FirstClick,
    mode: Mode,
}

impl Rules {
    /// No-guess boards always begin with an opening, whatever `first_click` says.
    pub fn new(spec: Spec, first_click: FirstClick, mode: Mode) -> Self {
        let first_click = if mode == Mode::NoGuess { FirstClick::Opening } else { first_click };
        Self { spec, first_click, mode }
    }

    pub fn first_click(self) -> FirstClick {
        self.first_click
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The layout of `seed`. Only no-guess boards take long, or can be refused.
    pub fn deal(
        self,
        seed: u64,
        start: Cell,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Layout, no_guess::Error> {
        let rng = &mut Rng::new(seed);
        match self.mode {
            Mode::NoGuess => no_guess::generate(self.spec, start, rng, cancelled),
            _ => Ok(Layout::random(self.spec, self.first_click, start, rng)),
        }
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

/// Where a game's mines come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// They are laid at the first click.
    Chance,
    Seed(u64),
    Daily(Date),
    Board(Layout),
}

/// A request for a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub source: Source,
    /// The start cell, where the request names one.
    pub start: Option<Cell>,
}

impl Setup {
    pub fn daily(level: Level, date: Date) -> Self {
        let rules = Rules::new(level.spec(), FirstClick::Opening, Mode::NoGuess);
        Self { rules, source: Source::Daily(date), start: None }
    }

    /// The seed that the request fixes. A day's is its date, read as a number: 20261225.
    pub fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seed(seed) => Some(seed),
            Source::Daily(date) => {
                let month_and_day = i64::from(date.month()) * 100 + i64::from(date.day());
                Some((i64::from(date.year()) * 10_000 + month_and_day) as u64)
            }
            Source::Chance | Source::Board(_) => None,
        }
    }

    pub fn start_or_centre(&self) -> Cell {
        self.start.unwrap_or(self.rules.spec.size().centre())
    }
}
