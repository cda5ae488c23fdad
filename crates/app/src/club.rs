//! A club's page, in words.

use saolei_online::api::{Attempt, Club, Total};
use saolei_online::board::time_limit_ms;

use crate::text::{Lang, names, numbers, online, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub member: i64,
    pub place: usize,
    pub name: String,
    pub is_you: bool,
    pub result: String,
    pub detail: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub title: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubPage {
    /// Its name, its level and its time zone.
    pub title: Vec<String>,
    /// How the player's attempt at today's board stands, and the label of the button that plays it.
    pub today: String,
    pub play: Option<String>,
    /// Of the day, the week and all time.
    pub tables: [Table; 3],
}

impl ClubPage {
    pub fn of(club: &Club, lang: Lang) -> Self {
        let row = |member: i64, place, result, detail| Row {
            member,
            place,
            name: club
                .members
                .iter()
                .find(|it| it.id == member)
                .map_or("", |it| it.name.as_str())
                .into(),
            is_you: member == club.you,
            result,
            detail,
        };
        let results = club.results.iter().map(|it| {
            let result = online::result(it.progress, Some(it.finish), lang);
            row(it.member, it.place, result, online::luck(it.finish, lang))
        });
        let total = |it: &Total| {
            let mean =
                it.mean_time_ms.map(|ms| t!(lang, "club-mean", time = numbers::seconds(ms, lang)));
            row(
                it.member,
                it.place,
                t!(lang, "club-wins", wins = it.wins, played = it.played),
                mean,
            )
        };
        let day =
            if club.day == club.today { t!(lang, "today-title") } else { club.day.to_string() };
        let minutes = time_limit_ms(club.level) / 60_000;
        let (today, play) = match club.attempt {
            Attempt::Unused => {
                (t!(lang, "club-unused", minutes = minutes), Some(t!(lang, "club-play")))
            }
            Attempt::UnderWay => (t!(lang, "club-under-way"), Some(t!(lang, "key-continue"))),
            Attempt::Spent => (t!(lang, "club-spent"), None),
        };
        let zone = saolei_records::printable(&club.zone);
        Self {
            title: vec![club.name.as_str().into(), names::level(Some(club.level), lang), zone],
            today,
            play,
            tables: [
                Table { title: day, rows: results.collect() },
                Table { title: t!(lang, "club-week"), rows: club.week.iter().map(total).collect() },
                Table {
                    title: t!(lang, "club-all-time"),
                    rows: club.all_time.iter().map(total).collect(),
                },
            ],
        }
    }
}
