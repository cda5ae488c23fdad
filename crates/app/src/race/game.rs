//! A racer's own game, and which of its moves the server has.

use saolei_core::{Button, Input, Status};
use saolei_online::board::{Board, Step};
use saolei_online::limits;
use saolei_online::race::{Command, Dealt};
use saolei_records::changes::Pending;
use saolei_records::{Claim, GameId, Header, Reason, verify};

use crate::Millis;
use crate::controller::Controller;
use crate::play::{GameController, Intent, Session};
use crate::preferences::{Flagging, Preferences};

/// Its times are counted from the start of the round.
#[derive(Debug)]
pub(super) struct RaceGame {
    pub id: GameId,
    round: u32,
    pub controller: GameController,
    board: Board,
    header: Header,
    moves: Vec<Step>,
    sent: usize,
    /// When its moves stopped counting. Whatever is played after that is neither sent nor stored.
    pub ended_at: Option<Millis>,
    is_stored: bool,
}

impl RaceGame {
    pub fn new(
        dealt: Dealt,
        mut preferences: Preferences,
        is_round_over: bool,
        now: Millis,
    ) -> Self {
        let Dealt { round, game: id, board, moves } = dealt;
        if preferences.flags == Flagging::Automatic {
            preferences.flags = Flagging::Manual;
        }
        (preferences.counters, preferences.offers_way_back) = (false, false);
        let mut header = Header { player: preferences.player, ..board.header() };
        header.practice.set(Reason::Bot, header.player == saolei_records::Player::Bot);
        let session = Session::on_the_clock(header, board.layout().clone(), board.events(&moves));
        let ended_at = (is_round_over || session.status().is_over()).then_some(0);
        let controller = GameController::new(session, preferences, now).0;
        let sent = moves.len();
        let mut game =
            Self { id, round, controller, board, header, moves, sent, ended_at, is_stored: false };
        game.collect(now);
        game
    }

    /// Goes on from what the server has. False if that is not the start of this game.
    pub fn resume(&mut self, dealt: &Dealt) -> bool {
        self.sent = dealt.moves.len();
        self.id == dealt.game && self.moves.starts_with(&dealt.moves)
    }

    pub fn status(&self) -> Status {
        self.controller.session().status()
    }

    /// Takes only moves: a race has no hints, odds or pause. The controller's effects are dropped,
    /// since the game is stored whole at its end.
    pub fn play(&mut self, intent: Intent, now: Millis) {
        let play = self.controller.session().play();
        let is_move = match intent {
            // The pointer's path would soon use up the moves that a round allows.
            Intent::Input(Input::Hover(at)) => {
                let is_held =
                    [Button::Left, Button::Right, Button::Middle].map(|it| play.is_held(it));
                is_held.contains(&true) && at.cell(play.game().view().size()) != play.pointer()
            }
            Intent::Input(_) | Intent::OpenOrChord(_) | Intent::CycleMark(_) => true,
            Intent::PreviewMark(_) | Intent::ToggleMark(..) => true,
            Intent::Undo => self.ended_at.is_some(),
            _ => false,
        };
        if is_move {
            self.controller.handle(intent, now);
            self.collect(now);
        }
    }

    fn collect(&mut self, now: Millis) {
        if self.ended_at.is_none() {
            let new = self.controller.session().events().iter().skip(1 + self.moves.len());
            self.moves.extend(new.copied().map(Step::of));
            self.ended_at = self.status().is_over().then_some(now);
        }
    }

    /// The messages with the moves that have yet to be sent. Half a click waits for its other half.
    pub fn unsent(&mut self) -> Vec<Command> {
        let is_half = |step: &Step| {
            step.event().is_some_and(|it| {
                matches!(it.input, Input::Hover(_) | Input::Press(Button::Left, _))
            })
        };
        let (round, first) = (self.round, self.sent);
        if self.moves[first..].iter().all(is_half) && self.ended_at.is_none() {
            return Vec::new();
        }
        self.sent = self.moves.len();
        let parts = self.moves[first..].chunks(limits::MOVES_AT_ONCE);
        let firsts =
            (first..).step_by(limits::MOVES_AT_ONCE).take_while(|&first| first < limits::MOVES);
        firsts
            .zip(parts)
            .map(|(first, moves)| Command::Moves { round, first, moves: moves.to_vec() })
            .collect()
    }

    /// The game for the player's own records, once, after it has ended. One with no move is not kept.
    pub fn take_record(&mut self, began_unix_ms: u64) -> Option<Pending> {
        self.ended_at.filter(|_| !std::mem::replace(&mut self.is_stored, true))?;
        let events = self.board.events(&self.moves);
        let claim = Claim {
            id: self.id.clone(),
            header: self.header,
            began_unix_ms,
            ended_unix_ms: Some(began_unix_ms + events.last()?.time_ms),
            blame: None,
            imported_name: None,
            revision: 0,
        };
        let game = verify(claim, Some(self.board.layout()), &events).ok()?;
        game.summary.end.is_some_and(|end| end.clicks > 1).then(|| Pending::whole(game))
    }
}
