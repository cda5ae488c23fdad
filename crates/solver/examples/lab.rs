//! Measures and fits the player; docs/autoplay.md has the commands.

use std::error::Error;
use std::ops::Range;
use std::sync::Mutex;
use std::{env, fs};

use rayon::prelude::*;
use saolei_core::{Cell, FirstClick, Game, Layout, Level, Rng, Size, Spec, Status};
use saolei_solver::lab::{Duel, Fit, Lesson, Tally, Teacher, Variant, pages};
use saolei_solver::{Effort, Player};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage:
  lab rate LEVEL RULE SEED GAMES PLAYER
  lab score LEVEL RULE SEED GAMES PLAYER
  lab duel LEVEL RULE SEED GAMES PLAYER PLAYER
  lab fit FILE SEED GAMES...
  lab book FILE LEVEL RULE TRIES PLAYER
A RULE is safe or opening, with @ROW,COLUMN for another start than the player's own.
A PLAYER is an effort and any changes to it, as in strong,depth=0,weights=FILE.
`fit` plays one round of each number of GAMES, and goes on from FILE if it exists.";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["rate", level, rule, seed, games, player] => {
            rate(&Boards::parse(level, rule, seed, games)?, variant(player)?);
        }
        ["score", level, rule, seed, games, player] => {
            score(&Boards::parse(level, rule, seed, games)?, variant(player)?);
        }
        ["duel", level, rule, seed, games, first, second] => {
            duel(&Boards::parse(level, rule, seed, games)?, variant(first)?, variant(second)?);
        }
        ["fit", file, seed, ref rounds @ ..] => fit(file, seed.parse()?, rounds)?,
        ["book", file, level, rule, tries, player] => {
            book(
                file,
                &Boards::parse(level, rule, "0", "50000")?,
                tries.parse()?,
                variant(player)?,
            )?;
        }
        _ => eprintln!("{USAGE}"),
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
        let seed: u64 = seed.parse()?;
        Ok(Self { spec, rule, start, seeds: seed..seed + games.parse::<u64>()? })
    }

    fn layout(&self, seed: u64) -> Layout {
        Layout::random(self.spec, self.rule, self.start, &mut Rng::new(seed))
    }
}

fn variant(text: &str) -> Result<Variant> {
    let mut words = text.split(',');
    let effort = words.next().and_then(|word| Effort::ALL.iter().find(|e| e.keyword() == word));
    words.try_fold(Variant::new(*effort.ok_or("no such effort")?), |variant, change| {
        Ok(match change.split_once('=').ok_or("a change is NAME=VALUE")? {
            ("weights", file) => variant.with_weights(&fs::read(file)?),
            ("book", file) => variant.with_book(&fs::read_to_string(file)?),
            (name, value) => variant.with(name, value.parse()?).ok_or("no such setting")?,
        })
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
    seeds.into_par_iter().map(with_tool).collect()
}

fn per_core<T>(make: impl Fn() -> T) -> Vec<Mutex<T>> {
    (0..rayon::current_num_threads()).map(|_| Mutex::new(make())).collect()
}

/// The seeds in ranges, so that a run that is cut short has reported what it played.
fn ranges(seeds: &Range<u64>, len: u64) -> impl Iterator<Item = Range<u64>> {
    seeds.clone().step_by(len as usize).map(move |first| first..seeds.end.min(first + len))
}

fn rate(boards: &Boards, variant: Variant) {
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

fn score(boards: &Boards, variant: Variant) {
    let (duels, mut tally) = (per_core(|| Duel::new(variant, variant)), Tally::default());
    for seeds in ranges(&boards.seeds, 50_000) {
        let play = |duel: &mut Duel, seed| duel.score(boards.layout(seed), boards.start);
        tally = for_seeds(seeds, &duels, play).into_iter().fold(tally, Tally::plus);
        let (mean, error) = tally.mean();
        println!("{} games: {:.3}% ± {:.3}", tally.games, 100.0 * mean, 100.0 * error);
    }
}

fn duel(boards: &Boards, first: Variant, second: Variant) {
    let (duels, mut tally) = (per_core(|| Duel::new(first, second)), Tally::default());
    for seeds in ranges(&boards.seeds, 50_000) {
        let play = |duel: &mut Duel, seed| duel.play(boards.layout(seed), boards.start);
        tally = for_seeds(seeds, &duels, play).into_iter().fold(tally, Tally::plus);
        let ((mean, error), Tally { games, parted, .. }) = (tally.mean(), tally);
        let (mean, error) = (100.0 * mean, 100.0 * error);
        println!("{games} games, {parted} parted: the second gains {mean:+.3} ± {error:.3} points");
    }
}

/// Adds to the book in `file`. A position gets `tries` layouts a round, times the root of its share of games.
fn book(file: &str, boards: &Boards, tries: f64, variant: Variant) -> Result<()> {
    const GUESSES: usize = 5;
    const RAREST: f64 = 0.001;
    let mut text = fs::read_to_string(file)?;
    for guess in 1..=GUESSES {
        let variant = variant.with_book(&text);
        let mut pages = pages(variant, boards.spec, boards.rule, guess, boards.seeds.end);
        pages.retain(|page| page.share >= RAREST);
        let teachers = per_core(|| Teacher::new(variant));
        let lines = for_seeds(0..pages.len() as u64, &teachers, |teacher, index| {
            let page = &pages[index as usize];
            Some((page.study(teacher, (tries * page.share.sqrt()) as usize)?, page.share))
        });
        for ((line, gain), share) in lines.into_iter().flatten() {
            println!("{line}: {:.2}% of games, {:+.3} points", 100.0 * share, 100.0 * gain);
            text += &(line + "\n");
        }
        fs::write(file, &text)?;
    }
    Ok(())
}

/// The game that a seed teaches: mostly Expert, some of the other levels, and some of any kind.
fn syllabus(seed: u64) -> (Spec, FirstClick) {
    let mut rng = Rng::new(!seed);
    let rule = if rng.below(3) == 0 { FirstClick::Opening } else { FirstClick::Safe };
    let size = Size::new(6 + rng.below(25), 6 + rng.below(15));
    let any = size.and_then(|size| Spec::new(size, size.area() * (10 + rng.below(20)) / 100));
    let spec = match (rng.below(20), any) {
        (0..3, _) => Level::Beginner.spec(),
        (3..7, _) => Level::Intermediate.spec(),
        (7, Ok(any)) => any,
        _ => Level::Expert.spec(),
    };
    (spec, rule)
}

fn fit(file: &str, mut seed: u64, rounds: &[&str]) -> Result<()> {
    const EPOCHS: usize = 4;
    const RATE: f32 = 0.001;
    let mut fit = Fit::new(&if fs::exists(file)? { fs::read(file)? } else { Vec::new() });
    let (mut lessons, mut sizes) = (Vec::<Lesson>::new(), Vec::new());
    for games in rounds {
        let seeds = seed..seed + games.parse::<u64>()?;
        seed = seeds.end;
        let variant = Variant::new(Effort::Fast).with_weights(&fit.weights());
        let fresh = for_seeds(seeds, &per_core(|| Teacher::new(variant)), |teacher, seed| {
            let ((spec, rule), mut lessons) = (syllabus(seed), Vec::new());
            teacher.teach(spec, rule, seed, &mut lessons);
            lessons
        });
        // Each round's lessons serve for the next two as well.
        sizes.push(fresh.iter().map(Vec::len).sum());
        lessons.drain(..sizes.len().checked_sub(4).map_or(0, |round| sizes[round]));
        lessons.extend(fresh.into_iter().flatten());
        let rate = |epoch: usize| RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        let losses: Vec<f64> =
            (0..EPOCHS).map(|e| fit.epoch(&lessons, (rate(e), rate(e + 1)))).collect();
        println!("{games} games, {} lessons, losses {losses:.5?}", lessons.len());
        fs::write(file, fit.weights())?;
    }
    Ok(())
}
