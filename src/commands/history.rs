//! `saolei history`: the finished games, and deleting or restoring one.

use std::io::Write;

use anyhow::{Result, ensure};
use saolei_app::text::{records, spreadsheet, t};
use saolei_core::Level;
use saolei_records::changes::{Delete, Restore};
use saolei_records::history::{Origin, Query};
use saolei_records::keyword::Keyword;
use saolei_records::{Difficulty, Entry, Kept, Practice, RESTORE_DAYS, Rules};
use serde::Serialize;

use crate::cli::HistoryArgs;
use crate::context::Context;
use crate::output::{self, JsonSpec};
use crate::report::history::{date, deleted_table, number, start_of, table};
use crate::store::{self, Number, Store};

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
    id: Number,
    #[serde(flatten)]
    rules: JsonRules,
    result: &'static str,
    time_ms: u64,
    bbbv: usize,
    practice: bool,
    ended_unix_ms: u64,
    difficulty: Option<Difficulty>,
    imported: bool,
    no_flags: bool,
    bbbv_per_second: Option<f64>,
    ioe: Option<f64>,
    practice_reasons: Practice,
}

impl From<&Entry> for JsonEntry {
    fn from(entry: &Entry) -> Self {
        let Entry { header, end, .. } = entry;
        Self {
            id: number(entry),
            rules: header.rules.into(),
            result: end.outcome.keyword(),
            time_ms: end.time_ms,
            bbbv: end.bbbv,
            practice: header.is_practice(),
            ended_unix_ms: end.ended_unix_ms,
            difficulty: header.rules.difficulty(),
            imported: entry.is_imported(),
            no_flags: end.no_flags,
            bbbv_per_second: end.speed(),
            ioe: end.efficiency(),
            practice_reasons: header.practice,
        }
    }
}

#[derive(Serialize)]
struct JsonDeleted {
    #[serde(flatten)]
    entry: JsonEntry,
    days_left: u64,
}

pub fn run(args: &HistoryArgs, context: &Context) -> Result<()> {
    let mut out = output::stdout();
    match (args.delete, args.restore) {
        (Some(number), _) => writeln!(out, "{}", delete(number, context)?)?,
        (_, Some(number)) => writeln!(out, "{}", restore(number, context)?)?,
        _ if args.deleted => list_deleted(args.json, &mut out, context)?,
        _ => list(args, &mut out, context)?,
    }
    Ok(out.flush()?)
}

/// Returns what to say.
fn delete(number: Number, context: &Context) -> Result<String> {
    let delete = |store: &Store| match store.id_of(number)? {
        Some(id) => store.run(&Delete { id, now_unix_ms: store::now_unix_ms() }),
        None => Ok(false),
    };
    let (id, lang) = (number.to_string(), context.lang);
    ensure!(context.change(delete)?, t!(lang, "no-such-game", id = id));
    Ok(t!(lang, "history-deleted", id = id, days = RESTORE_DAYS))
}

/// Returns what to say.
fn restore(number: Number, context: &Context) -> Result<String> {
    let restore = |store: &Store| {
        store.tidy(store::now_unix_ms())?;
        store.id_of(number)?.map_or(Ok(false), |id| store.run(&Restore(id)))
    };
    let (id, lang) = (number.to_string(), context.lang);
    ensure!(context.change(restore)?, t!(lang, "history-not-deleted", id = id));
    Ok(t!(lang, "history-restored", id = id))
}

fn list_deleted(json: bool, out: &mut impl Write, context: &Context) -> Result<()> {
    let (games, lang) =
        (Kept::list(context.query(Store::kept)?, store::now_unix_ms()), context.lang);
    if json {
        for (entry, days_left) in games {
            output::json_line(out, &JsonDeleted { entry: (&entry).into(), days_left })?;
        }
    } else if games.is_empty() {
        writeln!(out, "{}", t!(lang, "deleted-empty", days = RESTORE_DAYS))?;
    } else {
        deleted_table(&games, lang).iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}

fn list(args: &HistoryArgs, out: &mut impl Write, context: &Context) -> Result<()> {
    let lang = context.lang;
    let (entries, query) = (context.query(Store::entries)?, query(args));
    let mut chosen = query.select(&entries);
    chosen.truncate(args.limit.unwrap_or(usize::MAX));
    if query.best_by.is_none() {
        chosen.reverse();
    }
    if args.json {
        chosen.iter().try_for_each(|&entry| output::json_line(out, &JsonEntry::from(entry)))?;
    } else if args.csv {
        let local_time = |unix_ms: u64| date(unix_ms.cast_signed(), "%Y-%m-%d %H:%M:%S");
        spreadsheet::write_history(out, &chosen, &local_time, lang)?;
    } else if chosen.is_empty() {
        writeln!(out, "{}", records::no_games(&entries, lang))?;
    } else {
        let ranges = query.lines(&chosen, |_| args.all);
        let lines: Vec<_> = ranges.into_iter().map(|range| &chosen[range]).collect();
        table(&lines, lang).iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}

fn query(args: &HistoryArgs) -> Query {
    Query {
        board: args.level.map(Level::spec),
        outcome: args.result,
        flags: args.flags.choice(),
        origin: match (args.imported, args.played, args.bots) {
            (true, ..) => Origin::Imported,
            (_, true, _) => Origin::Played,
            (.., true) => Origin::Bots,
            _ => Origin::Any,
        },
        with_bots: args.json,
        from_unix_ms: args.since.map(start_of),
        before_unix_ms: args.until.and_then(|day| day.tomorrow().ok()).map(start_of),
        best_by: args.sort,
    }
}
