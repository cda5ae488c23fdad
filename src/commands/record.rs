//! Finding the game that a RECORD argument names.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::context::Context;
use crate::files;
use crate::i18n::t;
use crate::midend::Header;
use crate::store::{GameId, Record};

/// `name` is `last`, an id from the history, or else a replay file.
pub fn load(name: &Path, context: &Context) -> Result<Record> {
    let lang = context.lang;
    let word = crate::typed::normalise(&name.to_string_lossy());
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
        Ok(Record { header: Header::foreign(&replay), replay })
    }
}
