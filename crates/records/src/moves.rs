//! A game's layout and input, as the bytes that are stored.

use std::sync::Arc;

use saolei_core::{Event, Layout, Spec};
use serde::{Deserialize, Serialize};

use crate::{Rejection, codec, packed};

/// All that is needed to play a game again. A clone shares the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    /// As [`codec::pack`] writes it. `None` while the mines are not laid.
    pub layout: Option<Arc<[u8]>>,
    /// As [`packed::pack`] writes it.
    pub input: Arc<[u8]>,
}

impl Moves {
    pub fn new(layout: Option<&Layout>, events: &[Event]) -> Self {
        let layout = layout.map(|layout| codec::pack(layout).into());
        Self { layout, input: packed::pack(events).into() }
    }

    /// Joins what a store holds: the input that was written whole, and the events appended since.
    pub fn join(
        layout: Option<Vec<u8>>,
        whole: Option<Vec<u8>>,
        appended: &[Event],
    ) -> Result<Self, Rejection> {
        let input = match whole {
            Some(whole) if appended.is_empty() => whole,
            Some(whole) => {
                let earlier = packed::unpack(&whole).ok_or(Rejection::Input)?;
                packed::pack(&[&earlier, appended].concat())
            }
            None => packed::pack(appended),
        };
        Ok(Self { layout: layout.map(Arc::from), input: input.into() })
    }

    pub fn layout(&self, spec: Spec) -> Result<Option<Layout>, Rejection> {
        let unpack = |bytes| codec::unpack(bytes, spec).ok_or(Rejection::Layout);
        self.layout.as_deref().map(unpack).transpose()
    }

    pub fn events(&self) -> Result<Vec<Event>, Rejection> {
        packed::unpack(&self.input).ok_or(Rejection::Input)
    }
}

/// Tells one input from another without reading either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trail {
    pub events: usize,
    /// A hash of the events. It fits a JavaScript number, and stored games depend on it.
    pub digest: u64,
    /// One of the events has opened a cell.
    pub has_opened: bool,
}

impl Trail {
    pub fn is_same_input(self, other: Self) -> bool {
        (self.events, self.digest) == (other.events, other.digest)
    }

    /// The trail once `events` have followed.
    pub fn extended(self, events: &[Event], has_opened: bool) -> Self {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |digest: u64, word: u64| (digest ^ word).wrapping_add(1).wrapping_mul(ODD) >> 11;
        let add = |digest, event: &Event| {
            let (kind, at) = codec::encode(event.input);
            let place = u64::from(at.x.cast_unsigned()) << 32 | u64::from(at.y.cast_unsigned());
            mix(mix(digest, event.time_ms << 5 | kind as u64), place)
        };
        let digest = events.iter().fold(self.digest, add);
        Self { events: self.events + events.len(), digest, has_opened }
    }
}
