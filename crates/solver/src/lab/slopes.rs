//! The gradient of the value with respect to the network's weights.

use std::array::from_fn;

use crate::board::refill;
use crate::play::features::Features;
use crate::play::graph::{MESSAGE, Mail, RELATIONS};
use crate::play::scout::Sight;
use crate::play::value::{
    DIRECT, GAIN, HALF_SUMS, HEARD, Network, Pass, ROUNDS, State, UNITS, kinds,
};
use crate::play::vector::{dot, plus, weigh};

/// A network, with each round's weights also turned round, by the unit that they feed.
#[derive(Debug)]
pub(super) struct Reversed<'a> {
    pub network: &'a Network,
    rounds: [[Vec<[f32; HEARD]>; ROUNDS]; 2],
}

impl<'a> Reversed<'a> {
    pub fn new(network: &'a Network) -> Self {
        let turn = |table: &[State; HEARD]| (0..UNITS).map(|u| from_fn(|i| table[i][u])).collect();
        let rounds = network.towers.each_ref().map(|tower| tower.rounds.each_ref().map(turn));
        Self { network, rounds }
    }
}

/// A sum of gradients, and the space to work one out in.
#[derive(Debug)]
pub(super) struct Slopes {
    pub total: Box<Network>,
    /// By cell: the slopes of its state, of the sums that last added to that, and of its mail.
    of_states: Vec<State>,
    of_sums: Vec<State>,
    of_mail: Vec<Mail>,
    of_sent: Vec<Mail>,
}

impl Slopes {
    pub fn new() -> Self {
        let (of_states, of_sums, of_mail, of_sent) = Default::default();
        Self { total: Network::zero(), of_states, of_sums, of_mail, of_sent }
    }

    /// Adds `slope` times the gradient of the exponent that `pass` found for `features`.
    pub fn add(&mut self, reversed: &Reversed, features: &Features, pass: &Pass, slope: f32) {
        self.through_head(reversed.network, features, pass, slope);
        self.through_cells(reversed, features, pass);
    }

    /// Adds the gradient of the scout's factor for each cell in a position, times that cell's slope.
    pub fn add_scouting<'a>(
        &mut self,
        reversed: &Reversed,
        (features, pass): (&Features, &Pass),
        cells: impl Iterator<Item = (&'a Sight, f32)>,
    ) {
        let (scout, total) = (&reversed.network.scout, &mut self.total.scout);
        refill(&mut self.of_states, pass.states[ROUNDS].len(), [0.0; _]);
        for (sight, slope) in cells {
            let (signs, slope) = (sight.signs(features, pass), slope * GAIN);
            let (hidden, _) = scout.correct(&signs);
            total.output = weigh(total.output, &[hidden], &[slope]);
            let of_hidden = where_above(&scout.output.map(|w| w * slope), &hidden, &[0.0; _]);
            add_products(&mut total.hidden, [&signs[..]].into_iter(), &[of_hidden]);
            let of_sums: [State; 3] =
                from_fn(|sum| from_fn(|unit| dot(&scout.hidden[sum * UNITS + unit], &of_hidden)));
            for (place, sum, share) in sight.states() {
                self.of_states[place] = weigh(self.of_states[place], &of_sums[sum..], &[share]);
            }
        }
        self.of_states.pop();
        self.through_cells(reversed, features, pass);
    }

    fn through_cells(&mut self, reversed: &Reversed, features: &Features, pass: &Pass) {
        for round in (0..ROUNDS).rev() {
            self.through_round(reversed, features, pass, round);
        }
        let cells = self.of_states.iter_mut().zip(&pass.states[0]);
        cells.for_each(|(slopes, state)| *slopes = where_above(slopes, state, &[0.0; _]));
        let inputs = [&features.unknown, &features.safe];
        for ((tower, cells), inputs) in
            self.total.towers.iter_mut().zip(kinds(features)).zip(inputs)
        {
            let slopes = &self.of_states[cells];
            let inputs: Vec<_> = inputs.iter().map(|cell| cell.to_array()).collect();
            add_products(&mut tower.of_cell, inputs.iter().map(|cell| &cell[..]), slopes);
            let shared = slopes.iter().fold([0.0; _], plus);
            add_products(
                &mut tower.of_board,
                [&features.board.to_array()[..]].into_iter(),
                &[shared],
            );
        }
    }

    fn through_head(&mut self, network: &Network, features: &Features, pass: &Pass, slope: f32) {
        let side = usize::from(!features.safe.is_empty());
        let (head, total) = (&network.heads[side], &mut self.total.heads[side]);
        total.output = weigh(total.output, &[pass.hidden], &[slope]);
        total.direct = weigh(total.direct, &[pass.sums], &[slope * DIRECT]);
        let of_hidden = where_above(&head.output.map(|w| w * slope), &pass.hidden, &[0.0; _]);
        for (row, &input) in total.hidden.iter_mut().zip(&pass.pooled) {
            *row = weigh(*row, &[of_hidden], &[input]);
        }

        let of_pooled = |index: usize| dot(&head.hidden[index], &of_hidden);
        let [of_unknown, of_safe]: [State; 2] = from_fn(|kind| {
            from_fn(|unit| {
                let room = 2.0 - pass.pooled[kind * UNITS + unit];
                of_pooled(kind * UNITS + unit) * room * room / (2.0 * HALF_SUMS[kind])
            })
        });
        let of_unknown = weigh(of_unknown, &[head.direct], &[slope * DIRECT]);
        let mut of_peaks: State = from_fn(|unit| of_pooled(2 * UNITS + unit));
        let peaks: State = from_fn(|unit| pass.pooled[2 * UNITS + unit]);
        self.of_states.clear();
        for state in &pass.states[ROUNDS][..features.unknown.len()] {
            // A maximum's slope goes to the first cell that holds it.
            let left = where_above(&of_peaks, &peaks, state);
            self.of_states.push(from_fn(|unit| of_unknown[unit] + (of_peaks[unit] - left[unit])));
            of_peaks = left;
        }
        self.of_states.extend(features.safe.iter().map(|_| of_safe));
    }

    fn through_round(
        &mut self,
        reversed: &Reversed,
        features: &Features,
        pass: &Pass,
        round: usize,
    ) {
        let (before, after, mail) =
            (&pass.states[round], &pass.states[round + 1], &pass.mail[round]);
        let cells = self.of_states.iter().zip(after).zip(before);
        self.of_sums.clear();
        self.of_sums
            .extend(cells.map(|((slopes, after), before)| where_above(slopes, after, before)));
        self.of_mail.clear();
        for (kind, cells) in kinds(features).into_iter().enumerate() {
            let (own, heard) = self.total.towers[kind].rounds[round].split_at_mut(UNITS);
            let of_sums = &self.of_sums[cells.clone()];
            add_products(own, before[cells.clone()].iter().map(|state| &state[..]), of_sums);
            add_products(
                heard,
                mail[cells.clone()].iter().map(|mail| mail.as_flattened()),
                of_sums,
            );
            for (of_state, of_sums) in self.of_states[cells].iter_mut().zip(of_sums) {
                let of_heard = weigh([0.0; HEARD], &reversed.rounds[kind][round], of_sums);
                let (own, heard) = of_heard.split_at(UNITS);
                of_state.iter_mut().zip(own).for_each(|(slope, more)| *slope += more);
                self.of_mail.extend(heard.as_chunks::<MESSAGE>().0.first_chunk());
            }
        }
        self.of_mail.push([[0.0; _]; RELATIONS]);
        features.graph.deliver(|cell, relation| &self.of_mail[cell][relation], &mut self.of_sent);
        for (of_state, of_sent) in self.of_states.iter_mut().zip(&self.of_sent) {
            let shares = of_sent.as_flattened().as_chunks().0;
            *of_state = shares.iter().fold(*of_state, plus);
        }
    }
}

/// The slopes of the units that are above their floors, and zero for the rest.
#[inline]
fn where_above<const N: usize>(slopes: &[f32; N], units: &[f32; N], floors: &[f32; N]) -> [f32; N] {
    let mut kept = *slopes;
    for ((slope, unit), floor) in kept.iter_mut().zip(units).zip(floors) {
        *slope = if unit > floor { *slope } else { 0.0 };
    }
    kept
}

/// Adds to each row of `table`, for each cell, that input of the cell times the cell's slopes.
#[inline]
fn add_products<'a>(
    table: &mut [State],
    inputs: impl Iterator<Item = &'a [f32]> + Clone,
    slopes: &[State],
) {
    // Two rows at a time stay in registers, and keep the processor's adders busy.
    for (pair, rows) in table.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let mut sums = *rows;
        for (inputs, slopes) in inputs.clone().zip(slopes) {
            for (sums, input) in sums.iter_mut().zip(inputs.as_chunks::<2>().0[pair]) {
                sums.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
            }
        }
        *rows = sums;
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::{FirstClick, Level, Rng};

    use super::*;
    use crate::Effort;
    use crate::lab::Variant;
    use crate::lab::lessons::Teacher;

    /// Checks each table's slopes in `found` against how `result` moves when the table does.
    fn check(network: &Network, found: &mut Network, result: impl Fn(&Network) -> f32) {
        for (index, (slopes, _)) in found.tables().into_iter().enumerate() {
            let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let moved = |by: f32| {
                let mut network = network.clone();
                let (table, _) = network.tables().swap_remove(index);
                for (weight, slope) in table.iter_mut().zip(&*slopes) {
                    *weight += by * if length > 0.0 { slope / length } else { 0.1 };
                }
                result(&network)
            };
            let rise = (moved(1e-3) - moved(-1e-3)) / 2e-3;
            assert!(
                (rise - length).abs() < 0.02 + 0.03 * length,
                "table {index}: {rise}, {length}"
            );
        }
    }

    #[test]
    fn the_slopes_are_those_of_the_value_and_of_the_scout() {
        let (mut network, mut rng) = (Network::zero(), Rng::new(0));
        for (table, _) in network.tables() {
            table.fill_with(|| rng.below(2001) as f32 / 5000.0 - 0.2);
        }
        let (reversed, mut pass) = (Reversed::new(&network), Pass::default());
        let mut teacher = Teacher::new(Variant::new(Effort::Fast));
        let lessons =
            (0..12).flat_map(|seed| teacher.teach(Level::Expert.spec(), FirstClick::Opening, seed));
        let mut surveys = 0;
        for lesson in lessons {
            let (features, mut slopes) = (&lesson.examples[0].features, Slopes::new());
            network.forward(features, &mut pass);
            slopes.add(&reversed, features, &pass, 1.0);
            check(&network, &mut slopes.total, |network| {
                let mut pass = Pass::default();
                network.forward(features, &mut pass);
                16.0 * pass.root
            });

            let Some(survey) = lesson.survey else { continue };
            let (features, sight) = (&survey.features, &survey.sightings[0].sight);
            let mut slopes = Slopes::new();
            network.relate(features, &mut pass);
            slopes.add_scouting(&reversed, (features, &pass), [(sight, 1.0)].into_iter());
            check(&network, &mut slopes.total, |network| {
                let mut pass = Pass::default();
                network.relate(features, &mut pass);
                network.scout.correct(&sight.signs(features, &pass)).1
            });
            surveys += 1;
        }
        assert!(surveys > 2);
    }
}
