//! `saolei history`: the finished games, and deleting one.

use std::io::Write;

use anyhow::{Result, ensure};
use saolei_app::text::{records, t};
use saolei_core::Level;
use saolei_records::history::{Origin, Query};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Entry, GameId, Rules};
use serde::Serialize;

use crate::cli::HistoryArgs;
use crate::context::Context;
use crate::output::{self, JsonSpec};
use crate::report::history::{start_of, table};
use crate::store::Store;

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
pub struct JsonEntry {
    id: GameId,
    #[serde(flatten)]
    rules: JsonRules,
    result: &'static str,
    time_ms: u64,
    bbbv: usize,
    practice: bool,
    ended_unix_ms: i64,
    difficulty: Option<Difficulty>,
    imported: bool,
    no_flags: bool,
    bbbv_per_second: Option<f64>,
    ioe: Option<f64>,
}

impl From<&Entry> for JsonEntry {
    fn from(entry: &Entry) -> Self {
        let &Entry { id, header, time_ms, bbbv, ended_unix_ms, imported, no_flags, .. } = entry;
        Self {
            id,
            rules: header.rules.into(),
            result: entry.outcome.keyword(),
            time_ms,
            bbbv,
            practice: header.practice,
            ended_unix_ms,
            difficulty: header.rules.difficulty(),
            imported,
            no_flags,
            bbbv_per_second: entry.speed(),
            ioe: entry.efficiency(),
        }
    }
}

pub fn run(args: &HistoryArgs, context: &Context) -> Result<()> {
    let (mut out, lang) = (output::stdout(), context.lang);
    if let Some(id) = args.delete {
        ensure!(
            context.change(|store| store.delete_finished(id))?,
            t!(lang, "no-such-game", id = id.to_string())
        );
        writeln!(out, "{}", t!(lang, "history-deleted", id = id.to_string()))?;
        return Ok(out.flush()?);
    }
    let (entries, query) = (context.query(Store::entries)?, query(args));
    let mut chosen = query.select(&entries);
    chosen.truncate(args.limit.unwrap_or(usize::MAX));
    if query.best_by.is_none() {
        chosen.reverse();
    }
    if args.json {
        chosen
            .iter()
            .try_for_each(|&entry| output::json_line(&mut out, &JsonEntry::from(entry)))?;
    } else if chosen.is_empty() {
        writeln!(out, "{}", records::no_games(&entries, lang))?;
    } else {
        let ranges = query.lines(&chosen, |_| args.all);
        let lines: Vec<_> = ranges.into_iter().map(|range| &chosen[range]).collect();
        table(&lines, lang).iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(out.flush()?)
}

fn query(args: &HistoryArgs) -> Query {
    Query {
        board: args.level.map(Level::spec),
        outcome: args.result,
        flags: args.flags.choice(),
        origin: match (args.imported, args.played) {
            (true, _) => Origin::Imported,
            (_, true) => Origin::Played,
            _ => Origin::Any,
        },
        from_unix_ms: args.since.map(|day| start_of(day.date())),
        before_unix_ms: args.until.and_then(|day| day.date().tomorrow().ok()).map(start_of),
        best_by: args.sort,
    }
}
