//! Playing a game as a controller does, and giving the changes that it would store.

use saolei_core::{Cell, Event, Input, Layout, Move, Replay, Status};
use saolei_formats::Format;
use saolei_records::changes::Pending;
use saolei_records::{
    Change, Claim, Game, GameId, GameKey, Header, Record, SeenLayout, Trail, Update, verify,
};

use crate::ReplayFile;

#[derive(Clone, Debug)]
pub struct Sitting {
    pub id: GameId,
    pub header: Header,
    layout: Layout,
    events: Vec<Event>,
    /// What the store has been given.
    stored: Option<Trail>,
    is_given_up: bool,
}

impl Sitting {
    pub fn new(id: GameId, header: Header, layout: Layout) -> Self {
        Self { id, header, layout, events: Vec::new(), stored: None, is_given_up: false }
    }

    pub fn resume(game: &Game) -> Self {
        let Record { mut header, replay } = game.record().expect("a game with its mines laid");
        header.interrupted = true;
        let new = Self::new(game.summary.id.clone(), header, replay.layout);
        Self { events: replay.events, stored: game.summary.trail, ..new }
    }

    fn replay(&self) -> Replay {
        Record::new(self.header, self.layout.clone(), self.events.clone()).replay
    }

    pub fn is_over(&self) -> bool {
        self.is_given_up || self.replay().play().game().status().is_over()
    }

    /// Opens the first closed cell that is, or is not, a mine. The centre comes first.
    pub fn open(&mut self, is_mine: bool, after_ms: u64) -> &mut Self {
        let (play, size) = (self.replay().play(), self.layout.size());
        let fits = |&cell: &Cell| {
            self.layout.is_mine(cell) == is_mine
                && play.game().view().tile(cell).is_some_and(|tile| !tile.is_open())
        };
        if let Some(cell) = [size.centre()].into_iter().chain(size.cells()).find(fits)
            && !self.is_over()
        {
            let time_ms = self.events.last().map_or(0, |last| last.time_ms) + after_ms;
            self.events.push(Event { time_ms, input: Input::Direct(Move::Open(cell)) });
        }
        self
    }

    /// Opens a safe cell every `pace_ms` until the game is over.
    pub fn win(&mut self, pace_ms: u64) -> &mut Self {
        while !self.is_over() {
            self.open(false, pace_ms);
        }
        self
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.is_given_up = self.replay().play().game().status() == Status::Playing;
        self
    }

    /// What has happened since the last call.
    pub fn save(&mut self, now_unix_ms: u64) -> Pending {
        let claim = Claim {
            id: self.id.clone(),
            header: self.header,
            began_unix_ms: 0,
            ended_unix_ms: self.is_over().then_some(0),
            blame: None,
            imported_name: None,
            revision: 0,
        };
        let game = verify(claim, Some(&self.layout), &self.events).expect("a game").summary;
        let (trail, before) = (game.trail.unwrap_or_default(), self.stored.unwrap_or_default());
        let update = Update {
            game: GameKey::default(),
            header: self.header,
            layout: self.stored.is_none().then(|| self.layout.clone()),
            follows: self.stored.replace(trail),
            events: self.events[before.events..].to_vec(),
            trail,
            newly_seen: SeenLayout::of(&self.layout)
                .filter(|_| trail.has_opened && !before.has_opened),
            end: game.end,
        };
        Pending::new(Change::Update(Box::new(update)), &self.id, now_unix_ms)
            .expect("an update")
            .in_zone(|| 8 * 3600)
    }

    /// The game as a file without a date.
    pub fn export(&self, player: &str, modified: u64) -> ReplayFile {
        let mut replay = self.replay();
        replay.player = player.into();
        let bytes = saolei_formats::write(Format::Rawvf, &replay).expect("a RAWVF");
        ReplayFile { rawvf: String::from_utf8_lossy(&bytes).into(), modified }
    }
}
