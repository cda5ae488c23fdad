//! The trainer for programs: one JSON object at the start, and one for each line.

use std::io::Write;

use anyhow::Result;
use saolei_app::text::t;
use saolei_app::train::{Activity, Button, Device, Intent};
use saolei_core::Cell;
use serde::Serialize;

use super::driver::Driver;
use crate::context::Context;
use crate::line::command::{Command, Lines};
use crate::line::driver::SaveWarnings;
use crate::output::{self, JsonPosition};
use crate::store::Journal;

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    State {
        #[serde(skip_serializing_if = "Option::is_none")]
        correct: Option<bool>,
        player_rating: u16,
        puzzle: Option<JsonPosition>,
        /// The question, or why there is no puzzle.
        text: String,
    },
    Error {
        error: String,
    },
}

pub fn train_for_programs(
    activity: Activity,
    is_long: bool,
    journal: &Journal,
    context: &Context,
) -> Result<()> {
    let device = if is_long { Device::ProgramForLong } else { Device::Program };
    let (mut trainer, lang) = (Driver::new(activity, device, journal, context)?, context.lang);
    let (mut lines, mut out) = (Lines::default(), output::stdout());
    let mut warnings = SaveWarnings::new(journal, lang);
    let mut reply = next_puzzle(&mut trainer, None);
    loop {
        warnings.update();
        output::json_line(&mut out, &reply)?;
        out.flush()?;
        trainer.work_ahead();
        let Some(size) = trainer.view().puzzle.map(|puzzle| puzzle.position.size()) else { break };
        let Some(line) = lines.read()? else { break };
        reply = match line.and_then(|line| Command::parse(&line, size)) {
            Ok(Command::Quit) => break,
            Ok(Command::Open(cell)) => answer(&mut trainer, cell),
            Ok(_) => Reply::Error { error: t!(lang, "line-unreadable") },
            Err(error) => Reply::Error { error: error.describe(lang) },
        };
    }
    Ok(())
}

fn answer(trainer: &mut Driver, cell: Cell) -> Reply {
    let before = trainer.controller.attempts().len();
    let leads_on =
        trainer.view().puzzle.is_some_and(|it| it.next.is_some() && it.answers.contains(&cell));
    trainer.send(Intent::Open(cell));
    // A cell that is open or flagged cannot be clicked, but here it is a wrong answer all the same.
    if !leads_on && trainer.controller.attempts().len() == before {
        trainer.send(Intent::Press(Button::GiveUp));
    }
    let correct = leads_on
        || trainer.controller.attempts().get(before).is_some_and(|attempt| attempt.correct);
    next_puzzle(trainer, Some(correct))
}

/// Skips the explanations, which are for people.
fn next_puzzle(trainer: &mut Driver, correct: Option<bool>) -> Reply {
    while !trainer.view().is_asking && !trainer.view().is_over {
        trainer.send(Intent::Press(Button::Next));
    }
    let (view, player_rating) = (trainer.view(), trainer.controller.rating());
    Reply::State {
        correct,
        player_rating,
        puzzle: view.puzzle.map(Into::into),
        text: view.headline,
    }
}
