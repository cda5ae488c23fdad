//! One line in plain characters, and what kind of line it is.

use saolei_core::Size;
use unicode_normalization::char::decompose_compatible;

use crate::text::{self, Line};

/// Enough for the tallest grid with a rule under each row, and a long text above it.
const MOST_LINES: usize = 2 * Size::MAX_SIDE as usize + 2 * text::HEADER_LINES;
/// Enough for the widest grid in chat spoilers.
const LONGEST_LINE: usize = 40 * Size::MAX_SIDE as usize;
/// What spreadsheets put between cells.
const DIVIDERS: [char; 3] = [',', ';', '\t'];
/// What programs print for a cell that has no value.
const NO_VALUE: [&str; 5] = ["None", "null", "NaN", "nan", "nil"];
/// The letters that people use for a cell.
const LETTERS: &str = "hHfFmMxXuUoObBeEPS口旗雷";

/// A character, and its column in the line as it was typed.
pub(super) type Symbol = (char, usize);

#[derive(Clone)]
pub(super) struct PlainLine {
    pub number: usize,
    pub symbols: Vec<Symbol>,
}

/// Whether a line is a spreadsheet's row with an empty cell before one that is filled.
fn has_empty_field(line: Line) -> bool {
    let fields =
        line.text.trim_end_matches(|it| DIVIDERS.contains(&it) || it == ' ').split(DIVIDERS);
    let is_cell = |field: &str| field.trim().chars().count() <= 2;
    fields.clone().all(is_cell)
        && fields.clone().count() > 1
        && fields.clone().any(|field| field.trim().is_empty())
}

/// The lines that hold more than separators. In a spreadsheet with empty cells, a line of only
/// dividers is a row too.
pub(super) fn lines(text: &str) -> Vec<PlainLine> {
    let filled = || text::lines(text).take(MOST_LINES);
    let dividers = |line: Line| line.text.matches(DIVIDERS).count();
    let indented = filled().all(|line| line.text.starts_with('\t') || dividers(line) == 0);
    let of_row = filled().find(|&line| !indented && has_empty_field(line)).map(dividers);
    let kept =
        text::all_lines(text).filter(|&line| !line.is_blank() || Some(dividers(line)) == of_row);
    let mut lines: Vec<PlainLine> = Vec::new();
    for line in kept.take(MOST_LINES).map(PlainLine::new).flat_map(PlainLine::rows) {
        match line.tile_edges() {
            Some(columns) => {
                let above = lines.pop_if(|above| above.number + 1 == line.number);
                let empty = PlainLine { number: line.number - 1, symbols: Vec::new() };
                lines.push(above.unwrap_or(empty).with_closed_cells(&columns));
            }
            None => match lines.last_mut().filter(|above| above.is_continued_by(&line)) {
                Some(above) => above.append(&line),
                None => lines.push(line),
            },
        }
    }
    lines
}

/// Whether a line has a word in it, so that it cannot be a row.
pub(crate) fn is_prose(line: Line) -> bool {
    PlainLine::new(line).first_word().is_some()
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;、\"'`|[](){}◂".contains(symbol) || ('─'..='╿').contains(&symbol)
}

/// The symbol for a chat's name of an emoji, such as `one` in `:one:`.
fn emoji(name: &str) -> char {
    let digits = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    match (('0'..).zip(digits).find(|(_, word)| *word == name), name) {
        (Some((digit, _)), _) => digit,
        (_, "bomb" | "boom") => '💣',
        (_, "white_large_square") => '⬜',
        (_, "black_large_square") => '⬛',
        (_, "blue_square") => '🟦',
        _ if name.contains("flag") => '🚩',
        _ => '■',
    }
}

impl PlainLine {
    fn new(line: Line) -> Self {
        let mut symbols = Vec::with_capacity(line.text.len().min(LONGEST_LINE));
        let mut typed = line.text.char_indices().zip(1..=LONGEST_LINE);
        while let Some(((at, symbol), column)) = typed.next() {
            let after = &line.text[at + symbol.len_utf8()..];
            let is_in_name = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'_';
            let name = || &after[..after.bytes().take(40).take_while(is_in_name).count()];
            let is_alone = |word: &&&str| {
                let rest = line.text[at..].strip_prefix(**word);
                rest.is_some_and(|rest| {
                    rest.trim_start().starts_with([',', ']', ';'])
                        || rest.starts_with('\t')
                        || (rest.is_empty() && at > 0)
                })
            };
            let (plain, skipped) = match symbol {
                'N' | 'n' if let Some(word) = NO_VALUE.iter().find(is_alone) => {
                    ('?', word.len() - 1)
                }
                ':' if name().len() > 2 && after[name().len()..].starts_with(':') => {
                    (emoji(name()), name().len() + 1)
                }
                // Reddit's spoilers are `>!` and `!<`.
                '>' if after.starts_with('!') => (' ', 1),
                '!' if after.starts_with('<') => (' ', 1),
                // Markdown escapes signs such as `*`.
                '\\' if after.starts_with(['*', '#', '_', '-', '.']) => continue,
                '\u{200B}' | '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' => continue,
                '❶'..='➓' => {
                    (char::from_digit((symbol as u32 - '❶' as u32) % 10 + 1, 10).unwrap_or('9'), 0)
                }
                '⓿' | '🄌' => ('0', 0),
                '−' | '–' => ('-', 0),
                '。' => ('.', 0),
                _ => (symbol, 0),
            };
            typed.by_ref().take(skipped).for_each(drop);
            decompose_compatible(plain, |plain| symbols.push((plain, column)));
        }
        Self { number: line.number, symbols }
    }

    /// Whether it is a row of an array that goes on in `next`, as NumPy prints a long one.
    fn is_continued_by(&self, next: &Self) -> bool {
        let is_bracket = |it: &&Symbol| matches!(it.0, '[' | ']');
        let is_number = |it: &Symbol| it.0.is_ascii_digit() || " ,.-]".contains(it.0);
        self.symbols.len() < LONGEST_LINE
            && self.symbols.iter().rfind(is_bracket).is_some_and(|it| it.0 == '[')
            && self
                .symbols
                .iter()
                .rfind(|it| !" ,.".contains(it.0))
                .is_some_and(|it| it.0.is_ascii_digit())
            && next.symbols.iter().take_while(|it| it.0 != ']').all(is_number)
    }

    fn append(&mut self, next: &Self) {
        let end = self.symbols.last().map_or(0, |it| it.1) + 1;
        self.symbols.push((' ', end));
        self.symbols.extend(next.symbols.iter().map(|&(symbol, column)| (symbol, end + column)));
    }

    /// Itself without a chat's marks, or its rows if it has several.
    fn rows(mut self) -> Vec<Self> {
        if let [quote @ ('>', _), (' ', _), ..] = &mut self.symbols[..] {
            quote.0 = ' ';
        }
        if self
            .text()
            .trim_start()
            .strip_prefix("row")
            .is_some_and(|rest| rest.trim_start().starts_with(|it: char| it.is_ascii_digit()))
        {
            self.symbols.iter_mut().filter(|it| it.0 != ' ').take(3).for_each(|it| it.0 = ' ');
        }
        // Markdown makes a cell bold with two stars on each side.
        let is_bold = |word: &&[Symbol]| matches!(word, [('*', _), ('*', _), (cell, _), ('*', _), ('*', _)] if *cell != '*');
        if self.words().count() > 1 && self.words().any(|word| is_bold(&word)) {
            let stars: Vec<usize> = self
                .words()
                .filter(is_bold)
                .flat_map(|it| [0, 1, 3, 4].map(|at| it[at].1))
                .collect();
            self.symbols.retain(|it| stars.binary_search(&it.1).is_err());
        }
        // NumPy and PyTorch end an array with its type.
        let is_type = |at: &[Symbol]| at.iter().map(|it| it.0).eq("dtype=".chars());
        if let Some(end) = self.symbols.windows(6).position(is_type) {
            self.symbols.truncate(end);
        }
        // A name such as `array(` or `board =` may come first.
        let start = self.symbols.iter().position(|it| it.0 == '[');
        let is_name = |name: &[Symbol]| {
            matches!(name.iter().rfind(|it| it.0 != ' '), Some(('(' | '=' | ':', _)))
        };
        if let Some(start) = start.filter(|&start| is_name(&self.symbols[..start])) {
            self.symbols.drain(..start);
        }
        let text: String =
            self.symbols.iter().map(|it| it.0).filter(|it| !it.is_whitespace()).collect();
        let is_strings = text.starts_with("[\"") || text.starts_with("['");
        let first = text.split('/').next().map(|part| part.chars().count()).filter(|&it| it > 2);
        let divider = if text.contains("],[") {
            ']'
        } else if is_strings && self.words().count() > 1 && self.words().all(|word| word.len() > 2)
        {
            ','
        } else if text.matches('/').count() > 1
            && text.split('/').all(|part| Some(part.chars().count()) == first)
        {
            '/'
        } else {
            return vec![self];
        };
        let parts = self.symbols.split(|it| it.0 == divider).take(2 * usize::from(Size::MAX_SIDE));
        parts.map(|part| Self { number: self.number, symbols: part.to_vec() }).collect()
    }

    /// The middle columns of the lower edges that the terminal's tile themes draw under closed cells.
    fn tile_edges(&self) -> Option<Vec<usize>> {
        let is_edge = |word: &[Symbol]| word.len() == 3 && word.iter().all(|it| it.0 == '▀');
        let edges: Option<Vec<usize>> =
            self.words().map(|word| is_edge(word).then(|| word[1].1)).collect();
        edges.filter(|edges| !edges.is_empty())
    }

    fn with_closed_cells(mut self, columns: &[usize]) -> Self {
        let end = self.symbols.last().map_or(0, |it| it.1);
        self.symbols.extend((end + 1..=columns[columns.len() - 1]).map(|column| (' ', column)));
        let is_bare = |it: &&mut Symbol| it.0 == ' ' && columns.binary_search(&it.1).is_ok();
        self.symbols.iter_mut().filter(is_bare).for_each(|it| it.0 = 'H');
        self
    }

    /// All but the separators.
    pub fn marks(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.symbols.iter().copied().filter(|it| !is_separator(it.0))
    }

    /// The runs between separators.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &[Symbol]> + Clone {
        self.symbols.split(|it| is_separator(it.0)).filter(|word| !word.is_empty())
    }

    /// In lower case.
    pub fn text(&self) -> String {
        self.symbols.iter().map(|it| it.0.to_ascii_lowercase()).collect()
    }

    /// The first letter that is no cell's sign, in the first run of letters that reads as a word.
    pub fn first_word(&self) -> Option<Symbol> {
        self.symbols.split(|it| !it.0.is_alphabetic()).find_map(|run| {
            let strange = run.iter().find(|it| !LETTERS.contains(it.0))?;
            let mut letters: Vec<char> = run.iter().map(|it| it.0).collect();
            letters.sort_unstable();
            letters.dedup();
            let is_chinese = strange.0 >= '\u{2E80}';
            (letters.len() >= if is_chinese { 2 } else { 3 }).then_some(*strange)
        })
    }

    /// Its first `cells` cells, if a remark follows them, and whether a sign such as `//` begins that.
    pub fn before_remark(&self, cells: usize) -> Option<(Self, bool)> {
        let is_spaced =
            self.words().take(cells).all(|word| word.len() <= 3) && self.words().count() > cells;
        let last = match self.words().next()? {
            word if word.len() == cells && !is_spaced => word,
            _ => self.words().nth(cells.checked_sub(1)?).filter(|_| is_spaced)?,
        };
        let (own, rest) = self
            .symbols
            .split_at(self.symbols.partition_point(|it| it.1 <= last[last.len() - 1].1));
        let [row, remark] =
            [own, rest].map(|symbols| Self { number: self.number, symbols: symbols.to_vec() });
        let start = remark.text();
        let start = start.trim_start_matches([' ', '\t', ',', ';', ']', '}', '|', '"', '\'']);
        let is_marked =
            ["//", "/*", "#", "<", "←", "(", "--"].iter().any(|sign| start.starts_with(sign));
        let is_cell = |word: &[Symbol]| {
            word.len() == 1
                || !word.iter().any(|it| it.0.is_alphabetic() && !LETTERS.contains(it.0))
        };
        (row.first_word().is_none() && row.words().all(is_cell) && remark.first_word().is_some())
            .then_some((row, is_marked))
    }

    /// How many of its letters are no cell's sign.
    pub fn strange_letters(&self) -> usize {
        self.marks().filter(|it| it.0.is_alphabetic() && !LETTERS.contains(it.0)).count()
    }

    /// Whether it is a sentence, or the bar that saolei draws above a board.
    pub fn is_remark(&self) -> bool {
        let is_face = |word: &[Symbol]| matches!(word, [(a, _), ('_' | 'o', _), (b, _)] if a == b && "^oOxX-*".contains(*a));
        let is_counter =
            |word: &[Symbol]| word.len() >= 3 && word[1..].iter().all(|it| it.0.is_ascii_digit());
        let words: Vec<_> = self.words().take(6).collect();
        let is_bar =
            |words: &[&[Symbol]]| is_counter(words[0]) && is_face(words[1]) && is_counter(words[2]);
        self.first_word().is_some() || words.windows(3).any(is_bar)
    }

    /// Whether it only frames or divides a table. `is_row_length` tells whether a bare line of
    /// dashes is as long as a row, which it then is.
    pub fn is_rule(&self, is_row_length: impl Fn(usize) -> bool) -> bool {
        let text = self.text();
        let text = text.trim();
        let is_dashed = self.marks().all(|it| "-=+:_~".contains(it.0))
            && ["--", "==", "~~", "__"].iter().any(|it| text.contains(it));
        let is_bare = text.bytes().all(|byte| b"-_".contains(&byte));
        let is_sheet_row = self.symbols.iter().all(|it| DIVIDERS.contains(&it.0) || it.0 == ' ')
            && self.symbols.iter().filter(|it| it.0 != ' ').count() > 1;
        let has_empty_cells = is_sheet_row
            || text.matches(['|', '│']).count() > 2 && !text.contains('─')
            || text.contains("[ ]");
        let is_ruler = text.starts_with("+-") && text.ends_with('+');
        let is_markdown =
            text.contains('|') && text.contains(":-") && self.marks().all(|it| "-:".contains(it.0));
        (self.marks().next().is_none() && !has_empty_cells)
            || is_markdown
            || is_ruler
            || (is_dashed && !(is_bare && is_row_length(text.len())))
    }
}
