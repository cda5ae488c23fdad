//! Write your own bot, and measure it against ours on the same boards:
//!
//!     cargo run --release -p saolei-solver --example bot

use saolei_core::{Cell, FirstClick, Game, Layout, Level, Move, Rng, Status, View};
use saolei_solver::{Effort, Player, analyze};

/// The bot: every safe cell, or else the one least likely to be a mine.
fn choose(view: &View) -> Vec<Cell> {
    let analysis = analyze(view).expect("a position from a real game is possible");
    if !analysis.safe_cells().is_empty() {
        return analysis.safe_cells().to_vec();
    }
    let chances = view.size().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    chances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell).into_iter().collect()
}

fn main() {
    const GAMES: u32 = 5000;
    let (spec, rule) = (Level::Expert.spec(), FirstClick::Safe);
    let (start, mut player) = (Player::start(spec, rule), Player::new(Effort::Strong));
    let (mut only_yours, mut only_ours) = (0.0, 0.0);
    for seed in 0..GAMES {
        let mut yours = Game::new(Layout::random(spec, rule, start, &mut Rng::new(seed.into())));
        let mut ours = yours.clone();
        player.play(&mut ours, start);
        yours.apply(Move::Open(start));
        while !yours.status().is_over() {
            for cell in choose(yours.view()) {
                yours.apply(Move::Open(cell));
            }
        }
        match (yours.status() == Status::Won, ours.status() == Status::Won) {
            (true, false) => only_yours += 1.0,
            (false, true) => only_ours += 1.0,
            _ => {}
        }
    }
    // Only the games with different results say anything about the difference.
    let points = |games: f64| 100.0 * games / f64::from(GAMES);
    let (lead, error) = (only_yours - only_ours, 1.96 * f64::sqrt(only_yours + only_ours));
    println!("yours minus ours: {:+.1} ± {:.1} points", points(lead), points(error));
}
