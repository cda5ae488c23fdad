//! A club's tables and members.

use saolei_app::club::{ClubPage, Row};
use saolei_app::text::{Lang, t};
use saolei_online::api::{Club, Member};

use super::{Line, Tone, blank, indented, table};

pub fn page(club: &Club, lang: Lang) -> Vec<Line> {
    let page = ClubPage::of(club, lang);
    let mut lines = vec![Tone::Heading.line(page.title.join(" · ")), Tone::Plain.line(page.today)];
    lines.extend(page.play.map(|_| Tone::Plain.line(t!(lang, "club-play-how"))));
    let row = |row: Row| {
        [format!("{}.", row.place), row.name, row.result, row.detail.unwrap_or_default()]
    };
    for shown in page.tables {
        let rows = table(&shown.rows.into_iter().map(row).collect::<Vec<_>>());
        lines.extend([blank(), Tone::Heading.line(shown.title)]);
        lines.extend(indented(Tone::Faint, rows.is_empty().then(|| t!(lang, "club-no-results"))));
        lines.extend(indented(Tone::Plain, rows));
    }
    let member = |member: &Member| {
        let tags = [
            (member.id == club.you).then(|| t!(lang, "room-you")),
            (member.id == club.owner).then(|| t!(lang, "club-owner")),
            member.is_waiting.then(|| t!(lang, "club-waiting")),
        ];
        let tags: Vec<_> = tags.into_iter().flatten().collect();
        [format!("#{}", member.id), member.name.as_str().into(), tags.join(", ")]
    };
    lines.extend([blank(), Tone::Heading.line(t!(lang, "club-members"))]);
    lines
        .extend(indented(Tone::Plain, table(&club.members.iter().map(member).collect::<Vec<_>>())));
    lines
}
