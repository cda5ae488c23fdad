//! One game of a RAWVF file, as its lines come.

use saolei_core::{Button, Game, Input, Layout, Move, Play, Status};

use super::event::EventLine;
use super::header;
use crate::error::{Cause, Result};
use crate::recording::{Action, Recording};
use crate::text::Header;

/// Added to every time while reading, since those before the start are negative.
const ZERO_MS: u64 = 1 << 42;

pub(super) struct GameReader {
    recording: Recording,
    question_marks: bool,
    earliest_ms: u64,
    has_click: bool,
    says_won: bool,
    says_lost: bool,
    /// The game short of a fatal move, and how many events it has taken. Only a further `Board:`
    /// needs it, and keeping it makes a file with many of them cost no more than its length.
    played: Option<(Play, usize)>,
}

impl GameReader {
    pub(super) fn new(header: &Header, layout: Layout) -> Result<Self> {
        Ok(Self {
            recording: header::recording(header, layout)?,
            question_marks: header::question_marks(header),
            earliest_ms: ZERO_MS,
            has_click: false,
            says_won: false,
            says_lost: false,
            played: None,
        })
    }

    pub(super) fn has_click(&self) -> bool {
        self.has_click
    }

    pub(super) fn take(&mut self, event: &EventLine) {
        match *event {
            EventLine::Mouse(time_ms, action, at) => {
                self.has_click |= matches!(action, Action::Up(Button::Left) | Action::Down(_));
                let time_ms = self.time(time_ms);
                self.recording.mouse(time_ms, action, at);
            }
            EventLine::SwitchQuestionMarks(time_ms) => {
                self.question_marks = !self.question_marks;
                let time_ms = self.time(time_ms);
                self.recording.push(time_ms, Input::QuestionMarks(self.question_marks));
            }
            EventLine::Opened if !self.has_click => {
                self.recording.unplayable = Some(Cause::StartsOpen);
            }
            EventLine::Won => self.says_won = true,
            EventLine::Lost => self.says_lost = true,
            EventLine::Opened | EventLine::Mistyped | EventLine::Other => {}
        }
    }

    fn time(&mut self, time_ms: i64) -> u64 {
        let time_ms = ZERO_MS.saturating_add_signed(time_ms);
        self.earliest_ms = self.earliest_ms.min(time_ms);
        time_ms
    }

    /// Takes `layout` if this game can go on with it: it changes no number on show, and has no mine
    /// under a move that would have lost. Any other board is the next game's.
    pub(super) fn move_mines(&mut self, layout: &Layout) -> bool {
        let replay = &mut self.recording.replay;
        let (play, taken) =
            self.played.get_or_insert_with(|| (Play::new(Game::new(replay.layout.clone())), 0));
        let hits = |play: &Play, attempt: Option<Move>, layout: &Layout| {
            let targets = attempt.map(|attempt| play.game().view().targets(attempt));
            targets.into_iter().flatten().any(|cell| layout.is_mine(cell))
        };
        for &event in &replay.events[*taken..] {
            let attempt = play.peek(event.input);
            if hits(play, attempt, &replay.layout) {
                if hits(play, attempt, layout) {
                    return false;
                }
                break;
            }
            play.feed(event);
            *taken += 1;
        }
        let fits = !self.says_lost && play.lay(layout.clone()).is_ok();
        if fits {
            replay.layout = layout.clone();
        }
        fits
    }

    /// The format has no end mark, so a cut shows only in a game that stops early.
    pub(super) fn stops_early(&self) -> bool {
        !self.says_won
            && self.recording.unplayable.is_none()
            && matches!(
                self.recording.replay.play().game().status(),
                Status::Ready | Status::Playing
            )
    }

    pub(super) fn finish(mut self) -> Recording {
        for event in &mut self.recording.replay.events {
            event.time_ms = event.time_ms.saturating_sub(self.earliest_ms);
        }
        self.recording
    }
}
