use saolei_app::coach::GameAnalysis;
use saolei_app::controller::Controller;
use saolei_app::play::{self, GameController};
use saolei_app::preferences::Preferences;
use saolei_app::review::GameReview;
use saolei_app::study::{Edited, Intent, Source, StudyController};
use saolei_app::text::Lang;
use saolei_core::{Cell, Extent, Tile};

use crate::harness::settle;

fn studying(text: &str) -> StudyController {
    let position = saolei_formats::find_position(text.as_bytes()).unwrap().position;
    let (mut study, effects) =
        StudyController::new(position.into(), Default::default(), Lang::English);
    settle(&mut study, effects);
    study
}

fn send(study: &mut StudyController, intent: Intent) {
    let effects = study.handle(intent, 0);
    settle(study, effects);
}

#[test]
fn play_goes_on_from_the_very_position_on_any_layout_that_fits() {
    // A zero with a closed neighbour, a wrong flag, and a 1 with two places for its mine.
    let mut study = studying("5x2x1\nH001H\nF00HH\n");
    let mut mines = std::collections::BTreeSet::new();
    for seed in 0..20 {
        send(&mut study, Intent::PlayOn { seed });
        let game = study.take_game(0).unwrap();
        assert_eq!(game.view(), study.view(0).position);
        assert!(game.header().is_practice() && study.take_game(0).is_none());
        mines.extend(game.game().layout().unwrap().mine_cells());
    }
    assert_eq!(Vec::from_iter(mines), [Cell::new(0, 4), Cell::new(1, 4)]);
}

#[test]
fn setting_up_a_position_is_not_held_against_the_player_and_a_retry_keeps_it() {
    // Opened one by one, the second and third numbers would be guesses.
    let mut study = studying("8x1x3\nH1H1H1HH\n");
    send(&mut study, Intent::PlayOn { seed: 0 });
    let session = study.take_game(0).unwrap();
    let record = session.record().unwrap();
    assert_eq!(GameReview::new(&record, &|_| {}, &|| false).unwrap().moves.len(), 0);
    let analysis = GameAnalysis::of(&record, &|| false);
    assert_eq!(analysis, Some(Default::default()));
    let (mut game, _) = GameController::new(session, Preferences::default(), 0);
    game.handle(play::Intent::CycleMark(Cell::new(0, 0)), 0);
    game.handle(play::Intent::Retry, 0);
    assert_eq!(game.session().view(), study.view(0).position);
}

#[test]
fn thinking_deeper_solves_what_was_too_large_and_is_offered_once() {
    let mut study = studying("5x4x6\n1HHHH\nHHHHH\nHHHHH\nHHHHH\n");
    let (quick, was_offered) =
        (study.view(0).page.unwrap().text.clone(), study.view(0).can_think_deeper);
    let effects = study.handle(Intent::ThinkDeeper, 0);
    assert!(was_offered && study.view(0).is_thinking && study.view(0).odds.is_some());
    settle(&mut study, effects);
    assert!(study.view(0).page.unwrap().text != quick && !study.view(0).can_think_deeper);
    assert!(!studying("4x1x1\nH1HH\n").view(0).can_think_deeper);
}

#[test]
fn nothing_is_played_on_that_is_impossible_or_won() {
    for text in ["3x1x1\n2HH\n", "3x1x1\n01H\n"] {
        let mut study = studying(text);
        send(&mut study, Intent::PlayOn { seed: 0 });
        assert!(study.take_game(0).is_none() && !study.view(0).is_too_wide, "{text}");
    }
}

#[test]
fn the_best_move_comes_back_after_a_question_about_another_cell() {
    let mut study = studying("4x1x1\nH1HH\n");
    send(&mut study, Intent::Explain);
    let best = study.view(0).page.unwrap().text.clone();
    send(&mut study, Intent::ExplainCell(Cell::new(0, 0)));
    assert_ne!(study.view(0).page.unwrap().text, best);
    send(&mut study, Intent::Dismiss);
    assert!(study.view(0).odds.is_some());
    send(&mut study, Intent::Explain);
    assert_eq!(study.view(0).page.unwrap().text, best);
}

#[test]
fn the_findings_follow_each_change_and_a_drag_is_undone_whole() {
    let position = saolei_formats::read_position(b"4x1x1\nH1HH\n").unwrap();
    let (mut study, effects) =
        StudyController::new(position.clone().into(), Default::default(), Lang::English);
    settle(&mut study, effects);
    assert_eq!(study.view(0).page.unwrap().safe, [Cell::new(0, 3)]);
    for (column, begins_stroke) in [(0, true), (2, false)] {
        let cell = Cell::new(0, column);
        let effects = study.handle(Intent::Paint { cell, tile: Tile::Open(0), begins_stroke }, 0);
        assert!(study.view(0).is_thinking && study.view(0).odds.is_none());
        settle(&mut study, effects);
    }
    assert!(study.view(0).is_impossible);
    assert!(study.view(0).page.unwrap().clues.contains(&Cell::new(0, 1)));
    study.handle(Intent::Undo, 0);
    assert_eq!((study.view(0).position, study.view(0).can_undo), (&position, false));
}

#[test]
fn undo_and_redo_go_on_in_a_later_sitting_and_a_stroke_that_is_taken_back_leaves_no_trace() {
    let paint = |column| Intent::Paint {
        cell: Cell::new(0, column),
        tile: Tile::FLAG,
        begins_stroke: true,
    };
    let (mut first, mut later) = (studying("4x1x1\nHHHH\n"), studying("2x1x1\nHH\n"));
    for intent in [paint(0), paint(1), Intent::TakeBackStroke, paint(2), Intent::Undo] {
        send(&mut first, intent);
    }
    send(&mut later, Intent::Restore(first.edited().clone(), first.history().nearest(100)));
    let flags =
        [Intent::Redo, Intent::Undo, Intent::Undo, Intent::Undo, Intent::Redo].map(|intent| {
            send(&mut later, intent);
            (later.position().size().width(), later.position().flags())
        });
    assert_eq!(flags, [(4, 2), (4, 1), (4, 0), (4, 0), (4, 1)]);
    send(&mut later, paint(3));
    assert!(!later.view(0).can_redo);
}

#[test]
fn without_a_total_the_conditions_are_told_and_the_total_lifts_them() {
    let mut study = studying("HHHH\n111H\n");
    let view = study.view(0);
    assert!(view.notes.iter().any(|note| note.contains("total")) && !view.can_play_on());
    assert!(!view.if_whole.is_empty() && view.page.unwrap().text.contains("only if"));
    let size = study.position().size();
    send(&mut study, Intent::Resize(size, Extent::Total(1)));
    assert!(study.view(0).notes.is_empty() && study.view(0).can_play_on());
}

#[test]
fn a_proof_may_use_cells_beyond_a_cut_side_and_marks_only_those_that_are_shown() {
    let mut study = studying("3x2\n0HH\nHHH\ncut:top,left");
    assert!(study.view(0).page.unwrap().text.contains("just beyond"));
    for _ in 0..3 {
        send(&mut study, Intent::Explain);
        let corners = study.view(0).page.unwrap().corners();
        assert!(corners.into_iter().flatten().all(|cell| study.position().size().contains(cell)));
    }
}

#[test]
fn an_unsure_cell_proves_nothing_until_it_is_mended_with_those_that_look_like_it() {
    let mut study = studying("5x1x2\n1H1HH\n");
    let source = Source {
        id: 1,
        area: [0.0; 4],
        groups: vec![0, 1, 0, 1, 2],
        has_counter: true,
        is_lost: false,
        mended: Vec::new(),
    };
    let (unsure, source) = (vec![Cell::new(0, 0), Cell::new(0, 2)], Some(source));
    let read = Edited { unsure, source, ..study.edited().clone() };
    send(&mut study, Intent::Load(read.clone()));
    assert!(study.view(0).page.unwrap().safe.is_empty());
    send(&mut study, Intent::Mend(Cell::new(0, 2), Tile::Open(1)));
    assert_eq!(
        (&study.edited().unsure[..], &study.view(0).page.unwrap().safe[..]),
        (&[][..], &[Cell::new(0, 3)][..])
    );
    // The counter showed the mines that were left, so a flag that was missed adds to the total.
    send(&mut study, Intent::Mend(Cell::new(0, 4), Tile::FLAG));
    assert_eq!(study.edited().position.mines(), Some(3));
    (0..2).for_each(|_| send(&mut study, Intent::Undo));
    assert_eq!(study.edited(), &read);
}
