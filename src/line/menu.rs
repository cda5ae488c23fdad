//! Line mode for people: the menu, the prompts and the board after each move.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use saolei_app::play::{Intent, Session};
use saolei_app::setup::Setup;
use saolei_app::speed;
use saolei_app::text::{self, Lang, names, t};
use saolei_core::Status;
use saolei_records::{NoBestTime, Player};
use unicode_width::UnicodeWidthStr;

use super::command::Command;
use super::console::Console;
use super::driver::Driver;
use super::{board, train};
use crate::context::{self, Context};
use crate::report::{self, summary};
use crate::store::{Journal, Unfinished};

/// A command that is to be copied should not wrap in a terminal of the usual width.
const COLUMNS: usize = 80;

enum Choice {
    Play,
    Continue,
    Train,
    Exit,
}

/// `deal` gives the first game of `setup`, or says why there is none.
pub fn for_people(
    resumed: Option<Session>,
    setup: &Setup,
    deal: &dyn Fn() -> Result<Session>,
    journal: &Journal,
    context: &Context,
) -> Result<()> {
    let lang = context.lang;
    let mut console = Console::new(journal, lang);
    if journal.is_new() {
        console.say(&t!(lang, "line-offer", offer = t!(lang, "train-offer")))?;
        // Once there are records, the offer is not made again.
        if io::stdin().is_terminal() {
            journal.prepare();
        }
    }
    let drive = |session| Driver::new(session, Player::Person, journal, lang);
    // A game that is left with `q` stays here, and so stays ours, while the menu is up.
    let mut game = resumed.map(drive);
    game.iter_mut().try_for_each(|game| console.play(game))?;
    while !console.input_ended {
        let is_left =
            |game: &Driver| game.session().is_touched() && !game.session().status().is_over();
        let has_left_one = game.as_ref().is_some_and(is_left);
        match (
            console.choose(has_left_one || journal.can_resume(Unfinished::Of(Player::Person)))?,
            &mut game,
        ) {
            (Choice::Exit, _) => break,
            (Choice::Train, _) => {
                train::menu(&mut console, journal, context)?;
                continue;
            }
            (Choice::Continue, Some(game)) if has_left_one => game.send(Intent::Unpause),
            (Choice::Continue, _) => {
                drop(game.take());
                game = journal
                    .resume(Unfinished::Of(Player::Person), context::now())
                    .ok()
                    .flatten()
                    .map(drive);
            }
            (Choice::Play, Some(game)) => {
                game.send(Intent::NewGame { setup: setup.clone(), seed: context::invent_seed() });
            }
            (Choice::Play, None) => game = Some(drive(deal()?)),
        }
        match &mut game {
            Some(game) => console.play(game)?,
            None => console.say(&t!(lang, "nothing-to-resume"))?,
        }
    }
    console.say(&t!(lang, "line-farewell"))?;
    Ok(console.out.flush()?)
}

impl Console<'_> {
    fn choose(&mut self, can_continue: bool) -> io::Result<Choice> {
        let lang = self.lang;
        self.say(&format!("===== {} =====", t!(lang, "line-title")))?;
        self.say(&format!("  1. {}", t!(lang, "line-menu-play")))?;
        if can_continue {
            self.say(&format!("  2. {}", t!(lang, "line-menu-continue")))?;
        }
        self.say(&format!("  t. {}", t!(lang, "line-menu-train")))?;
        self.say(&format!("  0. {}", t!(lang, "line-menu-exit")))?;
        while let Some(line) = self.ask(&t!(lang, "line-choose"))? {
            match line.as_deref() {
                Ok("1") => return Ok(Choice::Play),
                Ok("2") if can_continue => return Ok(Choice::Continue),
                Ok("t") => return Ok(Choice::Train),
                Ok("0" | "q" | "quit" | "exit") => break,
                Err(error) => self.say(&error.describe(lang))?,
                Ok(_) => self.say(&t!(lang, "line-wrong-choice"))?,
            }
        }
        Ok(Choice::Exit)
    }

    /// Plays until the game ends or the player leaves it.
    fn play(&mut self, game: &mut Driver) -> io::Result<()> {
        let lang = self.lang;
        self.say(&format!("\n{}", names::rules(game.session().header().rules, lang)))?;
        if let Some(rival) = game.session().rival() {
            self.say(&speed::words::invitation(rival, lang))?;
        }
        let mut told = None;
        self.say_if_no_best_time(game, &mut told)?;
        self.say(&t!(lang, "line-intro"))?;
        self.show(game)?;
        while !game.session().status().is_over() {
            let Some(line) = self.ask(&t!(lang, "line-prompt"))? else { return Ok(()) };
            let moved =
                match line.and_then(|line| Command::parse(&line, game.session().view().size())) {
                    Ok(Command::Open(cell)) => game.play(Intent::OpenOrChord(cell)),
                    Ok(Command::Toggle(cell, mark)) => game.play(Intent::ToggleMark(cell, mark)),
                    Ok(Command::Hint) => Err(next_hint_page(game, lang)),
                    Ok(Command::Why(cell)) => match game.play(Intent::Explain(cell)) {
                        Ok(()) => {
                            let (view, pages) = (game.session().view(), game.view().hint.pages());
                            report::position::print_pages(
                                &mut self.out,
                                (view, None),
                                pages,
                                report::position::FOR_LINE_MODE,
                            )?;
                            game.send(Intent::Dismiss);
                            self.say_if_no_best_time(game, &mut told)?;
                            continue;
                        }
                        refused => refused,
                    },
                    Ok(Command::Help) => Err(t!(lang, "line-help")),
                    Ok(Command::Quit) => break,
                    Err(error) => Err(error.describe(lang)),
                };
            match moved {
                Ok(()) => self.show(game)?,
                Err(reply) => self.say(&reply)?,
            }
            self.say_if_no_best_time(game, &mut told)?;
        }
        game.send(Intent::Pause);
        self.say("")
    }

    /// `told` is the reason that the player was last given.
    fn say_if_no_best_time(
        &mut self,
        game: &Driver,
        told: &mut Option<NoBestTime>,
    ) -> io::Result<()> {
        let reason = game.view().no_best_time;
        match (std::mem::replace(told, reason), reason) {
            (None, Some(reason)) => self.say(&text::game::no_best_time(reason, self.lang)),
            _ => Ok(()),
        }
    }

    fn show(&mut self, game: &Driver) -> io::Result<()> {
        let (lang, view) = (self.lang, game.view());
        self.say("")?;
        board::print(&mut self.out, &view.board)?;
        if view.is_unprotected {
            self.say(&t!(lang, "fair-cannot-protect"))?;
        }
        if !view.board.status().is_over() {
            if let Some(start) = view.board.start {
                self.say(&t!(lang, "line-start", row = start.row + 1, column = start.column + 1))?;
            }
            return self.say(&t!(lang, "line-mines-left", mines = view.board.mines_left()));
        }
        report::print(&mut self.out, &summary::result(&view, t!(lang, "line-you-lose"), lang))?;
        if view.rival.is_some() && view.board.status() == Status::Won {
            return self.say(&t!(lang, "challenge-send-back"));
        }
        let Some(command) = summary::share_command(view.header, COLUMNS) else { return Ok(()) };
        let line = t!(lang, "line-share", command = command.as_str());
        if line.width() <= COLUMNS {
            return self.say(&line);
        }
        self.say(t!(lang, "line-share", command = "").trim_end())?;
        self.say(&command)
    }
}

fn next_hint_page(game: &mut Driver, lang: Lang) -> String {
    game.next_hint();
    let hint = game.view().hint;
    match hint.page() {
        Some(page) if hint.has_more() => t!(lang, "line-hint-more", text = &page.text),
        Some(page) => page.text.clone(),
        None => t!(lang, "nothing-to-open"),
    }
}
