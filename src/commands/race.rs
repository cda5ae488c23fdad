//! `saolei race`: opens or joins a room, and hands it to a front end.

use std::io::{self, IsTerminal};

use anyhow::Result;
use saolei_online::link::{Link, Target};
use saolei_online::race::Match;

use super::joining;
use crate::cli::{FrontEndArgs, RaceArgs};
use crate::context::Context;
use crate::line;
use crate::online::{Api, Device, Entry};
use crate::output::has_terminal;
use crate::tui::{self, Start};

pub fn run(args: RaceArgs, context: Context) -> Result<()> {
    let lang = context.lang;
    let (server, room) = match (args.room.as_deref().and_then(Link::parse), args.server) {
        (Some(Link { server, target: Target::Room(room) }), _) => (server, room),
        (_, Some(server)) => {
            let usual = Match::default();
            let chosen = Match {
                level: args.level.unwrap_or(usual.level),
                rounds: args.rounds.unwrap_or(usual.rounds),
            };
            let made =
                Api::new(server.clone(), None).call(&chosen).map_err(|it| it.explain(lang))?;
            (server, made.secret)
        }
        (other, None) => return Err(joining::wrong_link(other, lang)),
    };
    let mut device = Device::load(&context.records_folder, lang)?;
    let name = joining::own_name(args.name.as_deref(), args.front_end.json, &mut device, lang)?;
    play(Entry::to_room(server, room, name, &mut device), &args.front_end, context)
}

pub fn play(entry: Entry, args: &FrontEndArgs, context: Context) -> Result<()> {
    match !args.text && !args.json && has_terminal() && io::stdin().is_terminal() {
        true => tui::run(Start::Race(Box::new(entry)), args.theme, context),
        false => line::race(entry, args.json, &context),
    }
}
