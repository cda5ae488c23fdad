//! The full-screen game: one loop that waits for something to happen, handles it and draws.

mod app;
mod canvas;
mod double_press;
mod frame;
mod input;
mod runner;
mod screens;
mod shared;
mod signals;
mod stage;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod wake;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
pub use app::Start;
use app::{App, Flow};
use saolei_app::preferences::Theme;
use signals::Signals;
use terminal::Terminal;
use wake::Wake;

use crate::context::{Context, now};

pub fn run(start: Start, theme: Option<Theme>, context: Context) -> Result<()> {
    let (waker, wakes) = mpsc::channel();
    let signals = Signals::listen(waker.clone())?;
    let mut terminal = Terminal::enter()?;
    wake::on_input(waker.clone());
    let mut app = App::new(start, theme, context, waker, now());
    let ending = event_loop(&mut app, &mut terminal, &wakes, &signals);
    app.quit(now());
    drop(terminal);
    app.finish()?;
    match ending? {
        // Dying of the signal tells the shell what happened.
        #[cfg(unix)]
        Some(signal) => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
        _ => Ok(()),
    }
}

/// Returns the signal that ended the loop, if one did.
fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    wakes: &Receiver<Wake>,
    signals: &Signals,
) -> Result<Option<i32>> {
    terminal.draw(|buffer| app.draw(buffer, now()))?;
    app.after_first_frame();
    loop {
        if app.tick(now()) == Flow::Quit {
            return Ok(None);
        }
        if !signals.is_ending() {
            terminal.draw(|buffer| app.draw(buffer, now()))?;
        }
        let first = wakes
            .recv_timeout(app.next_tick(now()).map_or(Duration::MAX, Duration::from_millis))
            .ok();
        // A burst of input is drawn once, but an endless one must not starve the screen.
        for wake in first.into_iter().chain(wakes.try_iter().take(256)) {
            let flow = match wake {
                Wake::Input(event) => app.handle(event, now()),
                Wake::Background => Flow::Continue,
                Wake::Closed => Flow::Quit,
                #[cfg(unix)]
                Wake::Suspend => suspend(app, terminal, signals, false).map(|()| Flow::Continue)?,
                #[cfg(unix)]
                Wake::Terminate(signal) => return Ok(Some(signal)),
            };
            match flow {
                Flow::Repaint => terminal.repaint()?,
                #[cfg(unix)]
                Flow::Suspend => suspend(app, terminal, signals, true)?,
                Flow::Quit => return Ok(None),
                _ => {}
            }
        }
    }
}

/// A shell's `kill` also continues a stopped program, but in the background, where taking the
/// terminal would stop it again.
#[cfg(unix)]
fn suspend(
    app: &mut App,
    terminal: &mut Terminal,
    signals: &Signals,
    whole_job: bool,
) -> Result<()> {
    if signals.can_stop() {
        app.while_paused(|| {
            terminal.lend(|| signals.stop(whole_job).map(|()| !signals.is_ending()))
        })?;
    }
    Ok(())
}
