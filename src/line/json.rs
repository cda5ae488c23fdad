//! Line mode for programs: one JSON object at the start, and one for each line.

use std::io::Write;

use anyhow::Result;
use saolei_app::board::BoardView;
use saolei_app::play::{Intent, Session};
use saolei_app::text::{Lang, t};
use saolei_core::Status;
use saolei_records::{Name, Player};
use serde::Serialize;

use super::board;
use super::command::{Command, Lines};
use super::driver::{Driver, SaveWarnings};
use crate::output::{self, JsonHint, json_cell};
use crate::store::Journal;

#[derive(Serialize)]
pub struct State {
    status: &'static str,
    mines_left: i64,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Box<JsonHint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unprotected: bool,
    /// Only in the first object.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<JsonChallenge>,
}

#[derive(Serialize)]
struct JsonChallenge {
    name: Option<Name>,
    time_ms: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    State(State),
    Error { error: String },
}

impl State {
    fn of_game(game: &Driver) -> Self {
        let view = game.view();
        Self { unprotected: view.is_unprotected, ..Self::of(&view.board) }
    }

    pub fn of(board: &BoardView) -> Self {
        Self {
            status: match board.status() {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost(_) => "lost",
            },
            mines_left: board.position().mines_left(),
            rows: board::FOR_PROGRAMS.rows(board),
            start: board.start.map(json_cell),
            hint: None,
            help: None,
            unprotected: false,
            challenge: None,
        }
    }
}

pub fn for_programs(session: Session, journal: &Journal, lang: Lang) -> Result<()> {
    let mut game = Driver::new(session, Player::Bot, journal, lang);
    let (mut lines, mut out) = (Lines::default(), output::stdout());
    let mut warnings = SaveWarnings::new(journal, lang);
    let mut send = |reply| {
        warnings.update();
        output::json_line(&mut out, &reply).and_then(|()| out.flush())
    };
    let challenge = game.session().rival().map(|rival| JsonChallenge {
        name: Some(rival.name.clone()).filter(|name| !name.as_str().is_empty()),
        time_ms: rival.time_ms,
    });
    send(Reply::State(State { challenge, ..State::of_game(&game) }))?;
    while !game.session().status().is_over()
        && let Some(line) = lines.read()?
    {
        let command = line.and_then(|line| Command::parse(&line, game.session().view().size()));
        let answer = command
            .map_err(|error| error.describe(lang))
            .and_then(|command| answer(&mut game, command, lang));
        send(answer.map_or_else(|error| Reply::Error { error }, Reply::State))?;
        if command == Ok(Command::Quit) {
            break;
        }
    }
    Ok(())
}

fn answer(game: &mut Driver, command: Command, lang: Lang) -> Result<State, String> {
    let (mut hint, mut help) = (None, None);
    // An example layout in the last answer must not hold up a move.
    if game.view().is_example {
        game.send(Intent::Dismiss);
    }
    match command {
        Command::Open(cell) => game.play(Intent::OpenOrChord(cell))?,
        Command::Toggle(cell, mark) => game.play(Intent::ToggleMark(cell, mark))?,
        Command::Hint => {
            // A program gets the whole hint each time, and never the rest of an earlier answer.
            game.send(Intent::Dismiss);
            game.next_hint();
            hint = game.view().hint_summary.cloned().map(JsonHint::from);
        }
        Command::Why(cell) => {
            game.play(Intent::Explain(cell))?;
            hint = game.view().hint_summary.cloned().map(JsonHint::from);
        }
        Command::Help => help = Some(t!(lang, "line-help")),
        Command::Quit => {}
    }
    Ok(State { hint: hint.map(Box::new), help, ..State::of_game(game) })
}
