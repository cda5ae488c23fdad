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

pub fn lines(review: &GameReview, Record { replay, .. }: &Record, lang: Lang) -> Vec<Line> {
    let title =
        format!("{}   {}", names::board(replay.layout.spec(), lang), printable(&replay.player));
    let mut lines =
        vec![Tone::Heading.line(title.trim_end()), ending(review.ending, lang), blank()];
    lines.extend(indented(Tone::Plain, table(&review::words::figures(review, lang))));
    lines.extend([blank(), Tone::Heading.line(t!(lang, "review-risks"))]);
    let mut wrong_flag = review.wrong_flag;
    for (risk, at_ms) in review.risks() {
        if let Some((placed, chance)) = wrong_flag.take_if(|(placed, _)| placed.event < risk.event)
        {
            let at = numbers::seconds(placed.at_ms, lang);
            lines.push(
                Tone::Bad.line(format!(
                    "  {at:>9}  {}",
                    review::words::wrong_flag(placed, chance, lang)
                )),
            );
        }
        let (at, comment) = (numbers::seconds(at_ms, lang), review::words::comment(risk, lang));
        lines.push(tone(risk).line(format!("  {at:>9}  {comment}")));
    }
    if review.risks().next().is_none() {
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
