//! One player's side of a room. A move never waits for the server: it is made here and sent, and is
//! sent again after a reconnection if the server did not store it.

use saolei_core::Status;
use saolei_online::link::{Link, Server, Target};
use saolei_online::race::{Command, Finish, Hello, Message, Place, Room, Round, SeatId, Update};
use saolei_online::{Problem, from_json, to_json};
use saolei_records::Record;
use saolei_records::changes::Pending;

use super::game::RaceGame;
use crate::preferences::Preferences;
use crate::{Millis, play};

/// The server speaks every five seconds, so a socket that is silent for this long should be replaced.
pub const SILENCE_MS: Millis = 12_000;
/// A server that has never answered is given up after so many tries.
const FIRST_TRIES: u32 = 3;

#[derive(Debug)]
pub enum Intent {
    /// The front end has opened a socket, lost it, or got a text from it.
    Connected,
    Disconnected,
    Received(String),
    Play(play::Intent),
    Ask(Command),
    /// Go on with the board after a mine or the end of the round, for no place.
    PlayOn,
    ShowResults,
}

#[derive(Debug)]
pub enum Output {
    Send(String),
    /// Open another socket after so many milliseconds.
    Reconnect(Millis),
    Store(Pending),
    Review(Box<Record>),
    Refused(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Connection {
    /// So many sockets have failed in a row.
    Opening(u32),
    Open,
    Left,
    Closed(Problem),
}

#[derive(Debug)]
pub struct RaceClient {
    server: Server,
    pub(super) hello: Hello,
    pub(super) preferences: Preferences,
    pub(super) connection: Connection,
    pub(super) you: SeatId,
    pub(super) room: Option<Room>,
    /// For each racer of the latest round.
    pub(super) progress: Vec<u16>,
    pub(super) finishes: Vec<(usize, Finish)>,
    /// When that round began, by the front end's clock.
    pub(super) began: Option<i64>,
    pub(super) game: Option<RaceGame>,
    /// The server has said on this socket which moves it has.
    is_in_step: bool,
    pub(super) plays_on: bool,
    pub(super) refusal: Option<Problem>,
    /// What was asked while there was no connection.
    queued: Vec<Command>,
}

impl RaceClient {
    pub fn new(server: Server, hello: Hello, preferences: Preferences) -> Self {
        Self {
            server,
            hello,
            preferences,
            connection: Connection::Opening(0),
            you: 0,
            room: None,
            progress: Vec::new(),
            finishes: Vec::new(),
            began: None,
            game: None,
            is_in_step: false,
            plays_on: false,
            refusal: None,
            queued: Vec::new(),
        }
    }

    /// What others open to join. A club's attempt has none.
    pub fn link(&self) -> Option<String> {
        let Place::Room(secret) = self.hello.place else { return None };
        Some(Link { server: self.server.clone(), target: Target::Room(secret) }.reveal())
    }

    /// Why the server will have no more of this client, if it will not.
    pub fn closed_by(&self) -> Option<Problem> {
        if let Connection::Closed(problem) = self.connection { Some(problem) } else { None }
    }

    /// The game of the latest round, once it has begun.
    pub fn session(&self) -> Option<&play::Session> {
        Some(self.game.as_ref()?.controller.session())
    }

    pub(super) fn round(&self) -> Option<&Round> {
        self.room.as_ref()?.round.as_ref()
    }

    pub(super) fn elapsed_ms(&self, now: Millis) -> i64 {
        self.began.map_or(0, |began| now.cast_signed() - began)
    }

    pub(super) fn game_time(&self, now: Millis) -> Millis {
        self.elapsed_ms(now).max(0).cast_unsigned()
    }

    /// `unix_ms` dates a game that ends.
    pub fn handle(&mut self, intent: Intent, now: Millis, unix_ms: u64) -> Vec<Output> {
        let (mut outputs, time) = (Vec::new(), self.game_time(now));
        let began_unix_ms = unix_ms.saturating_sub(time);
        match (intent, self.connection) {
            (Intent::Play(intent), _) => {
                self.game.as_mut().map_or((), |game| game.play(intent, time))
            }
            (Intent::PlayOn, _) => {
                let game = self
                    .game
                    .as_mut()
                    .filter(|it| it.ended_at.is_some() && it.status() != Status::Won);
                self.plays_on = game.map(|game| game.play(play::Intent::Undo, time)).is_some();
            }
            (Intent::ShowResults, _) => self.plays_on = false,
            (_, Connection::Left | Connection::Closed(_)) => {}
            (Intent::Connected, _) => outputs.push(Output::Send(to_json(&self.hello))),
            (Intent::Disconnected, _) => outputs.extend(self.reconnect()),
            (Intent::Ask(command), _) => {
                self.refusal = None;
                self.queued.push(command);
            }
            (Intent::Received(text), _) => match from_json(&text) {
                Ok(message) => outputs.extend(self.receive(message, now, began_unix_ms)),
                Err(problem) => self.connection = Connection::Closed(problem),
            },
        }
        let is_leaving = self.queued.contains(&Command::Leave);
        let is_over = self.round().is_none_or(|round| round.is_over);
        let is_out = self.closed_by().is_some_and(|problem| problem != Problem::Replaced);
        if let Some(game) = &mut self.game {
            let moves = if self.is_in_step { game.unsent() } else { Vec::new() };
            outputs.extend(moves.iter().map(|moves| Output::Send(to_json(moves))));
            if is_over || is_out || is_leaving {
                game.ended_at.get_or_insert(time);
            }
            outputs.extend(game.take_record(began_unix_ms).map(Output::Store));
        }
        if self.connection == Connection::Open {
            outputs.extend(self.queued.drain(..).map(|command| Output::Send(to_json(&command))));
        }
        if is_leaving {
            self.connection = Connection::Left;
        }
        outputs
    }

    fn reconnect(&mut self) -> Option<Output> {
        let failures =
            if let Connection::Opening(failures) = self.connection { failures + 1 } else { 0 };
        self.is_in_step = false;
        if failures >= FIRST_TRIES && !self.hello.is_back {
            self.connection = Connection::Closed(Problem::Unreachable);
            return None;
        }
        self.connection = Connection::Opening(failures);
        // Seats wait for different times, so that a whole room does not come back at once.
        Some(Output::Reconnect((100 << failures.min(4)) + Millis::from(self.you % 100) * 3))
    }

    fn receive(&mut self, message: Message, now: Millis, began_unix_ms: u64) -> Option<Output> {
        match message {
            Message::Welcome { you, site } => {
                (self.you, self.connection, self.hello.is_back) = (you, Connection::Open, true);
                site.into_iter().for_each(|site| self.server = site);
                self.finishes.clear();
            }
            Message::Room(room) => {
                let earlier = self.round().map(|round| round.id);
                self.room = Some(room);
                if earlier != self.round().map(|round| round.id) {
                    (self.progress, self.finishes, self.began, self.plays_on) = Default::default();
                    self.refusal = None;
                    let mut game = self.game.take()?;
                    game.ended_at.get_or_insert(0);
                    return game.take_record(began_unix_ms).map(Output::Store);
                }
            }
            Message::Update(Update { elapsed_ms, progress, finishes, .. }) => {
                // A message can only be late, so the earliest start that any gives is the truest.
                let began = now.cast_signed().saturating_sub(elapsed_ms);
                self.began = Some(self.began.map_or(began, |earlier| earlier.min(began)));
                self.finishes.retain(|(known, _)| finishes.iter().all(|(new, _)| new != known));
                self.finishes.extend(finishes);
                self.progress = progress;
            }
            Message::Board(dealt) => {
                self.is_in_step = true;
                if !self.game.as_mut().is_some_and(|game| game.resume(&dealt)) {
                    let is_over = self.round().is_none_or(|round| round.is_over)
                        || self.own_finish().is_some();
                    self.game =
                        Some(RaceGame::new(dealt, self.preferences, is_over, self.game_time(now)));
                }
            }
            Message::Replay(replay) => return Some(Output::Review(Box::new(replay.record()))),
            Message::Refused(problem) => {
                self.refusal = Some(problem);
                return Some(Output::Refused(problem));
            }
            Message::Closed(problem) if problem.is_passing() => {}
            Message::Closed(problem) => self.connection = Connection::Closed(problem),
        }
        None
    }

    pub(super) fn finish(&self, racer: usize) -> Option<Finish> {
        self.finishes.iter().find(|(index, _)| *index == racer).map(|&(_, finish)| finish)
    }

    fn own_finish(&self) -> Option<Finish> {
        self.finish(self.round()?.racers.iter().position(|&seat| seat == self.you)?)
    }
}
