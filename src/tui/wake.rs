//! Everything that wakes the event loop, gathered into one channel.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::input;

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
    thread::spawn(move || {
        let events = std::iter::from_fn(next_events).flatten();
        let _ = events.map(Wake::Input).chain([Wake::Closed]).try_for_each(|wake| waker.send(wake));
    });
}

/// `None` once the terminal has gone.
fn next_events() -> Option<Vec<Event>> {
    while !event::poll(Duration::from_secs(1)).ok()? {
        // A hang-up does not always bring a signal, and reading would then find nothing for ever.
        if !io::stdout().is_terminal() {
            return None;
        }
    }
    let mut events = vec![event::read().ok()?];
    if cfg!(windows) && events[0].is_key_press() {
        // One key is never kept waiting, but a long paste may come in parts.
        let patience =
            |events: &[Event]| Duration::from_millis(if events.len() > 2 { 10 } else { 0 });
        while events.last().is_some_and(Event::is_key) && event::poll(patience(&events)).ok()? {
            events.push(event::read().ok()?);
        }
    }
    let keys = events.iter().take_while(|event| event.is_key()).count();
    if let Some(text) = input::pasted(&events[..keys]) {
        events.splice(..keys, [Event::Paste(text)]);
    }
    Some(events)
}
