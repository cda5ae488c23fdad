//! Finding the game that a RECORD argument names.

use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::text::files::several_games;
use saolei_app::text::t;
use saolei_records::{Daily, GameId, Record};

use crate::context::Context;
use crate::{files, store};

enum Name {
    Last,
    Id(GameId),
    File,
}

impl Name {
    fn of(name: &Path) -> Self {
        match saolei_app::text::typed::normalise(&name.to_string_lossy()).as_str() {
            "last" => Self::Last,
            word => word.parse().map_or(Self::File, Self::Id),
        }
    }
}

pub fn is_file(name: &Path) -> bool {
    matches!(Name::of(name), Name::File)
}

/// The one game of `name`, which is `last`, an id from the history, or else a replay file.
pub fn load(name: &Path, context: &Context) -> Result<Record> {
    <[_; 1]>::try_from(load_all(name, context)?)
        .map(|[record]| record)
        .map_err(|all| files::failure(name, &several_games(all.len(), context.lang)))
}

/// As [`load`], but a file may hold several games.
pub fn load_all(name: &Path, context: &Context) -> Result<Vec<Record>> {
    let lang = context.lang;
    match Name::of(name) {
        Name::Last => {
            let last = context.query(|store| match store.last_id()? {
                Some(id) => store.record(id),
                None => Ok(None),
            });
            Ok(vec![last?.ok_or_else(|| anyhow!(t!(lang, "history-empty")))?])
        }
        Name::Id(id) => {
            let record = context.query(|store| store.record(id))?;
            Ok(vec![record.ok_or_else(|| anyhow!(t!(lang, "no-such-game", id = id.to_string())))?])
        }
        Name::File => {
            let replays = files::read(name, lang, |bytes, extension| {
                saolei_formats::read_replays(bytes, extension, &files::decode_name(lang))
            })?;
            for replay in replays.iter().filter(|replay| Daily::could_be(&replay.layout)) {
                store::remember_seen(&context.records_folder, &replay.layout);
            }
            Ok(replays.into_iter().map(Record::from_file).collect())
        }
    }
}
