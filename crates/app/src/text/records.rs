//! The history, the best games, imports and backups in words.

use saolei_core::Spec;
use saolei_formats::REPLAY_EXTENSIONS;
use saolei_records::backup::{MAX_LINE_BYTES, Problem};
use saolei_records::best::{RANKED_LEVELS, Sum, least_bbbv};
use saolei_records::history::{Flags, Measure, Origin};
use saolei_records::import::Report;
use saolei_records::{Entry, Outcome, printable};

use super::numbers::seconds;
use super::{Lang, names, t};

/// A folder of downloads may have hundreds of names.
pub const MOST_PLAYERS: usize = 20;

pub fn board(board: Option<Spec>, lang: Lang) -> String {
    board.map_or_else(|| t!(lang, "filter-any-board"), |spec| names::board(spec, lang))
}

pub fn outcome(outcome: Option<Outcome>, lang: Lang) -> String {
    outcome.map_or_else(|| t!(lang, "filter-any-result"), |outcome| names::outcome(outcome, lang))
}

pub fn flags(flags: Flags, lang: Lang) -> String {
    match flags {
        Flags::Any => t!(lang, "filter-any-flags"),
        Flags::With => t!(lang, "filter-with-flags"),
        Flags::Without => t!(lang, "filter-no-flags"),
    }
}

pub fn origin(origin: Origin, lang: Lang) -> String {
    match origin {
        Origin::Any => t!(lang, "filter-any-origin"),
        Origin::Played => t!(lang, "filter-played"),
        Origin::Imported => t!(lang, "history-imported"),
    }
}

pub fn order(best_by: Option<Measure>, lang: Lang) -> String {
    match best_by {
        None => t!(lang, "order-newest"),
        Some(Measure::Time) => t!(lang, "order-time"),
        Some(Measure::Speed) => t!(lang, "order-speed"),
        Some(Measure::Efficiency) => t!(lang, "order-efficiency"),
    }
}

/// Which boards a list of best games takes; `None` where the rankings set no least 3BV.
pub fn bbbv_limit(spec: Spec, any_bbbv: bool, lang: Lang) -> Option<String> {
    least_bbbv(spec).map(|least| match any_bbbv {
        true => t!(lang, "best-any-bbbv"),
        false => t!(lang, "best-least-bbbv", least = least),
    })
}

/// What sets a game apart. Not flagging is worth a mark only in a win.
pub fn marks(entry: &Entry, lang: Lang) -> Vec<String> {
    let is_won = entry.outcome == Outcome::Won;
    let marks = [
        (entry.no_flags && is_won).then(|| t!(lang, "mark-no-flags")),
        entry.header.practice.then(|| t!(lang, "practice")),
        entry.imported.then(|| t!(lang, "mark-imported")),
    ];
    marks.into_iter().flatten().collect()
}

/// Why a list of some of `entries` is empty.
pub fn no_games(entries: &[Entry], lang: Lang) -> String {
    if entries.is_empty() { t!(lang, "history-empty") } else { t!(lang, "history-none-match") }
}

/// Each level with its time, and then their sum.
pub fn sum(sum: Sum, lang: Lang) -> Vec<[String; 2]> {
    let time = |ms: Option<u64>| ms.map_or("-".into(), |ms| seconds(ms, lang));
    let levels = RANKED_LEVELS.iter().zip(sum.0);
    let rows = levels.map(|(&(level, _), ms)| [names::level(Some(level), lang), time(ms)]);
    rows.chain([[t!(lang, "best-sum"), time(sum.total_ms())]]).collect()
}

/// A sentence for each count that is worth telling.
pub fn import_report(report: &Report, lang: Lang) -> Vec<String> {
    if *report == Report::default() {
        let extensions: Vec<_> = REPLAY_EXTENSIONS.iter().map(|end| format!(".{end}")).collect();
        return vec![t!(lang, "import-nothing-found", extensions = extensions.join(" "))];
    }
    let &Report {
        imported, updated, practice, duplicates, in_use, skipped, attempts, refused, ..
    } = report;
    let counted = [
        (1, t!(lang, "import-added", games = imported)),
        (updated, t!(lang, "import-updated", games = updated)),
        (practice, t!(lang, "import-practice", games = practice)),
        (duplicates, t!(lang, "import-duplicates", games = duplicates)),
        (in_use, t!(lang, "import-in-use", games = in_use)),
        (skipped, t!(lang, "import-skipped", games = skipped)),
        (attempts, t!(lang, "import-attempts", attempts = attempts)),
        (refused, t!(lang, "import-refused", files = refused)),
    ];
    counted.into_iter().filter(|&(count, _)| count > 0).map(|(_, sentence)| sentence).collect()
}

pub fn player(name: &str, lang: Lang) -> String {
    if name.is_empty() { t!(lang, "import-no-name") } else { printable(name) }
}

/// A heading, and a line for each of the commonest names.
pub fn players(report: &Report, lang: Lang) -> Vec<String> {
    let all = report.players_by_games();
    let mut lines = Vec::from_iter((!all.is_empty()).then(|| t!(lang, "import-players")));
    let line = |&(name, games): &(&str, usize)| format!("{games:>7}  {}", player(name, lang));
    lines.extend(all.iter().take(MOST_PLAYERS).map(line));
    if let Some(count @ 1..) = all.len().checked_sub(MOST_PLAYERS) {
        lines.push(format!("{:9}{}", "", t!(lang, "import-more-players", count = count)));
    }
    lines
}

pub fn undone(games: usize, attempts: usize, lang: Lang) -> String {
    let mut text = t!(lang, "import-undone", games = games);
    if attempts > 0 {
        text += &t!(lang, "hint-sentence-gap");
        text += &t!(lang, "import-undone-attempts", attempts = attempts);
    }
    text
}

pub fn backup_problem(problem: Problem, lang: Lang) -> String {
    match problem {
        Problem::Newer { version } => t!(lang, "backup-newer", version = version.to_string()),
        Problem::Damaged { line } => t!(lang, "backup-damaged", line = line),
        Problem::LineTooLong { line } => {
            t!(lang, "backup-line-too-long", line = line, mebibytes = MAX_LINE_BYTES >> 20)
        }
        Problem::CutShort => t!(lang, "backup-cut-short"),
        Problem::BareCr => t!(lang, "backup-bare-cr"),
        Problem::Altered => t!(lang, "backup-altered"),
    }
}
