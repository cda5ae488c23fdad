//! The options of the commands that use a server.

use clap::{ArgGroup, Args};
use saolei_app::preferences::Theme;
use saolei_core::Level;
use saolei_online::link::Server;
use saolei_records::Daily;

use super::values::{self, keyword, number};

#[derive(Args)]
#[command(group(ArgGroup::new("where").required(true)))]
pub struct RaceArgs {
    #[arg(value_name = "LINK", group = "where")]
    pub room: Option<String>,
    #[arg(long, value_name = "URL", value_parser = values::server, group = "where")]
    pub server: Option<Server>,
    #[arg(
        id = "race_level",
        short = 'l',
        long = "level",
        value_name = "L",
        conflicts_with = "room"
    )]
    #[arg(value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = values::rounds, conflicts_with = "room")]
    pub rounds: Option<u8>,
    #[arg(id = "own_name", long = "name", value_name = "NAME")]
    pub name: Option<String>,
    #[command(flatten)]
    pub front_end: FrontEndArgs,
}

#[derive(Args)]
pub struct FrontEndArgs {
    #[arg(long, conflicts_with = "json")]
    pub text: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "NAME", value_parser = keyword::<Theme>())]
    pub theme: Option<Theme>,
}

#[derive(Args)]
#[command(group(ArgGroup::new("task")))]
pub struct SyncArgs {
    #[arg(long, value_name = "URL", value_parser = values::server)]
    pub server: Option<Server>,
    #[arg(long, value_name = "CODE", group = "task")]
    pub pair: Option<String>,
    #[arg(long, group = "task")]
    pub code: bool,
    #[arg(long, group = "task")]
    pub recovery_code: bool,
    #[arg(long, group = "task")]
    pub devices: bool,
    #[arg(long, value_name = "N", value_parser = number::<i64>, group = "task")]
    pub revoke: Option<i64>,
    #[arg(long, group = "task")]
    pub off: bool,
    #[arg(long, group = "task")]
    pub delete_account: bool,
    #[arg(id = "confirmed", long = "yes", requires = "delete_account")]
    pub yes: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(group(ArgGroup::new("task")))]
pub struct ClubArgs {
    #[arg(value_name = "CLUB", conflicts_with_all = ["create", "join"])]
    pub club: Option<String>,
    #[arg(long, value_name = "URL", value_parser = values::server)]
    pub server: Option<Server>,
    #[arg(long, value_name = "NAME", group = "task")]
    pub create: Option<String>,
    #[arg(id = "race_level", short = 'l', long = "level", value_name = "L", requires = "create")]
    #[arg(value_parser = keyword::<Level>())]
    pub level: Option<Level>,
    #[arg(long, value_name = "ZONE", value_parser = values::zone, requires = "create")]
    pub zone: Option<String>,
    #[arg(long, value_name = "BOOL")]
    pub approval: Option<bool>,
    #[arg(long, value_name = "LINK", group = "task")]
    pub join: Option<String>,
    #[arg(id = "own_name", long = "name", value_name = "NAME")]
    pub name: Option<String>,
    #[arg(id = "play_board", long = "play", group = "task", conflicts_with = "day")]
    pub play: bool,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::date)]
    pub day: Option<Daily>,
    #[arg(id = "replay_of", long = "replay", value_name = "N", value_parser = number::<i64>, group = "task")]
    pub replay: Option<i64>,
    #[arg(long, group = "task")]
    pub invite: bool,
    #[arg(long, value_name = "N", value_parser = number::<i64>, group = "task")]
    pub admit: Option<i64>,
    #[arg(long, value_name = "N", value_parser = number::<i64>, group = "task")]
    pub remove: Option<i64>,
    #[arg(long, value_name = "N", value_parser = number::<i64>, group = "task")]
    pub remove_result: Option<i64>,
    #[arg(long, group = "task")]
    pub leave: bool,
    #[command(flatten)]
    pub front_end: FrontEndArgs,
}
