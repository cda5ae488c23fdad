//! The one change that is worth most seconds.
//!
//! A habit can be dropped, so all that it costs is counted. Hand and eye get quicker only slowly, so
//! of those it is half the way to a practised player.

use saolei_records::keyword::Keyword;
use saolei_records::{Entry, GameId};
use saolei_solver::hint::Technique;

use super::noise::mean;
use super::pointing::{Cause, Hand, Split};
use crate::jobs::timing::{Click, Timing};
use crate::speed::WasteKind;

/// What a practised player takes for a click, for a bit of travel, and to think of a move.
const CLICK_MS: f64 = 200.0;
const MS_PER_BIT: f64 = 100.0;
const THINKING_MS: f64 = 150.0;
/// How far such a player moves between clicks on average: about two cells.
const BITS: f64 = 1.6;
/// A pattern is the thing to drill if it makes up this share of what thinking can gain.
const PATTERN_SHARE: f64 = 0.2;
const MOMENTS: usize = 3;

pub(super) struct Win<'a> {
    pub entry: &'a Entry,
    pub wasted_clicks: u32,
    pub clicks: Vec<Click>,
}

impl<'a> Win<'a> {
    pub fn new(entry: &'a Entry, timing: &Timing) -> Self {
        Self { entry, wasted_clicks: timing.wasted_clicks, clicks: timing.clicks() }
    }

    /// Milliseconds for each 3BV, which evens out easy and hard boards.
    pub fn pace(&self) -> f64 {
        self.entry.end.time_ms as f64 / self.entry.end.bbbv.max(1) as f64
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PatternTime {
    pub technique: Technique,
    /// How often it comes up in a game, and the thought that it takes each time.
    pub per_game: f64,
    pub thinking_ms: f64,
}

impl PatternTime {
    /// What it costs in a game, beyond what as many basic moves would.
    pub(super) fn cost_ms(&self, basic_ms: f64) -> f64 {
        self.per_game * (self.thinking_ms - basic_ms)
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub cause: Cause,
    pub saves_ms: u64,
    /// The pattern to drill, if the cause is thinking and one stands out.
    pub technique: Option<Technique>,
    /// The costliest way of wasting clicks, if that is the cause.
    pub waste: Option<WasteKind>,
    /// Each from another game.
    pub moments: Vec<Moment>,
}

/// A click in one of the player's games.
#[derive(Clone, Debug)]
pub struct Moment {
    pub game: GameId,
    /// What the terminal lists the game under.
    pub number: Option<u64>,
    pub game_time_ms: u64,
    pub at_ms: u64,
    pub(super) click: Click,
}

/// An opening's edge is often the only safe way on, so that waste cannot be dropped.
fn avoidable(click: Click) -> Option<WasteKind> {
    click.waste.filter(|&kind| kind != WasteKind::OpeningEdge)
}

pub(super) fn best_change(
    wins: &[Win],
    hand: Hand,
    basic_ms: f64,
    patterns: &[PatternTime],
) -> Change {
    let clicks = || wins.iter().flat_map(|win| win.clicks.iter().copied());
    let per_game = |is_counted: &dyn Fn(Click) -> bool, cause| {
        let counted = clicks().filter(|&click| is_counted(click));
        Split::per_game(counted.map(|click| hand.split(click)), wins.len())[cause]
    };
    let useful = || clicks().filter(|click| click.waste.is_none());
    let count = |clicks: usize| clicks as f64 / wins.len() as f64;
    let (needed, bits) = (count(useful().count()), mean(useful().map(Click::bits)));
    let spent = |cause| per_game(&|_| true, cause);
    let half_beyond = |ms: f64, aim: f64| (ms - aim).max(0.0) / 2.0;

    let on_patterns: f64 = patterns.iter().map(|pattern| pattern.cost_ms(basic_ms)).sum();
    let near_travel = spent(Cause::Travel) * (BITS / bits.max(BITS));
    let gain = |cause| match cause {
        Cause::Thinking => {
            on_patterns
                + half_beyond(spent(cause) - on_patterns, count(clicks().count()) * THINKING_MS)
        }
        Cause::Travel => {
            spent(cause) - near_travel
                + half_beyond(near_travel, needed * bits.min(BITS) * MS_PER_BIT)
        }
        Cause::Clicking => half_beyond(spent(cause), needed * CLICK_MS),
        Cause::WastedClicks => per_game(&|click| avoidable(click).is_some(), cause),
    };
    let gains = Cause::ALL.iter().map(|&cause| (cause, gain(cause)));
    let (cause, saves_ms) =
        gains.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Cause::Thinking, 0.0));

    let stands_out = |it: &&PatternTime| it.cost_ms(basic_ms) >= PATTERN_SHARE * saves_ms;
    let pattern = patterns.first().filter(stands_out).filter(|_| cause == Cause::Thinking);
    let technique = pattern.map(|pattern| pattern.technique);
    let cost = |kind| per_game(&|click| avoidable(click) == Some(kind), Cause::WastedClicks);
    let costliest = WasteKind::ALL.iter().copied().max_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    let waste = costliest.filter(|&kind| cause == Cause::WastedClicks && cost(kind) > 0.0);
    let shows = |click: Click| {
        let split = hand.split(click);
        match cause {
            Cause::WastedClicks if click.waste == waste => split[cause] * f64::from(click.blamed),
            _ if click.waste.is_some() || technique.is_some_and(|it| it != click.technique()) => {
                0.0
            }
            // The plainest case of a slow click is one that needed neither thought nor travel.
            Cause::Clicking => split[cause] * split[cause] / split.total().max(1.0),
            _ => split[cause],
        }
    };
    Change {
        cause,
        saves_ms: saves_ms.round() as u64,
        technique,
        waste,
        moments: moments(wins, &shows),
    }
}

/// The clicks for which `shows` is greatest.
fn moments(wins: &[Win], shows: &dyn Fn(Click) -> f64) -> Vec<Moment> {
    let best_of = |win: &Win| {
        let timed = win.clicks.iter().scan(0, |at_ms, &click| {
            *at_ms += u64::from(click.time_ms);
            Some((shows(click), *at_ms, click))
        });
        let (score, at_ms, click) =
            timed.filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let Entry { id, local, end, .. } = win.entry;
        Some((
            score,
            Moment {
                game: id.clone(),
                number: local.number,
                game_time_ms: end.time_ms,
                at_ms,
                click,
            },
        ))
    };
    let mut found: Vec<_> = wins.iter().rev().filter_map(best_of).collect();
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().take(MOMENTS).map(|(_, moment)| moment).collect()
}
