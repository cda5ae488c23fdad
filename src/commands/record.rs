//! Finding the game that a RECORD argument names.

use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::text::files::several_games;
use saolei_app::text::t;
use saolei_records::{GameId, Record};

use crate::context::Context;
use crate::files;
use crate::store::{self, Store};

enum Name {
    Last,
    Id(store::Number),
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
    let stored = |id: &dyn Fn(&Store) -> Result<Option<GameId>, store::Error>| {
        context.query(|store| id(store)?.map_or(Ok(None), |id| store.record(&id)))
    };
    let records = match Name::of(name) {
        Name::Last => {
            vec![stored(&Store::last_id)?.ok_or_else(|| anyhow!(t!(lang, "history-empty")))?]
        }
        Name::Id(number) => {
            let missing = || anyhow!(t!(lang, "no-such-game", id = number.to_string()));
            vec![stored(&|store| store.id_of(number))?.ok_or_else(missing)?]
        }
        Name::File => {
            let replays = files::read(name, lang, |bytes, extension| {
                saolei_formats::read_replays(bytes, extension, &files::decode_name(lang))
            })?;
            replays.into_iter().map(Record::from_file).collect()
        }
    };
    // A stored game may have come by an import, and undoing that must not make its layout new again.
    records.iter().for_each(|record| context.remember_seen(&record.replay.layout));
    Ok(records)
}
