//! The replay viewer.

mod timeline;

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, F, Home, Left, Right, Tab, Up,
};
use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::board::BoardView;
use saolei_app::controller::{Controller, Effect};
use saolei_app::jobs::{JobId, JobKind, Reply};
use saolei_app::review::{self, Commentary, Intent, ReplayController, ReplayView, SPEEDS};
use saolei_app::speed;
use saolei_app::text::explain::HintPage;
use saolei_app::text::{Lang, t};
use saolei_core::Cell;
use saolei_records::Record;

use super::export::Export;
use super::reader::Reader;
use super::{Action, Gesture, Screen, cursor, help};
use crate::report::{self, Line, Tone, summary};
use crate::tui::canvas::{Canvas, KeyHint, key};
use crate::tui::shared::Shared;
use crate::tui::stage::{self, Scene, Viewport};

const FRAME_MS: Millis = 33;
/// How often the progress of a long review is drawn.
const PROGRESS_MS: Millis = 200;

pub struct Viewer {
    controller: ReplayController,
    /// There is no screen to go back to.
    is_alone: bool,
    viewport: Viewport,
    /// Where the player has moved the cursor in order to answer a question.
    cursor: Option<Cell>,
}

impl Viewer {
    pub fn over_game(record: Record, shared: &mut Shared, now: Millis) -> Self {
        Self::new(ReplayController::at_loss(record, shared.lang(), now), false, shared, now)
    }

    pub fn alone(record: Record, shared: &mut Shared, now: Millis) -> Self {
        Self::new(ReplayController::new(record, shared.lang(), now), true, shared, now)
    }

    /// With a time on the game's clock, it waits at the click that was made then.
    pub fn stopped_at(mut self, at_ms: Option<u64>, shared: &mut Shared, now: Millis) -> Self {
        at_ms.into_iter().for_each(|at_ms| self.send(Intent::SeekTime(at_ms), shared, now));
        self
    }

    fn new(
        (controller, effects): (ReplayController, Vec<Effect>),
        is_alone: bool,
        shared: &mut Shared,
        now: Millis,
    ) -> Self {
        shared.perform(effects);
        let mut viewer = Self { controller, is_alone, viewport: Viewport::default(), cursor: None };
        viewer.follow(now);
        viewer
    }

    fn send(&mut self, intent: Intent, shared: &mut Shared, now: Millis) {
        self.cursor.take_if(|_| !matches!(intent, Intent::Try(_)));
        shared.perform(self.controller.handle(intent, now));
        self.follow(now);
    }

    /// Scrolls to what the proof speaks of, or else to the cursor.
    fn follow(&mut self, now: Millis) {
        let view = self.controller.view(now);
        view.cursor.into_iter().for_each(|cell| self.viewport.reveal(cell));
        view.proof.page().into_iter().for_each(|page| self.viewport.reveal_page(page));
    }

    fn keys(&self, view: &ReplayView, lang: Lang) -> Vec<KeyHint> {
        let is_playing = self.controller.is_playing();
        let mut keys = vec![
            key(' ', if is_playing { t!(lang, "key-pause") } else { t!(lang, "key-play") }),
            KeyHint(Left, String::new()),
            KeyHint(Right, t!(lang, "key-step")),
            match view.wasted {
                Some(_) => KeyHint(Tab, t!(lang, "waste-key-next")),
                None => KeyHint(Tab, t!(lang, "key-next-risk")),
            },
            key('c', t!(lang, "waste-button")),
            match self.controller.can_race() {
                true => key('r', t!(lang, "race-start")),
                false => KeyHint(Enter, t!(lang, "key-take-over")),
            },
            key('i', t!(lang, "key-report")),
            key('?', t!(lang, "key-help")),
            if self.is_alone {
                key('q', t!(lang, "key-quit"))
            } else {
                KeyHint(Esc, t!(lang, "key-back"))
            },
        ];
        if matches!(view.commentary, Commentary::Question(..)) {
            keys.splice(
                ..3,
                [key(' ', t!(lang, "key-open")), key('t', t!(lang, "button-give-up"))],
            );
        }
        keys
    }

    fn key(&mut self, code: KeyCode, shared: &mut Shared, now: Millis) -> Option<Action> {
        let view = self.controller.view(now);
        let asking = self
            .cursor
            .or(view.cursor)
            .filter(|_| matches!(view.commentary, Commentary::Question(..)));
        if let (Some(at), Left | Right | Up | Down | Char('h' | 'j' | 'k' | 'l')) = (asking, code) {
            self.cursor = cursor::moved(at, code, view.board.position, &self.viewport);
            self.viewport.reveal(self.cursor?);
            return None;
        }
        let intent = match code {
            Char(' ') if asking.is_some_and(|cell| !self.viewport.aim_at(cell)) => return None,
            Char(' ') if asking.is_some() => Intent::Try(asking?),
            Char(' ' | 'p') if self.controller.is_playing() => Intent::Pause,
            Char(' ' | 'p') | F(2) => Intent::Play,
            Right | Char('l') => Intent::Step(1),
            Left | Char('h') => Intent::Step(-1),
            Char('L') => Intent::Step(10),
            Char('H') => Intent::Step(-10),
            Tab | Down | Char('j') => Intent::NextRisk,
            BackTab | Up | Char('k') => Intent::PreviousRisk,
            Home | Char('g') => Intent::Seek(0),
            End | Char('G') => Intent::Seek(usize::MAX),
            Char('+' | '=') => Intent::SetSpeed(view.speed + 1),
            Char('-') => Intent::SetSpeed(view.speed.saturating_sub(1)),
            Char('o') => Intent::ToggleOdds,
            Char('c') => Intent::ToggleWaste,
            Char('r') => {
                return Some(Action::SwitchTo(Box::new(self.controller.race()?.start(now))));
            }
            Char('t') => Intent::Proof,
            Char('T') => Intent::ProofBack,
            Esc if view.proof.page().is_some() && asking.is_none() => Intent::CloseProof,
            Esc | Char('v') => return Some(Action::Close),
            Enter => {
                return Some(Action::SwitchTo(Box::new(
                    self.controller.play_from_here()?.start(now),
                )));
            }
            Char(letter @ ('i' | 'e' | '?')) => {
                self.send(Intent::Pause, shared, now);
                return self.open_over(letter, shared.lang());
            }
            _ => return None,
        };
        self.send(intent, shared, now);
        None
    }

    fn open_over(&self, letter: char, lang: Lang) -> Option<Action> {
        let record = self.controller.cursor().record();
        match letter {
            'i' => {
                let is_untold = |event| !self.controller.told().contains(&event);
                let lines =
                    report::review::lines(self.controller.review()?, record, &is_untold, lang);
                Action::open(Reader::new(t!(lang, "key-report"), lines))
            }
            'e' => Action::open(Export::new(record.clone(), lang)),
            _ => Action::open(help::for_viewer(lang)),
        }
    }
}

/// `reviewed` is the percentage of the review that is done, until it is ready.
fn commentary(view: &ReplayView, reviewed: Option<u8>, lang: Lang) -> Line {
    let said = stage::page_line(view.proof).unwrap_or_else(|| match view.commentary {
        _ if let Some(percent @ 1..) = reviewed => {
            Tone::Faint.line(format!("{} {percent}%", t!(lang, "reviewing")))
        }
        Commentary::Playing if view.wasted.is_some() => Tone::Faint.line(t!(lang, "waste-legend")),
        Commentary::Waste(waste) => Tone::Plain.line(speed::words::waste(waste, lang)),
        Commentary::AllWaste(review) => {
            Tone::Plain.line(review::words::waste_summary(review, lang))
        }
        Commentary::Playing => Tone::Faint.line(t!(lang, "viewer-keys")),
        Commentary::Thinking => Tone::Faint.line(t!(lang, "thinking")),
        Commentary::Question(timed, reviewed) => Tone::Heading.line(t!(
            lang,
            "viewer-try",
            text = review::words::question(timed, reviewed, lang)
        )),
        Commentary::WrongFlag(placed, risk) => {
            Tone::Bad.line(review::words::wrong_flag(placed, risk, lang))
        }
        Commentary::End(ending) => report::review::ending(ending, lang),
        Commentary::Move(timed, reviewed) => reviewed
            .map_or(Tone::Plain, report::review::tone)
            .line(review::words::timed_comment(timed, reviewed, lang)),
    });
    let said = match view.was_good.filter(|&is_good| !is_good || view.proof.page().is_none()) {
        Some(true) => Tone::Good.line(format!("{} {}", t!(lang, "review-good"), said.text)),
        Some(false) => Tone::Bad.line(format!("{} {}", t!(lang, "review-not-good"), said.text)),
        None => said,
    };
    match (view.proof.has_more(), view.proof.page()) {
        (false, _) => said,
        (true, None) => said.tone.line(t!(lang, "viewer-why", text = said.text)),
        (true, Some(_)) => said.tone.line(t!(lang, "viewer-more", text = said.text)),
    }
}

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        let (view, cursor) = (self.controller.view(now), self.controller.cursor());
        // Until the viewer stops at one of them, the board shows every wasted click so far.
        let all_wasted = view.wasted.filter(|_| !matches!(view.commentary, Commentary::Waste(_)));
        let all_wasted = all_wasted.map(|wasted| HintPage {
            clues: wasted.iter().filter_map(|waste| waste.cell).collect(),
            ..HintPage::default()
        });
        let counters = summary::steady_row(&speed::words::counters(&view.counters, canvas.lang));
        let is_reviewing = self.controller.review().is_none();
        let reviewed = is_reviewing.then(|| shared.jobs.percent_done(JobKind::Review));
        let scene = Scene {
            board: BoardView { page: all_wasted.as_ref().or(view.board.page), ..view.board },
            cursor: self.cursor.or(view.cursor),
            message: vec![report::blank(), commentary(&view, reviewed, canvas.lang)],
            signs: vec![Tone::Faint.line(counters)],
            keys: self.keys(&view, canvas.lang),
        };
        let row = stage::draw(canvas, &mut self.viewport, &scene);
        let (made, all) = (cursor.moves_made(), cursor.moves().len().to_string());
        let status =
            format!("{made:>digits$}/{all} {:>4}x", SPEEDS[view.speed], digits = all.len());
        timeline::draw(canvas, row, &status, &self.controller, view.wasted.is_some());
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        match gesture {
            Gesture::Key(code) => return self.key(code, shared, now),
            Gesture::Pick(_, Some(waste)) => self.send(Intent::SeekWaste(waste), shared, now),
            Gesture::Pick(index, None) => self.send(Intent::Ask(index), shared, now),
            Gesture::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let cell = self.viewport.cell_at(Position::new(mouse.column, mouse.row))?;
                self.send(Intent::Try(cell), shared, now);
            }
            Gesture::Mouse(_) => {
                let (down, across) = gesture.wheel()?;
                self.viewport.scroll(down, across);
            }
        }
        None
    }

    fn awaits(&self, id: JobId) -> bool {
        self.controller.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.job_done(id, reply, now));
    }

    fn tick(&mut self, shared: &mut Shared, now: Millis) -> Option<Action> {
        if self.controller.is_playing() {
            self.send(Intent::Tick, shared, now);
        }
        None
    }

    fn next_tick(&self, _: Millis) -> Option<Millis> {
        let progress = self.controller.review().is_none().then_some(PROGRESS_MS);
        self.controller.is_playing().then_some(FRAME_MS).or(progress)
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        shared.perform(self.controller.close(now));
    }
}
