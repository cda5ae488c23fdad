//! Drives the trainer as a front end would.

use saolei_app::Millis;
use saolei_app::coach::GameAnalysis;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, Request};
use saolei_app::text::Lang;
use saolei_app::text::explain::spans;
use saolei_app::train::{
    Activity, Button, Device, Intent, Mistake, Puzzle, Sitting, TrainerController, TrainerView,
};
use saolei_core::{Cell, Event, Input, Layout, Move, Replay, Size, Tile};
use saolei_records::{Attempt, Change, Record};

use crate::harness::run;

pub struct Trainer {
    pub controller: TrainerController,
    pub now: Millis,
    pub jobs: Vec<(JobId, Request)>,
    pub stored: Vec<Attempt>,
}

impl Trainer {
    pub fn open(
        activity: Activity,
        stored: Vec<Attempt>,
        mistakes: &[Mistake],
        lang: Lang,
    ) -> Self {
        let (attempts, mistakes, seed) = (stored.clone(), mistakes.to_vec(), stored.len() as u64);
        let sitting =
            Sitting { attempts, mistakes, unix_ms: 1000, seed, device: Device::Mouse, lang };
        let (controller, effects) = TrainerController::new(activity, sitting, 0);
        let mut trainer = Self { controller, now: 0, jobs: Vec::new(), stored };
        trainer.take(effects);
        trainer.settle();
        if trainer.view().countdown.is_some() {
            trainer.wait(3000);
        }
        trainer
    }

    pub fn new(activity: Activity) -> Self {
        Self::open(activity, Vec::new(), &[], Lang::English)
    }

    pub fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(id, request) => self.jobs.push((id, request)),
                Effect::Cancel(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Save(Change::Attempt(attempt)) => self.stored.push(attempt),
                other => panic!("{other:?}"),
            }
        }
    }

    pub fn finish_job(&mut self) {
        if let Some((id, request)) = self.jobs.pop() {
            let effects = self.controller.job_done(id, run(&request), self.now);
            self.take(effects);
        }
    }

    pub fn settle(&mut self) {
        while !self.jobs.is_empty() {
            self.finish_job();
        }
    }

    pub fn post(&mut self, intent: Intent) {
        let effects = self.controller.handle(intent, self.now);
        self.take(effects);
    }

    pub fn send(&mut self, intent: Intent) {
        self.post(intent);
        self.settle();
    }

    pub fn view(&self) -> TrainerView<'_> {
        self.controller.view(self.now)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.view().puzzle.unwrap().clone()
    }

    pub fn solve(&mut self) {
        for step in self.puzzle().moves() {
            self.send(Intent::Open(step.answers[0]));
        }
    }

    pub fn wait(&mut self, ms: Millis) {
        self.now += ms;
        self.send(Intent::Tick);
    }

    pub fn labels(&self) -> Vec<String> {
        self.view().buttons.into_iter().map(|(_, label)| label).collect()
    }

    /// Answers with a cell that is no answer, and returns it.
    pub fn fail(&mut self) -> Cell {
        let Puzzle { position, answers, region, .. } = self.puzzle();
        let is_wrong = |cell: &Cell| {
            position.tile(*cell) == Some(Tile::BLANK)
                && region.contains(*cell)
                && !answers.contains(cell)
        };
        let wrong = position.size().cells().find(is_wrong).unwrap();
        self.send(Intent::Open(wrong));
        wrong
    }

    pub fn next(&mut self) {
        self.send(Intent::Press(Button::Next));
    }

    /// Every page is worded, and each sign in its text is on the board.
    pub fn check_pages(&self) {
        assert!(!self.view().pages.pages().is_empty());
        for page in self.view().pages.pages() {
            let text = page.drawn_text();
            assert!(!text.is_empty() && !text.contains(['{', '$', '\n']), "{text}");
            let mut signs = spans(text).filter_map(|(_, sign)| sign);
            assert!(signs.all(|sign| page.signs.iter().any(|on| on.1 == sign)), "{text}");
        }
    }
}

/// A game of clicks, each at a time in seconds and on a row and column from 1.
pub fn game(rows: &[&str], clicks: &[(u64, u16, u16)]) -> GameAnalysis {
    let is_mine =
        |cell: Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*';
    let layout = Layout::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), is_mine).unwrap();
    let click = |&(seconds, row, column): &(u64, u16, u16)| Event {
        time_ms: 1000 * seconds,
        input: Input::Direct(Move::Open(Cell::new(row - 1, column - 1))),
    };
    analysis(Replay::new(layout, clicks.iter().map(click).collect()))
}

/// After its first click, the only easy way on is the 1-1 at the top.
pub const ONE_ONE: &[&str] = &["...*.", ".....", "....*", "...*."];

pub fn analysis(replay: Replay) -> GameAnalysis {
    GameAnalysis::of(&Record::from_file(replay), &|| false).unwrap()
}
