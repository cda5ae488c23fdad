//! The screens, and what they have in common.

mod export;
pub mod game;
mod help;
mod history;
mod list;
mod reader;
mod settings;
pub mod viewer;
pub mod watch;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseEvent, MouseEventKind};

use super::Theme;
use super::canvas::Canvas;
use super::wake::Waker;
use crate::context::Context;
use crate::i18n::Lang;
use crate::midend::Session;
use crate::output;
use crate::settings::Settings;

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

/// What a screen asks of the program.
pub enum Action {
    Open(Box<dyn Screen>),
    Close,
    /// Replace the game by this one, and show it.
    Play(Box<Session>),
    /// Show this game, and keep the one under way for later.
    Practise(Box<Session>),
    Fail(anyhow::Error),
}

impl Action {
    fn open(screen: impl Screen + 'static) -> Option<Self> {
        Some(Self::Open(Box::new(screen)))
    }

    fn play(session: Session) -> Option<Self> {
        Some(Self::Play(Box::new(session)))
    }
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Instant);

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Instant) -> Option<Action>;

    /// Takes in finished jobs and the passing of time.
    fn tick(&mut self, _shared: &mut Shared, _now: Instant) -> Option<Action> {
        None
    }

    /// How long until time alone changes what is shown.
    fn next_tick(&self, _now: Instant) -> Option<Duration> {
        None
    }
}

/// What every screen may use. The board and rules in its settings are those of the next game.
pub struct Shared {
    pub context: Context,
    pub theme: Theme,
    waker: Waker,
    no_color: bool,
}

impl Shared {
    pub fn new(context: Context, asked: Option<Theme>, waker: Waker) -> Self {
        let no_color = output::no_color();
        let saved = context.settings.theme.filter(|theme| !(no_color && theme.needs_colour()));
        let theme = asked.or(saved).unwrap_or(if no_color { Theme::Mono } else { Theme::Default });
        Self { context, theme, waker, no_color }
    }

    pub fn lang(&self) -> Lang {
        self.context.lang
    }

    /// Under `NO_COLOR`, only asking for a theme that is made of colour brings any.
    pub fn has_colour(&self) -> bool {
        self.theme.needs_colour() || !(self.no_color || self.theme == Theme::Mono)
    }

    fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Changes a setting for now and, unless that fails, for good.
    fn change(&mut self, change: impl Fn(&mut Settings)) -> anyhow::Result<()> {
        change(&mut self.context.settings);
        self.context.settings_file.update(change, self.context.lang)
    }
}
