//! Connected groups of cells, found a row's run at a time so that a million cells take moments.

use std::ops::Range;

/// The cells of a mask, split into groups that touch, diagonally too.
pub(crate) struct Groups {
    /// Unbroken stretches of one row, as places in reading order.
    runs: Vec<Range<usize>>,
    /// For each run, an earlier one of its group, or itself if it is the first.
    links: Vec<usize>,
}

impl Groups {
    pub(crate) fn of(mask: &[bool], width: usize) -> Self {
        let mut groups = Self { runs: Vec::new(), links: Vec::new() };
        let mut above = 0..0;
        for (row_start, row) in (0..).step_by(width).zip(mask.chunks_exact(width)) {
            let first_of_row = groups.runs.len();
            let mut start = row_start;
            for stretch in row.split(|&is_in| !is_in) {
                if !stretch.is_empty() {
                    groups.add(start..start + stretch.len(), &mut above, width);
                }
                start += stretch.len() + 1;
            }
            above = first_of_row..groups.runs.len();
        }
        for run in 0..groups.links.len() {
            groups.links[run] = groups.links[groups.links[run]];
        }
        groups
    }

    pub(crate) fn count(&self) -> usize {
        self.links.iter().enumerate().filter(|&(run, &link)| run == link).count()
    }

    /// Each run, with the index of the first run of its group.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (Range<usize>, usize)> {
        self.runs.iter().cloned().zip(self.links.iter().copied())
    }

    /// `above` is the runs of the row above that may still touch this run or a later one.
    fn add(&mut self, cells: Range<usize>, above: &mut Range<usize>, width: usize) {
        let run = self.runs.len();
        self.links.push(run);
        while !Range::is_empty(above) && self.runs[above.start].end + width < cells.start {
            above.start += 1;
        }
        for other in above.clone() {
            if self.runs[other].start + width > cells.end {
                break;
            }
            let (one, other) = (self.first_of_group(run), self.first_of_group(other));
            self.links[one.max(other)] = one.min(other);
        }
        self.runs.push(cells);
    }

    fn first_of_group(&mut self, mut run: usize) -> usize {
        while self.links[run] != run {
            self.links[run] = self.links[self.links[run]];
            run = self.links[run];
        }
        run
    }
}
