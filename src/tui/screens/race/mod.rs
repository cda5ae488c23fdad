//! A race: the room, the board and the results.

mod scene;

use crossterm::event::KeyCode::{self, Char, Enter, Esc};
use crossterm::event::MouseEventKind;
use ratatui::layout::Position;
use saolei_app::Millis;
use saolei_app::jobs::{JobId, Reply};
use saolei_app::play;
use saolei_app::preferences::KeyAction;
use saolei_app::race::{Intent, Output, Phase};
use saolei_core::{Cell, Level};
use saolei_online::race::{Command, Match, Pace};
use saolei_records::keyword::Keyword;

use super::viewer::Viewer;
use super::{Action, Gesture, Screen, cursor, mouse};
use crate::online::{Entry, Race};
use crate::tui::canvas::Canvas;
use crate::tui::double_press::LiveBoard;
use crate::tui::shared::Shared;
use crate::tui::stage::Viewport;
use crate::tui::wake::Wake;

const ROUNDS: [u8; 4] = [1, 3, 5, 10];

pub struct RaceScreen {
    race: Race,
    viewport: Viewport,
    /// `None` until the player has moved it on this board.
    cursor: Option<Cell>,
    flag_mode: bool,
    /// The row of the list that Remove and Replay are about.
    selected: usize,
    shows_code: bool,
    /// What was asked once, and is done only if it is asked again next.
    unconfirmed: Option<Command>,
    /// It lies within this screen, so that the next round can take its place.
    viewer: Option<Viewer>,
}

impl RaceScreen {
    pub fn new(entry: Entry, shared: &Shared) -> Self {
        let (preferences, waker) =
            (shared.settings().preferences(shared.lang()), shared.waker.clone());
        Self {
            race: Race::join(entry, preferences, shared.journal.clone(), move || {
                _ = waker.send(Wake::Background)
            }),
            viewport: Viewport::default(),
            cursor: None,
            flag_mode: false,
            selected: 0,
            shows_code: false,
            unconfirmed: None,
            viewer: None,
        }
    }

    fn close_viewer(&mut self, shared: &mut Shared, now: Millis) {
        self.viewer.take().iter_mut().for_each(|viewer| viewer.close(shared, now));
    }

    fn on_board(&mut self, gesture: Gesture, shared: &Shared, now: Millis) -> Option<Vec<Intent>> {
        let (view, session) = (self.race.client.view(now), self.race.client.session()?);
        let at = self.cursor.unwrap_or(session.view().size().centre());
        if let Some((down, across)) = gesture.wheel() {
            self.viewport.scroll(down, across);
            self.cursor = Some(self.viewport.nearest(at));
            return None;
        }
        let code = match gesture {
            Gesture::Key(code) => code,
            Gesture::Mouse(event) => {
                let under = self.viewport.cell_at(Position::new(event.column, event.row));
                let cell = under.filter(|&cell| session.view().size().contains(cell));
                if shared.settings().cursor_follows_mouse || event.kind != MouseEventKind::Moved {
                    self.cursor = cell.or(self.cursor);
                }
                let intents = mouse::intents(event, cell, session.play(), self.flag_mode);
                return Some(intents.into_iter().map(Intent::Play).collect());
            }
            Gesture::Pick(..) => return None,
        };
        let action = code.as_char().and_then(|key| shared.settings().keys.action(key));
        Some(vec![match (code, action) {
            (Esc, _) if view.has_results => Intent::ShowResults,
            (_, Some(KeyAction::Undo)) if view.can_play_on => Intent::PlayOn,
            (Char('E'), _) if view.is_host => Intent::Ask(Command::EndRound),
            (_, Some(KeyAction::FlagMode)) => {
                self.flag_mode = !self.flag_mode;
                return None;
            }
            (Enter, _) | (_, Some(KeyAction::Open)) if self.viewport.aim_at(at) => {
                Intent::Play(play::Intent::OpenOrChord(at))
            }
            (Char('F'), _) | (_, Some(KeyAction::Flag)) if self.viewport.aim_at(at) => {
                Intent::Play(play::Intent::CycleMark(at))
            }
            _ => {
                let to =
                    cursor::Step::of(code, action, &self.viewport)?.from(at, session.view())?;
                self.cursor = Some(to);
                self.viewport.reveal(to);
                return None;
            }
        }])
    }

    fn in_room(&mut self, gesture: Gesture, now: Millis) -> Option<Intent> {
        let view = self.race.client.view(now);
        let listed = scene::listed(&view);
        let code: KeyCode = match gesture {
            Gesture::Pick(row, _) => {
                self.selected = row;
                return None;
            }
            Gesture::Key(code) if gesture.stride(1).is_none() => code,
            _ => {
                let moved = self.selected.saturating_add_signed(gesture.stride(10)?);
                self.selected = moved.min(listed.len().saturating_sub(1));
                return None;
            }
        };
        let (chosen, player) = (view.chosen, listed.get(self.selected));
        let next_level = Level::ALL.iter().cycle().skip_while(|&&it| it != chosen.level).nth(1);
        Some(Intent::Ask(match code {
            Char('c') | Esc => {
                self.shows_code = code != Esc && !self.shows_code;
                return None;
            }
            Char('u') if view.can_play_on => return Some(Intent::PlayOn),
            Char('v') | Enter if view.is_final => Command::Replay(player?.seat),
            _ if !view.is_host => return None,
            Char('s') => Command::Start,
            Char('E') => Command::EndRound,
            Char('x') => Command::Remove(player.filter(|it| it.can_remove)?.seat),
            Char('w') => Command::Watch(!view.watches),
            Char('l') => Command::Choose(Match { level: *next_level?, ..chosen }),
            Char('r') => {
                let rounds = ROUNDS.into_iter().find(|&rounds| rounds > chosen.rounds).unwrap_or(1);
                Command::Choose(Match { rounds, ..chosen })
            }
            Char(digit) => {
                Command::AddBot(*Pace::ALL.get((digit.to_digit(10)? as usize).checked_sub(1)?)?)
            }
            _ => return None,
        }))
    }
}

impl Screen for RaceScreen {
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, now: Millis) {
        match &mut self.viewer {
            Some(viewer) => viewer.draw(canvas, shared, now),
            None => self.draw_scene(canvas, shared, now),
        }
    }

    fn handle(&mut self, gesture: Gesture, shared: &mut Shared, now: Millis) -> Option<Action> {
        if let Some(viewer) = &mut self.viewer {
            // A game of one's own would take the player out of the room unasked.
            match viewer.handle(gesture, shared, now)? {
                Action::Close => self.close_viewer(shared, now),
                action @ Action::Open(_) => return Some(action),
                _ => {}
            }
            return None;
        }
        let asked_before = self.unconfirmed.take_if(|_| matches!(gesture, Gesture::Key(_)));
        let intents = match self.race.client.view(now).phase {
            Phase::Playing => self.on_board(gesture, shared, now)?,
            _ => vec![self.in_room(gesture, now)?],
        };
        for intent in intents {
            match intent {
                Intent::Ask(command @ (Command::Remove(_) | Command::EndRound))
                    if asked_before.as_ref() != Some(&command) =>
                {
                    self.unconfirmed = Some(command);
                }
                intent => drop(self.race.send(intent)),
            }
        }
        None
    }

    fn live_board(&self, now: Millis) -> Option<LiveBoard> {
        (self.race.client.view(now).phase == Phase::Playing).then_some(LiveBoard::Game)
    }

    fn awaits(&self, id: JobId) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| viewer.awaits(id))
    }

    fn job_done(&mut self, id: JobId, reply: Reply, shared: &mut Shared, now: Millis) {
        if let Some(viewer) = &mut self.viewer {
            viewer.job_done(id, reply, shared, now);
        }
    }

    fn tick(&mut self, shared: &mut Shared, now: Millis) -> Option<Action> {
        while let Some(outputs) = self.race.next_event() {
            for output in outputs {
                if let Output::Review(record) = output {
                    self.close_viewer(shared, now);
                    self.viewer = Some(Viewer::over_game(*record, shared, now));
                }
            }
        }
        if self.race.client.session().is_none() {
            self.cursor = None;
        }
        if !self.race.client.view(now).is_final {
            self.close_viewer(shared, now);
        }
        self.viewer.iter_mut().for_each(|viewer| drop(viewer.tick(shared, now)));
        Some(Action::Fail(self.race.failure()?.explain(shared.lang())))
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.viewer.as_ref().map_or(self.race.client.next_tick(now), |viewer| viewer.next_tick(now))
    }

    fn close(&mut self, shared: &mut Shared, now: Millis) {
        self.close_viewer(shared, now);
        self.race.leave();
    }
}
