//! Games to test with.

use saolei_core::{FirstClick, Layout, Level, Mode, Rng, Spec};
use saolei_histories::{Device, MemoryStore, Sitting, read_backup};
use saolei_records::changes::{Delete, Report, Save, Saved};
use saolei_records::{Daily, GameId, Header, Reason, Rules};

pub const HOUR: u64 = 3_600_000;
pub const DAY: u64 = 24 * HOUR;
pub const NOW: u64 = 20_000 * DAY;

pub fn id(number: u64) -> GameId {
    GameId::from_bits(0, number)
}

pub fn on_board(number: u64, spec: Spec, first_click: FirstClick) -> Sitting {
    let layout = Layout::random(spec, first_click, spec.size().centre(), &mut Rng::new(number));
    Sitting::new(id(number), Header::new(Rules::new(spec, first_click, Mode::Standard)), layout)
}

/// A Beginner game on a layout of its own.
pub fn game(number: u64) -> Sitting {
    on_board(number, Level::Beginner.spec(), FirstClick::Opening)
}

/// An attempt at one and the same daily.
pub fn daily(number: u64) -> Sitting {
    let mut game = game(0);
    (game.id, game.header.daily) = (id(number), Daily::parse("2027-01-01"));
    game
}

pub fn save(store: &mut MemoryStore, game: &mut Sitting, now: u64) -> Saved {
    store.run(&Save(vec![game.save(now)]))[0]
}

pub fn merge(into: &mut MemoryStore, from: &MemoryStore) -> Report {
    into.merge(&read_backup(&from.backup()), NOW)
}

pub fn delete(store: &mut MemoryStore, id: &GameId) {
    assert!(store.run(&Delete { id: id.clone(), now_unix_ms: NOW }));
}

pub fn reasons(store: &MemoryStore, number: u64) -> Vec<Reason> {
    store.game(&id(number)).expect("the game").summary.header.practice.into()
}
