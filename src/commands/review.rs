//! `saolei review`: what was luck and what was a mistake.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;
use saolei_app::review::{Ending, GameReview, MoveReview, Quality};
use saolei_app::speed::{Waste, WasteKind};
use saolei_app::text::t;
use saolei_records::Record;
use serde::Serialize;

use super::{batch, record};
use crate::context::Context;
use crate::output::{self, JsonSpec, json_cell};
use crate::report;

#[derive(Serialize)]
struct JsonReview {
    file: Option<String>,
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
    estimated_time_ms: Option<u64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    path: f64,
    verdict: &'static str,
    moves: Vec<JsonMove>,
    wasted: Vec<JsonWaste>,
}

#[derive(Serialize)]
struct JsonWaste {
    kind: WasteKind,
    cell: Option<[u16; 2]>,
    time_ms: u64,
    clicks: u32,
}

#[derive(Serialize)]
struct JsonMove {
    cell: [u16; 2],
    mine_probability: f64,
    exact: bool,
    kind: &'static str,
    unavoidable: bool,
    seeks_opening: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_guess: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quality: Option<Quality>,
}

pub fn run(names: &[PathBuf], json: bool, context: &Context) -> Result<()> {
    let lang = context.lang;
    batch::each_file(names, json, |name, out| {
        let records = record::load_all(name, context)?;
        for (number, record) in (1..).zip(&records) {
            let review = review_on_all_cores(record, names.len() == 1);
            if json {
                output::json_line(out, &json_review(name, record, &review))?;
                continue;
            }
            if records.len() > 1 {
                let gap = if number > 1 { "\n" } else { "" };
                let title = t!(lang, "file-game-of", number = number, games = records.len());
                writeln!(out, "{gap}{title}")?;
            }
            report::print(out, &report::review::lines(&review, record, &|_| false, lang))?;
        }
        Ok(())
    })
}

fn review_on_all_cores(record: &Record, shows_progress: bool) -> GameReview {
    /// A review that is quicker than this shows no bar, which would only flicker.
    const MOMENT: Duration = Duration::from_millis(300);
    let (bar, began) = (output::progress_bar(100, shows_progress), Instant::now());
    let progress = |share: f64| {
        let percent = (100.0 * share) as u64;
        if percent > bar.position() && began.elapsed() > MOMENT {
            bar.set_position(percent);
        }
    };
    let review = GameReview::with_guesses_by(record, &progress, &|| false, |guesses| {
        let guesses = guesses.par_iter_mut().with_max_len(1);
        guesses.try_for_each(|guess| guess.find_best_guess(&record.replay, &|| false))
    });
    review.expect("it is never cancelled")
}

fn json_review(name: &Path, record: &Record, review: &GameReview) -> JsonReview {
    let json_move = |reviewed: &MoveReview| JsonMove {
        cell: json_cell(reviewed.cell),
        mine_probability: reviewed.risk,
        seeks_opening: reviewed.seeks_opening,
        exact: reviewed.exact,
        kind: reviewed.kind.keyword(),
        unavoidable: reviewed.unavoidable,
        best_guess: reviewed.best_guess.map(|(cell, _)| json_cell(cell)),
        quality: reviewed.quality,
    };
    let json_waste = |waste: &Waste| JsonWaste {
        kind: waste.kind,
        cell: waste.cell.map(json_cell),
        time_ms: waste.at_ms,
        clicks: waste.clicks,
    };
    let (figures, scores) = (review.figures, review.scores);
    JsonReview {
        file: record::is_file(name).then(|| name.to_string_lossy().into()),
        spec: record.header.rules.spec.into(),
        won: review.ending == Ending::Won,
        time_ms: figures.time_ms,
        bbbv: figures.measures.bbbv,
        bbbv_solved: figures.solved,
        bbbv_per_second: figures.speed(),
        ioe: figures.efficiency(),
        zini: review.zini,
        openings: figures.measures.openings,
        islands: figures.measures.islands,
        left_clicks: figures.clicks.left,
        right_clicks: figures.clicks.right,
        chords: figures.clicks.chords,
        estimated_time_ms: scores.estimated_ms,
        rqp: scores.rqp,
        stnb: scores.stnb,
        correctness: scores.correctness,
        throughput: scores.throughput,
        path: scores.path,
        verdict: review.verdict().keyword(),
        moves: review.moves.iter().map(json_move).collect(),
        wasted: review.wasted.iter().map(json_waste).collect(),
    }
}
