//! `saolei autoplay`: the automatic player's win rate.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::{Result, anyhow};
use saolei_app::setup::{BoardSource, Source};
use saolei_app::text::{Lang, numbers, t};
use saolei_app::watch;
use saolei_core::{Cell, Game, Mode, Rng, Status};
use saolei_records::Rules;
use saolei_solver::Player;
use serde::Serialize;

use super::{batch, deals, play};
use crate::cli::AutoplayArgs;
use crate::context::Context;
use crate::files::{self, Output};
use crate::output::{self, Exit, json_cell};
use crate::tui;

const DEFAULT_GAMES: u64 = 1000;

#[derive(Serialize)]
struct JsonGame {
    won: bool,
    cells: Vec<[u16; 2]>,
}

#[derive(Default, Serialize)]
struct Score {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    elapsed_ms: u64,
    #[serde(serialize_with = "hexadecimal")]
    signature: u64,
    seed: Option<u64>,
    interrupted: bool,
}

/// As text, since JSON readers round numbers past 2^53.
fn hexadecimal<S: serde::Serializer>(value: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{value:016x}"))
}

impl Score {
    fn add(&mut self, game: &JsonGame) {
        self.games += 1;
        self.wins += u64::from(game.won);
        self.win_rate = self.wins as f64 / self.games as f64;
        let moves =
            game.cells.iter().map(|&[row, column]| u64::from(row) << 16 | u64::from(column));
        self.signature = Rng::from_words(std::iter::once(self.signature).chain(moves)).next_u64();
    }

    fn sentence(&self, lang: Lang) -> String {
        let percent = |share: f64| numbers::percent(share, 2);
        t!(
            lang,
            "autoplay-score",
            wins = self.wins,
            games = self.games,
            rate = percent(self.win_rate),
            low = percent(self.interval[0]),
            high = percent(self.interval[1]),
            time = numbers::seconds(self.elapsed_ms, lang),
        )
    }
}

pub fn run(args: &AutoplayArgs, context: Context) -> Result<()> {
    let lang = context.lang;
    let mut setup = args.game.setup(Rules::default(), lang)?;
    if setup.rules.mode() == Mode::Fair {
        return Err(Exit::Usage(t!(lang, "autoplay-not-fair")).into());
    }
    let named_start = setup.start;
    let default_games = match setup.source {
        Source::Board(_) | Source::Daily(_) => 1,
        Source::Chance | Source::Seed(_) => {
            setup.start.get_or_insert(Player::start(setup.rules.spec, setup.rules.first_click()));
            DEFAULT_GAMES
        }
    };
    let games = args.games.map_or(default_games, u64::from);
    let seed = deals::first_seed(&setup).filter(|_| args.boards.is_none());
    let boards: Box<dyn Iterator<Item = Result<BoardSource>> + Send> = match &args.boards {
        Some(path) => Box::new(deals::from_file(path, lang)?),
        None => Box::new(deals::run_of(setup, seed, games).map(Ok)),
    };
    if args.watch {
        play::require_terminal(lang)?;
        let effort = args.effort.unwrap_or_default();
        return tui::run(tui::Start::Watch { boards, effort, named_start }, args.theme, context);
    }
    let expected = if args.boards.is_some() { 0 } else { games };
    let score = Score { seed, ..measure(args, boards, expected, named_start, &context)? };
    report(&score, args.json, lang)
}

fn measure(
    args: &AutoplayArgs,
    boards: impl Iterator<Item = Result<BoardSource>>,
    expected: u64,
    named_start: Option<Cell>,
    context: &Context,
) -> Result<Score> {
    let lang = context.lang;
    let mut log = args.log.as_ref().map(|path| create_log(path, args, context)).transpose()?;
    batch::use_threads(args.threads)?;
    let interrupted = Arc::new(AtomicBool::new(false));
    // The first Ctrl-C asks for the report; a second one does not wait for it.
    signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGINT,
        130,
        interrupted.clone(),
    )?;
    signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone())?;
    let stop = || interrupted.load(Ordering::Relaxed);

    let play = |player: &mut Player, board: Result<BoardSource>| {
        let board = (!stop()).then(|| {
            let source = board?;
            let own_start = source.start();
            let layout = deals::layout(source, args.log.is_some(), &stop, context)?;
            anyhow::Ok((watch::first_cell(layout.spec(), own_start, named_start), layout))
        });
        board.filter(|_| !stop()).map(|board| {
            let (start, layout) = board?;
            let mut game = Game::new(layout);
            let cells = player.play(&mut game, start).into_iter().map(json_cell).collect();
            anyhow::Ok(JsonGame { won: game.status() == Status::Won, cells })
        })
    };
    let (began, mut score, bar) =
        (Instant::now(), Score::default(), output::progress_bar(expected, true));
    let player = Player::new(args.effort.unwrap_or_default());
    batch::in_order(
        boards,
        || player.clone(),
        play,
        |game| {
            // Stopping at the first game not played keeps the run an unbroken range of seeds.
            let Some(game) = game.transpose()? else { return Ok(false) };
            score.add(&game);
            if let Some(log) = &mut log {
                log_game(log, &game)?;
            }
            bar.inc(1);
            if score.games % 256 == 0 {
                bar.set_message(numbers::percent(score.win_rate, 2));
            }
            Ok(true)
        },
    )?;
    log.map(Output::finish).transpose()?;
    if let Some(path) = args.boards.as_ref().filter(|_| score.games == 0 && !stop()) {
        return Err(files::failure(path, &t!(lang, "boards-empty")));
    }
    let (interval, elapsed_ms) =
        (watch::interval(score.wins, score.games), began.elapsed().as_millis() as u64);
    Ok(Score { interval, elapsed_ms, interrupted: stop(), ..score })
}

fn report(score: &Score, json: bool, lang: Lang) -> Result<()> {
    let mut out = output::stdout();
    if json {
        output::json_line(&mut out, score)?;
    } else {
        if score.interrupted {
            writeln!(out, "{}", t!(lang, "autoplay-interrupted"))?;
        }
        writeln!(out, "{}", score.sentence(lang))?;
        if let Some(first) = score.seed {
            let next = first.wrapping_add(score.games).to_string();
            writeln!(
                out,
                "{}",
                t!(lang, "autoplay-seeds", first = first.to_string(), next = next)
            )?;
        }
    }
    Ok(out.flush()?)
}

fn create_log(path: &Path, args: &AutoplayArgs, context: &Context) -> Result<Output> {
    if args.boards.as_ref().is_some_and(|boards| path.exists() && files::is_same_file(boards, path))
    {
        return Err(anyhow!(t!(context.lang, "autoplay-log-is-input")));
    }
    context.destination(path, args.force)?.create_log()
}

/// Each game is written as it ends, so that the log is whole however the run is stopped.
fn log_game(log: &mut Output, game: &JsonGame) -> Result<()> {
    let mut line = Vec::new();
    output::json_line(&mut line, game)?;
    log.write(&line)?;
    log.flush()
}
