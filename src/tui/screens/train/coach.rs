//! The coach. Games that have no analysis yet get one while the player reads, newest first.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::jobs::{AnalysisRequest, JobId, Reply, Ticket};
use saolei_app::text::t;
use saolei_app::train::{self, Activity, CoachReport, GameAnalysis, Technique};

use super::puzzle::PuzzleScreen;
use crate::report::{self, Line, Tone};
use crate::store::{Analyses, Store};
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::screens::reader::Reader;
use crate::tui::screens::{Action, Gesture, Screen};
use crate::tui::shared::Shared;

/// While a backlog is analysed, the table is worked out again this often.
const REFRESH_MS: Millis = 1000;

pub struct CoachScreen {
    games: Analyses,
    /// The places in `games` of those still to analyse, and how many there were at first.
    backlog: Vec<usize>,
    backlog_at_first: usize,
    analysing: Option<(Ticket<AnalysisRequest>, usize)>,
    /// It gives way to the player's mistakes as soon as they are all known.
    leads_to_mistakes: bool,
    reader: Reader,
    report: Vec<Line>,
    next: Option<Technique>,
    refreshed: Millis,
}

impl CoachScreen {
    pub fn new(shared: &mut Shared) -> Self {
        Self::load(false, shared)
    }

    pub fn before_mistakes(shared: &mut Shared) -> Self {
        Self::load(true, shared)
    }

    fn load(leads_to_mistakes: bool, shared: &mut Shared) -> Self {
        let (loaded, lang) = (shared.context.query(Store::analyses), shared.lang());
        let failure = loaded.as_ref().err().map(|error| Tone::Bad.line(error.to_string()));
        let games = loaded.unwrap_or_default();
        let backlog: Vec<usize> = (0..games.len()).filter(|&at| games[at].1.is_none()).collect();
        let title =
            if leads_to_mistakes { t!(lang, "train-mistakes") } else { t!(lang, "train-coach") };
        let mut screen = Self {
            games,
            backlog_at_first: backlog.len(),
            backlog,
            analysing: None,
            leads_to_mistakes: leads_to_mistakes && failure.is_none(),
            reader: Reader::new(title, Vec::new())
                .with_key(KeyHint(KeyCode::Enter, t!(lang, "coach-practise"))),
            report: Vec::new(),
            next: None,
            refreshed: 0,
        };
        screen.analyse_next(shared);
        match failure {
            Some(line) => screen.report = vec![line],
            None => screen.refresh(shared),
        }
        screen
    }

    fn analysed(&self) -> impl Iterator<Item = &GameAnalysis> {
        self.games.iter().filter_map(|game| game.1.as_ref())
    }

    fn refresh(&mut self, shared: &Shared) {
        let coach = CoachReport::of(self.analysed());
        if !self.leads_to_mistakes && (coach.games > 0 || self.analysing.is_none()) {
            self.report = report::coach::lines(&coach, shared.lang());
            self.next = coach.next.map(|row| row.technique);
        }
    }

    /// A game that cannot be read is passed over.
    fn analyse_next(&mut self, shared: &mut Shared) {
        self.analysing = std::iter::from_fn(|| self.backlog.pop()).find_map(|at| {
            let record = shared.context.query(|store| store.record(&self.games[at].0)).ok()??;
            Some((shared.jobs.ask(AnalysisRequest(record)), at))
        });
    }

    fn mistakes(&self, shared: &mut Shared, now: Millis) -> Action {
        let mistakes = self.analysed().flat_map(|game| game.mistakes.iter().cloned()).collect();
        Action::Replace(Box::new(PuzzleScreen::new(Activity::Mistakes, mistakes, shared, now)))
    }
}

impl Screen for CoachScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let progress = self.analysing.as_ref().map(|_| {
            let done = self.backlog_at_first - self.backlog.len() - 1;
            Tone::Faint.line(train::words::progress(done, self.backlog_at_first, canvas.lang))
        });
        self.reader.set_lines(progress.into_iter().chain(self.report.iter().cloned()).collect());
        self.reader.draw(canvas, shared, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        match gesture {
            Gesture::Key(KeyCode::Enter) if self.leads_to_mistakes => {
                Some(self.mistakes(shared, now))
            }
            Gesture::Key(KeyCode::Enter) => {
                let activity = self.next.map_or(Activity::Rated, Activity::Drill);
                Action::open(PuzzleScreen::new(activity, Vec::new(), shared, now))
            }
            _ => self.reader.handle(gesture, shared, now),
        }
    }

    fn awaits(&self, id: JobId) -> bool {
        self.analysing.as_ref().is_some_and(|(job, _)| job.id == id)
    }

    fn job_done(&mut self, _: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        if let Some((job, at)) = self.analysing.take() {
            let analysis = job.read(reply);
            // An analysis that cannot be stored is made again the next time.
            let _ =
                shared.context.query(|store| store.put_analyses([(&self.games[at].0, &analysis)]));
            self.games[at].1 = Some(analysis);
        }
        self.analyse_next(shared);
        if self.analysing.is_none() || now >= self.refreshed + REFRESH_MS {
            self.refreshed = now;
            self.refresh(shared);
        }
    }

    fn tick(&mut self, shared: &mut Shared, now: Millis) -> Option<Action> {
        self.next_tick(now).map(|_| self.mistakes(shared, now))
    }

    fn next_tick(&self, _: Millis) -> Option<Millis> {
        (self.leads_to_mistakes && self.analysing.is_none()).then_some(0)
    }

    fn close(&mut self, shared: &mut Shared, _: Millis) {
        self.analysing.iter().for_each(|(job, _)| shared.jobs.cancel(job.id));
    }
}
