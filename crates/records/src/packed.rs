//! A game's input in a few bytes an event. Stored games and backups depend on this encoding.
//!
//! A replay from another program has thousands of pointer moves, far too many for a row each.

use saolei_core::{Event, Point};

use crate::{MOST_MS, codec};

/// The change in time, the kind, and the change in position across and down.
type Step = (i64, u8, i32, i32);

pub fn pack(events: &[Event]) -> Vec<u8> {
    let mut last = (0_u64, Point { x: 0, y: 0 });
    let step = |event: &Event| {
        let (kind, at) = codec::encode(event.input);
        let (time_ms, from) = std::mem::replace(&mut last, (event.time_ms, at));
        let elapsed = event.time_ms.wrapping_sub(time_ms).cast_signed();
        (elapsed, kind as u8, at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y))
    };
    let steps: Vec<Step> = events.iter().map(step).collect();
    postcard::to_allocvec(&steps).expect("numbers can always be encoded")
}

/// `None` if the bytes are damaged.
pub fn unpack(bytes: &[u8]) -> Option<Vec<Event>> {
    let (steps, rest): (Vec<Step>, _) = postcard::take_from_bytes(bytes).ok()?;
    let (mut time_ms, mut at) = (0_u64, Point { x: 0, y: 0 });
    let event = |(elapsed, kind, across, down): Step| {
        time_ms = time_ms.checked_add_signed(elapsed).filter(|&time| time <= MOST_MS)?;
        at = Point { x: at.x.wrapping_add(across), y: at.y.wrapping_add(down) };
        Some(Event { time_ms, input: codec::decode(kind.into(), at)? })
    };
    rest.is_empty().then(|| steps.into_iter().map(event).collect())?
}

#[cfg(test)]
mod tests {
    use saolei_core::{Button, Input};

    use super::*;

    #[test]
    fn the_encoding_is_the_documented_one() {
        let events = [
            Event { time_ms: 100, input: Input::Press(Button::Left, Point { x: 8, y: 24 }) },
            Event { time_ms: 99, input: Input::Hover(Point::OFF_BOARD) },
        ];
        let bytes = [2, 200, 1, 1, 16, 48, 1, 0, 17, 49];
        assert_eq!(pack(&events), bytes);
        assert_eq!(unpack(&bytes).unwrap(), events);
    }

    #[test]
    fn damage_is_noticed() {
        let (cut, long, early, unknown) =
            ([1, 0, 0, 0], [1, 0, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 0, 200, 0, 0]);
        for bytes in [&cut[..], &long, &early, &unknown] {
            assert_eq!(unpack(bytes), None);
        }
    }
}
