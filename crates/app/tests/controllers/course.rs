//! The course: the first game, and the lessons after it.

use saolei_app::text::{Lang, names};
use saolei_app::train::{
    Activity, Button, Intent, Mood, PUZZLES_PER_LESSON, Technique, lesson_menu, next_lesson,
};
use saolei_core::{Cell, Tile};
use saolei_records::Rating;

use crate::trainer::Trainer;

/// Does only what the board marks, and returns each sentence that it was told.
fn follow_first_game(trainer: &mut Trainer) -> Vec<String> {
    let mut told = Vec::new();
    while trainer.view().is_asking {
        trainer.send(Intent::Press(Button::Hint));
        trainer.check_pages();
        let page = trainer.view().pages.page().unwrap().clone();
        told.push(page.drawn_text().to_owned());
        trainer.send(match (page.focus.first(), page.safe.first()) {
            (Some(&mine), _) => Intent::ToggleFlag(mine),
            (_, safe) => Intent::Open(
                *safe.unwrap_or(&page.signs.first().map_or(Cell::new(0, 0), |it| it.0)),
            ),
        });
        assert!(told.len() < 20);
    }
    told
}

#[test]
fn the_first_screen_asks_for_a_move_and_the_game_teaches_each_control() {
    let mut trainer = Trainer::new(Activity::Lesson(Technique::Basic));
    let told = follow_first_game(&mut trainer);
    for (sentence, word) in
        told.iter().zip(["open the cell", "counts the mines", "right-click", "is safe", "chord"])
    {
        assert!(sentence.contains(word) && sentence.matches('.').count() == 1, "{sentence}");
    }
    assert!(trainer.view().headline.contains("You win") && trainer.stored.len() == 1);
}

#[test]
fn a_slip_does_not_end_the_first_game() {
    let mut trainer = Trainer::new(Activity::Lesson(Technique::Basic));
    trainer.send(Intent::Open(Cell::new(2, 2)));
    assert!(
        trainer.view().mood == Mood::Wrong && trainer.view().board.unwrap().position.opened() == 0
    );
    [(0, 0), (0, 0), (1, 1)]
        .into_iter()
        .for_each(|(row, column)| trainer.send(Intent::Open(Cell::new(row, column))));
    trainer.send(Intent::ToggleFlag(Cell::new(2, 2)));
    [(3, 2), (1, 3), (4, 2)]
        .into_iter()
        .for_each(|(row, column)| trainer.send(Intent::Open(Cell::new(row, column))));
    let view = trainer.view();
    assert!(view.is_asking && view.headline.contains("was a mine"));
    assert_eq!(view.board.unwrap().position.tile(Cell::new(4, 2)), Some(Tile::FLAG));
}

#[test]
fn each_example_is_found_before_it_is_named_as_the_solver_names_it() {
    for (&lang, &lesson) in
        Lang::ALL.iter().flat_map(|lang| Technique::ALL[1..].iter().map(move |it| (lang, it)))
    {
        let mut trainer = Trainer::open(Activity::Lesson(lesson), Vec::new(), &[], lang);
        let (view, name) = (trainer.view(), names::technique(lesson, lang));
        let asked = format!("{} {}", view.title, view.pages.page().unwrap().drawn_text());
        assert!(view.is_asking && !asked.contains(&name), "{asked}");
        assert_eq!(trainer.puzzle().technique, lesson);
        trainer.fail();
        assert!(trainer.view().is_asking);
        trainer.solve();
        trainer.check_pages();
        let is_named = lesson == Technique::Guess || trainer.view().headline.contains(&name);
        assert!(is_named && trainer.stored.is_empty());
    }
}

#[test]
fn the_course_goes_from_lesson_to_lesson_and_is_remembered() {
    let mut trainer = Trainer::new(Activity::Lesson(Technique::Basic));
    follow_first_game(&mut trainer);
    trainer.next();
    for (done, &lesson) in Technique::ALL.iter().enumerate() {
        assert_eq!(next_lesson(&trainer.stored), Some(lesson));
        let mut examples = 0;
        while trainer.stored.len() < PUZZLES_PER_LESSON * (done + 1) {
            assert_eq!(trainer.puzzle().technique, lesson);
            examples += usize::from(trainer.view().status == "Example");
            trainer.solve();
            trainer.next();
        }
        assert_eq!(examples >= 3, [Technique::Chain, Technique::Supposition].contains(&lesson));
    }
    assert!(trainer.view().is_over && next_lesson(&trainer.stored).is_none());
    assert_eq!(trainer.controller.rating(), Rating::of(&[]).value());
    assert!(
        lesson_menu(&trainer.stored, Lang::English)
            .iter()
            .all(|it| it.is_done && it.picture.len() >= 4)
    );
}
