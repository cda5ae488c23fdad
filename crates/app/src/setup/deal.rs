//! What game is asked for, and the layout that follows from it.

use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Rng, Spec};
use saolei_records::challenge::Challenge;
use saolei_records::{Daily, Game, Header, Rules};
use saolei_solver::no_guess;
use serde::{Deserialize, Serialize};

use crate::Cancelled;
use crate::text::{Lang, t};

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

impl Refusal {
    pub fn describe(self, spec: Spec, lang: Lang) -> String {
        let (size, mines) = (spec.size().to_string(), spec.mines());
        match self {
            Self::Cancelled => t!(lang, "no-guess-cancelled"),
            Self::Impossible => t!(lang, "no-guess-impossible", size = size, mines = mines),
            Self::OnlyEasier => t!(lang, "grade-only-easier", size = size, mines = mines),
            Self::OnlyHarder => t!(lang, "grade-only-harder", size = size, mines = mines),
            Self::NotFound => t!(lang, "no-guess-hopeless", size = size, mines = mines),
        }
    }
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
        let (spec, first_click) = (self.rules.spec, self.rules.first_click());
        (self.rules.mode() != Mode::NoGuess)
            .then(|| Layout::random(spec, first_click, self.start, &mut Rng::new(self.seed)))
    }

    pub fn run(self, cancelled: Cancelled) -> Result<Layout, Refusal> {
        if let Some(layout) = self.without_search() {
            return Ok(layout);
        }
        let (spec, rng) = (self.rules.spec, &mut Rng::new(self.seed));
        let found =
            match self.rules.difficulty().map(|grade| no_guess::Difficulty::ALL[grade as usize]) {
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
    /// A friend's win on this board, to race against.
    pub challenge: Option<Box<Challenge>>,
}

impl Setup {
    pub fn random(rules: Rules) -> Self {
        Self { rules, source: Source::Chance, start: None, challenge: None }
    }

    pub fn daily(level: Level, daily: Daily) -> Self {
        Self { source: Source::Daily(daily), ..Self::random(Rules::daily(level)) }
    }

    /// The game that a challenge asks for. On a daily's board, that is the daily itself.
    pub fn challenged(challenge: Challenge) -> Self {
        let (layout, start) = (challenge.layout(), challenge.start());
        let setup = match challenge.daily.zip(layout.spec().level()) {
            Some(((date, grade), level)) => {
                Self { rules: Rules::daily(level).graded(grade), ..Self::daily(level, date) }
            }
            None => {
                let mode = if challenge.is_fair { Mode::Fair } else { Mode::Standard };
                Self::given(layout.clone(), Some(start), mode).expect("a win begins on a safe cell")
            }
        };
        Self { challenge: Some(Box::new(challenge)), ..setup }
    }

    /// Whether the game with this header is the attempt that counts at the daily that is asked for.
    pub fn is_attempted_in(&self, header: &Header) -> bool {
        header.daily.is_some_and(|date| self.source == Source::Daily(date))
            && header.rules == self.rules
            && !header.is_practice()
    }

    /// Whether asking for it again means to go on with it, if it was left unfinished.
    pub fn has_one_attempt(&self) -> bool {
        matches!(self.source, Source::Daily(_)) || self.challenge.is_some()
    }

    /// Whether a stored game is the attempt at this daily or this challenge.
    pub fn is_continued_by(&self, game: &Game) -> bool {
        let Source::Board(layout) = &self.source else {
            return self.is_attempted_in(&game.summary.header);
        };
        game.moves.layout(self.rules.spec).is_ok_and(|stored| stored.as_ref() == Some(layout))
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
        Some(Self { rules, source: Source::Board(layout), start, challenge: None })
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
