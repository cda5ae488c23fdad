//! The state machine of a sitting: one game after another, with their hints, pauses and records.

use saolei_core::{Button, Cell, Input, Layout, Mark, Move, Status, Tile};
use saolei_records::best::{self, Standing};
use saolei_records::{Change, GameKey, NoBestTime, Reason, Receipt, SeenLayout};

use super::answer::Answer;
use super::coach::Coach;
use super::cue::Cues;
use super::flags;
use super::intent::Intent;
use super::previous::{Previous, is_attempt_at};
use super::progress::Progress;
use super::saving::SaveState;
use super::session::{Response, Session};
use super::view::{GameView, Waiting};
use crate::Millis;
use crate::board::BoardView;
use crate::controller::{Controller, Effect, Effects};
use crate::jobs::deal::{RescueRequest, Rescued};
use crate::jobs::review::{set_up_events, wrong_flag};
use crate::jobs::{JobId, JobKind, Reply};
use crate::play::{Ignored, Notice};
use crate::preferences::{Flagging, Preferences};
use crate::setup::{Deal, Refusal, Setup};

/// How often the ghost and the counters change on the screen.
const RACE_TICK_MS: Millis = 100;
const COUNTERS_TICK_MS: Millis = 250;

/// What a no-guess board is being searched for.
#[derive(Debug)]
enum Search {
    FirstClick(Deal, Input),
    NewGame(Setup),
}

/// What becomes of a game under way when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OldGame {
    Abandon,
    Keep,
}

#[derive(Debug)]
pub struct GameController {
    session: Session,
    preferences: Preferences,
    saved: SaveState,
    coach: Coach,
    progress: Progress,
    effects: Effects<Answer>,
    search: Option<Search>,
    /// A game that was asked for during a pending click. It waits, or else starting a new game
    /// would take back a click on a mine.
    next_game: Option<Session>,
    previous: Option<Previous>,
    /// Of the latest game, which is not the present one after going back.
    latest_key: GameKey,
    held: Option<Cell>,
    notice: Option<Notice>,
    ignored: Option<Ignored>,
    standing: Option<Standing>,
    cues: Cues,
    has_quit: bool,
}

impl Controller for GameController {
    type Intent = Intent;
    type View<'a> = GameView<'a>;

    fn handle(&mut self, intent: Intent, now: Millis) -> Vec<Effect> {
        self.ignored = None;
        let is_blocked = self.search.is_some() || self.session.pending_click().is_some();
        match intent {
            _ if self.has_quit => {}
            Intent::Pause => self.pause(now),
            Intent::Unpause => self.session.unpause(now),
            Intent::Dismiss => self.dismiss(now),
            Intent::SetPreferences(preferences) => self.set_preferences(preferences, now),
            Intent::Receipt(receipt) => self.take_receipt(receipt),
            Intent::PositionCopied => self.session.mark_helped(),
            Intent::PreviewMark(cell) => self.held = cell,
            Intent::LeavePrevious => self.leave_previous(),
            Intent::NewGame { setup, seed } => self.new_game(setup, seed, now),
            Intent::Face(setup) => self.face(&setup),
            Intent::SwitchTo(session) => self.replace(*session, OldGame::Keep, now),
            Intent::ChangeRules { .. } if self.session.status() == Status::Playing => {
                self.notice = Some(Notice::RulesFromNextGame);
            }
            Intent::ChangeRules { rules, seed } => self.new_game(Setup::random(rules), seed, now),
            Intent::Undo if self.previous.is_some() => self.go_back(now),
            _ if is_blocked => {}
            Intent::Retry if self.session.status() == Status::Ready => {}
            Intent::Retry => self.branch(set_up_events(self.session.events()), now),
            Intent::Undo if matches!(self.session.status(), Status::Lost(_)) => {
                // The record ends with the event that lost.
                let last = self.session.events().len() - 1;
                let flag = self.session.record().and_then(|record| wrong_flag(&record.replay));
                self.branch(flag.map_or(last, |placed| placed.event), now);
            }
            Intent::Undo => {}
            _ if self.session.is_paused() || self.session.status().is_over() => {}
            Intent::Input(Input::Release(..) | Input::LetGo) if self.coach.shows_example() => {
                self.session.configure(Input::LetGo, now);
                self.ignored = Some(Ignored::Example);
            }
            Intent::Input(_)
            | Intent::OpenOrChord(_)
            | Intent::CycleMark(_)
            | Intent::ToggleMark(..)
                if self.coach.shows_example() =>
            {
                self.ignored = Some(Ignored::Example);
            }
            Intent::Input(Input::Press(Button::Right, point))
                if self.preferences.flags == Flagging::Off =>
            {
                let cell = point.cell(self.session.view().size());
                cell.into_iter().for_each(|cell| self.mark(cell, |_| Mark::Blank, now));
            }
            Intent::Input(input) => _ = self.input(input, now),
            Intent::OpenOrChord(cell) => self.open_or_chord(cell, now),
            Intent::CycleMark(cell) => {
                let question_marks = self.preferences.question_marks;
                self.mark(cell, |old| old.next(question_marks), now);
            }
            Intent::ToggleMark(cell, mark) => {
                self.mark(cell, |old| if old == mark { Mark::Blank } else { mark }, now);
            }
            Intent::Hint(near) => {
                self.notice = None;
                self.coach.next_hint(
                    &mut self.session,
                    near,
                    self.preferences.lang,
                    &mut self.effects,
                );
            }
            Intent::Explain(cell) if self.session.view().tile(cell).is_none_or(Tile::is_open) => {
                self.ignored = Some(Ignored::AlreadyOpen(cell));
            }
            Intent::Explain(cell) => {
                self.notice = None;
                self.coach.explain(
                    &mut self.session,
                    cell,
                    self.preferences.lang,
                    &mut self.effects,
                );
            }
            Intent::HintBack => self.coach.hint.back(),
            Intent::ToggleOdds => {
                self.notice = None;
                self.coach.toggle_odds(&mut self.session, &mut self.effects);
            }
        }
        self.finish()
    }

    fn awaits(&self, id: JobId) -> bool {
        self.effects.awaits(id)
    }

    fn job_done(&mut self, id: JobId, reply: Reply, now: Millis) -> Vec<Effect> {
        let Some(answer) = self.effects.accept(id, reply) else { return Vec::new() };
        match answer {
            Answer::Board(dealt) => self.take_board(dealt, now),
            Answer::Rescue(rescued) => self.finish_click(rescued, now),
            Answer::Hint(Some(advice)) => {
                let taken = self.coach.hint_to_count(&advice, &self.session);
                taken.into_iter().for_each(|change| self.effects.push(Effect::Save(change)));
                self.coach.take_hint(advice);
            }
            Answer::Odds(odds) => self.coach.take_odds(odds, &self.session),
            Answer::Verdict(Some(loss)) => {
                self.coach.take_verdict(loss, &self.session);
                self.effects.push(Effect::Save(Change::Blame(loss.blame())));
            }
            Answer::Hint(None) | Answer::Verdict(None) => {}
        }
        self.finish()
    }

    fn view(&self, now: Millis) -> GameView<'_> {
        let Self { session, coach, effects, .. } = self;
        let awaits_odds =
            coach.shows_odds && coach.odds.is_none() && effects.is_running(JobKind::Odds);
        let waiting = match (&self.search, session.pending_click()) {
            (_, Some(_)) => Some(Waiting::Click),
            (Some(_), _) => Some(Waiting::Board),
            _ => (awaits_odds || effects.is_running(JobKind::Hint)).then_some(Waiting::Advice),
        };
        let is_lost = matches!(session.status(), Status::Lost(_));
        let will_be_helped =
            self.preferences.flags == Flagging::Automatic && session.status() == Status::Ready;
        let no_best_time = match session.figures() {
            Some(end) => best::no_best_time(session.header(), end.time_ms, end.measures.bbbv),
            None => {
                session.header().no_best_time().or(will_be_helped.then_some(NoBestTime::Helped))
            }
        };
        // Whoever takes up a challenge plays for its time, and need not hear that the board is fixed.
        let is_plain_from_challenge = |why| {
            why == NoBestTime::Practice(Reason::KnownBoard)
                && session.rival().is_some_and(|rival| !rival.was_tried)
        };
        GameView {
            board: BoardView {
                time_ms: session.time_ms(now),
                start: session.marked_start(),
                page: coach.hint.page().or(coach.missed.as_ref()),
                odds: coach.odds.as_ref().filter(|_| coach.shows_odds),
                is_hidden: session.is_paused(),
                held: self.held.and_then(|cell| Some((cell, self.next_mark(cell)?))),
                ..BoardView::of(session.play())
            },
            header: session.header(),
            waiting,
            notice: self.notice,
            ignored: self.ignored,
            is_example: coach.shows_example(),
            can_go_back: self.previous.is_some(),
            risks_daily: self.previous.as_ref().is_some_and(|it| it.is_attempt_ended_by(session)),
            hint: &coach.hint,
            hint_summary: coach.hint_summary.as_ref(),
            shows_odds: coach.shows_odds,
            is_unprotected: coach.is_unprotected,
            no_best_time: no_best_time.filter(|&why| !is_lost && !is_plain_from_challenge(why)),
            figures: session.figures(),
            scores: session.scores(),
            counters: self.preferences.counters.then(|| self.progress.counters(session, now)),
            race: self.progress.race(session, now),
            rival: session.rival(),
            standing: self.standing,
            cue: self.cues.latest,
            loss: coach.loss,
        }
    }

    /// How long until the clock, a counter or the ghost changes; `None` while it stands still.
    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let is_running = self.session.status() == Status::Playing && !self.session.is_paused();
        let period = match self.session.ghost() {
            Some(_) => RACE_TICK_MS,
            None if self.preferences.counters => COUNTERS_TICK_MS,
            None => 1000,
        };
        is_running.then(|| period - self.session.time_ms(now) % period)
    }

    fn close(&mut self, now: Millis) -> Vec<Effect> {
        if !self.has_quit {
            self.quit(now);
        }
        self.finish()
    }
}

impl GameController {
    pub fn new(session: Session, preferences: Preferences, now: Millis) -> (Self, Vec<Effect>) {
        let mut controller = Self {
            saved: SaveState::new(GameKey::default(), &session),
            session: session.played_by(preferences.player),
            preferences,
            coach: Coach::default(),
            progress: Progress::default(),
            effects: Effects::default(),
            search: None,
            next_game: None,
            previous: None,
            latest_key: GameKey::default(),
            held: None,
            notice: None,
            ignored: None,
            standing: None,
            cues: Cues::default(),
            has_quit: false,
        };
        controller.begin(now);
        let effects = controller.finish();
        (controller, effects)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Changes whenever another game takes the place of the present one.
    pub fn key(&self) -> GameKey {
        self.saved.key
    }

    /// Whether `setup` asks for a daily that is under way here, and so would only go on with it.
    pub fn has_attempt_at(&self, setup: &Setup) -> bool {
        let previous = self.previous.as_ref().map(|previous| &previous.session);
        self.preferences.offers_way_back
            && previous
                .into_iter()
                .chain([&self.session])
                .any(|session| is_attempt_at(session, setup))
    }

    /// Saving comes first, so that a click or a request for help is stored before its job runs.
    fn finish(&mut self) -> Vec<Effect> {
        self.progress.update(&self.session, self.preferences);
        self.save();
        let (mut saves, jobs): (Vec<_>, Vec<_>) =
            self.effects.take().into_iter().partition(|effect| matches!(effect, Effect::Save(_)));
        saves.extend(jobs);
        saves
    }

    fn save(&mut self) {
        if let Some(previous) = self.previous.take_if(|_| self.session.is_touched()) {
            let changes = previous.give_way_to(&self.session);
            changes.into_iter().for_each(|change| self.effects.push(Effect::Save(change)));
        }
        if let Some(change) = self.saved.progress(&self.session) {
            self.effects.push(Effect::Save(change));
        }
    }

    fn begin(&mut self, now: Millis) {
        let session = &mut self.session;
        session.configure(Input::QuestionMarks(self.preferences.question_marks), now);
        if !self.preferences.left_chords {
            session.configure(Input::LeftChords(false), now);
        }
        (self.coach, self.progress) = Default::default();
        (self.next_game, self.standing, self.held, self.cues.latest) = (None, None, None, None);
        self.notice = session.stored_events().map(|_| Notice::Resumed);
        if let (Some(_), Status::Ready, Some(layout)) =
            (session.header().daily, session.status(), session.game().layout())
        {
            SeenLayout::of(layout)
                .into_iter()
                .for_each(|it| self.effects.push(Effect::CheckSeen(self.saved.key, it)));
        }
        self.coach.position_changed(session, &mut self.effects);
        self.ask_for_rescue();
        self.flag_whole_board(now);
    }

    fn new_game(&mut self, setup: Setup, seed: u64, now: Millis) {
        if self.has_attempt_at(&setup) {
            self.stop_search();
            self.go_back(now);
            self.face(&setup);
            return self.session.unpause(now);
        }
        match Session::without_search(&setup, seed, now) {
            Ok(session) => self.replace(session, OldGame::Abandon, now),
            Err(deal) => {
                self.next_game = None;
                self.search = Some(Search::NewGame(setup));
                self.effects.run(deal, Answer::Board);
            }
        }
    }

    fn face(&mut self, setup: &Setup) {
        self.session.face(setup);
        self.progress = Progress::default();
    }

    fn branch(&mut self, events: usize, now: Millis) {
        if let Some(record) = self.session.record() {
            let session = Session::branch(&record, events, now);
            let mut ghost = self.session.ghost().cloned();
            ghost
                .iter_mut()
                .flat_map(|ghost| &mut ghost.rival)
                .for_each(|rival| rival.was_tried = true);
            self.replace(session.against(ghost), OldGame::Abandon, now);
        }
    }

    fn replace(&mut self, session: Session, old: OldGame, now: Millis) {
        self.stop_search();
        if self.session.pending_click().is_some() && old == OldGame::Abandon {
            self.next_game = Some(session);
            return;
        }
        let is_kept = old == OldGame::Keep
            && (self.session.status() == Status::Playing || self.session.pending_click().is_some());
        self.effects.cancel_all();
        self.latest_key = GameKey(self.latest_key.0.wrapping_add(1));
        let saved = SaveState::new(self.latest_key, &session);
        let session = session.played_by(self.preferences.player);
        // If there is a previous game, the present one is untouched and the store knows nothing of it.
        let is_unstored = self.previous.is_some();
        if is_kept {
            self.session.pause(now);
        } else if !self.session.status().is_over() {
            self.session.set_aside(now);
        }
        self.save();
        let outgoing = Previous {
            session: std::mem::replace(&mut self.session, session),
            saved: std::mem::replace(&mut self.saved, saved),
        };
        match old {
            OldGame::Keep if is_unstored => self.leave_previous(),
            OldGame::Abandon if is_unstored => {}
            _ if is_kept => self.effects.push(Effect::Save(Change::Close)),
            _ if outgoing.session.status() == Status::Playing
                && self.preferences.offers_way_back =>
            {
                self.previous = Some(outgoing)
            }
            _ => outgoing.abandon().for_each(|change| self.effects.push(Effect::Save(change))),
        }
        self.begin(now);
        if is_kept {
            self.notice = Some(Notice::SetAside);
        }
    }

    fn go_back(&mut self, now: Millis) {
        let Some(Previous { session, saved }) = self.previous.take() else { return };
        self.stop_search();
        self.effects.cancel_all();
        (self.session, self.saved) = (session, saved);
        self.session.take_back(now);
        self.begin(now);
        self.notice = None;
    }

    fn leave_previous(&mut self) {
        let changes = self.previous.take().into_iter().flat_map(Previous::leave);
        changes.for_each(|change| self.effects.push(Effect::Save(change)));
    }

    fn pause(&mut self, now: Millis) {
        // The board would be opened, and the clock started, with nobody looking.
        if matches!(self.search, Some(Search::FirstClick(..))) {
            self.stop_search();
        }
        self.session.pause(now);
    }

    fn quit(&mut self, now: Millis) {
        self.stop_search();
        self.effects.cancel_all();
        self.leave_previous();
        self.session.pause(now);
        self.save();
        self.effects.push(Effect::Save(Change::Close));
        self.has_quit = true;
    }

    fn dismiss(&mut self, now: Millis) {
        self.notice = None;
        self.coach.forget_hint(&mut self.effects);
        if self.search.is_some() {
            self.effects.cancel(JobKind::Deal);
            self.take_board(Err(Refusal::Cancelled), now);
        }
    }

    fn set_preferences(&mut self, preferences: Preferences, now: Millis) {
        let old = std::mem::replace(&mut self.preferences, preferences);
        if old.question_marks != preferences.question_marks {
            self.session.configure(Input::QuestionMarks(preferences.question_marks), now);
        }
        if old.left_chords != preferences.left_chords {
            self.session.configure(Input::LeftChords(preferences.left_chords), now);
        }
        if old.flags != preferences.flags {
            self.notice.take_if(|notice| *notice == Notice::FlagsOff);
            self.flag_whole_board(now);
        }
        if old.lang != preferences.lang {
            self.coach.forget_hint(&mut self.effects);
        }
    }

    fn take_receipt(&mut self, receipt: Receipt) {
        match receipt {
            Receipt::Practice(key, reasons) if key == self.saved.key => {
                self.session.mark_practice(reasons)
            }
            Receipt::Ranked(key, standing) if key == self.saved.key => {
                self.standing = Some(standing)
            }
            Receipt::Practice(..) | Receipt::Ranked(..) => {}
        }
    }

    fn open_or_chord(&mut self, cell: Cell, now: Millis) {
        let (action, if_ignored) = match self.session.view().tile(cell) {
            Some(Tile::Open(_)) => (Move::Chord(cell), Ignored::NoChord(cell)),
            Some(Tile::Closed(_)) => (Move::Open(cell), Ignored::Flagged(cell)),
            None => return,
        };
        self.ignored = (!self.input(Input::Direct(action), now)).then_some(if_ignored);
    }

    /// What flagging would make of a closed cell, if it would do anything.
    fn next_mark(&self, cell: Cell) -> Option<Mark> {
        let Tile::Closed(old) = self.session.view().tile(cell)? else { return None };
        let is_live = !self.session.status().is_over() && !self.coach.shows_example();
        is_live.then(|| match self.preferences.flags {
            Flagging::Off => Mark::Blank,
            _ => old.next(self.preferences.question_marks),
        })
    }

    fn mark(&mut self, cell: Cell, change: impl FnOnce(Mark) -> Mark, now: Millis) {
        let is_locked = self.preferences.flags == Flagging::Off;
        match self.session.view().tile(cell) {
            // A mark from before the lock can still be removed, or the game might be unwinnable.
            Some(Tile::BLANK) if is_locked => self.notice = Some(Notice::FlagsOff),
            Some(Tile::Closed(old)) => {
                let new = if is_locked { Mark::Blank } else { change(old) };
                self.input(Input::Direct(Move::Mark(cell, new)), now);
            }
            _ => self.ignored = Some(Ignored::CannotMark(cell)),
        }
    }

    /// Returns whether the input made a move, or will.
    fn input(&mut self, input: Input, now: Millis) -> bool {
        let (opened, flags) = (self.session.view().opened(), self.session.view().flags());
        let meant = self.session.play().peek(input);
        let response = self.session.input(input, now);
        if let (Response::Changed, Some(made)) = (&response, meant) {
            self.cues.add(made, opened, &self.session);
        }
        match response {
            Response::Unchanged => return false,
            Response::Changed
                if opened == self.session.view().opened() && !self.session.status().is_over() =>
            {
                let is_removal = self.session.view().flags() < flags;
                if let Some(cell) = self.session.play().pointer().filter(|_| is_removal) {
                    let lang = self.preferences.lang;
                    self.coach.flag_removed(cell, &mut self.session, lang, &mut self.effects);
                }
            }
            Response::Changed => self.position_changed(now),
            Response::NeedsRescue => self.ask_for_rescue(),
            Response::NeedsBoard(deal) => {
                self.search = Some(Search::FirstClick(deal, input));
                self.effects.run(deal, Answer::Board);
            }
        }
        self.session.set_player(self.preferences.player);
        self.notice = None;
        true
    }

    fn position_changed(&mut self, now: Millis) {
        self.coach.position_changed(&self.session, &mut self.effects);
        if self.flags_automatically() {
            let opened = self.session.game().last_opened().to_vec();
            flags::place_around(&opened, &mut self.session, now);
        }
    }

    fn flag_whole_board(&mut self, now: Millis) {
        if self.flags_automatically() && self.session.pending_click().is_none() {
            let cells = Vec::from_iter(self.session.view().size().cells());
            flags::place_around(&cells, &mut self.session, now);
        }
    }

    fn flags_automatically(&self) -> bool {
        self.preferences.flags == Flagging::Automatic && self.session.status() == Status::Playing
    }

    fn stop_search(&mut self) {
        self.effects.cancel(JobKind::Deal);
        self.search = None;
    }

    fn take_board(&mut self, dealt: Result<Layout, Refusal>, now: Millis) {
        match (self.search.take(), dealt) {
            (Some(Search::FirstClick(deal, input)), Ok(layout)) => {
                self.session.lay_for_first_click(layout, deal.start);
                self.input(input, now);
            }
            (Some(Search::NewGame(setup)), Ok(layout)) => {
                self.replace(Session::on_layout(&setup, layout, now), OldGame::Abandon, now);
            }
            (
                Some(
                    Search::FirstClick(Deal { rules, .. }, _)
                    | Search::NewGame(Setup { rules, .. }),
                ),
                Err(refusal),
            ) => {
                // The release of the click was never recorded, so its button is still down.
                self.session.configure(Input::LetGo, now);
                self.notice = Some(Notice::Refused(refusal, rules.spec));
            }
            (None, _) => {}
        }
    }

    fn ask_for_rescue(&mut self) {
        if let (Some(cell), Some(layout)) =
            (self.session.pending_click(), self.session.game().layout())
        {
            let (view, layout) = (self.session.view().clone(), layout.clone());
            self.effects.run(RescueRequest { view, cell, layout }, Answer::Rescue);
        }
    }

    fn finish_click(&mut self, rescued: Rescued, now: Millis) {
        let is_too_wide = matches!(rescued, Rescued::TooWide);
        let (clicked, opened) = (self.session.pending_click(), self.session.view().opened());
        self.session.finish_click(
            if let Rescued::Yes(layout) = rescued { Some(layout) } else { None },
            now,
        );
        clicked.into_iter().for_each(|cell| self.cues.add(Move::Open(cell), opened, &self.session));
        self.position_changed(now);
        self.coach.is_unprotected |= is_too_wide;
        if let Some(session) = self.next_game.take() {
            self.replace(session, OldGame::Abandon, now);
        }
    }
}
