//! An operation that is being planned. IndexedDB answers later, so the script drives the rounds.

use saolei_records::plan::{self, Facts, Operation, Plan};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::steps::{Fact, Read, Write};
use crate::convert::{Result, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const PLANNING: &str = "
/** A planner whose outcome is known to be a `T`. */
export type Planning<T> = Omit<Planner, \"outcome\"> & { outcome(): T };
";

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Step {
    /// Give the answers to the next `step`, in the same order.
    Read { reads: Vec<Read> },
    /// Make these writes in order. The `outcome` is then ready.
    Write { writes: Vec<Write> },
}

#[derive(Deserialize, Tsify)]
pub struct Answers(Vec<Fact>);

type Planned = std::result::Result<Plan<Result<JsValue>>, Vec<plan::Read>>;

#[wasm_bindgen]
pub struct Planner {
    plan: Box<dyn Fn(&Facts) -> Planned>,
    facts: Facts,
    asked: Vec<plan::Read>,
    outcome: JsValue,
}

impl Planner {
    /// `present` turns the operation's outcome into what the script gets.
    pub fn new<O: Operation + 'static, T: Into<JsValue>>(
        operation: O,
        present: impl Fn(O::Outcome) -> Result<T> + 'static,
    ) -> Self {
        let plan = move |facts: &Facts| {
            let Plan { writes, outcome } = plan::plan(&operation, facts)?;
            Ok(Plan { writes, outcome: present(outcome).map(Into::into) })
        };
        let (facts, asked) = Default::default();
        Self { plan: Box::new(plan), facts, asked, outcome: JsValue::UNDEFINED }
    }
}

#[wasm_bindgen]
impl Planner {
    /// Takes the answers to the last step's reads. The first step takes none.
    pub fn step(&mut self, answers: Ts<Answers>) -> Result<Ts<Step>> {
        for (read, fact) in self.asked.drain(..).zip(from_js(&answers)?.0) {
            self.facts.add(read, fact.into());
        }
        to_js(match (self.plan)(&self.facts) {
            Ok(Plan { writes, outcome }) => {
                self.outcome = outcome?;
                Step::Write { writes: writes.into_iter().map(Write::from).collect() }
            }
            Err(reads) => {
                self.asked = reads;
                Step::Read { reads: self.asked.iter().map(Read::from).collect() }
            }
        })
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn outcome(&self) -> JsValue {
        self.outcome.clone()
    }
}
