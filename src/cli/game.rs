//! The options that describe a game, and the request that they add up to.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use saolei_app::setup::{self, OptionsError, Setup};
use saolei_app::text::typed::Coordinates;
use saolei_app::text::{Lang, names, t};
use saolei_core::{FirstClick, Level, Mode};
use saolei_records::{Daily, Difficulty, Rules};

use super::values::{self, keyword, number};
use crate::output::Exit;
use crate::{context, files};

pub const IDS: [&str; 10] = [
    "level",
    "size",
    "mines",
    "first_click",
    "mode",
    "difficulty",
    "seed",
    "start",
    "daily",
    "board",
];

#[derive(Args, Default, PartialEq)]
pub struct GameOptions {
    #[arg(short, long, value_name = "L", value_parser = keyword::<Level>(), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = values::size, requires = "mines")]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", value_parser = number::<usize>, requires = "size")]
    mines: Option<usize>,
    #[arg(short, long, value_name = "R", value_parser = keyword::<FirstClick>())]
    first_click: Option<FirstClick>,
    #[arg(short, long, value_name = "M", value_parser = keyword::<Mode>())]
    mode: Option<Mode>,
    #[arg(short, long, value_name = "D", value_parser = keyword::<Difficulty>(), conflicts_with = "board")]
    difficulty: Option<Difficulty>,
    #[arg(short, long, value_name = "N", value_parser = number::<u64>)]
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

    /// The request, with `saved` filling in what the options leave open.
    pub fn setup(&self, saved: Rules, lang: Lang) -> Result<Setup> {
        let read = |path| files::read(path, lang, saolei_formats::read_board);
        let board = self.board.as_deref().map(read).transpose()?;
        let options = setup::GameOptions {
            level: self.level,
            custom: self.size.zip(self.mines),
            first_click: self.first_click,
            mode: self.mode,
            difficulty: self.difficulty,
            seed: self.seed,
            start: self.start,
            daily: self.daily.map(|date| date.unwrap_or_else(context::today)),
            board: board.map(|board| (board.layout, board.start)),
        };
        options.setup(saved).map_err(|error| self.describe(error, lang))
    }

    fn describe(&self, error: OptionsError, lang: Lang) -> anyhow::Error {
        anyhow::Error::from(Exit::Usage(match error {
            OptionsError::ModeConflict(option, mode) => {
                let (option, other) = (format!("--{option}"), format!("--mode {}", mode.keyword()));
                t!(lang, "usage-conflict", option = option, other = other)
            }
            OptionsError::Spec(error) => names::spec_error(&error, lang),
            OptionsError::StartOffBoard(size) => {
                t!(lang, "start-off-board", rows = size.height(), columns = size.width())
            }
            OptionsError::StartIsMine(cell) => {
                let path = self.board.as_deref().unwrap_or(Path::new(""));
                return files::failure(path, &t!(lang, "start-is-mine", cell = names::cell(cell)));
            }
        }))
    }
}
