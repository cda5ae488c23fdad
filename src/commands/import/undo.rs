//! `saolei import --undo`: taking the last import back.

use std::io::Write;

use anyhow::{Result, anyhow};
use saolei_app::text::{records, t};
use saolei_records::changes::{Undo, Undone};

use crate::commands::question;
use crate::context::Context;
use crate::output;
use crate::report::history::minute;
use crate::store;

pub fn run(may_ask: bool, json: bool, context: &Context) -> Result<()> {
    let (lang, mut undo) = (context.lang, Undo { only: None });
    let found =
        |undone: Option<Undone>| undone.ok_or_else(|| anyhow!(t!(lang, "import-nothing-to-undo")));
    if may_ask {
        let preview = found(context.change(|store| Ok(store.ask(&undo)?.outcome))?)?;
        let lines = records::undo_preview(&preview, &minute(preview.import.id), lang);
        let answer = question::ask(&lines, &t!(lang, "undo-question"))?;
        if !["y", "yes", "是"].contains(&answer.as_str()) {
            return output::say(&[t!(lang, "import-called-off")]);
        }
        undo.only = Some(preview.import.id);
    }
    let undone = found(context.change(|store| {
        store.store_unsaved()?;
        store.tidy(store::now_unix_ms())?;
        store.run(&undo)
    })?)?;
    if !json {
        return output::say(&records::undone(&undone, lang));
    }
    let Undone { removed, reverted, returned, attempts, .. } = undone;
    let counts = serde_json::json!({
        "removed": removed, "attempts": attempts, "reverted": reverted, "returned": returned,
    });
    let mut out = output::stdout();
    output::json_line(&mut out, &counts)?;
    Ok(out.flush()?)
}
