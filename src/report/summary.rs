//! What is said when a game ends.

use saolei_app::play::{GameView, ResultCard};
use saolei_app::review;
use saolei_app::setup;
use saolei_app::text::{Lang, t};
use saolei_records::Header;

use super::{Line, Tone};

/// The result, its figures and the verdict, once the game is over. `defeat` announces a loss.
pub fn result(view: &GameView, defeat: String, lang: Lang) -> Vec<Line> {
    let Some(card) = ResultCard::of(view, lang) else { return Vec::new() };
    let (tone, result) =
        if card.is_won { (Tone::Good, card.headline) } else { (Tone::Bad, defeat) };
    let figures = ["3BV", "3BV/s", "IOE"].into_iter().zip(card.figures);
    let figures: Vec<_> = figures.map(|(label, figure)| [label.into(), figure.value]).collect();
    let mut lines = vec![tone.line(format!("{result}   {}   {}", card.time, in_a_row(&figures)))];
    lines.extend(view.is_best_time().then(|| Tone::Good.line(t!(lang, "new-record"))));
    // A printed board marks no cells, so here the verdict names them.
    let verdict = view.loss.map(|loss| review::words::loss_untold(loss, lang));
    lines.extend(verdict.or(card.comment).map(|text| Tone::Plain.line(text)));
    lines.extend(card.both_results.map(|both| Tone::Plain.line(in_a_row(&both))));
    lines
}

/// Labels and values on one line.
pub fn in_a_row(figures: &[[String; 2]]) -> String {
    figures.iter().map(|figure| figure.join(" ")).collect::<Vec<_>>().join("   ")
}

/// The same for figures that keep changing, with room for each to grow.
pub fn steady_row(figures: &[[String; 2]]) -> String {
    figures
        .iter()
        .map(|[label, value]| format!("{label} {value:<5}  "))
        .collect::<String>()
        .trim_end()
        .into()
}

/// The command that deals the same board with the same start, if a seed laid it. Its options take
/// their short names if it would not fit in `columns`.
pub fn share_command(header: &Header, columns: usize) -> Option<String> {
    let options = setup::link::share_options(header)?;
    let command = |is_short: bool| {
        options.iter().fold("saolei".to_owned(), |command, (name, value)| match *name {
            "level" | "mode" | "first-click" | "difficulty" | "seed" if is_short => {
                format!("{command} -{} {value}", &name[..1])
            }
            _ => format!("{command} --{name} {value}"),
        })
    };
    Some(command(command(false).len() > columns))
}
