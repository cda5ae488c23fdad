//! What the result card says of a game that is over.

use saolei_app::play::GameView;
use saolei_app::speed;
use saolei_app::text::{self, Lang, numbers, t};
use saolei_core::Status;
use saolei_records::{Blame, Figures};

use crate::report::Tone;
use crate::tui::canvas::key;
use crate::tui::stage::{Card, Figure};

pub fn card(view: &GameView, lang: Lang) -> Option<Card> {
    let figures = figures(view, view.figures?, lang);
    let (tone, headline) = match view.board.status() {
        Status::Won => (Tone::Good, t!(lang, "you-win")),
        _ => (Tone::Bad, t!(lang, "you-lose")),
    };
    let play_again = key('n', t!(lang, "result-again"));
    let (remark, suggestion) = match view.loss.map(|loss| loss.blame()) {
        Some(Blame::Mistake) => {
            (Some(t!(lang, "result-mistake")), key('v', t!(lang, "result-see-why")))
        }
        Some(Blame::Luck) => (Some(t!(lang, "result-luck")), play_again),
        _ => (view.is_best_time.then(|| t!(lang, "result-best")), play_again),
    };
    Some(Card { tone, headline, remark, figures, suggestion })
}

/// The most important first. One without a value is left out.
fn figures(view: &GameView, figures: &Figures, lang: Lang) -> Vec<Figure> {
    let is_lost = view.board.status() != Status::Won;
    let estimate = view.scores.and_then(|scores| scores.estimated_ms).filter(|_| is_lost);
    let [estimate_label, estimate_value] = speed::words::estimate(estimate, lang);
    let all = [
        (t!(lang, "review-duration"), Some(numbers::seconds(figures.time_ms, lang))),
        ("3BV".into(), Some(text::game::bbbv(figures))),
        ("3BV/s".into(), Some(numbers::ratio(figures.speed()))),
        (t!(lang, "result-efficiency"), Some(numbers::ratio(figures.efficiency()))),
        (t!(lang, "result-rank"), view.rank.map(|rank| format!("#{rank}"))),
        (estimate_label, estimate.map(|_| estimate_value)),
    ];
    all.into_iter().filter_map(|(label, value)| Some(Figure { label, value: value? })).collect()
}
