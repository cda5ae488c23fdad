//! One step of a proof in words.

use saolei_core::{Cell, Tile, View};
use saolei_solver::hint::{Clue, Group, Proof, Rule, Step, Technique};

use super::drawn;
use super::page::HintPage;
use super::words::{self, Words, yes_no};
use crate::text::{Lang, names, t};

/// Where the numbers are that step `index` reasons from.
pub fn numbers(proof: &Proof, index: usize, view: &View) -> Vec<Cell> {
    let steps = proof.steps();
    match steps[index].rule {
        Rule::Miscount { .. } if !steps[index].groups.is_empty() => {
            steps[index].groups.iter().filter_map(|group| group.clue).collect()
        }
        // These weigh every number that is still short of mines.
        Rule::Cases | Rule::Miscount { .. } => {
            let counted = steps[..index].last().map_or(&[][..], |tally| &tally.mines);
            let is_short = |&clue: &Cell| {
                words::closed_around(view, clue).any(|cell| counted.binary_search(&cell).is_err())
            };
            proof.clues().iter().copied().filter(is_short).collect()
        }
        ref rule => places(rule.clues()),
    }
}

/// The step's page. Its text with coordinates is read in line mode, where any length will do.
///
/// A step that refutes a supposition has two: the contradiction, and then what follows from it.
pub fn pages(proof: &Proof, index: usize, view: &View, lang: Lang) -> Vec<HintPage> {
    let words = Words::unlimited(view, lang);
    let (mut said, mut page) = (sentences(proof, index, words), highlights(proof, index, view));
    let mut conclusion = None;
    if drawn::is_refutation(&proof.steps()[index]) {
        let text = words.sentences(said.split_off(1));
        let mut last = HintPage { text, clues: Vec::new(), focus: Vec::new(), ..page.clone() };
        drawn::add_conclusion(&mut last, proof, index, view, lang);
        let step = &proof.steps()[index];
        page.mines.retain(|cell| !step.mines.contains(cell));
        page.safe.retain(|cell| !step.safe.contains(cell));
        conclusion = Some(last);
    }
    page.text = words.sentences(said);
    drawn::add(&mut page, proof, index, view, lang);
    [page].into_iter().chain(conclusion).collect()
}

/// The cells of step `index`, with the findings so far.
fn highlights(proof: &Proof, index: usize, view: &View) -> HintPage {
    let (step, so_far) = (&proof.steps()[index], &proof.steps()[..=index]);
    let (mut page, clues) = (HintPage::default(), step.rule.clues());
    page.clues = numbers(proof, index, view);
    // What is only supposed must never look settled: the player may stop reading and click.
    for fact in so_far.iter().filter(|step| step.depth == 0) {
        page.mines.extend(&fact.mines);
        page.safe.extend(&fact.safe);
    }
    let counted = clues.iter().flat_map(|clue| &clue.mines);
    page.mines.extend(counted.clone().filter(|mine| proof.flags().contains(mine)));
    let debated = match &step.rule {
        Rule::Compare { needy, limits, .. } => shared(needy, limits),
        _ => clues.iter().flat_map(|clue| clue.unsettled.iter().copied()).collect(),
    };
    let supposed = step.mines.iter().chain(&step.safe).filter(|_| step.depth > 0);
    page.focus = counted.chain(supposed).copied().chain(debated).collect();
    page.focus.retain(|cell| !page.mines.contains(cell) && !page.safe.contains(cell));
    page.focus.sort();
    page.focus.dedup();
    page
}

pub fn sentences(proof: &Proof, index: usize, words: Words) -> Vec<String> {
    let (lang, goal) = (words.lang, proof.cell());
    let (step, before) = (&proof.steps()[index], proof.steps()[..index].last());
    let mut sentences = StepWriter { step, goal, words, lang, index }.sentences();
    let is_new = before.is_none_or(|before| before.technique != step.technique);
    if is_new && matches!(step.rule, Rule::Compare { .. }) && step.depth == 0 {
        sentences.insert(0, name(step, lang));
    }
    let is_last = index + 1 == proof.steps().len();
    if is_last && !proof.is_mine() && words.view.tile(goal) == Some(Tile::FLAG) {
        sentences.push(t!(lang, "hint-flag-wrong", cell = names::cell(goal)));
    }
    sentences
}

fn name(step: &Step, lang: Lang) -> String {
    match (step.technique, &step.rule) {
        (Technique::Reduction, Rule::Compare { pattern: Some(pattern), .. }) => {
            t!(lang, "hint-reduction", name = pattern.name())
        }
        (technique, _) => t!(lang, "hint-technique", name = names::technique(technique, lang)),
    }
}

fn places<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> Vec<Cell> {
    clues.into_iter().map(|clue| clue.cell).collect()
}

/// The cells of `needy` that `limits` touch too.
fn shared(needy: &[Clue], limits: &[Clue]) -> Vec<Cell> {
    let cells = needy.iter().flat_map(|clue| clue.unsettled.iter().copied());
    cells.filter(|cell| limits.iter().any(|limit| limit.unsettled.contains(cell))).collect()
}

fn need(clues: &[Clue]) -> usize {
    clues.iter().map(Clue::need).sum()
}

/// Whether `clues` have some of their mines already, and so need "more".
fn more(clues: &[Clue]) -> &'static str {
    yes_no(clues.iter().any(|clue| !clue.mines.is_empty()))
}

struct StepWriter<'a> {
    step: &'a Step,
    goal: Cell,
    words: Words<'a>,
    lang: Lang,
    index: usize,
}

impl StepWriter<'_> {
    fn sentences(&self) -> Vec<String> {
        let lang = self.lang;
        let mut sentences = match self.step.rule {
            Rule::Full(ref clue) => vec![self.full(clue)],
            Rule::Met(ref clue) => vec![self.met(clue)],
            Rule::Compare { ref needy, ref limits, .. } => match self.step.safe.is_empty() {
                true => self.surplus(needy, limits),
                false => self.subset(needy, limits),
            },
            Rule::Suppose => return vec![self.suppose()],
            Rule::Broken(ref clue) => return vec![self.broken(clue), self.impossible()],
            Rule::Clash { ref needy, ref limit } => {
                let [needy, limit] = [needy, limit].map(|clue| self.words.clue(clue.cell));
                return vec![
                    t!(lang, "hint-clash", needy = needy, limit = limit),
                    self.impossible(),
                ];
            }
            Rule::Tally { left } => {
                let found = self.step.mines.len();
                vec![t!(lang, "hint-tally", total = found + left, found = found, left = left)]
            }
            Rule::UsedUp(ref clues) => self.used_up(clues),
            Rule::Miscount { left, least, most } => self.miscount(left, least, most),
            _ => vec![t!(lang, "hint-cases", cell = self.found(), verdict = self.verdict())],
        };
        if self.step.depth > 0 {
            sentences[0] =
                t!(lang, "hint-then", turn = self.index % 3, sentence = sentences[0].as_str());
        }
        sentences
    }

    fn is_mine(&self) -> bool {
        !self.step.mines.is_empty()
    }

    fn count(&self) -> usize {
        self.step.mines.len() + self.step.safe.len()
    }

    /// The cells that the step settles. The proof's own comes first, so that no cut loses it.
    fn found(&self) -> String {
        let mut cells = [&self.step.mines[..], &self.step.safe].concat();
        cells.sort_by_key(|&cell| cell != self.goal);
        self.words.cells(&cells)
    }

    /// "is safe", "would be mines" and so on.
    fn verdict(&self) -> String {
        let (count, supposed) = (self.count(), yes_no(self.step.depth > 0));
        match self.is_mine() {
            true => t!(self.lang, "hint-are-mines", count = count, supposed = supposed),
            false => t!(self.lang, "hint-are-safe", count = count, supposed = supposed),
        }
    }

    /// "other closed cell is safe: (1,2)"
    fn rest(&self) -> String {
        let (cells, verdict) = (self.found(), self.verdict());
        t!(self.lang, "hint-rest", count = self.count(), verdict = verdict, cells = cells)
    }

    /// "2 more mines"
    fn mines(&self, clues: &[Clue]) -> String {
        t!(self.lang, "hint-mines", count = need(clues), more = more(clues))
    }

    fn full(&self, full: &Clue) -> String {
        let (lang, clue, count) = (self.lang, self.words.clue(full.cell), self.count());
        let so = t!(lang, "hint-so", cells = self.found(), verdict = self.verdict());
        if words::closed_around(self.words.view, full.cell).count() == count {
            return t!(lang, "hint-full", clue = clue, count = count, so = so);
        }
        let mines = self.mines(std::slice::from_ref(full));
        t!(lang, "hint-full-now", clue = clue, mines = mines, count = count, so = so)
    }

    fn met(&self, met: &Clue) -> String {
        let (lang, clue) = (self.lang, self.words.clue(met.cell));
        if met.mines.is_empty() {
            let so = t!(lang, "hint-so", cells = self.found(), verdict = self.verdict());
            return t!(lang, "hint-zero", clue = clue, so = so);
        }
        let (count, mines) = (met.mines.len(), self.words.cells(&met.mines));
        t!(lang, "hint-met", clue = clue, count = count, mines = mines, rest = self.rest())
    }

    /// The shared cells hold too few mines, so the rest go in the others.
    fn surplus(&self, needy: &[Clue], limits: &[Clue]) -> Vec<String> {
        let (lang, words) = (self.lang, self.words);
        let cap = t!(
            lang,
            "hint-at-most",
            cells = words.cells(&shared(needy, limits)),
            clues = words.clues(&places(limits)),
            count = limits.len(),
            mines = self.mines(limits),
            most = need(limits),
        );
        let so = t!(lang, "hint-so", cells = self.found(), verdict = self.verdict());
        let (clues, mines, count) = (words.clues(&places(needy)), self.mines(needy), self.count());
        let rest = match needy {
            [_] => t!(lang, "hint-surplus", clue = clues, mines = mines, count = count, so = so),
            _ => t!(lang, "hint-surplus-sum", clues = clues, mines = mines, count = count, so = so),
        };
        vec![cap, rest]
    }

    /// The mines of `needy` are all that `limits` can take.
    fn subset(&self, needy: &[Clue], limits: &[Clue]) -> Vec<String> {
        let (lang, words, count) = (self.lang, self.words, need(needy));
        let lie = match needy {
            [clue] => {
                let cells = &clue.unsettled;
                let cells = if count == 1 { words.any_cell(cells) } else { words.cells(cells) };
                let clue = words.clue(clue.cell);
                t!(
                    lang,
                    "hint-lie-in",
                    clue = clue,
                    count = count,
                    more = more(needy),
                    cells = cells
                )
            }
            _ => {
                t!(lang, "hint-sum", clues = words.clues(&places(needy)), mines = self.mines(needy))
            }
        };
        let (clues, more, rest) = (words.any_clue(&places(limits)), more(limits), self.rest());
        let fill = match limits {
            [limit] => t!(
                lang,
                "hint-fills",
                clue = clues,
                number = limit.number,
                count = count,
                more = more,
                rest = rest
            ),
            _ => t!(lang, "hint-fills-all", clues = clues, count = count, more = more, rest = rest),
        };
        vec![lie, fill]
    }

    fn suppose(&self) -> String {
        let (mine, again) = (yes_no(self.is_mine()), yes_no(self.step.depth > 1));
        t!(self.lang, "hint-suppose", cell = self.found(), mine = mine, again = again)
    }

    fn broken(&self, broken: &Clue) -> String {
        let (lang, clue, mines) = (self.lang, self.words.clue(broken.cell), &broken.mines);
        if mines.len() > broken.number.into() {
            let cells = self.words.cells(mines);
            t!(lang, "hint-too-many", clue = clue, count = mines.len(), cells = cells)
        } else {
            t!(lang, "hint-too-few", clue = clue, count = mines.len() + broken.unsettled.len())
        }
    }

    fn impossible(&self) -> String {
        t!(self.lang, "hint-impossible", cell = self.found(), verdict = self.verdict())
    }

    fn used_up(&self, clues: &[Clue]) -> Vec<String> {
        let (lang, names, mines) = (self.lang, self.words.clues(&places(clues)), self.mines(clues));
        let (cells, verdict) = (self.found(), self.verdict());
        match clues.len() {
            0 => vec![t!(lang, "hint-none-left", rest = self.rest())],
            1 => vec![t!(
                lang,
                "hint-uses-up",
                clue = names,
                mines = mines,
                cells = cells,
                verdict = verdict
            )],
            _ => vec![
                t!(lang, "hint-sum", clues = names, mines = mines),
                t!(lang, "hint-use-up", cells = cells, verdict = verdict),
            ],
        }
    }

    fn group(&self, group: &Group, over: &str) -> String {
        let (lang, cells, mines) = (self.lang, self.words.cells(&group.cells), group.mines);
        match group.clue.map(|clue| self.words.clue(clue)) {
            Some(clue) => {
                t!(lang, "hint-group-of", clue = clue, cells = cells, over = over, mines = mines)
            }
            None => t!(lang, "hint-group", cells = cells, over = over, mines = mines),
        }
    }

    fn miscount(&self, left: usize, least: usize, most: usize) -> Vec<String> {
        let (lang, cell, mine) = (self.lang, self.found(), yes_no(!self.is_mine()));
        let supposed = t!(lang, "hint-if", cell = cell, mine = mine);
        if !self.step.groups.is_empty() {
            let (groups, over) = (&self.step.groups, yes_no(least > left));
            let sum = groups.iter().map(|group| group.mines).sum::<usize>();
            let each = groups.iter().map(|group| self.group(group, over));
            let total = t!(lang, "hint-groups-sum", over = over, sum = sum, left = left);
            let start = t!(lang, "hint-groups", supposed = supposed);
            return [start].into_iter().chain(each).chain([total, self.impossible()]).collect();
        }
        let count = if least > left {
            t!(lang, "hint-count-too-many", supposed = supposed, least = least, left = left)
        } else if most < left {
            t!(lang, "hint-count-too-few", supposed = supposed, most = most, left = left)
        } else {
            t!(lang, "hint-count-gap", supposed = supposed, left = left)
        };
        vec![count, self.impossible()]
    }
}
