//! A lesson's examples, each with its question and its explanation.

use saolei_records::by_keyword;
use saolei_solver::hint::Technique;
use saolei_solver::puzzle;
use serde::{Deserialize, Serialize};

use super::job::{Job, JobKind};
use crate::jobs::feedback;
use crate::jobs::puzzle::Puzzle;
use crate::text::explain::HintPage;
use crate::text::{Lang, lessons, names, t};
use crate::{Cancelled, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LessonRequest {
    #[serde(with = "by_keyword")]
    pub technique: Technique,
    pub lang: Lang,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    pub puzzle: Puzzle,
    /// It leads the learner to the idea, and does not name it.
    pub question: HintPage,
    /// The solver's proof and, after the first example, the idea.
    pub explanation: Vec<HintPage>,
}

impl LessonRequest {
    fn example(&self, index: usize, text: &str, cancelled: Cancelled) -> Option<Example> {
        let Self { technique, lang } = *self;
        let position = saolei_formats::read_position(text.replace(' ', "\n").as_bytes()).ok()?;
        let puzzle = Puzzle::from(puzzle::from_position(&position, cancelled)?);
        let mut explanation =
            feedback::solution(&position, &puzzle.win_chances, None, None, lang, cancelled)?;
        let last = explanation.last()?;
        let marks =
            HintPage { mines: last.mines.clone(), safe: last.safe.clone(), ..HintPage::default() };
        let idea = if index == 0 { lessons::idea(technique, lang) } else { String::new() };
        explanation
            .extend(idea.lines().map(|text| HintPage { text: text.into(), ..marks.clone() }));
        let asked = match index {
            0 => lessons::question(technique, lang),
            _ => t!(lang, "lesson-another"),
        };
        let numbers = names::cells(puzzle.clues.iter().copied(), lang);
        let text = match puzzle.clues[..] {
            [] => asked.clone(),
            _ => t!(lang, "lesson-numbers", question = &asked, numbers = numbers),
        };
        let question =
            HintPage { brief: Some(asked), clues: puzzle.clues.clone(), ..HintPage::saying(text) };
        Some(Example { puzzle, question, explanation })
    }
}

impl Job for LessonRequest {
    const KIND: JobKind = JobKind::Feedback;
    type Reply = Vec<Example>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        let examples = examples(self.technique).iter().enumerate();
        examples.map(|(index, text)| self.example(index, text, cancelled)).collect()
    }
}

/// The rows of a lesson's first example: digits, `F` for a flag and `H` for any other closed cell.
pub fn picture(technique: Technique) -> Vec<&'static str> {
    examples(technique).iter().take(1).flat_map(|text| text.split(' ').skip(1)).collect()
}

/// Small positions whose easiest move takes the technique: `.mine` files, with spaces for breaks.
fn examples(technique: Technique) -> &'static [&'static str] {
    match technique {
        Technique::Basic => &["5x4x3 00000 00111 002HH 002HH"],
        Technique::OneOne => &["5x4x3 001HH 001HH 001HH 001HH"],
        Technique::OneTwo => &["5x4x3 HH100 HH100 H1121 HHHHH"],
        Technique::OneTwoOne => &["5x4x3 00000 00000 12121 HHHHH"],
        Technique::OneTwoTwoOne => &["6x4x5 HHHHHH HHHHHH H21221 H10000"],
        Technique::Reduction => &["5x4x3 0001H 0012H 001FH 0012H"],
        Technique::Hole => &["5x4x3 00000 11111 HH1HH HHHHH"],
        Technique::Triangle => &["5x4x3 001HH 002HH 112HH HH2HH"],
        Technique::Subtraction => &["5x4x3 001HH 122H1 HHHHH HHHHH"],
        Technique::OneThreeOne => &["5x4x5 H101H H213H HHHHH HHHHH"],
        Technique::TwoTwoTwo => &["5x5x6 HHHHH H222H H201H H311H HHHHH"],
        Technique::Split => &["5x5x5 HHHHH H112H H102H H213H 1HHHH"],
        Technique::Chain => &[
            "5x4x3 01HHH 12HHH HHHHH HHHHH",
            "6x5x5 H101HH H212HH HH1HHH 11112H 00001H",
            "8x8x13 HHH23F20 HHHF3F20 HHH33121 12HF223F 01H22FF2 01111221 12H10000 HHH10000",
        ],
        Technique::Counting => &["5x4x3 01HHH 13HHH HHHHH HHHHH"],
        Technique::Supposition => &[
            "6x4x4 001FHH 1123HH HH1HH1 1111HH",
            "5x5x5 001H1 001H1 11222 HH3HH 2FHH2",
            "6x5x5 HHHH10 HH3H10 HH3110 HH2H10 HHHH10",
        ],
        _ => &["5x4x5 00000 11111 HH2HH FHHHF"],
    }
}
