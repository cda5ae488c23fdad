//! A step in few words, for a drawn board on which letters stand for its numbers and cells.

use saolei_core::{Cell, Tile, View};
use saolei_solver::hint::{Clue, Group, Proof, Rule, Step, Technique};

use super::page::{FOCUS, HintPage, MINE, SAFE, SUPPOSED};
use super::words::{Words, yes_no};
use crate::text::{Lang, names, t};

/// Gives `page` the short text and the letters of step `index`.
pub fn add(page: &mut HintPage, proof: &Proof, index: usize, view: &View, lang: Lang) {
    let mut writer = Writer { proof, step: &proof.steps()[index], letters: Vec::new(), lang };
    let mut sentences = vec![writer.sentence()];
    let is_last = index + 1 == proof.steps().len();
    if is_last && !proof.is_mine() && view.tile(proof.cell()) == Some(Tile::FLAG) {
        sentences.push(t!(lang, "brief-flag-wrong"));
    }
    let mut text = Words::for_page(view, lang).sentences(sentences);
    let technique = writer.step.technique;
    let is_new = index.checked_sub(1).is_none_or(|last| proof.steps()[last].technique != technique);
    if is_new && technique != Technique::Basic {
        text = t!(lang, "brief-named", name = names::technique(technique, lang), text = text);
    }
    (page.brief, page.letters) = (Some(text), writer.letters);
}

/// The letter of a number of the proof. It is the same on every page.
pub fn letter_of(proof: &Proof, clue: Cell) -> char {
    let mut named: Vec<Cell> = Vec::new();
    for other in proof.steps().iter().flat_map(|step| step.rule.clues()) {
        named.extend((!named.contains(&other.cell)).then_some(other.cell));
    }
    capital(named.iter().position(|&cell| cell == clue).unwrap_or(0))
}

pub fn capital(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// "[A], [B] and [C]"
pub fn list(letters: impl IntoIterator<Item = char>, lang: Lang) -> String {
    let mut names: Vec<String> = letters.into_iter().map(|letter| format!("[{letter}]")).collect();
    let last = names.pop().unwrap_or_default();
    match names.into_iter().reduce(|a, b| t!(lang, "hint-list", first = a, second = b)) {
        Some(first) => t!(lang, "hint-and", first = first, second = last),
        None => last,
    }
}

struct Writer<'a> {
    proof: &'a Proof,
    step: &'a Step,
    letters: Vec<(Cell, char)>,
    lang: Lang,
}

impl Writer<'_> {
    fn sentence(&mut self) -> String {
        let (lang, step) = (self.lang, self.step);
        let need = |clues: &[Clue]| clues.iter().map(Clue::need).sum::<usize>();
        if let Rule::Tally { left } = step.rule {
            return t!(lang, "brief-tally", left = left);
        }
        let (is_mine, count) = (!step.mines.is_empty(), step.mines.len() + step.safe.len());
        // What is only supposed must not take the colour of what is proved.
        let letter = if step.depth > 0 {
            SUPPOSED
        } else if is_mine {
            MINE
        } else {
            SAFE
        };
        let found = self.cells(step.mines.iter().chain(&step.safe).copied(), letter);
        let supposed = yes_no(step.depth > 0);
        let verdict = match is_mine {
            true => t!(lang, "hint-are-mines", count = count, supposed = supposed),
            false => t!(lang, "hint-are-safe", count = count, supposed = supposed),
        };
        let so = t!(lang, "hint-so", cells = &found, verdict = verdict);
        match &step.rule {
            Rule::Full(clue) => {
                let more = yes_no(!clue.mines.is_empty());
                t!(
                    lang,
                    "brief-full",
                    cells = found,
                    clue = self.clues([clue]),
                    more = more,
                    count = count
                )
            }
            Rule::Met(clue) => {
                t!(lang, "brief-met", clue = self.clues([clue]), count = clue.number, so = so)
            }
            Rule::Compare { needy, limits, .. } => {
                let is_limited =
                    |cell: &Cell| limits.iter().any(|limit| limit.unsettled.contains(cell));
                let shared =
                    needy.iter().flat_map(|clue| &clue.unsettled).copied().filter(is_limited);
                let (cells, most, mines) = (self.cells(shared, FOCUS), need(limits), need(needy));
                let (many, limiting) = (needy.len(), limits.len());
                let (needy, limits) = (self.clues(needy), self.clues(limits));
                match is_mine {
                    true => t!(
                        lang,
                        "brief-surplus",
                        limits = limits,
                        limiting = limiting,
                        most = most,
                        cells = cells,
                        needy = needy,
                        many = many,
                        mines = mines,
                        so = so
                    ),
                    false => t!(
                        lang,
                        "brief-subset",
                        needy = needy,
                        many = many,
                        mines = mines,
                        cells = cells,
                        limits = limits,
                        so = so
                    ),
                }
            }
            Rule::Suppose => t!(lang, "brief-suppose", cell = found, mine = yes_no(is_mine)),
            Rule::Broken(clue) => {
                let over = yes_no(clue.mines.len() > clue.number.into());
                t!(lang, "brief-broken", clue = self.clues([clue]), over = over, so = so)
            }
            Rule::Clash { needy, limit } => {
                t!(
                    lang,
                    "brief-clash",
                    needy = self.clues([needy]),
                    limit = self.clues([limit]),
                    so = so
                )
            }
            Rule::UsedUp(clues) if clues.is_empty() => t!(lang, "brief-none-left", so = so),
            Rule::UsedUp(clues) => {
                for clue in clues {
                    self.cells(clue.unsettled.iter().copied(), letter_of(self.proof, clue.cell));
                }
                let (many, mines) = (clues.len(), need(clues));
                t!(
                    lang,
                    "brief-used-up",
                    clues = self.clues(clues),
                    many = many,
                    mines = mines,
                    so = so
                )
            }
            &Rule::Miscount { left, least, .. } if !step.groups.is_empty() => {
                let supposed = t!(lang, "hint-if", cell = found, mine = yes_no(!is_mine));
                let (groups, over) = (self.groups(&step.groups), yes_no(least > left));
                let sum = step.groups.iter().map(|group| group.mines).sum::<usize>();
                t!(
                    lang,
                    "brief-groups",
                    supposed = supposed,
                    groups = groups,
                    over = over,
                    sum = sum,
                    left = left,
                    so = so
                )
            }
            _ => t!(lang, "brief-cases", so = so),
        }
    }

    fn clues<'c>(&mut self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let first = self.letters.len();
        self.letters
            .extend(clues.into_iter().map(|clue| (clue.cell, letter_of(self.proof, clue.cell))));
        list(self.letters[first..].iter().map(|&(_, letter)| letter), self.lang)
    }

    /// "[c]" or "the [c] cells"
    fn cells(&mut self, cells: impl Iterator<Item = Cell>, letter: char) -> String {
        let first = self.letters.len();
        self.letters.extend(cells.map(|cell| (cell, letter)));
        t!(
            self.lang,
            "brief-cells",
            letter = format!("[{letter}]"),
            count = self.letters.len() - first
        )
    }

    /// "[A] 2 + [B] 1". The supposed cell keeps its own letter.
    fn groups(&mut self, groups: &[Group]) -> String {
        let term = |(index, group): (usize, &Group)| {
            let is_free = |cell: &Cell| self.letters.iter().all(|(other, _)| other != cell);
            let cells: Vec<Cell> = group.cells.iter().copied().filter(is_free).collect();
            let is_whole = cells.len() == group.cells.len();
            let own = self.letters.first().map(|&(_, letter)| letter).filter(|_| !is_whole);
            let new = (!cells.is_empty()).then_some(capital(index));
            self.letters
                .extend(cells.into_iter().chain(group.clue).map(|cell| (cell, capital(index))));
            let names: String =
                own.into_iter().chain(new).map(|letter| format!("[{letter}]")).collect();
            format!("{names} {}", group.mines)
        };
        groups.iter().enumerate().map(term).collect::<Vec<_>>().join(" + ")
    }
}
