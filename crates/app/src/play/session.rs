//! One game in progress: input goes in, and the board, the clock and the record come out.

use saolei_core::{Cell, Event, Game, Input, Layout, Mode, Move, Play, Status, Tile, View};
use saolei_records::{Ending, Figures, Header, Openings, Player, Practice, Reason, Record, Rules};

use super::clock::Clock;
use crate::Millis;
use crate::setup::{Deal, Refusal, Setup, Source};
use crate::speed::{CountedPlay, Ghost, Rival, Scores};

/// What came of an input.
#[derive(Debug)]
#[must_use]
pub(super) enum Response {
    Unchanged,
    Changed,
    /// The first click needs a no-guess board. Pass it to [`Session::lay_for_first_click`], and
    /// give the input again.
    NeedsBoard(Deal),
    /// The click hit a mine in fair mode, and is now the [`Session::pending_click`].
    NeedsRescue,
}

/// A click that is in the record, but has not reached the board because fair mode may move the mine.
#[derive(Debug)]
struct PendingClick {
    cell: Cell,
    event: Event,
    /// Inputs that must follow the click, such as the letting go of a pause.
    later: Vec<Input>,
}

#[derive(Debug)]
pub struct Session {
    header: Header,
    play: Play,
    events: Vec<Event>,
    openings: Openings,
    clock: Clock,
    pending: Option<PendingClick>,
    /// Goes up whenever the mines are laid or moved.
    layout_version: u32,
    /// How many of the events came out of storage; `None` for a game that did not.
    stored_events: Option<usize>,
    result: Option<(Figures, Scores)>,
    /// It is not stored, so a race that is resumed goes on as plain practice.
    ghost: Option<Ghost>,
}

impl Session {
    /// A game whose mines are laid at the first click.
    pub fn unlaid(rules: Rules, seed: u64, now: Millis) -> Self {
        Self::after(Header { seed: Some(seed), ..Header::new(rules) }, None, Vec::new(), now)
    }

    /// The game that `setup` asks for, with `spare_seed` if it leaves the mines to chance. A fixed
    /// no-guess board is searched for on the spot.
    pub fn deal(setup: &Setup, spare_seed: u64, now: Millis) -> Result<Self, Refusal> {
        Self::without_search(setup, spare_seed, now)
            .or_else(|deal| Ok(Self::on_layout(setup, deal.run(&|| false)?, now)))
    }

    /// The game that `setup` asks for, or else the search that [`Session::on_layout`] waits for.
    pub(super) fn without_search(
        setup: &Setup,
        spare_seed: u64,
        now: Millis,
    ) -> Result<Self, Deal> {
        let layout = match (&setup.source, setup.seed().map(|seed| setup.deal(seed))) {
            (Source::Board(layout), _) => layout.clone(),
            (_, Some(deal)) => deal.without_search().ok_or(deal)?,
            (_, None) => return Ok(Self::unlaid(setup.rules, spare_seed, now)),
        };
        Ok(Self::on_layout(setup, layout, now))
    }

    /// A layout that is fixed beforehand may be known to the player, so only a daily counts.
    pub(super) fn on_layout(setup: &Setup, layout: Layout, now: Millis) -> Self {
        // A challenge may name a daily and hold another board. It is then played as that board.
        if let Some(challenge) = setup.challenge.as_deref().filter(|it| *it.layout() != layout) {
            let mut challenge = challenge.clone();
            challenge.daily = None;
            let layout = challenge.layout().clone();
            return Self::on_layout(&Setup::challenged(challenge), layout, now);
        }
        let seed = setup.seed();
        let start = seed.map_or(setup.start, |seed| setup.rules.protected(setup.deal(seed).start));
        let daily = if let Source::Daily(daily) = setup.source { Some(daily) } else { None };
        let mut header = Header { seed, start, daily, ..Header::new(setup.rules) };
        header.practice.set(Reason::KnownBoard, daily.is_none());
        Self::after(header, Some(layout), Vec::new(), now).facing(setup)
    }

    /// Continues an unfinished game. `None` if it is damaged, or its events end it.
    pub fn resume(stored: &saolei_records::Game, now: Millis) -> Option<Self> {
        let header = stored.summary.header;
        let (layout, mut events) =
            (stored.moves.layout(header.rules.spec).ok()?, stored.moves.events().ok()?);
        let (stored_events, last) = (Some(events.len()), events.pop());
        let mut session = Self { stored_events, ..Self::replaying(header, layout, events, now) };
        if let Some(event) = last {
            // The program may have ended while this click was pending. Then it is pending again.
            session.clock = Clock::running_from(event.time_ms, now);
            let _ = session.record_event(event);
        }
        session.take_over(now);
        (!session.status().is_over()).then_some(session)
    }

    /// A practice game that takes over from the first `events` events of `record`.
    pub fn branch(Record { header, replay }: &Record, events: usize, now: Millis) -> Self {
        let header = Header {
            // In fair mode the mines may have moved since the seed laid them.
            seed: header.seed.filter(|_| header.rules.mode() != Mode::Fair),
            start: header.start.filter(|&start| !replay.layout.is_mine(start)),
            daily: header.daily,
            practice: Reason::KnownBoard.into(),
            ..Header::new(header.rules)
        };
        let events = replay.events.iter().take(events).copied().collect();
        let mut session = Self::after(header, Some(replay.layout.clone()), events, now);
        session.header.practice.set(Reason::Continued, session.status() != Status::Ready);
        session
    }

    /// A game under way whose events are timed by the front end's own `now`.
    pub(crate) fn on_the_clock(header: Header, layout: Layout, events: Vec<Event>) -> Self {
        let latest = events.last().map_or(0, |event| event.time_ms);
        Self::after(header, Some(layout), events, latest)
    }

    fn after(header: Header, layout: Option<Layout>, events: Vec<Event>, now: Millis) -> Self {
        let mut session = Self::replaying(header, layout, events, now);
        session.take_over(now);
        session
    }

    fn replaying(header: Header, layout: Option<Layout>, events: Vec<Event>, now: Millis) -> Self {
        let mut play = Play::new(layout.map_or_else(|| Game::unlaid(header.rules.spec), Game::new));
        let mut openings = Openings::default();
        for &event in &events {
            openings.add(play.feed(event), &play);
        }
        let clock = Clock::running_from(events.last().map_or(0, |event| event.time_ms), now);
        Self {
            header,
            play,
            events,
            openings,
            clock,
            pending: None,
            layout_version: 0,
            stored_events: None,
            result: None,
            ghost: None,
        }
    }

    /// Readies a game for the player, whatever buttons its earlier events left down.
    fn take_over(&mut self, now: Millis) {
        self.header.interrupted |= self.status() == Status::Playing;
        self.configure(Input::LetGo, now);
        self.configure(Input::LeftChords(true), now);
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
        self.status() != Status::Ready || self.view().flags() > 0 || self.pending.is_some()
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(super) fn layout_version(&self) -> u32 {
        self.layout_version
    }

    pub(super) fn stored_events(&self) -> Option<usize> {
        self.stored_events
    }

    /// The final figures, once the game is over.
    pub fn figures(&self) -> Option<&Figures> {
        self.result.as_ref().map(|(figures, _)| figures)
    }

    /// The ending to store if the game stops here, with these figures.
    pub(super) fn ending(&self, figures: &Figures) -> Option<Ending> {
        self.openings.ending(&self.play, figures)
    }

    pub(super) fn scores(&self) -> Option<&Scores> {
        self.result.as_ref().map(|(_, scores)| scores)
    }

    pub(super) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub(crate) fn against(self, ghost: Option<Ghost>) -> Self {
        Self { ghost, ..self }
    }

    /// Takes up the challenge that `setup` may have, if that is on this game's board.
    pub fn facing(mut self, setup: &Setup) -> Self {
        self.face(setup);
        self
    }

    pub(super) fn face(&mut self, setup: &Setup) {
        // In fair mode the mines may have moved since the game began.
        let is_moved = self.header.rules == setup.rules && setup.rules.mode() == Mode::Fair;
        let challenge = setup.challenge.as_deref();
        if let Some(challenge) =
            challenge.filter(|it| is_moved || self.game().layout() == Some(it.layout()))
        {
            self.ghost = Ghost::of_challenge(challenge);
        }
    }

    /// The sender of the challenge that is being played.
    pub fn rival(&self) -> Option<&Rival> {
        self.ghost.as_ref()?.rival.as_ref()
    }

    /// The game so far, once the mines are laid.
    pub fn record(&self) -> Option<Record> {
        Some(Record::new(self.header, self.game().layout()?.clone(), self.events.clone()))
    }

    /// The start cell of a fixed layout, or else the ghost's, until the player has begun.
    pub fn marked_start(&self) -> Option<Cell> {
        let start = self.header.start.or(self.ghost.as_ref().map(|ghost| ghost.start));
        start.filter(|_| self.status() == Status::Ready)
    }

    /// A cell that the rules make safe for the first click: `wanted`, if any cell will do.
    pub(super) fn safe_start(&self, wanted: Cell) -> Option<Cell> {
        match self.game().layout() {
            None => self.header.rules.protected(wanted),
            Some(_) => self.marked_start(),
        }
    }

    /// The time on the clock: from the first opening, less any pauses.
    pub fn time_ms(&self, now: Millis) -> u64 {
        match self.play.started_ms() {
            Some(start) if !self.status().is_over() => {
                self.clock.read_ms(now).saturating_sub(start)
            }
            _ => self.play.time_ms(),
        }
    }

    pub fn is_paused(&self) -> bool {
        !self.clock.is_running() && !self.status().is_over()
    }

    /// Stops the clock of a game under way; input is ignored until [`Session::unpause`].
    pub(super) fn pause(&mut self, now: Millis) {
        if self.is_paused() {
            return;
        }
        // Being an event, this also puts the time on the clock into the record.
        self.configure(Input::LetGo, now);
        if self.status() == Status::Playing {
            self.clock.stop(now);
            self.header.interrupted = true;
        }
    }

    /// Stops the clock of a game that is being replaced. That is no pause, unless it is taken back.
    pub(super) fn set_aside(&mut self, now: Millis) {
        self.configure(Input::LetGo, now);
        self.clock.stop(now);
    }

    pub(super) fn take_back(&mut self, now: Millis) {
        self.unpause(now);
        self.take_over(now);
    }

    pub(super) fn unpause(&mut self, now: Millis) {
        self.clock.start(now);
    }

    /// Looking into a game that is over is no help.
    pub(super) fn mark_helped(&mut self) {
        self.header.helped |= !self.status().is_over();
    }

    /// Takes over reasons that only the records know.
    pub(super) fn mark_practice(&mut self, practice: Practice) {
        self.header.practice = self.header.practice.union(practice);
    }

    /// A game that a bot begins is practice. To a person's game that it continues, it is help.
    pub fn played_by(mut self, player: Player) -> Self {
        match (player, self.stored_events) {
            (Player::Person, _) => {}
            (Player::Bot, None) => {
                self.header.player = player;
                self.header.practice.set(Reason::Bot, true);
            }
            (Player::Bot, Some(_)) => self.mark_helped(),
        }
        self
    }

    /// Makes it this player's game, which decides who may continue it.
    pub(super) fn set_player(&mut self, player: Player) {
        self.header.player = player;
    }

    /// Records an input that is no move of the player's, and so is taken even during a pause.
    pub(super) fn configure(&mut self, input: Input, now: Millis) {
        match &mut self.pending {
            Some(pending) => pending.later.push(input),
            None => drop(self.record_event(Event { time_ms: self.clock.read_ms(now), input })),
        }
    }

    pub(super) fn input(&mut self, input: Input, now: Millis) -> Response {
        if self.is_paused() || self.pending.is_some() {
            return Response::Unchanged;
        }
        if let (Some(start), None) = (self.cell_opened_by(input), self.game().layout()) {
            let deal =
                Deal { rules: self.header.rules, seed: self.header.seed.unwrap_or(0), start };
            let Some(layout) = deal.without_search() else { return Response::NeedsBoard(deal) };
            self.lay_for_first_click(layout, start);
        }
        self.record_event(Event { time_ms: self.clock.read_ms(now), input })
    }

    pub(super) fn lay_for_first_click(&mut self, layout: Layout, start: Cell) {
        self.header.start = self.header.rules.protected(start);
        self.lay(layout);
    }

    /// The mine that was clicked in fair mode, until [`Session::finish_click`].
    pub(super) fn pending_click(&self) -> Option<Cell> {
        self.pending.as_ref().map(|pending| pending.cell)
    }

    /// Lets the pending click reach the board, with the mines moved to `rescued` if that is given.
    pub(super) fn finish_click(&mut self, rescued: Option<Layout>, now: Millis) {
        let Some(PendingClick { event, later, .. }) = self.pending.take() else { return };
        if let Some(layout) = rescued {
            self.lay(layout);
        }
        self.feed(event);
        later.into_iter().for_each(|input| self.configure(input, now));
    }

    fn cell_opened_by(&self, input: Input) -> Option<Cell> {
        let Some(Move::Open(cell)) = self.play.peek(input) else { return None };
        self.view().tile(cell).is_some_and(Tile::can_open).then_some(cell)
    }

    fn lay(&mut self, layout: Layout) {
        self.play.lay(layout).expect("the layout was drawn for this very position");
        self.layout_version += 1;
    }

    fn record_event(&mut self, event: Event) -> Response {
        if self.status().is_over() {
            return Response::Unchanged;
        }
        self.events.push(event);
        // A safe click needs no rescue: the present layout is as good a draw as any other.
        let is_mine =
            |&cell: &Cell| self.game().layout().is_some_and(|layout| layout.is_mine(cell));
        match self.cell_opened_by(event.input).filter(is_mine) {
            Some(cell) if self.header.rules.mode() == Mode::Fair => {
                self.pending = Some(PendingClick { cell, event, later: Vec::new() });
                Response::NeedsRescue
            }
            _ if self.feed(event) => Response::Changed,
            _ => Response::Unchanged,
        }
    }

    fn feed(&mut self, event: Event) -> bool {
        let made = self.play.feed(event);
        self.openings.add(made, &self.play);
        if let Some(layout) = self.game().layout().filter(|_| self.status().is_over()) {
            let scores = CountedPlay::after(layout, &self.events).scores();
            self.result = Figures::of(&self.play).map(|figures| (figures, scores));
        }
        made.is_some()
    }
}
