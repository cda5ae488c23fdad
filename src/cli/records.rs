//! The options of the commands that list, import and back up the records.

use std::path::PathBuf;

use clap::Args;
use saolei_core::Level;
use saolei_records::history::{Flags, Measure};
use saolei_records::{Daily, GameId, Outcome};

use super::values::{self, keyword, number};

#[derive(Args)]
pub struct HistoryArgs {
    #[arg(id = "only_level", long = "level", value_name = "L", value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "R", value_parser = keyword::<Outcome>())]
    pub result: Option<Outcome>,
    #[command(flatten)]
    pub flags: FlagsArgs,
    #[arg(long, conflicts_with = "played")]
    pub imported: bool,
    #[arg(long)]
    pub played: bool,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::date)]
    pub since: Option<Daily>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::date)]
    pub until: Option<Daily>,
    #[arg(long, value_name = "BY", value_parser = keyword::<Measure>())]
    pub sort: Option<Measure>,
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    pub limit: Option<usize>,
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "ID", value_parser = number::<GameId>, conflicts_with_all = [
        "only_level", "result", "flags", "no_flags", "imported", "played", "since", "until", "sort",
        "limit", "all", "json",
    ])]
    pub delete: Option<GameId>,
}

#[derive(Args)]
pub struct BestArgs {
    #[arg(id = "only_level", long = "level", value_name = "L", value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "BY", value_parser = keyword::<Measure>())]
    pub sort: Option<Measure>,
    #[command(flatten)]
    pub flags: FlagsArgs,
    #[arg(long)]
    pub any_3bv: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct FlagsArgs {
    #[arg(long, conflicts_with = "no_flags")]
    flags: bool,
    #[arg(long)]
    no_flags: bool,
}

impl FlagsArgs {
    pub fn choice(&self) -> Flags {
        match (self.flags, self.no_flags) {
            (true, _) => Flags::With,
            (_, true) => Flags::Without,
            _ => Flags::Any,
        }
    }
}

#[derive(Args)]
pub struct ImportArgs {
    #[arg(value_name = "PATH", required_unless_present = "undo")]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub player: Vec<String>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["paths", "player"])]
    pub undo: bool,
}
