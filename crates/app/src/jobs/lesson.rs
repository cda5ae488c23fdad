//! A lesson's example and its pages.

use saolei_records::by_keyword;
use saolei_solver::hint::Technique;
use saolei_solver::{cancellable, puzzle};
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

impl LessonRequest {
    /// The lesson's example, and its pages: the idea, and then the solver's proof on that board.
    fn run(&self, cancelled: Cancelled) -> Option<(Puzzle, Vec<HintPage>)> {
        let text = example(self.technique).replace(' ', "\n");
        let position = saolei_formats::read_position(text.as_bytes()).ok()?;
        let example = Puzzle::from(puzzle::from_position(&position, cancelled)?);
        let idea = lessons::idea(self.technique, self.lang);
        let mut pages: Vec<HintPage> =
            idea.lines().map(|text| HintPage::saying(text.into())).collect();
        pages.extend(feedback::solution(
            &position,
            &example.win_chances,
            None,
            None,
            self.lang,
            cancelled,
        )?);
        if example.depth.is_some() {
            let mines = cancellable::analyze(&position, cancelled)?.ok()?.mine_cells().to_vec();
            let (lang, safe) =
                (self.lang, names::cells(example.answers.iter().copied(), self.lang));
            let brief = Some(t!(lang, "lesson-summary"));
            let summary = HintPage {
                brief,
                ..HintPage::saying(t!(lang, "lesson-summary-cells", safe = safe))
            };
            pages.push(HintPage { mines, safe: example.answers.clone(), ..summary });
        }
        Some((example, pages))
    }
}

impl Job for LessonRequest {
    const KIND: JobKind = JobKind::Feedback;
    type Reply = Option<(Puzzle, Vec<HintPage>)>;

    fn work(&self, _: Progress, cancelled: Cancelled) -> Option<Self::Reply> {
        Some(self.run(cancelled))
    }
}

/// A small position whose easiest move takes the technique: a `.mine` file, with spaces for breaks.
fn example(technique: Technique) -> &'static str {
    match technique {
        Technique::Basic => "5x4x3 00000 00111 002HH 002HH",
        Technique::OneOne => "5x4x3 001HH 001HH 001HH 001HH",
        Technique::OneTwo => "5x4x3 HH100 HH100 H1121 HHHHH",
        Technique::OneTwoOne => "5x4x3 00000 00000 12121 HHHHH",
        Technique::OneTwoTwoOne => "6x4x5 HHHHHH HHHHHH H21221 H10000",
        Technique::Reduction => "5x4x3 0001H 0012H 001FH 0012H",
        Technique::Hole => "5x4x3 00000 11111 HH1HH HHHHH",
        Technique::Triangle => "5x4x3 001HH 002HH 112HH HH2HH",
        Technique::Subtraction => "5x4x3 001HH 122H1 HHHHH HHHHH",
        Technique::OneThreeOne => "5x4x5 H101H H213H HHHHH HHHHH",
        Technique::TwoTwoTwo => "5x5x6 HHHHH H222H H201H H311H HHHHH",
        Technique::Split => "5x5x5 HHHHH H112H H102H H213H 1HHHH",
        Technique::Chain => "5x4x3 01HHH 12HHH HHHHH HHHHH",
        Technique::Counting => "5x4x3 01HHH 13HHH HHHHH HHHHH",
        Technique::Supposition => "6x4x4 001FHH 1123HH HH1HH1 1111HH",
        _ => "5x4x5 00000 11111 HH2HH FHHHF",
    }
}
