//! A proof as data, for a front end to put into words.

use saolei_core::Cell;

/// Why a cell is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(super) cell: Cell,
    pub(super) is_mine: bool,
    pub(super) clues: Vec<Cell>,
    pub(super) steps: Vec<Step>,
}

impl Proof {
    /// The cell that it is about.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether it proves a mine, not a safe cell.
    pub fn is_mine(&self) -> bool {
        self.is_mine
    }

    /// The open cells whose numbers prove it with no others, in reading order. Those behind any
    /// mine that it rests on are included. With the total, they are all that touch a closed cell.
    pub fn clues(&self) -> &[Cell] {
        &self.clues
    }

    /// Whether it also needs the board's total of mines.
    pub fn uses_mine_count(&self) -> bool {
        matches!(self.steps.first(), Some(Step { rule: Rule::Tally { .. }, .. }))
    }

    /// The argument. Each step rests on those before it, and the last settles the cell.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// One step of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The reason.
    pub rule: Rule,
    /// The cells that it finds to be mines, in reading order.
    pub mines: Vec<Cell>,
    /// The cells that it finds to be safe, in reading order.
    pub safe: Vec<Cell>,
    /// How many suppositions its findings rest on. They are facts only at 0.
    pub depth: usize,
}

/// A number, as it stands when a step uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub number: u8,
    /// Its neighbours that earlier steps found to be mines.
    pub mines: Vec<Cell>,
    /// Its closed neighbours that no earlier step has settled.
    pub unsettled: Vec<Cell>,
}

impl Clue {
    /// The mines that must lie among [`Clue::unsettled`].
    pub fn need(&self) -> usize {
        usize::from(self.number).saturating_sub(self.mines.len())
    }
}

/// The reason for a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The clue has only as many cells left as it needs mines, so they are mines.
    Full(Clue),
    /// The clue has all its mines, so its other cells are safe.
    Met(Clue),
    /// The cells that `needy` share with `limits` hold no more mines than `limits` need. Either
    /// that leaves a mine for each other cell of `needy`, or they have no other cell and use up
    /// `limits`, whose other cells are then safe.
    Compare {
        /// Clues with no cell in common.
        needy: Vec<Clue>,
        /// The clues that they are compared with.
        limits: Vec<Clue>,
        /// The name that players have for it.
        pattern: Option<Pattern>,
    },
    /// Supposes that the step's one cell is a mine, or safe, in order to refute that.
    Suppose,
    /// The clue has too many mines, or too few cells left, which refutes the latest supposition.
    Broken(Clue),
    /// `needy` cannot get its mines without giving `limit` too many, which refutes the latest
    /// supposition.
    Clash {
        /// The clue that falls short.
        needy: Clue,
        /// The clue that holds it back.
        limit: Clue,
    },
    /// Every way to meet the proof's clues agrees. This stands in for an argument of too many
    /// cases.
    Cases,
    /// The clues alone prove the step's mines, which leaves `left` of the total.
    Tally {
        /// The mines still to be found.
        left: usize,
    },
    /// These clues have no cell in common and need all the mines that are left, so every other
    /// cell is safe. With no mine left, there are none.
    UsedUp(Vec<Clue>),
    /// Were the step's cell otherwise, the rest of the board would hold from `least` to `most`
    /// mines, but never just as many as are left. A supposed mine is counted among them.
    Miscount {
        /// The mines still to be found.
        left: usize,
        /// The fewest that would fit.
        least: usize,
        /// The most that would fit.
        most: usize,
    },
}

/// Numbers side by side, each minus the mines that it is known to touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One 1 lies within the other, whose other cells are safe.
    OneOne,
    /// The 2 has one cell that the 1 does not touch, which is a mine.
    OneTwo,
    /// A 1-2 that is part of a 1-2-1 along a wall.
    OneTwoOne,
    /// A 1-2 that is part of a 1-2-2-1 along a wall.
    OneTwoTwoOne,
}

impl Pattern {
    /// The name, which is the same in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }
}

impl Step {
    pub(super) fn new(rule: Rule, cells: Vec<Cell>, mine: bool, depth: usize) -> Self {
        let (mines, safe) = if mine { (cells, Vec::new()) } else { (Vec::new(), cells) };
        Self { rule, mines, safe, depth }
    }
}

impl Rule {
    /// The numbers that it names.
    pub fn clues(&self) -> Vec<&Clue> {
        match self {
            Self::Full(clue) | Self::Met(clue) | Self::Broken(clue) => vec![clue],
            Self::Compare { needy, limits, .. } => needy.iter().chain(limits).collect(),
            Self::Clash { needy, limit } => vec![needy, limit],
            Self::UsedUp(clues) => clues.iter().collect(),
            Self::Suppose | Self::Cases | Self::Tally { .. } | Self::Miscount { .. } => Vec::new(),
        }
    }
}
