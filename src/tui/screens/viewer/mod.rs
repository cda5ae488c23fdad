//! The replay viewer.

mod insight;
mod tape;
mod timeline;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, F, Home, Left, Right, Tab, Up,
};
use saolei_core::Status;
use saolei_solver::review::Judgement;

use super::export::Export;
use super::reader::Reader;
use super::{Action, Gesture, Screen, Shared, help};
use crate::i18n::{Lang, names, t};
use crate::midend::Session;
use crate::report::review::{Study, is_notable, steps_before};
use crate::report::{self, Line, Tone};
use crate::store::Record;
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::job::Slot;
use crate::tui::stage::{self, Scene, Viewport};
use insight::Insight;
use tape::Tape;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
const FRAME: Duration = Duration::from_millis(33);
/// Long enough for the solver on any usual board, so that quick keys find its answer there.
const PATIENCE: Duration = Duration::from_millis(60);

pub struct Viewer {
    tape: Tape,
    /// While playing: a moment, and the time in the events that was reached at it.
    playing: Option<(Instant, u64)>,
    speed: usize,
    shows_odds: bool,
    /// There is no screen to go back to.
    is_alone: bool,
    viewport: Viewport,
    /// The review, and its report.
    study: Option<(Study, Vec<Line>)>,
    study_job: Slot<(Study, Vec<Line>)>,
    insight: Insight,
    insight_job: Slot<Insight>,
}

impl Viewer {
    /// Opens a lost game just before the click that lost it, and plays any other from the start.
    pub fn new(record: Record, shared: &Shared, now: Instant) -> Self {
        let mut viewer = Self { is_alone: false, ..Self::alone(record, shared, now) };
        if let Status::Lost(_) = viewer.tape.replay().play().game().status() {
            viewer.stop_at(viewer.tape.steps.len().saturating_sub(1), shared.lang());
        }
        viewer
    }

    pub fn alone(record: Record, shared: &Shared, now: Instant) -> Self {
        let (tape, mut study_job) = (Tape::new(record), Slot::new(&shared.waker));
        let (record, lang) = (tape.record.clone(), shared.lang());
        study_job.request(move |_| {
            let study = Study::new(&record.replay);
            let lines = study.lines(&record, lang);
            (study, lines)
        });
        let mut viewer = Self {
            tape,
            playing: None,
            speed: NORMAL_SPEED,
            shows_odds: true,
            is_alone: true,
            viewport: Viewport::default(),
            study: study_job.wait(PATIENCE),
            study_job,
            insight: Insight::default(),
            insight_job: Slot::new(&shared.waker),
        };
        viewer.tape.seek_step(0);
        viewer.start(now);
        viewer
    }

    fn start(&mut self, now: Instant) {
        if self.tape.is_at_end() {
            self.tape.seek_step(0);
        }
        self.insight_job.cancel();
        self.insight = Insight::default();
        self.playing = self.tape.next_event_ms().map(|time_ms| (now, time_ms));
    }

    fn stop_at(&mut self, step: usize, lang: Lang) {
        self.playing = None;
        self.tape.seek_step(step);
        if let Some(step) = self.tape.next_step() {
            self.viewport.reveal(step.cell);
        }
        self.look_into(lang);
    }

    fn look_into(&mut self, lang: Lang) {
        self.insight_job.cancel();
        self.insight = Insight::default();
        let Some(step) = self.tape.next_step() else { return };
        // A chord opens several cells, of which the riskiest tells the story.
        let opened = self.judgements().filter(|judgement| judgement.event == step.event);
        let judgement =
            opened.max_by(|a, b| a.mine_probability.total_cmp(&b.mine_probability)).cloned();
        let (record, view) = (self.tape.record.clone(), self.tape.play().game().view().clone());
        self.insight_job.request(move |_| Insight::new(&record.replay, &view, judgement, lang));
        self.insight = self.insight_job.wait(PATIENCE).unwrap_or_default();
    }

    fn judgements(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.study.iter().flat_map(|(study, _)| &study.review.moves)
    }

    /// The step of the nearest guess or mistake in that direction, or else that end of the game.
    fn notable_step(&self, forward: bool) -> usize {
        let here = self.tape.position();
        let mut events = self
            .judgements()
            .filter(|judgement| is_notable(judgement))
            .map(|judgement| judgement.event);
        let event = match forward {
            true => events.find(|&event| event > here).unwrap_or(usize::MAX),
            false => events.rfind(|&event| event < here).unwrap_or(0),
        };
        steps_before(&self.tape.steps, event)
    }

    fn playhead_ms(&self, now: Instant) -> Option<u64> {
        let (since, time_ms) = self.playing?;
        let elapsed = now.saturating_duration_since(since).mul_f64(SPEEDS[self.speed]);
        Some(time_ms.saturating_add(elapsed.as_millis() as u64))
    }

    fn set_speed(&mut self, speed: usize, now: Instant) {
        self.playing = self.playhead_ms(now).map(|time_ms| (now, time_ms));
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    fn play_from_here(&self, now: Instant) -> Option<Action> {
        let events = match self.tape.play().game().status().is_over() {
            true => self.tape.steps.last()?.event,
            false => self.tape.position(),
        };
        let session = Session::branch(self.tape.record.header, self.tape.replay(), events, now);
        Some(Action::Practise(Box::new(session)))
    }

    fn commentary(&self, lang: Lang) -> Line {
        let verdict =
            || self.study.as_ref().map(|(study, _)| study.verdict(&self.tape.record, lang));
        let said = match self.tape.next_step() {
            _ if self.playing.is_some() => Some(Tone::Faint.line(t!(lang, "viewer-keys"))),
            None => verdict(),
            Some(_) if self.insight_job.is_busy() || self.study.is_none() => None,
            Some(step) => self.insight.lesson.line().or_else(|| {
                let mark =
                    || Tone::Plain.line(t!(lang, "move-mark", cell = names::cell(step.cell)));
                let comment = self.insight.comment.clone().unwrap_or_else(mark);
                let thought = names::seconds(step.thought_ms, lang);
                Some(comment.tone.line(t!(
                    lang,
                    "move-after",
                    comment = comment.text,
                    thought = thought
                )))
            }),
        };
        let said = said.unwrap_or_else(|| Tone::Faint.line(t!(lang, "thinking")));
        match (self.insight.lesson.has_more(), self.insight.lesson.page()) {
            (false, _) => said,
            (true, None) => said.tone.line(t!(lang, "viewer-why", text = said.text)),
            (true, Some(_)) => said.tone.line(t!(lang, "viewer-more", text = said.text)),
        }
    }

    fn keys(&self, lang: Lang) -> Vec<KeyHint> {
        let mut keys = vec![
            key(
                ' ',
                if self.playing.is_some() { t!(lang, "key-pause") } else { t!(lang, "key-play") },
            ),
            KeyHint(Left, String::new()),
            KeyHint(Right, t!(lang, "key-step")),
            KeyHint(Tab, t!(lang, "key-next-risk")),
        ];

        keys.extend([KeyHint(Enter, t!(lang, "key-take-over")), key('i', t!(lang, "key-report"))]);
        keys.push(key('?', t!(lang, "key-help")));
        keys.push(if self.is_alone {
            key('q', t!(lang, "key-quit"))
        } else {
            KeyHint(Esc, t!(lang, "key-back"))
        });
        keys
    }

    fn key(&mut self, code: KeyCode, lang: Lang, now: Instant) -> Option<Action> {
        let made = self.tape.steps_made();
        match code {
            Char(' ' | 'p') if self.playing.is_some() => self.stop_at(made, lang),
            Char(' ' | 'p') | F(2) => self.start(now),
            Right | Char('l') => self.stop_at(made + 1, lang),
            Left | Char('h') => self.stop_at(made.saturating_sub(1), lang),
            Char('L') => self.stop_at(made + 10, lang),
            Char('H') => self.stop_at(made.saturating_sub(10), lang),
            Tab | Down | Char('j') => self.stop_at(self.notable_step(true), lang),
            BackTab | Up | Char('k') => self.stop_at(self.notable_step(false), lang),
            Home | Char('g') => self.stop_at(0, lang),
            End | Char('G') => self.stop_at(usize::MAX, lang),
            Char('+' | '=') => self.set_speed(self.speed + 1, now),
            Char('-') => self.set_speed(self.speed.saturating_sub(1), now),
            Char('o') => self.shows_odds = !self.shows_odds,
            Char('t') => self.insight.lesson.forward(),
            Char('T') => self.insight.lesson.back(),
            Esc if self.insight.lesson.page().is_some() => self.insight.lesson.close(),
            Esc | Char('v') => return Some(Action::Close),
            Enter => return self.play_from_here(now),
            Char('i' | 'e' | '?') => {
                self.stop_at(made, lang);
                return match code {
                    Char('i') => Action::open(Reader::new(
                        t!(lang, "key-report"),
                        self.study.as_ref()?.1.clone(),
                        None,
                    )),
                    Char('e') => Action::open(Export::new(self.tape.record.clone(), lang)),
                    _ => Action::open(help::for_viewer(lang)),
                };
            }
            _ => {}
        }
        if let Some(subject) = self.insight.lesson.page().and_then(|page| page.subject()) {
            self.viewport.reveal(subject);
        }
        None
    }
}

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, now: Instant) {
        let (lang, play, insight) = (canvas.lang, self.tape.play(), &self.insight);
        let is_playing = self.playing.is_some();
        let on_clock = self
            .playhead_ms(now)
            .zip(play.started_ms())
            .map(|(now, start)| now.saturating_sub(start));
        let scene = Scene {
            time_ms: on_clock.unwrap_or(play.time_ms()),
            cursor: if is_playing {
                play.pointer()
            } else {
                self.tape.next_step().map(|step| step.cell)
            },
            page: insight.lesson.page().or((!is_playing).then_some(&insight.pointer)),
            odds: insight
                .analysis
                .as_ref()
                .filter(|_| self.shows_odds && insight.lesson.page().is_none()),
            shows_presses: is_playing,
            message: vec![report::blank(), self.commentary(lang)],
            keys: self.keys(lang),
            ..Scene::of(play)
        };
        let row = stage::draw(canvas, &mut self.viewport, &scene);
        let (made, all) = (self.tape.steps_made(), self.tape.steps.len().to_string());
        let status =
            format!("{made:>digits$}/{all} {:>4}x", SPEEDS[self.speed], digits = all.len());
        timeline::draw(
            canvas,
            row,
            &status,
            &self.tape,
            self.study.as_ref().map(|(study, _)| study),
        );
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Instant) -> Option<Action> {
        match gesture {
            Gesture::Key(code) => return self.key(code, shared.lang(), now),
            Gesture::Pick(step, _) => self.stop_at(step, shared.lang()),
            Gesture::Mouse(_) => {
                let (down, across) = gesture.wheel()?;
                self.viewport.scroll(down, across);
            }
        }
        None
    }

    fn tick(&mut self, shared: &mut Shared, now: Instant) -> Option<Action> {
        if let Some(study) = self.study_job.poll() {
            self.study = Some(study);
            if self.playing.is_none() {
                self.look_into(shared.lang());
            }
        }
        if let Some(insight) = self.insight_job.poll() {
            self.insight = insight;
        }
        self.tape.run_until(self.playhead_ms(now)?);
        if self.tape.is_at_end() {
            self.playing = None;
        }
        self.viewport.reveal(self.tape.play().pointer()?);
        None
    }

    fn next_tick(&self, _: Instant) -> Option<Duration> {
        self.playing.map(|_| FRAME)
    }
}
