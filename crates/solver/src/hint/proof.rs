//! A proof as data, for a front end to put into words.

use std::ops::RangeInclusive;

use saolei_core::Cell;

/// Why a cell is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(super) cell: Cell,
    pub(super) is_mine: bool,
    pub(super) clues: Vec<Cell>,
    pub(super) steps: Vec<Step>,
    pub(super) flags: Vec<Cell>,
    pub(super) uses_total: bool,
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
        self.uses_total
    }

    /// The flags that the steps take as known. Each is a proved mine.
    pub fn flags(&self) -> &[Cell] {
        &self.flags
    }

    /// The name of its hardest step.
    pub fn technique(&self) -> Technique {
        self.steps.iter().map(|step| step.technique).max().unwrap_or(Technique::Basic)
    }

    /// The argument. Each step rests on those before it, and the last settles the cell.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn by_cases(cell: Cell, is_mine: bool, clues: Vec<Cell>) -> Self {
        let steps = vec![Step::new(Rule::Cases, vec![cell], is_mine, 0)];
        Self { cell, is_mine, clues, steps, flags: Vec::new(), uses_total: false }
    }

    /// The same proof with each of its cells moved. It must not use the total.
    pub(crate) fn moved(mut self, to: impl Fn(Cell) -> Cell) -> Self {
        let mut cells = vec![&mut self.cell];
        cells.extend(self.clues.iter_mut().chain(&mut self.flags));
        for Step { rule, mines, safe, .. } in &mut self.steps {
            let clues: Vec<&mut Clue> = match rule {
                Rule::Full(clue) | Rule::Met(clue) | Rule::Broken(clue) => vec![clue],
                Rule::Compare { needy, limits, .. } => needy.iter_mut().chain(limits).collect(),
                Rule::Clash { needy, limit } => vec![needy, limit],
                _ => Vec::new(),
            };
            for Clue { cell, mines, unsettled, .. } in clues {
                cells.extend(mines.iter_mut().chain(unsettled).chain([cell]));
            }
            cells.extend(mines.iter_mut().chain(safe));
        }
        cells.into_iter().for_each(|cell| *cell = to(*cell));
        self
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
    /// The name that players have for it.
    pub technique: Technique,
    /// For a [`Rule::Miscount`], the groups whose mines add up to too many or too few, if a few
    /// will do.
    pub groups: Vec<Group>,
}

/// Cells that are counted together. The groups of a step have no cell in common.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The cells.
    pub cells: Vec<Cell>,
    /// The fewest mines that they hold if the count comes out too high, and otherwise the most.
    pub mines: usize,
    /// The number that says so, if one does alone.
    pub clue: Option<Cell>,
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
        Self { rule, mines, safe, depth, technique: Technique::Basic, groups: Vec::new() }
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

/// A way to find a move, by the name that players have for it, in any turn or mirror. They are
/// ordered as a course teaches them. Numbers are what is left after known mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A number has only its mines left, or has them all.
    Basic,
    /// One 1's cells lie among those of the 1 beside it, whose other cells are safe.
    OneOne,
    /// A 2 has one cell that the 1 beside it does not touch, which is a mine.
    OneTwo,
    /// A 1-2 from each end of three numbers along a wall.
    OneTwoOne,
    /// A 1-2 from each end of four.
    OneTwoTwoOne,
    /// One of those four, once known mines are taken off.
    Reduction,
    /// A 1 in a wall with a 1 behind it, which frees the cells ahead.
    Hole,
    /// Two numbers share three cells around a corner.
    Triangle,
    /// Any other pair of numbers.
    Subtraction,
    /// Each 1 allows the 3 on the corner one mine, so the corner is a mine.
    OneThreeOne,
    /// Each outer 2 puts a mine on the middle one, so the corner is safe.
    TwoTwoTwo,
    /// A 2's cells divide between two 1s, whose other cells are safe.
    Split,
    /// Any other comparison of three or more numbers.
    Chain,
    /// The mine counter is needed.
    Counting,
    /// A mine, or a safe cell, would lead to a contradiction.
    Supposition,
    /// Nothing is safe, and the best cell is to be found.
    Guess,
}

impl Technique {
    /// Every technique, in order.
    pub const ALL: &[Self] = &[
        Self::Basic,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::Subtraction,
        Self::OneThreeOne,
        Self::TwoTwoTwo,
        Self::Split,
        Self::Chain,
        Self::Counting,
        Self::Supposition,
        Self::Guess,
    ];

    /// The word for it in commands and files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Subtraction => "subtraction",
            Self::OneThreeOne => "1-3-1",
            Self::TwoTwoTwo => "2-2-2",
            Self::Split => "split",
            Self::Chain => "chain",
            Self::Counting => "counting",
            Self::Supposition => "supposition",
            Self::Guess => "guess",
        }
    }

    /// How many numbers it can take together, where 4 stands for 4 or more. A guess has no depth.
    pub const fn depths(self) -> RangeInclusive<u8> {
        match self {
            Self::Basic => 1..=1,
            Self::OneThreeOne | Self::TwoTwoTwo | Self::Split => 3..=3,
            Self::Chain | Self::Supposition => 3..=4,
            Self::Counting => 1..=4,
            Self::Guess => RangeInclusive::new(1, 0),
            _ => 2..=2,
        }
    }
}
