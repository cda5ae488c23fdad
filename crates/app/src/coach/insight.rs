//! Where the seconds go on one size of board.

use saolei_core::Spec;
use saolei_records::Entry;
use saolei_solver::hint::Technique;

use super::gains::{self, Change, PatternTime, Win};
use super::noise::{Trend, mean};
use super::pointing::{Cause, Hand, Split};
use crate::jobs::timing::{Click, Timing};

pub const LEAST_WINS: usize = 5;
/// The split is of this many of the latest wins, and the chart over time of up to this many.
const RECENT_WINS: usize = 50;
pub(super) const CHARTED_WINS: usize = 150;
const MOST_PERIODS: usize = 6;
/// The best games are this share of the latest.
const BEST_ONE_IN: usize = 5;
/// A pattern is named once it has come up this often.
const LEAST_SEEN: usize = 3;
const MOST_PATTERNS: usize = 3;

/// Every figure is a mean for one game.
#[derive(Clone, Debug)]
pub struct Insight {
    pub spec: Spec,
    pub games: usize,
    pub bbbv: f64,
    pub clicks: f64,
    pub wasted_clicks: f64,
    pub split: Split,
    /// By thirds of the board's 3BV.
    pub thirds: [Split; 3],
    /// The quickest of those games: how many, and their split.
    pub best: (usize, Split),
    /// Oldest first. It is empty unless there are two.
    pub periods: Vec<Period>,
    /// Of the time for each 3BV, between the earlier and the later half of the games.
    pub trend: Option<Trend>,
    /// Those that hold the player up longest.
    pub patterns: Vec<PatternTime>,
    /// The thought that goes into a move that one number proves.
    pub basic_ms: f64,
    pub change: Change,
}

/// A run of wins.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    /// How many wins ago it began and ended, where 1 is the latest win.
    pub ago: [usize; 2],
    pub split: Split,
}

impl Insight {
    /// `wins` are of one board, oldest first. `None` if they are too few.
    pub(super) fn of(wins: &[(&Entry, &Timing)]) -> Option<Self> {
        let all = &wins[wins.len().saturating_sub(CHARTED_WINS)..];
        let all: Vec<Win> = all.iter().map(|&(entry, timing)| Win::new(entry, timing)).collect();
        let wins = &all[all.len().saturating_sub(RECENT_WINS)..];
        (wins.len() >= LEAST_WINS).then_some(())?;
        let (hand, games) = (fit(wins), wins.len());
        let of_game = |of: fn(&Win) -> f64| mean(wins.iter().map(of));
        let third = |third: usize| {
            let clicks = clicks(wins).filter(|click| usize::from(click.third) == third);
            Split::per_game(clicks.map(|click| hand.split(click)), games)
        };
        let mut quickest: Vec<&Win> = wins.iter().collect();
        quickest.sort_by_key(|win| win.entry.end.time_ms);
        quickest.truncate(games / BEST_ONE_IN);
        let best = quickest.iter().flat_map(|win| &win.clicks).map(|&click| hand.split(click));
        let paces: Vec<f64> = wins.iter().map(|win| win.pace().ln_1p()).collect();
        let (basic_ms, mut patterns) = pattern_times(wins, hand);
        let change = gains::best_change(wins, hand, basic_ms, &patterns);
        patterns.truncate(MOST_PATTERNS);
        Some(Self {
            spec: wins.first()?.entry.header.rules.spec,
            games,
            bbbv: of_game(|win| win.entry.end.bbbv as f64),
            clicks: of_game(|win| win.entry.end.clicks.into()),
            wasted_clicks: of_game(|win| win.wasted_clicks.into()),
            split: split(wins),
            thirds: std::array::from_fn(third),
            best: (quickest.len(), Split::per_game(best, quickest.len())),
            periods: periods(&all),
            trend: Trend::of(&paces[..games / 2], &paces[games / 2..]),
            patterns,
            basic_ms,
            change,
        })
    }
}

fn clicks<'a>(wins: &'a [Win]) -> impl Iterator<Item = Click> + 'a {
    wins.iter().flat_map(|win| win.clicks.iter().copied())
}

fn fit(wins: &[Win]) -> Hand {
    Hand::fit(&clicks(wins).collect::<Vec<_>>())
}

fn split(wins: &[Win]) -> Split {
    let hand = fit(wins);
    Split::per_game(clicks(wins).map(|click| hand.split(click)), wins.len())
}

/// Each has a fit of its own, since the hand gets quicker too.
fn periods(wins: &[Win]) -> Vec<Period> {
    let count = (wins.len() / LEAST_WINS).min(MOST_PERIODS);
    let period = |index: usize| {
        let (first, end) = (index * wins.len() / count, (index + 1) * wins.len() / count);
        Period { ago: [wins.len() - first, wins.len() - end + 1], split: split(&wins[first..end]) }
    };
    if count < 2 { Vec::new() } else { (0..count).map(period).collect() }
}

/// The thought for a basic move, and the patterns that take longer, the costliest first.
fn pattern_times(wins: &[Win], hand: Hand) -> (f64, Vec<PatternTime>) {
    let mut sums = vec![(0_usize, 0.0); Technique::ALL.len()];
    for win in wins {
        for run in win.clicks.chunk_by(|a, b| a.technique() == b.technique()) {
            // A pattern is seen once, however many clicks follow from it.
            let technique = run[0].technique();
            let sum = &mut sums[Technique::ALL.partition_point(|&it| it < technique)];
            sum.0 += if technique == Technique::Basic { run.len() } else { 1 };
            sum.1 += run.iter().map(|&click| hand.split(click)[Cause::Thinking]).sum::<f64>();
        }
    }
    let time = |(&technique, &(seen, ms)): (&Technique, &(usize, f64))| {
        let per_game = seen as f64 / wins.len() as f64;
        (seen >= LEAST_SEEN).then(|| PatternTime {
            technique,
            per_game,
            thinking_ms: ms / seen as f64,
        })
    };
    let basic_ms = sums[0].1 / sums[0].0.max(1) as f64;
    let mut patterns: Vec<_> = Technique::ALL.iter().zip(&sums).skip(1).filter_map(time).collect();
    patterns.retain(|pattern| pattern.thinking_ms > basic_ms);
    patterns.sort_by(|a, b| b.cost_ms(basic_ms).total_cmp(&a.cost_ms(basic_ms)));
    (basic_ms, patterns)
}
