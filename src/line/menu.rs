//! Line mode for people: the menu, the prompts and the board after each move.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use saolei_app::game::{Intent, Session};
use saolei_app::records::{NoBestTime, Player};
use saolei_app::setup::Setup;
use saolei_app::text::{self, Lang, names, t};

use super::board;
use super::command::{Command, LineError, Lines};
use super::driver::{Driver, SaveWarnings};
use crate::report::{self, summary};
use crate::store::Journal;
use crate::{context, output};

enum Choice {
    Play,
    Continue,
    Exit,
}

struct Console<'a> {
    lines: Lines,
    out: io::BufWriter<io::Stdout>,
    lang: Lang,
    input_ended: bool,
    warnings: SaveWarnings<'a>,
    /// Why the game cannot set a best time, as the player was last told.
    no_best_time: Option<NoBestTime>,
}

/// `deal` gives the first game of `setup`, or says why there is none.
pub fn for_people(
    resumed: Option<Session>,
    setup: &Setup,
    deal: &dyn Fn() -> Result<Session>,
    journal: &Journal,
    lang: Lang,
) -> Result<()> {
    let mut console = Console {
        lines: Lines::default(),
        out: output::stdout(),
        lang,
        input_ended: false,
        warnings: SaveWarnings::new(journal, lang),
        no_best_time: None,
    };
    let drive = |session| Driver::new(session, Player::Person, journal, lang);
    // A game that is left with `q` stays here, and so stays ours, while the menu is up.
    let mut game = resumed.map(drive);
    game.iter_mut().try_for_each(|game| console.play(game))?;
    while !console.input_ended {
        let is_left =
            |game: &Driver| game.session().is_touched() && !game.session().status().is_over();
        let has_left_one = game.as_ref().is_some_and(is_left);
        match (console.choose(has_left_one || journal.can_resume(Player::Person))?, &mut game) {
            (Choice::Exit, _) => break,
            (Choice::Continue, Some(game)) if has_left_one => game.send(Intent::Unpause),
            (Choice::Continue, _) => {
                drop(game.take());
                game = journal.resume(Player::Person, context::now()).ok().flatten().map(drive);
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
    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Result<String, LineError>>> {
        self.warnings.update();
        write!(self.out, "{prompt} ")?;
        self.out.flush()?;
        let line = self.lines.read()?;
        self.input_ended = line.is_none();
        // Otherwise the echo of Enter has ended the prompt's line.
        if self.input_ended || !io::stdin().is_terminal() {
            self.say("")?;
        }
        Ok(line)
    }

    fn choose(&mut self, can_continue: bool) -> io::Result<Choice> {
        let lang = self.lang;
        self.say(&format!("===== {} =====", t!(lang, "line-title")))?;
        self.say(&format!("  1. {}", t!(lang, "line-menu-play")))?;
        if can_continue {
            self.say(&format!("  2. {}", t!(lang, "line-menu-continue")))?;
        }
        self.say(&format!("  0. {}", t!(lang, "line-menu-exit")))?;
        while let Some(line) = self.ask(&t!(lang, "line-choose"))? {
            match line.as_deref() {
                Ok("1") => return Ok(Choice::Play),
                Ok("2") if can_continue => return Ok(Choice::Continue),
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
        self.no_best_time = None;
        self.say_if_no_best_time(game)?;
        self.say(&t!(lang, "line-intro"))?;
        self.show(game)?;
        while !game.session().status().is_over() {
            let Some(line) = self.ask(&t!(lang, "line-prompt"))? else { return Ok(()) };
            let moved =
                match line.and_then(|line| Command::parse(&line, game.session().view().size())) {
                    Ok(Command::Open(cell)) => game.play(Intent::OpenOrChord(cell)),
                    Ok(Command::Toggle(cell, mark)) => game.play(Intent::ToggleMark(cell, mark)),
                    Ok(Command::Hint) => Err(next_hint_page(game, lang)),
                    Ok(Command::Help) => Err(t!(lang, "line-help")),
                    Ok(Command::Quit) => break,
                    Err(error) => Err(error.describe(lang)),
                };
            match moved {
                Ok(()) => self.show(game)?,
                Err(reply) => self.say(&reply)?,
            }
            self.say_if_no_best_time(game)?;
        }
        game.send(Intent::Pause);
        self.say("")
    }

    fn say_if_no_best_time(&mut self, game: &Driver) -> io::Result<()> {
        let reason = game.view().no_best_time;
        match (std::mem::replace(&mut self.no_best_time, reason), reason) {
            (None, Some(reason)) => self.say(&text::game::no_best_time(reason, self.lang)),
            _ => Ok(()),
        }
    }

    fn show(&mut self, game: &Driver) -> io::Result<()> {
        let (lang, view) = (self.lang, game.view());
        self.say("")?;
        board::print(&mut self.out, game.session().game())?;
        if view.is_unprotected {
            self.say(&t!(lang, "fair-cannot-protect"))?;
        }
        if !view.board.status().is_over() {
            if let Some(start) = view.board.start {
                self.say(&t!(lang, "line-start", row = start.row + 1, column = start.column + 1))?;
            }
            return self.say(&t!(lang, "line-mines-left", mines = view.board.mines_left()));
        }
        report::print(&mut self.out, &summary::result(&view, lang))?;
        match summary::share_command(view.header) {
            Some(command) => self.say(&t!(lang, "line-share", command = command)),
            None => Ok(()),
        }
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
