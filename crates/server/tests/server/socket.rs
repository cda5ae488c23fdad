//! A client that speaks the protocol by hand, and so can break its rules.

use std::net::TcpStream;

use saolei_core::{Cell, Event, Input, Move};
use saolei_online::board::{Board, Step};
use saolei_online::race::{Command, Dealt, Finish, Hello, Message, Place, Room, SeatId};
use saolei_online::secret::Secret;
use saolei_online::{PROTOCOL, Problem, to_json};
use saolei_records::Name;
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::site::{PATIENCE, Site, random};

pub struct Socket(pub WebSocket<TcpStream>);

pub fn hello(place: Place, token: Secret, name: &str) -> Hello {
    Hello { protocol: PROTOCOL, place, token, name: Name::new(name), bot: false, is_back: false }
}

pub fn open(cell: Cell, time_ms: u64) -> Step {
    Step::of(Event { time_ms, input: Input::Direct(Move::Open(cell)) })
}

/// The moves that clear the board, all claimed for its first millisecond.
pub fn winning(board: &Board) -> Vec<Step> {
    let (mut play, layout) = (board.play(), board.layout());
    let steps =
        layout.size().cells().filter(|&cell| !layout.is_mine(cell)).map(|cell| open(cell, 1));
    steps.filter(|step| play.feed(step.event().unwrap()).is_some()).collect()
}

pub fn losing(board: &Board) -> Vec<Step> {
    vec![open(board.layout().mine_cells().next().unwrap(), 1)]
}

impl Socket {
    pub fn connect(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(tungstenite::client(format!("ws://{address}/api/socket"), stream).unwrap().0)
    }

    pub fn greet(address: &str, hello: &Hello) -> Self {
        let mut socket = Self::connect(address);
        socket.send_text(&to_json(hello));
        socket
    }

    pub fn join(site: &Site, client: usize, room: Secret, name: &str) -> (Self, SeatId) {
        Self::greet(site.address(client), &hello(Place::Room(room), random(), name)).welcomed()
    }

    pub fn welcomed(mut self) -> (Self, SeatId) {
        let Message::Welcome { you, .. } = self.next() else { panic!("it was not welcomed") };
        (self, you)
    }

    pub fn send_text(&mut self, text: &str) {
        self.0.send(text.into()).unwrap();
    }

    pub fn send(&mut self, command: Command) {
        self.send_text(&to_json(&command));
    }

    pub fn play(&mut self, dealt: &Dealt, first: usize, moves: &[Step]) {
        self.send(Command::Moves { round: dealt.round, first, moves: moves.to_vec() });
    }

    pub fn next(&mut self) -> Message {
        loop {
            if let tungstenite::Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    pub fn until<T>(&mut self, mut wanted: impl FnMut(Message) -> Option<T>) -> T {
        let began = std::time::Instant::now();
        let messages =
            std::iter::repeat_with(|| self.next()).take_while(|_| began.elapsed() < PATIENCE);
        { messages }.find_map(&mut wanted).expect("the message never came")
    }

    pub fn board(&mut self) -> Dealt {
        self.until(|message| if let Message::Board(dealt) = message { Some(dealt) } else { None })
    }

    pub fn room(&mut self, is_wanted: impl Fn(&Room) -> bool) -> Room {
        self.until(|message| {
            if let Message::Room(room) = message { Some(room).filter(&is_wanted) } else { None }
        })
    }

    pub fn problem(&mut self) -> Problem {
        self.until(|message| match message {
            Message::Refused(problem) | Message::Closed(problem) => Some(problem),
            _ => None,
        })
    }

    pub fn stored(&mut self, moves: usize) {
        self.until(|message| {
            matches!(message, Message::Update(update) if update.stored == moves).then_some(())
        });
    }

    /// The room once its round is over, and each racer's progress and finish.
    pub fn results(&mut self) -> (Room, Vec<(u16, Finish)>) {
        let (mut room, mut finishes) = (None, std::collections::BTreeMap::new());
        self.until(|message| {
            let update = match message {
                Message::Room(latest) => return room.replace(latest).and(None),
                Message::Update(update) => update,
                _ => return None,
            };
            finishes.extend(update.finishes);
            let over =
                room.clone().filter(|room| room.round.as_ref().is_some_and(|it| it.is_over))?;
            Some((over, update.progress.into_iter().zip(finishes.values().copied()).collect()))
        })
    }
}
