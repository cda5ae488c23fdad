//! `saolei play`, `text` and `replay`: the commands that hand over to a front end.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};

use super::record;
use crate::cli::{PlayArgs, TextArgs};
use crate::context::{self, Context};
use crate::i18n::{Lang, names, t};
use crate::line;
use crate::midend::{Rules, Session, Setup};
use crate::store::Journal;
use crate::tui::{self, Start, Theme};

fn has_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn require_terminal(lang: Lang) -> Result<()> {
    ensure!(has_terminal(), t!(lang, "needs-terminal"));
    Ok(())
}

pub fn new_session(setup: &Setup, lang: Lang) -> Result<Session> {
    Session::new(setup, context::invent_seed(), Instant::now())
        .map_err(|error| anyhow!(names::refusal(&error, setup.rules.spec, lang)))
}

fn resume(journal: &mut Journal, lang: Lang) -> Result<Session> {
    let resumed = journal.resume(Instant::now());
    resumed.ok_or_else(|| {
        anyhow!(journal.take_warning(lang).unwrap_or_else(|| t!(lang, "nothing-to-resume")))
    })
}

pub fn full_screen(
    PlayArgs { game, resume: must_resume, theme }: PlayArgs,
    mut context: Context,
) -> Result<()> {
    // With a board piped in, the keys still come from the terminal itself.
    if !has_terminal() || !(io::stdin().is_terminal() || game.reads_standard_input()) {
        return line_mode(TextArgs { game, resume: must_resume, json: false }, &context);
    }
    let mut journal = Journal::new(context.records_folder.clone());
    let setup = game.setup(context.settings.rules(), context.lang)?;
    let resumed = match must_resume {
        true => Some(resume(&mut journal, context.lang)?),
        false => game.is_empty().then(|| journal.resume(Instant::now())).flatten(),
    };
    let session = match resumed {
        Some(session) => session,
        None => {
            let mut session = new_session(&setup, context.lang)?;
            journal.begin(&mut session);
            session
        }
    };
    // Options hold for the whole run. A resumed game sets the pace only if no setting does.
    if !game.is_empty() || context.settings.rules() == Rules::default() {
        let header = session.header();
        context.settings.board = header.rules.spec;
        // The rules of a daily board or a file are its own, not the player's choice.
        if header.daily.is_none() && header.seed.is_some() {
            context.settings.first_click = header.rules.first_click();
            context.settings.mode = header.rules.mode();
        }
    }
    tui::run(
        Start::Game { session: Box::new(session), journal: Box::new(journal), cursor: setup.start },
        theme,
        context,
    )
}

pub fn line_mode(args: TextArgs, context: &Context) -> Result<()> {
    let lang = context.lang;
    let mut journal = Journal::new(context.records_folder.clone());
    let setup = args.game.setup(Rules::default(), lang)?;
    let resumed = args.resume.then(|| resume(&mut journal, lang)).transpose()?;
    let deal = || new_session(&setup, lang);
    if args.json {
        line::for_programs(resumed, &deal, journal, lang)
    } else {
        line::for_people(resumed, &deal, journal, lang)
    }
}

pub fn replay(name: &Path, theme: Option<Theme>, context: Context) -> Result<()> {
    let record = record::load(name, &context)?;
    require_terminal(context.lang)?;
    tui::run(Start::Replay(Box::new(record)), theme, context)
}
