//! `saolei history`: the finished games, oldest first.

use std::io::Write;

use anyhow::Result;
use saolei_app::keyword::Keyword;
use saolei_app::records::{Entry, GameId};
use saolei_app::setup::{Difficulty, Rules};
use saolei_app::text::t;
use serde::Serialize;

use crate::context::Context;
use crate::output::{self, JsonSpec};
use crate::report::history::table;

/// The rules of a game, as `history` and `stats` give them.
#[derive(Serialize)]
pub struct JsonRules {
    #[serde(flatten)]
    spec: JsonSpec,
    mode: &'static str,
    first_click: &'static str,
}

impl From<Rules> for JsonRules {
    fn from(rules: Rules) -> Self {
        Self {
            spec: rules.spec.into(),
            mode: rules.mode().keyword(),
            first_click: rules.first_click().keyword(),
        }
    }
}

#[derive(Serialize)]
struct JsonEntry {
    id: GameId,
    #[serde(flatten)]
    rules: JsonRules,
    result: &'static str,
    time_ms: u64,
    bbbv: usize,
    practice: bool,
    ended_unix_ms: i64,
    difficulty: Option<Difficulty>,
}

pub fn run(limit: Option<usize>, json: bool, context: &Context) -> Result<()> {
    let entries = context.query(|store| store.entries(limit))?;
    let mut out = output::stdout();
    if json {
        for Entry { id, header, outcome, time_ms, bbbv, ended_unix_ms, .. } in entries {
            let (rules, result, practice) =
                (header.rules.into(), outcome.keyword(), header.practice);
            let difficulty = header.rules.difficulty();
            output::json_line(
                &mut out,
                &JsonEntry {
                    id,
                    rules,
                    result,
                    time_ms,
                    bbbv,
                    practice,
                    ended_unix_ms,
                    difficulty,
                },
            )?;
        }
    } else if entries.is_empty() {
        writeln!(out, "{}", t!(context.lang, "history-empty"))?;
    } else {
        table(&entries, context.lang).iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(out.flush()?)
}
