//! A recorded game, gone through move by move.

use rayon::prelude::*;
use saolei_core::{Cell, Replay};
use saolei_solver::review::{Judgement, Kind, Review, Verdict, review};
use saolei_solver::{Effort, Guess, best_guess};

use super::{Line, Tone, bars, blank, summary, table};
use crate::i18n::{Lang, names, t};
use crate::midend::Figures;
use crate::store::Record;
use crate::typed::printable;

/// All that can be said of a record.
pub struct Study {
    pub review: Review,
    pub figures: Figures,
    pub zini: usize,
    /// The events that changed the board, in order.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub event: usize,
    pub cell: Cell,
    /// The time on the clock.
    pub at_ms: u64,
    /// The time since the step before.
    pub thought_ms: u64,
}

/// The events of `replay` that changed the board.
pub fn steps(replay: &Replay) -> Vec<Step> {
    let mut play = replay.play_to(0);
    let mut previous_ms = 0;
    let step = |(event, &input)| {
        let cell = play.feed(input)?.cell();
        let at_ms = play.time_ms();
        Some(Step {
            event,
            cell,
            at_ms,
            thought_ms: at_ms - std::mem::replace(&mut previous_ms, at_ms),
        })
    };
    replay.events.iter().enumerate().filter_map(step).collect()
}

/// How many of `steps` come before `event`: the number of its step, if it made one.
pub fn steps_before(steps: &[Step], event: usize) -> usize {
    steps.partition_point(|step| step.event < event)
}

/// Whether the move took a risk, by necessity or not.
pub fn is_notable(judgement: &Judgement) -> bool {
    !matches!(judgement.kind, Kind::First | Kind::Safe)
}

/// What the automatic player would have guessed in place of a forced guess.
pub fn better_guess(replay: &Replay, judgement: &Judgement) -> Option<Guess> {
    if judgement.kind != Kind::ForcedGuess || judgement.unavoidable {
        return None;
    }
    best_guess(replay.play_to(judgement.event).game().view(), Effort::default()).ok()?
}

/// What kind of move it was, and what else was on offer.
pub fn comment(judgement: &Judgement, best: Option<&Guess>, lang: Lang) -> Line {
    let (cell, risk) = (names::cell(judgement.cell), names::risk(judgement.mine_probability));
    let other = judgement.safest.map(|(safest, _)| names::cell(safest)).unwrap_or_default();
    let text = match (judgement.kind, best) {
        (Kind::First, _) => t!(lang, "move-first", cell = cell),
        (Kind::Safe, _) => t!(lang, "move-safe", cell = cell),
        _ if !judgement.exact => t!(lang, "move-unknown", cell = cell, risk = risk),
        _ if judgement.unavoidable => t!(lang, "move-unavoidable", cell = cell),
        (Kind::Blunder, _) => t!(lang, "move-blunder", cell = cell),
        (Kind::NeedlessGuess, _) => {
            t!(lang, "move-needless", cell = cell, risk = risk, other = other)
        }
        (_, None) => t!(lang, "move-forced", cell = cell, risk = risk),
        (_, Some(best)) if best.cell == judgement.cell => {
            t!(lang, "move-forced-best", cell = cell, risk = risk)
        }
        (_, Some(best)) => {
            let (other, best) = (names::cell(best.cell), names::risk(best.mine_probability));
            t!(lang, "move-forced-other", cell = cell, risk = risk, other = other, best = best)
        }
    };
    if judgement.is_mistake() { Tone::Bad.line(text) } else { Tone::Plain.line(text) }
}

impl Study {
    pub fn new(replay: &Replay) -> Self {
        let figures = Figures::of(&replay.play()).expect("a replay has a layout");
        Self { review: review(replay), figures, zini: replay.layout.zini(), steps: steps(replay) }
    }

    pub fn verdict(&self, Record { header, replay }: &Record, lang: Lang) -> Line {
        let fatal =
            self.review.moves.iter().find(|judgement| replay.layout.is_mine(judgement.cell));
        match (self.review.verdict, fatal) {
            (Verdict::Won, _) => Tone::Good.line(t!(lang, "verdict-won")),
            (_, Some(fatal)) => Tone::Bad.line(summary::verdict(fatal, header.start, lang)),
            (_, None) => Tone::Plain.line(t!(lang, "verdict-unfinished")),
        }
    }

    pub fn lines(&self, record: &Record, lang: Lang) -> Vec<Line> {
        let replay = &record.replay;
        let title =
            format!("{}   {}", names::board(replay.layout.spec(), lang), printable(&replay.player));
        let mut lines =
            vec![Tone::Heading.line(title.trim_end()), self.verdict(record, lang), blank()];
        lines.extend(
            self.figure_rows(lang).into_iter().map(|row| Tone::Plain.line(format!("  {row}"))),
        );
        lines.extend([blank(), Tone::Heading.line(t!(lang, "review-risks"))]);
        lines.extend(self.risk_lines(replay, lang));
        if self.figures.time_ms > 0 {
            lines.extend([blank(), Tone::Heading.line(t!(lang, "review-time"))]);
            lines.extend(self.time_lines(lang));
        }
        lines
    }

    fn figure_rows(&self, lang: Lang) -> Vec<String> {
        let Figures { measures, solved, clicks, time_ms } = self.figures;
        let counts = t!(
            lang,
            "review-clicks-value",
            left = clicks.left,
            right = clicks.right,
            chords = clicks.chords
        );
        table(&[
            [t!(lang, "review-duration"), names::seconds(time_ms, lang)],
            ["3BV".into(), t!(lang, "review-bbbv-value", bbbv = measures.bbbv, solved = solved)],
            ["3BV/s".into(), names::ratio(self.figures.speed())],
            ["IOE".into(), names::ratio(self.figures.efficiency())],
            ["ZiNi".into(), self.zini.to_string()],
            [t!(lang, "review-openings"), measures.openings.to_string()],
            [t!(lang, "review-islands"), measures.islands.to_string()],
            [t!(lang, "review-clicks"), counts],
        ])
    }

    fn risk_lines(&self, replay: &Replay, lang: Lang) -> Vec<Line> {
        let line = |judgement: &Judgement| {
            let step = steps_before(&self.steps, judgement.event);
            let at = names::seconds(self.steps.get(step).map_or(0, |step| step.at_ms), lang);
            let comment = comment(judgement, better_guess(replay, judgement).as_ref(), lang);
            Line { text: format!("  {at:>9}  {}", comment.text), ..comment }
        };
        let lines: Vec<Line> = self
            .review
            .moves
            .par_iter()
            .with_max_len(1)
            .filter(|m| is_notable(m))
            .map(line)
            .collect();
        if lines.is_empty() {
            vec![Tone::Plain.line(format!("  {}", t!(lang, "review-no-risks")))]
        } else {
            lines
        }
    }

    fn time_lines(&self, lang: Lang) -> Vec<Line> {
        const BARS: usize = 32;
        let stretches = self.steps.chunks(self.steps.len().div_ceil(BARS).max(1));
        let spent: Vec<f64> =
            stretches.map(|steps| steps.iter().map(|s| s.thought_ms as f64).sum()).collect();
        let mut lines = vec![Tone::Faint.line(format!("  {}", t!(lang, "review-time-chart")))];
        lines.extend(bars(&spent, 3).into_iter().map(|row| Tone::Chart.line(format!("  {row}"))));
        let mut slowest = self.steps.clone();
        slowest.sort_by_key(|step| std::cmp::Reverse(step.thought_ms));
        for step in slowest.iter().take(3).filter(|step| step.thought_ms > 0) {
            let (thought, at) =
                (names::seconds(step.thought_ms, lang), names::seconds(step.at_ms, lang));
            let pause =
                t!(lang, "review-pause", thought = thought, cell = names::cell(step.cell), at = at);
            lines.push(Tone::Plain.line(format!("  {pause}")));
        }
        lines
    }
}
