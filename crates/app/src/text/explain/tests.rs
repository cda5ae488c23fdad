use saolei_core::{FirstClick, Game, Layout, Level, Mark, Move, Rng, Size, Spec};
use saolei_solver::hint::{hint, prove};
use saolei_solver::{Effort, analyze};

use super::*;

fn position(text: &str) -> View {
    saolei_formats::read_position(text.replace(' ', "\n").as_bytes()).unwrap()
}

fn hint_of(view: &View) -> Hint {
    hint(view, None, Effort::Fast).unwrap().unwrap()
}

fn texts(position_text: &str, lang: Lang) -> Vec<String> {
    let view = position(position_text);
    hint_pages(&hint_of(&view), &view, lang).into_iter().map(|page| page.text).collect()
}

/// Every page fits, is fully worded, and highlights as settled only what is true.
fn check(pages: &[HintPage], layout: &Layout) {
    for page in pages {
        let text = &page.text;
        assert!(words::fits(page.drawn_text()), "too long: {}", page.drawn_text());
        assert!(!page.drawn_text().contains(['\n', '{', '$']), "{}", page.drawn_text());
        assert!(!text.contains(['\n', '{', '$']) && !text.contains("hint-"), "{text}");
        assert!(!text.contains("  "), "{text}");
        let mut signs = spans(page.drawn_text()).filter_map(|(_, sign)| sign);
        assert!(
            signs.all(|sign| page.signs.iter().any(|on| on.1 == sign)),
            "{}",
            page.drawn_text()
        );
        assert!(page.mines.iter().all(|&cell| layout.is_mine(cell)), "{text}");
        assert!(page.safe.iter().chain(&page.clues).all(|&cell| !layout.is_mine(cell)), "{text}");
    }
}

#[test]
fn hints_of_real_games_fit_and_end_with_the_cell() {
    let spec = Level::Expert.spec();
    for seed in 0..12 {
        let mut cell = spec.size().centre();
        let layout = Layout::random(spec, FirstClick::Opening, cell, &mut Rng::new(seed));
        let mut game = Game::new(layout.clone());
        while game.apply(Move::Open(cell)) && !game.status().is_over() {
            let hint = hint(game.view(), Some(cell), Effort::Fast).unwrap().unwrap();
            cell = hint.cell();
            for &lang in Lang::ALL {
                let pages = hint_pages(&hint, game.view(), lang);
                check(&pages, &layout);
                let (first, last) = (&pages[0], &pages[pages.len() - 1]);
                assert!(!first.marks(cell) && !first.text.contains(&names::cell(cell)));
                assert!(last.guess.is_some() || !first.clues.is_empty() || first.text.len() > 40);
                assert!(last.text.contains(&names::cell(cell)), "{}", last.text);
                assert!(last.safe.contains(&cell) || last.guess == Some(cell));
            }
            if let (Hint::Safe(proof), 0) = (&hint, seed % 2) {
                for &mine in proof.steps().iter().filter(|s| s.depth == 0).flat_map(|s| &s.mines) {
                    game.apply(Move::Mark(mine, Mark::Flag));
                }
            }
        }
    }
}

#[test]
fn the_hardest_proofs_fit_too() {
    let (spec, rng) = (Spec::new(Size::new(12, 12).unwrap(), 48).unwrap(), &mut Rng::new(1));
    for _ in 0..25 {
        let layout = Layout::random(spec, FirstClick::Any, Cell::new(0, 0), rng);
        let mut view = View::new(spec);
        for cell in spec.size().cells().filter(|_| rng.below(2) == 0) {
            view.set(cell, layout.number(cell).map_or(Tile::BLANK, Tile::Open));
        }
        let analysis = analyze(&view).unwrap();
        for &cell in analysis.safe_cells().iter().chain(analysis.mine_cells()).step_by(3) {
            let proof = prove(&view, cell).unwrap();
            Lang::ALL.iter().for_each(|&lang| check(&proof_pages(&proof, &view, lang), &layout));
        }
    }
}

#[test]
fn a_mine_is_explained_first_unless_it_is_flagged() {
    let met = "The 1 at (1,3) already has its mine, at (1,2). \
               So its other closed cell is safe: (1,4).";
    assert_eq!(
        texts("4x1x1 1H1H", Lang::English),
        [
            "There is a safe cell. Look at the 1 at (1,1) and the 1 at (1,3). Where can their mines be?",
            "The 1 at (1,1) touches only one closed cell, so (1,2) is a mine.",
            met,
        ]
    );
    assert_eq!(
        texts("4x1x1 1F1F", Lang::English),
        [
            "There is a safe cell. Your flag on (1,2) is right. Look at the 1 at (1,3). How many mines does it still need?",
            &format!("{met} The flag on (1,4) is wrong."),
        ]
    );
}

#[test]
fn patterns_and_counts_are_named_in_every_language() {
    for (&lang, count) in Lang::ALL.iter().zip(["1 found, 0 left", "还剩 0 颗", "還剩 0 顆"])
    {
        assert!(texts("3x2x2 HHH 121", lang)[1].replace('-', "").contains("121"));
        assert!(texts("3x1x1 1HH", lang)[1].contains(count));
    }
}

#[test]
fn a_count_that_cannot_work_out_is_worded_both_ways() {
    // The 1s share the middle mine, or have one each.
    let last_page = |text, column| {
        let view = position(text);
        let proof = prove(&view, Cell::new(0, column)).unwrap();
        proof_pages(&proof, &view, Lang::English).pop().unwrap().text
    };
    assert_eq!(
        last_page("5x1x1 H1H1H", 2),
        "If (1,3) were safe, count the mines in groups. \
         By the 1 at (1,2), at least 1 would be in (1,1). \
         By the 1 at (1,4), at least 1 would be in (1,5). \
         That makes at least 2, but the count is 1. That is impossible, so (1,3) is a mine."
    );
    assert!(last_page("5x1x2 H1H1H", 2).contains("at most 1, but the count is 2"));
}

#[test]
fn a_guess_gives_its_risk_and_an_estimate_never_says_that_you_have_to() {
    let view = position("3x1x1 H1H");
    let Hint::Guess(mut guess) = hint_of(&view) else { panic!("nothing is safe") };
    let exact = text(&Hint::Guess(guess), &view, Lang::English);
    assert!(exact.starts_with("You have to guess") && exact.contains("50%"), "{exact}");
    guess.exact = false;
    let estimate = text(&Hint::Guess(guess), &view, Lang::English);
    assert!(estimate.starts_with("No safe cell found") && estimate.contains("estimated"));
}

#[test]
fn a_conflict_names_its_clues_or_the_total() {
    let worded = |text| {
        let view = position(text);
        conflict(&analyze(&view).unwrap_err(), &view.clone().into(), Lang::English)
    };
    assert!(worded("3x1x1 2HH").contains("the 2 at (1,1) touches only one closed cell"));
    assert!(worded("3x1x1 0H1").contains("both the 0 at (1,1) and the 1 at (1,3)"));
    assert!(worded("3x1x1 H2H").contains("is 1, but the numbers need at least 2"));
    assert!(worded("3x1x2 H1H").contains("is 2, but the numbers leave room for at most 1"));
}

fn drawn(page: &HintPage, view: &View) -> String {
    view.size().cells().map(|cell| page.sign(cell).map_or('.', |sign| sign.symbol(true))).collect()
}

#[test]
fn a_drawn_hint_speaks_of_the_numbers_and_the_marked_cells() {
    let view = position("3x2x2 HHH 121");
    let pages = hint_pages(&hint_of(&view), &view, Lang::English);
    assert_eq!(
        pages[0].drawn_text(),
        "There is a safe cell. Look at this (1), this (2) and this (1)."
    );
    assert_eq!(
        pages[1].drawn_text(),
        "1-2-1: This (1) allows only 1 mine in the [▪] cells. \
         This [2] needs 2 mines, so its other cell is a mine: [✹]"
    );
    assert_eq!(drawn(&pages[1], &view), "::*12.");
}

#[test]
fn a_supposition_keeps_its_marks_until_it_is_refuted() {
    let view = position("6x4x4 001FHH 1123HH HH1HH1 1111HH");
    let proof = saolei_solver::puzzle::solution(&view, &|| false).unwrap();
    let pages = proof_pages(&proof, &view, Lang::English);
    let supposed = |page: &HintPage| -> Vec<_> {
        let is_supposed = |sign| matches!(sign, Sign::SupposedMine | Sign::SupposedSafe);
        page.signs.iter().copied().filter(|&(_, sign)| is_supposed(sign)).collect()
    };
    let begins = pages.iter().position(|page| page.text.starts_with("Suppose")).unwrap();
    let ends = pages.iter().position(|page| page.text.starts_with("That is impossible")).unwrap();
    for pair in pages[begins..ends].windows(2) {
        assert!(supposed(&pair[0]).iter().all(|mark| supposed(&pair[1]).contains(mark)));
    }
    let kinds: Vec<_> = supposed(&pages[ends - 1]).into_iter().map(|(_, sign)| sign).collect();
    assert!(kinds.contains(&Sign::SupposedMine) && kinds.contains(&Sign::SupposedSafe));
    assert_eq!(supposed(&pages[ends]), []);
}

#[test]
fn why_not_here_gives_its_answer_first() {
    let view = position("3x2x2 HHH 121");
    let pages = answer_pages(&prove(&view, Cell::new(0, 0)).unwrap(), &view, Lang::English);
    assert_eq!(
        (pages[0].text.as_str(), drawn(&pages[0], &view).as_str()),
        ("(1,1) is a mine.", "*.....")
    );
    assert!(pages.len() > 1);
}
