//! The screens, and what they have in common.

mod choices;
mod cursor;
mod export;
pub mod game;
mod help;
mod keys;
mod list;
mod mouse;
pub mod race;
mod reader;
mod records;
mod settings;
mod share;
pub mod study;
mod today;
pub mod train;
mod trend;
pub mod viewer;
pub mod watch;

use crossterm::event::{KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use saolei_app::Millis;
use saolei_app::jobs::{JobId, Reply};
use saolei_app::play::Session;
use saolei_app::setup::Setup;

use super::canvas::Canvas;
use super::double_press::LiveBoard;
use super::shared::Shared;

/// What the player did, as a screen hears it.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Key(KeyCode),
    Mouse(MouseEvent),
    /// A click on an item of a list, and on which of its choices.
    Pick(usize, Option<usize>),
}

impl Gesture {
    /// The rows and columns that a turn of the wheel asks for.
    fn wheel(self) -> Option<(i32, i32)> {
        let Self::Mouse(mouse) = self else { return None };
        let (down, across) = match mouse.kind {
            MouseEventKind::ScrollUp => (-3, 0),
            MouseEventKind::ScrollDown => (3, 0),
            MouseEventKind::ScrollLeft => (0, -3),
            MouseEventKind::ScrollRight => (0, 3),
            _ => return None,
        };
        Some(if mouse.modifiers == KeyModifiers::NONE { (down, across) } else { (across, down) })
    }

    /// How far the gesture moves through a list that shows `page` rows.
    fn stride(self, page: u16) -> Option<isize> {
        use KeyCode::{Char, Down, End, Home, PageDown, PageUp, Up};
        Some(match self {
            Self::Key(Up | Char('k')) => -1,
            Self::Key(Down | Char('j')) => 1,
            Self::Key(PageUp) => -(page as isize),
            Self::Key(PageDown) => page as isize,
            Self::Key(Home | Char('g')) => isize::MIN,
            Self::Key(End | Char('G')) => isize::MAX,
            _ => self.wheel()?.0 as isize,
        })
    }
}

/// In a field for a whole number, a decimal point and the digits after it are left out.
#[derive(Default)]
struct Fraction {
    has_begun: bool,
}

impl Fraction {
    fn takes(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Key(KeyCode::Char('.' | '。')) => self.has_begun = true,
            Gesture::Key(KeyCode::Char('0'..='9')) => {}
            Gesture::Mouse(_) => return false,
            _ => self.has_begun = false,
        }
        self.has_begun
    }
}

/// What a screen asks of the program.
pub enum Action {
    Open(Box<dyn Screen>),
    /// Close this screen, and open that one.
    Replace(Box<dyn Screen>),
    Close,
    /// Replace the game by this one, and show it.
    NewGame(Setup),
    /// Show this game, and keep the one under way for later.
    SwitchTo(Box<Session>),
    Fail(anyhow::Error),
}

impl Action {
    fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis);

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action>;

    /// Pasted text is never played as keys.
    fn paste(&mut self, _text: &str, _shared: &mut Shared) {}

    /// Whether even `q` is for this screen, and does not quit.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// The board on which a press would now be a move, if there is one.
    fn live_board(&self, _now: Millis) -> Option<LiveBoard> {
        None
    }

    /// Whether this screen asked for the job, and still wants its reply.
    fn awaits(&self, _id: JobId) -> bool {
        false
    }

    fn job_done(&mut self, _id: JobId, _reply: Reply, _shared: &mut Shared, _now: Millis) {}

    /// Takes in the passing of time.
    fn tick(&mut self, _shared: &mut Shared, _now: Millis) -> Option<Action> {
        None
    }

    /// How long until time alone changes what is shown.
    fn next_tick(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// The screen is going away, and must cancel its jobs.
    fn close(&mut self, _shared: &mut Shared, _now: Millis) {}
}
