//! The lines that state a size, a total or the sides that are cut.

use saolei_core::Sides;

use super::line::{PlainLine, Symbol};

impl PlainLine {
    /// The numbers of a line such as `30x16x99`, `30x16/99` or `30x16`.
    pub fn header(&self) -> Option<(usize, usize, Option<usize>)> {
        let text: String = self.marks().take(80).map(|it| it.0).collect();
        let (width, rest) = text.split_once(['x', 'X', '×', '*'])?;
        let (height, mines) = match rest.split_once(['x', 'X', '×', '*', '/']) {
            Some((height, mines)) => (height, Some(number(mines)?)),
            None => (rest, None),
        };
        Some((number(width)?, number(height)?, mines))
    }

    /// Its words, if they are from one to three numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let word = |word: &[Symbol]| number(&word.iter().map(|it| it.0).collect::<String>());
        self.symbols.iter().all(|it| !"|│[".contains(it.0)).then_some(())?;
        self.words().take(4).map(word).collect::<Option<Vec<_>>>().filter(|it| it.len() <= 3)
    }

    /// Whether it is a short line with a number of mines in it.
    pub fn counts_mines(&self) -> bool {
        let text = self.text();
        let is_named = ["mine", "bomb", "total"]
            .iter()
            .any(|word| text.replace("minesweeper", "").contains(word))
            || (text.contains('雷') && text.contains(|it| "总總共数數颗顆个個:x".contains(it)));
        is_named && text.chars().count() <= 200 && text.contains(|it: char| it.is_ascii_digit())
    }

    /// The total in a line such as `Mines: 10` or `Beginner 9x9, 10 mines`, with the size if it is
    /// there. A sentence that says more may be about the mines that are left, or about a part.
    pub fn named_total(&self) -> Option<(usize, Option<(usize, usize)>)> {
        let text = Some(self.text()).filter(|_| self.counts_mines())?;
        let words: Vec<&str> = text
            .split(|it: char| !it.is_ascii_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect();
        let size = |word: &&str| word.split_once('x').and_then(|(a, b)| number(a).zip(number(b)));
        let size = words.iter().find_map(size);
        let is_allowed = |word: &&str| {
            let known = "mine mines bomb bombs total in all of number count there are is with the has this it board game grid";
            number(word).is_some() || known.split(' ').any(|it| it == *word)
        };
        let is_plain = words.iter().all(is_allowed)
            && text.chars().all(|it| it.is_ascii() || "总總共有数數量颗顆个個地雷".contains(it));
        let is_left = ["left", "remain", "剩", "余", "餘"].iter().any(|word| text.contains(word));
        let mut numbers = words.iter().filter_map(|word| number(word));
        let total = numbers.next().filter(|_| numbers.next().is_none())?;
        (!is_left && (is_plain || size.is_some())).then_some((total, size))
    }

    /// The sides in a line such as `cut: top,left`.
    pub fn cut(&self) -> Option<Sides> {
        Sides::parse(self.text().trim().strip_prefix("cut")?.trim_start().strip_prefix([':', '='])?)
    }
}

/// A number too large for any board stays too large.
pub(super) fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}
