//! A review of a game, as a report.

use saolei_app::review::{self, Ending, GameReview, MoveReview};
use saolei_app::speed;
use saolei_app::text::{Lang, names, numbers, t};
use saolei_records::{Record, printable};

use super::{Line, Tone, bars, blank, indented, table};

pub fn ending(ending: Ending, lang: Lang) -> Line {
    let tone = match ending {
        Ending::Won => Tone::Good,
        Ending::Lost(_) => Tone::Bad,
        Ending::Unfinished => Tone::Plain,
    };
    tone.line(review::words::ending(ending, lang))
}

pub fn tone(reviewed: &MoveReview) -> Tone {
    if reviewed.is_mistake { Tone::Bad } else { Tone::Plain }
}

/// A mistake whose event `is_untold` is listed without its answer.
pub fn lines(
    review: &GameReview,
    Record { replay, .. }: &Record,
    is_untold: &dyn Fn(usize) -> bool,
    lang: Lang,
) -> Vec<Line> {
    let title =
        format!("{}   {}", names::board(replay.layout.spec(), lang), printable(&replay.player));
    let (verdict, risks) = review::words::findings(review, is_untold, lang);
    let verdict = ending(review.ending, lang).tone.line(verdict);
    let mut lines = vec![Tone::Heading.line(title.trim_end()), verdict, blank()];
    lines.extend(indented(Tone::Plain, table(&review::words::figures(review, lang))));
    lines.extend([blank(), Tone::Heading.line(t!(lang, "review-risks"))]);
    for risk in &risks {
        let tone = if risk.is_mistake { Tone::Bad } else { Tone::Plain };
        lines.push(tone.line(format!(
            "  {:>9}  {}",
            numbers::seconds(risk.at_ms, lang),
            risk.text
        )));
    }
    if risks.is_empty() {
        lines.extend(indented(Tone::Plain, [t!(lang, "review-no-risks")]));
    }
    lines.extend([blank(), Tone::Heading.line(t!(lang, "waste-title"))]);
    let kinds = review.waste_by_kind();
    let kinds: Vec<_> = kinds
        .map(|(kind, clicks)| [speed::words::waste_kind(kind, lang), format!("{clicks:>3}")])
        .collect();
    lines.extend(indented(Tone::Plain, [review::words::waste_summary(review, lang)]));
    lines.extend(indented(Tone::Plain, table(&kinds)));
    if review.figures.time_ms > 0 {
        lines.extend([blank(), Tone::Heading.line(t!(lang, "review-time"))]);
        lines.extend(time_lines(review, lang));
    }
    lines
}

fn time_lines(review: &GameReview, lang: Lang) -> impl Iterator<Item = Line> {
    const BARS: usize = 32;
    let stretches = review.timed.chunks(review.timed.len().div_ceil(BARS).max(1));
    let spent: Vec<f64> =
        stretches.map(|moves| moves.iter().map(|timed| timed.thought_ms as f64).sum()).collect();
    let pauses =
        review.longest_pauses().into_iter().map(move |timed| review::words::pause(timed, lang));
    indented(Tone::Faint, [t!(lang, "review-time-chart")])
        .chain(indented(Tone::Chart, bars(&spent, 3)))
        .chain(indented(Tone::Plain, pauses))
}
