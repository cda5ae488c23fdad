//! Making up a history. Each step is chosen from what the devices hold by then.

use saolei_core::{FirstClick, Layout, Level, Mode, Rng, Size, Spec};
use saolei_records::changes::Pending;
use saolei_records::keyword::Keyword;
use saolei_records::{
    Attempt, AttemptKind, Blame, ClickCount, Daily, GameId, Header, Player, PuzzleId, Reason, Row,
    Rules,
};
use serde::Serialize;

use crate::{Action, Device, MemoryStore, ReplayFile, Sitting, Step, perform};

const STEPS: usize = 60;
const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;
/// The start of 2027.
const START_MS: u64 = 1_798_761_600_000;

#[derive(Serialize)]
pub struct History {
    pub steps: Vec<Step>,
    /// What each device ends with.
    pub backups: [String; 2],
}

struct World {
    rng: Rng,
    devices: [MemoryStore; 2],
    /// The replay files that both devices can reach.
    files: Vec<ReplayFile>,
}

impl History {
    /// Those that the stores are tested with.
    pub fn suite() -> impl Iterator<Item = Self> {
        (0..16).map(Self::new)
    }

    pub fn new(seed: u64) -> Self {
        let mut world =
            World { rng: Rng::new(seed), devices: Default::default(), files: Vec::new() };
        let (mut steps, mut clocks) = (Vec::new(), [START_MS, START_MS - HOUR_MS]);
        while steps.len() < STEPS {
            let device = world.below(2);
            let passed = if world.below(30) == 0 { 20 * 24 * HOUR_MS } else { MINUTE_MS };
            clocks = clocks.map(|clock| clock + passed);
            if world.below(10) == 0 {
                clocks[device] = clocks[device] + world.below(5) as u64 * HOUR_MS - 2 * HOUR_MS;
            }
            let now = clocks[device];
            if let Some(action) = world.action(device, now) {
                let step = Step { device, now, action };
                perform(&mut world.devices, &step);
                steps.push(step);
            }
        }
        Self { steps, backups: world.devices.each_ref().map(Device::backup) }
    }
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> Option<T> {
        (!from.is_empty()).then(|| from[self.below(from.len())].clone())
    }

    fn pick_id(&mut self, device: usize, fits: fn(&Row) -> bool) -> Option<GameId> {
        let rows = self.devices[device].rows.values().filter(|row| fits(row));
        self.pick(&rows.map(|row| row.id().clone()).collect::<Vec<_>>())
    }

    /// `None` if the device has nothing to do that with.
    fn action(&mut self, device: usize, now: u64) -> Option<Action> {
        let is_finished: fn(&Row) -> bool = |row| row.live().is_some_and(|game| game.end.is_some());
        Some(match self.below(20) {
            0..=3 => {
                let game = self.new_game();
                self.play(game, now)
            }
            4 | 5 => {
                let id =
                    self.pick_id(device, |row| row.live().is_some_and(|game| game.end.is_none()))?;
                self.play(Sitting::resume(&self.devices[device].game(&id)?), now)
            }
            6 => {
                let (id, blame) = (self.pick_id(device, is_finished)?, self.pick(Blame::ALL)?);
                let attempt = Pending::Attempt(self.attempt(now)?);
                Action::Save { changes: vec![Pending::Blame { id, blame }, attempt] }
            }
            7..=9 => {
                let mut game = self.new_game();
                game.header.interrupted = self.below(4) == 0;
                self.export(game.win(300), now);
                let files = self.files.clone();
                let files = (0..=self.below(9)).filter_map(|_| self.pick(&files)).collect();
                Action::Import { files, named: self.below(3) == 0 }
            }
            10..=12 => Action::Merge,
            13..=15 => Action::Delete { id: self.pick_id(device, is_finished)? },
            16 => Action::Restore { id: self.pick_id(device, |row| row.deletion().is_some())? },
            _ => Action::Undo,
        })
    }

    fn new_game(&mut self) -> Sitting {
        let id = GameId::from_bits(self.rng.next_u64(), self.rng.next_u64());
        let spec = |side, mines| Size::new(side, side).and_then(|size| Spec::new(size, mines));
        let (spec, first_click, daily) = match self.below(5) {
            // The first click wins this one, so all its games are alike.
            0 => (spec(3, 8), FirstClick::Safe, None),
            1 | 2 => (spec(5, 5), FirstClick::Safe, None),
            day => (
                Ok(Level::Beginner.spec()),
                FirstClick::Opening,
                Daily::from_seed(20_270_100 + day as u64),
            ),
        };
        let spec = spec.expect("a board");
        let rng = &mut Rng::new(daily.map_or_else(|| self.rng.next_u64(), Daily::seed));
        let mode = if daily.is_some() { Mode::NoGuess } else { Mode::Standard };
        let mut header = Header { daily, ..Header::new(Rules::new(spec, first_click, mode)) };
        if self.below(10) == 0 {
            (header.player, header.practice) = (Player::Bot, Reason::Bot.into());
        }
        Sitting::new(id, header, Layout::random(spec, first_click, spec.size().centre(), rng))
    }

    fn play(&mut self, mut game: Sitting, now: u64) -> Action {
        let pace_ms = 100 + self.below(900) as u64;
        let mut changes = vec![game.open(false, pace_ms).save(now)];
        if !game.is_over() {
            game.header.helped |= self.below(6) == 0;
            match self.below(6) {
                0 => game.open(true, pace_ms),
                1 => game.give_up(),
                2 | 3 => game.open(false, pace_ms),
                _ => game.win(pace_ms),
            };
            changes.push(game.save(now + 1));
        }
        if game.is_over() && self.below(2) == 0 {
            self.export(&game, now);
        }
        Action::Save { changes }
    }

    /// Two files of one game differ in their dates, and so give it two ids.
    fn export(&mut self, game: &Sitting, now: u64) {
        self.files.extend([game.export("Ann", now), game.export("ann", now - HOUR_MS)]);
    }

    fn attempt(&mut self, now: u64) -> Option<Attempt> {
        let kind = self.pick(Keyword::ALL)?;
        Some(Attempt {
            unix_ms: now,
            began_unix_ms: now - 5000,
            kind,
            puzzle: PuzzleId(self.rng.next_u64() >> 16),
            technique: self.pick(Keyword::ALL)?,
            puzzle_rating: 800 + self.below(600) as u16,
            correct: self.below(2) == 0,
            time_ms: 5000,
            daily: None,
            began_on: None,
            hinted: self.below(4) == 0,
            clicks: (kind == AttemptKind::FewestClicks).then_some(ClickCount { made: 9, best: 7 }),
        })
    }
}
