//! The full-screen game: one loop that waits for something to happen, handles it and draws.

mod app;
mod canvas;
mod runner;
mod screens;
mod shared;
mod stage;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod wake;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
pub use app::Start;
use app::{App, Flow};
use crossterm::event::Event;
use saolei_app::settings::Theme;
use terminal::Terminal;
use wake::Wake;

use crate::context::{Context, now};

pub fn run(start: Start, theme: Option<Theme>, context: Context) -> Result<()> {
    let (waker, wakes) = mpsc::channel();
    let is_ending = wake::on_signals(waker.clone())?;
    let mut terminal = Terminal::enter()?;
    wake::on_input(waker.clone());
    let mut app = App::new(start, theme, context, waker, now());
    let ending = event_loop(&mut app, &mut terminal, &wakes, &is_ending);
    app.quit(now());
    drop(terminal);
    app.finish()?;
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
    terminal.draw(|buffer| app.draw(buffer, now()))?;
    app.after_first_frame();
    loop {
        if app.tick(now()) == Flow::Quit {
            return Ok(None);
        }
        if !is_ending.load(Ordering::SeqCst) {
            terminal.draw(|buffer| app.draw(buffer, now()))?;
        }
        let first = wakes
            .recv_timeout(app.next_tick(now()).map_or(Duration::MAX, Duration::from_millis))
            .ok();
        // A burst of input is drawn once, but an endless one must not starve the screen.
        for wake in first.into_iter().chain(wakes.try_iter().take(256)) {
            let flow = match wake {
                Wake::Input(Event::Resize(..)) => Flow::Repaint,
                Wake::Input(event) => app.handle(event, now()),
                Wake::Background => Flow::Continue,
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
