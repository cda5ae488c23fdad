//! The options of the commands that train.

use clap::{ArgGroup, Args};
use saolei_app::preferences::Theme;
use saolei_app::train::Technique;
use saolei_core::Level;
use saolei_records::Daily;

use super::values::{self, keyword, number};

#[derive(Args)]
pub struct PuzzlesArgs {
    #[arg(long, value_name = "D", value_parser = values::depth)]
    pub depth: Option<u8>,
    #[arg(long, value_name = "T", value_parser = keyword::<Technique>())]
    pub technique: Option<Technique>,
    #[arg(id = "puzzle_count", long = "count", value_name = "N", value_parser = number::<u64>)]
    pub count: Option<u64>,
    #[arg(id = "puzzle_seed", long = "seed", value_name = "S", value_parser = number::<u64>)]
    pub seed: Option<u64>,
    #[arg(long, conflicts_with = "depth")]
    pub long: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(group(ArgGroup::new("activity")))]
pub struct TrainArgs {
    #[arg(long, value_name = "T", value_parser = keyword::<Technique>(), group = "activity")]
    pub lesson: Option<Option<Technique>>,
    #[arg(long, value_name = "T", value_parser = keyword::<Technique>(), group = "activity")]
    pub technique: Option<Technique>,
    #[arg(long, group = "activity")]
    pub mistakes: bool,
    #[arg(long, group = "activity")]
    pub rush: bool,
    #[arg(long, value_name = "T", value_parser = keyword::<Technique>(), group = "activity")]
    pub flash: Option<Option<Technique>>,
    #[arg(long, group = "activity", conflicts_with = "json")]
    pub fewest_clicks: bool,
    #[arg(long, requires = "json")]
    pub long: bool,
    #[arg(id = "daily_puzzle", long = "daily", group = "activity")]
    #[arg(value_name = "YYYY-MM-DD", value_parser = values::date)]
    pub daily: Option<Option<Daily>>,
    #[arg(long, conflicts_with = "json")]
    pub text: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>())]
    pub theme: Option<Theme>,
}

#[derive(Args)]
pub struct InsightsArgs {
    #[arg(id = "only_level", long = "level", value_name = "L", value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub target: Option<u64>,
    #[arg(long)]
    pub json: bool,
}
