//! The coach's report: its advice, where the seconds go, and the table of techniques.

use saolei_app::coach::{Cause, CoachReport, Insight, Moment, Split, words};
use saolei_app::text::{Lang, names, t};
use saolei_app::train::{self, Activity};
use saolei_records::Attempt;
use saolei_records::keyword::Keyword;

use super::{Line, Tone, aligned, blank, indented, table};

/// What fills a bar for each cause. They are one column wide in every terminal.
const FILLS: [char; 4] = ['#', '=', '-', 'x'];
const BAR_COLUMNS: f64 = 30.0;

pub fn advice(report: &CoachReport, lang: Lang) -> Line {
    Tone::Heading.line(words::advice(report, lang))
}

pub fn techniques(report: &CoachReport, lang: Lang) -> Vec<Line> {
    if report.rows.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![blank(), Tone::Heading.line(t!(lang, "coach-techniques"))];
    lines.extend(indented(Tone::Plain, table(&words::table(&report.rows, lang))));
    lines.extend(
        (report.games > 0).then(|| Tone::Faint.line(t!(lang, "coach-games", games = report.games))),
    );
    lines
}

/// `way_in` says how to reach the replay of each moment, which it is given with its number from 1.
pub fn moments(
    insight: &Insight,
    way_in: impl Fn(usize, &Moment) -> String,
    lang: Lang,
) -> Vec<Line> {
    let line = |(number, moment): (usize, &Moment)| {
        let [what, when] = words::moment(moment, insight.change.cause, lang);
        [
            Tone::Plain.line(format!("  {what}")),
            Tone::Faint.line(format!("    {when}: {}", way_in(number, moment))),
        ]
    };
    (1..).zip(&insight.change.moments).flat_map(line).collect()
}

/// The command that opens a moment's replay.
pub fn replay_command(_: usize, Moment { number, at_ms, .. }: &Moment) -> String {
    format!(
        "saolei replay {} --at {}.{:03}",
        number.unwrap_or_default(),
        at_ms / 1000,
        at_ms % 1000
    )
}

pub fn drill_command(drill: Activity, lang: Lang) -> Line {
    let options = match drill {
        Activity::Drill(technique) => format!(" --technique {}", technique.keyword()),
        Activity::Flash(Some(technique)) => format!(" --flash {}", technique.keyword()),
        Activity::Flash(None) => " --flash".into(),
        Activity::FewestClicks => " --fewest-clicks".into(),
        _ => String::new(),
    };
    Tone::Plain.line(t!(lang, "line-coach-drill", command = format!("saolei train{options}")))
}

/// The charts, the slowest patterns and the target.
pub fn figures(insight: &Insight, target_ms: Option<u64>, lang: Lang) -> Vec<Line> {
    let board = names::board_name(insight.spec, lang);
    let legend = FILLS
        .iter()
        .zip(Cause::ALL)
        .map(|(fill, &cause)| format!("{fill} {}", words::cause(cause, lang)));
    let mut lines = vec![
        blank(),
        Tone::Heading.line(format!("{} ({board})", t!(lang, "insight-title"))),
        Tone::Faint.line(Vec::from_iter(legend).join("   ")),
    ];
    for chart in words::charts(insight, lang) {
        let longest = chart.bars.iter().map(|(_, split)| split.total()).fold(1.0, f64::max);
        let heading = [chart.title]
            .into_iter()
            .chain(FILLS.map(String::from))
            .chain([t!(lang, "line-seconds")]);
        let rows = chart.bars.into_iter().map(|(label, split)| row(label, split, longest));
        let rows =
            aligned(&Vec::from_iter([heading.collect()].into_iter().chain(rows)), &[1, 2, 3, 4, 5]);
        lines.push(blank());
        lines.extend(
            rows.into_iter()
                .enumerate()
                .map(|(index, row)| if index == 0 { Tone::Faint } else { Tone::Plain }.line(row)),
        );
    }
    lines.extend(words::trend(insight, lang).map(|trend| Tone::Plain.line(trend)));
    if !insight.patterns.is_empty() {
        lines.extend([blank(), Tone::Faint.line(t!(lang, "insight-patterns"))]);
        lines.extend(indented(Tone::Plain, table(&words::patterns(insight, lang))));
    }
    lines.extend([blank(), Tone::Plain.line(words::target(insight, target_ms, lang))]);
    lines
}

fn row(label: String, split: Split, longest_ms: f64) -> Vec<String> {
    let (mut bar, mut ms) = (String::new(), 0.0);
    for (&fill, &cause) in FILLS.iter().zip(Cause::ALL) {
        ms += split[cause];
        let end = (BAR_COLUMNS * ms / longest_ms).round() as usize;
        bar.extend(std::iter::repeat_n(fill, end - bar.len()));
    }
    let parts = Cause::ALL.iter().map(|&cause| split[cause]).chain([split.total()]);
    let seconds = parts.map(|ms| format!("{:.1}", ms / 1000.0));
    [format!("  {label}")].into_iter().chain(seconds).chain([bar]).collect()
}

/// How the puzzles of each technique have gone.
pub fn strengths(attempts: &[Attempt], lang: Lang) -> Vec<Line> {
    let row =
        |it: train::Strength| [it.name, it.solved, "#".repeat((10.0 * it.share).round() as usize)];
    let rows = Vec::from_iter(train::strengths(attempts, lang).into_iter().map(row));
    if rows.is_empty() {
        return vec![Tone::Plain.line(t!(lang, "train-no-progress"))];
    }
    [Tone::Heading.line(t!(lang, "train-strengths"))]
        .into_iter()
        .chain(indented(Tone::Plain, table(&rows)))
        .collect()
}

/// The whole report for a reader who gets no keys: the advice with its commands, and the table.
pub fn printed(report: &CoachReport, lang: Lang) -> Vec<Line> {
    let mut lines = vec![advice(report, lang)];
    if let Some(insight) =
        report.insights.first().filter(|_| report.advice == saolei_app::coach::Advice::Speed)
    {
        lines.extend(moments(insight, replay_command, lang));
    }
    lines.extend(
        (report.games + report.rows.len() > 0).then(|| drill_command(report.drill(), lang)),
    );
    lines.extend(
        (!report.insights.is_empty()).then(|| Tone::Faint.line(t!(lang, "line-coach-insights"))),
    );
    lines.extend(techniques(report, lang));
    lines
}
