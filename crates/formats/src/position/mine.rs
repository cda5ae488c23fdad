//! A position exactly as saolei writes it. Programs send thousands of these, and the search for a
//! grid in any text would take ten times as long as solving one.

use saolei_core::{Position, Size, Tile};

/// `None` for any other text, right or wrong, which is then left to that search.
pub(crate) fn read(text: &str) -> Option<Position> {
    let mut lines = text.lines();
    let numbers = lines.next()?.splitn(3, 'x').map(super::facts::number);
    let (size, mines) = match numbers.collect::<Option<Vec<_>>>()?[..] {
        [width, height] => (Size::new(width, height).ok()?, None),
        [width, height, mines] => (Size::new(width, height).ok()?, Some(mines)),
        _ => return None,
    };
    let (mut position, mut cells) = (Position::new(size), size.cells());
    for line in lines {
        (line.len() == usize::from(size.width())).then_some(())?;
        for byte in line.bytes() {
            position.set(cells.next()?, tile(byte)?);
        }
    }
    position.given(mines, None).ok().filter(|_| cells.next().is_none())
}

fn tile(byte: u8) -> Option<Tile> {
    match byte {
        b'0'..=b'8' => Some(Tile::Open(byte - b'0')),
        b'H' => Some(Tile::BLANK),
        b'F' => Some(Tile::FLAG),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use saolei_core::Rng;

    use crate::position::{self, Found};

    #[test]
    fn it_reads_what_the_search_would_find() {
        let (mut rng, mut read) = (Rng::new(1), 0);
        let mut below = |bound| rng.below(bound);
        for _ in 0..5000 {
            let (width, height) = (1 + below(6), 1 + below(6));
            let total = [String::new(), format!("x{}", below(12))];
            let mut text = format!("{width}x{height}{}\n", total[below(2)]);
            let signs = ["HF", "01", "123H", "012345678HHHHHF"][below(4)].as_bytes();
            for _ in 0..height + [0, 0, 0, 1, 2][below(5)] - below(2) {
                let length = width + usize::from(below(20) == 0);
                text.extend((0..length).map(|_| char::from(signs[below(signs.len())])));
                text.push('\n');
            }
            if let Some(position) = super::read(&text) {
                let found = Found { position, assumed: Vec::new() };
                assert_eq!(position::read(&text), Ok(found), "{text}");
                read += 1;
            }
        }
        assert!((1000..4000).contains(&read), "{read}");
    }
}
