//! `Clear` puzzles whose gems are all dealt.

use super::*;
use crate::rules::swap::effort::Effort;

fn dealt_puzzle(rows: usize, columns: usize) -> Setup {
    puzzle(&vec![&*"? ".repeat(columns); rows]).wanting(&[Goal::Clear])
}

/// The deal that is built backwards, and the length of its line, which is checked.
#[track_caller]
fn built(setup: &Setup, seed: Seed) -> (Swap, usize) {
    let deal = Swap::new(setup, seed).dealt_backwards(setup, seed, &mut Effort::of(Budget::QUICK));
    let Some(Deal { game, verdict: Verdict::Solved(line) }) = deal else { panic!("{setup:?}") };
    assert!(game.is_won_by(&line));
    assert_eq!(game.board.pieces.all(), game.board.shape.dealt);
    (game, line.len())
}

#[test]
fn every_size_from_five_to_ten_is_dealt_with_a_line_of_several_moves() {
    let mut rng = Rng::new(Seed(1));
    for (rows, columns) in (5..=10).flat_map(|rows| (5..=10).map(move |columns| (rows, columns))) {
        for specials in [true, false] {
            let setup =
                Setup { specials, kinds: 3 + rng.below(6) as u8, ..dealt_puzzle(rows, columns) };
            assert!(built(&setup, Seed(rng.bits())).1 >= 3, "{setup:?}");
        }
    }
}

#[test]
fn players_and_bots_get_the_deal_that_is_built() {
    let setup = Setup { specials: false, ..dealt_puzzle(6, 6) };
    for seed in (0..3).map(Seed) {
        let Deal { game, verdict: Verdict::Solved(line) } = Swap::deal(&setup, seed) else {
            panic!("seed {seed} has no line")
        };
        assert!(line.len() >= 3 && game.is_won_by(&line));
        assert_eq!(game, built(&setup, seed).0);
        assert_eq!(Swap::replacement_deal(&setup, seed, &Cancel::default()), Some(game));
    }
}

#[test]
fn a_tight_move_limit_is_met_with_cascades() {
    assert!(built(&dealt_puzzle(8, 8).within(9), Seed(1)).1 <= 9);
}

#[test]
fn a_board_with_gaps_and_ice_is_built_too() {
    let rows = [". ? ? ? ? .", "? ? ? ? ? ?", "? ? . . ? ?", "? ?i ? ? ?i ?", "? ? ? ? ? ?"];
    built(&puzzle(&rows).wanting(&[Goal::Clear, Goal::All(Obstacle::Ice)]), Seed(1));
}

#[test]
fn a_board_too_small_to_be_cleared_still_opens() {
    assert_eq!(Swap::deal(&dealt_puzzle(1, 5), Seed(1)).verdict, Verdict::Unsolvable);
}

#[test]
fn a_puzzle_that_is_built_backwards_has_no_kind_that_weighs_nothing() {
    let setup = Setup { kinds: 5, weights: vec![1, 0, 1, 1, 1], ..dealt_puzzle(6, 6) };
    assert!(built(&setup, Seed(1)).0.board.pieces.of_kind(Kind::at(1)).is_empty());
}
