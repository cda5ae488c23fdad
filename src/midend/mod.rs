//! One game in progress, for every front end: input goes in, and the game, its clock and its
//! record come out. Time and randomness are passed in, and nothing here does I/O.

mod clock;
pub mod figures;
mod setup;
mod task;
#[cfg(test)]
mod tests;

use std::time::Instant;

use jiff::civil::Date;
use saolei_core::{
    Cell, Event, FirstClick, Game, Input, Layout, Mark, Mode, Move, Play, Replay, Status, Tile,
    View,
};
use saolei_solver::{Rescue, no_guess};

use clock::Clock;
pub use figures::Figures;
pub use setup::{Rules, Setup, Source};
use task::Mines;
pub use task::{Ruling, Task};

/// What is known of a game besides its layout and its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub rules: Rules,
    /// The seed that gives the first layout, together with `rules` and `start`.
    pub seed: Option<u64>,
    /// The cell that the first-click rule protects.
    pub start: Option<Cell>,
    pub daily: Option<Date>,
    /// The board was known or the player had help, so the game stays out of the statistics.
    pub practice: bool,
    /// The game was paused or resumed, so its time is no record.
    pub interrupted: bool,
}

impl Header {
    fn new(rules: Rules) -> Self {
        Self { rules, seed: None, start: None, daily: None, practice: false, interrupted: false }
    }

    /// For a game from a file, which does not say what its first click was promised.
    pub fn foreign(replay: &Replay) -> Self {
        Self::new(Rules::new(replay.layout.spec(), FirstClick::Any, replay.mode))
    }
}

/// What came of an input.
#[derive(Debug)]
#[must_use]
pub enum Response {
    Unchanged,
    Changed,
    /// A mine went off in fair mode, in a position too wide to tell whether that was deserved.
    Unprotected,
    /// No board could be dealt; nothing was opened.
    Refused(no_guess::Error),
    /// Run the task and pass its ruling to [`Session::settle`].
    Wait(Task),
}

#[derive(Debug)]
pub struct Session {
    header: Header,
    play: Play,
    events: Vec<Event>,
    clock: Clock,
    /// Goes up whenever the mines are laid or moved.
    layout_version: u32,
    figures: Option<Figures>,
}

impl Session {
    /// A game whose mines are laid at the first click.
    pub fn unlaid(rules: Rules, seed: u64, now: Instant) -> Self {
        Self::continued(Header { seed: Some(seed), ..Header::new(rules) }, None, Vec::new(), now)
    }

    /// The game that `setup` asks for, with `spare_seed` if it leaves the mines to chance.
    pub fn new(setup: &Setup, spare_seed: u64, now: Instant) -> Result<Self, no_guess::Error> {
        let mut header = Header { seed: setup.seed(), practice: true, ..Header::new(setup.rules) };
        if let Source::Daily(date) = setup.source {
            (header.daily, header.practice) = (Some(date), false);
        }
        let layout = match (&setup.source, header.seed) {
            (Source::Board(layout), _) => {
                header.start = setup.start;
                layout.clone()
            }
            (_, Some(seed)) => {
                header.start = setup.rules.protected(setup.start_or_centre());
                setup.rules.deal(seed, setup.start_or_centre(), &|| false)?
            }
            (_, None) => return Ok(Self::unlaid(setup.rules, spare_seed, now)),
        };
        Ok(Self::continued(header, Some(layout), Vec::new(), now))
    }

    /// A game that goes on after `events`, with the clock where they left it.
    pub fn continued(
        header: Header,
        layout: Option<Layout>,
        events: Vec<Event>,
        now: Instant,
    ) -> Self {
        let mut play = Play::new(layout.map_or_else(|| Game::unlaid(header.rules.spec), Game::new));
        for &event in &events {
            play.feed(event);
        }
        let clock = Clock::running_from(events.last().map_or(0, |event| event.time_ms), now);
        let mut session = Self { header, play, events, clock, layout_version: 0, figures: None };
        session.header.interrupted |= session.status() == Status::Playing;
        session.feed(Input::LetGo, now);
        session.feed(Input::LeftChords(true), now);
        session
    }

    /// A practice game that takes over from the first `events` events of `replay`.
    pub fn branch(header: Header, replay: &Replay, events: usize, now: Instant) -> Self {
        let header = Header {
            // In fair mode the mines may have moved since the seed laid them.
            seed: header.seed.filter(|_| header.rules.mode() != Mode::Fair),
            start: header.start.filter(|&start| !replay.layout.is_mine(start)),
            practice: true,
            interrupted: false,
            ..header
        };
        let events = replay.events.iter().take(events).copied().collect();
        Self::continued(header, Some(replay.layout.clone()), events, now)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn view(&self) -> &View {
        self.game().view()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// Whether a cell is open or flagged: an untouched board is not worth keeping.
    pub fn is_touched(&self) -> bool {
        self.status() != Status::Ready || self.view().flags() > 0
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn layout_version(&self) -> u32 {
        self.layout_version
    }

    /// The final figures, once the game is over.
    pub fn figures(&self) -> Option<&Figures> {
        self.figures.as_ref()
    }

    /// The game so far, once the mines are laid.
    pub fn replay(&self) -> Option<Replay> {
        let mut replay = Replay::new(self.game().layout()?.clone(), self.events.clone());
        (replay.mode, replay.practice) = (self.header.rules.mode(), self.header.practice);
        Some(replay)
    }

    /// The start cell of a fixed layout, until the player has begun.
    pub fn marked_start(&self) -> Option<Cell> {
        self.header.start.filter(|_| self.status() == Status::Ready)
    }

    /// A cell that the rules make safe for the first click: `wanted`, if any cell will do.
    pub fn safe_start(&self, wanted: Cell) -> Option<Cell> {
        match self.game().layout() {
            None => self.header.rules.protected(wanted),
            Some(_) => self.marked_start(),
        }
    }

    /// The time on the clock: from the first opening, less any pauses.
    pub fn time_ms(&self, now: Instant) -> u64 {
        match self.play.started_ms() {
            Some(start) if !self.status().is_over() => {
                self.clock.read_ms(now).saturating_sub(start)
            }
            _ => self.play.time_ms(),
        }
    }

    pub fn is_paused(&self) -> bool {
        !self.clock.is_running()
    }

    /// Stops the clock of a game under way; input is ignored until [`Session::unpause`].
    pub fn pause(&mut self, now: Instant) {
        // Being an event, this also puts the time on the clock into the record.
        self.feed(Input::LetGo, now);
        if self.status() == Status::Playing {
            self.clock.stop(now);
            self.header.interrupted = true;
        }
    }

    pub fn unpause(&mut self, now: Instant) {
        self.clock.start(now);
    }

    /// Makes this a practice game, unless it is already over.
    pub fn mark_practice(&mut self) {
        self.header.practice |= !self.status().is_over();
    }

    pub fn set_question_marks(&mut self, on: bool, now: Instant) {
        self.feed(Input::QuestionMarks(on), now);
    }

    /// The input that opens `cell`, or chords it if it is open.
    pub fn open_or_chord(&self, cell: Cell) -> Input {
        let is_open = self.view().tile(cell).is_some_and(Tile::is_open);
        Input::Direct(if is_open { Move::Chord(cell) } else { Move::Open(cell) })
    }

    /// The input that replaces the mark on `cell` by `change` of it, if the cell is closed.
    pub fn remark(&self, cell: Cell, change: impl FnOnce(Mark) -> Mark) -> Option<Input> {
        let Tile::Closed(mark) = self.view().tile(cell)? else { return None };
        Some(Input::Direct(Move::Mark(cell, change(mark))))
    }

    pub fn input(&mut self, input: Input, now: Instant) -> Response {
        if self.is_paused() {
            return Response::Unchanged;
        }
        let cell = match self.play.peek(input) {
            Some(Move::Open(cell)) if self.view().tile(cell).is_some_and(Tile::can_open) => cell,
            _ => return self.respond(input, now),
        };
        let Some(layout) = self.game().layout() else {
            let task = Task::deal(input, cell, self.header.rules, self.header.seed.unwrap_or(0));
            return match self.header.rules.mode() {
                Mode::NoGuess => Response::Wait(task),
                _ => self.settle(task.run(&|| false), now),
            };
        };
        // A layout in which the cell is already safe is as good a draw as any other.
        if self.header.rules.mode() == Mode::Fair && layout.is_mine(cell) {
            return Response::Wait(Task::rescue(input, cell, self.game(), layout));
        }
        self.respond(input, now)
    }

    /// Finishes the input that was answered with [`Response::Wait`].
    pub fn settle(&mut self, Ruling { input, cell, mines }: Ruling, now: Instant) -> Response {
        match mines {
            Mines::Dealt(Ok(layout)) => {
                self.header.start = self.header.rules.protected(cell);
                self.lay(layout);
                self.input(input, now)
            }
            Mines::Dealt(Err(error)) => {
                self.feed(Input::LetGo, now);
                Response::Refused(error)
            }
            Mines::Rescue(Rescue::Redrawn(layout)) => {
                self.lay(layout);
                self.respond(input, now)
            }
            Mines::Rescue(Rescue::Undeserved) => self.respond(input, now),
            Mines::Rescue(_) => {
                self.feed(input, now);
                Response::Unprotected
            }
        }
    }

    fn lay(&mut self, layout: Layout) {
        self.play.lay(layout).expect("the layout was drawn for this very position");
        self.layout_version += 1;
    }

    fn respond(&mut self, input: Input, now: Instant) -> Response {
        if self.feed(input, now) { Response::Changed } else { Response::Unchanged }
    }

    fn feed(&mut self, input: Input, now: Instant) -> bool {
        if self.status().is_over() {
            return false;
        }
        let event = Event { time_ms: self.clock.read_ms(now), input };
        self.events.push(event);
        let changed = self.play.feed(event).is_some();
        if self.status().is_over() {
            self.figures = Figures::of(&self.play);
        }
        changed
    }
}
