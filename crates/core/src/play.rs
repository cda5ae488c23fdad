//! A game driven by timed input. Live games and replays both go through here, so they agree.

use crate::controls::Controls;
use crate::{Button, Cell, Clicks, Event, Game, Input, Layout, LayoutMismatch, Move, Status};

/// A [`Game`] with its buttons, click counts and clock.
#[derive(Clone, Debug)]
pub struct Play {
    game: Game,
    controls: Controls,
    started_ms: Option<u64>,
    latest_ms: u64,
}

impl Play {
    /// Starts with no button held, and with question marks and left-click chords off.
    pub fn new(game: Game) -> Self {
        Self { game, controls: Controls::default(), started_ms: None, latest_ms: 0 }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// See [`Game::lay`].
    ///
    /// # Errors
    /// If `layout` does not fit the game.
    pub fn lay(&mut self, layout: Layout) -> Result<(), LayoutMismatch> {
        self.game.lay(layout)
    }

    /// The move that `input` would attempt now.
    pub fn peek(&self, input: Input) -> Option<Move> {
        let mut controls = self.controls;
        controls.interpret(input, self.game.view()).filter(|_| !self.game.status().is_over())
    }

    /// Takes the next event, and returns its move if that changed the board.
    /// Events after the end are ignored, and time never runs backward.
    pub fn feed(&mut self, event: Event) -> Option<Move> {
        if self.game.status().is_over() {
            return None;
        }
        self.latest_ms = self.latest_ms.max(event.time_ms);
        let attempt = self.controls.interpret(event.input, self.game.view());
        let made = attempt.filter(|&action| self.game.apply(action));
        if self.game.status() != Status::Ready {
            self.started_ms.get_or_insert(self.latest_ms);
        } else if self.game.view().flags() == 0 {
            self.controls.forget_clicks();
        }
        made
    }

    /// The clicks so far. They stay at zero while nothing is open and no flag stands.
    pub fn clicks(&self) -> Clicks {
        self.controls.clicks
    }

    /// The time of the event that opened the first cell.
    pub fn started_ms(&self) -> Option<u64> {
        self.started_ms
    }

    /// The time from the first opening to the end of the game, or else to the latest event.
    pub fn time_ms(&self) -> u64 {
        self.started_ms.map_or(0, |start| self.latest_ms - start)
    }

    /// The cell of the latest input, unless that was off the board.
    pub fn pointer(&self) -> Option<Cell> {
        self.controls.pointer
    }

    /// Whether `button` is down.
    pub fn is_held(&self, button: Button) -> bool {
        self.controls.is_held(button)
    }

    /// Whether `cell` should look pushed in, because the buttons held are about to open it.
    pub fn is_pressed(&self, cell: Cell) -> bool {
        !self.game.status().is_over() && self.controls.is_pressed(cell, self.game.view())
    }
}
