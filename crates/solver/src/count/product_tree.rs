//! Joins the components and the interior through the total number of mines.
//!
//! Each component is a polynomial whose coefficient `k` is its number of layouts with `k` mines.
//! They are multiplied in pairs up a tree. A pass back down then gives each component the weight of
//! the ways to fill the rest of the board.

use std::ops::Range;

use saolei_core::Rng;

use super::plan::TooWide;
use super::sampling::pick;
use super::weight::{Weight, chance};
use crate::board::refill;
use crate::cancel::Cancel;

/// With more terms than this in all, the products are trimmed to keep the cost near linear.
const TRIM_FROM: usize = 600;
/// A term this far below its polynomial's peak is trimmed.
const NEGLIGIBLE: f64 = 1e-32;
/// The trimmed result is accepted only if the weight at the board's total is at least this share of
/// the peak.
const TYPICAL: f64 = 1e-12;
/// The budget, in products of two terms.
const MAX_WORK: usize = 400_000_000;

#[derive(Clone, Debug)]
struct Polynomial {
    /// The mines of its first term.
    first: usize,
    terms: Range<usize>,
    /// The range of its components' mines, most minus fewest: for all together, and for the widest.
    span: usize,
    widest: usize,
    /// The fewest mines of its components.
    least: usize,
}

/// The cells that touch no clue, and the mines that they share with the components.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Interior {
    pub cells: usize,
    pub mines: usize,
}

/// The tree of products. With `n` components, polynomial `n + i` is the product of polynomials
/// `2i` and `2i + 1`.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProductTree<T> {
    tree: Vec<Polynomial>,
    components: usize,
    inside: Vec<T>,
    outside: Vec<T>,
    rest: Interior,
    /// The interior's binomial coefficients are kept as ratios to the one for this many mines, so
    /// that they do not overflow.
    anchor: usize,
}

impl<T: Weight> ProductTree<T> {
    /// Takes each component as its fewest mines and its counts from there up.
    pub fn load<'a>(&mut self, components: impl Iterator<Item = (usize, &'a [T])>)
    where
        T: 'a,
    {
        self.tree.clear();
        self.inside.clear();
        components.for_each(|(least, counts)| self.push_component(least, counts));
        if self.tree.is_empty() {
            self.push_component(0, &[T::of(1.0)]);
        }
        self.components = self.tree.len();
    }

    fn push_component(&mut self, least: usize, counts: &[T]) {
        let terms = self.inside.len()..self.inside.len() + counts.len();
        let span = counts.len() - 1;
        self.inside.extend_from_slice(counts);
        self.tree.push(Polynomial { first: least, terms, span, widest: span, least });
    }

    /// The fewest and the most mines that the components can hold.
    pub fn range(&self) -> (usize, usize) {
        let add = |(least, most), p: &Polynomial| (least + p.least, most + p.least + p.span);
        self.tree[..self.components].iter().fold((0, 0), add)
    }

    /// Works out the weights outside each component, and says whether any layout meets the total.
    pub fn join(&mut self, rest: Interior, cancel: Cancel) -> Result<bool, TooWide> {
        let (least, most) = self.range();
        if rest.mines < least || rest.mines > most + rest.cells {
            return Ok(false);
        }
        self.rest = rest;
        if most - least > TRIM_FROM && self.join_trimmed(cancel)? {
            return Ok(true);
        }
        self.anchor = (rest.mines - least).min(rest.cells);
        self.multiply(false, cancel)?;
        self.weigh_interior(1.0);
        self.descend(cancel)?;
        Ok(!self.layouts().is_zero())
    }

    /// Joins by exponential tilting: each mine is weighted by the odds that make the board's total
    /// the likeliest one. That changes no chance, since all layouts have the same total, but now
    /// only the terms near each peak matter. Returns false, with the components as they were, if a
    /// trimmed term might have mattered after all.
    fn join_trimmed(&mut self, cancel: Cancel) -> Result<bool, TooWide> {
        let plain = self.inside.clone();
        let odds = self.balancing_odds(self.rest, cancel)?;
        self.anchor = (self.rest.cells as f64 * odds / (1.0 + odds)) as usize;
        tilt(&self.tree[..self.components], &mut self.inside, odds);
        self.multiply(true, cancel)?;
        self.weigh_interior(odds);
        self.descend(cancel)?;

        // A zero must mean that there is no layout, and here it could come from trimming.
        let mut terms = plain.iter().zip(&self.outside);
        let no_zeros = terms.all(|(inside, outside)| inside.is_zero() || !outside.is_zero())
            && (self.rest.cells == 0 || ![0.0, 1.0].contains(&self.interior_chance()));
        let floor = peak(&self.inside[self.root().terms.clone()]).times(T::of(TYPICAL));
        if no_zeros && self.layouts() > floor {
            tilt(&self.tree[..self.components], &mut self.outside, odds);
            return Ok(true);
        }
        self.inside = plain;
        self.tree.truncate(self.components);
        Ok(false)
    }

    /// Finds by bisection the odds of a mine at which the expected total is the board's.
    pub fn balancing_odds(&self, rest: Interior, cancel: Cancel) -> Result<f64, TooWide> {
        let mean = |component: &Polynomial, odds: f64| {
            let (mut power, mut sum, mut moment) = (T::of(1.0), T::default(), T::default());
            for (extra, &count) in self.inside[component.terms.clone()].iter().enumerate() {
                sum = sum.plus(count.times(power));
                moment = moment.plus(count.times(power).times(T::of(extra as f64)));
                power = power.times(T::of(odds));
            }
            component.least as f64 + moment.ratio(sum)
        };
        let (mut low, mut high) = (1e-12_f64, 1e12_f64);
        for _ in 0..24 {
            TooWide::if_cancelled(cancel, self.inside.len())?;
            let odds = (low * high).sqrt();
            let in_components: f64 =
                self.tree[..self.components].iter().map(|component| mean(component, odds)).sum();
            let expected = in_components + rest.cells as f64 * odds / (1.0 + odds);
            *(if expected < rest.mines as f64 { &mut low } else { &mut high }) = odds;
        }
        Ok(low)
    }

    fn multiply(&mut self, trim: bool, cancel: Cancel) -> Result<(), TooWide> {
        let (least, most) = self.range();
        // How far above their fewest mines, and below their most, the total lets components go.
        let (spare, lack) = (self.rest.mines - least, most + self.rest.cells - self.rest.mines);
        let mut work = 0;
        for pair in 0..self.components - 1 {
            let (a, b) = (self.tree[2 * pair].clone(), self.tree[2 * pair + 1].clone());
            work += a.terms.len() * b.terms.len();
            if work > MAX_WORK {
                return Err(TooWide);
            }
            let start = self.inside.len();
            self.inside.resize(start + a.terms.len() + b.terms.len() - 1, T::default());
            let (factors, product) = self.inside.split_at_mut(start);
            for (i, &x) in factors[a.terms].iter().enumerate() {
                TooWide::if_cancelled(cancel, b.terms.len())?;
                for (sum, &y) in product[i..].iter_mut().zip(&factors[b.terms.clone()]) {
                    *sum = sum.plus(x.times(y));
                }
            }
            let (first, least, span) = (a.first + b.first, a.least + b.least, a.span + b.span);
            let widest = a.widest.max(b.widest);
            let kept = if trim { significant(product, widest) } else { 0..product.len() };
            let end = kept.end.min((least + spare + 1).saturating_sub(first)).max(kept.start + 1);
            let skip = kept.start.max((least + span).saturating_sub(lack + first)).min(end - 1);
            let terms = start + skip..start + end;
            self.tree.push(Polynomial { first: first + skip, terms, span, widest, least });
        }
        Ok(())
    }

    pub fn rest(&self) -> Interior {
        self.rest
    }

    fn root(&self) -> &Polynomial {
        &self.tree[self.tree.len() - 1]
    }

    /// Gives each term of the root the ways to put the other mines in the interior.
    fn weigh_interior(&mut self, odds: f64) {
        refill(&mut self.outside, self.inside.len(), T::default());
        let (root, Interior { cells, mines }) = (self.root().clone(), self.rest);
        let Some(most) = mines.checked_sub(root.first) else { return };
        let fewest = most.saturating_sub(root.terms.len() - 1);
        let mut put = |inner: usize, ways: T| {
            if (fewest..=most).contains(&inner) {
                self.outside[root.terms.start + most - inner] = ways;
            }
        };
        put(self.anchor, T::of(1.0));
        let mut ways = T::of(1.0);
        for inner in self.anchor..most.min(cells) {
            ways = ways.times(T::of(odds * (cells - inner) as f64 / (inner + 1) as f64));
            put(inner + 1, ways);
        }
        ways = T::of(1.0);
        for inner in (fewest..self.anchor).rev() {
            ways = ways.times(T::of((inner + 1) as f64 / (odds * (cells - inner) as f64)));
            put(inner, ways);
        }
    }

    /// Passes the outside weights from the root down to the components.
    fn descend(&mut self, cancel: Cancel) -> Result<(), TooWide> {
        for child in (0..self.tree.len() - 1).rev() {
            let (own, sibling) = (&self.tree[child], &self.tree[child ^ 1]);
            let parent = &self.tree[self.components + child / 2];
            // Terms that were cut from the parent are still in place, with nothing outside them.
            let start = parent.terms.start - (parent.first - own.first - sibling.first);
            for (term, above) in own.terms.clone().zip(start..) {
                let pairs = self.inside[sibling.terms.clone()].iter().zip(&self.outside[above..]);
                self.outside[term] = T::sum(pairs.map(|(&x, &y)| x.times(y)));
                TooWide::if_cancelled(cancel, sibling.terms.len())?;
            }
        }
        Ok(())
    }

    /// The weight of the whole board's layouts, by the mines in all components.
    fn by_mines(&self) -> impl Iterator<Item = (usize, T)> + Clone {
        let root = self.root();
        let weights = root.terms.clone().map(|term| self.inside[term].times(self.outside[term]));
        (root.first..=self.rest.mines).zip(weights)
    }

    /// All weights are divided by the number of ways to put this many mines in the interior.
    pub fn anchor(&self) -> usize {
        self.anchor
    }

    /// The weight of all layouts.
    pub fn layouts(&self) -> T {
        T::sum(self.by_mines().map(|(_, weight)| weight))
    }

    /// For each count of a component, the weight of the ways to complete such a layout.
    pub fn outside(&self, component: usize) -> &[T] {
        &self.outside[self.tree[component].terms.clone()]
    }

    /// The chance of a mine in a cell of the interior.
    pub fn interior_chance(&self) -> f64 {
        let (mut mined, mut clear) = (T::default(), T::default());
        for (in_components, weight) in self.by_mines() {
            let inner = self.rest.mines - in_components;
            mined = mined.plus(weight.times(T::of(inner as f64)));
            clear = clear.plus(weight.times(T::of(self.rest.cells.saturating_sub(inner) as f64)));
        }
        chance(mined, clear)
    }

    /// Draws a number of mines for each component and for the interior. The components' numbers
    /// come first in the list.
    pub fn sample(&self, rng: &mut Rng) -> (Vec<usize>, usize) {
        let in_components = pick(self.by_mines(), rng);
        let mut mines = vec![in_components; self.tree.len()];
        for pair in (0..self.components - 1).rev() {
            let (a, b) = (&self.tree[2 * pair], &self.tree[2 * pair + 1]);
            let both = mines[self.components + pair];
            let splits = (a.first..).zip(a.terms.clone()).filter_map(|(in_a, term)| {
                let other = b.terms.clone().nth(both.checked_sub(in_a + b.first)?)?;
                Some((in_a, self.inside[term].times(self.inside[other])))
            });
            mines[2 * pair] = pick(splits, rng);
            mines[2 * pair + 1] = both - mines[2 * pair];
        }
        (mines, self.rest.mines - in_components)
    }
}

/// Multiplies each component's terms by rising powers of `odds`.
fn tilt<T: Weight>(components: &[Polynomial], terms: &mut [T], odds: f64) {
    for component in components {
        let mut power = T::of(1.0);
        for term in &mut terms[component.terms.clone()] {
            *term = term.times(power);
            power = power.times(T::of(odds));
        }
    }
}

fn peak<T: Weight>(terms: &[T]) -> T {
    terms.iter().fold(T::default(), |peak, &term| if term > peak { term } else { peak })
}

/// The terms that matter, and `margin` more on each side, so that any one component can still take
/// any of its counts.
fn significant<T: Weight>(terms: &[T], margin: usize) -> Range<usize> {
    let floor = peak(terms).times(T::of(NEGLIGIBLE));
    let first = terms.iter().position(|&term| term > floor).unwrap_or(0);
    let last = terms.iter().rposition(|&term| term > floor).unwrap_or(0);
    first.saturating_sub(margin)..terms.len().min(last + margin + 1)
}
