//! How the records change: an operation turns facts into a plan of writes.
//!
//! A store knows no rule. Inside one transaction it answers the reads that an operation asks for,
//! until the operation has all its facts, and then it carries out the writes.

mod draft;
mod read;
mod write;

pub use draft::Draft;
pub use read::{Fact, Facts, MOST_ALIKE, Read};
pub use write::{Import, LogKey, Write};

/// A change to the records, or a question about them.
pub trait Operation {
    type Outcome;

    /// It is run again whenever it has looked at a fact that was not yet read, so it must do nothing
    /// but change `records`.
    fn apply(&self, records: &mut Draft) -> Self::Outcome;
}

/// The writes, which must be made in order and all or none, and what they come to.
#[derive(Debug)]
pub struct Plan<Outcome> {
    pub writes: Vec<Write>,
    pub outcome: Outcome,
}

/// The plan for `operation`, or else the facts that must be read first.
pub fn plan<O: Operation>(operation: &O, facts: &Facts) -> Result<Plan<O::Outcome>, Vec<Read>> {
    let mut draft = Draft::new(facts);
    let outcome = operation.apply(&mut draft);
    Ok(Plan { writes: draft.into_writes()?, outcome })
}

/// The same for a store that can answer at once.
pub fn plan_with<O: Operation, E>(
    operation: &O,
    mut answer: impl FnMut(&Read) -> Result<Fact, E>,
) -> Result<Plan<O::Outcome>, E> {
    let mut facts = Facts::default();
    loop {
        match plan(operation, &facts) {
            Ok(plan) => return Ok(plan),
            Err(reads) => {
                for read in reads {
                    let fact = answer(&read)?;
                    facts.add(read, fact);
                }
            }
        }
    }
}
