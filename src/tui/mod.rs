//! The full-screen game: one loop that waits for something to happen, handles it and draws.

mod app;
mod canvas;
mod job;
mod lesson;
mod screens;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod wake;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::Event;
use saolei_core::Cell;
use saolei_solver::Effort;

pub use screens::watch::{Board, Boards};
pub use theme::Theme;

use crate::context::Context;
use crate::midend::Session;
use crate::store::{Journal, Record};
use app::{App, Flow};
use terminal::Terminal;
use wake::Wake;

/// What the screen opens on.
pub enum Start {
    Game { session: Box<Session>, journal: Box<Journal>, cursor: Option<Cell> },
    Replay(Box<Record>),
    Watch(Boards, Effort),
}

pub fn run(start: Start, theme: Option<Theme>, context: Context) -> Result<()> {
    let (waker, wakes) = mpsc::channel();
    let is_ending = wake::on_signals(waker.clone())?;
    let mut terminal = Terminal::enter()?;
    wake::on_input(waker.clone());
    let mut app = App::new(start, theme, context, waker, Instant::now());
    let ending = event_loop(&mut app, &mut terminal, &wakes, &is_ending);
    let closed = app.close(Instant::now());
    drop(terminal);
    closed?;
    if let Some(signal) = ending? {
        // Dying of the signal tells the shell what happened.
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    Ok(())
}

/// Returns the signal that ended the loop, if one did.
fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    wakes: &Receiver<Wake>,
    is_ending: &AtomicBool,
) -> Result<Option<i32>> {
    terminal.draw(|buffer| app.draw(buffer, Instant::now()))?;
    app.after_first_frame();
    loop {
        if app.tick(Instant::now()) == Flow::Quit {
            return Ok(None);
        }
        if !is_ending.load(Ordering::SeqCst) {
            terminal.draw(|buffer| app.draw(buffer, Instant::now()))?;
        }
        let first = wakes.recv_timeout(app.next_tick(Instant::now()).unwrap_or(Duration::MAX)).ok();
        // A burst of input is drawn once, but an endless one must not starve the screen.
        for wake in first.into_iter().chain(wakes.try_iter().take(256)) {
            let flow = match wake {
                Wake::Input(Event::Resize(..)) => Flow::Repaint,
                Wake::Input(event) => app.handle(event, Instant::now()),
                Wake::JobDone => Flow::Continue,
                Wake::Closed => Flow::Quit,
                #[cfg(unix)]
                Wake::Suspend => Flow::Suspend,
                #[cfg(unix)]
                Wake::Terminate(signal) => return Ok(Some(signal)),
            };
            match flow {
                Flow::Continue => {}
                Flow::Repaint => terminal.repaint()?,
                Flow::Suspend => app.while_paused(|| terminal.suspend(is_ending))?,
                Flow::Quit => return Ok(None),
            }
        }
    }
}
