//! The graph along which the network passes messages between cells.

use super::vector::plus;
use crate::board::{CellIndex, bits, refill, size_of_set};
use crate::count::CountedPosition;

/// The numbers in one message.
pub(crate) const MESSAGE: usize = 16;
/// The kinds of edge: to orthogonal neighbours, to diagonal ones, to cells that share a clue, and
/// to cells of the same component.
pub(crate) const RELATIONS: usize = 4;

/// The directions of a cell's neighbours.
pub(crate) const SIDES_AND_CORNERS: [[usize; 4]; 2] = [[1, 3, 4, 6], [0, 2, 5, 7]];

pub(crate) type Message = [f32; MESSAGE];
/// One message for each relation.
pub(crate) type Inbox = [Message; RELATIONS];

/// The nodes are numbered in the order given. The number after the last stands for every cell that
/// is not a node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    /// By cell: the four beside it, and the four at its corners.
    neighbours: Vec<[[u16; 4]; 2]>,
    /// The cells of one clue after another, and how many each has.
    members: Vec<u16>,
    clues: Vec<u8>,
    /// The cells in each component. They come first in the order.
    components: Vec<u16>,
}

impl Graph {
    /// Builds the graph of `cells`, which begin with those of the position's groups. `places` is
    /// filled with the node number of each cell of the board.
    pub fn build(
        &mut self,
        position: &CountedPosition,
        cells: &[CellIndex],
        places: &mut Vec<u16>,
    ) {
        let board = &position.board;
        refill(places, board.len(), cells.len() as u16);
        (0..).zip(cells).for_each(|(number, &at)| places[at] = number);
        let around = |&at: &CellIndex| {
            let near = board.entries_around(places, at);
            SIDES_AND_CORNERS.map(|ways| ways.map(|to| near[to]))
        };
        self.neighbours.clear();
        self.neighbours.extend(cells.iter().map(around));

        self.members.clear();
        self.clues.clear();
        for &clue in position.clues.iter().filter(|&&clue| board.unknown(clue) != 0) {
            let (near, set) = (board.entries_around(places, clue), board.unknown(clue));
            bits(set.into()).for_each(|to| self.members.push(near[to & 7]));
            self.clues.push(size_of_set(set));
        }
        self.components.clear();
        let sizes = position
            .components()
            .map(|component| component.iter().map(|(g, _)| u16::from(g.size)).sum::<u16>());
        self.components.extend(sizes);
    }

    /// Sums the messages into each node's inbox, by relation. `sent(node, relation)` is a node's outgoing
    /// message, and must be zero for the number after the last node.
    ///
    /// Every relation is symmetric, so the same function also propagates gradients backwards.
    #[inline(always)]
    pub fn aggregate<'a>(&self, sent: impl Fn(usize, usize) -> &'a Message, inboxes: &mut [Inbox]) {
        for (inbox, [sides, corners]) in inboxes.iter_mut().zip(&self.neighbours) {
            let sides = total(sides.iter().map(|&cell| sent(cell.into(), 0)), 0.5);
            let corners = total(corners.iter().map(|&cell| sent(cell.into(), 1)), 0.5);
            *inbox = [sides, corners, [0.0; _], [0.0; _]];
        }
        let mut members = &self.members[..];
        for &len in &self.clues {
            let cells;
            (cells, members) = members.split_at(len.into());
            let mean = total(cells.iter().map(|&cell| sent(cell.into(), 2)), 0.5 / f32::from(len));
            for &cell in cells {
                let inbox = &mut inboxes[usize::from(cell)][2];
                *inbox = plus(*inbox, &mean);
            }
        }
        let mut cells = 0..0;
        for &len in &self.components {
            cells = cells.end..cells.end + usize::from(len);
            let mean = total(cells.clone().map(|cell| sent(cell, 3)), 1.0 / f32::from(len.max(1)));
            inboxes[cells.clone()].iter_mut().for_each(|inbox| inbox[3] = mean);
        }
    }
}

#[inline(always)]
fn total<'a>(messages: impl Iterator<Item = &'a Message>, factor: f32) -> Message {
    let mut sums = [0.0; _];
    for message in messages {
        sums = plus(sums, message);
    }
    for sum in &mut sums {
        *sum *= factor;
    }
    sums
}
