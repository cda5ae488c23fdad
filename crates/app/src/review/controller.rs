//! The state machine of the replay viewer.

use std::collections::BTreeSet;

use saolei_core::{Cell, Status, Tile};
use saolei_records::Record;
use saolei_solver::review::Kind;

use super::cursor::ReplayCursor;
use super::waste::WasteTour;
use crate::Millis;
use crate::board::{BoardView, Odds, Pager};
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::feedback::{Feedback, FeedbackRequest};
use crate::jobs::position::InsightRequest;
use crate::jobs::review::{Ending, GameReview, MoveReview, TimedMove, moves_before, wrong_flag};
use crate::jobs::{JobId, JobKind, Reply, ReviewRequest};
use crate::play::Branch;
use crate::speed::{Counters, Waste};
use crate::text::Lang;
use crate::text::explain::HintPage;

pub const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Play,
    Pause,
    /// Stop this many moves later, or earlier.
    Step(isize),
    /// Stop before the move of this index, or at the end if there is none.
    Seek(usize),
    /// Stop before the click that was made at this time on the clock, or the next after it.
    SeekTime(u64),
    /// The same as `Seek`, but if that move was a mistake, ask for a better one first.
    Ask(usize),
    /// Stop before the next guess or mistake, or else at the end. While wasted clicks are shown,
    /// they are the stops.
    NextRisk,
    PreviousRisk,
    /// Show the wasted clicks, all at once at the end of the game; or go back to the guesses.
    ToggleWaste,
    /// Stop before the wasted click of this index.
    SeekWaste(usize),
    /// Play at this index of [`SPEEDS`].
    SetSpeed(usize),
    ToggleOdds,
    /// Answer the review's question with this cell.
    Try(Cell),
    /// Give up the question, or show the proof of the next move, or its next page.
    Proof,
    ProofBack,
    CloseProof,
    /// Time has passed while playing.
    Tick,
}

/// What there is to say about the place in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Commentary<'a> {
    Playing,
    Thinking,
    /// The move that comes next. One that opens nothing has no review.
    Move(TimedMove, Option<&'a MoveReview>),
    /// The move that comes next was a mistake, and the player is asked for a better one.
    Question(TimedMove, Option<&'a MoveReview>),
    /// The move that comes next placed the flag that lost, on a cell with this chance of a mine.
    WrongFlag(TimedMove, f64),
    End(Ending),
    /// The click that comes next was wasted.
    Waste(&'a Waste),
    /// The game is over, and all its wasted clicks are on show.
    AllWaste(&'a GameReview),
}

#[derive(Clone, Copy)]
pub struct ReplayView<'a> {
    pub board: BoardView<'a>,
    /// The cell under the pointer while playing, and otherwise that of the next move.
    pub cursor: Option<Cell>,
    pub commentary: Commentary<'a>,
    /// The proof that the player missed or, for a safe move, the one that they saw.
    pub proof: &'a Pager,
    /// Whether the player's latest answer to the question was a good move.
    pub was_good: Option<bool>,
    /// An index of [`SPEEDS`].
    pub speed: usize,
    pub shows_odds: bool,
    pub counters: Counters,
    /// The wasted clicks up to here, while they are shown.
    pub wasted: Option<&'a [Waste]>,
}

/// What the solver makes of the move that comes next.
#[derive(Debug, Default)]
struct Insight {
    odds: Option<Odds>,
    /// The cells that the comment speaks of.
    highlights: HintPage,
    proof: Pager,
    /// The player asked for the proof before it had come.
    is_proof_wanted: bool,
}

/// The question that a review asks at a mistake, before it shows its own answer.
#[derive(Debug, Default)]
struct Quiz {
    /// The viewer has jumped to this move, and has yet to give its answer away.
    is_open: bool,
    was_good: Option<bool>,
    /// Why the latest answer was wrong.
    refutation: Pager,
}

/// The replies to its jobs.
#[derive(Debug)]
enum Answer {
    Review(Box<GameReview>),
    Feedback(Option<Feedback>),
    Insight((Option<Odds>, Vec<HintPage>)),
}

#[derive(Debug)]
pub struct ReplayController {
    cursor: ReplayCursor,
    lang: Lang,
    /// While playing: a moment, and the time in the events that was reached at it.
    playing: Option<(Millis, u64)>,
    speed: usize,
    shows_odds: bool,
    review: Option<GameReview>,
    insight: Insight,
    quiz: Quiz,
    /// The events of the moves whose comments have been on show.
    told: BTreeSet<usize>,
    waste_tour: Option<WasteTour>,
    /// A time on the clock at which to show a wasted click, if the review finds one there.
    wanted_ms: Option<u64>,
    effects: Effects<Answer>,
}

impl Controller for ReplayController {
    type Intent = Intent;
    type View<'a> = ReplayView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        let made = self.cursor.moves_made();
        self.wanted_ms.take_if(|_| !matches!(intent, Intent::Tick));
        match intent {
            Intent::SeekTime(at_ms) => {
                self.stop_at(self.cursor.moves().partition_point(|timed| timed.at_ms < at_ms));
                self.wanted_ms = Some(at_ms);
            }
            Intent::Play => self.play(now),
            Intent::Pause if self.playing.is_none() => {}
            Intent::Pause => self.stop_at(made),
            Intent::Step(moves) => self.stop_at(made.saturating_add_signed(moves)),
            Intent::Seek(index) => self.stop_at(index),
            Intent::Ask(index) => self.ask_at(index),
            Intent::NextRisk | Intent::PreviousRisk if self.waste_tour.is_some() => {
                let (played, forward) = (self.cursor.events_played(), intent == Intent::NextRisk);
                let tour = self.waste_tour.as_ref();
                let next = tour.and_then(|tour| tour.nearest(self.wasted(), played, forward));
                self.stop_at_waste(next.unwrap_or(usize::MAX));
            }
            Intent::ToggleWaste if self.waste_tour.is_some() => {
                self.waste_tour = None;
                self.ask_for_insight();
            }
            Intent::ToggleWaste => self.stop_at_waste(usize::MAX),
            Intent::SeekWaste(index) => self.stop_at_waste(index),
            Intent::NextRisk => self.ask_at(self.nearest_risk(true)),
            Intent::PreviousRisk => self.ask_at(self.nearest_risk(false)),
            Intent::Try(cell) => self.try_cell(cell),
            Intent::Proof if self.is_asking() => {
                self.effects.cancel(JobKind::Feedback);
                self.quiz = Quiz::default();
            }
            Intent::SetSpeed(speed) => {
                self.playing = self.playhead_ms(now).map(|time_ms| (now, time_ms));
                self.speed = speed.min(SPEEDS.len() - 1);
            }
            Intent::ToggleOdds => self.shows_odds = !self.shows_odds,
            Intent::Proof if self.effects.is_running(JobKind::Insight) => {
                self.insight.is_proof_wanted = true
            }
            Intent::Proof => self.insight.proof.forward(),
            Intent::ProofBack => self.insight.proof.back(),
            Intent::CloseProof => self.insight.proof.close(),
            Intent::Tick => {
                self.playhead_ms(now)
                    .into_iter()
                    .for_each(|time_ms| self.cursor.run_until(time_ms));
                self.playing.take_if(|_| self.cursor.is_at_end());
            }
        }
        self.finish()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, _: Millis) -> Vec<Effect> {
        let Some(answer) = self.effects.accept(id, reply) else { return Vec::new() };
        match answer {
            Answer::Review(review) => {
                let wanted = review.wasted.iter().position(|it| Some(it.at_ms) == self.wanted_ms);
                self.review = Some(*review);
                match wanted {
                    Some(index) => self.stop_at_waste(index),
                    None => self.ask_for_insight(),
                }
            }
            Answer::Feedback(Some(mut feedback)) => {
                // The pages after a layout give the solution away.
                feedback.pages.retain(|page| !page.layout.is_empty());
                let (is_good, refutation) = (feedback.is_good, Pager::new(feedback.pages));
                self.quiz = Quiz { is_open: !is_good, was_good: Some(is_good), refutation };
                self.quiz.refutation.forward();
            }
            Answer::Insight((odds, proof)) => {
                (self.insight.odds, self.insight.proof) = (odds, Pager::new(proof));
                if self.insight.is_proof_wanted {
                    self.insight.proof.forward();
                }
            }
            Answer::Feedback(None) => {}
        }
        self.finish()
    }

    fn view(&self, now: Millis) -> ReplayView<'_> {
        let (play, insight, is_playing) = (self.cursor.play(), &self.insight, self.is_playing());
        let on_clock = self.playhead_ms(now).zip(play.started_ms());
        let next = self.cursor.next_move();
        let tour = self.waste_tour.as_ref();
        let waste = tour.and_then(|tour| self.wasted().get(tour.stop?));
        let commentary = match (&self.review, next) {
            _ if is_playing => Commentary::Playing,
            (None, _) => Commentary::Thinking,
            _ if let Some(waste) = waste => Commentary::Waste(waste),
            (Some(review), None) if tour.is_some() => Commentary::AllWaste(review),
            (Some(review), None) => Commentary::End(review.ending),
            (Some(review), Some(next)) if self.is_asking() => {
                Commentary::Question(next, review.at_event(next.event))
            }
            (Some(GameReview { wrong_flag: Some((placed, risk)), .. }), Some(next))
                if *placed == next =>
            {
                Commentary::WrongFlag(next, *risk)
            }
            (Some(review), Some(next)) => Commentary::Move(next, review.at_event(next.event)),
        };
        let is_secret = self.is_asking() || (self.quiz.is_open && self.review.is_none());
        let proof = if is_secret { &self.quiz.refutation } else { &insight.proof };
        let proof_page = proof.page();
        let highlights = tour.map_or(&insight.highlights, |tour| &tour.page);
        let time_ms = on_clock.map_or(play.time_ms(), |(now, start)| now.saturating_sub(start));
        let is_past = |waste: &Waste| waste.event < self.cursor.events_played();
        ReplayView {
            board: BoardView {
                time_ms,
                page: proof_page.or((!is_playing && !is_secret).then_some(highlights)),
                odds: insight
                    .odds
                    .as_ref()
                    .filter(|_| self.shows_odds && proof_page.is_none() && !is_secret),
                shows_presses: is_playing,
                ..BoardView::of(play)
            },
            cursor: match waste {
                Some(waste) => waste.cell,
                None if is_playing => play.pointer(),
                None => next.map(|timed| timed.cell),
            },
            commentary,
            proof,
            was_good: self.quiz.was_good,
            speed: self.speed,
            shows_odds: self.shows_odds,
            counters: self.cursor.counters(time_ms),
            wasted: tour.map(|_| &self.wasted()[..self.wasted().partition_point(is_past)]),
        }
    }

    fn close(&mut self, _: Millis) -> Vec<Effect> {
        self.effects.cancel_all();
        self.effects.take()
    }
}

impl ReplayController {
    /// Plays the game from its start.
    pub fn new(record: Record, lang: Lang, now: Millis) -> (Self, Vec<Effect>) {
        let mut controller = Self {
            cursor: ReplayCursor::new(record),
            lang,
            playing: None,
            speed: NORMAL_SPEED,
            shows_odds: true,
            review: None,
            insight: Insight::default(),
            quiz: Quiz::default(),
            told: BTreeSet::new(),
            waste_tour: None,
            wanted_ms: None,
            effects: Effects::default(),
        };
        let request = ReviewRequest(controller.cursor.record().clone());
        controller.effects.run(request, |review| Answer::Review(Box::new(review)));
        controller.cursor.seek_move(0);
        let effects = controller.handle(Intent::Play, now);
        (controller, effects)
    }

    /// Opens a lost game just before the click or the wrong flag that lost it, and plays any other
    /// from the start.
    pub fn at_loss(record: Record, lang: Lang, now: Millis) -> (Self, Vec<Effect>) {
        let (mut controller, mut effects) = Self::new(record, lang, now);
        if let Status::Lost(_) = controller.cursor.ending() {
            let index = controller
                .fatal_event()
                .map(|event| moves_before(controller.cursor.moves(), event));
            controller.ask_at(index.unwrap_or(0));
            effects.extend(controller.effects.take());
        }
        (controller, effects)
    }

    pub fn cursor(&self) -> &ReplayCursor {
        &self.cursor
    }

    pub fn review(&self) -> Option<&GameReview> {
        self.review.as_ref()
    }

    /// The events of the moves that the player has been told about. A report keeps the answers to
    /// all other mistakes to itself.
    pub fn told(&self) -> &BTreeSet<usize> {
        &self.told
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// A practice game from the position on show, or from before the fatal move if the game is over.
    pub fn play_from_here(&self) -> Option<Branch> {
        let events = match self.cursor.play().game().status().is_over() {
            true => self.fatal_event()?,
            false => self.cursor.events_played(),
        };
        Some(Branch::PlayOn(self.cursor.record().clone(), events))
    }

    /// A practice game on this board against the ghost of this game, if it was won.
    pub fn race(&self) -> Option<Branch> {
        self.can_race().then(|| Branch::Race(self.cursor.record().clone()))
    }

    pub fn can_race(&self) -> bool {
        self.cursor.ending() == Status::Won
    }

    fn finish(&mut self) -> Vec<Effect> {
        let is_commenting =
            self.review.is_some() && !self.is_playing() && self.waste_tour.is_none();
        let next = self.cursor.next_move().filter(|_| is_commenting && !self.is_asking());
        self.told.extend(next.map(|timed| timed.event));
        self.effects.take()
    }

    fn wasted(&self) -> &[Waste] {
        self.review.as_ref().map_or(&[], |review| &review.wasted)
    }

    /// Past the last wasted click is the end of the game.
    fn stop_at_waste(&mut self, index: usize) {
        self.leave_stop();
        let waste = self.wasted().get(index);
        let event = waste.map_or(usize::MAX, |waste| waste.event);
        self.waste_tour = Some(waste.map(|waste| WasteTour::at(index, waste)).unwrap_or_default());
        self.cursor.seek(event);
        self.ask_for_insight();
    }

    /// The viewer moves on, so it is at no wasted click and asks no question.
    fn leave_stop(&mut self) {
        self.effects.cancel(JobKind::Feedback);
        (self.playing, self.quiz) = (None, Quiz::default());
        self.waste_tour = self.waste_tour.take().map(|_| WasteTour::default());
    }

    /// The event of the last move, or of the wrong flag behind it.
    fn fatal_event(&self) -> Option<usize> {
        let flag = wrong_flag(&self.cursor.record().replay);
        Some(flag.or(self.cursor.moves().last().copied())?.event)
    }

    fn is_asking(&self) -> bool {
        let (Some(review), Some(next)) = (&self.review, self.cursor.next_move()) else {
            return false;
        };
        let is_mistake = review.at_event(next.event).is_some_and(|reviewed| reviewed.is_mistake);
        self.quiz.is_open
            && (is_mistake || review.wrong_flag.is_some_and(|(placed, _)| placed == next))
    }

    fn ask_at(&mut self, index: usize) {
        self.stop_at(index);
        self.quiz.is_open = true;
    }

    fn try_cell(&mut self, cell: Cell) {
        let view = self.cursor.play().game().view();
        if self.is_asking() && view.tile(cell).is_some_and(Tile::can_open) {
            let (view, cell, lang) = (view.clone(), Some(cell), self.lang);
            self.effects.run(
                FeedbackRequest { view, cell, place: None, win_chances: Vec::new(), lang },
                Answer::Feedback,
            );
        }
    }

    fn play(&mut self, now: Millis) {
        self.leave_stop();
        if self.cursor.is_at_end() {
            self.cursor.seek_move(0);
        }
        self.playing = self.cursor.next_event_ms().map(|time_ms| (now, time_ms));
        self.ask_for_insight();
    }

    fn stop_at(&mut self, index: usize) {
        self.leave_stop();
        self.cursor.seek_move(index);
        self.ask_for_insight();
    }

    fn ask_for_insight(&mut self) {
        self.effects.cancel(JobKind::Insight);
        self.insight = Insight::default();
        let is_wanted = self.playing.is_none() && self.waste_tour.is_none();
        let Some(next) = self.cursor.next_move().filter(|_| is_wanted) else { return };
        let reviewed = self.review.as_ref().and_then(|review| review.at_event(next.event));
        let missed = reviewed.and_then(MoveReview::missed_safe_cell);
        let prove = reviewed.and_then(|reviewed| match reviewed.kind {
            Kind::Safe | Kind::Blunder => Some(reviewed.cell),
            _ => missed,
        });
        let flag = self.review.as_ref().and_then(|review| review.wrong_flag);
        let prove = prove.or(flag.filter(|&(placed, _)| placed == next).map(|_| next.cell));
        // The cursor stands on the number that was chorded, not on the cell at risk.
        let risked = reviewed.filter(|reviewed| reviewed.chord && reviewed.is_risky());
        self.insight.highlights = HintPage {
            safe: missed.into_iter().collect(),
            guess: risked.map(|reviewed| reviewed.cell),
            ..HintPage::default()
        };
        let view = self.cursor.play().game().view().clone();
        self.effects.run(InsightRequest { view, prove, lang: self.lang }, Answer::Insight);
    }

    /// The index of the nearest guess or mistake in that direction, or else that end of the game.
    fn nearest_risk(&self, forward: bool) -> usize {
        let here = self.cursor.events_played();
        let risks = self.review.iter().flat_map(GameReview::risks).map(|(risk, _)| risk.event);
        let events =
            risks.chain(self.review.iter().filter_map(|review| Some(review.wrong_flag?.0.event)));
        let event = match forward {
            true => events.filter(|&event| event > here).min().unwrap_or(usize::MAX),
            false => events.filter(|&event| event < here).max().unwrap_or(0),
        };
        moves_before(self.cursor.moves(), event)
    }

    fn playhead_ms(&self, now: Millis) -> Option<u64> {
        let (since, time_ms) = self.playing?;
        let elapsed = now.saturating_sub(since) as f64 * SPEEDS[self.speed];
        Some(time_ms.saturating_add(elapsed as u64))
    }
}
