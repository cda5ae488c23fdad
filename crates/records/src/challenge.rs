//! A win as a short code for a link: its board, a name, and when each cell was opened.
//! docs/challenges.md has the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use saolei_core::{Cell, Event, Game, Input, Layout, Mode, Move, Replay, Size, Status, Tile};
use serde::{Deserialize, Serialize};

use crate::{Daily, Difficulty, MOST_MS, Name, Reason, Record, codec};

/// No longer code is made or read.
pub const MOST_CHARACTERS: usize = 100_000;
/// A code of this length leaves room for the site's address in a link of 1,500 characters.
const SHORT_CHARACTERS: usize = 1300;
/// The moves' times are rounded to this, or to a multiple of it if that keeps the code short.
const FINEST_TICK_MS: u64 = 50;
const VERSION: u8 = 1;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotAWin,
    /// The text has no code in it at all.
    Missing,
    TooLong,
    /// The code is cut short or altered, or its moves do not win its board.
    Damaged,
    /// A later release made the code.
    Newer,
}

/// Its steps always win its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub name: Name,
    pub is_fair: bool,
    /// The sender had hints, or took a move back.
    pub helped: bool,
    /// The daily that the board is said to be, with its grade. Only dealing that daily can tell.
    pub daily: Option<(Daily, Option<Difficulty>)>,
    /// The time of the challenge that this one answers. It is only shown.
    pub answers_ms: Option<u64>,
    layout: Layout,
    steps: Vec<Step>,
}

/// Opens a closed cell, or all the safe neighbours of an open one. Flags are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    at_ms: u64,
    cell: Cell,
}

/// Links depend on the order and the types here.
#[derive(Serialize, Deserialize)]
struct Packed {
    name: Name,
    is_fair: bool,
    helped: bool,
    daily: Option<(u64, Option<Difficulty>)>,
    answers_ms: Option<u64>,
    width: usize,
    height: usize,
    mines: Vec<u8>,
    tick_ms: u64,
    /// What rounding took from the last step, so that the winning time is exact.
    rest_ms: u64,
    /// For each step, the ticks since the last one times the number of cells, plus its cell's place.
    steps: Vec<u64>,
}

/// Makes a step, and returns the cells that it clicked.
fn make(game: &mut Game, layout: &Layout, cell: Cell) -> Vec<Cell> {
    let mut cells = match game.view().tile(cell).is_some_and(Tile::is_open) {
        true => layout.size().neighbours(cell).filter(|&near| !layout.is_mine(near)).collect(),
        false => vec![cell],
    };
    cells.retain(|&cell| game.apply(Move::Open(cell)));
    cells
}

impl Challenge {
    pub fn of(Record { header, replay }: &Record, name: Name) -> Result<Self, Problem> {
        let layout = replay.layout.clone();
        let (mut play, mut unflagged, mut steps) =
            (replay.play_to(0), Game::new(layout.clone()), Vec::new());
        for &event in &replay.events {
            let was_open = |cell| unflagged.view().tile(cell).is_some_and(Tile::is_open);
            // A flag can keep a cell closed that the steps, which have no flags, have opened already.
            let cell = match play.feed(event) {
                Some(Move::Open(cell)) if !was_open(cell) => cell,
                Some(Move::Chord(cell)) => cell,
                _ => continue,
            };
            if !make(&mut unflagged, &layout, cell).is_empty() {
                let earliest = steps.last().map_or(0, |last: &Step| last.at_ms);
                steps.push(Step { at_ms: play.time_ms().max(earliest), cell });
            }
        }
        let last = steps.last_mut().filter(|_| play.game().status() == Status::Won);
        last.ok_or(Problem::NotAWin)?.at_ms = play.time_ms();
        Ok(Self {
            name,
            is_fair: header.rules.mode() == Mode::Fair,
            helped: header.helped || replay.helped || header.practice.contains(Reason::Continued),
            daily: header.daily.map(|date| (date, header.rules.difficulty())),
            answers_ms: None,
            layout,
            steps,
        })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The first cell that the sender opened.
    pub fn start(&self) -> Cell {
        self.steps[0].cell
    }

    pub fn time_ms(&self) -> u64 {
        self.steps[self.steps.len() - 1].at_ms - self.steps[0].at_ms
    }

    /// The win as a game without flags.
    pub fn replay(&self) -> Replay {
        let mut game = Game::new(self.layout.clone());
        let events = self.steps.iter().flat_map(|&Step { at_ms, cell }| {
            let open = move |cell| Event { time_ms: at_ms, input: Input::Direct(Move::Open(cell)) };
            make(&mut game, &self.layout, cell).into_iter().map(open)
        });
        Replay::new(self.layout.clone(), events.collect())
    }

    pub fn code(&self) -> Result<String, Problem> {
        let codes: Vec<String> =
            (0..12).filter_map(|power| self.code_with(FINEST_TICK_MS << power)).collect();
        let shortest = codes.iter().map(String::len).min().unwrap_or(0);
        let enough = SHORT_CHARACTERS.max(shortest + shortest / 20).min(MOST_CHARACTERS);
        codes.into_iter().find(|code| code.len() <= enough).ok_or(Problem::TooLong)
    }

    fn code_with(&self, tick_ms: u64) -> Option<String> {
        let (size, mut ticks_before) = (self.layout.size(), 0);
        let step = |step: &Step| {
            let ticks = step.at_ms / tick_ms;
            let gap = ticks.checked_sub(std::mem::replace(&mut ticks_before, ticks))?;
            gap.checked_mul(size.area() as u64)?.checked_add(size.index(step.cell) as u64)
        };
        let packed = Packed {
            name: self.name.clone(),
            is_fair: self.is_fair,
            helped: self.helped,
            daily: self.daily.map(|(date, grade)| (date.seed(), grade)),
            answers_ms: self.answers_ms,
            width: size.width().into(),
            height: size.height().into(),
            mines: codec::pack(&self.layout),
            tick_ms,
            rest_ms: self.steps.last()?.at_ms % tick_ms,
            steps: self.steps.iter().map(step).collect::<Option<_>>()?,
        };
        let mut bytes = postcard::to_allocvec(&(VERSION, packed)).ok()?;
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        // The code then ends in a letter. Messengers leave a final `-` or `_` out of a link.
        bytes.push(0);
        Some(URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Plays the code's moves on its board, and so believes neither its result nor its time.
    pub fn read(code: &str) -> Result<Self, Problem> {
        if code.len() > MOST_CHARACTERS {
            return Err(Problem::TooLong);
        }
        let bytes = URL_SAFE_NO_PAD.decode(code).map_err(|_| Problem::Damaged)?;
        let parts = bytes.strip_suffix(&[0]).and_then(<[u8]>::split_last_chunk);
        let checked =
            parts.filter(|(body, sum)| CHECKSUM.checksum(body) == u32::from_le_bytes(**sum));
        match checked.map(|(body, _)| body) {
            Some([VERSION, packed @ ..]) => {
                postcard::from_bytes(packed).ok().and_then(Self::unpack).ok_or(Problem::Damaged)
            }
            Some([version, ..]) if *version > VERSION => Err(Problem::Newer),
            _ => Err(Problem::Damaged),
        }
    }

    fn unpack(packed: Packed) -> Option<Self> {
        let size = Size::new(packed.width, packed.height).ok()?;
        let layout = codec::unpack_sized(&packed.mines, size)?;
        let (area, mut game, mut at_ms) = (size.area() as u64, Game::new(layout.clone()), 0_u64);
        let mut steps = Vec::new();
        for (index, &step) in packed.steps.iter().enumerate() {
            let rest_ms = if index + 1 == packed.steps.len() { packed.rest_ms } else { 0 };
            at_ms = at_ms
                .checked_add((step / area).checked_mul(packed.tick_ms)?)?
                .checked_add(rest_ms)?;
            let cell = size.cell((step % area) as usize);
            if at_ms > MOST_MS || make(&mut game, &layout, cell).is_empty() {
                return None;
            }
            steps.push(Step { at_ms, cell });
        }
        let Packed { name, is_fair, helped, daily, answers_ms, .. } = packed;
        let daily = daily.and_then(|(seed, grade)| Some((Daily::from_seed(seed)?, grade)));
        (game.status() == Status::Won).then_some(Self {
            name,
            is_fair,
            helped,
            daily,
            answers_ms,
            layout,
            steps,
        })
    }
}
