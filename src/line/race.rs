//! A race in line mode, for people and for programs.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;
use saolei_app::play::{self, GameView};
use saolei_app::preferences::Preferences;
use saolei_app::race::{Intent, Output, Phase, RaceView, Standing};
use saolei_app::text::typed::normalise;
use saolei_app::text::{Lang, online, t};
use saolei_core::{Level, Status};
use saolei_online::race::{Command as Ask, Outcome, Pace};
use saolei_records::Player;
use saolei_records::keyword::Keyword;
use serde::Serialize;

use super::board;
use super::command::{Command, LineError, Lines};
use super::json::State;
use crate::context::{Context, now};
use crate::online::{Entry, Race};
use crate::store::Journal;
use crate::{output, report};

enum Wake {
    Socket,
    /// `None` at the end of input.
    Line(Option<Result<String, LineError>>),
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Room { link: Option<String>, players: Vec<String> },
    Board(State),
    Standings { r#final: bool, players: Vec<JsonStanding> },
    Error { error: String },
}

#[derive(Serialize)]
struct JsonStanding {
    name: String,
    bot: bool,
    progress: f64,
    result: &'static str,
    time_ms: Option<u64>,
    score: u32,
}

impl From<&Standing> for JsonStanding {
    fn from(Standing { player, progress, finish, .. }: &Standing) -> Self {
        let result = match finish.map(|finish| finish.outcome) {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost | Outcome::TimeUp) => "lost",
            Some(Outcome::Left) => "left",
        };
        let (name, time_ms) = (player.name.clone(), finish.map(|finish| finish.time_ms));
        Self { name, bot: player.is_bot, progress: *progress, result, time_ms, score: player.score }
    }
}

struct LineRace {
    race: Race,
    as_json: bool,
    lang: Lang,
    out: io::BufWriter<io::Stdout>,
    /// What was last printed of the players, the standings and the headline.
    said: [String; 3],
    has_board: bool,
}

pub fn race(entry: Entry, as_json: bool, context: &Context) -> Result<()> {
    let (lang, journal) = (context.lang, Journal::new(context.records_folder.clone()));
    let player = if as_json { Player::Bot } else { Player::Person };
    let (waker, wakes) = mpsc::channel();
    let (preferences, for_socket) =
        (Preferences { player, lang, ..Preferences::default() }, waker.clone());
    let race =
        Race::join(entry, preferences, journal.clone(), move || _ = for_socket.send(Wake::Socket));
    let mut game = LineRace {
        race,
        as_json,
        lang,
        out: output::stdout(),
        said: Default::default(),
        has_board: false,
    };
    let outcome = game.run(waker, &wakes);
    game.race.leave();
    journal.finish(lang);
    outcome
}

fn read_lines(waker: Sender<Wake>) {
    thread::spawn(move || {
        let mut lines = Lines::default();
        let all = std::iter::from_fn(|| lines.read().ok().flatten()).map(Some).chain([None]);
        all.map(Wake::Line).try_for_each(|line| waker.send(line))
    });
}

impl LineRace {
    fn run(&mut self, waker: Sender<Wake>, wakes: &mpsc::Receiver<Wake>) -> Result<()> {
        let mut unread = Some(waker);
        for wake in wakes {
            match wake {
                Wake::Socket => {
                    for output in self.race.next_event().into_iter().flatten() {
                        if let Output::Refused(problem) = output {
                            self.complain(online::problem(problem, self.lang))?;
                        }
                    }
                }
                Wake::Line(None) => break,
                Wake::Line(Some(Ok(line))) if matches!(line.as_str(), "q" | "quit" | "exit") => {
                    break;
                }
                Wake::Line(Some(line)) => {
                    match line
                        .map_err(|error| error.describe(self.lang))
                        .and_then(|it| self.obey(&it))
                    {
                        Ok(true) => self.print_board()?,
                        Ok(false) => {}
                        Err(error) => self.complain(error)?,
                    }
                }
            }
            if let Some(failure) = self.race.failure() {
                let error = failure.explain(self.lang);
                if self.as_json {
                    self.complain(error.to_string())?;
                }
                self.out.flush()?;
                return Err(error);
            }
            // Lines that are typed ahead wait until there is a room, or a club's board, to take them.
            let (phase, is_room) =
                (self.race.client.view(now()).phase, self.race.client.link().is_some());
            let is_ready =
                phase != Phase::Joining && (is_room || !matches!(phase, Phase::Countdown(_)));
            if let Some(waker) = unread.take_if(|_| is_ready) {
                read_lines(waker);
                if !self.as_json {
                    writeln!(self.out, "{}", self.help())?;
                }
            }
            self.print_news()?;
            self.out.flush()?;
        }
        Ok(())
    }

    fn help(&self) -> String {
        let for_host =
            self.race.client.view(now()).is_host.then(|| t!(self.lang, "room-line-host"));
        Vec::from_iter([t!(self.lang, "room-line-help")].into_iter().chain(for_host)).join("\n")
    }

    /// Returns whether the line was a move.
    fn obey(&mut self, line: &str) -> Result<bool, String> {
        let (lang, view) = (self.lang, self.race.client.view(now()));
        let ask = match line.split_once(' ').unwrap_or((line, "")) {
            ("start", "") => Ask::Start,
            ("end", "") => Ask::EndRound,
            ("bot", "") => Ask::AddBot(Pace::Steady),
            ("bot", pace) => Ask::AddBot(Pace::parse(pace).ok_or_else(|| self.help())?),
            ("remove", name) => {
                let named = view
                    .players
                    .iter()
                    .rfind(|it| it.can_remove && normalise(&it.name) == name.trim());
                Ask::Remove(named.ok_or_else(|| t!(lang, "room-no-such-player"))?.seat)
            }
            _ => return self.play(line).map(|()| true),
        };
        self.race.send(Intent::Ask(ask));
        Ok(false)
    }

    fn play(&mut self, line: &str) -> Result<(), String> {
        let (lang, session) = (self.lang, self.race.client.session());
        let size = session.map_or(Level::Evil.spec().size(), |session| session.view().size());
        let intent = match Command::parse(line, size) {
            Ok(Command::Help | Command::Quit) | Err(LineError::Unreadable) => {
                return Err(self.help());
            }
            Ok(Command::Hint | Command::Why(_)) => return Err(t!(lang, "room-no-help")),
            _ if session.is_none_or(|it| it.status() == Status::Won) => {
                return Err(t!(lang, "room-no-board"));
            }
            Ok(Command::Open(cell)) => play::Intent::OpenOrChord(cell),
            Ok(Command::Toggle(cell, mark)) => play::Intent::ToggleMark(cell, mark),
            Err(error) => return Err(error.describe(lang)),
        };
        self.race.send(Intent::PlayOn);
        self.race.send(Intent::Play(intent));
        let ignored = self.race.client.view(now()).game.and_then(|game| game.ignored);
        ignored.map_or(Ok(()), |why| Err(play::words::ignored(why, lang)))
    }

    fn complain(&mut self, error: String) -> io::Result<()> {
        match self.as_json {
            true => output::json_line(&mut self.out, &Event::Error { error }),
            false => writeln!(self.out, "{error}"),
        }
    }

    fn print_board(&mut self) -> io::Result<()> {
        let Some(GameView { board, .. }) = self.race.client.game(now()) else { return Ok(()) };
        if self.as_json {
            return output::json_line(&mut self.out, &Event::Board(State::of(&board)));
        }
        board::print(&mut self.out, &board)?;
        let mines = board.position().mines_left();
        writeln!(self.out, "{}", t!(self.lang, "line-mines-left", mines = mines))
    }

    fn print_news(&mut self) -> io::Result<()> {
        let (view, link) = (self.race.client.view(now()), self.race.client.link());
        if view.phase == Phase::Joining {
            return Ok(());
        }
        let has_board = view.game.is_some();
        let texts = if self.as_json {
            for_programs(&view, link)
        } else {
            for_people(&view, link, self.lang)
        };
        for (index, text) in texts.into_iter().enumerate() {
            if index == 1 && !std::mem::replace(&mut self.has_board, has_board) && has_board {
                self.print_board()?;
            }
            if !text.is_empty() && text != self.said[index] {
                writeln!(self.out, "{text}")?;
            }
            self.said[index] = text;
        }
        Ok(())
    }
}

fn names(view: &RaceView, name: fn(&saolei_app::race::Player) -> String) -> Vec<String> {
    let mut players: Vec<_> = view.players.iter().filter(|player| !player.has_left).collect();
    players.sort_by_key(|player| player.seat);
    players.into_iter().map(name).collect()
}

fn for_programs(view: &RaceView, link: Option<String>) -> [String; 3] {
    let room = Event::Room { link, players: names(view, |player| player.name.clone()) };
    let players: Vec<_> = view.standings.iter().map(JsonStanding::from).collect();
    // The room says that the round is over just before the last results come.
    let is_whole =
        !view.is_final || view.standings.iter().all(|standing| standing.finish.is_some());
    let has_standings =
        is_whole && !players.is_empty() && !matches!(view.phase, Phase::Countdown(_));
    let standings = has_standings.then_some(Event::Standings { r#final: view.is_final, players });
    [Some(room), standings, None]
        .map(|event| event.as_ref().map(saolei_online::to_json).unwrap_or_default())
}

/// Progress would drown the board, so a person hears of the standings when someone finishes.
fn for_people(view: &RaceView, link: Option<String>, lang: Lang) -> [String; 3] {
    let players = names(view, report::race::name);
    let room = link.map(|link| {
        format!(
            "{link}\n{}  {}",
            t!(lang, "room-players", count = players.len()),
            players.join(", ")
        )
    });
    let rows = report::race::standings(view, 0, lang).into_iter().zip(&view.standings);
    let finished = rows
        .filter(|(_, it)| it.finish.is_some_and(|it| view.is_final || it.outcome == Outcome::Won));
    let standings = finished.map(|(row, _)| row).collect::<Vec<_>>().join("\n");
    [
        room.unwrap_or_default(),
        standings,
        view.trouble.clone().unwrap_or_else(|| view.headline.clone()),
    ]
}
