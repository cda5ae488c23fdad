//! The coach. Games that have no analysis yet get one while the player reads, newest first.

use crossterm::event::KeyCode;
use saolei_app::Millis;
use saolei_app::coach::{Advice, CoachReport, Insight, games_to_analyse, words};
use saolei_app::jobs::{AnalysisRequest, JobId, Reply, Ticket};
use saolei_app::text::{Lang, t};
use saolei_app::train::Activity;

use super::puzzle::PuzzleScreen;
use crate::report::{self, Line, Tone};
use crate::store::Analyses;
use crate::training;
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::screens::reader::Reader;
use crate::tui::screens::viewer::Viewer;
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
    report: Result<Option<CoachReport>, Line>,
    /// The index of the insight on show, and the time that the player aims at there.
    board: usize,
    target_ms: Option<u64>,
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
        let choose = if leads_to_mistakes { training::own_games } else { games_to_analyse };
        let (loaded, lang) = (shared.context.query(|store| store.analyses(choose)), shared.lang());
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
            reader: Reader::new(title, Vec::new()),
            report: Ok(None),
            board: 0,
            target_ms: None,
            refreshed: 0,
        };
        screen.analyse_next(shared);
        match failure {
            Some(line) => screen.report = Err(line),
            None => screen.refresh(shared),
        }
        screen
    }

    fn refresh(&mut self, shared: &Shared) {
        let report =
            (!self.leads_to_mistakes).then(|| training::report_on(&self.games, &shared.context));
        self.report = Ok(report.filter(|report| report.games > 0 || self.analysing.is_none()));
    }

    fn coached(&self) -> Option<&CoachReport> {
        self.report.as_ref().ok()?.as_ref()
    }

    fn insight(&self) -> Option<&Insight> {
        self.coached()?.insights.get(self.board)
    }

    /// What Enter starts: the drill for the advice at the top.
    fn drill(&self) -> Option<Activity> {
        Some(
            self.insight()
                .filter(|_| self.board > 0)
                .map_or(self.coached()?.drill(), Insight::drill),
        )
    }

    fn lines(&self, lang: Lang) -> Vec<Line> {
        let Some(coached) = self.coached() else {
            return Vec::from_iter(self.report.clone().err());
        };
        let mut lines =
            Vec::from_iter((self.board == 0).then(|| report::coach::advice(coached, lang)));
        if let Some(insight) = self.insight() {
            if self.board > 0 || coached.advice != Advice::Speed {
                lines.push(Tone::Heading.line(words::change(insight, lang)));
            }
            lines.extend(report::coach::moments(
                insight,
                |number, _| t!(lang, "coach-press", key = number),
                lang,
            ));
            lines.extend(report::coach::figures(insight, self.target_ms, lang));
        }
        lines.extend(report::coach::techniques(coached, lang));
        lines
    }

    fn keys(&self, lang: Lang) -> Vec<KeyHint> {
        let boards = self.coached().map_or(0, |coached| coached.insights.len());
        let mut keys = vec![KeyHint(KeyCode::Enter, t!(lang, "coach-practise"))];
        keys.extend((boards > 1).then(|| KeyHint(KeyCode::Tab, t!(lang, "key-next-board"))));
        keys.extend(
            [key('-', String::new()), key('+', t!(lang, "key-target"))]
                .into_iter()
                .filter(|_| boards > 0),
        );
        keys
    }

    fn open_moment(&self, digit: char, shared: &mut Shared, now: Millis) -> Option<Action> {
        let moment = self.insight()?.change.moments.get(digit.to_digit(10)? as usize - 1)?;
        let record = shared.context.query(|store| store.record(&moment.game)).ok()??;
        Action::open(Viewer::over_game(record, shared, now).stopped_at(
            Some(moment.at_ms),
            shared,
            now,
        ))
    }

    /// A game that cannot be read is passed over.
    fn analyse_next(&mut self, shared: &mut Shared) {
        self.analysing = std::iter::from_fn(|| self.backlog.pop()).find_map(|at| {
            let record =
                shared.context.query(|store| store.record(&self.games[at].0.id)).ok()??;
            Some((shared.jobs.ask(AnalysisRequest(record)), at))
        });
    }

    fn mistakes(&self, shared: &mut Shared, now: Millis) -> Action {
        let mistakes = training::mistakes(&self.games);
        Action::Replace(Box::new(PuzzleScreen::new(Activity::Mistakes, mistakes, shared, now)))
    }
}

impl Screen for CoachScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let progress = self.analysing.as_ref().map(|_| {
            let done = self.backlog_at_first - self.backlog.len() - 1;
            Tone::Faint.line(words::progress(done, self.backlog_at_first, canvas.lang))
        });
        self.reader.set_lines(progress.into_iter().chain(self.lines(canvas.lang)).collect());
        self.reader.set_keys(self.keys(canvas.lang));
        self.reader.draw(canvas, shared, now);
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        match gesture {
            Gesture::Key(KeyCode::Enter) if self.leads_to_mistakes => {
                Some(self.mistakes(shared, now))
            }
            Gesture::Key(KeyCode::Enter) => {
                Action::open(PuzzleScreen::new(self.drill()?, Vec::new(), shared, now))
            }
            Gesture::Key(KeyCode::Char(digit @ '1'..='3')) => self.open_moment(digit, shared, now),
            Gesture::Key(KeyCode::Tab) => {
                (self.board, self.target_ms) =
                    ((self.board + 1) % self.coached()?.insights.len().max(1), None);
                None
            }
            Gesture::Key(KeyCode::Char(sign @ ('+' | '=' | '-'))) => {
                let time_ms = self.insight()?.target(self.target_ms).time_ms;
                self.target_ms =
                    Some(if sign == '-' { time_ms.max(2000) - 1000 } else { time_ms + 1000 });
                None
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
            let _ = shared
                .context
                .query(|store| store.put_analyses([(&self.games[at].0.id, &analysis)]));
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
