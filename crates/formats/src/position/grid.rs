//! Finding the rows of a position among headers, labels, frames and remarks.
//!
//! A line is left out only if it cannot be a row: it has words, or it has another length and stands
//! apart. Anything else that does not fit is refused, since a lost row would move the board's edge.

use saolei_core::{Sides, Size};

use super::line::{self, PlainLine};
use super::signs::Sign;
use super::split::{self, Rows};
use super::{Assumption, labels};
use crate::error::{Cause, Content, Result};
use crate::text;

pub(super) struct Grid {
    /// At least one, and all of one length.
    pub rows: Rows,
    /// With the number of its line.
    pub total: Option<(usize, usize)>,
    pub cut: Option<Sides>,
    pub assumed: Vec<Assumption>,
}

pub(super) fn find(text: &str) -> Result<Grid> {
    let mut lines = line::lines(text);
    // Rules and empty lines both lie between the lines that are left, but only the second part a text.
    let present: Vec<usize> = lines.iter().map(|line| line.number).collect();
    let lengths: Vec<usize> =
        lines.iter().filter(|it| !it.is_rule(|_| false)).map(|it| it.marks().count()).collect();
    lines.retain(|line| !line.is_rule(|length| lengths.contains(&length)));
    drop_remarks_beside_rows(&mut lines);
    let header = (0..lines.len().min(text::HEADER_LINES)).find(|&at| is_header(&lines, at));
    let mut grid = match header {
        Some(at) => under_header(&lines[at], &lines[at + 1..])?,
        None if lines.is_empty() => return Err(Cause::Empty.into()),
        None => without_header(&lines, &present)?,
    };
    let size = (grid.rows[0].len(), grid.rows.len());
    let named = |line: &PlainLine| {
        let (total, stated) = line.named_total()?;
        stated.is_none_or(|stated| stated == size).then_some((total, line.number))
    };
    let mut totals = lines.iter().filter_map(named);
    let agreed = totals.next().filter(|first| totals.all(|other| other.0 == first.0));
    grid.total = grid.total.or(agreed);
    let unused =
        lines.iter().find(|line| grid.total.is_none() && !is_row(line) && line.counts_mines());
    grid.assumed.extend(unused.map(|line| Assumption::NoTotal(line.number)));
    grid.cut = lines.iter().find_map(PlainLine::cut);
    Ok(grid)
}

/// Keeps only the cells of a row that ends in a remark such as `<- here`.
fn drop_remarks_beside_rows(lines: &mut [PlainLine]) {
    let whole: Vec<PlainLine> =
        lines.iter().filter(|line| is_row(line)).take(100).cloned().collect();
    let usual = split::usual_count(&whole);
    for line in lines.iter_mut().filter(|line| usual > 1 && line.is_remark()) {
        if let Some((row, true)) = line.before_remark(usual) {
            *line = row;
        }
    }
}

fn is_row(line: &PlainLine) -> bool {
    (!line.is_remark() && line.named_total().is_none()) || labels::of_columns(line).is_some()
}

fn rows_from(lines: &[PlainLine]) -> &[PlainLine] {
    &lines[..lines
        .iter()
        .take(2 * usize::from(Size::MAX_SIDE))
        .take_while(|line| is_row(line))
        .count()]
}

/// A row such as `1 x 2 x 1` looks like a header too. It is one if it says the size of what follows,
/// or cannot be a row of that.
fn is_header(lines: &[PlainLine], at: usize) -> bool {
    let Some((width, height, mines)) = lines[at].header() else { return false };
    let (own, rows) = (lines[at].marks().count(), rows_from(&lines[at + 1..]));
    let follows_row = at > 0 && is_row(&lines[at - 1]) && lines[at - 1].marks().count() == own;
    let found = (split::usual_count(rows), rows.len());
    let has = |symbols: &str| rows.iter().any(|row| row.marks().any(|it| symbols.contains(it.0)));
    let is_exact = found == (width, height);
    let is_near = mines.is_some() && (found.0 == width || found == (height, width));
    match follows_row {
        true => is_exact && mines.is_some(),
        false => is_exact || is_near || found.0 != own || (has("H") && !has("xX*")),
    }
}

fn under_header(header: &PlainLine, below: &[PlainLine]) -> Result<Grid> {
    let (width, height, mines) = header.header().unwrap_or_default();
    Size::new(width, height).map_err(|error| Cause::Spec(error).on_line(header.number))?;
    let below = &below
        [below.iter().take_while(|it| it.cut().is_some() || it.named_total().is_some()).count()..];
    let mut lines = rows_from(below).to_vec();
    let mut total = mines.map(|mines| (mines, header.number));
    if let (None, Some(&[mines])) = (total, lines.first().and_then(PlainLine::numbers).as_deref())
        && lines.len() > height
        && lines[0].marks().count() != width
    {
        total = Some((mines, lines.remove(0).number));
    }
    let is_exact = |line: &PlainLine| line.marks().count() == width || split::count(line) == width;
    let is_plain =
        lines.iter().take(height).all(is_exact) && !lines.get(height).is_some_and(is_exact);
    let has_labels = !is_plain && labels::strip(&mut lines);
    if width != height
        && lines.len() == width
        && lines.iter().all(|line| split::count(line) == height)
    {
        return Err(Cause::Swapped { width, height }.on_line(header.number));
    }
    let (own, rest) = lines.split_at(height.min(lines.len()));
    let rows = if own.is_empty() { Vec::new() } else { split::cells(own, Some(width))? };
    let last = own.last().unwrap_or(header).number;
    if own.len() < height {
        let next = below.iter().find(|line| line.number > last).filter(|line| is_exact(line));
        return Err(match next.and_then(|line| Some((line.number, line.first_word()?))) {
            Some((line, (found, column))) => {
                Cause::Character { found, content: Content::Position }.at(line, column)
            }
            None => Cause::RowCount { expected: height, found: own.len() }.on_line(last),
        });
    }
    // Remarks may follow, but more rows mean that the header is wrong.
    match (rest.first(), rest.iter().take_while(|line| is_exact(line)).count()) {
        (Some(next), _) if next.header().is_some_and(|it| it.2.is_some()) => {
            Err(Cause::SeveralBoards.on_line(next.number))
        }
        (Some(next), more @ 1..) => {
            Err(Cause::RowCount { expected: height, found: height + more }.on_line(next.number))
        }
        _ => Ok(Grid {
            rows,
            total,
            cut: None,
            assumed: Vec::from_iter(has_labels.then_some(Assumption::Labels)),
        }),
    }
}

/// The runs of lines that could be rows. An empty line ends one, unless one follows every row.
fn blocks<'a>(lines: &'a [PlainLine], present: &[usize]) -> Vec<&'a [PlainLine]> {
    let touch = |a: &PlainLine, b: &PlainLine| {
        let [from, to] = [a, b].map(|line| present.partition_point(|&number| number < line.number));
        b.number - a.number <= to - from
    };
    let are_rows = |a: &PlainLine, b: &PlainLine| is_row(a) && is_row(b);
    let pairs = || lines.windows(2).filter(|it| are_rows(&it[0], &it[1]));
    let is_spaced = pairs().all(|it| it[1].number - it[0].number > 1)
        && pairs().any(|it| !touch(&it[0], &it[1]));
    // One row alone is no second board, so an empty line beside it is only a slip.
    let is_apart = |at: usize| {
        lines
            .get(at.wrapping_sub(1))
            .zip(lines.get(at))
            .is_none_or(|(a, b)| !are_rows(a, b) || !touch(a, b))
    };
    let joins = |a: &PlainLine, b: &PlainLine| {
        let at = lines.partition_point(|line| line.number < b.number);
        let is_slip =
            || (is_apart(at - 1) || is_apart(at + 1)) && split::count(a) == split::count(b);
        are_rows(a, b) && (is_spaced || touch(a, b) || is_slip())
    };
    lines.chunk_by(joins).filter(|block| is_row(&block[0])).collect()
}

fn without_header(lines: &[PlainLine], present: &[usize]) -> Result<Grid> {
    let blocks = blocks(lines, present);
    let marks = |block: &&[PlainLine]| block.iter().map(|line| line.marks().count()).sum::<usize>();
    let main = blocks.iter().copied().rev().max_by_key(marks);
    let main = main.ok_or(Cause::Unrecognised { wanted: Content::Position })?;
    let (mut own, mut assumed) = (main.to_vec(), Vec::new());
    // A short line of numbers at either end, or apart from the rows, may give the total or the size.
    let usual = split::usual_count(main);
    let has_gaps = |lines: &[PlainLine]| {
        split::cells(lines, None).is_ok_and(|rows| rows.concat().contains(&Sign::Symbol(' ')))
    };
    let is_figures = |line: &mut PlainLine| {
        let others = if line.number == main[main.len() - 1].number {
            &main[..main.len() - 1]
        } else {
            &main[1..]
        };
        let size = [split::usual_count(others), others.len()];
        let is_size = |numbers: Vec<usize>| {
            numbers.len() == 3
                && line.number == main[0].number
                && numbers[..2] == size
                && size[1] == 3
        };
        (line.numbers().is_some() && split::count(line) != usual && !has_gaps(others))
            || line.numbers().is_some_and(is_size)
    };
    let mut figures = Vec::from_iter(own.pop_if(|last| {
        is_figures(last) && last.words().count() == 1 && labels::of_columns(last).is_none()
    }));
    while own.len() > 1 && figures.len() < 2 && is_figures(&mut own[0]) && !starts_with_labels(&own)
    {
        figures.push(own.remove(0));
    }
    assumed.extend(labels::strip(&mut own).then_some(Assumption::Labels));
    if let Some(extra) = own.get(usize::from(Size::MAX_SIDE)) {
        return Err(Cause::GridTooLarge.on_line(extra.number));
    }
    let rows = split::cells(&own, None)?;
    let (width, height) = (rows[0].len(), rows.len());
    let mut total = None;
    for line in &figures {
        let Some(stated) = stated_total(line, width, height) else {
            return Err(split::odd_row(main, Some(usual)));
        };
        total = stated.map(|mines| (mines, line.number)).or(total);
    }
    for block in blocks.into_iter().filter(|block| block[0].number != main[0].number) {
        let is_grid =
            block.len() > 1 && split::cells(block, None).is_ok_and(|rows| rows[0].len() > 1);
        let is_labels = labels::of_columns(&block[0])
            .is_some_and(|(_, is_sure)| is_sure || !assumed.is_empty());
        let could_be_row = [width, usual].contains(&split::count(&block[0])) && !is_labels;
        if is_grid || could_be_row {
            // A row with a word in it also parts the rows above from those below.
            let is_between =
                |it: &&PlainLine| (it.number > block[0].number) != (it.number > main[0].number);
            let has_cells =
                |it: &&PlainLine| 2 * it.words().filter(|word| word.len() == 1).count() > width;
            let mut spoilt = lines.iter().filter(is_between).filter(has_cells);
            if let Some((line, (found, column))) =
                spoilt.find_map(|it| Some((it.number, it.first_word()?)))
            {
                return Err(Cause::Character { found, content: Content::Position }.at(line, column));
            }
            return Err(Cause::SeveralBoards.on_line(block[0].number.max(main[0].number)));
        }
        total = total
            .or(stated_total(&block[0], width, height).flatten().map(|it| (it, block[0].number)));
    }
    // A row with a slip in it can look like a word, and one with words after it like a title.
    let beside = |line: &&PlainLine| {
        line.number + 1 == main[0].number || line.number == main[main.len() - 1].number + 1
    };
    for line in lines.iter().filter(beside) {
        let has_slip = line.marks().count() == width && 3 * line.strange_letters() <= width;
        let could_be_row = has_slip || (width > 2 && line.before_remark(width).is_some());
        if let Some((found, column)) = line.first_word().filter(|_| could_be_row) {
            return Err(
                Cause::Character { found, content: Content::Position }.at(line.number, column)
            );
        }
    }
    assumed.extend(total.map(|(mines, _)| Assumption::Total(mines)));
    Ok(Grid { rows, total, cut: None, assumed })
}

fn starts_with_labels(lines: &[PlainLine]) -> bool {
    let mut unlabelled = lines.to_vec();
    labels::strip(&mut unlabelled) && unlabelled[0].number != lines[0].number
}

/// What a line of numbers says of the total, if it makes sense above a grid of this size.
fn stated_total(line: &PlainLine, width: usize, height: usize) -> Option<Option<usize>> {
    let is_size = |a, b| [(width, height), (height, width)].contains(&(a, b));
    let digits = line.marks().count();
    match line.numbers()?[..] {
        // A counter has a leading 0, and shows only the mines that are left.
        [_] if digits > 1 && digits != width && line.marks().next()?.0 == '0' && digits <= 3 => {
            Some(None)
        }
        // A row that lacks one cell is likelier than a total that is so long.
        [mines] => {
            (mines < width * height && (digits == 1 || digits + 1 < width)).then_some(Some(mines))
        }
        [a, b] => is_size(a, b).then_some(None),
        [a, b, mines] => is_size(a, b).then_some(Some(mines)),
        _ => None,
    }
}
