//! The trainer for people who type.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use saolei_app::board::Region;
use saolei_app::play::{self, Ignored};
use saolei_app::text::t;
use saolei_app::train::{self, Activity, Button, Choice, Device, Intent, MenuItem};
use saolei_core::Tile;

use super::driver::Driver;
use crate::context::{self, Context};
use crate::line::command::Command;
use crate::line::console::Console;
use crate::store::{Journal, Store};
use crate::{report, training};

pub fn train_for_people(activity: Activity, journal: &Journal, context: &Context) -> Result<()> {
    let mut console = Console::new(journal, context.lang);
    practise(&mut console, activity, journal, context)?;
    Ok(console.out.flush()?)
}

/// The trainer's own menu, until the player leaves it.
pub fn menu(console: &mut Console, journal: &Journal, context: &Context) -> Result<()> {
    let lang = context.lang;
    while !console.input_ended {
        let attempts = context.query(Store::attempts).unwrap_or_default();
        let choice = match choose(console, train::main_menu(&attempts, context::today(), lang))? {
            None => break,
            Some(Choice::Lessons) => choose(console, train::lesson_menu(&attempts, lang))?,
            Some(Choice::Techniques) => choose(console, train::technique_menu(&attempts, lang))?,
            Some(Choice::Coach) => coach(console, context)?,
            Some(Choice::Progress) => {
                report::print(&mut console.out, &report::coach::strengths(&attempts, lang))?;
                None
            }
            start => start,
        };
        if let Some(Choice::Start(activity)) = choice {
            practise(console, activity, journal, context)?;
        }
    }
    Ok(())
}

fn choose(console: &mut Console, items: Vec<MenuItem>) -> io::Result<Option<Choice>> {
    let lang = console.lang;
    let row = |(number, item): (usize, &MenuItem)| {
        [format!("{number:>3}. {}", item.label), item.detail.clone()]
    };
    console.say(&format!("\n===== {} =====", t!(lang, "train-title")))?;
    console.say(&report::table(&(1..).zip(&items).map(row).collect::<Vec<_>>()).join("\n"))?;
    console.say(&format!("  0. {}", t!(lang, "key-back")))?;
    while let Some(line) = console.ask(&t!(lang, "line-choose"))? {
        let line = line.unwrap_or_default();
        match line.parse().ok().and_then(|number: usize| items.get(number.checked_sub(1)?)) {
            Some(item) => return Ok(Some(item.choice)),
            None if matches!(&line[..], "0" | "q" | "quit" | "exit") => break,
            None => console.say(&t!(lang, "line-wrong-choice"))?,
        }
    }
    Ok(None)
}

fn coach(console: &mut Console, context: &Context) -> Result<Option<Choice>> {
    let coach = training::report(context)?;
    report::print(&mut console.out, &report::coach::printed(&coach, context.lang))?;
    let is_wanted = coach.games > 0 && console.confirm(&t!(context.lang, "line-coach-ask"))?;
    Ok(is_wanted.then_some(Choice::Start(coach.drill())))
}

fn practise(
    console: &mut Console,
    activity: Activity,
    journal: &Journal,
    context: &Context,
) -> Result<()> {
    let mut trainer = Driver::new(activity, Device::Typed, journal, context)?;
    if !trainer.view().is_over {
        console.say(&t!(context.lang, "line-train-help"))?;
        console.say(&t!(context.lang, "line-legend"))?;
    }
    let mut is_answered = false;
    loop {
        show(console, &trainer, is_answered)?;
        let view = trainer.view();
        is_answered = view.is_asking;
        if view.is_over {
            return Ok(());
        }
        if view.is_asking {
            console.out.flush()?;
            trainer.work_ahead();
            let Some(intent) = read_move(console, &trainer)? else { return Ok(()) };
            trainer.send(intent);
            continue;
        }
        // The next board would scroll the explanation away. A script needs no pause.
        if io::stdin().is_terminal() && !console.confirm(&t!(context.lang, "line-press-enter"))? {
            return Ok(());
        }
        trainer.send(Intent::Press(Button::Next));
    }
}

/// The board is left out if the player has just answered on it.
fn show(console: &mut Console, trainer: &Driver, is_answered: bool) -> io::Result<()> {
    let (view, lang) = (trainer.view(), console.lang);
    let Some(board) = view.board else {
        let lines = [view.headline].into_iter().chain(report::table(&view.figures));
        return console.say(&Vec::from_iter(lines).join("\n"));
    };
    // The first game ends on a board that is worth seeing.
    let is_result =
        is_answered && !view.is_asking && (view.puzzle.is_some() || board.part.is_some());
    if !is_result {
        console.say(&format!("\n{}   {}", view.title, view.status))?;
        report::position::print_part(&mut console.out, board.position, board.part)?;
        console.say(&match board.part {
            Some(Region { rows, columns }) => t!(
                lang,
                "line-part",
                top = rows.start + 1,
                bottom = rows.end,
                left = columns.start + 1,
                right = columns.end
            ),
            None => t!(lang, "line-mines-left", mines = board.mines_left()),
        })?;
    }
    if board.has_clock {
        console.say(&t!(lang, "line-time-left", seconds = board.time_ms / 1000))?;
    }
    if is_result {
        console.say(&format!("{}   {}", view.headline, view.status))?;
    } else if !view.headline.is_empty() {
        console.say(&view.headline)?;
    }
    report::position::print_pages(
        &mut console.out,
        (board.position, board.part),
        view.pages.pages(),
        report::position::FOR_LINE_MODE,
    )
}

/// `None` if the player stops.
fn read_move(console: &mut Console, trainer: &Driver) -> io::Result<Option<Intent>> {
    let (view, lang) = (trainer.view(), console.lang);
    let Some(board) = view.board else { return Ok(None) };
    let help = view.buttons.first().map(|&(button, _)| Intent::Press(button));
    while let Some(line) = console.ask(&t!(lang, "line-prompt"))? {
        let complaint = match line.and_then(|line| Command::parse(&line, board.size())) {
            Ok(Command::Quit) => break,
            Ok(Command::Open(cell)) => match board.position.tile(cell) {
                // Where the board is played, a number is chorded.
                Some(Tile::Open(_)) if view.puzzle.is_none() => {
                    return Ok(Some(Intent::Open(cell)));
                }
                Some(Tile::BLANK) => return Ok(Some(Intent::Open(cell))),
                Some(Tile::FLAG) => play::words::ignored(Ignored::Flagged(cell), lang),
                _ => play::words::ignored(Ignored::AlreadyOpen(cell), lang),
            },
            Ok(Command::Toggle(cell, _)) => return Ok(Some(Intent::ToggleFlag(cell))),
            Ok(Command::Hint) if help.is_some() => return Ok(help),
            Ok(Command::Hint | Command::Help | Command::Why(_)) => t!(lang, "line-train-help"),
            Err(error) => error.describe(lang),
        };
        console.say(&complaint)?;
    }
    Ok(None)
}
