use std::cell::RefCell;

use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobKind, Request, ReviewRequest};
use saolei_app::review::{Commentary, Ending, Intent, Loss, ReplayController};
use saolei_app::text::Lang;
use saolei_core::{Cell, Event, FirstClick, Input, Layout, Mode, Move, Rng, Size, Spec, Status};
use saolei_records::{Header, Reason, Record, Rules};

use crate::harness::{Window, run, settle, setup};

/// An opening, a safe cell and then a provable mine, a tenth of a second apart.
fn lost_game() -> Record {
    let mut window = Window::open(&setup("...*./...../...*.", Mode::Standard), 0);
    [(1, 1), (2, 4), (1, 4)].into_iter().for_each(|(row, column)| window.click(row, column));
    window.game.session().record().unwrap()
}

#[test]
fn a_lost_game_opens_on_its_mistake_with_the_proof_and_can_be_played_on() {
    let (mut viewer, effects) = ReplayController::at_loss(lost_game(), Lang::English, 0);
    assert_eq!(viewer.view(0).commentary, Commentary::Thinking);
    settle(&mut viewer, effects);
    let is_asking = |viewer: &ReplayController| {
        let view = viewer.view(0);
        matches!(view.commentary, Commentary::Question(..)) && view.board.odds.is_none()
    };
    assert!(is_asking(&viewer));
    for (cell, is_good) in [(Cell::new(0, 3), false), (Cell::new(0, 4), true)] {
        let effects = viewer.handle(Intent::Try(cell), 0);
        settle(&mut viewer, effects);
        assert_eq!((viewer.view(0).was_good, is_asking(&viewer)), (Some(is_good), !is_good));
    }
    let Commentary::Move(timed, Some(reviewed)) = viewer.view(0).commentary else { panic!() };
    assert!(timed.cell == Cell::new(0, 3) && reviewed.is_mistake);
    assert_eq!(viewer.view(0).board.odds.unwrap().chance(timed.cell), Some(1.0));
    viewer.handle(Intent::Proof, 0);
    assert!(viewer.view(0).proof.page().unwrap().mines.contains(&timed.cell));
    let session = viewer.play_from_here().unwrap().start(0);
    assert!(
        session.header().practice.contains(Reason::Continued)
            && session.status() == Status::Playing
    );
}

#[test]
fn playing_follows_the_time_that_it_is_told_at_the_chosen_speed() {
    let (mut viewer, effects) = ReplayController::new(lost_game(), Lang::English, 1000);
    settle(&mut viewer, effects);
    viewer.handle(Intent::SetSpeed(1), 1000);
    let made = [1199, 1200, 1400].map(|now| {
        viewer.handle(Intent::Tick, now);
        viewer.cursor().moves_made()
    });
    assert_eq!(made, [1, 2, 3]);
    let ending = Ending::Lost(Loss::Blunder { mine: Cell::new(0, 3) });
    assert_eq!(viewer.view(1400).commentary, Commentary::End(ending));
}

#[test]
fn quick_steps_leave_one_job_and_only_its_reply_counts() {
    let (mut viewer, effects) = ReplayController::new(lost_game(), Lang::English, 0);
    settle(&mut viewer, effects);
    let stale = viewer.handle(Intent::Seek(2), 0);
    let latest = viewer.handle(Intent::Step(-1), 0);
    let [Effect::Cancel(old), Effect::Run(new, _)] = &latest[..] else { panic!("{latest:?}") };
    assert_eq!([old.kind, new.kind], [JobKind::Insight; 2]);
    settle(&mut viewer, stale);
    assert!(viewer.view(0).board.odds.is_none());
    assert!(matches!(viewer.close(0)[..], [Effect::Cancel(id)] if id == *new));
}

#[test]
#[should_panic(expected = "another job's reply")]
fn a_reply_under_the_wrong_id_is_not_passed_over() {
    let (mut viewer, effects) = ReplayController::at_loss(lost_game(), Lang::English, 0);
    if let [Effect::Run(id, _), Effect::Run(_, other)] = &effects[..] {
        viewer.job_done(*id, run(other), 0);
    }
}

#[test]
fn every_job_of_a_replay_can_be_cancelled() {
    let (_, effects) = ReplayController::at_loss(lost_game(), Lang::English, 0);
    assert_eq!(effects.len(), 2);
    for effect in effects {
        assert!(matches!(effect, Effect::Run(_, request) if request.run(&|| true).is_none()));
    }
}

#[test]
fn a_long_review_reports_rising_progress_and_stops_when_cancelled() {
    // The best guesses are searched for on the smaller board only.
    for side in [40, 150] {
        let spec = Spec::new(Size::new(side, side).unwrap(), side * side / 4).unwrap();
        let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), &mut Rng::new(1));
        let safe = spec.size().cells().filter(|&cell| !layout.is_mine(cell));
        let events = safe.map(|cell| Event { time_ms: 0, input: Input::Direct(Move::Open(cell)) });
        let header = Header::new(Rules::new(spec, FirstClick::Safe, Mode::Standard));
        let request =
            Request::Review(ReviewRequest(Record::new(header, layout.clone(), events.collect())));

        let shares = RefCell::new(Vec::new());
        let note = |share| shares.borrow_mut().push(share);
        assert!(request.run_with_progress(&note, &|| false).is_some());
        let all = shares.take();
        assert!(all.is_sorted() && all[0] == 0.0 && (0.94..=1.0).contains(&all[all.len() - 1]));

        let has_begun = || shares.borrow().len() > 100;
        assert!(request.run_with_progress(&note, &has_begun).is_none());
        assert!(shares.borrow().len() < all.len() / 2, "{side}");
    }
}
