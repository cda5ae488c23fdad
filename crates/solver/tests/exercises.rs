//! Puzzles of several moves, and the search for the fewest clicks.

use std::collections::{HashSet, VecDeque};

use saolei_core::{Cell, Mark, Move, Rng, Tile, View};
use saolei_solver::analyze;
use saolei_solver::hint::Technique;
use saolei_solver::puzzle::{self, Clearing, Filter, Part};

fn cells_of(part: Part, view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| part.contains(cell)).collect()
}

#[test]
fn each_move_of_a_line_needs_what_the_one_before_showed() {
    let techniques = [Technique::OneOne, Technique::OneTwo, Technique::Reduction, Technique::Chain];
    let mut widths = HashSet::new();
    for (seed, &technique) in (0..24).zip(techniques.iter().cycle()) {
        let line =
            puzzle::generate_line(technique, 2..=4, 9, &mut Rng::new(seed), &|| false).unwrap();
        assert!(line.moves[0].technique == technique && (2..=4).contains(&line.moves.len()));
        widths.insert(line.moves[0].position.size().width());
        for (index, step) in line.moves.iter().enumerate() {
            let analysis = analyze(&step.position).unwrap();
            let cells = cells_of(line.part, &step.position);
            let safe =
                cells.iter().copied().filter(|&cell| analysis.probability(cell) == Some(0.0));
            assert_eq!(step.answers, Vec::from_iter(safe));
            assert!(cells.len() <= 81 && step.subject.iter().all(|cell| cells.contains(cell)));
            let Some(next) = line.moves.get(index + 1) else { continue };
            assert!(next.answers.iter().all(|&cell| analysis.probability(cell) > Some(0.0)));
        }
    }
    assert_eq!(widths, HashSet::from([16, 30]));
}

#[test]
fn a_blind_tap_seldom_solves_a_puzzle() {
    for (seed, &technique) in (0..64).zip(Technique::ALL.iter().cycle()) {
        let filter = Filter { technique: Some(technique), ..Filter::default() };
        let found = puzzle::generate(filter, &mut Rng::new(seed), &|| false).unwrap();
        let closed = found.position.tiles().iter().filter(|&&tile| tile == Tile::BLANK).count();
        assert!(3 * found.answers.len() <= closed, "{technique:?}, seed {seed}");
    }
}

/// The position after `action`, if it opens nothing but targets.
fn after(view: &View, action: Move, clearing: &Clearing) -> Option<View> {
    let mut next = view.clone();
    if let Move::Mark(cell, mark) = action {
        next.set(cell, Tile::Closed(mark));
    }
    for cell in view.targets(action) {
        next.set(cell, Tile::Open(clearing.targets.iter().find(|it| it.0 == cell)?.1));
    }
    (next != *view).then_some(next)
}

/// By trying every click in turn. It may flag any closed cell near a target that could be a mine.
fn fewest_clicks(clearing: &Clearing, most_positions: usize) -> Option<usize> {
    let (start, targets) = (&clearing.position, &clearing.targets);
    let analysis = analyze(start).expect("a game's position is possible");
    let mut moves = Vec::new();
    for cell in cells_of(clearing.part, start) {
        moves.extend([Move::Open(cell), Move::Chord(cell)]);
        let is_near = targets.iter().any(|it| it.0.distance(cell) <= 2);
        moves.extend(
            (is_near && analysis.probability(cell) == Some(1.0))
                .then_some(Move::Mark(cell, Mark::Flag)),
        );
    }
    let key = |view: &View| {
        Vec::from_iter(
            cells_of(clearing.part, view).into_iter().map(|it| view.tile(it) == Some(Tile::BLANK)),
        )
    };
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), 0)]), HashSet::new());
    while let Some((view, clicks)) = queue.pop_front().filter(|_| seen.len() < most_positions) {
        if view.opened() == start.opened() + targets.len() {
            return Some(clicks);
        }
        let next = moves.iter().filter_map(|&action| after(&view, action, clearing));
        queue.extend(next.filter(|view| seen.insert(key(view))).map(|view| (view, clicks + 1)));
    }
    None
}

#[test]
fn the_best_line_uses_only_what_is_proved_and_no_line_is_shorter() {
    let (mut compared, mut proved) = (0, 0);
    for seed in 0..30 {
        let clearing = puzzle::generate_clearing(&mut Rng::new(seed), &|| false).unwrap();
        let (start, analysis) = (&clearing.position, analyze(&clearing.position).unwrap());
        assert!(clearing.targets.iter().all(|it| analysis.probability(it.0) == Some(0.0)));
        let mut view = start.clone();
        for &action in &clearing.line {
            assert!(
                !matches!(action, Move::Mark(cell, _) if analysis.probability(cell) != Some(1.0))
            );
            view = after(&view, action, &clearing).unwrap();
        }
        assert_eq!(view.opened(), start.opened() + clearing.targets.len());
        assert!(clearing.line.len() + 2 <= clearing.targets.len());
        proved += usize::from(clearing.is_proved);
        if compared < 4
            && clearing.is_proved
            && clearing.line.len() <= 6
            && let Some(fewest) = fewest_clicks(&clearing, 8000)
        {
            assert_eq!(fewest, clearing.line.len());
            compared += 1;
        }
    }
    assert!(compared == 4 && proved >= 20, "{compared} {proved}");
}
