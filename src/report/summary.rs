//! What is said when a game ends.

use saolei_core::{Cell, FirstClick, Mode, Status};
use saolei_solver::review::{Judgement, Kind, Verdict};

use super::{Line, Tone};
use crate::i18n::{Lang, names, t};
use crate::midend::{Header, Session};
use crate::store::Blame;

/// The result and its figures, once the game is over.
pub fn result(session: &Session, is_record: bool, lang: Lang) -> Vec<Line> {
    let Some(figures) = session.figures() else { return Vec::new() };
    let (tone, result, bbbv) = match session.status() {
        Status::Won => (Tone::Good, t!(lang, "you-win"), figures.solved.to_string()),
        _ => (
            Tone::Bad,
            t!(lang, "you-lose"),
            format!("{}/{}", figures.solved, figures.measures.bbbv),
        ),
    };
    let time = names::seconds(figures.time_ms, lang);
    let (speed, efficiency) = (names::ratio(figures.speed()), names::ratio(figures.efficiency()));
    let mut lines = vec![
        tone.line(format!("{result}   {time}   3BV {bbbv}   3BV/s {speed}   IOE {efficiency}")),
    ];
    lines.extend(is_record.then(|| Tone::Good.line(t!(lang, "new-record"))));
    lines
}

/// Why the game was lost, in a sentence. `start` is the cell that was marked as safe to begin at.
pub fn verdict(fatal: &Judgement, start: Option<Cell>, lang: Lang) -> String {
    let (cell, risk) = (names::cell(fatal.cell), names::risk(fatal.mine_probability));
    let (safest, least) = fatal.safest.unwrap_or((fatal.cell, fatal.mine_probability));
    let (other, best) = (names::cell(safest), names::risk(least));
    match fatal.kind {
        _ if fatal.verdict() == Verdict::WrongFlag => t!(lang, "verdict-wrong-flag", cell = cell),
        Kind::First => match start {
            Some(start) => t!(lang, "verdict-not-the-start", start = names::cell(start)),
            None => t!(lang, "verdict-first"),
        },
        _ if !fatal.exact => t!(lang, "verdict-unknown"),
        _ if fatal.unavoidable => t!(lang, "verdict-unavoidable", cell = cell),
        Kind::Blunder => t!(lang, "verdict-blunder", cell = cell),
        Kind::NeedlessGuess => t!(lang, "verdict-needless", risk = risk, other = other),
        _ if best == risk => t!(lang, "verdict-forced-best", risk = risk),
        _ => t!(lang, "verdict-forced", risk = risk, best = best, other = other),
    }
}

/// `None` where the position was too wide to judge.
pub fn blame(fatal: &Judgement, start: Option<Cell>) -> Option<Blame> {
    match fatal.verdict() {
        Verdict::WrongFlag => Some(Blame::Mistake),
        Verdict::Lost(Kind::First) if start.is_some() => Some(Blame::Mistake),
        _ if fatal.is_mistake() => Some(Blame::Mistake),
        _ => fatal.exact.then_some(Blame::Luck),
    }
}

/// The command that deals the same board with the same start, if a seed laid it.
pub fn share_command(header: &Header) -> Option<String> {
    let (rules, spec) = (header.rules, header.rules.spec);
    let board = match spec.level() {
        Some(level) => format!("--level {}", level.keyword()),
        None => format!("--size {} --mines {}", spec.size(), spec.mines()),
    };
    if let Some(date) = header.daily {
        return Some(format!("saolei {board} --daily {date}"));
    }
    let mut command = format!("saolei {board}");
    if rules.mode() != Mode::default() {
        command += &format!(" --mode {}", rules.mode().keyword());
    }
    if rules.first_click() != FirstClick::default() {
        command += &format!(" --first-click {}", rules.first_click().keyword());
    }
    command += &format!(" --seed {}", header.seed?);
    command.extend(header.start.map(|start| format!(" --start {start}")));
    Some(command)
}
