//! A step in plain words, for a drawn board on which signs stand on its numbers and cells.

use saolei_core::{Cell, Tile, View};
use saolei_solver::hint::{Clue, Group, Proof, Rule, Step, Technique};

use super::page::HintPage;
use super::sign::Sign;
use super::words::{Words, yes_no};
use crate::text::{Lang, names, t};

/// Gives `page` the short text and the signs of step `index`. For a step that refutes a supposition,
/// that is only the contradiction, and [`add_conclusion`] has the rest.
pub fn add(page: &mut HintPage, proof: &Proof, index: usize, view: &View, lang: Lang) {
    let steps = proof.steps();
    let mut writer = Writer { step: &steps[index], signs: Vec::new(), lang };
    let mut text = writer.sentence();
    let is_refutation = is_refutation(writer.step);
    if !is_refutation {
        text = with_flag_remark(text, proof, index, view, lang);
    }
    let technique = writer.step.technique;
    let is_new = index.checked_sub(1).is_none_or(|last| steps[last].technique != technique);
    text = Words::for_page(view, lang).sentences([text]);
    if is_new && technique != Technique::Basic && writer.step.depth == 0 && !is_refutation {
        text = t!(lang, "brief-named", name = names::technique(technique, lang), text = text);
    }
    let depth = writer.step.depth + usize::from(is_refutation);
    let standing = supposed_before(steps, index, depth);
    (page.brief, page.signs) = (Some(text), writer.signs);
    keep(page, standing);
}

/// The same for what follows once step `index` has refuted a supposition.
pub fn add_conclusion(page: &mut HintPage, proof: &Proof, index: usize, view: &View, lang: Lang) {
    let mut writer = Writer { step: &proof.steps()[index], signs: Vec::new(), lang };
    let text = t!(lang, "brief-impossible", found = writer.found("cell"));
    let standing = supposed_before(proof.steps(), index, writer.step.depth);
    page.brief = Some(with_flag_remark(text, proof, index, view, lang));
    page.signs = writer.signs;
    keep(page, standing);
}

pub fn is_refutation(step: &Step) -> bool {
    matches!(step.rule, Rule::Broken(_) | Rule::Clash { .. })
}

/// "this (1) and this (2)". Their signs are added to `signs`.
pub fn numbers(
    numbers: impl IntoIterator<Item = (Cell, u8)>,
    shape: fn(u8) -> Sign,
    signs: &mut Vec<(Cell, Sign)>,
    lang: Lang,
) -> String {
    let first = signs.len();
    signs.extend(numbers.into_iter().map(|(cell, number)| (cell, shape(number))));
    let name = |(_, sign): &(Cell, Sign)| t!(lang, "brief-number", number = sign.written(false));
    list(signs[first..].iter().map(name).collect(), lang)
}

fn list(mut names: Vec<String>, lang: Lang) -> String {
    let last = names.pop().unwrap_or_default();
    match names.into_iter().reduce(|a, b| t!(lang, "hint-list", first = a, second = b)) {
        Some(first) => t!(lang, "brief-and", first = first, second = last),
        None => last,
    }
}

fn with_flag_remark(text: String, proof: &Proof, index: usize, view: &View, lang: Lang) -> String {
    let is_last = index + 1 == proof.steps().len();
    let is_wrong = is_last && !proof.is_mine() && view.tile(proof.cell()) == Some(Tile::FLAG);
    let remark = is_wrong.then(|| t!(lang, "brief-flag-wrong"));
    Words::for_page(view, lang).sentences([text].into_iter().chain(remark))
}

/// What the steps before `index` have supposed, and still stands under `depth` suppositions.
fn supposed_before(steps: &[Step], index: usize, mut depth: usize) -> Vec<(Cell, Sign)> {
    let mut signs = Vec::new();
    for step in steps[..index].iter().rev() {
        if (1..=depth).contains(&step.depth) {
            signs.extend(step.mines.iter().map(|&cell| (cell, Sign::SupposedMine)));
            signs.extend(step.safe.iter().map(|&cell| (cell, Sign::SupposedSafe)));
        }
        // Whatever lay deeper before this step has been refuted by now.
        let opens = usize::from(step.rule == Rule::Suppose);
        depth = depth.min(step.depth.saturating_sub(opens));
    }
    signs
}

fn keep(page: &mut HintPage, standing: Vec<(Cell, Sign)>) {
    for (cell, sign) in standing {
        if page.sign(cell).is_none() {
            page.signs.push((cell, sign));
        }
    }
}

struct Writer<'a> {
    step: &'a Step,
    signs: Vec<(Cell, Sign)>,
    lang: Lang,
}

fn need(clues: &[Clue]) -> usize {
    clues.iter().map(Clue::need).sum()
}

impl Writer<'_> {
    fn sentence(&mut self) -> String {
        let (lang, step) = (self.lang, self.step);
        match &step.rule {
            &Rule::Tally { left } => t!(lang, "brief-tally", left = left),
            Rule::Full(clue) => {
                let (number, found) = (self.round([clue]), self.found("it"));
                let count = step.mines.len();
                match clue.mines.is_empty() {
                    true => t!(lang, "brief-full", number = number, count = count, found = found),
                    false => {
                        t!(lang, "brief-full-now", number = number, count = count, found = found)
                    }
                }
            }
            Rule::Met(clue) => {
                let (number, found) = (self.round([clue]), self.found("other"));
                t!(lang, "brief-met", number = number, count = clue.number, found = found)
            }
            Rule::Compare { needy, limits, .. } => self.comparison(needy, limits),
            Rule::Suppose => {
                let (cell, mine) = (self.found_sign(), yes_no(!step.mines.is_empty()));
                t!(lang, "brief-suppose", cell = cell, mine = mine, again = yes_no(step.depth > 1))
            }
            Rule::Broken(clue) => {
                let over = yes_no(clue.mines.len() > clue.number.into());
                t!(lang, "brief-broken", number = self.round([clue]), over = over)
            }
            Rule::Clash { needy, limit } => {
                t!(lang, "brief-clash", needy = self.round([needy]), limit = self.square([limit]))
            }
            Rule::UsedUp(clues) if clues.is_empty() => {
                t!(lang, "brief-none-left", found = self.found("cell"))
            }
            Rule::UsedUp(clues) => {
                let cells = self.cells(clues.iter().flat_map(|clue| &clue.unsettled), Sign::Focus);
                let (numbers, found) = (self.round(clues), self.found("cell"));
                let (many, mines) = (clues.len(), need(clues));
                t!(
                    lang,
                    "brief-used-up",
                    numbers = numbers,
                    many = many,
                    mines = mines,
                    cells = cells,
                    found = found
                )
            }
            &Rule::Miscount { left, least, .. } if !step.groups.is_empty() => {
                let (cell, mine) = (self.found_sign(), yes_no(step.mines.is_empty()));
                let (groups, over) = (self.groups(&step.groups), yes_no(least > left));
                let sum = step.groups.iter().map(|group| group.mines).sum::<usize>();
                t!(
                    lang,
                    "brief-groups",
                    cell = cell,
                    mine = mine,
                    groups = groups,
                    over = over,
                    sum = sum,
                    left = left
                )
            }
            _ => t!(lang, "brief-cases", found = self.found("cell")),
        }
    }

    fn comparison(&mut self, needy: &[Clue], limits: &[Clue]) -> String {
        let lang = self.lang;
        let is_limited = |cell: &&Cell| limits.iter().any(|limit| limit.unsettled.contains(cell));
        let shared = needy.iter().flat_map(|clue| &clue.unsettled).filter(is_limited);
        let (count, cells) = (shared.clone().count(), self.cells(shared, Sign::Focus));
        let mines = |clues: &[Clue]| {
            let more = yes_no(clues.iter().any(|clue| !clue.mines.is_empty()));
            t!(lang, "brief-mines", count = need(clues), more = more)
        };
        let (needs, allows) = (mines(needy), mines(limits));
        let (needing, limiting) = (needy.len(), limits.len());
        if self.step.safe.is_empty() {
            let (limits, needy, found) =
                (self.round(limits), self.square(needy), self.found("other"));
            let cap = t!(
                lang,
                "brief-allows",
                numbers = limits,
                many = limiting,
                mines = allows,
                cells = cells
            );
            let rest = t!(
                lang,
                "brief-needs",
                numbers = needy,
                many = needing,
                mines = needs,
                found = found
            );
            return cap + &t!(lang, "hint-sentence-gap") + &capital(rest);
        }
        let (needy, limits) = (self.round(needy), self.square(limits));
        let found = self.found(if limiting == 1 { "other" } else { "their" });
        let lie = t!(
            lang,
            "brief-lies-in",
            numbers = needy,
            many = needing,
            mines = needs,
            count = count,
            cells = cells
        );
        let rest = t!(lang, "brief-enough", numbers = limits, many = limiting, found = found);
        lie + &t!(lang, "hint-sentence-gap") + &rest
    }

    /// Marks the cells that the step settles. What is only supposed must not look proved.
    fn found_sign(&mut self) -> String {
        let step = self.step;
        let sign = match (step.mines.is_empty(), step.depth) {
            (false, 0) => Sign::Mine,
            (true, 0) => Sign::Safe,
            (false, _) => Sign::SupposedMine,
            (true, _) => Sign::SupposedSafe,
        };
        self.cells(step.mines.iter().chain(&step.safe), sign)
    }

    /// "its other cells are safe: [✓]". `subject` chooses among the ways to name those cells.
    fn found(&mut self, subject: &str) -> String {
        let (lang, step, sign) = (self.lang, self.step, self.found_sign());
        let (count, supposed) = (step.mines.len() + step.safe.len(), yes_no(step.depth > 0));
        let verdict = match step.mines.is_empty() {
            true => t!(lang, "hint-are-safe", count = count, supposed = supposed),
            false => t!(lang, "hint-are-mines", count = count, supposed = supposed),
        };
        let cells = t!(lang, "brief-subject", subject = subject, count = count);
        t!(lang, "brief-found", cells = cells, verdict = verdict, sign = sign)
    }

    fn round<'c>(&mut self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let clues = clues.into_iter().map(|clue| (clue.cell, clue.number));
        numbers(clues, Sign::Round, &mut self.signs, self.lang)
    }

    fn square<'c>(&mut self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let clues = clues.into_iter().map(|clue| (clue.cell, clue.number));
        numbers(clues, Sign::Square, &mut self.signs, self.lang)
    }

    fn cells<'c>(&mut self, cells: impl Iterator<Item = &'c Cell>, sign: Sign) -> String {
        self.signs.extend(cells.map(|&cell| (cell, sign)));
        sign.written(false)
    }

    /// "2 in [▴] and 1 in [▾]". The supposed cell keeps its own sign.
    fn groups(&mut self, groups: &[Group]) -> String {
        let (lang, supposed) = (self.lang, self.signs.first().copied());
        let term = |(index, group): (u8, &Group)| {
            let own = supposed.filter(|(cell, _)| group.cells.contains(cell));
            let others = group.cells.iter().filter(|&&cell| own.is_none_or(|own| own.0 != cell));
            let mut cells = own.map(|(_, sign)| sign.written(false)).unwrap_or_default();
            if others.clone().next().is_some() {
                cells += &self.cells(others, Sign::Group(index));
            }
            t!(lang, "brief-group", mines = group.mines, cells = cells)
        };
        list((0..).zip(groups).map(term).collect(), lang)
    }
}

fn capital(mut sentence: String) -> String {
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    sentence
}
