//! Everything that wakes the event loop, gathered into one channel.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

pub enum Wake {
    Input(Event),
    JobDone,
    /// The terminal has gone.
    Closed,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Terminate(i32),
}

pub type Waker = Sender<Wake>;

pub fn on_input(waker: Waker) {
    let next = || loop {
        if event::poll(Duration::from_secs(1)).ok()? {
            return event::read().ok();
        }
        // A hang-up does not always bring a signal, and reading would then find nothing for ever.
        if !io::stdout().is_terminal() {
            return None;
        }
    };
    thread::spawn(move || {
        while next().is_some_and(|event| waker.send(Wake::Input(event)).is_ok()) {}
        let _ = waker.send(Wake::Closed);
    });
}

#[cfg(unix)]
pub fn on_signals(waker: Waker) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ =
                waker.send(if signal == SIGTSTP { Wake::Suspend } else { Wake::Terminate(signal) });
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn on_signals(_: Waker) -> io::Result<()> {
    Ok(())
}
