//! Times the making of puzzles and of graded boards: `trainer_speed [SAMPLES]`.

use std::time::Instant;

use saolei_core::{Level, Rng};
use saolei_solver::hint::Technique;
use saolei_solver::no_guess::{Difficulty, generate_graded};
use saolei_solver::puzzle::{Filter, generate, generate_clearing, generate_line};

fn main() {
    let samples = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(100);
    println!("{:<24}{:>9}{:>9}", "milliseconds", "mean", "95%");
    for &technique in Technique::ALL {
        let filter = Filter { technique: Some(technique), rating: Some(1500), depth: None };
        time(technique.keyword(), samples, |rng| generate(filter, rng, &|| false).is_some());
    }
    time("rated 600 to 2400", 4 * samples, |rng| {
        let filter = Filter { rating: Some(600 + rng.below(1800) as u16), ..Filter::default() };
        generate(filter, rng, &|| false).is_some()
    });
    for (name, moves, side) in [("flash", 1..=1, 8), ("long", 2..=4, 9)] {
        for &technique in &Technique::ALL[1..Technique::ALL.len() - 1] {
            let found = std::cell::Cell::new(0);
            time(&format!("{name} {}", technique.keyword()), samples, |rng| {
                let line = generate_line(technique, moves.clone(), side, rng, &|| false);
                found.set(found.get() + usize::from(line.is_some()));
                true
            });
            println!("{:>42}", format!("found for {} of {samples} seeds", found.get()));
        }
    }
    time("fewest clicks", samples, |rng| generate_clearing(rng, &|| false).is_some());
    for level in [Level::Expert, Level::Evil] {
        for &difficulty in Difficulty::ALL {
            let (spec, name) = (level.spec(), [level.keyword(), difficulty.keyword()].join(" "));
            time(&name, samples, |rng| {
                generate_graded(spec, spec.size().centre(), difficulty, rng, &|| false).is_ok()
            });
        }
    }
}

fn time(name: &str, samples: usize, make: impl Fn(&mut Rng) -> bool) {
    let time = |seed| {
        let began = Instant::now();
        assert!(make(&mut Rng::new(seed)), "{name} failed on seed {seed}");
        began.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..samples as u64).map(time).collect();
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / samples as f64;
    println!("{name:<24}{mean:>9.1}{:>9.1}", times[samples * 95 / 100]);
}
