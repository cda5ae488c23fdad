//! A front end and a store that exist only in memory.

use std::collections::VecDeque;

use saolei_app::Millis;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Reply, Request};
use saolei_app::play::{GameController, GameView, Intent, Session};
use saolei_app::preferences::Preferences;
use saolei_app::setup::Setup;
use saolei_core::{Cell, Mode, Status};
use saolei_histories::{Device, MemoryStore};
use saolei_records::changes::{HasSeen, Pending, Save, Saved};
use saolei_records::{Change, Game, GameId, GameKey, Player, Receipt};

/// Runs a job as a worker would: the request and the reply both travel as bytes.
pub fn run(request: &Request) -> Reply {
    let request: Request = postcard::from_bytes(&postcard::to_allocvec(request).unwrap()).unwrap();
    postcard::from_bytes(&postcard::to_allocvec(&request.run(&|| false).unwrap()).unwrap()).unwrap()
}

/// Runs the jobs among `effects`, and those that their replies lead to.
pub fn settle(controller: &mut impl Controller, effects: Vec<Effect>) {
    for effect in effects {
        if let Effect::Run(id, request) = effect {
            let more = controller.job_done(id, run(&request), 0);
            settle(controller, more);
        }
    }
}

/// A game on a board written as rows of `*` and `.`, with `/` between them.
pub fn setup(rows: &str, mode: Mode) -> Setup {
    let board = saolei_formats::read_board(rows.replace('/', "\n").as_bytes(), None).unwrap();
    Setup::given(board.layout, board.start, mode).unwrap()
}

#[derive(Default)]
pub struct Store {
    records: MemoryStore,
    /// How many games have been begun. Each has its place among them as its id.
    begun: usize,
}

impl Store {
    /// `None` if it was discarded.
    pub fn game(&self, row: usize) -> Option<Game> {
        self.records.game(&GameId::from_bits(0, row as u64))
    }

    /// Each with its place.
    pub fn games(&self) -> impl Iterator<Item = (usize, Game)> {
        (0..self.begun).filter_map(|row| Some((row, self.game(row)?)))
    }

    fn apply(&mut self, change: Change, current: &mut Option<usize>) -> Option<Receipt> {
        let mut key = GameKey::default();
        match &change {
            Change::Update(update) => {
                self.begun += usize::from(current.is_none());
                (key, *current) = (update.game, current.or(Some(self.begun - 1)));
            }
            Change::Discard(trail) => {
                assert!(!trail.has_opened, "a game with an open cell was erased")
            }
            Change::Close => *current = None,
            _ => {}
        }
        let id = GameId::from_bits(0, current.unwrap_or(usize::MAX) as u64);
        let saved = self.records.run(&Save(vec![Pending::new(change, &id, 0)?]))[0];
        assert_ne!(saved, Saved::Overtaken, "an update does not follow on from the last");
        saved.receipt(key)
    }
}

/// One running program. Jobs, writes and receipts all wait until the test lets them through.
pub struct Window {
    pub game: GameController,
    pub now: Millis,
    /// The row of the store that is this window's current game.
    pub row: Option<usize>,
    pub jobs: Vec<(JobId, Request)>,
    pub cancelled: Vec<(JobId, Request)>,
    pub writes: VecDeque<Effect>,
    pub receipts: VecDeque<Receipt>,
}

impl Window {
    pub fn new(session: Session, player: Player) -> Self {
        let (game, effects) =
            GameController::new(session, Preferences { player, ..Preferences::default() }, 0);
        let (jobs, cancelled, writes, receipts) = Default::default();
        let mut window = Self { game, now: 0, row: None, jobs, cancelled, writes, receipts };
        window.take(effects);
        window
    }

    pub fn open(setup: &Setup, seed: u64) -> Self {
        Self::new(Session::deal(setup, seed, 0).unwrap(), Player::Person)
    }

    pub fn resume(store: &Store, row: usize, player: Player) -> Self {
        let session = Session::resume(&store.game(row).unwrap(), 0).unwrap();
        Self { row: Some(row), ..Self::new(session, player) }
    }

    pub fn view(&self) -> GameView<'_> {
        self.game.view(self.now)
    }

    pub fn status(&self) -> Status {
        self.game.session().status()
    }

    pub fn send(&mut self, intent: Intent) {
        let effects = self.game.handle(intent, self.now);
        self.take(effects);
    }

    pub fn close(&mut self) {
        let effects = self.game.close(self.now);
        self.take(effects);
    }

    /// Opens a cell, counted from 1, a tenth of a second from now.
    pub fn click(&mut self, row: u16, column: u16) {
        self.now += 100;
        self.send(Intent::OpenOrChord(Cell::new(row - 1, column - 1)));
    }

    /// Opens every safe cell of a game whose mines are laid.
    pub fn win(&mut self) {
        let layout = self.game.session().game().layout().unwrap().clone();
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            self.click(cell.row + 1, cell.column + 1);
        }
        assert_eq!(self.status(), Status::Won);
    }

    pub fn answer(&mut self, (id, request): (JobId, Request)) {
        let effects = self.game.job_done(id, run(&request), self.now);
        self.take(effects);
    }

    pub fn write(&mut self, store: &mut Store) {
        while let Some(effect) = self.writes.pop_front() {
            self.receipts.extend(match effect {
                Effect::Save(change) => store.apply(change, &mut self.row),
                Effect::CheckSeen(game, layout) => {
                    store.records.run(&HasSeen(layout)).receipt(game)
                }
                Effect::Run(..) | Effect::Cancel(_) => None,
            });
        }
    }

    /// Lets everything through.
    pub fn settle(&mut self, store: &mut Store) {
        loop {
            self.write(store);
            match (self.receipts.pop_front(), self.jobs.pop()) {
                (None, None) => return,
                (receipt, job) => {
                    receipt.into_iter().for_each(|receipt| self.send(Intent::Receipt(receipt)));
                    job.into_iter().for_each(|job| self.answer(job));
                }
            }
        }
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, request) => {
                    assert!(
                        self.jobs.iter().all(|job| job.0.kind != id.kind),
                        "two jobs of {id:?}"
                    );
                    self.jobs.push((id, request));
                }
                Effect::Cancel(id) => {
                    self.cancelled.extend(self.jobs.extract_if(.., |job| job.0 == id))
                }
                Effect::Save(_) | Effect::CheckSeen(..) => self.writes.push_back(effect),
            }
        }
    }
}
