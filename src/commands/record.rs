//! Finding the game that a RECORD argument names.

use std::path::Path;

use anyhow::{Result, anyhow};
use saolei_app::records::{GameId, Record};
use saolei_app::setup::Daily;
use saolei_app::text::t;

use crate::context::Context;
use crate::{files, store};

/// `name` is `last`, an id from the history, or else a replay file.
pub fn load(name: &Path, context: &Context) -> Result<Record> {
    let lang = context.lang;
    let word = saolei_app::typed::normalise(&name.to_string_lossy());
    if word == "last" {
        let last = context.query(|store| match store.entries(Some(1))?.first() {
            Some(entry) => store.record(entry.id),
            None => Ok(None),
        });
        last?.ok_or_else(|| anyhow!(t!(lang, "history-empty")))
    } else if let Ok(id) = word.parse::<GameId>() {
        let record = context.query(|store| store.record(id))?;
        record.ok_or_else(|| anyhow!(t!(lang, "no-such-game", id = word)))
    } else {
        let replay = files::read(name, lang, saolei_formats::read_replay)?;
        if Daily::could_be(&replay.layout) {
            store::remember_seen(&context.records_folder, &replay.layout);
        }
        Ok(Record::from_file(replay))
    }
}
