//! Cutting rows into cells. A cell may be a character, a word, a field of a table, or a place in
//! a column that is left empty.

use saolei_core::Size;

use super::line::{PlainLine, Symbol, is_separator};
use super::signs::Sign;
use crate::error::{Cause, Content, Result};

pub(super) type Rows = Vec<Vec<Sign>>;

/// The cells of `lines`, which are as many in each. `width` is that of a header, if there is one.
pub(super) fn cells(lines: &[PlainLine], width: Option<usize>) -> Result<Rows> {
    if lines.is_empty() {
        return Err(Cause::Empty.into());
    }
    for line in lines {
        if let Some((found, column)) = line.marks().find(|it| it.0.is_control()) {
            return Err(
                Cause::Character { found, content: Content::Position }.at(line.number, column)
            );
        }
    }
    let fits = |rows: &Rows| {
        let width = width.or(rows.first().map(Vec::len)).filter(|&it| it > 0);
        rows.iter().all(|row| Some(row.len()) == width)
    };
    // An empty cell that was passed over would move all the cells after it, so those ways come first
    // unless a header confirms the count.
    let ways: [&dyn Fn() -> Option<Rows>; 5] = [
        &|| width.map(|_| lines.iter().map(characters).collect()),
        &|| fields(lines),
        &|| columns(lines, width),
        &|| lines.iter().map(words).collect(),
        &|| Some(lines.iter().map(characters).collect()),
    ];
    let rows =
        ways.iter().find_map(|way| way().filter(fits)).ok_or_else(|| odd_row(lines, width))?;
    match rows[0].len() > Size::MAX_SIDE.into() {
        true => Err(Cause::GridTooLarge.on_line(lines[0].number)),
        false => Ok(rows),
    }
}

/// How many cells `line` has, if none is empty.
pub(super) fn count(line: &PlainLine) -> usize {
    words(line).map_or(line.marks().count(), |words| words.len())
}

/// The width of most lines, so that the odd one out is blamed even if it comes first.
pub(super) fn usual_count(lines: &[PlainLine]) -> usize {
    let mut counts: Vec<usize> = lines.iter().map(count).collect();
    let first = counts.first().copied();
    counts.sort_unstable();
    let runs = counts.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), Some(run[0]) == first)).map_or(0, |run| run[0])
}

pub(super) fn odd_row(lines: &[PlainLine], width: Option<usize>) -> crate::Error {
    let expected = width.unwrap_or_else(|| usual_count(lines));
    let Some(line) = lines.iter().find(|line| count(line) != expected).or(lines.first()) else {
        return Cause::Empty.into();
    };
    let end = line.marks().last().map_or(1, |it| it.1 + 1);
    let column = line.marks().nth(expected).map_or(end, |it| it.1);
    Cause::RowLength { expected, found: count(line) }.at(line.number, column)
}

fn characters(line: &PlainLine) -> Vec<Sign> {
    line.marks().map(|it| Sign::of(it.0)).collect()
}

fn words(line: &PlainLine) -> Option<Vec<Sign>> {
    // A lone `10` or `11` is two cells.
    line.words().map(word).collect::<Option<Vec<_>>>().filter(|row| row.len() > 1)
}

fn word(word: &[Symbol]) -> Option<Sign> {
    match word {
        [] => Some(Sign::Symbol(' ')),
        [(symbol, _)] => Some(Sign::of(*symbol)),
        _ if word.len() > 6 => None,
        _ => Sign::of_word(&word.iter().map(|it| it.0).collect::<String>()),
    }
}

/// The cells between the bars, commas, tabs or brackets of a table in which some are empty.
fn fields(lines: &[PlainLine]) -> Option<Rows> {
    let split = |line: &PlainLine, divider: char| -> Option<Vec<Sign>> {
        let mut fields: Vec<&[Symbol]> = line.symbols.split(|it| it.0 == divider).collect();
        let is_empty = |field: &[Symbol]| field.iter().all(|it| is_separator(it.0));
        if "|│]".contains(divider) {
            // These also stand at a row's ends, and a pair of bars is a chat's spoiler.
            fields.iter().skip(1).rev().skip(1).all(|field| !field.is_empty()).then_some(())?;
            fields.pop_if(|last| is_empty(last));
            fields.drain(..usize::from(divider != ']' && is_empty(fields.first()?)));
        }
        let cell = |field: &[Symbol]| {
            word(&Vec::from_iter(field.iter().copied().filter(|it| !is_separator(it.0))))
        };
        fields.into_iter().map(cell).collect()
    };
    ['|', '│', '\t', ',', ';', ']'].into_iter().find_map(|divider| {
        let mut rows: Rows =
            lines.iter().map(|line| split(line, divider)).collect::<Option<_>>()?;
        // Dividers at the end of every line close it, and are no column.
        let is_gap = |sign: &Sign| *sign == Sign::Symbol(' ');
        while rows.iter().all(|row| row.len() > 1 && row.last().is_some_and(is_gap)) {
            rows.iter_mut().for_each(|row| _ = row.pop());
        }
        let has_gap_column =
            (0..rows[0].len()).any(|at| rows.iter().all(|row| row.get(at).is_some_and(is_gap)));
        let is_doubled =
            has_gap_column && rows.iter().all(|row| row.iter().skip(1).step_by(2).all(is_gap));
        (rows.iter().flatten().any(is_gap) && !is_doubled).then_some(rows)
    })
}

/// The cells of rows that are lined up in columns, with a space for some of them.
fn columns(lines: &[PlainLine], width: Option<usize>) -> Option<Rows> {
    let is_plain = |it: &Symbol| it.0 == ' ' || !is_separator(it.0) || "|│[]◂".contains(it.0);
    let has_long_words =
        |line: &PlainLine| words(line).is_some_and(|it| it.len() < line.marks().count());
    let is_spread = |line: &PlainLine| line.symbols.windows(2).all(|it| it[0].1 + 1 == it[1].1);
    let is_fit = |line: &PlainLine| line.symbols.iter().all(is_plain) && is_spread(line);
    if !lines.iter().all(is_fit)
        || lines.windows(2).any(|pair| pair[0].number == pair[1].number)
        || (lines.iter().all(|it| words(it).is_some()) && lines.iter().any(has_long_words))
    {
        return None;
    }
    let places: Vec<Vec<usize>> =
        lines.iter().map(|line| line.marks().map(|it| it.1).collect()).collect();
    let all = || places.iter().flatten().copied();
    let (left, right) = (all().min()?, all().max()?);
    let pitch = all().fold(0, |pitch, place| greatest_common_divisor(pitch, place - left)).max(1);
    let is_unbroken = |row: &Vec<usize>| row.windows(2).all(|pair| pair[1] - pair[0] == pitch);
    // Pasting often strips the indent of the first line.
    let has_gaps = !places.iter().all(is_unbroken)
        || places.iter().skip(2).any(|row| row.first() != places[1].first())
        || (places.len() > 1
            && places[0].first() != places[1].first()
            && places[0].len() != places[1].len());
    // Where many rows have a space between each two cells, the spaces are no cells.
    let is_spaced =
        |row: &&Vec<usize>| row.len() > 1 && row.windows(2).all(|pair| pair[1] - pair[0] > 1);
    let is_sloppy = pitch == 1 && 2 * places.iter().filter(is_spaced).count() >= places.len();
    let width = width.unwrap_or((right - left) / pitch + 1);
    if !has_gaps
        || is_sloppy
        || places.iter().all(|row| *row == places[0])
        || width != (right - left) / pitch + 1
    {
        return None;
    }
    let row = |line: &PlainLine| {
        let mut row = vec![Sign::Symbol(' '); width];
        line.marks().for_each(|(symbol, place)| row[(place - left) / pitch] = Sign::of(symbol));
        row
    };
    (width <= 2 * usize::from(Size::MAX_SIDE)).then(|| lines.iter().map(row).collect())
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
