//! Two windows on one store, driven at random, with replies and receipts that come late.

use std::collections::{BTreeMap, BTreeSet};

use saolei_app::play::{Intent, Session, Waiting};
use saolei_app::setup::{Setup, Source};
use saolei_core::{Button, Cell, FirstClick, Input, Level, Mode, Rng, Size, Spec, Status, Tile};
use saolei_records::{Daily, GameKey, Outcome, Player, Record, Rules, verify};

use crate::harness::{Store, Window};

/// What the test itself saw happen to a stored game.
#[derive(Clone, Copy, Default)]
struct Witnessed {
    is_known: bool,
    had_help: bool,
    was_paused: bool,
}

struct Walk {
    rng: Rng,
    store: Store,
    windows: [Window; 2],
    /// Of each window's present game.
    current: [(GameKey, Witnessed); 2],
    by_row: BTreeMap<usize, Witnessed>,
    cases: BTreeSet<&'static str>,
}

fn some_setup(rng: &mut Rng) -> Setup {
    let spec = Spec::new(Size::new(4, 4).unwrap(), 3).unwrap();
    let rules = Rules::new(spec, FirstClick::ALL[rng.below(3)], Mode::ALL[rng.below(3)]);
    let daily = Daily::parse(["2027-03-04", "2027-03-05"][rng.below(2)]).unwrap();
    match rng.below(8) {
        0 => Setup::daily(Level::Beginner, daily),
        1 => Setup { source: Source::Seed(daily.seed()), ..Setup::daily(Level::Beginner, daily) },
        _ => Setup::random(rules),
    }
}

impl Walk {
    fn some_intent(&mut self, which: usize) -> Intent {
        let (rng, session) = (&mut self.rng, self.windows[which].game.session());
        let size = session.view().size();
        let mut cell = size.cell(rng.below(size.area()));
        let is_safe = |&cell: &Cell| {
            session.view().tile(cell).is_some_and(Tile::can_open)
                && session.game().layout().is_some_and(|layout| !layout.is_mine(cell))
        };
        let button = [Button::Left, Button::Right, Button::Middle][rng.below(3)];
        match rng.below(if session.status().is_over() { 6 } else { 60 }) {
            0..=2 => Intent::NewGame { setup: some_setup(rng), seed: rng.next_u64() },
            3 => Intent::Retry,
            4 => Intent::Undo,
            5 => Intent::ChangeRules { rules: some_setup(rng).rules, seed: rng.next_u64() },
            6 => Intent::Pause,
            7..=12 => Intent::Unpause,
            13 => Intent::Hint(cell),
            14 => Intent::ToggleOdds,
            15 => Intent::PositionCopied,
            16 => Intent::Dismiss,
            17 => Intent::CycleMark(cell),
            18 => Intent::SwitchTo(Box::new(
                Session::deal(&Setup::random(Rules::default()), 1, 0).unwrap(),
            )),
            19..=21 => Intent::Input(Input::Press(button, cell.into())),
            22..=24 => Intent::Input(Input::Release(button, cell.into())),
            kind => {
                cell = size.cells().find(is_safe).filter(|_| kind > 32).unwrap_or(cell);
                Intent::OpenOrChord(cell)
            }
        }
    }

    fn step(&mut self) {
        let which = self.rng.below(2);
        let (choice, intent) = (self.rng.below(40), self.some_intent(which));
        let (window, (key, witnessed)) = (&mut self.windows[which], &mut self.current[which]);
        window.now += self.rng.below(300) as u64;
        match choice {
            0..=7 if !window.jobs.is_empty() => {
                let job = window.jobs.remove(self.rng.below(window.jobs.len()));
                window.answer(job);
            }
            8 if !window.cancelled.is_empty() => {
                let (job, before) = (window.cancelled.remove(0), format!("{:?}", window.game));
                window.answer(job);
                assert_eq!(format!("{:?}", window.game), before, "a stale reply was taken");
                self.cases.insert("stale reply");
            }
            9..=12 => window
                .receipts
                .pop_front()
                .into_iter()
                .for_each(|late| window.send(Intent::Receipt(late))),
            13 if window.row.is_some()
                && !window.status().is_over()
                && !window.view().can_go_back =>
            {
                // A kill: nothing is left but what the store holds.
                let (row, was_pending) =
                    (window.row.unwrap(), window.view().waiting == Some(Waiting::Click));
                let position = window.game.session().view().clone();
                witnessed.was_paused |= window.status() == Status::Playing;
                *window = Window::resume(&self.store, row, Player::Person);
                *key = window.game.key();
                assert_eq!(window.game.session().view(), &position);
                assert_eq!(window.view().waiting == Some(Waiting::Click), was_pending);
                self.cases.insert(if was_pending {
                    "killed with a click pending"
                } else {
                    "killed"
                });
            }
            _ => {
                let is_copy =
                    matches!(intent, Intent::PositionCopied) && !window.status().is_over();
                let is_hint = matches!(intent, Intent::Hint(_)) && !window.status().is_over();
                let is_heard = !window.view().is_blocked() && !window.view().board.is_hidden;
                window.send(intent);
                witnessed.had_help |= is_copy || (is_hint && is_heard);
            }
        }
        if key.0 > window.game.key().0 {
            *key = window.game.key();
            *witnessed = Witnessed { was_paused: true, ..self.by_row[&window.row.unwrap()] };
            self.cases.insert("went back");
        } else if *key != window.game.key() {
            let header = window.game.session().header();
            (*key, *witnessed) = (
                window.game.key(),
                Witnessed { is_known: header.is_practice(), ..Witnessed::default() },
            );
        }
        let view = window.view();
        witnessed.had_help |= view.shows_odds;
        witnessed.was_paused |= view.board.is_hidden;
        let is_spoiled = witnessed.is_known || witnessed.had_help || witnessed.was_paused;
        assert!(!(is_spoiled && view.is_best_time()));
        assert!(
            !is_spoiled
                || view.no_best_time.is_some()
                || matches!(window.status(), Status::Lost(_))
        );
        if let (Some(page), Some(layout)) =
            (view.hint.page(), window.game.session().game().layout())
        {
            assert!(
                page.safe.iter().all(|&cell| !layout.is_mine(cell)),
                "a hint outlived its board"
            );
        }
        self.cases.extend(view.is_best_time().then_some("best time"));

        window.write(&mut self.store);
        assert!(
            window.row.is_some() || !window.game.session().is_touched(),
            "a move was not stored"
        );
        // Until the first move, the store's current game is the one that was replaced.
        let row = window.row.filter(|_| !window.view().can_go_back);
        self.by_row.extend(row.map(|row| (row, *witnessed)));
    }

    fn check_store(&mut self) {
        let mut counted_dailies = BTreeSet::new();
        for (index, game) in self.store.games() {
            let (header, record) = (game.summary.header, game.record().ok());
            let (Some(end), Some(witnessed), Some(Record { replay, .. })) =
                (game.summary.end, self.by_row.get(&index), record)
            else {
                continue;
            };
            let verified =
                verify(game.summary.clone().into(), Some(&replay.layout), &replay.events);
            let verified = verified.unwrap().summary;
            assert_eq!((verified.end, verified.trail), (Some(end), game.summary.trail));
            assert_eq!(verified.header, header, "another device would take it for something else");
            let (outcome, status) = (end.outcome, replay.play().game().status());
            match outcome {
                Outcome::Won => assert_eq!(status, Status::Won),
                Outcome::Lost => assert!(matches!(status, Status::Lost(_))),
                Outcome::Abandoned => assert_eq!(status, Status::Playing),
            }
            let must_be_practice =
                witnessed.is_known || (witnessed.had_help && outcome == Outcome::Won);
            match header.daily.filter(|_| !must_be_practice) {
                Some(_) if header.is_practice() => _ = self.cases.insert("daily seen before"),
                Some(daily) => assert!(counted_dailies.insert(daily), "{daily} counted twice"),
                None => assert_eq!(header.is_practice(), must_be_practice),
            }
            self.cases.extend(
                (witnessed.had_help && !header.is_practice()).then_some("helped, and counts"),
            );
        }
        self.cases.extend((!counted_dailies.is_empty()).then_some("daily counts"));
    }
}

#[test]
fn the_rules_of_the_records_hold_in_any_order_of_events() {
    let mut cases = BTreeSet::new();
    for seed in 0..30 {
        let mut walk = Walk {
            rng: Rng::new(seed),
            store: Store::default(),
            windows: [0, 1].map(|seed| Window::open(&Setup::random(Rules::default()), seed)),
            current: Default::default(),
            by_row: BTreeMap::new(),
            cases,
        };
        (0..2000).for_each(|_| walk.step());
        walk.check_store();
        cases = walk.cases;
    }
    let expected = [
        "best time",
        "daily counts",
        "daily seen before",
        "helped, and counts",
        "killed",
        "killed with a click pending",
        "stale reply",
        "went back",
    ];
    assert_eq!(Vec::from_iter(cases), expected);
}
