//! A puzzle or a lesson's example while it is solved.

use saolei_core::{Cell, Tile, View};
use saolei_solver::hint::Technique;
use serde::{Deserialize, Serialize};

use super::view::Mood;
use crate::jobs::lesson::Example;
use crate::jobs::puzzle::Puzzle;
use crate::text::explain::HintPage;
use crate::text::{Lang, names, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Without a cell, the player gave up.
    pub cell: Option<Cell>,
    pub correct: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solving {
    /// From the move that is asked for now.
    pub puzzle: Puzzle,
    /// With the player's own flags.
    pub position: View,
    /// The moves that have been found.
    pub found: usize,
    /// The first move's, which names the puzzle.
    #[serde(with = "saolei_records::by_keyword")]
    pub technique: Technique,
    /// Whether a hint was taken for any move, and for this one.
    pub hinted: bool,
    pub shows_hint: bool,
    /// For an example, what is asked, and what is explained afterwards.
    pub lesson: Option<(HintPage, Vec<HintPage>)>,
    /// An example's latest wrong answer, which costs nothing.
    pub wrong_try: Option<Cell>,
    pub answer: Option<Answer>,
}

impl From<Puzzle> for Solving {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            position: puzzle.position.clone(),
            technique: puzzle.technique,
            puzzle,
            found: 0,
            hinted: false,
            shows_hint: false,
            lesson: None,
            wrong_try: None,
            answer: None,
        }
    }
}

impl From<Example> for Solving {
    fn from(Example { puzzle, question, explanation }: Example) -> Self {
        Self { lesson: Some((question, explanation)), ..puzzle.into() }
    }
}

impl Solving {
    /// Takes a tap, and returns the answer if that ends the puzzle.
    pub fn open(&mut self, cell: Cell) -> Option<Answer> {
        let Self { puzzle, position, .. } = self;
        let is_in_play = !puzzle.is_part || puzzle.region.contains(cell);
        (is_in_play && position.tile(cell) == Some(Tile::BLANK)).then_some(())?;
        let correct = puzzle.answers.contains(&cell);
        if !correct && self.lesson.is_some() {
            self.wrong_try = Some(cell);
            return None;
        }
        let Some(next) = puzzle.next.take_if(|_| correct) else {
            return Some(Answer { cell: Some(cell), correct });
        };
        let before = std::mem::replace(position, next.position.clone());
        let is_kept = |&cell: &Cell| {
            before.tile(cell) == Some(Tile::FLAG) && next.position.tile(cell) == Some(Tile::BLANK)
        };
        before.size().cells().filter(is_kept).for_each(|cell| position.set(cell, Tile::FLAG));
        (self.puzzle, self.found, self.shows_hint) = (*next, self.found + 1, false);
        None
    }

    /// A guess has nowhere to look, and an example shows that from the start.
    pub fn has_hint(&self) -> bool {
        self.lesson.is_none() && !self.shows_hint && self.puzzle.technique != Technique::Guess
    }

    /// What is said beside the board until the answer.
    pub fn page(&self, lang: Lang) -> Option<HintPage> {
        if let Some((question, _)) = &self.lesson {
            return Some(HintPage { focus: Vec::from_iter(self.wrong_try), ..question.clone() });
        }
        let clues = self.shows_hint.then(|| self.puzzle.clues.clone())?;
        if self.puzzle.technique == Technique::Counting {
            return Some(HintPage { clues, ..HintPage::saying(t!(lang, "puzzle-hint-counter")) });
        }
        let text = t!(lang, "puzzle-hint-cells", cells = names::cells(clues.iter().copied(), lang));
        Some(HintPage { clues, brief: Some(t!(lang, "puzzle-hint")), ..HintPage::saying(text) })
    }

    /// The result, or else what the latest tap did if that needs saying.
    pub fn news(&self, lang: Lang) -> Option<(String, Mood)> {
        let Some(Answer { cell, correct }) = self.answer else {
            let moves = self.found + self.puzzle.moves().count();
            return match (self.wrong_try, self.found) {
                (Some(_), _) if self.puzzle.depth.is_none() => {
                    Some((t!(lang, "example-not-best"), Mood::Wrong))
                }
                (Some(_), _) => Some((t!(lang, "example-wrong"), Mood::Wrong)),
                (None, 0) => None,
                (None, found) => Some((
                    t!(lang, "ask-next-move", number = found + 1, moves = moves),
                    Mood::Right,
                )),
            };
        };
        // A miss is named after the move that was missed.
        let name =
            names::technique(if correct { self.technique } else { self.puzzle.technique }, lang);
        let about = match self.lesson {
            Some(_) if self.puzzle.depth.is_none() => String::new(),
            Some(_) => t!(lang, "example-named", name = name),
            None => t!(lang, "result-about", name = name, rating = self.puzzle.rating),
        };
        Some(match (correct, cell) {
            (true, _) => (t!(lang, "result-right", about = about).trim_end().into(), Mood::Right),
            (false, Some(_)) => (t!(lang, "result-wrong", about = about), Mood::Wrong),
            (false, None) => (about, Mood::Plain),
        })
    }
}
