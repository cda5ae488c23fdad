//! The numbers or letters that label a grid's rows and columns.

use super::line::{PlainLine, Symbol};

/// So many numbers that count up are labels, since hardly any board has them in a line.
const SURE_COUNT: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Number(u32),
    Letter(u32),
}

fn label(word: &[Symbol]) -> Option<Label> {
    let text: String = word.iter().take(8).map(|it| it.0.to_ascii_lowercase()).collect();
    match text.trim_end_matches([':', '.']).as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(Label::Letter(u32::from(letter - b'a'))),
        _ => text.trim_end_matches([':', '.']).parse().ok().map(Label::Number),
    }
}

/// Whether `labels` count up one by one, and if so whether that alone shows them to be labels.
fn counts_up(labels: &[Label]) -> Option<bool> {
    let follows = |pair: &[Label]| match *pair {
        [Label::Number(a), Label::Number(b)] => a.checked_add(1) == Some(b) || (a, b) == (9, 0),
        [Label::Letter(a), Label::Letter(b)] => a + 1 == b,
        _ => false,
    };
    let is_sure = match *labels.first()? {
        Label::Letter(0) => true,
        Label::Number(0 | 1) => labels.len() >= SURE_COUNT,
        Label::Number(_) if labels.len() >= 2 * SURE_COUNT - 2 => true,
        _ => return None,
    };
    (labels.len() >= 2 && labels.windows(2).all(follows)).then_some(is_sure)
}

/// How many columns `line` would label, and whether it surely does.
pub(super) fn of_columns(line: &PlainLine) -> Option<(usize, bool)> {
    let by_word: Option<Vec<Label>> = line.words().map(label).collect();
    let by_symbol: Option<Vec<Label>> = line.marks().map(|it| label(&[it])).collect();
    [by_word, by_symbol].into_iter().flatten().find_map(|it| Some((it.len(), counts_up(&it)?)))
}

/// Whether the first words of `rows` could label them, and if so whether they surely do.
fn of_rows(rows: &[PlainLine]) -> Option<bool> {
    let firsts: Vec<&[Symbol]> =
        rows.iter().map(|row| row.words().next()).collect::<Option<_>>()?;
    let mut labels: Vec<Label> = firsts.iter().copied().map(label).collect::<Option<_>>()?;
    let is_sure = counts_up(&labels).or_else(|| {
        labels.reverse();
        counts_up(&labels)
    })?;
    // A colon, a stop, a bracket, a bar that no other cell has, or a space in a row that has no other.
    let is_set_apart = |row: &PlainLine| {
        let bars = row.symbols.iter().filter(|it| "|│".contains(it.0));
        let second = row.words().nth(1);
        row.words().next().is_some_and(|word| {
            let end = word[word.len() - 1];
            (word.len() > 1 && ":.".contains(end.0)) || row.symbols.contains(&(')', end.1 + 1))
        }) || (row.words().count() == 2 && second.is_some_and(|word| word.len() > 2))
            || (bars.clone().count() <= 2
                && bars.clone().any(|bar| {
                    second.is_some_and(|word| bar.1 < word[0].1)
                        && row.marks().any(|it| it.1 < bar.1)
                }))
    };
    Some(is_sure || rows.iter().all(is_set_apart))
}

/// Takes away the labels above, below and beside `rows`. Returns whether there were any.
pub(super) fn strip(rows: &mut Vec<PlainLine>) -> bool {
    let above = rows.first().and_then(of_columns).filter(|_| rows.len() > 1);
    let below = rows
        .last()
        .and_then(of_columns)
        .filter(|&it| rows.len() > 2 && (it.1 || above == Some(it)));
    let inner = usize::from(above.is_some())..rows.len() - usize::from(below.is_some());
    // A few labels above prove those beside the rows, and the other way round, by being one short.
    let is_one_short = |(count, _): (usize, bool)| {
        let first = &rows[inner.start];
        let start = |line: &PlainLine| line.marks().next().map(|it| it.1);
        let is_table = first.symbols.iter().any(|it| it.0 == '|') && start(first) < start(&rows[0]);
        first.words().count() == count + 1 || first.marks().count() == count + 1 || is_table
    };
    let in_pairs =
        above.or(below).is_some_and(is_one_short) && of_rows(&rows[inner.clone()]).is_some();
    // Letters above nothing but numbers name the closed cells.
    let names_cells = rows.first().is_some_and(|row| row.marks().all(|it| it.0.is_alphabetic()))
        && rows.iter().skip(1).all(|row| row.marks().all(|it| it.0.is_ascii_digit()));
    let has_above = above.is_some_and(|(_, is_sure)| (is_sure && !names_cells) || in_pairs);
    let has_below = below.is_some_and(|(_, is_sure)| is_sure || in_pairs);
    rows.truncate(rows.len() - usize::from(has_below));
    rows.drain(..usize::from(has_above));
    let has_beside = in_pairs || of_rows(rows).is_some_and(|is_sure| is_sure);
    if has_beside {
        let is_repeated = |row: &PlainLine| {
            row.words().next().and_then(label) == row.words().next_back().and_then(label)
        };
        let is_on_both_sides = rows.iter().all(is_repeated);
        for row in rows.iter_mut() {
            let start = row.words().next().map_or(0, |word| word[word.len() - 1].1);
            let last = row.words().next_back().filter(|_| is_on_both_sides);
            let end = last.map_or(usize::MAX, |word| word[0].1);
            row.symbols.retain(|it| start < it.1 && it.1 < end);
            let has_divider = row.symbols.first().is_some_and(|it| ",;\t)".contains(it.0));
            row.symbols.drain(..usize::from(has_divider));
        }
    }
    has_above || has_below || has_beside
}
