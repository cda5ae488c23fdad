//! Splits the frontier into connected components, and orders each for the sweep.
//!
//! A clue is *active* during a sweep from the step that reaches its first cell to the step that
//! passes its last. The sweep's cost grows with the number active at once, so the order keeps that
//! low.

use crate::board::{BESIDE, CellIndex, SolverBoard, bits, framed, refill, size_of_set};
use crate::cancel::Cancel;

/// What each active clue still needs, in a slot of four bits.
pub(crate) type Needs = u128;

/// Unknown cells that touch exactly the same clues, and so are interchangeable.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    /// A clue that they all touch.
    anchor: u32,
    /// Which of its neighbours they are.
    set: u8,
    pub size: u8,
}

impl Group {
    #[inline]
    pub fn cells(self, board: &SolverBoard) -> impl Iterator<Item = CellIndex> + use<> {
        board.around(self.anchor as CellIndex, self.set)
    }
}

/// One group's turn in the sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SweepStep {
    pub group: Group,
    /// The needs of the clues that are first met here.
    pub fresh: Needs,
    /// 1 in the slot of each clue that the group touches.
    pub unit: Needs,
    /// The cells that each clue has left after this step.
    pub room: Needs,
}

/// A component has more active clues at once than there are slots, or uses up the budget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TooWide;

impl TooWide {
    /// Records `work`, and fails as if the budget had run out if the count has been cancelled.
    #[inline]
    pub fn if_cancelled(cancel: Cancel, work: usize) -> Result<(), Self> {
        if cancel.poll_after(work) { Err(Self) } else { Ok(()) }
    }
}

/// A list of at most eight indices.
#[derive(Clone, Copy, Debug, Default)]
struct SmallList {
    items: [u32; 8],
    len: u8,
}

impl SmallList {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len) & 7] = item as u32;
        self.len += 1;
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = usize> {
        self.items.iter().take(self.len.into()).map(|&item| item as usize)
    }
}

/// A clue of the component being planned.
#[derive(Clone, Copy, Debug)]
struct PlannedClue {
    at: CellIndex,
    groups: SmallList,
    /// Its cells that the sweep has not passed.
    left: u8,
    /// The first bit of its slot, once it has one.
    shift: Option<u8>,
}

/// A group of the component being planned, with the clues that it touches.
#[derive(Clone, Copy, Debug)]
struct PlannedGroup {
    group: Group,
    clues: SmallList,
    /// The same clues, as a [`bit_of`] each.
    linked: u64,
    swept: bool,
}

/// Finds one component after another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    /// For each cell, the round in which it was last reached, and a clue's index in `clues`.
    reached: Vec<(u32, u32)>,
    round: u32,
    clues: Vec<PlannedClue>,
    planned_groups: Vec<PlannedGroup>,
    active: Vec<usize>,
    seed_step: usize,
}

impl Planner {
    /// Forgets which cells have been reached.
    pub fn begin(&mut self, board: &SolverBoard) {
        if self.reached.len() < board.len() || self.round == u32::MAX {
            refill(&mut self.reached, board.len(), (0, 0));
            self.round = 0;
        }
        self.round += 1;
    }

    /// Whether a component found since [`Planner::begin`] holds the cell or clue.
    #[inline]
    pub fn has_reached(&self, at: CellIndex) -> bool {
        self.reached[at].0 == self.round
    }

    /// The clues of the latest component.
    pub fn clues(&self) -> impl Iterator<Item = CellIndex> {
        self.clues.iter().map(|clue| clue.at)
    }

    /// Finds, as one component, all that is linked to the live clues `seeds`.
    pub fn gather(
        &mut self,
        board: &SolverBoard,
        seeds: impl IntoIterator<Item = CellIndex>,
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        self.clues.clear();
        self.planned_groups.clear();
        let mut next = 0;
        for seed in seeds {
            self.reach(board, seed);
            while next < self.clues.len() {
                self.group_around(board, self.clues[next].at);
                next += 1;
                TooWide::if_cancelled(cancel, 8)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn reach(&mut self, board: &SolverBoard, at: CellIndex) -> usize {
        if !self.has_reached(at) {
            self.reached[at] = (self.round, self.clues.len() as u32);
            let left = size_of_set(board.unknown(at));
            let groups = SmallList::default();
            self.clues.push(PlannedClue { at, groups, left, shift: None });
        }
        self.reached[at].1 as usize
    }

    /// Groups the neighbours of `anchor` that no earlier clue touches.
    fn group_around(&mut self, board: &SolverBoard, anchor: CellIndex) {
        let first = self.planned_groups.len();
        let mut keys = [0; 8];
        for direction in bits(board.unknown(anchor).into()) {
            let cell = board.neighbour(anchor, direction);
            if self.has_reached(cell) {
                continue;
            }
            self.reached[cell].0 = self.round;
            let key = framed(board.clues(cell), BESIDE[direction]);
            let found = self.planned_groups.len() - first;
            if let Some(twin) = keys[..found].iter().position(|&other| other == key) {
                let group = &mut self.planned_groups[first + twin].group;
                group.set |= 1 << direction;
                group.size += 1;
                continue;
            }
            keys[found] = key;
            let (mut clues, mut linked) = (SmallList::default(), 0);
            for direction in bits(board.clues(cell).into()) {
                let clue = self.reach(board, board.neighbour(cell, direction));
                self.clues[clue].groups.push(first + found);
                clues.push(clue);
                linked |= bit_of(clue);
            }
            let group = Group { anchor: anchor as u32, set: 1 << direction, size: 1 };
            self.planned_groups.push(PlannedGroup { group, clues, linked, swept: false });
        }
    }

    /// Appends the steps of the latest component. Clues are finished one at a time, always the one
    /// that brings in the fewest others, starting from the far end of the component.
    pub fn order(
        &mut self,
        board: &SolverBoard,
        steps: &mut Vec<SweepStep>,
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        let mut slots = Slots { free: u32::MAX, room: 0 };
        let (mut unvisited, mut entered) = (self.clues.len(), 0);
        self.active.clear();
        loop {
            let next = self.cheapest(entered).or_else(|| {
                unvisited = self.clues[..unvisited].iter().rposition(|clue| clue.left > 0)?;
                Some(unvisited)
            });
            let Some(next) = next else { return Ok(()) };
            TooWide::if_cancelled(cancel, 8)?;
            let groups = self.clues[next].groups;
            for planned in groups.iter() {
                if !self.planned_groups[planned].swept {
                    if self.clues[0].shift.is_none() {
                        self.seed_step = steps.len();
                    }
                    entered |= self.planned_groups[planned].linked;
                    steps.push(self.step(board, planned, &mut slots)?);
                }
            }
            self.active.retain(|&clue| self.clues[clue].left > 0);
        }
    }

    /// The step of the latest order that first meets the first seed, and 1 in that clue's slot.
    pub fn seed_slot(&self) -> (usize, Needs) {
        (self.seed_step, 1 << self.clues[0].shift.unwrap_or(0))
    }

    /// The active clue that would bring in the fewest others. `entered` has those met so far.
    #[inline]
    fn cheapest(&self, entered: u64) -> Option<usize> {
        if self.active.len() < 2 {
            return self.active.first().copied();
        }
        self.active.iter().copied().min_by_key(|&clue| {
            let groups =
                self.clues[clue].groups.iter().map(|planned| &self.planned_groups[planned]);
            let fresh = if self.clues.len() <= 64 {
                groups.fold(0, |set, planned| set | planned.linked) & !entered
            } else {
                let touched = groups.flat_map(|planned| planned.clues.iter());
                let fresh = touched.filter(|&other| self.clues[other].shift.is_none());
                fresh.fold(0, |set, other| set | bit_of(other))
            };
            fresh.count_ones()
        })
    }

    #[inline]
    fn step(
        &mut self,
        board: &SolverBoard,
        planned: usize,
        slots: &mut Slots,
    ) -> Result<SweepStep, TooWide> {
        let planned = &mut self.planned_groups[planned];
        planned.swept = true;
        let (mut fresh, mut unit, mut freed) = (0, 0, 0);
        for index in planned.clues.iter() {
            let clue = &mut self.clues[index];
            let shift = match clue.shift {
                Some(shift) => shift,
                None => {
                    let shift = slots.take()?;
                    clue.shift = Some(shift);
                    self.active.push(index);
                    fresh += unit_at(shift) * Needs::from(board.need(clue.at) as u8);
                    slots.room += unit_at(shift) * Needs::from(clue.left);
                    shift
                }
            };
            unit |= unit_at(shift);
            clue.left -= planned.group.size;
            freed |= u32::from(clue.left == 0) << (shift / 4);
        }
        slots.free |= freed;
        slots.room -= unit * Needs::from(planned.group.size);
        Ok(SweepStep { group: planned.group, fresh, unit, room: slots.room })
    }
}

/// Nearby clues have nearby indices, so 64 bits tell them apart well enough to choose an order.
#[inline]
fn bit_of(clue: usize) -> u64 {
    1 << (clue % 64)
}

/// 1 in the slot that begins at the bit `shift`. A table is quicker than shifting 128 bits.
#[inline]
fn unit_at(shift: u8) -> Needs {
    const UNITS: [Needs; 32] = {
        let (mut units, mut slot) = ([0; 32], 0);
        while slot < 32 {
            units[slot] = 1 << (4 * slot);
            slot += 1;
        }
        units
    };
    UNITS[usize::from(shift / 4) % 32]
}

/// Hands out the 32 slots of [`Needs`] to the active clues.
struct Slots {
    free: u32,
    room: Needs,
}

impl Slots {
    fn take(&mut self) -> Result<u8, TooWide> {
        let slot = bits(self.free.into()).next().ok_or(TooWide)?;
        self.free &= self.free - 1;
        Ok(4 * slot as u8)
    }
}
