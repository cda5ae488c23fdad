//! Importing replays and backups. The worker's script reads the files, and stores what it is told to.

use std::collections::VecDeque;

use saolei_app::text::records::{self, MOST_PLAYERS};
use saolei_app::text::{self, t};
use saolei_records::backup::{self, Item, Reader};
use saolei_records::import::{self, Found, Report, Taken};
use saolei_records::portable::{self, DailyGame, PortableGame};
use saolei_records::{Daily, codec};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::files::{date_to_utc, decode_name};
use super::game_row::{ListedGame, StoredCopy};
use super::history::History;
use crate::convert::{Result, from_js, invalid, to_js};
use crate::language::lang;
use crate::rows::{AttemptRow, layout_key};

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Step {
    /// Give `merge` those of these games that are stored.
    Compare {
        ids: Vec<String>,
    },
    /// Store the game, in place of any that it was compared with.
    Game {
        row: Box<ListedGame>,
        #[tsify(type = "Uint8Array | undefined")]
        layout: Option<ByteBuf>,
        #[tsify(type = "Uint8Array")]
        input: ByteBuf,
        seen: Option<String>,
    },
    /// Store it unless it is there, and then say so with `countAttempt`.
    Attempt {
        attempt: AttemptRow,
    },
    Seen {
        seen: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    sentences: Vec<String>,
    /// Each name as it is stored and as it is shown, with its number of games.
    players: Vec<(String, String, usize)>,
    can_be_undone: bool,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Import {
    replays: VecDeque<PortableGame>,
    backup: Reader,
    items: VecDeque<Item>,
    comparing: Option<PortableGame>,
    report: Report,
}

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns why the file is refused, if it is.
    #[wasm_bindgen(js_name = readReplays)]
    pub fn read_replays(&mut self, bytes: &[u8], name: &str, modified_at: f64) -> Option<String> {
        let (lang, extension) = (lang(), name.rsplit('.').next());
        let replays = match saolei_formats::read_replays(bytes, extension, &decode_name(lang)) {
            Ok(replays) => replays,
            Err(error) => return Some(text::files::describe(&error, lang)),
        };
        let before = self.replays.len();
        for mut replay in replays {
            date_to_utc(&mut replay);
            self.replays.extend(import::game_of(replay, modified_at as u64));
        }
        (self.replays.len() == before).then(|| t!(lang, "import-no-game"))
    }

    /// Returns why the backup is refused, if it is. While it is only checked, `keeps` is false.
    #[wasm_bindgen(js_name = readLine)]
    pub fn read_line(&mut self, line: &str, keeps: bool) -> Option<String> {
        let read = self.backup.line(line).map(|item| self.items.extend(item.filter(|_| keeps)));
        read.err().map(|problem| records::backup_problem(problem, lang()))
    }

    /// Returns why the backup is refused, if it is cut short. The next line is a first line again.
    #[wasm_bindgen(js_name = endBackup)]
    pub fn end_backup(&mut self) -> Option<String> {
        let ended = std::mem::take(&mut self.backup).finish();
        ended.err().map(|problem| records::backup_problem(problem, lang()))
    }

    /// The next thing to do with what has been read.
    pub fn next(&mut self, history: &mut History) -> Result<Option<Ts<Step>>> {
        // Unlike a backup, a replay never replaces a stored copy.
        while let Some(game) = self.replays.pop_front() {
            let is_new = history.copies_of(&game).is_empty();
            self.report
                .count_replay(&game, Some(if is_new { Taken::Added } else { Taken::Duplicate }));
            if is_new {
                let seen = game.layout.as_ref().filter(|layout| Daily::could_be(layout));
                let seen = seen.map(layout_key);
                return store(game, seen, history);
            }
        }
        let step = self.items.pop_front().map(|item| match item {
            Item::Game(game) => {
                let mut ids = history.copies_of(&game);
                ids.retain(|id| *id != game.uid);
                ids.insert(0, game.uid.clone());
                self.comparing = Some(*game);
                Step::Compare { ids }
            }
            Item::Attempt(attempt) => Step::Attempt { attempt: attempt.into() },
            Item::Seen(layout) => Step::Seen { seen: layout_key(&layout) },
        });
        step.map(to_js).transpose()
    }

    pub fn merge(
        &mut self,
        copies: Vec<Ts<StoredCopy>>,
        history: &mut History,
    ) -> Result<Option<Ts<Step>>> {
        let copies: Vec<_> =
            copies.iter().map(|copy| from_js(copy)?.portable()).collect::<Result<_>>()?;
        let Some(game) = self.comparing.take().ok_or_else(invalid)?.merge(&copies) else {
            self.report.count(Taken::Duplicate);
            return Ok(None);
        };
        self.report.count(if copies.is_empty() { Taken::Added } else { Taken::Updated });
        copies.into_iter().for_each(|copy| history.remove(vec![copy.uid]));
        store(game, None, history)
    }

    #[wasm_bindgen(js_name = countAttempt)]
    pub fn count_attempt(&mut self) {
        self.report.attempts += 1;
    }

    pub fn report(&mut self, refused: usize) -> Result<Ts<ImportReport>> {
        self.report.refused = refused;
        let (report, lang) = (&self.report, lang());
        let players = report.players_by_games().into_iter().take(MOST_PLAYERS);
        to_js(ImportReport {
            sentences: records::import_report(report, lang),
            players: players
                .map(|(name, games)| (name.into(), records::player(name, lang), games))
                .collect(),
            can_be_undone: report.imported - report.updated + report.attempts > 0,
        })
    }
}

fn store(
    game: PortableGame,
    seen: Option<String>,
    history: &mut History,
) -> Result<Option<Ts<Step>>> {
    let row = Box::new(ListedGame::from(&game));
    if game.end.is_some() {
        history.push(&row);
    }
    let layout = game.layout.as_ref().map(|layout| codec::pack(layout).into());
    to_js(Step::Game { row, layout, input: game.input.into(), seen }).map(Some)
}

/// What to do with a file of this name that lies in a folder.
#[wasm_bindgen(js_name = inFolder, unchecked_return_type = "\"read\" | \"try\" | \"pass\"")]
pub fn in_folder(name: &str) -> String {
    String::from(match Found::of(name) {
        Found::Replay => "read",
        Found::MaybeReplay => "try",
        Found::Other => "pass",
    })
}

#[wasm_bindgen(js_name = isBackup)]
pub fn is_backup(head: &str) -> bool {
    backup::is_backup(head)
}

#[wasm_bindgen(js_name = longestLine)]
pub fn longest_line() -> usize {
    backup::MAX_LINE_BYTES
}

/// The ids of those of `dailies` that must become practice.
#[wasm_bindgen(js_name = lateDailies)]
pub fn late_dailies(dailies: Vec<Ts<ListedGame>>) -> Result<Vec<String>> {
    let daily = |row: &Ts<ListedGame>| {
        let ListedGame { id, header, began_at, ended_at, .. } = from_js(row)?;
        let (began_unix_ms, ended_unix_ms) = (began_at as u64, ended_at.map(|ms| ms as i64));
        Ok(DailyGame {
            id: id.clone(),
            uid: id,
            header: header.header()?,
            began_unix_ms,
            ended_unix_ms,
        })
    };
    Ok(portable::late_dailies(&dailies.iter().map(daily).collect::<Result<Vec<_>>>()?))
}

#[wasm_bindgen(js_name = undoneText)]
pub fn undone_text(games: usize, attempts: usize) -> String {
    records::undone(games, attempts, lang())
}
