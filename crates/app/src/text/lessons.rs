//! What each lesson teaches.

use saolei_solver::hint::Technique;
use saolei_solver::puzzle::Filter;

use super::{Lang, t};

/// The idea of a technique. Each line is a page.
pub fn idea(technique: Technique, lang: Lang) -> String {
    match technique {
        // The first game teaches these.
        Technique::Basic => String::new(),
        Technique::OneOne => t!(lang, "lesson-1-1"),
        Technique::OneTwo => t!(lang, "lesson-1-2"),
        Technique::OneTwoOne => t!(lang, "lesson-1-2-1"),
        Technique::OneTwoTwoOne => t!(lang, "lesson-1-2-2-1"),
        Technique::Reduction => t!(lang, "lesson-reduction"),
        Technique::Hole => t!(lang, "lesson-hole"),
        Technique::Triangle => t!(lang, "lesson-triangle"),
        Technique::Subtraction => t!(lang, "lesson-subtraction"),
        Technique::OneThreeOne => t!(lang, "lesson-1-3-1"),
        Technique::TwoTwoTwo => t!(lang, "lesson-2-2-2"),
        Technique::Split => t!(lang, "lesson-split"),
        Technique::Chain => t!(lang, "lesson-chain"),
        Technique::Counting => t!(lang, "lesson-counting"),
        Technique::Supposition => t!(lang, "lesson-supposition"),
        _ => t!(lang, "lesson-guess"),
    }
}

/// What the learner is asked about the first example, before the technique has a name.
pub fn question(technique: Technique, lang: Lang) -> String {
    match technique {
        Technique::OneOne => t!(lang, "lesson-ask-1-1"),
        Technique::OneTwo => t!(lang, "lesson-ask-1-2"),
        Technique::OneTwoOne => t!(lang, "lesson-ask-1-2-1"),
        Technique::OneTwoTwoOne => t!(lang, "lesson-ask-1-2-2-1"),
        Technique::Reduction => t!(lang, "lesson-ask-reduction"),
        Technique::Hole => t!(lang, "lesson-ask-hole"),
        Technique::Triangle => t!(lang, "lesson-ask-triangle"),
        Technique::Subtraction => t!(lang, "lesson-ask-subtraction"),
        Technique::OneThreeOne => t!(lang, "lesson-ask-1-3-1"),
        Technique::TwoTwoTwo => t!(lang, "lesson-ask-2-2-2"),
        Technique::Split => t!(lang, "lesson-ask-split"),
        Technique::Chain => t!(lang, "lesson-ask-chain"),
        Technique::Counting => t!(lang, "lesson-ask-counting"),
        Technique::Supposition => t!(lang, "lesson-ask-supposition"),
        Technique::Guess => t!(lang, "lesson-ask-guess"),
        _ => t!(lang, "ask-safe"),
    }
}

/// Why no puzzle can fit `filter`, if its technique does not come at its depth.
pub fn no_such_puzzle(filter: Filter, lang: Lang) -> Option<String> {
    let (technique, depth) = filter.technique.zip(filter.depth)?;
    (!technique.depths().contains(&depth)).then(|| {
        let depths: Vec<String> = technique.depths().map(|depth| depth.to_string()).collect();
        let depths = if depths.is_empty() { "-".into() } else { depths.join(", ") };
        t!(lang, "no-such-puzzle", technique = technique.keyword(), depth = depth, depths = depths)
    })
}
