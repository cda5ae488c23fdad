//! The command line's grammar. Its descriptions are the `about-` messages of the catalogues.

mod game;
mod online;
mod position;
mod records;
mod training;
mod values;
mod wording;

use std::ffi::OsString;
use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
pub use game::GameOptions;
pub use online::{ClubArgs, FrontEndArgs, RaceArgs, SyncArgs};
pub use position::{PositionOptions, PositionsArgs};
pub use records::{BestArgs, HistoryArgs, ImportArgs, StatsArgs};
use saolei_app::preferences::Theme;
use saolei_app::text::Lang;
use saolei_app::text::typed::{Coordinates, normalise};
use saolei_records::keyword::Keyword;
use saolei_solver::Effort;
pub use training::{InsightsArgs, PuzzlesArgs, TrainArgs};
use values::{keyword, number};

use crate::output::Exit;

#[derive(Parser)]
#[command(name = "saolei", bin_name = "saolei", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
    #[arg(long, global = true, value_name = "LANG", value_parser = keyword::<Lang>())]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(PlayArgs),
    Text(TextArgs),
    Generate(GenerateArgs),
    Read {
        #[arg(id = "read_file", value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        given: PositionOptions,
        #[arg(long)]
        json: bool,
    },
    Analyze(PositionsArgs),
    Hint {
        #[command(flatten)]
        args: PositionsArgs,
        #[arg(long, value_name = "R,C", value_parser = values::cell)]
        cell: Option<Coordinates>,
        #[arg(long, value_name = "E", value_parser = keyword::<Effort>())]
        effort: Option<Effort>,
    },
    Study {
        position: Option<PathBuf>,
        #[command(flatten)]
        given: PositionOptions,
        #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>())]
        theme: Option<Theme>,
    },
    Puzzles(PuzzlesArgs),
    Train(TrainArgs),
    Coach {
        #[arg(long)]
        json: bool,
    },
    Insights(InsightsArgs),
    Autoplay(AutoplayArgs),
    Today {
        #[arg(long)]
        json: bool,
    },
    Share(ShareArgs),
    Race(RaceArgs),
    Club(ClubArgs),
    Sync(SyncArgs),
    Stats(StatsArgs),
    Best(BestArgs),
    History(HistoryArgs),
    Import(ImportArgs),
    Backup {
        #[arg(id = "backup_file", value_name = "FILE")]
        file: PathBuf,
        #[arg(long)]
        force: bool,
    },
    Replay {
        record: PathBuf,
        #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
        at: Option<u64>,
        #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>())]
        theme: Option<Theme>,
    },
    Review {
        #[arg(required = true, value_name = "RECORD")]
        records: Vec<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    Export {
        record: PathBuf,
        file: PathBuf,
        #[arg(long)]
        force: bool,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    #[command(hide = true)]
    Help,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, conflicts_with_all = game::IDS)]
    pub resume: bool,
    #[arg(long, value_name = "LINK", conflicts_with_all = game::IDS, conflicts_with = "resume")]
    pub challenge: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>())]
    pub theme: Option<Theme>,
}

#[derive(Args)]
pub struct TextArgs {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, conflicts_with_all = game::IDS)]
    pub resume: bool,
    #[arg(long, value_name = "LINK", conflicts_with_all = game::IDS, conflicts_with = "resume")]
    pub challenge: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ShareArgs {
    pub record: PathBuf,
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    #[arg(long, value_name = "URL")]
    pub site: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, value_name = "N", value_parser = number::<u64>, conflicts_with = "board")]
    pub count: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<NonZeroUsize>,
    #[arg(long, conflicts_with = "output")]
    pub json: bool,
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args)]
pub struct AutoplayArgs {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    pub games: Option<NonZeroU64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["games", "board", "seed", "daily"])]
    pub boards: Option<PathBuf>,
    #[arg(long, value_name = "E", value_parser = keyword::<Effort>())]
    pub effort: Option<Effort>,
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    #[arg(long, requires = "log")]
    pub force: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["json", "log"])]
    pub watch: bool,
    #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>(), requires = "watch")]
    pub theme: Option<Theme>,
}

/// The grammar, described in `lang`.
pub fn command(lang: Lang) -> clap::Command {
    wording::command(Cli::command(), lang)
}

/// The value of `--lang`, which is needed before parsing: help and errors are in it.
pub fn asked_language(arguments: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = arguments.iter().map(|word| normalise(&word.to_string_lossy())).collect();
    let words: Vec<&str> =
        words.iter().map(AsRef::as_ref).take_while(|&word| word != "--").collect();
    words.windows(2).rev().find_map(|pair| match *pair {
        ["--lang", value] => Lang::parse(value),
        [_, word] => Lang::parse(word.strip_prefix("--lang=")?),
        _ => None,
    })
}

/// The command to run; `None` if help or the version was asked for, and has been printed.
pub fn parse(arguments: Vec<OsString>, lang: Lang) -> Result<Option<Command>> {
    // Only help needs the descriptions, and making them would slow every start.
    let matches = wording::without_words(Cli::command())
        .try_get_matches_from(&arguments)
        .or_else(|_| command(lang).try_get_matches_from(&arguments));
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { command: None, play, .. }) => Ok(Some(Command::Play(play))),
        Ok(Cli { command, play, .. }) if play == PlayArgs::default() => Ok(command),
        Ok(_) => Err(Exit::Usage(saolei_app::text::t!(lang, "usage-command-first")).into()),
        Err(error) if error.use_stderr() => {
            Err(Exit::Usage(wording::complaint(&error, lang)).into())
        }
        Err(help) => {
            // Left to itself, clap colours even a dumb terminal where `CI` or `CLICOLOR` is set.
            if crate::output::has_colour() {
                help.print()?;
            } else {
                write!(std::io::stdout(), "{help}")?;
            }
            std::io::stdout().flush()?;
            Ok(None)
        }
    }
}
