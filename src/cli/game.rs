//! The options that describe a game, and the request that they add up to.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use saolei_app::setup::{Daily, Rules, Setup, Source};
use saolei_app::text::{Lang, names, t};
use saolei_app::typed::Coordinates;
use saolei_core::{Cell, FirstClick, Level, Mode, Size, Spec};

use super::values::{self, keyword, number};
use crate::output::Exit;
use crate::{context, files};

pub const IDS: [&str; 9] =
    ["level", "size", "mines", "first_click", "mode", "seed", "start", "daily", "board"];

#[derive(Args, Default, PartialEq)]
pub struct GameOptions {
    #[arg(long, value_name = "L", value_parser = keyword::<Level>(), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::size, requires = "mines")]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", value_parser = number::<usize>, requires = "size")]
    mines: Option<usize>,
    #[arg(long, value_name = "R", value_parser = keyword::<FirstClick>())]
    first_click: Option<FirstClick>,
    #[arg(long, value_name = "M", value_parser = keyword::<Mode>())]
    mode: Option<Mode>,
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    seed: Option<u64>,
    #[arg(long, value_name = "R,C", value_parser = values::cell)]
    start: Option<Coordinates>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::date)]
    #[arg(conflicts_with_all = ["size", "mines", "seed", "start", "board"])]
    daily: Option<Option<Daily>>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines", "seed"])]
    board: Option<PathBuf>,
}

impl GameOptions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn reads_standard_input(&self) -> bool {
        self.board.as_deref() == Some(Path::new("-"))
    }

    /// The request, with `saved` filling in what the options leave open. A fixed layout ignores
    /// `saved`, so that one command means one board for everybody.
    pub fn setup(&self, saved: Rules, lang: Lang) -> Result<Setup> {
        if let Some(date) = self.daily {
            if let Some(mode) = self.mode.filter(|&mode| mode != Mode::NoGuess) {
                return Err(conflict("--daily", mode, lang));
            }
            return Ok(Setup::daily(
                self.level.unwrap_or_default(),
                date.unwrap_or_else(context::today),
            ));
        }
        if let Some(path) = &self.board {
            return self.board_setup(path, lang);
        }
        let base = if self.seed.is_some() { Rules::default() } else { saved };
        let spec = self.spec(lang)?.unwrap_or(base.spec);
        let first_click = self.first_click.unwrap_or(base.first_click());
        let mode = self.mode.unwrap_or(match base.mode() {
            // An option outranks a setting that would cancel it.
            Mode::NoGuess if first_click != FirstClick::Opening => Mode::Standard,
            mode => mode,
        });
        Ok(Setup {
            rules: Rules::new(spec, first_click, mode),
            source: self.seed.map_or(Source::Chance, Source::Seed),
            start: self.start(spec.size(), lang)?,
        })
    }

    fn board_setup(&self, path: &Path, lang: Lang) -> Result<Setup> {
        if self.mode == Some(Mode::NoGuess) {
            return Err(conflict("--board", Mode::NoGuess, lang));
        }
        let board = files::read(path, lang, saolei_formats::read_board)?;
        let start = self.start(board.layout.size(), lang)?.or(board.start);
        Setup::given(board.layout, start, self.mode.unwrap_or_default()).ok_or_else(|| {
            let cell = start.map(names::cell).unwrap_or_default();
            files::failure(path, &t!(lang, "start-is-mine", cell = cell))
        })
    }

    fn spec(&self, lang: Lang) -> Result<Option<Spec>, Exit> {
        let Some(((width, height), mines)) = self.size.zip(self.mines) else {
            return Ok(self.level.map(Level::spec));
        };
        let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
        spec.map(Some).map_err(|error| Exit::Usage(names::spec_error(&error, lang)))
    }

    fn start(&self, size: Size, lang: Lang) -> Result<Option<Cell>, Exit> {
        let off_board = || {
            Exit::Usage(t!(lang, "start-off-board", rows = size.height(), columns = size.width()))
        };
        self.start.map(|start| start.on(size).ok_or_else(off_board)).transpose()
    }
}

fn conflict(option: &str, mode: Mode, lang: Lang) -> anyhow::Error {
    let other = format!("--mode {}", mode.keyword());
    Exit::Usage(t!(lang, "usage-conflict", option = option, other = other)).into()
}
