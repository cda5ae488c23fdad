//! `saolei play`, `text` and `replay`: the commands that hand over to a front end.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use saolei_app::play::Session;
use saolei_app::preferences::Theme;
use saolei_app::setup::{Setup, Source, link};
use saolei_app::text::{self, Lang, t};
use saolei_records::{Player, Rules};

use super::record;
use crate::cli::{GameOptions, PlayArgs, TextArgs};
use crate::context::{self, Context};
use crate::line;
use crate::output::has_terminal;
use crate::store::{Journal, Unfinished};
use crate::tui::{self, Start};

pub fn require_terminal(lang: Lang) -> Result<()> {
    ensure!(has_terminal(), t!(lang, "needs-terminal"));
    Ok(())
}

fn new_session(setup: &Setup, lang: Lang) -> Result<Session> {
    Session::deal(setup, context::invent_seed(), context::now())
        .map_err(|refusal| anyhow!(refusal.describe(setup.rules.spec, lang)))
}

/// The game that a challenge asks for, or else the options.
fn request(game: &GameOptions, challenge: Option<&str>, saved: Rules, lang: Lang) -> Result<Setup> {
    let Some(link) = challenge else { return game.setup(saved, lang) };
    link::parse_challenge(link)
        .map_err(|problem| anyhow!(text::game::challenge_problem(problem, lang)))
}

/// Asking for a daily or a challenge that was left unfinished goes on with it.
fn attempt_or_new(setup: &Setup, journal: &Journal, lang: Lang) -> Result<Session> {
    // A random board has no earlier attempt, and opening the records would delay its first frame.
    let resume = || journal.resume(Unfinished::AttemptAt(setup), context::now()).ok().flatten();
    let attempt = (setup.source != Source::Chance).then(resume).flatten();
    attempt.map_or_else(|| new_session(setup, lang), |session| Ok(session.facing(setup)))
}

fn resume(journal: &Journal, player: Player, context: &Context) -> Result<Session> {
    let resumed = journal.resume(Unfinished::Of(player), context::now());
    resumed
        .map_err(|error| anyhow!(error.describe(&context.records_folder, context.lang)))?
        .ok_or_else(|| anyhow!(t!(context.lang, "nothing-to-resume")))
}

pub fn full_screen(
    PlayArgs { game, resume: must_resume, challenge, theme }: PlayArgs,
    mut context: Context,
) -> Result<()> {
    // With a board piped in, the keys still come from the terminal itself.
    if !has_terminal() || !(io::stdin().is_terminal() || game.reads_standard_input()) {
        return line_mode(TextArgs { game, resume: must_resume, challenge, json: false }, &context);
    }
    let journal = Journal::new(context.records_folder.clone());
    let setup = request(&game, challenge.as_deref(), context.settings.rules(), context.lang)?;
    let is_asked_for = !game.is_empty() || challenge.is_some();
    let session = match (!is_asked_for).then(|| resume(&journal, Player::Person, &context)) {
        Some(Ok(session)) => session,
        Some(Err(error)) if must_resume => return Err(error),
        _ => attempt_or_new(&setup, &journal, context.lang)?,
    };
    // Options choose the rules for every game of this run, unless they name one board. Of such a
    // board only the size is taken, as of a resumed game if the player has saved no rules.
    if is_asked_for && setup.source == Source::Chance {
        context.settings.adopt(setup.rules);
    } else if is_asked_for || context.settings.rules() == Rules::default() {
        context.settings.follow(session.header().rules);
    }
    tui::run(
        Start::Game { session: Box::new(session), journal, cursor: setup.start },
        theme,
        context,
    )
}

pub fn line_mode(args: TextArgs, context: &Context) -> Result<()> {
    let (lang, journal) = (context.lang, Journal::new(context.records_folder.clone()));
    let setup = request(&args.game, args.challenge.as_deref(), Rules::default(), lang)?;
    let player = if args.json { Player::Bot } else { Player::Person };
    let resumed = args.resume.then(|| resume(&journal, player, context)).transpose()?;
    let deal = || new_session(&setup, lang);
    let outcome = match player {
        Player::Bot => line::for_programs(resumed.map_or_else(deal, Ok)?, &journal, lang),
        Player::Person => line::for_people(
            resumed,
            &setup,
            &|| attempt_or_new(&setup, &journal, lang),
            &journal,
            context,
        ),
    };
    journal.finish(lang);
    outcome
}

pub fn replay(
    name: &Path,
    at_ms: Option<u64>,
    theme: Option<Theme>,
    context: Context,
) -> Result<()> {
    let record = record::load(name, &context)?;
    require_terminal(context.lang)?;
    tui::run(Start::Replay(Box::new(record), at_ms), theme, context)
}
