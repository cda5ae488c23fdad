//! A room as its player sees it, in words.

use std::cmp::Reverse;

use saolei_core::Status;
use saolei_online::race::{
    CLEARED, Finish, Kind, Match, Outcome, Place, Presence, Room, Seat, SeatId, places, rank,
};
use saolei_records::keyword::Keyword;

use super::client::{Connection, RaceClient};
use crate::Millis;
use crate::controller::Controller;
use crate::play::GameView;
use crate::text::{Lang, names, online, t};

/// A board that has just ended stays this long before the results take its place.
const LAST_LOOK_MS: Millis = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Joining,
    Lobby,
    /// With the seconds that are left.
    Countdown(u64),
    /// The player's own board is on show.
    Playing,
    /// A round is under way without this player.
    Watching,
    Results,
    Closed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub seat: SeatId,
    /// By the running score.
    pub place: usize,
    pub name: String,
    /// Such as "you", "host" and "bot".
    pub tags: Vec<String>,
    pub is_you: bool,
    pub is_bot: bool,
    pub has_left: bool,
    pub score: u32,
    pub can_remove: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub place: usize,
    pub player: Player,
    /// From 0 to 1.
    pub progress: f64,
    pub finish: Option<Finish>,
    /// The time, or how far the racer has come.
    pub result: String,
    /// How lucky a win was, if it had needless guesses.
    pub luck: Option<String>,
}

pub struct RaceView<'a> {
    pub phase: Phase,
    pub title: Vec<String>,
    /// What is going on, or what the player waits for.
    pub headline: String,
    /// A lost connection, or what was just refused.
    pub trouble: Option<String>,
    pub game: Option<GameView<'a>>,
    pub time_left_ms: Option<u64>,
    /// Everyone in the room, by score.
    pub players: Vec<Player>,
    /// Of the latest round.
    pub standings: Vec<Standing>,
    pub is_final: bool,
    /// The match has several rounds, so the running score matters.
    pub shows_score: bool,
    /// The first three of the round or, after the last round, of the match.
    pub podium: Vec<(usize, String)>,
    pub chosen: Match,
    /// The label of the host's button, if this player is the host and no round is under way.
    pub start: Option<String>,
    pub is_host: bool,
    pub watches: bool,
    pub can_play_on: bool,
    /// The board is on show though the round is over.
    pub has_results: bool,
}

impl RaceClient {
    pub fn view(&self, now: Millis) -> RaceView<'_> {
        let (lang, round, elapsed_ms) = (self.preferences.lang, self.round(), self.elapsed_ms(now));
        let room = self.room.as_ref();
        let (mut players, standings) = (self.players(), self.standings());
        players.retain(|player| {
            !player.has_left || standings.iter().any(|it| it.player.seat == player.seat)
        });
        let is_final = round.is_some_and(|round| round.is_over);
        let is_racer = standings.iter().any(|it| it.player.is_you);
        let phase = match (self.connection, round) {
            (Connection::Closed(_) | Connection::Left, _) => Phase::Closed,
            _ if room.is_none() || (round.is_some() && self.began.is_none()) => Phase::Joining,
            (_, None) => Phase::Lobby,
            _ if is_final && !self.plays_on && self.last_look_ms(now) == 0 => Phase::Results,
            _ if self.game.is_some() => Phase::Playing,
            _ if elapsed_ms < 0 || is_racer => {
                Phase::Countdown(elapsed_ms.min(-1).unsigned_abs().div_ceil(1000))
            }
            _ => Phase::Watching,
        };
        let is_host = room.is_some_and(|room| room.host == Some(self.you));
        let shows_score = round.is_some_and(|round| round.of > 1);
        let podium: Vec<_> =
            match round.is_some_and(|round| shows_score && round.number == round.of) {
                true => players
                    .iter()
                    .filter(|it| it.score > 0)
                    .map(|it| (it.place, it.name.clone()))
                    .collect(),
                false => standings.iter().map(|it| (it.place, it.player.name.clone())).collect(),
            };
        let start =
            room.filter(|_| is_host && round.is_none_or(|it| it.is_over)).map(|room| {
                match (round, room.next_round) {
                    (None, _) => t!(lang, "room-start"),
                    (_, 1) => t!(lang, "room-rematch"),
                    _ => t!(lang, "room-next-round"),
                }
            });
        let is_lost = matches!(self.connection, Connection::Opening(_)) && room.is_some();
        let has_ended = |game: &&super::game::RaceGame| game.ended_at.is_some();
        RaceView {
            title: self.title(phase),
            headline: self.headline(phase, &standings),
            trouble: is_lost
                .then(|| t!(lang, "room-reconnecting"))
                .or(self.refusal.map(|problem| online::problem(problem, lang))),
            game: self.game(now),
            time_left_ms: round
                .filter(|round| !round.is_over)
                .map(|round| round.limit_ms.saturating_sub(self.game_time(now))),
            podium: podium.into_iter().take(3).collect(),
            chosen: room.map(|room| room.chosen).unwrap_or_default(),
            watches: self.seat(self.you).is_some_and(|seat| seat.presence == Presence::Watching),
            can_play_on: self.game.as_ref().filter(has_ended).is_some_and(|game| {
                match game.status() {
                    Status::Lost(_) => true,
                    Status::Playing => phase == Phase::Results,
                    Status::Ready | Status::Won => false,
                }
            }),
            has_results: is_final && self.plays_on,
            phase,
            players,
            standings,
            is_final,
            shows_score,
            start,
            is_host,
        }
    }

    /// The player's own game alone, for drawing its cells.
    pub fn game(&self, now: Millis) -> Option<GameView<'_>> {
        let mut view = self.game.as_ref()?.controller.view(self.game_time(now));
        view.board.shows_mines = false;
        Some(view)
    }

    /// How long until time alone changes the view.
    pub fn next_tick(&self, now: Millis) -> Option<Millis> {
        match (self.round()?.is_over, self.last_look_ms(now)) {
            (false, _) => Some(1000 - self.elapsed_ms(now).rem_euclid(1000).cast_unsigned()),
            (true, 0) => None,
            (true, left) => Some(left),
        }
    }

    fn last_look_ms(&self, now: Millis) -> Millis {
        let ended_at = self.game.as_ref().and_then(|game| game.ended_at).filter(|&at| at > 0);
        ended_at.map_or(0, |at| (at + LAST_LOOK_MS).saturating_sub(self.game_time(now)))
    }

    fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.room.as_ref()?.seats.iter().find(|seat| seat.id == id)
    }

    fn player(&self, seat: &Seat, room: &Room) -> Player {
        let (lang, is_you, is_bot) =
            (self.preferences.lang, seat.id == self.you, seat.kind != Kind::Person);
        let tags = [
            is_you.then(|| t!(lang, "room-you")),
            (room.host == Some(seat.id)).then(|| t!(lang, "room-host")),
            is_bot.then(|| t!(lang, "room-bot")),
            match seat.presence {
                Presence::Here => None,
                Presence::Watching => Some(t!(lang, "room-watching")),
                Presence::Away => Some(t!(lang, "room-away")),
                Presence::Left => Some(t!(lang, "room-left")),
            },
        ];
        Player {
            seat: seat.id,
            place: 1 + room.seats.iter().filter(|other| other.score > seat.score).count(),
            name: name(seat, room, lang),
            tags: tags.into_iter().flatten().collect(),
            is_you,
            is_bot,
            has_left: seat.presence == Presence::Left,
            score: seat.score,
            can_remove: room.host == Some(self.you) && seat.id > self.you,
        }
    }

    fn players(&self) -> Vec<Player> {
        let seats =
            self.room.iter().flat_map(|room| room.seats.iter().map(|it| self.player(it, room)));
        let mut players: Vec<_> = seats.collect();
        players.sort_by_key(|player| Reverse(player.score));
        players
    }

    fn standings(&self) -> Vec<Standing> {
        let (Some(room), Some(round)) = (&self.room, self.round()) else { return Vec::new() };
        let racer = |(index, &seat)| {
            Some((
                self.seat(seat)?,
                self.progress.get(index).copied().unwrap_or(0),
                self.finish(index),
            ))
        };
        let racers = round.racers.iter().enumerate().filter_map(racer).collect();
        let lang = self.preferences.lang;
        let standing =
            |(place, (seat, progress, finish)): (_, (_, u16, Option<Finish>))| Standing {
                place,
                player: self.player(seat, room),
                progress: f64::from(progress.min(CLEARED)) / f64::from(CLEARED),
                finish,
                result: online::result(progress, finish, lang),
                luck: finish.and_then(|finish| online::luck(finish, lang)),
            };
        places(racers, |&(_, progress, finish)| rank(progress, finish))
            .into_iter()
            .map(standing)
            .collect()
    }

    fn title(&self, phase: Phase) -> Vec<String> {
        let lang = self.preferences.lang;
        let kind = match self.hello.place {
            Place::Room(_) => t!(lang, "room-title"),
            Place::Club(_) => t!(lang, "club-board"),
        };
        let level = self.session().map(|session| session.view().spec().level());
        let level = level.or(self.room.as_ref().map(|room| Some(room.chosen.level)));
        let round = match (phase, self.round(), &self.room) {
            (_, Some(round), _) if round.of > 1 => {
                Some(t!(lang, "room-round", number = round.number, all = round.of))
            }
            (Phase::Lobby, _, Some(room)) => {
                Some(t!(lang, "room-rounds", count = room.chosen.rounds))
            }
            _ => None,
        };
        [Some(kind), level.map(|level| names::level(level, lang)), round]
            .into_iter()
            .flatten()
            .collect()
    }

    fn headline(&self, phase: Phase, standings: &[Standing]) -> String {
        let lang = self.preferences.lang;
        let host = self.room.as_ref().and_then(|room| self.seat(room.host?));
        let own = standings.iter().find(|standing| standing.player.is_you);
        let own_result = own.and_then(|own| {
            let (place, all, result) = (own.place, standings.len(), own.result.clone());
            Some(match (own.finish?.outcome, all) {
                (Outcome::Won, 1) => t!(lang, "room-cleared-alone", time = result),
                (Outcome::Won, _) => {
                    t!(lang, "room-cleared", time = result, place = place, all = all)
                }
                (_, 1) => t!(lang, "room-stopped-alone", result = result),
                _ => t!(lang, "room-stopped", result = result, place = place, all = all),
            })
        });
        let wait = host.filter(|host| host.id != self.you);
        let wait = wait.map(|host| t!(lang, "room-wait", host = host.name.as_str()));
        let watches = self.seat(self.you).is_some_and(|seat| seat.presence == Presence::Watching);
        match phase {
            Phase::Closed => {
                self.closed_by().map(|it| online::problem(it, lang)).unwrap_or_default()
            }
            Phase::Joining => t!(lang, "room-joining"),
            Phase::Lobby | Phase::Results if wait.is_none() && watches => {
                t!(lang, "room-you-watch")
            }
            Phase::Countdown(_) if self.link().is_none() => t!(lang, "room-joining"),
            Phase::Lobby => wait.unwrap_or_else(|| t!(lang, "room-invite")),
            Phase::Countdown(_) => t!(lang, "room-countdown"),
            Phase::Watching
                if self.seat(self.you).is_some_and(|it| it.presence == Presence::Here) =>
            {
                t!(lang, "room-next-time")
            }
            Phase::Watching => t!(lang, "room-under-way"),
            Phase::Playing if self.plays_on => t!(lang, "room-playing-on"),
            Phase::Playing => own_result.unwrap_or_default(),
            Phase::Results => Vec::from_iter(own_result.into_iter().chain(wait))
                .join(&t!(lang, "hint-sentence-gap")),
        }
    }
}

/// A bot is named by its pace, and numbered if there are several of that pace.
fn name(seat: &Seat, room: &Room, lang: Lang) -> String {
    let Kind::Bot(pace) = seat.kind else { return seat.name.as_str().into() };
    let name = t!(lang, "room-pace", pace = pace.keyword());
    match room.seats.iter().filter(|other| other.kind == seat.kind && other.id <= seat.id).count() {
        1 => name,
        number => format!("{name} {number}"),
    }
}
