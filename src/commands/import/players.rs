//! Whose replays to import.

use anyhow::Result;
use saolei_app::text::typed::normalise;
use saolei_app::text::{Lang, records, t};
use saolei_records::Name;
use saolei_records::replays::Players;

use super::sources::{self, Source};
use crate::commands::question;
use crate::output;

pub enum Wanted {
    /// Everyone's, since there was only one name or nobody to ask.
    Unasked,
    /// The names of `--player`, normalised.
    Named(Vec<String>),
    /// The names that the player has picked from a list.
    Chosen(Vec<Name>),
}

impl Wanted {
    pub fn named(names: &[String]) -> Self {
        Self::Named(names.iter().map(|name| normalise(Name::new(name).as_str())).collect())
    }

    pub fn takes(&self, name: &Name) -> bool {
        match self {
            Self::Unasked => true,
            Self::Named(names) => names.contains(&normalise(name.as_str())),
            Self::Chosen(names) => names.contains(name),
        }
    }
}

/// Reads the replays for their names, and asks if there are several. `None` calls the import off.
pub fn ask(sources: &[Source], lang: Lang) -> Result<Option<Wanted>> {
    let (bar, mut players) = (output::progress_bar(sources.len() as u64, true), Players::default());
    for (_, contents) in sources::read_in_batches(sources, lang, Source::names).flatten() {
        contents.into_iter().for_each(|name| players.count(name));
        bar.inc(1);
    }
    bar.finish_and_clear();
    if !players.are_several() {
        return Ok(Some(Wanted::Unasked));
    }
    let names = players.by_games();
    let line = |(number, &(name, games)): (usize, &(&Name, usize))| {
        let name = records::player(name, lang);
        format!("{number:>4}  {}", t!(lang, "import-player-games", name = name, games = games))
    };
    let mut lines = vec![t!(lang, "import-whose")];
    lines.extend((1..).zip(&names).map(line));
    loop {
        let answer = question::ask(&std::mem::take(&mut lines), &t!(lang, "import-type-players"))?;
        if answer.is_empty() {
            return Ok(None);
        }
        if let Some(places) = places(&answer, names.len()) {
            let chosen = places.into_iter().map(|place| names[place].0.clone());
            return Ok(Some(Wanted::Chosen(chosen.collect())));
        }
    }
}

/// The places, from 0, that an answer picks from a list of `length`. `None` if it makes no sense.
fn places(answer: &str, length: usize) -> Option<Vec<usize>> {
    if ["all", "全部"].contains(&answer.trim_matches('"')) {
        return Some((0..length).collect());
    }
    let words = answer.split([' ', ',', '、', ';']).filter(|word| !word.is_empty());
    let place = |word: &str| word.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < length);
    words.map(place).collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_picks_by_number_or_is_asked_again() {
        for answer in ["1 3", "1,3", "１，３", " 1、 3 "] {
            assert_eq!(places(&normalise(answer), 3), Some(vec![0, 2]), "{answer}");
        }
        assert_eq!(places("all", 2), Some(vec![0, 1]));
        for answer in ["0", "4", "1 x", ",", "y"] {
            assert_eq!(places(answer, 3), None, "{answer}");
        }
    }
}
