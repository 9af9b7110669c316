//! Winning lines, and proofs that there is none.

use super::*;
use crate::rules::swap::effort::Effort;

fn line(verdict: Verdict) -> Vec<Move> {
    let Verdict::Solved(line) = verdict else { panic!("{verdict:?}") };
    line
}

#[test]
fn following_hints_wins_a_proved_deal_of_every_level() {
    for (setup, seed) in bots::varied_levels().iter().zip(0..) {
        let mut history = History::new(Swap::deal(setup, Seed(seed)));
        while let Some(&hint) = line(history.verdict().unwrap().clone()).first() {
            history.play(hint).unwrap();
        }
        assert_eq!(history.game().status(), Status::Won);
    }
}

#[test]
fn a_deal_that_cannot_be_won_is_passed_over() {
    let setup = open(5).wanting(&[collect(1, 4)]).within(1);
    let is_lost =
        |seed| Swap::deal_unproved(&setup, seed).solve(Budget::QUICK) == Verdict::Unsolvable;
    let seed = (0..20).map(Seed).find(|&seed| is_lost(seed)).unwrap();
    let deal = Swap::deal(&setup, seed);
    assert!(deal.game.is_won_by(&line(deal.verdict)));
}

#[test]
fn a_goal_out_of_reach_opens_unproved_with_or_without_a_move_limit() {
    let endless = open(8).wanting(&[Goal::Score(Score(u32::MAX))]);
    for setup in [endless.clone().within(20), endless] {
        let deal = Swap::deal(&setup, Seed(1));
        assert_eq!((deal.game, deal.verdict), (setup.game(), Verdict::Unknown));
    }
}

#[test]
fn a_level_with_no_goals_is_solved_by_playing_out_its_limit() {
    let deal = Swap::deal(&open(7).within(12), Seed(1));
    assert!(deal.game.is_won_by(&line(deal.verdict)));
    assert_eq!(Swap::deal(&open(7), Seed(1)).verdict, Verdict::Solved(Vec::new()));
}

#[test]
fn a_puzzle_is_lost_if_its_limit_is_one_move_short() {
    let setup = puzzle(&["1 1 2 # 3 3 4", "2 2 1 # 4 4 3"]).wanting(&[Goal::Clear]);
    assert_eq!(line(Swap::deal(&setup.clone().within(2), Seed(1)).verdict).len(), 2);
    assert_eq!(Swap::deal(&setup.within(1), Seed(1)).verdict, Verdict::Unsolvable);
}

/// Tries every line.
fn fewest_moves(game: &Swap) -> Option<usize> {
    let after = |swap| Some(1 + fewest_moves(&game.after(swap))?);
    let won = (game.status() == Status::Won).then_some(0);
    won.or_else(|| game.legal_moves().into_iter().filter_map(after).min())
}

#[test]
fn a_puzzle_gets_a_shortest_line_or_the_proof_that_it_has_none() {
    let rows = ["? ? p ? ?", "? ?l ? ? ?", "?i ? ? ? ?i", "? ? ? ? m"];
    let goals = [
        Goal::Clear,
        collect(1, 7),
        Goal::All(Obstacle::Ice),
        Goal::Pearls(1),
        Goal::Score(Score(300)),
    ];
    let mut lengths = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let setup = Setup { kinds: 3, specials: seed % 2 == 0, ..puzzle(&rows[seed % 3 / 2..]) };
        let setup = setup.wanting(&[goals[seed % 5]]).within(3 + seed as u32 % 7);
        let game = Swap::deal_unproved(&setup, Seed(seed as u64));
        let length = |verdict| match verdict {
            Verdict::Unsolvable => None,
            found => Some(line(found)).filter(|line| game.is_won_by(line)).map(|line| line.len()),
        };
        let fewest = fewest_moves(&game);
        assert_eq!(length(game.solve(Budget::QUICK)), fewest, "seed {seed}");
        if game.status() == Status::Playing {
            let unaided = game.made_exact(Verdict::Unknown, &mut Effort::of(Budget::QUICK));
            assert_eq!(length(unaided), fewest, "seed {seed}");
        }
        lengths.insert(fewest);
    }
    assert!(lengths.contains(&None) && lengths.contains(&Some(4)), "{lengths:?}");
}

#[test]
fn a_cancelled_search_or_deal_gives_up_where_it_would_have_found_a_line() {
    let cancel = Cancel::default();
    cancel.cancel();
    for refill in [true, false] {
        let setup = Setup { refill, ..open(7) }.wanting(&[collect(1, 3)]);
        let Deal { game, verdict } = Swap::deal(&setup, Seed(1));
        assert!(game.is_won_by(&line(verdict)));
        assert_eq!(game.solve(Budget::THOROUGH.until(&cancel)), Verdict::Unknown);
        assert_eq!(Swap::deal_until(&setup, Seed(1), &cancel).verdict, Verdict::Unknown);
    }
}
