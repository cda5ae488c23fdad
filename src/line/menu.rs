//! Line mode for people: the menu, the prompts and the board after each move.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::Result;

use super::request::{Lines, Mistake, Request};
use super::turn::Sitting;
use super::{Dealer, board};
use crate::i18n::{Lang, names, t};
use crate::midend::Session;
use crate::output;
use crate::report::{self, summary};
use crate::store::Journal;

enum Choice {
    Play,
    Continue,
    Exit,
}

struct Console {
    lines: Lines,
    out: io::BufWriter<io::Stdout>,
    lang: Lang,
    input_ended: bool,
}

pub fn for_people(
    resumed: Option<Session>,
    deal: Dealer,
    mut journal: Journal,
    lang: Lang,
) -> Result<()> {
    let mut console =
        Console { lines: Lines::default(), out: output::stdout(), lang, input_ended: false };
    // The game left with `q`, which stays ours while the menu is up.
    let mut left =
        resumed.map(|session| console.play(session, &mut journal)).transpose()?.flatten();
    while !console.input_ended {
        let can_continue = left.as_ref().is_some_and(Session::is_touched) || journal.can_resume();
        if let Some(warning) = journal.take_warning(lang) {
            output::warn(&warning);
        }
        let session = match console.choose(can_continue)? {
            Choice::Exit => break,
            Choice::Continue => {
                left.take().filter(Session::is_touched).or_else(|| journal.resume(Instant::now()))
            }
            Choice::Play => {
                let mut session = deal()?;
                if let Some(mut replaced) = left.take() {
                    journal.abandon(&mut replaced, Instant::now());
                }
                journal.begin(&mut session);
                Some(session)
            }
        };
        match session {
            Some(session) => left = console.play(session, &mut journal)?,
            None => console.say(&t!(lang, "nothing-to-resume"))?,
        }
    }
    console.say(&t!(lang, "line-farewell"))?;
    Ok(console.out.flush()?)
}

impl Console {
    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Result<String, Mistake>>> {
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
                Err(mistake) => self.say(&mistake.describe(lang))?,
                Ok(_) => self.say(&t!(lang, "line-wrong-choice"))?,
            }
        }
        Ok(Choice::Exit)
    }

    /// Plays until the game ends or the player leaves it, and then hands it back.
    fn play(&mut self, session: Session, journal: &mut Journal) -> io::Result<Option<Session>> {
        let mut sitting = Sitting::new(session, journal, self.lang);
        let outcome = self.take_turns(&mut sitting);
        let left = sitting.leave();
        outcome.map(|()| left)
    }

    fn take_turns(&mut self, sitting: &mut Sitting) -> io::Result<()> {
        let lang = self.lang;
        self.say(&format!("\n{}", names::rules(sitting.session.header().rules, lang)))?;
        self.say(&t!(lang, "line-intro"))?;
        self.show(sitting)?;
        while !sitting.session.status().is_over() {
            let Some(line) = self.ask(&t!(lang, "line-prompt"))? else { return Ok(()) };
            let moved =
                match line.and_then(|line| Request::parse(&line, sitting.session.view().size())) {
                    Ok(Request::Open(cell)) => sitting.open(cell),
                    Ok(Request::Toggle(cell, mark)) => sitting.toggle(cell, mark),
                    Ok(Request::Hint) => Err(hint_page(sitting, lang)),
                    Ok(Request::Help) => Err(t!(lang, "line-help")),
                    Ok(Request::Quit) => break,
                    Err(mistake) => Err(mistake.describe(lang)),
                };
            match moved {
                Ok(()) => self.show(sitting)?,
                Err(reply) => self.say(&reply)?,
            }
        }
        self.say("")
    }

    fn show(&mut self, sitting: &Sitting) -> io::Result<()> {
        let (lang, session) = (self.lang, &sitting.session);
        self.say("")?;
        board::print(&mut self.out, session.game())?;
        if sitting.unprotected {
            self.say(&t!(lang, "fair-cannot-protect"))?;
        }
        if !session.status().is_over() {
            if let Some(start) = session.marked_start() {
                self.say(&t!(lang, "line-start", row = start.row + 1, column = start.column + 1))?;
            }
            return self.say(&t!(lang, "line-mines-left", mines = session.view().mines_left()));
        }
        report::print(&mut self.out, &summary::result(session, sitting.journal.is_record(), lang))?;
        if let Some(fatal) = &sitting.fatal {
            self.say(&summary::verdict(fatal, session.header().start, lang))?;
        }
        match summary::share_command(session.header()) {
            Some(command) => self.say(&t!(lang, "line-share", command = command)),
            None => Ok(()),
        }
    }
}

fn hint_page(sitting: &mut Sitting, lang: Lang) -> String {
    match sitting.hint() {
        Some((advice, page)) if page + 1 < advice.pages.len() => {
            t!(lang, "line-hint-more", text = &advice.pages[page].text)
        }
        Some((advice, page)) => advice.pages[page].text.clone(),
        None => t!(lang, "nothing-to-open"),
    }
}
