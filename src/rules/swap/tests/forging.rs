//! Deals for levels on which chance deals hardly ever have a winning line.

use super::*;
use crate::rules::swap::effort::Effort;

/// Levels that hardly one chance deal in a hundred can win.
fn tight_levels() -> [Setup; 4] {
    let ice = [Goal::All(Obstacle::Ice)];
    let diagonal = ["? ? ? ? ?", "?i ? ? ? ?", "? ?i ? ? ?", "? ? ?i ? ?", "? ? ? ?i ?"];
    let corners = ["?i ? ? ? ?i", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "?i ? ? ? ?i"];
    [
        level(&diagonal).wanting(&ice).within(1),
        level(&corners).wanting(&ice).within(1),
        puzzle(&corners).wanting(&ice).within(2),
        open(6).wanting(&[Goal::Score(Score(2000))]).within(1),
    ]
}

#[test]
fn every_seed_of_a_tight_level_has_a_line_on_a_deal_of_its_own() {
    for setup in tight_levels() {
        let mut boards = Vec::new();
        for seed in (1..=6).map(Seed) {
            let Deal { game, verdict } = Swap::deal(&setup, seed);
            let Verdict::Solved(line) = verdict else { panic!("seed {seed} of {setup:?}") };
            assert!(!line.is_empty() && game.is_won_by(&line));
            assert!(!boards.contains(&game.board()));
            boards.push(game.board());
        }
    }
}

#[test]
fn a_forged_deal_has_only_kinds_that_are_dealt_and_can_be_stored() {
    for setup in tight_levels() {
        let setup = Setup { weights: vec![1, 0, 1, 1, 1, 1], ..setup };
        let forged = setup.game().forged(&setup, Seed(1), &mut Effort::of(Budget::QUICK));
        let game = forged.unwrap().game;
        let (kinds, luck) = game.as_dealt();
        assert!(!kinds.contains(&Kind::at(1)));
        assert_eq!(Swap::dealt_again(&setup, &kinds, luck), Some(game));
    }
}

#[test]
fn a_seed_whose_first_deal_has_a_line_keeps_it() {
    for (setup, seed) in bots::varied_levels().iter().zip((1..).map(Seed)) {
        assert_eq!(Swap::deal(setup, seed).game, Swap::deal_unproved(setup, seed));
        assert_eq!(Swap::replacement_deal(setup, seed, &Cancel::default()), None);
    }
}

#[test]
fn a_level_of_over_a_thousand_moves_gets_its_line() {
    let Deal { game, verdict } = Swap::deal(&open(6).wanting(&[collect(1, 4000)]), Seed(1));
    let Verdict::Solved(line) = verdict else { panic!("{verdict:?}") };
    assert!(line.len() > 1000 && game.is_won_by(&line), "{}", line.len());
}
