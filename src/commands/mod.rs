//! The subcommands, a file for each.

mod analyze;
mod autoplay;
mod backup;
mod batch;
mod best;
mod club;
mod coach;
mod deals;
mod export;
mod generate;
mod hint;
mod history;
mod import;
mod insights;
mod joining;
mod play;
mod position;
mod puzzles;
mod question;
mod race;
mod read;
mod record;
mod review;
mod share;
mod stats;
mod stream;
mod study;
mod sync;
mod today;
mod train;

use std::io::Write;

use anyhow::Result;

use crate::cli::{self, Command, TextArgs, TrainArgs};
use crate::context::Context;
use crate::online::sync::Background;

pub fn run(command: Command, context: Context) -> Result<()> {
    let lang = context.lang;
    let is_played_by_a_person = match &command {
        Command::Play(_) => true,
        Command::Text(TextArgs { json, .. }) | Command::Train(TrainArgs { json, .. }) => !json,
        Command::Race(args) => !args.front_end.json,
        Command::Club(args) => args.play && !args.front_end.json,
        _ => false,
    };
    let _sync = is_played_by_a_person.then(|| Background::start(&context));
    match command {
        Command::Play(args) => play::full_screen(args, context),
        Command::Text(args) => play::line_mode(args, &context),
        Command::Generate(args) => generate::run(&args, &context),
        Command::Read { file, given, json } => read::run(&file, given, json, lang),
        Command::Analyze(args) => analyze::run(&args, lang),
        Command::Hint { args, cell, effort } => {
            hint::run(&args, cell, effort.unwrap_or_default(), lang)
        }
        Command::Study { position, given, theme } => {
            study::run(position.as_deref(), given, theme, context)
        }
        Command::Puzzles(args) => puzzles::run(&args, lang),
        Command::Train(args) => train::run(&args, context),
        Command::Coach { json } => coach::run(json, &context),
        Command::Insights(args) => insights::run(&args, &context),
        Command::Autoplay(args) => autoplay::run(&args, context),
        Command::Today { json } => today::run(json, &context),
        Command::Share(args) => share::run(&args, &context),
        Command::Race(args) => race::run(args, context),
        Command::Club(args) => club::run(&args, context),
        Command::Sync(args) => sync::run(&args, &context),
        Command::Stats(args) => stats::run(&args, &context),
        Command::Best(args) => best::run(&args, &context),
        Command::History(args) => history::run(&args, &context),
        Command::Import(args) => import::run(&args, &context),
        Command::Backup { file, force } => backup::run(&file, force, &context),
        Command::Replay { record, at, theme } => play::replay(&record, at, theme, context),
        Command::Review { records, json } => review::run(&records, json, &context),
        Command::Export { record, file, force } => export::run(&record, &file, force, &context),
        Command::Help => Ok(cli::command(lang).print_help()?),
        Command::Completions { shell } => {
            // Generating straight into a closed pipe would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli::command(lang), "saolei", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
    }
}
