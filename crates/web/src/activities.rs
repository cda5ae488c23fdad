//! The trainer's screens, as the page's address names them.

use saolei_app::train::{Activity, Choice};
use saolei_records::Daily;
use saolei_records::keyword::Keyword;

pub fn name(choice: Choice) -> String {
    match choice {
        Choice::Lessons => "lessons".into(),
        Choice::Techniques => "techniques".into(),
        Choice::Coach => "coach".into(),
        Choice::Progress => "progress".into(),
        Choice::Start(
            activity @ (Activity::Lesson(technique)
            | Activity::Drill(technique)
            | Activity::Flash(Some(technique))),
        ) => {
            format!("{}-{}", activity.kind().keyword(), Keyword::keyword(technique))
        }
        Choice::Start(activity) => activity.kind().keyword().into(),
    }
}

pub fn activity(name: &str, today: Daily) -> Option<Activity> {
    Some(match name.split_once('-').unwrap_or((name, "")) {
        ("lesson", technique) => Activity::Lesson(Keyword::from_keyword(technique)?),
        ("drill", technique) => Activity::Drill(Keyword::from_keyword(technique)?),
        ("rated", "") => Activity::Rated,
        ("rush", "") => Activity::Rush,
        ("daily", "") => Activity::Daily(today),
        ("daily", date) => Activity::Daily(Daily::parse(date)?),
        ("mistake", "") => Activity::Mistakes,
        ("flash", "") => Activity::Flash(None),
        ("flash", technique) => Activity::Flash(Some(Keyword::from_keyword(technique)?)),
        ("clicks", "") => Activity::FewestClicks,
        _ => return None,
    })
}
