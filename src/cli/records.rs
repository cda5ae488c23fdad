//! The options of the commands that list, import and back up the records.

use std::path::PathBuf;

use clap::Args;
use jiff::civil::Date;
use saolei_core::{FirstClick, Level};
use saolei_records::best::Category;
use saolei_records::history::{Flags, Measure};
use saolei_records::{Entry, Outcome};

use super::values::{self, keyword, number};

const FILTERS: [&str; 13] = [
    "only_level",
    "result",
    "flags",
    "no_flags",
    "imported",
    "played",
    "since",
    "until",
    "sort",
    "limit",
    "all",
    "bots",
    "csv",
];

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
    #[arg(long, conflicts_with_all = ["imported", "played"])]
    pub bots: bool,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::day)]
    pub since: Option<Date>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::day)]
    pub until: Option<Date>,
    #[arg(long, value_name = "BY", value_parser = keyword::<Measure>())]
    pub sort: Option<Measure>,
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    pub limit: Option<usize>,
    #[arg(long)]
    pub all: bool,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with_all = FILTERS, group = "deleting")]
    pub deleted: bool,
    #[arg(long, value_name = "ID", value_parser = number::<u64>, group = "deleting")]
    #[arg(conflicts_with_all = FILTERS, conflicts_with = "json")]
    pub delete: Option<u64>,
    #[arg(long, value_name = "ID", value_parser = number::<u64>, group = "deleting")]
    #[arg(conflicts_with_all = FILTERS, conflicts_with = "json")]
    pub restore: Option<u64>,
}

#[derive(Args)]
pub struct StatsArgs {
    #[command(flatten)]
    pub first_click: FirstClickArgs,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct FirstClickArgs {
    #[arg(id = "only_first_click", long = "first-click", value_name = "F")]
    #[arg(value_parser = keyword::<FirstClick>())]
    only: Option<FirstClick>,
}

impl FirstClickArgs {
    pub fn admits(&self, category: Category) -> bool {
        self.only.is_none() || category.first_click() == self.only
    }

    /// The categories of `entries` that it admits, the most recently played first.
    pub fn categories(&self, entries: &[Entry]) -> Vec<Category> {
        let parts =
            saolei_records::categories(entries).into_iter().map(|all| all.filtered(self.only));
        parts.filter(|&part| self.admits(part)).collect()
    }
}

#[derive(Args)]
pub struct BestArgs {
    #[arg(id = "only_level", long = "level", value_name = "L", value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "BY", value_parser = keyword::<Measure>())]
    pub sort: Option<Measure>,
    #[command(flatten)]
    pub flags: FlagsArgs,
    #[command(flatten)]
    pub first_click: FirstClickArgs,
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
    #[arg(long)]
    pub yes: bool,
}
