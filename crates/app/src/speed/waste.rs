//! Finding the clicks that a game could have done without.
//!
//! No click is blamed twice, so the same game less every one of them opens the same cells.

use saolei_core::{Cell, Clicks, Input, Layout, Mark, Move, Replay, Tile, View};
use saolei_records::keyword_enum;
use serde::{Deserialize, Serialize};

keyword_enum! {
    pub enum WasteKind {
        /// A chord that opened nothing.
        EmptyChord = "empty-chord",
        /// A left or right click that changed nothing.
        EmptyClick = "empty-click",
        /// A flag that no chord needed.
        UnusedFlag = "unused-flag",
        /// A right click that took a flag away, or that set or cleared a question mark.
        RemovedFlag = "removed-flag",
        /// A click on a number that an opening uncovers anyway.
        OpeningEdge = "opening-edge",
        /// Single clicks around a number whose mines were plain to see.
        MissedChord = "missed-chord",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waste {
    pub kind: WasteKind,
    /// The index of the click's event; for a missed chord, of the first click that it replaces.
    pub event: usize,
    /// The time on the clock.
    pub at_ms: u64,
    /// The cell that was clicked, or the number to chord. `None` off the board.
    pub cell: Option<Cell>,
    /// How many clicks were lost.
    pub clicks: u32,
    /// For a missed chord, the cells that were opened one by one, and the flags that it needed.
    pub opened: Vec<Cell>,
    pub flags: Vec<Cell>,
}

/// In the order of the game.
pub fn wasted_clicks(replay: &Replay) -> Vec<Waste> {
    let mut search = Search::new(replay);
    let mut play = replay.play_to(0);
    for (index, &event) in replay.events.iter().enumerate() {
        let (clicks, view) = (play.clicks(), play.game().view());
        let missed = match play.peek(event.input) {
            Some(Move::Open(cell)) if search.note(cell).single_click == Some(index) => {
                search.missed_chord(view, cell)
            }
            _ => None,
        };
        let made = play.feed(event);
        let waste = |kind| Waste {
            kind,
            event: index,
            at_ms: play.time_ms(),
            cell: play.pointer(),
            clicks: 1,
            opened: Vec::new(),
            flags: Vec::new(),
        };
        match missed {
            Some(chord) => search.take_chord(chord, waste(WasteKind::MissedChord)),
            None if matches!(event.input, Input::AutoFlag(_)) => {}
            None => search.take_click(made, [clicks, play.clicks()], waste),
        }
    }
    search.finish(play.game().view())
}

struct Chord {
    number: Cell,
    opened: Vec<Cell>,
    flags: Vec<Cell>,
}

impl Chord {
    fn saving(&self) -> usize {
        self.opened.len().saturating_sub(1 + self.flags.len())
    }
}

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
struct Note {
    /// The event of the left click that opened it, unless a missed chord has replaced that. The
    /// game's first click has none, since no choice made then is better than another.
    single_click: Option<usize>,
    /// One of the missed chords so far would have flagged it.
    has_extra_flag: bool,
    /// The place in `found` of its latest flag, or of its click as an opening's edge.
    suspect: Option<usize>,
}

struct Search<'a> {
    layout: &'a Layout,
    /// In reading order.
    notes: Vec<Note>,
    /// Every suspect click, until it turns out to have been needed.
    found: Vec<Option<Waste>>,
    /// The place in `found` of the latest right click that did nothing.
    empty_right: Option<usize>,
    /// How many of `found` are from before the start, and no longer count as clicks.
    forgotten: usize,
}

impl<'a> Search<'a> {
    fn new(replay: &'a Replay) -> Self {
        let mut play = replay.play_to(0);
        let opened = replay.events.iter().enumerate().filter_map(|(index, &event)| {
            let Some(Move::Open(cell)) = play.feed(event) else { return None };
            Some((cell, index)).filter(|_| !replay.layout.is_mine(cell))
        });
        let (layout, notes) = (&replay.layout, vec![Note::default(); replay.layout.size().area()]);
        let mut search = Self { layout, notes, found: Vec::new(), empty_right: None, forgotten: 0 };
        for (cell, event) in opened.skip(1) {
            search.note_mut(cell).single_click = Some(event);
        }
        search
    }

    fn note(&self, cell: Cell) -> Note {
        self.notes.get(self.layout.size().index(cell)).copied().unwrap_or_default()
    }

    fn note_mut(&mut self, cell: Cell) -> &mut Note {
        &mut self.notes[self.layout.size().index(cell)]
    }

    /// The chord that saves most in place of the click on `cell` and later ones.
    fn missed_chord(&self, view: &View, cell: Cell) -> Option<Chord> {
        let size = view.size();
        let chord_on = |number: Cell| {
            let (mut opened, mut flags) = (Vec::new(), Vec::new());
            for near in size.neighbours(number).filter(|&near| !is_open(view, near)) {
                match (self.layout.is_mine(near), view.tile(near) == Some(Tile::FLAG)) {
                    (true, true) => {}
                    (true, false) if self.note(near).has_extra_flag => {}
                    (true, false) if is_plain_mine(view, near) => flags.push(near),
                    (false, false) => {
                        opened.extend(self.note(near).single_click.map(|_| near));
                    }
                    _ => return None,
                }
            }
            Some(Chord { number, opened, flags })
        };
        let chords = size.neighbours(cell).filter(|&near| is_open(view, near)).filter_map(chord_on);
        chords.filter(|chord| chord.saving() > 0).max_by_key(Chord::saving)
    }

    fn take_chord(&mut self, chord: Chord, waste: Waste) {
        self.clear_suspects(chord.number);
        chord.opened.iter().for_each(|&cell| self.note_mut(cell).single_click = None);
        chord.flags.iter().for_each(|&cell| self.note_mut(cell).has_extra_flag = true);
        let (cell, clicks) = (Some(chord.number), chord.saving() as u32);
        let Chord { opened, flags, .. } = chord;
        self.found.push(Some(Waste { cell, clicks, opened, flags, ..waste }));
    }

    fn take_click(
        &mut self,
        made: Option<Move>,
        [before, after]: [Clicks; 2],
        waste: impl Fn(WasteKind) -> Waste,
    ) {
        if after.total() == 0 {
            // Clicks before the start are forgotten once no flag stands.
            self.found.iter_mut().skip(self.forgotten).for_each(|waste| *waste = None);
            self.forgotten = self.found.len();
            return;
        }
        if after.right < before.right
            && let Some(half_of_a_chord) = self.empty_right.take()
        {
            self.found[half_of_a_chord] = None;
        }
        let place = self.found.len();
        let kind = match made {
            Some(Move::Chord(number)) => return self.clear_suspects(number),
            Some(Move::Open(cell)) if self.is_opening_edge(cell) => WasteKind::OpeningEdge,
            Some(Move::Open(_)) => return,
            Some(Move::Mark(_, Mark::Flag)) => WasteKind::UnusedFlag,
            Some(Move::Mark(..)) => WasteKind::RemovedFlag,
            None if after.chords > before.chords => WasteKind::EmptyChord,
            None if after.total() > before.total() => WasteKind::EmptyClick,
            None => return,
        };
        match made {
            Some(Move::Mark(cell, Mark::Blank | Mark::Question)) => {
                self.note_mut(cell).suspect = None
            }
            Some(action) => self.note_mut(action.cell()).suspect = Some(place),
            None if after.right > before.right => self.empty_right = Some(place),
            None => {}
        }
        self.found.push(Some(waste(kind)));
    }

    fn is_opening_edge(&self, cell: Cell) -> bool {
        let is_zero = |cell| self.layout.number(cell) == Some(0);
        self.note(cell).single_click.is_some()
            && !is_zero(cell)
            && self.layout.size().neighbours(cell).any(is_zero)
    }

    /// A chord on `number` needs that cell open, and the flags around it.
    fn clear_suspects(&mut self, number: Cell) {
        for cell in self.layout.size().block(number) {
            let needed =
                if cell == number { WasteKind::OpeningEdge } else { WasteKind::UnusedFlag };
            if let Some(place) = self.note(cell).suspect {
                self.found[place].take_if(|suspect| suspect.kind == needed);
            }
        }
    }

    /// In a game that was cut short, a click counts only if no later chord could have needed it.
    fn finish(mut self, view: &View) -> Vec<Waste> {
        let (size, layout) = (view.size(), self.layout);
        let is_left = |cell| !layout.is_mine(cell) && !is_open(view, cell);
        let could_chord = |cell| !layout.is_mine(cell) && size.neighbours(cell).any(is_left);
        for (cell, note) in size.cells().zip(&self.notes) {
            let Some(place) = note.suspect else { continue };
            self.found[place].take_if(|suspect| match suspect.kind {
                WasteKind::OpeningEdge => could_chord(cell),
                _ => layout.is_mine(cell) && size.neighbours(cell).any(could_chord),
            });
        }
        self.found.into_iter().flatten().collect()
    }
}

fn is_open(view: &View, cell: Cell) -> bool {
    view.tile(cell).is_some_and(Tile::is_open)
}

/// Whether one number alone shows that `cell` is a mine.
fn is_plain_mine(view: &View, cell: Cell) -> bool {
    view.size().neighbours(cell).any(|number| crate::board::has_only_mines_left(view, number))
}
