//! `saolei puzzles`: prints puzzles with their answers.

use std::io::Write;

use anyhow::{Result, anyhow};
use saolei_app::text::{Lang, lessons, names, t};
use saolei_app::train::{Form, Puzzle, PuzzleRequest, Technique};
use saolei_core::Rng;
use saolei_solver::puzzle::{Filter, choose_technique, generate};
use serde::Serialize;

use super::batch;
use crate::cli::PuzzlesArgs;
use crate::output::{self, Exit, JsonPosition, json_cell};
use crate::{context, report};

#[derive(Serialize)]
struct JsonPuzzle {
    #[serde(flatten)]
    position: JsonPosition,
    depth: Option<u8>,
    technique: &'static str,
    rating: u16,
    answers: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Box<Self>>,
}

pub fn run(args: &PuzzlesArgs, lang: Lang) -> Result<()> {
    let filter = Filter { technique: args.technique, depth: args.depth, rating: None };
    if let Some(message) = lessons::no_such_puzzle(filter, lang) {
        return Err(Exit::Usage(message).into());
    }
    let (first_seed, mut out) = (args.seed.unwrap_or_else(context::invent_seed), output::stdout());
    batch::in_order(
        (0..args.count.unwrap_or(1)).map(|number| first_seed.wrapping_add(number)),
        || (),
        |(), seed| find(filter, args.long, seed),
        |found| {
            let puzzle = found.ok_or_else(|| anyhow!(t!(lang, "no-puzzle-found")))?;
            match args.json {
                true => output::json_line(&mut out, &json(&puzzle)),
                false => puzzle.moves().try_for_each(|step| print(&mut out, step, lang)),
            }?;
            Ok(true)
        },
    )?;
    Ok(out.flush()?)
}

fn find(filter: Filter, is_long: bool, seed: u64) -> Option<Puzzle> {
    let rng = &mut Rng::new(seed);
    if !is_long {
        return generate(filter, rng, &|| false).map(Puzzle::from);
    }
    // A rare technique may find no line from one seed.
    let attempt = |_| {
        let technique = choose_technique(
            filter,
            &[Technique::Basic, Technique::Counting, Technique::Guess],
            rng,
        )?;
        let request =
            PuzzleRequest::Of { technique, rating: None, form: Form::Long, seed: rng.next_u64() };
        request.run(&|| false).filter(|puzzle| puzzle.next.is_some())
    };
    (0..50).find_map(attempt)
}

fn json(puzzle: &Puzzle) -> JsonPuzzle {
    JsonPuzzle {
        position: puzzle.into(),
        depth: puzzle.depth,
        technique: puzzle.technique.keyword(),
        rating: puzzle.rating,
        answers: puzzle.answers.iter().copied().map(json_cell).collect(),
        next: puzzle.next.as_deref().map(json).map(Box::new),
    }
}

fn print(out: &mut impl Write, puzzle: &Puzzle, lang: Lang) -> std::io::Result<()> {
    let name = names::technique(puzzle.technique, lang);
    writeln!(out, "{}", t!(lang, "result-about", name = name, rating = puzzle.rating))?;
    report::position::print_part(out, &puzzle.position, puzzle.is_part.then_some(&puzzle.region))?;
    writeln!(out, "{}", t!(lang, "line-mines-left", mines = puzzle.position.mines_left()))?;
    let cells = names::cells(puzzle.answers.iter().copied(), lang);
    writeln!(out, "{}\n", t!(lang, "puzzle-answers", cells = cells))
}
