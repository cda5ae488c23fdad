//! Measures and trains the player; docs/autoplay.md has the commands.

use std::collections::HashMap;
use std::error::Error;
use std::ops::Range;
use std::sync::Mutex;
use std::{env, fs};

use rayon::prelude::*;
use saolei_core::{Cell, FirstClick, Game, Layout, Level, Rng, Spec, Status};
use saolei_solver::lab::{
    GameComparison, GuessComparison, MadeGuess, Phase, Regret, RegretStudy, Statistics, Variant,
    train,
};
use saolei_solver::{Effort, Player};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage:
  lab win-rate LEVEL RULE SEED GAMES PLAYER
  lab estimate LEVEL RULE SEED GAMES PLAYER
  lab compare-games LEVEL RULE SEED GAMES PLAYER PLAYER
  lab compare-guesses LEVEL RULE SEED GAMES PLAYER PLAYER
  lab regret LEVEL RULE SEED GAMES PLAYER PHASE
  lab train FILE SEED GAMES [FILE_TO_START_FROM]
A RULE is safe or opening, with @ROW,COLUMN for another start than the player's own.
A PHASE is first, middle, late or endgame.
A PLAYER is an effort and any changes to it, as in strong,finalists=1,weights=FILE.
The settings are endgame_layouts, endgame_budget and late_cells, and for the look-ahead
candidates, margin, finalists, finalist_margin, deepen_above, deeper_candidates, passes and
search_budget. With late_ before it, one of those changes the late game alone.";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["win-rate", level, rule, seed, games, player] => {
            win_rate(&Boards::parse(level, rule, seed, games)?, variant(player)?);
        }
        ["estimate", level, rule, seed, games, player] => {
            estimate(&Boards::parse(level, rule, seed, games)?, variant(player)?);
        }
        ["compare-games", level, rule, seed, games, first, second] => {
            compare_games(
                &Boards::parse(level, rule, seed, games)?,
                variant(first)?,
                variant(second)?,
            );
        }
        ["compare-guesses", level, rule, seed, games, first, second] => {
            compare_guesses(
                &Boards::parse(level, rule, seed, games)?,
                variant(first)?,
                variant(second)?,
            );
        }
        ["regret", level, rule, seed, games, player, name] => {
            regret(&Boards::parse(level, rule, seed, games)?, variant(player)?, phase(name)?);
        }
        ["train", file, seed, games] => train_into(file, &[], seeds(seed, games)?)?,
        ["train", file, seed, games, from] => {
            train_into(file, &fs::read(from)?, seeds(seed, games)?)?;
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}

struct Boards {
    spec: Spec,
    rule: FirstClick,
    start: Cell,
    seeds: Range<u64>,
}

impl Boards {
    fn parse(level: &str, rule: &str, seed: &str, games: &str) -> Result<Self> {
        let spec = Level::ALL.iter().find(|l| l.keyword() == level).ok_or("no such level")?.spec();
        let (rule, start) = rule.split_once('@').unwrap_or((rule, ""));
        let rule = *FirstClick::ALL.iter().find(|r| r.keyword() == rule).ok_or("no such rule")?;
        let from_one = |text: &str| text.parse::<std::num::NonZeroU16>().map(|n| n.get() - 1);
        let start = match start.split_once(',') {
            Some((row, column)) => Cell::new(from_one(row)?, from_one(column)?),
            None => Player::start(spec, rule),
        };
        Ok(Self { spec, rule, start, seeds: seeds(seed, games)? })
    }

    fn layout(&self, seed: u64) -> Layout {
        Layout::random(self.spec, self.rule, self.start, &mut Rng::new(seed))
    }
}

fn seeds(first: &str, games: &str) -> Result<Range<u64>> {
    let first: u64 = first.parse()?;
    Ok(first..first.checked_add(games.parse()?).ok_or("too many games")?)
}

fn variant(text: &str) -> Result<Variant> {
    let mut words = text.split(',');
    let effort = words.next().and_then(|word| Effort::ALL.iter().find(|e| e.keyword() == word));
    words.try_fold(Variant::new(*effort.ok_or("no such effort")?), |variant, change| {
        Ok(match change.split_once('=').ok_or("a change is NAME=VALUE")? {
            ("weights", file) => variant.with_weights(&fs::read(file)?),
            (name, value) => variant.with(name, value.parse()?).ok_or("no such setting")?,
        })
    })
}

fn phase(name: &str) -> Result<Phase> {
    Ok(match name {
        "first" => Phase::First,
        "middle" => Phase::Middle,
        "late" => Phase::Late,
        "endgame" => Phase::Endgame,
        _ => return Err("no such phase".into()),
    })
}

/// Does `work` for each seed on all cores, with one `tool` a core, and yields results in order.
fn for_seeds<T: Send, R: Send>(
    seeds: Range<u64>,
    tools: &[Mutex<T>],
    work: impl Fn(&mut T, u64) -> R + Sync,
) -> Vec<R> {
    let with_tool = |seed| {
        let tool = &tools[rayon::current_thread_index().unwrap_or(0)];
        work(&mut tool.lock().expect("no other thread has panicked"), seed)
    };
    seeds.collect::<Vec<_>>().into_par_iter().with_max_len(1).map(with_tool).collect()
}

fn per_core<T>(make: impl Fn() -> T) -> Vec<Mutex<T>> {
    (0..rayon::current_num_threads()).map(|_| Mutex::new(make())).collect()
}

/// The seeds in ranges, so that a run that is cut short has reported what it played.
fn ranges(seeds: &Range<u64>, len: u64) -> impl Iterator<Item = Range<u64>> {
    seeds.clone().step_by(len as usize).map(move |first| first..seeds.end.min(first + len))
}

fn win_rate(boards: &Boards, variant: Variant) {
    let (players, mut wins) = (per_core(|| variant.player()), 0);
    for seeds in ranges(&boards.seeds, 100_000) {
        let results = for_seeds(seeds.clone(), &players, |player, seed| {
            let mut game = Game::new(boards.layout(seed));
            player.play(&mut game, boards.start);
            game.status() == Status::Won
        });
        let won = results.into_iter().filter(|&won| won).count();
        wins += won;
        let games = (seeds.end - boards.seeds.start) as f64;
        let rate = wins as f64 / games;
        let error = 1.96 * (rate * (1.0 - rate) / games).sqrt();
        println!("{seeds:?}: {won} won; so far {:.3}% ± {:.3}", 100.0 * rate, 100.0 * error);
    }
}

fn estimate(boards: &Boards, variant: Variant) {
    let (comparisons, mut statistics) =
        (per_core(|| GameComparison::new(variant, variant)), Statistics::default());
    for seeds in ranges(&boards.seeds, 50_000) {
        let play = |comparison: &mut GameComparison, seed| {
            comparison.score(boards.layout(seed), boards.start)
        };
        statistics =
            for_seeds(seeds, &comparisons, play).into_iter().fold(statistics, Statistics::plus);
        let (mean, error) = statistics.mean();
        println!("{} games: {:.3}% ± {:.3}", statistics.games, 100.0 * mean, 100.0 * error);
    }
}

fn compare_games(boards: &Boards, first: Variant, second: Variant) {
    let play =
        |comparison: &mut GameComparison, seed| comparison.play(boards.layout(seed), boards.start);
    compare(boards, 50_000, &per_core(|| GameComparison::new(first, second)), play);
}

fn compare_guesses(boards: &Boards, first: Variant, second: Variant) {
    let play = |comparison: &mut GuessComparison, seed: u64| {
        comparison.play(boards.layout(seed), boards.start, &mut Rng::new(!seed))
    };
    compare(boards, 10_000, &per_core(|| GuessComparison::new(first, second)), play);
}

/// Reports after each `step` games.
fn compare<T: Send>(
    boards: &Boards,
    step: u64,
    tools: &[Mutex<T>],
    play: impl Fn(&mut T, u64) -> Statistics + Sync,
) {
    let mut statistics = Statistics::default();
    for seeds in ranges(&boards.seeds, step) {
        statistics = for_seeds(seeds, tools, &play).into_iter().fold(statistics, Statistics::plus);
        let ((mean, error), Statistics { games, differing, .. }) = (statistics.mean(), statistics);
        let (mean, error) = (100.0 * mean, 100.0 * error);
        println!(
            "{games} games, {differing} differing: the second gains {mean:+.3} ± {error:.3} points"
        );
    }
}

fn regret(boards: &Boards, variant: Variant, phase: Phase) {
    let studies = per_core(|| RegretStudy::new(variant));
    let games = for_seeds(boards.seeds.clone(), &studies, |study, seed| {
        study.play(boards.layout(seed), boards.start, phase)
    });
    let (mut distinct, mut repeats) = (Vec::new(), HashMap::<&MadeGuess, usize>::new());
    for guess in games.iter().flatten() {
        if *repeats.entry(guess).and_modify(|count| *count += 1).or_insert(1) == 1 {
            distinct.push(guess);
        }
    }
    let regrets = for_seeds(0..distinct.len() as u64, &studies, |study, index| {
        let guess = distinct[index as usize];
        study.examine(guess, repeats[guess], &mut Rng::from_words([boards.seeds.start, index]))
    });
    let regrets: HashMap<_, Regret> = distinct.iter().copied().zip(regrets).collect();

    let of_game = |game: &Vec<MadeGuess>| game.iter().map(|guess| regrets[guess].mean().0).sum();
    let scores = games.iter().map(of_game).map(Statistics::scored);
    let (mean, error) = scores.fold(Statistics::default(), Statistics::plus).mean();
    // Games that reach the same position share the error of its rollouts.
    let shared = distinct.iter().map(|guess| {
        let error = regrets[guess].mean().1 / games.len() as f64;
        (repeats[guess] * (repeats[guess] - 1)) as f64 * error * error
    });
    let error = (error * error + shared.sum::<f64>()).sqrt();
    let count =
        |is: fn(&Regret) -> bool| games.iter().flatten().filter(|g| is(&regrets[g])).count();
    println!(
        "{} guesses, {} searched exactly, {} changed: {:+.3} ± {:.3} points a game",
        count(|_| true),
        count(|regret| matches!(regret, Regret::Exact(_))),
        count(|regret| regret.mean().0 != 0.0),
        100.0 * mean,
        100.0 * error,
    );
}

fn train_into(file: &str, from: &[u8], seeds: Range<u64>) -> Result<()> {
    for (round, weights) in (1..).zip(train(from, seeds)) {
        fs::write(file, weights)?;
        eprint!("\r{round} rounds");
    }
    eprintln!();
    Ok(())
}
