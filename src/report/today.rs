//! A day's boards and puzzle, and its month, as text.

use saolei_app::text::{Lang, t};
use saolei_app::today::{self, Item};
use saolei_records::Daily;
use saolei_records::days::{Achieved, Days};

use super::{Line, Tone, table};

pub fn rows(items: &[Item]) -> Vec<String> {
    let row = |item: &Item| [&item.label, &item.detail, &item.result].map(String::clone);
    table(&items.iter().map(row).collect::<Vec<_>>())
}

/// The month of `date`, which stands in brackets, with a sign after each day that was played.
pub fn calendar(days: &Days, date: Daily, lang: Lang) -> Vec<Line> {
    let day = |place: &Option<(Daily, Achieved)>| {
        let Some((day, achieved)) = *place else { return " ".repeat(5) };
        let sign = match achieved {
            Achieved::Nothing => ' ',
            Achieved::Tried => '.',
            Achieved::Won => '+',
            Achieved::InStreak => '*',
        };
        let [open, close] = if day == date { ['[', ']'] } else { [' ', ' '] };
        format!("{open}{:>2}{sign}{close}", day.year_month_day().2)
    };
    let week = |week: &[_]| {
        Tone::Plain.line(format!("  {}", week.iter().map(day).collect::<String>().trim_end()))
    };
    let names = t!(lang, "calendar-weekdays").replace(' ', "   ");
    let mut lines = vec![Tone::Faint.line(format!("   {names}"))];
    lines.extend(today::calendar(days, date).chunks(7).map(week));
    lines.push(Tone::Faint.line(format!("  {}", t!(lang, "calendar-legend"))));
    lines
}
