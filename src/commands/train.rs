//! `saolei train`: hands an activity over to a front end.

use std::io::{self, IsTerminal};

use anyhow::Result;
use saolei_app::train::{Activity, Technique, next_lesson};

use crate::cli::TrainArgs;
use crate::context::{self, Context};
use crate::line;
use crate::output::has_terminal;
use crate::store::{Journal, Store};
use crate::tui::{self, Start};

pub fn run(args: &TrainArgs, context: Context) -> Result<()> {
    let activity = activity(args, &context);
    if !args.text && !args.json && has_terminal() && io::stdin().is_terminal() {
        return tui::run(Start::Train(activity), args.theme, context);
    }
    let journal = Journal::new(context.records_folder.clone());
    let outcome = match args.json {
        true => line::train_for_programs(activity, args.long, &journal, &context),
        false => line::train_for_people(activity, &journal, &context),
    };
    journal.finish(context.lang);
    outcome
}

fn activity(args: &TrainArgs, context: &Context) -> Activity {
    let first_open = || next_lesson(&context.query(Store::attempts).unwrap_or_default());
    match *args {
        TrainArgs { technique: Some(technique), .. } => Activity::Drill(technique),
        TrainArgs { lesson: Some(lesson), .. } => {
            Activity::Lesson(lesson.or_else(first_open).unwrap_or(Technique::Basic))
        }
        TrainArgs { daily: Some(date), .. } => Activity::Daily(date.unwrap_or_else(context::today)),
        TrainArgs { mistakes: true, .. } => Activity::Mistakes,
        TrainArgs { rush: true, .. } => Activity::Rush,
        TrainArgs { flash: Some(focus), .. } => Activity::Flash(focus),
        TrainArgs { fewest_clicks: true, .. } => Activity::FewestClicks,
        _ => Activity::Rated,
    }
}
