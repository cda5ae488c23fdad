//! Counts the layouts of one component by sweeping its groups.
//!
//! After each step, the layouts so far are merged by what the active clues still need. Each such
//! state is a node, with a count for each number of mines used, and each way to fill the next group
//! is an edge. So the cost follows the frontier's width, not its length.

use std::ops::Range;

use saolei_core::Rng;

use super::plan::{Needs, SweepStep, TooWide};
use super::sampling::pick;
use super::weight::{Weight, chance};
use crate::board::refill;
use crate::cancel::Cancel;

/// The limits of one count. They measure work, not time, so that results repeat, and they hold the
/// tables to about 350 MiB.
const MAX_EDGES: usize = 8_000_000;
const MAX_COUNTS: usize = 6_000_000;
const MAX_LAYER: usize = 300_000;

/// The top bit of each slot. It is set before a subtraction, and is still set afterwards unless
/// that slot went below 0. So one subtraction checks all 32 slots.
const GUARDS: Needs = Needs::MAX / 15 * 8;

/// `CHOOSE[n][k]` ways to put `k` mines in `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let (mut table, mut n) = ([[0.0; 9]; 9], 0);
    while n < 9 {
        table[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The fewest and the most mines on the way here.
    least: u32,
    most: u32,
    /// Where its counts begin.
    start: u32,
}

impl Node {
    #[inline]
    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.most - self.least + 1) as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// A component that has been swept.
#[derive(Clone, Debug)]
pub(crate) struct Component {
    layers: Range<usize>,
    first_count: usize,
    end: Node,
}

impl Component {
    /// The fewest mines that it can hold.
    pub fn least(&self) -> usize {
        self.end.least as usize
    }

    /// The place in the trellis of its count for `mines` mines.
    pub fn count_of(&self, mines: usize) -> usize {
        self.end.start as usize + mines - self.least()
    }
}

/// A point in a sweep to come back to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Checkpoint {
    lengths: [usize; 4],
    states: Vec<Needs>,
}

/// The nodes and edges of any number of components.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trellis<T> {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The edges of each step.
    layers: Vec<Range<usize>>,
    forward: Vec<T>,
    backward: Vec<T>,
    states: Vec<Needs>,
    next: Layer,
    /// The ways to fill the next group: the state after, the node before, and the mines.
    moves: Vec<(Needs, u32, u8)>,
}

impl<T: Weight> Trellis<T> {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.forward.clear();
    }

    /// The edges and counts that it holds, which is a measure of the work done.
    pub fn work(&self) -> usize {
        self.edges.len() + self.forward.len()
    }

    /// The edges and counts that it has memory for.
    pub fn capacity(&self) -> usize {
        self.edges.capacity() + self.forward.capacity()
    }

    /// Forgets the components swept after `last`.
    pub fn truncate(&mut self, last: Option<&Component>) {
        let Some(last) = last else { return self.clear() };
        self.layers.truncate(last.layers.end);
        self.edges.truncate(self.layers.last().map_or(0, |layer| layer.end));
        self.nodes.truncate(self.edges.last().map_or(0, |edge| edge.to as usize + 1));
        self.forward.truncate(last.end.counts().end);
    }

    /// Counts a component; `None` if it has no layout.
    pub fn sweep(
        &mut self,
        steps: &[SweepStep],
        cancel: Cancel,
    ) -> Result<Option<Component>, TooWide> {
        let start = self.start();
        self.extend(start, steps, cancel)
    }

    /// Begins a component, as one of no steps.
    fn start(&mut self) -> Component {
        let (layer, first_count) = (self.layers.len(), self.forward.len());
        let end = Node { least: 0, most: 0, start: first_count as u32 };
        self.nodes.push(end);
        self.forward.push(T::of(1.0));
        refill(&mut self.states, 1, 0);
        Component { layers: layer..layer, first_count, end }
    }

    /// Sweeps more steps of the latest component; `None` if it has no layout.
    pub fn extend(
        &mut self,
        begun: Component,
        steps: &[SweepStep],
        cancel: Cancel,
    ) -> Result<Option<Component>, TooWide> {
        for step in steps {
            let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
            self.branch(step, cancel)?;
            if self.states.is_empty() {
                return Ok(None);
            }
            if self.states.len() > MAX_LAYER || self.edges.len() > MAX_EDGES {
                return Err(TooWide);
            }
            self.carry(step, first_node, first_edge, cancel)?;
            self.layers.push(first_edge..self.edges.len());
        }
        let (layers, end) =
            (begun.layers.start..self.layers.len(), self.nodes[self.nodes.len() - 1]);
        Ok(Some(Component { layers, end, ..begun }))
    }

    /// Notes how far the sweep has come, so that it can go on from there in several ways.
    pub fn save(&self, checkpoint: &mut Checkpoint) {
        checkpoint.lengths =
            [self.nodes.len(), self.edges.len(), self.layers.len(), self.forward.len()];
        checkpoint.states.clone_from(&self.states);
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        let [nodes, edges, layers, counts] = checkpoint.lengths;
        self.nodes.truncate(nodes);
        self.edges.truncate(edges);
        self.layers.truncate(layers);
        self.forward.truncate(counts);
        self.states.clone_from(&checkpoint.states);
    }

    /// Adds the nodes and edges of a step.
    #[inline]
    fn branch(&mut self, step: &SweepStep, cancel: Cancel) -> Result<(), TooWide> {
        let (first, ways) = (self.nodes.len(), usize::from(step.group.size) + 1);
        let most = self.states.len() * ways;
        if self.moves.len() < most {
            self.moves.resize(most, Default::default());
        }
        // Every move is written, and only those that fit are kept, since a branch on that would
        // often be mispredicted.
        let mut fitting = 0;
        for (from, &state) in (first - self.states.len()..).zip(&self.states) {
            let mut guarded = (state + step.fresh).wrapping_add(GUARDS);
            for mines in 0..=step.group.size {
                let needs = guarded ^ GUARDS;
                self.moves[fitting] = (needs, from as u32, mines);
                fitting += usize::from(
                    guarded & (step.room | GUARDS).wrapping_sub(needs) & GUARDS == GUARDS,
                );
                guarded = guarded.wrapping_sub(step.unit);
            }
        }
        self.next.begin(fitting);
        for &(needs, from, mines) in &self.moves[..fitting] {
            TooWide::if_cancelled(cancel, 2)?;
            let source = self.nodes[from as usize];
            let used = if T::BY_MINES { mines.into() } else { 0 };
            let (least, most) = (source.least + used, source.most + used);
            let to = first + self.next.index_of(needs);
            match self.nodes.get_mut(to) {
                Some(node) => {
                    (node.least, node.most) = (node.least.min(least), node.most.max(most))
                }
                None => self.nodes.push(Node { least, most, start: 0 }),
            }
            self.edges.push(Edge { from, to: to as u32, mines });
        }
        std::mem::swap(&mut self.states, &mut self.next.states);
        Ok(())
    }

    /// Carries the counts along the edges of a step.
    #[inline]
    fn carry(
        &mut self,
        step: &SweepStep,
        first_node: usize,
        first_edge: usize,
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        let mut len = self.forward.len();
        for node in &mut self.nodes[first_node..] {
            node.start = len as u32;
            len += (node.most - node.least) as usize + 1;
        }
        if len > MAX_COUNTS {
            return Err(TooWide);
        }
        self.forward.resize(len, T::default());
        let choose = &CHOOSE[usize::from(step.group.size)];
        for edge in &self.edges[first_edge..] {
            let ways = T::of(choose[usize::from(edge.mines)]);
            let (sources, target) = Self::ends(&self.nodes, edge);
            TooWide::if_cancelled(cancel, sources.len())?;
            for (source, target) in sources.zip(target..) {
                self.forward[target] = self.forward[target].plus(self.forward[source].times(ways));
            }
        }
        Ok(())
    }

    /// The counts that an edge starts from, and the one that the first of them leads to.
    #[inline]
    fn ends(nodes: &[Node], edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (nodes[edge.from as usize], nodes[edge.to as usize]);
        let used = if T::BY_MINES { edge.mines.into() } else { 0 };
        (from.counts(), (to.start + from.least + used - to.least) as usize)
    }

    /// The component's layouts by their number of mines, from [`Component::least`] up.
    pub fn counts(&self, component: &Component) -> &[T] {
        &self.forward[component.end.counts()]
    }

    /// Writes the chance of a mine in each step's cells. `outside` is, for each of the component's
    /// [counts](Self::counts), the weight of the ways to complete such a layout elsewhere.
    pub fn chances(
        &mut self,
        component: &Component,
        steps: &[SweepStep],
        outside: &[T],
        chances: &mut [f64],
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        let base = component.first_count;
        refill(&mut self.backward, component.end.start as usize - base, T::default());
        self.backward.extend_from_slice(outside);
        let layers = self.layers[component.layers.clone()].iter().zip(steps).zip(chances);
        for ((layer, step), result) in layers.rev() {
            let size = step.group.size;
            let (mut mined, mut clear) = (T::default(), T::default());
            for edge in &self.edges[layer.clone()] {
                let ways = T::of(CHOOSE[usize::from(size)][usize::from(edge.mines)]);
                let (sources, target) = Self::ends(&self.nodes, edge);
                let mut flow = T::default();
                for (source, target) in sources.zip(target - base..) {
                    let onward = self.backward[target].times(ways);
                    self.backward[source - base] = self.backward[source - base].plus(onward);
                    flow = flow.plus(self.forward[source].times(onward));
                }
                mined = mined.plus(flow.times(T::of(edge.mines.into())));
                clear = clear.plus(flow.times(T::of((size - edge.mines).into())));
            }
            *result = chance(mined, clear);
            TooWide::if_cancelled(cancel, layer.len())?;
        }
        Ok(())
    }

    /// Draws uniformly from the component's layouts with `mines` mines, and calls `fill` with each
    /// step's number of mines.
    pub fn sample(
        &self,
        component: &Component,
        steps: &[SweepStep],
        mines: usize,
        rng: &mut Rng,
        cancel: Cancel,
        mut fill: impl FnMut(&SweepStep, u8, &mut Rng),
    ) {
        let mut count = component.count_of(mines);
        for (index, step) in steps.iter().enumerate().rev() {
            if cancel.poll_after(self.layers[component.layers.start + index].len()) {
                return;
            }
            let ways_in = self.ways_in(component, index, count).map(|(source, mines)| {
                let ways = CHOOSE[usize::from(step.group.size)][usize::from(mines)];
                ((source, mines), self.forward[source].times(T::of(ways)))
            });
            let (source, mines) = pick(ways_in, rng);
            fill(step, mines, rng);
            count = source;
        }
    }

    /// The counts before a step that lead to `count` after it, each with the step's mines.
    pub fn ways_in(
        &self,
        component: &Component,
        step: usize,
        count: usize,
    ) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.edges[self.layers[component.layers.start + step].clone()].iter().filter_map(
            move |edge| {
                let (mut sources, target) = Self::ends(&self.nodes, edge);
                let source = sources.nth(count.checked_sub(target)?)?;
                (!self.forward[source].is_zero()).then_some((source, edge.mines))
            },
        )
    }
}

/// The distinct states after a step.
#[derive(Clone, Debug, Default)]
struct Layer {
    states: Vec<Needs>,
    /// A hash table of indices into `states`; empty while a plain search is faster.
    table: Vec<u32>,
}

impl Layer {
    const VACANT: u32 = u32::MAX;

    #[inline]
    fn begin(&mut self, most_states: usize) {
        self.states.clear();
        self.table.clear();
        if most_states > 24 {
            self.table.resize((2 * most_states).next_power_of_two(), Self::VACANT);
        }
    }

    /// The index of `state`, which is added if it is new.
    #[inline]
    fn index_of(&mut self, state: Needs) -> usize {
        if self.table.is_empty() {
            if let Some(index) = self.states.iter().position(|&other| other == state) {
                return index;
            }
        } else {
            const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
            let hash = (((state >> 64) as u64).wrapping_mul(ODD) ^ state as u64).wrapping_mul(ODD);
            let mut slot = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
            while self.table[slot] != Self::VACANT {
                if self.states[self.table[slot] as usize] == state {
                    return self.table[slot] as usize;
                }
                slot = (slot + 1) & (self.table.len() - 1);
            }
            self.table[slot] = self.states.len() as u32;
        }
        self.states.push(state);
        self.states.len() - 1
    }
}
