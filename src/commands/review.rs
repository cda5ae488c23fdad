//! `saolei review`: what was luck and what was a mistake.

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use saolei_core::Replay;
use saolei_solver::review::{Judgement, Verdict};
use serde::Serialize;

use super::{batch, record};
use crate::context::Context;
use crate::output::{self, JsonSpec, json_cell};
use crate::report::{self, review::Study};

#[derive(Serialize)]
struct JsonReview {
    #[serde(flatten)]
    spec: JsonSpec,
    won: bool,
    time_ms: u64,
    bbbv: usize,
    bbbv_solved: usize,
    bbbv_per_second: Option<f64>,
    ioe: Option<f64>,
    zini: usize,
    openings: usize,
    islands: usize,
    left_clicks: u32,
    right_clicks: u32,
    chords: u32,
    verdict: &'static str,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    cell: [u16; 2],
    mine_probability: f64,
    exact: bool,
    kind: &'static str,
    unavoidable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_guess: Option<[u16; 2]>,
}

pub fn run(names: &[PathBuf], json: bool, context: &Context) -> Result<()> {
    batch::each_file(names, json, |name, out| {
        let record = record::load(name, context)?;
        let study = Study::new(&record.replay);
        Ok(match json {
            true => output::json_line(out, &json_review(&record.replay, &study)),
            false => report::print(out, &study.lines(&record, context.lang)),
        }?)
    })
}

fn json_review(replay: &Replay, Study { review, figures, zini, .. }: &Study) -> JsonReview {
    let json_move = |judgement: &Judgement| JsonMove {
        cell: json_cell(judgement.cell),
        mine_probability: judgement.mine_probability,
        exact: judgement.exact,
        kind: judgement.kind.keyword(),
        unavoidable: judgement.unavoidable,
        best_guess: report::review::better_guess(replay, judgement)
            .map(|guess| json_cell(guess.cell)),
    };
    JsonReview {
        spec: replay.layout.spec().into(),
        won: review.verdict == Verdict::Won,
        time_ms: figures.time_ms,
        bbbv: figures.measures.bbbv,
        bbbv_solved: figures.solved,
        bbbv_per_second: figures.speed(),
        ioe: figures.efficiency(),
        zini: *zini,
        openings: figures.measures.openings,
        islands: figures.measures.islands,
        left_clicks: figures.clicks.left,
        right_clicks: figures.clicks.right,
        chords: figures.clicks.chords,
        verdict: review.verdict.keyword(),
        moves: review.moves.par_iter().with_max_len(1).map(json_move).collect(),
    }
}
