use saolei_core::{Layout, Size};

/// A layout from rows of `*` and `.`.
pub fn layout(rows: &[&str]) -> Layout {
    let size = Size::new(rows[0].len(), rows.len()).expect("a size within the limits");
    let is_mine = |cell: saolei_core::Cell| {
        rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*'
    };
    Layout::from_fn(size, is_mine).expect("a safe cell")
}
