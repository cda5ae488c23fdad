//! How a win that has just been stored stands among the player's others.

use super::verified::verified_row;
use crate::best::{BEST_PLACES, Category, Standing};
use crate::plan::{Draft, Read};
use crate::{Entry, MOST_MS, Row, Rules, Summary, harder_board};

/// After so many easy wins on a board, the next one is suggested.
const EASY_WINS: usize = 3;
/// A win was easy if it took no longer than this for each safe cell.
const EASY_MS_PER_CELL: u64 = 1000;

/// `None` unless the game is a ranked win. A graded game has only its grade's as rivals.
pub(super) fn of(records: &Draft, game: Summary) -> Option<Standing> {
    let game = game.finished().filter(Entry::is_ranked)?;
    let (rules, time_ms) = (game.header.rules, game.end.time_ms);
    let is_rival = |other: &Entry| {
        let grade = rules.difficulty();
        other.id != game.id && (grade.is_none() || other.header.rules.difficulty() == grade)
    };
    let rivals = best_times_ms(records, rules, &is_rival);
    let at_most = |limit_ms: u64| rivals.iter().filter(|&&ms| ms <= limit_ms).count();
    let easy_ms = EASY_MS_PER_CELL * (rules.spec.size().area() - rules.spec.mines()) as u64;
    let is_untried = |spec| {
        let harder = Rules::new(spec, rules.first_click(), rules.mode());
        best_times_ms(records, harder, &|_| true).is_empty()
    };
    Some(Standing {
        place: Some(at_most(time_ms))
            .filter(|&ahead| ahead < BEST_PLACES)
            .map(|ahead| ahead as u32 + 1),
        best_other_ms: rivals.iter().copied().min(),
        is_ready_for_more: time_ms <= easy_ms
            && at_most(easy_ms) + 1 == EASY_WINS
            && harder_board(rules.spec).is_some_and(is_untried),
    })
}

/// The times of at least the [`BEST_PLACES`] quickest ranked wins in the category of `rules` that `count`.
fn best_times_ms(records: &Draft, rules: Rules, counts: &dyn Fn(&Entry) -> bool) -> Vec<u64> {
    let time_ms = |row: &Row| {
        let game = verified_row(records, row.id())?.live()?.clone().finished()?;
        (game.is_ranked() && counts(&game)).then_some(game.end.time_ms)
    };
    let under = |rules: Rules| {
        // Many quick wins may be unranked, so more are read until the list is full or none is left.
        let mut most = 2 * BEST_PLACES;
        loop {
            let read = Read::Wins { rules, up_to_ms: MOST_MS, most };
            let times: Vec<u64> = records.rows(read.clone()).iter().filter_map(time_ms).collect();
            if times.len() >= BEST_PLACES || records.stored_rows(read).len() < most {
                return times;
            }
            most *= 8;
        }
    };
    Category::of(rules).rules().flat_map(under).collect()
}
