//! Line mode for programs: one JSON object at the start, and one for each line.

use std::io::Write;

use anyhow::Result;
use saolei_core::Status;
use serde::Serialize;

use super::request::{Lines, Request};
use super::turn::Sitting;
use super::{Dealer, board};
use crate::advice::JsonHint;
use crate::i18n::{Lang, t};
use crate::midend::Session;
use crate::output::{self, json_cell};
use crate::store::Journal;

#[derive(Serialize)]
struct State {
    status: &'static str,
    mines_left: i64,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<JsonHint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unprotected: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    State(State),
    Error { error: String },
}

impl State {
    fn of(Sitting { session, unprotected, .. }: &Sitting) -> Self {
        Self {
            status: match session.status() {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost(_) => "lost",
            },
            mines_left: session.view().mines_left(),
            rows: board::FOR_PROGRAMS.rows(session.game()),
            start: session.marked_start().map(json_cell),
            hint: None,
            help: None,
            unprotected: *unprotected,
        }
    }
}

pub fn for_programs(
    resumed: Option<Session>,
    deal: Dealer,
    mut journal: Journal,
    lang: Lang,
) -> Result<()> {
    let mut session = resumed.map_or_else(deal, Ok)?;
    session.mark_practice();
    let mut sitting = Sitting::new(session, &mut journal, lang);
    let outcome = converse(&mut sitting, lang);
    sitting.leave();
    outcome
}

fn converse(sitting: &mut Sitting, lang: Lang) -> Result<()> {
    let (mut lines, mut out) = (Lines::default(), output::stdout());
    let mut send = |reply| output::json_line(&mut out, &reply).and_then(|()| out.flush());
    send(Reply::State(State::of(sitting)))?;
    while let Some(line) = lines.read()? {
        let request = line.and_then(|line| Request::parse(&line, sitting.session.view().size()));
        let answer = request
            .map_err(|mistake| mistake.describe(lang))
            .and_then(|request| answer(sitting, request, lang));
        send(answer.map_or_else(|error| Reply::Error { error }, Reply::State))?;
        if request == Ok(Request::Quit) || sitting.session.status().is_over() {
            break;
        }
    }
    Ok(())
}

fn answer(sitting: &mut Sitting, request: Request, lang: Lang) -> Result<State, String> {
    let (mut hint, mut help) = (None, None);
    match request {
        Request::Open(cell) => sitting.open(cell)?,
        Request::Toggle(cell, mark) => sitting.toggle(cell, mark)?,
        Request::Hint => hint = sitting.hint().map(|(advice, _)| advice.json.clone()),
        Request::Help => help = Some(t!(lang, "line-help")),
        Request::Quit => {}
    }
    Ok(State { hint, help, ..State::of(sitting) })
}
