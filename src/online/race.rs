//! A race's client, tied to its socket and to the records. Both front ends use this.

use std::fs::File;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use saolei_app::preferences::Preferences;
use saolei_app::race::{Intent, Output, RaceClient};
use saolei_online::PROTOCOL;
use saolei_online::link::Server;
use saolei_online::race::{Command, Hello, Place};
use saolei_online::secret::Secret;
use saolei_records::{Name, Player};

use super::device::Device;
use super::http::{Api, Failure};
use super::socket::{Event, Order, Socket};
use crate::context;
use crate::store::{self, Journal};

/// Where to race, and as whom.
pub struct Entry {
    server: Server,
    place: Place,
    token: Secret,
    name: Name,
    /// Keeps another window from taking the same seat.
    _lock: Option<File>,
}

impl Entry {
    pub fn to_room(server: Server, room: Secret, name: Name, device: &mut Device) -> Self {
        let (token, _lock) = device.seat(room, &name);
        Self { server, place: Place::Room(room), token, name, _lock }
    }

    /// `None` unless `account` has a token.
    pub fn to_club(account: Api, club: i64) -> Option<Self> {
        let (place, name) = (Place::Club(club), Name::default());
        Some(Self { token: account.token?, server: account.server, place, name, _lock: None })
    }
}

pub struct Race {
    pub client: RaceClient,
    socket: Option<Socket>,
    events: Receiver<Event>,
    journal: Journal,
    transport_failure: Option<Failure>,
    _entry: Entry,
}

impl Race {
    /// `wake` is called from another thread whenever [`Race::next_event`] has something.
    pub fn join(
        entry: Entry,
        preferences: Preferences,
        journal: Journal,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let Entry { place, token, .. } = entry;
        let (name, bot) = (entry.name.clone(), preferences.player == Player::Bot);
        let hello = Hello { protocol: PROTOCOL, place, token, name, bot, is_back: false };
        let (sender, events) = mpsc::channel();
        let socket = Socket::open(entry.server.socket(), move |event| {
            let _ = sender.send(event);
            wake();
        });
        let client = RaceClient::new(entry.server.clone(), hello, preferences);
        Self {
            client,
            socket: Some(socket),
            events,
            journal,
            transport_failure: None,
            _entry: entry,
        }
    }

    /// Takes in one thing that has come from the socket, and returns what is for the front end.
    pub fn next_event(&mut self) -> Option<Vec<Output>> {
        match self.events.try_recv().ok()? {
            Ok(intent) => Some(self.send(intent)),
            Err(failure) => {
                self.transport_failure = Some(failure);
                Some(Vec::new())
            }
        }
    }

    /// Returns the outputs that are for the front end.
    pub fn send(&mut self, intent: Intent) -> Vec<Output> {
        let mut rest = Vec::new();
        let order = |order| self.socket.as_ref().map(|socket| socket.orders.send(order));
        for output in self.client.handle(intent, context::now(), store::now_unix_ms()) {
            match output {
                Output::Send(text) => drop(order(Order::Send(text))),
                Output::Reconnect(ms) => {
                    drop(order(Order::Open { after: Duration::from_millis(ms) }))
                }
                Output::Store(game) => self.journal.save_whole(game),
                Output::Review(_) | Output::Refused(_) => rest.push(output),
            }
        }
        rest
    }

    /// Why the race has ended, unless the player has left it.
    pub fn failure(&self) -> Option<Failure> {
        let problem = self.client.closed_by()?;
        Some(self.transport_failure.filter(|_| problem.is_passing()).unwrap_or(problem.into()))
    }

    pub fn leave(&mut self) {
        self.send(Intent::Ask(Command::Leave));
        self.socket.take().into_iter().for_each(Socket::close);
    }
}
