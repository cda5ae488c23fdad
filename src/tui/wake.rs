//! Everything that wakes the event loop, gathered into one channel.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

pub enum Wake {
    Input(Event),
    /// Another thread has something for the screen: a reply, a board, or news of the records.
    Background,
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

/// Returns a flag that is raised the moment a signal asks the program to end.
#[cfg(unix)]
pub fn on_signals(waker: Waker) -> io::Result<Arc<AtomicBool>> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let is_ending = Arc::new(AtomicBool::new(false));
    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, is_ending.clone())?;
        signals.add_signal(signal)?;
    }
    thread::spawn(move || {
        for signal in &mut signals {
            let _ =
                waker.send(if signal == SIGTSTP { Wake::Suspend } else { Wake::Terminate(signal) });
        }
    });
    Ok(is_ending)
}

#[cfg(not(unix))]
pub fn on_signals(_: Waker) -> io::Result<Arc<AtomicBool>> {
    Ok(Arc::default())
}
