//! The statistics. Losses that were left unjudged are judged while the player reads.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::jobs::{JobId, JobKind, Reply, Request};
use saolei_app::records::{Blame, GameId};
use saolei_app::review::Loss;
use saolei_app::text::t;

use super::reader::Reader;
use super::{Action, Gesture, Screen, history};
use crate::report::{self, Tone};
use crate::store::Verdicts;
use crate::tui::canvas::{Canvas, key};
use crate::tui::shared::Shared;

pub struct StatisticsScreen {
    reader: Reader,
    unjudged: Vec<GameId>,
    judging: Option<(JobId, GameId)>,
    verdicts: Verdicts,
}

impl StatisticsScreen {
    pub fn new(shared: &mut Shared) -> Self {
        let lang = shared.lang();
        let reader = Reader::new(t!(lang, "stats-title"), Vec::new());
        let reader = reader.with_key(key('b', t!(lang, "key-history")));
        let mut screen =
            Self { reader, unjudged: Vec::new(), judging: None, verdicts: Verdicts::new() };
        screen.load(shared);
        screen.judge_next(shared);
        screen
    }

    fn load(&mut self, shared: &Shared) {
        self.reader.set_lines(
            match shared.context.query(|store| store.statistics(&self.verdicts)) {
                Ok(mut statistics) => {
                    self.unjudged = std::mem::take(&mut statistics.unjudged);
                    report::statistics::lines(&statistics.into_tallies(), shared.lang())
                }
                Err(error) => vec![Tone::Bad.line(error.to_string())],
            },
        );
    }

    fn judge_next(&mut self, shared: &mut Shared) {
        self.judging = self.unjudged.pop().and_then(|game| {
            let record = shared.context.query(|store| store.record(game)).ok()??;
            let job = JobId::next(JobKind::Verdict);
            shared.jobs.run(job, Request::Verdict(record));
            Some((job, game))
        });
    }
}

impl Screen for StatisticsScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        self.reader.draw(canvas, shared, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        match gesture {
            Gesture::Key(KeyCode::Char('b')) => history::open(shared),
            _ => self.reader.handle(gesture, shared, now),
        }
    }

    fn awaits(&self, id: JobId) -> bool {
        self.judging.is_some_and(|(job, _)| job == id)
    }

    fn job_done(&mut self, _: JobId, reply: Reply, shared: &mut Shared, _: Millis) {
        if let (Some((_, game)), Reply::Verdict(loss)) = (self.judging, reply) {
            self.verdicts.insert(game, loss.map_or(Blame::Unknown, Loss::blame));
        }
        self.judge_next(shared);
        if self.judging.is_none() {
            self.load(shared);
        }
    }

    fn close(&mut self, shared: &mut Shared, _: Millis) {
        self.judging.into_iter().for_each(|(job, _)| shared.jobs.cancel(job));
        if !self.verdicts.is_empty() {
            let _ = shared.context.query(|store| store.set_verdicts(&self.verdicts));
        }
    }
}
