//! The GAME options, as a command line or a link gives them, and the game that they ask for.

use saolei_core::{Cell, FirstClick, Layout, Level, Mode, Size, Spec, SpecError};
use saolei_records::{Daily, Difficulty, Rules};

use crate::setup::{Setup, Source};
use crate::text::typed::Coordinates;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub level: Option<Level>,
    /// A width and a height, and the mines, not yet checked against the limits.
    pub custom: Option<((usize, usize), usize)>,
    pub first_click: Option<FirstClick>,
    pub mode: Option<Mode>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    pub start: Option<Coordinates>,
    pub daily: Option<Daily>,
    /// A layout, and its own start if it has one.
    pub board: Option<(Layout, Option<Cell>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionsError {
    /// The option of this name cannot be played in this mode.
    ModeConflict(&'static str, Mode),
    Spec(SpecError),
    StartOffBoard(Size),
    StartIsMine(Cell),
}

impl GameOptions {
    /// The request, with `saved` filling in what the options leave open. A fixed layout ignores
    /// `saved`, so that the same options mean one board for everybody.
    pub fn setup(&self, saved: Rules) -> Result<Setup, OptionsError> {
        if let (Some(_), Some(mode)) = (self.difficulty, self.mode.filter(|&m| m != Mode::NoGuess))
        {
            return Err(OptionsError::ModeConflict("difficulty", mode));
        }
        let grade = self.difficulty.or(self.level.and_then(Difficulty::of_level));
        if let Some(daily) = self.daily {
            return match self.mode {
                None | Some(Mode::NoGuess) => {
                    let setup = Setup::daily(self.level.unwrap_or_default(), daily);
                    Ok(Setup { rules: setup.rules.graded(grade), ..setup })
                }
                Some(mode) => Err(OptionsError::ModeConflict("daily", mode)),
            };
        }
        if let Some((layout, own_start)) = &self.board {
            return self.board_setup(layout, *own_start);
        }
        let base = if self.seed.is_some() { Rules::default() } else { saved };
        let spec = self.spec()?.unwrap_or(base.spec);
        let first_click = self.first_click.unwrap_or(base.first_click());
        let mode = self.mode.unwrap_or(match base.mode() {
            _ if grade.is_some() => Mode::NoGuess,
            // An option outranks a setting that would cancel it.
            Mode::NoGuess if first_click != FirstClick::Opening => Mode::Standard,
            mode => mode,
        });
        Ok(Setup {
            rules: Rules::new(spec, first_click, mode).graded(grade.or(base.difficulty())),
            source: self.seed.map_or(Source::Chance, Source::Seed),
            start: self.start(spec.size())?,
            challenge: None,
        })
    }

    fn board_setup(&self, layout: &Layout, own_start: Option<Cell>) -> Result<Setup, OptionsError> {
        if self.mode == Some(Mode::NoGuess) || self.difficulty.is_some() {
            return Err(OptionsError::ModeConflict("board", Mode::NoGuess));
        }
        let start = self.start(layout.size())?.or(own_start);
        Setup::given(layout.clone(), start, self.mode.unwrap_or_default())
            .ok_or(OptionsError::StartIsMine(start.unwrap_or(Cell::new(0, 0))))
    }

    fn spec(&self) -> Result<Option<Spec>, OptionsError> {
        let Some(((width, height), mines)) = self.custom else {
            return Ok(self.level.map(Level::spec));
        };
        let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
        spec.map(Some).map_err(OptionsError::Spec)
    }

    fn start(&self, size: Size) -> Result<Option<Cell>, OptionsError> {
        self.start.map(|start| start.on(size).ok_or(OptionsError::StartOffBoard(size))).transpose()
    }
}
