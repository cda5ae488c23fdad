//! The drills for speed.

use saolei_app::text::Lang;
use saolei_app::train::{self, Activity, Button, FLASH_ROUND, Intent, Technique};
use saolei_core::Cell;

use crate::trainer::Trainer;

#[test]
fn a_slow_pattern_comes_back_more_often_and_each_round_is_timed() {
    let mut trainer = Trainer::new(Activity::Flash(None));
    for _ in 0..4 {
        for _ in 0..FLASH_ROUND {
            let puzzle = trainer.puzzle();
            assert!(puzzle.region.rows.len() <= 9 && puzzle.next.is_none());
            assert!(puzzle.is_part || puzzle.technique == Technique::OneTwoTwoOne);
            trainer.now += if puzzle.technique == Technique::OneTwo { 4000 } else { 1000 };
            trainer.solve();
        }
        let view = trainer.view();
        assert!(view.is_over && view.headline.contains("12 of 12 right"), "{}", view.headline);
        assert_eq!(view.figures[0], ["1-2", "4.0 s"]);
        trainer.send(Intent::Press(Button::Again));
        trainer.wait(3000);
    }
    let later = &trainer.stored[2 * FLASH_ROUND..];
    let slow = later.iter().filter(|attempt| attempt.technique == Technique::OneTwo).count();
    assert!(3 * slow >= later.len(), "{slow}");
    assert_eq!(
        (train::trends(&trainer.stored, Lang::English).len(), trainer.controller.rating()),
        (1, 1000)
    );
}

fn targets(trainer: &Trainer) -> Vec<Cell> {
    trainer.view().pages.page().unwrap().safe.clone()
}

#[test]
fn a_region_is_counted_against_its_best_line_which_then_plays() {
    let mut trainer = Trainer::new(Activity::FewestClicks);
    let cells = targets(&trainer);
    for &cell in &cells {
        trainer.send(Intent::Open(cell));
    }
    let clicks = trainer.stored[0].clicks.unwrap();
    assert!(
        usize::from(clicks.made) == cells.len()
            && clicks.best + 2 <= clicks.made
            && !trainer.stored[0].correct
    );

    let mut line = Vec::new();
    while trainer.view().pages.has_more() {
        let page = trainer.view().pages.page().unwrap().clone();
        let intent = if page.text.contains("flag") { Intent::ToggleFlag } else { Intent::Open };
        line.push(intent(page.signs[0].0));
        trainer.wait(900);
    }
    let position = trainer.view().board.unwrap().position.clone();
    assert!(
        line.len() == usize::from(clicks.best)
            && cells.iter().all(|&cell| position.tile(cell).unwrap().is_open())
    );

    trainer.send(Intent::Press(Button::Again));
    line.into_iter().for_each(|intent| trainer.send(intent));
    assert!(
        trainer.view().headline.starts_with(&format!("{} clicks:", clicks.best))
            && trainer.stored.len() == 1
    );
    trainer.next();
    assert!(trainer.view().is_asking && targets(&trainer) != cells);
}
