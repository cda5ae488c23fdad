//! A room's players and standings.

use saolei_app::race::{Player, RaceView, Standing};
use saolei_app::text::{Lang, t};

use super::table;

pub fn name(player: &Player) -> String {
    match player.tags.as_slice() {
        [] => player.name.clone(),
        tags => format!("{} ({})", player.name, tags.join(", ")),
    }
}

/// A row for each racer, with a bar of so many columns.
pub fn standings(view: &RaceView, bar_columns: usize, lang: Lang) -> Vec<String> {
    let row = |standing: &Standing| {
        let done = (standing.progress * bar_columns as f64) as usize;
        let cells = [
            Some(format!("{}.", standing.place)),
            Some(name(&standing.player)),
            (bar_columns > 0).then(|| "#".repeat(done) + &"-".repeat(bar_columns - done)),
            Some(standing.result.clone()),
            view.shows_score.then(|| t!(lang, "room-points", count = standing.player.score)),
            standing.luck.clone(),
        ];
        cells.into_iter().flatten().collect()
    };
    table(&view.standings.iter().map(row).collect::<Vec<Vec<_>>>())
}

pub fn podium(view: &RaceView) -> String {
    let places = view.podium.iter().map(|(place, name)| format!("{place}. {name}"));
    places.collect::<Vec<_>>().join("    ")
}
