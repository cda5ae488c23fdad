//! A room's rules. Its state depends only on the entries of its log.

use saolei_online::board::{Board, Step};
use saolei_online::race::{
    self, Command, Dealt, Kind, Match, Outcome, Presence, SeatId, rank, short_name,
};
use saolei_online::{Problem, limits};
use saolei_records::{GameId, Name};
use serde::{Deserialize, Serialize};

use super::round::{Racer, Round};

const COUNTDOWN_MS: i64 = 3000;
/// An attempt in a club has no countdown, but only time for its entry to be stored.
const ATTEMPT_DELAY_MS: i64 = 300;
/// A seat is away this long after its socket was last known to be open, or after it closed.
const SILENCE_MS: i64 = 30_000;
const RELOAD_MS: i64 = 3000;
/// Once the others have finished, a round waits this long for racers who are away.
const PATIENCE_MS: i64 = 60_000;
/// So many who have gone or were removed are remembered.
const REMEMBERED: usize = 300;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub at: i64,
    /// The socket that it came from, or 0.
    pub connection: u64,
    pub change: Change,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// `key` is the hash of the seat's token.
    Join {
        key: String,
        name: Name,
        bot: bool,
    },
    Disconnect,
    /// These sockets are still open.
    Connected(Vec<u64>),
    Command {
        command: Command,
        latency_ms: u32,
    },
    /// What the host's `Start` becomes, once the board has been dealt.
    Deal {
        board: Board,
        scripts: Vec<(SeatId, Vec<Step>)>,
    },
    End {
        round: u32,
        survivals: Vec<(SeatId, f32)>,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    pub key: String,
    pub name: Name,
    pub kind: Kind,
    /// Only the latest of its sockets counts.
    pub connection: u64,
    away_at: i64,
    has_left: bool,
    watches: bool,
    score: u32,
}

impl Seat {
    fn presence(&self, now: i64) -> Presence {
        match self {
            Self { has_left: true, .. } => Presence::Left,
            _ if now >= self.away_at => Presence::Away,
            Self { watches: true, .. } => Presence::Watching,
            _ => Presence::Here,
        }
    }

    fn is_gone(&self, now: i64) -> bool {
        matches!(self.presence(now), Presence::Left | Presence::Away)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub chosen: Match,
    /// If the room is one member's attempt at a club's board.
    attempt: Option<Board>,
    /// Makes the ids of its games unlike any others.
    salt: u64,
    pub seats: Vec<Seat>,
    last_seat: SeatId,
    removed: Vec<String>,
    /// How many rounds of this match have begun.
    played: u8,
    pub round: Option<Round>,
}

impl Room {
    pub fn new(chosen: Match, salt: u64) -> Self {
        let (seats, removed) = Default::default();
        Self { chosen, attempt: None, salt, seats, last_seat: 0, removed, played: 0, round: None }
    }

    pub fn for_attempt(board: Board, salt: u64) -> Self {
        let chosen = Match { level: board.level(), rounds: 1 };
        Self { attempt: Some(board), ..Self::new(chosen, salt) }
    }

    /// A club's attempt that has ended.
    pub fn attempt_result(&self) -> Option<&Racer> {
        self.round.as_ref().filter(|round| round.is_over && self.attempt.is_some())?.racers.first()
    }

    pub fn seat(&self, connection: u64) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.connection == connection && connection != 0)
    }

    pub fn under_way(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over)
    }

    /// The first to have joined of those who are there. So a host who comes back is the host again.
    fn host(&self, now: i64) -> Option<SeatId> {
        let can_host = |seat: &&Seat| !matches!(seat.kind, Kind::Bot(_)) && !seat.is_gone(now);
        self.seats.iter().find(can_host).filter(|_| self.attempt.is_none()).map(|seat| seat.id)
    }

    fn has_space(&self, now: i64) -> bool {
        let is_racing =
            |seat: &Seat| self.under_way().is_some_and(|it| it.racer(seat.id).is_some());
        let takes_space = |seat: &&Seat| match seat.presence(now) {
            Presence::Here => true,
            Presence::Away => is_racing(seat),
            Presence::Watching | Presence::Left => false,
        };
        self.seats.iter().filter(takes_space).count() < limits::RACERS
    }

    /// Whether the entry would be taken now. One that is only late gives `Ok(false)`.
    pub fn allows(&self, Entry { at, connection, change }: &Entry) -> Result<bool, Problem> {
        let command = match change {
            Change::Join { key, .. } if self.removed.contains(key) => return Err(Problem::Removed),
            Change::Join { key, .. } => {
                let known = self.seats.iter().find(|seat| seat.key == *key);
                let is_racing =
                    |seat: &Seat| self.under_way().is_some_and(|it| it.racer(seat.id).is_some());
                let has_place =
                    known.is_some_and(|it| !it.is_gone(*at) || it.watches || is_racing(it));
                return (has_place || self.has_space(*at)).then_some(true).ok_or(Problem::RoomFull);
            }
            Change::Disconnect | Change::Connected(_) => return Ok(true),
            Change::End { round, .. } => {
                return Ok(self.under_way().is_some_and(|it| it.id == *round));
            }
            Change::Deal { board, .. } if board.level() != self.chosen.level => {
                return Err(Problem::NotNow);
            }
            Change::Deal { .. } => &Command::Start,
            Change::Command { command, .. } => command,
        };
        let Some(seat) = self.seat(*connection) else { return Ok(false) };
        let under_way = self.under_way();
        let is_ready = |other: &Seat| other.presence(*at) == Presence::Here;
        match command {
            Command::Moves { round, first, moves } => Ok(under_way
                .is_some_and(|it| it.id == *round && it.wants(seat.id, first + moves.len(), *at))),
            Command::Leave => Ok(true),
            Command::Replay(_) => Ok(false),
            _ if self.host(*at) != Some(seat.id) => Err(Problem::OnlyHost),
            // A stand-in cannot remove the host whom they stand in for.
            Command::Remove(other) if *other <= seat.id => Err(Problem::OnlyHost),
            Command::Remove(other) => Ok(self.seats.iter().any(|seat| seat.id == *other)),
            Command::EndRound => Ok(under_way.is_some_and(|round| *at >= round.starts_at)),
            // The second half of a double tap.
            Command::Start if under_way.is_some() => Ok(false),
            _ if under_way.is_some() => Err(Problem::NotNow),
            Command::Start if !self.seats.iter().any(is_ready) => Err(Problem::NotNow),
            Command::Watch(watches) if *watches == seat.watches => Ok(false),
            Command::AddBot(_) | Command::Watch(false) if !self.has_space(*at) => {
                Err(Problem::RoomFull)
            }
            _ => Ok(true),
        }
    }

    pub fn apply(&mut self, entry: Entry) -> Result<(), Problem> {
        if !self.allows(&entry)? {
            return Ok(());
        }
        let Entry { at, connection, change } = entry;
        match change {
            Change::Join { key, name, bot } => self.join(key, &name, bot, connection, at),
            Change::Disconnect => {
                self.change_seat(connection, |seat| seat.away_at = at + RELOAD_MS)
            }
            Change::Connected(connections) => connections
                .into_iter()
                .for_each(|it| self.change_seat(it, |seat| seat.away_at = at + SILENCE_MS)),
            Change::Command { command, latency_ms } => {
                self.obey(command, connection, at, latency_ms)
            }
            Change::Deal { board, scripts } => self.deal(board, scripts, at, COUNTDOWN_MS),
            Change::End { survivals, .. } => self.end_round(&survivals, at),
        }
        Ok(())
    }

    fn change_seat(&mut self, connection: u64, change: impl FnOnce(&mut Seat)) {
        self.seats.iter_mut().find(|seat| seat.connection == connection).map(change);
    }

    fn add_seat(&mut self, key: String, name: &Name, kind: Kind, at: i64) -> &mut Seat {
        if self.seats.len() >= limits::RACERS + REMEMBERED {
            let is_racing = |id| self.round.as_ref().is_some_and(|it| it.racer(id).is_some());
            let gone = self.seats.iter().rposition(|seat| seat.is_gone(at) && !is_racing(seat.id));
            gone.map(|index| self.seats.remove(index));
        }
        self.last_seat += 1;
        let (id, name, away_at) = (self.last_seat, short_name(name), i64::MAX);
        let (has_left, watches) = (false, false);
        self.seats.push_mut(Seat {
            id,
            key,
            name,
            kind,
            connection: 0,
            away_at,
            has_left,
            watches,
            score: 0,
        })
    }

    fn join(&mut self, key: String, name: &Name, bot: bool, connection: u64, at: i64) {
        let seat = match self.seats.iter().position(|seat| seat.key == key) {
            Some(index) => &mut self.seats[index],
            None => self.add_seat(key, name, Kind::Person, at),
        };
        (seat.connection, seat.away_at, seat.has_left) = (connection, at + SILENCE_MS, false);
        if bot {
            seat.kind = Kind::Program;
        }
        let (id, watches) = (seat.id, seat.watches);
        match (&mut self.round, self.attempt.clone()) {
            (None, Some(board)) => self.deal(board, Vec::new(), at, ATTEMPT_DELAY_MS),
            (Some(round), _) if !round.is_over && !watches && round.racer(id).is_none() => {
                // Whoever joins under a new name may have seen the board under the old one.
                let may_race = id <= round.last_seat || at < round.starts_at;
                round.racers.extend(may_race.then(|| Racer::new(id, None)));
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, connection: u64, at: i64, latency_ms: u32) {
        let own = self.seat(connection).map_or(0, |seat| seat.id);
        match command {
            Command::Moves { first, moves, .. } => {
                self.round
                    .iter_mut()
                    .for_each(|round| round.take(own, first, &moves, at, latency_ms));
            }
            Command::Leave => {
                self.change_seat(connection, |seat| seat.has_left = true);
                self.withdraw(own, at);
            }
            Command::Remove(id) => {
                let removed = self.seats.extract_if(.., |seat| seat.id == id);
                self.removed.extend(removed.map(|seat| seat.key).filter(|key| !key.is_empty()));
                self.removed.drain(..self.removed.len().saturating_sub(REMEMBERED));
                self.withdraw(id, at);
            }
            Command::Choose(chosen) => {
                // A match under way goes on, if it still has a round to come.
                let is_over = self.played >= self.chosen.rounds.min(chosen.rounds);
                (self.chosen, self.played) = (chosen, if is_over { 0 } else { self.played });
            }
            Command::AddBot(pace) => {
                _ = self.add_seat(String::new(), &Name::default(), Kind::Bot(pace), at)
            }
            Command::Watch(watches) => self.change_seat(connection, |seat| seat.watches = watches),
            // The first two reach the log as `Deal` and `End`.
            Command::Start | Command::EndRound | Command::Replay(_) => {}
        }
    }

    fn withdraw(&mut self, seat: SeatId, at: i64) {
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_over) {
            let time_ms = round.elapsed_ms(at);
            let own = round.racers.iter_mut().filter(|racer| racer.seat == seat);
            own.for_each(|racer| racer.end(Outcome::Left, time_ms));
        }
    }

    fn deal(
        &mut self,
        board: Board,
        mut scripts: Vec<(SeatId, Vec<Step>)>,
        at: i64,
        delay_ms: i64,
    ) {
        self.seats.retain(|seat| !seat.has_left);
        self.played = self.played % self.chosen.rounds + 1;
        if self.played == 1 {
            self.seats.iter_mut().for_each(|seat| seat.score = 0);
        }
        let racer = |seat: &Seat| {
            let script = scripts.extract_if(.., |(id, _)| *id == seat.id).next().map(|it| it.1);
            (matches!(seat.kind, Kind::Bot(_)) == script.is_some())
                .then(|| Racer::new(seat.id, script))
        };
        let ready = self.seats.iter().filter(|seat| seat.presence(at) == Presence::Here);
        self.round = Some(Round {
            id: self.round.as_ref().map_or(1, |round| round.id + 1),
            number: self.played,
            of: self.chosen.rounds,
            board,
            starts_at: at + delay_ms,
            is_over: false,
            last_seat: self.last_seat,
            racers: ready.filter_map(racer).collect(),
        });
    }

    /// Whether the round should end. Just after a restart all seem away, so `trusts_absence` is false.
    pub fn is_round_due(&self, now: i64, trusts_absence: bool) -> bool {
        let Some(round) = self.under_way() else { return false };
        let is_long_away = |racer: &Racer| {
            let seat = self.seats.iter().find(|seat| seat.id == racer.seat);
            trusts_absence
                && seat.is_some_and(|seat| now >= seat.away_at.saturating_add(PATIENCE_MS))
        };
        let mut people = round.racers.iter().filter(|racer| !racer.is_bot());
        // Nobody is kept waiting for bots, since their times are known.
        let people_are_done = people.clone().any(|racer| racer.finish.is_some())
            && people.all(|racer| racer.finish.is_some() || is_long_away(racer));
        round.is_time_up(now)
            || people_are_done
            || round.racers.iter().all(|it| it.finish.is_some())
    }

    /// A racer gets a point for each whom they beat, and one for clearing the board.
    fn end_round(&mut self, survivals: &[(SeatId, f32)], at: i64) {
        let Some(round) = &mut self.round else { return };
        round.play_bots(round.board.time_limit_ms());
        round.is_over = true;
        let time_ms = round.elapsed_ms(at);
        for racer in &mut round.racers {
            let is_gone = self.seats.iter().any(|seat| seat.id == racer.seat && seat.is_gone(at));
            racer.end(if is_gone { Outcome::Left } else { Outcome::TimeUp }, time_ms);
            let survival = survivals.iter().find(|(seat, _)| *seat == racer.seat).map(|it| it.1);
            racer.finish.iter_mut().for_each(|finish| finish.survival = survival);
        }
        let rank_of = |seat: &Seat| round.racer(seat.id).map(|it| rank(it.progress, it.finish));
        let ranks: Vec<_> = self.seats.iter().map(rank_of).collect();
        for (seat, own) in self.seats.iter_mut().zip(&ranks) {
            let beaten = ranks.iter().filter(|other| own.is_some() && *other > own).count();
            let has_cleared = round.racer(seat.id).is_some_and(|it| it.progress == race::CLEARED);
            seat.score += beaten as u32 + u32::from(has_cleared);
        }
    }

    /// What every client is told. It has nothing of the board.
    pub fn view(&self, now: i64) -> race::Room {
        let seat = |seat: &Seat| race::Seat {
            id: seat.id,
            name: seat.name.clone(),
            kind: seat.kind,
            presence: seat.presence(now),
            score: seat.score,
        };
        let round = |round: &Round| race::Round {
            id: round.id,
            number: round.number,
            of: round.of,
            limit_ms: round.board.time_limit_ms(),
            is_over: round.is_over,
            racers: round.racers.iter().map(|racer| racer.seat).collect(),
        };
        race::Room {
            chosen: self.chosen,
            next_round: self.played % self.chosen.rounds + 1,
            host: self.host(now),
            seats: self.seats.iter().map(seat).collect(),
            round: self.round.as_ref().map(round),
        }
    }

    /// A racer's board, once the round has begun.
    pub fn dealt(&self, seat: SeatId, now: i64) -> Option<Dealt> {
        let round = self.round.as_ref().filter(|round| now >= round.starts_at)?;
        Some(Dealt {
            moves: round.racer(seat)?.moves.clone(),
            round: round.id,
            game: GameId::from_bits(self.salt ^ u64::from(seat), round.starts_at.cast_unsigned()),
            board: round.board.clone(),
        })
    }
}

#[cfg(test)]
mod tests;
