//! What is said of a game that is over.

use saolei_core::Status;
use saolei_records::Blame;

use super::view::GameView;
use crate::jobs::review;
use crate::speed;
use crate::text::{self, Lang, numbers, t};

/// A front end lays it out, and shows as much as it has room for. Each figure is a label and a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub is_won: bool,
    pub headline: String,
    /// What stands out about the result, in a few words.
    pub remark: Option<String>,
    /// The time, 3BV, speed and efficiency.
    pub figures: [[String; 2]; 4],
    /// The place of a win among the ten best, or how long a lost game would have taken.
    pub extra: Option<[String; 2]>,
    /// The community's scores.
    pub scores: Vec<[String; 2]>,
    /// Why the game was lost, once the solver has judged it. It does not name the better move.
    pub verdict: Option<String>,
    /// Who was faster, if the player raced a ghost to the end.
    pub race: Option<String>,
    pub suggestion: Suggestion,
}

/// The best thing to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    PlayAgain,
    Review,
}

impl Suggestion {
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::PlayAgain => t!(lang, "result-again"),
            Self::Review => t!(lang, "result-see-why"),
        }
    }
}

impl ResultCard {
    /// `None` until the game is over.
    pub fn of(view: &GameView, lang: Lang) -> Option<Self> {
        let (figures, scores) = (view.figures?, view.scores?);
        let is_won = view.board.status() == Status::Won;
        let blame = view.loss.map(|loss| loss.blame());
        Some(Self {
            is_won,
            headline: if is_won { t!(lang, "you-win") } else { t!(lang, "you-lose") },
            remark: match blame {
                Some(Blame::Mistake) => Some(t!(lang, "result-mistake")),
                Some(Blame::Luck) => Some(t!(lang, "result-luck")),
                _ => view.is_best_time.then(|| t!(lang, "result-best")),
            },
            figures: [
                [t!(lang, "review-duration"), numbers::seconds(figures.time_ms, lang)],
                ["3BV".into(), text::game::bbbv(figures)],
                ["3BV/s".into(), numbers::ratio(figures.speed())],
                [t!(lang, "result-efficiency"), numbers::ratio(figures.efficiency())],
            ],
            extra: match is_won {
                true => view.rank.map(|rank| [t!(lang, "result-rank"), format!("#{rank}")]),
                false => scores.estimated_ms.map(|ms| speed::words::estimate(Some(ms), lang)),
            },
            scores: speed::words::scores(scores, false, lang),
            verdict: view.loss.map(|loss| review::words::loss_untold(loss, lang)),
            race: view.race.and_then(|race| speed::words::race_result(&race, lang)),
            suggestion: match blame {
                Some(Blame::Mistake) => Suggestion::Review,
                _ => Suggestion::PlayAgain,
            },
        })
    }
}
