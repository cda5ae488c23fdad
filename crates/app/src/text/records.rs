//! The history, the best games, imports and backups in words.

use saolei_core::{FirstClick, Mode, Spec};
use saolei_formats::REPLAY_EXTENSIONS;
use saolei_records::backup::{MAX_LINE_BYTES, Problem};
use saolei_records::best::{Category, RANKED_LEVELS, Sum, least_bbbv};
use saolei_records::changes::{Report, Undone};
use saolei_records::history::{Flags, Measure, Origin};
use saolei_records::{Entry, Name, Outcome, RESTORE_DAYS};

use super::numbers::seconds;
use super::{Lang, names, t};

pub fn category(category: Category, lang: Lang) -> String {
    heading(names::board(category.spec(), lang), category.mode(), category.first_click(), lang)
}

pub fn sum_title(sum: Sum, lang: Lang) -> String {
    heading(t!(lang, "best-sum"), sum.mode, sum.first_click, lang)
}

fn heading(board: String, mode: Mode, first_click: Option<FirstClick>, lang: Lang) -> String {
    // A no-guess board has only one kind of first click.
    let first_click = first_click.filter(|_| mode != Mode::NoGuess);
    let mode = names::mode(mode, lang);
    match first_click.map(|rule| t!(lang, "rules-first-click", rule = rule.keyword())) {
        Some(first) => t!(lang, "rules", board = board, mode = mode, first = first),
        None => t!(lang, "rules-any-safe-start", board = board, mode = mode),
    }
}

/// Which part of a joint category is shown.
pub fn first_click(part: Option<FirstClick>, lang: Lang) -> String {
    match part {
        Some(FirstClick::Safe) => t!(lang, "filter-first-click-safe"),
        Some(FirstClick::Opening) => t!(lang, "filter-first-click-opening"),
        _ => t!(lang, "filter-both-first-clicks"),
    }
}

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
        Origin::Bots => t!(lang, "filter-bots"),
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
    let is_won = entry.end.outcome == Outcome::Won;
    let marks = [
        (entry.end.no_flags && is_won).then(|| t!(lang, "mark-no-flags")),
        entry.header.is_practice().then(|| t!(lang, "practice")),
        entry.is_imported().then(|| t!(lang, "mark-imported")),
        (!entry.is_coached()).then(|| t!(lang, "mark-bot")),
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
    let levels = RANKED_LEVELS.iter().zip(sum.times_ms);
    let rows = levels.map(|(&(level, _), ms)| [names::level(Some(level), lang), time(ms)]);
    rows.chain([[t!(lang, "best-sum"), time(sum.total_ms())]]).collect()
}

/// A sentence for each count that is worth telling, after an import that ran to its end.
pub fn import_report(report: &Report, lang: Lang) -> Vec<String> {
    if *report == Report::default() {
        let extensions: Vec<_> = REPLAY_EXTENSIONS.iter().map(|end| format!(".{end}")).collect();
        return vec![t!(lang, "import-nothing-found", extensions = extensions.join(" "))];
    }
    if *report == (Report { backups: report.backups, ..Report::default() }) {
        return vec![t!(lang, "import-empty-backup")];
    }
    import_counts(report, lang)
}

/// The same for an import that may have been cut short.
pub fn import_counts(report: &Report, lang: Lang) -> Vec<String> {
    let &Report { imported, updated, restored, practice, duplicates, stay_deleted, .. } = report;
    let &Report { deleted, in_use, skipped, attempts, refused, .. } = report;
    unless_zero([
        (1, t!(lang, "import-added", games = imported)),
        (updated, t!(lang, "import-updated", games = updated)),
        (restored, t!(lang, "import-restored", games = restored)),
        (practice, t!(lang, "import-practice", games = practice)),
        (duplicates, t!(lang, "import-duplicates", games = duplicates)),
        (stay_deleted, t!(lang, "import-stay-deleted", games = stay_deleted)),
        (deleted, t!(lang, "import-deleted", games = deleted, days = RESTORE_DAYS)),
        (in_use, t!(lang, "import-in-use", games = in_use)),
        (skipped, t!(lang, "import-skipped", games = skipped)),
        (attempts, t!(lang, "import-attempts", attempts = attempts)),
        (refused, t!(lang, "import-refused", files = refused)),
    ])
}

fn unless_zero(counted: impl IntoIterator<Item = (usize, String)>) -> Vec<String> {
    counted.into_iter().filter(|&(count, _)| count > 0).map(|(_, sentence)| sentence).collect()
}

pub fn player(name: &Name, lang: Lang) -> String {
    if name.as_str().is_empty() { t!(lang, "import-no-name") } else { name.as_str().into() }
}

/// Names the import, and says what undoing it would do. `date` is when it was made.
pub fn undo_preview(undone: &Undone, date: &str, lang: Lang) -> Vec<String> {
    let (name, games) = (undone.import.name.as_str(), undone.removed);
    let mut sentences = vec![match undone.import.others {
        _ if name.is_empty() => t!(lang, "undo-import-unnamed", date = date),
        0 => t!(lang, "undo-import", name = name, date = date),
        others => {
            let names = t!(lang, "undo-names", name = name, others = others);
            t!(lang, "undo-import", name = names, date = date)
        }
    }];
    let counts = undo_counts(undone, t!(lang, "undo-will-remove", games = games), lang);
    sentences.extend(if counts.is_empty() {
        vec![t!(lang, "undo-changes-nothing")]
    } else {
        counts
    });
    sentences
}

/// Says what an undo has done.
pub fn undone(undone: &Undone, lang: Lang) -> Vec<String> {
    let counts = undo_counts(undone, t!(lang, "import-undone", games = undone.removed), lang);
    if counts.is_empty() { vec![t!(lang, "undo-changed-nothing")] } else { counts }
}

fn undo_counts(undone: &Undone, of_removed: String, lang: Lang) -> Vec<String> {
    let &Undone { removed, reverted, returned, played_on, attempts, seen, .. } = undone;
    unless_zero([
        (removed, of_removed),
        (reverted, t!(lang, "undo-reverted", games = reverted)),
        (returned, t!(lang, "undo-returned", games = returned)),
        (attempts, t!(lang, "undo-attempts", attempts = attempts)),
        // Boards go with their games, and are worth a word only where nothing else does.
        (if removed == 0 { seen } else { 0 }, t!(lang, "undo-seen", boards = seen)),
        (played_on, t!(lang, "undo-played-on", games = played_on)),
    ])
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
