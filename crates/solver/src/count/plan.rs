//! Splits the frontier into independent parts, and orders each for the sweep.

use crate::board::{At, BESIDE, Board, bits, framed, refill, size_of_set};
use crate::cancel::Cancel;

/// What each half-met clue still needs, in a slot of four bits.
pub(crate) type Needs = u128;

/// Unknown cells that touch just the same clues, and so are interchangeable.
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
    pub fn cells(self, board: &Board) -> impl Iterator<Item = At> + use<> {
        board.around(self.anchor as At, self.set)
    }
}

/// One group's turn in the sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub group: Group,
    /// The needs of the clues that are first met here.
    pub fresh: Needs,
    /// 1 in the slot of each clue that the group touches.
    pub unit: Needs,
    /// The cells that each clue has left after this step.
    pub room: Needs,
}

/// A part has more half-met clues at once than there are slots, or uses up the budget.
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
struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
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

#[derive(Clone, Copy, Debug)]
struct Clue {
    at: At,
    groups: Few,
    /// Its cells that the sweep has not passed.
    left: u8,
    /// The first bit of its slot, once it has one.
    shift: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    group: Group,
    clues: Few,
    swept: bool,
}

/// Finds one part after another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    /// For each cell, the round in which it was last reached, and a clue's index in `clues`.
    reached: Vec<(u32, u32)>,
    round: u32,
    clues: Vec<Clue>,
    members: Vec<Member>,
    half_met: Vec<usize>,
    seed_step: usize,
}

impl Planner {
    /// Forgets which cells have been reached.
    pub fn begin(&mut self, board: &Board) {
        if self.reached.len() < board.len() || self.round == u32::MAX {
            refill(&mut self.reached, board.len(), (0, 0));
            self.round = 0;
        }
        self.round += 1;
    }

    /// Whether a part found since [`Planner::begin`] holds the cell or clue.
    #[inline]
    pub fn has_reached(&self, at: At) -> bool {
        self.reached[at].0 == self.round
    }

    /// The clues of the latest part.
    pub fn clues(&self) -> impl Iterator<Item = At> {
        self.clues.iter().map(|clue| clue.at)
    }

    /// Finds, as one part, all that is linked to the live clues `seeds`.
    pub fn gather(
        &mut self,
        board: &Board,
        seeds: impl IntoIterator<Item = At>,
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        self.clues.clear();
        self.members.clear();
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
    fn reach(&mut self, board: &Board, at: At) -> usize {
        if !self.has_reached(at) {
            self.reached[at] = (self.round, self.clues.len() as u32);
            let left = size_of_set(board.unknown(at));
            self.clues.push(Clue { at, groups: Few::default(), left, shift: None });
        }
        self.reached[at].1 as usize
    }

    /// Groups the neighbours of `anchor` that no earlier clue touches.
    fn group_around(&mut self, board: &Board, anchor: At) {
        let first = self.members.len();
        let mut keys = [0; 8];
        for direction in bits(board.unknown(anchor).into()) {
            let cell = board.neighbour(anchor, direction);
            if self.has_reached(cell) {
                continue;
            }
            self.reached[cell].0 = self.round;
            let key = framed(board.clues(cell), BESIDE[direction]);
            let found = self.members.len() - first;
            if let Some(twin) = keys[..found].iter().position(|&other| other == key) {
                let group = &mut self.members[first + twin].group;
                group.set |= 1 << direction;
                group.size += 1;
                continue;
            }
            keys[found] = key;
            let mut clues = Few::default();
            for at in board.around(cell, board.clues(cell)) {
                let clue = self.reach(board, at);
                self.clues[clue].groups.push(first + found);
                clues.push(clue);
            }
            let group = Group { anchor: anchor as u32, set: 1 << direction, size: 1 };
            self.members.push(Member { group, clues, swept: false });
        }
    }

    /// Appends the steps of the latest part. Clues are finished one at a time, always the one that
    /// brings in the fewest others, starting from the far end of the part.
    pub fn order(
        &mut self,
        board: &Board,
        steps: &mut Vec<Step>,
        cancel: Cancel,
    ) -> Result<(), TooWide> {
        let mut slots = Slots { free: u32::MAX, room: 0 };
        let mut unmet = self.clues.len();
        self.half_met.clear();
        loop {
            let next = self.cheapest().or_else(|| {
                unmet = self.clues[..unmet].iter().rposition(|clue| clue.left > 0)?;
                Some(unmet)
            });
            let Some(next) = next else { return Ok(()) };
            TooWide::if_cancelled(cancel, 8)?;
            let groups = self.clues[next].groups;
            for member in groups.iter() {
                if !self.members[member].swept {
                    if self.clues[0].shift.is_none() {
                        self.seed_step = steps.len();
                    }
                    steps.push(self.step(board, member, &mut slots)?);
                }
            }
            self.half_met.retain(|&clue| self.clues[clue].left > 0);
        }
    }

    /// The step of the latest order that first meets the first seed, and 1 in that clue's slot.
    pub fn seed_slot(&self) -> (usize, Needs) {
        (self.seed_step, 1 << self.clues[0].shift.unwrap_or(0))
    }

    fn cheapest(&self) -> Option<usize> {
        if self.half_met.len() < 2 {
            return self.half_met.first().copied();
        }
        self.half_met.iter().copied().min_by_key(|&clue| {
            let members = self.clues[clue].groups.iter().map(|member| &self.members[member]);
            let touched = members.filter(|member| !member.swept).flat_map(|m| m.clues.iter());
            // Nearby clues have nearby indices, so 64 bits tell them apart well enough.
            let fresh = touched.filter(|&other| self.clues[other].shift.is_none());
            fresh.fold(0u64, |set, other| set | 1 << (other % 64)).count_ones()
        })
    }

    fn step(&mut self, board: &Board, member: usize, slots: &mut Slots) -> Result<Step, TooWide> {
        let member = &mut self.members[member];
        member.swept = true;
        let (mut fresh, mut unit, mut freed) = (0, 0, 0);
        for index in member.clues.iter() {
            let clue = &mut self.clues[index];
            let shift = match clue.shift {
                Some(shift) => shift,
                None => {
                    let shift = slots.take()?;
                    clue.shift = Some(shift);
                    self.half_met.push(index);
                    fresh += (board.need(clue.at) as Needs) << shift;
                    slots.room += Needs::from(clue.left) << shift;
                    shift
                }
            };
            unit |= 1 << shift;
            clue.left -= member.group.size;
            freed |= u32::from(clue.left == 0) << (shift / 4);
        }
        slots.free |= freed;
        slots.room -= unit * Needs::from(member.group.size);
        Ok(Step { group: member.group, fresh, unit, room: slots.room })
    }
}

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
