//! Setting up a position, and seeing what the solver makes of it as it changes.

use saolei_core::{Cell, Spec, Tile, View};

use crate::effect::{Effect, Effects};
use crate::hint::Pager;
use crate::jobs::{Findings, JobId, JobKind, Reply, Request};
use crate::odds::Odds;
use crate::text::Lang;
use crate::text::explain::HintPage;

/// How many cells the positions kept for undoing may have in all.
const UNDO_CELLS: usize = 4_000_000;

#[derive(Clone, Debug)]
pub enum Intent {
    /// Change one cell. A drag is undone as a whole, so only its first cell `begins_stroke`.
    Paint {
        cell: Cell,
        tile: Tile,
        begins_stroke: bool,
    },
    /// Change the size or the mines, and keep the cells that still fit.
    Resize(Spec),
    Load(View),
    Clear,
    Undo,
    /// Go through the best move's reasons page by page, in place of its summary.
    Explain,
    ExplainBack,
    SetLanguage(Lang),
    /// The screen is going away, so its job can stop.
    Close,
}

#[derive(Clone, Copy)]
pub struct StudyView<'a> {
    pub position: &'a View,
    pub odds: Option<&'a Odds>,
    /// The best move, a page of its reasons, or why the position is impossible. `None` while the
    /// solver is working, and when nothing is left to open.
    pub page: Option<&'a HintPage>,
    pub reasons: &'a Pager,
    pub is_impossible: bool,
    pub is_thinking: bool,
    pub can_undo: bool,
}

#[derive(Debug)]
pub struct StudyController {
    position: View,
    earlier: Vec<View>,
    lang: Lang,
    odds: Option<Odds>,
    summary: Option<HintPage>,
    reasons: Pager,
    effects: Effects,
}

impl StudyController {
    pub fn new(position: View, lang: Lang) -> (Self, Vec<Effect>) {
        let (earlier, reasons, effects) = Default::default();
        let mut study =
            Self { position, earlier, lang, odds: None, summary: None, reasons, effects };
        study.ask();
        let effects = study.effects.take();
        (study, effects)
    }

    pub fn handle(&mut self, intent: Intent) -> Vec<Effect> {
        match intent {
            Intent::Paint { cell, tile, begins_stroke } => {
                let mut painted = self.position.clone();
                painted.set(cell, tile);
                self.change(painted, begins_stroke);
            }
            Intent::Resize(spec) => {
                let mut resized = View::new(spec);
                let tiles = self.position.size().cells().zip(self.position.tiles());
                tiles.for_each(|(cell, &tile)| resized.set(cell, tile));
                self.change(resized, true);
            }
            Intent::Load(position) => self.change(position, true),
            Intent::Clear => self.change(View::new(self.position.spec()), true),
            Intent::Undo => {
                // A stroke that changed nothing leaves a copy of the position behind.
                let mut earlier = std::iter::from_fn(|| self.earlier.pop());
                if let Some(position) = earlier.find(|earlier| *earlier != self.position) {
                    self.change(position, false);
                }
            }
            Intent::Explain => self.reasons.forward(),
            Intent::ExplainBack => self.reasons.back(),
            Intent::SetLanguage(lang) => {
                self.lang = lang;
                self.ask();
            }
            Intent::Close => self.effects.cancel_all(),
        }
        self.effects.take()
    }

    /// Takes a job's reply. One that it does not await is dropped.
    pub fn job_done(&mut self, id: JobId, reply: Reply) {
        match reply {
            _ if !self.effects.accept(id) => {}
            Reply::Study(Findings::Impossible(why)) => self.summary = Some(why),
            Reply::Study(Findings::Possible { odds, advice }) => {
                self.odds = Some(odds);
                let Some(advice) = advice else { return };
                let (cell, is_safe) = (advice.summary.cell, advice.summary.safe);
                self.summary = Some(HintPage {
                    safe: is_safe.then_some(cell).into_iter().collect(),
                    guess: (!is_safe).then_some(cell),
                    clues: if advice.summary.uses_mine_count {
                        Vec::new()
                    } else {
                        advice.summary.clues
                    },
                    ..HintPage::saying(advice.summary.text)
                });
                self.reasons = Pager::new(advice.pages);
            }
            _ => {}
        }
    }

    pub fn view(&self) -> StudyView<'_> {
        StudyView {
            position: &self.position,
            odds: self.odds.as_ref().filter(|_| self.reasons.page().is_none()),
            page: self.reasons.page().or(self.summary.as_ref()),
            reasons: &self.reasons,
            is_impossible: self.odds.is_none() && self.summary.is_some(),
            is_thinking: self.effects.is_running(JobKind::Study),
            can_undo: self.earlier.iter().any(|earlier| *earlier != self.position),
        }
    }

    fn change(&mut self, position: View, can_be_undone: bool) {
        let old = std::mem::replace(&mut self.position, position);
        if old != self.position {
            self.ask();
        }
        self.earlier.extend(can_be_undone.then_some(old));
        while self.earlier.iter().map(|earlier| earlier.size().area()).sum::<usize>() > UNDO_CELLS {
            self.earlier.remove(0);
        }
    }

    fn ask(&mut self) {
        (self.odds, self.summary, self.reasons) = (None, None, Pager::default());
        self.effects.run(Request::Study { view: self.position.clone(), lang: self.lang });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(study: &mut StudyController, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Run(id, request) = effect {
                study.job_done(id, request.run(&|| false).unwrap());
            }
        }
    }

    #[test]
    fn the_findings_follow_each_change_and_a_drag_is_undone_whole() {
        let position = saolei_formats::read_position(b"4x1x1\nH1HH\n").unwrap();
        let (mut study, effects) = StudyController::new(position.clone(), Lang::English);
        answer(&mut study, effects);
        assert_eq!(study.view().page.unwrap().safe, [Cell::new(0, 3)]);
        for (column, begins_stroke) in [(0, true), (2, false)] {
            let cell = Cell::new(0, column);
            let effects = study.handle(Intent::Paint { cell, tile: Tile::Open(0), begins_stroke });
            assert!(study.view().is_thinking && study.view().odds.is_none());
            answer(&mut study, effects);
        }
        assert!(study.view().is_impossible);
        assert!(study.view().page.unwrap().clues.contains(&Cell::new(0, 1)));
        study.handle(Intent::Undo);
        assert_eq!((study.view().position, study.view().can_undo), (&position, false));
    }
}
