//! Bots play the deals that players get.

use super::*;
use crate::rating::deals::Deals;
use crate::rules::swap::Swap;
use crate::rules::{Game, Rng};

/// Levels on which the dealer passes over most deals.
fn choosy_levels() -> [Level; 2] {
    let column = ["? ? ? ? ?", "? ? ? ? ?", "? ? ?i ? ?", "? ? ?i ? ?", "? ? ?i ? ?"];
    [
        level(&format!("Swap(board: {column:?}, kinds: 5, moves: 1, goals: [Ice])")),
        gems(5, "moves: 2, goals: [Collect(kind: 1, count: 9)]"),
    ]
}

fn setup_of(level: &Level) -> &crate::rules::swap::Setup {
    let crate::level::Setup::Swap(setup) = &level.setup else { panic!("it is of Link Two") };
    setup
}

#[test]
fn each_game_opens_as_some_seed_does_for_a_player() {
    for level in choosy_levels().into_iter().chain([collect_in(20)]) {
        let deals = Deals::<Swap>::new(setup_of(&level), Seed(1));
        for number in [0, 1, 63, 64, 200, 5000] {
            let seed = Seed(1).branch(number.into()).branch(0);
            let opening = deals.opening(number, &Cancel::default());
            assert_eq!(opening.game, Swap::deal(setup_of(&level), seed).game);
        }
    }
}

#[test]
fn the_rating_agrees_with_games_on_the_deals_of_other_seeds() {
    const GAMES: u32 = 800;
    for level in choosy_levels() {
        let is_won = |&seed: &u32| {
            let mut game = Swap::deal(setup_of(&level), Seed(seed.into())).game;
            let mut rng = Rng::new(Seed(u64::from(seed) + 1_000_000));
            while let Some(swap) = game.choose(Player::Typical, &mut rng) {
                game.act(&swap).unwrap();
            }
            game.status() == Status::Won
        };
        let played = (0..GAMES).filter(is_won).count() as f64 / f64::from(GAMES);
        let rated = rate(&level, Player::Typical, GAMES, Seed(1)).win_rate();
        assert!(played > 0.1 && (rated - played).abs() < 0.05, "{rated} for {played}");
    }
}

#[test]
fn games_that_share_a_deal_count_once_towards_the_interval() {
    let mut shared = with_wins(50);
    shared.repeated_deals = 75;
    let (low, high) = shared.interval().into_inner();
    assert_eq!([parts_of(100, low), parts_of(100, high)], [32, 68]);
}
