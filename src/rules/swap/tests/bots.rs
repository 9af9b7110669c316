//! The bots.

use super::*;

pub(super) fn varied_levels() -> [Setup; 5] {
    let plain = "? ? ? ? ? ? ?";
    let with_floor = |top, middle, bottom| {
        Setup { kinds: 5, ..level(&[top, plain, plain, plain, middle, plain, bottom]) }.within(12)
    };
    [
        open(7).wanting(&[Goal::Score(Score(1_500))]).within(15),
        open(7).wanting(&[collect(1, 15), collect(2, 15)]).within(15),
        with_floor(plain, "? ?i ?i ?ii ?i ?i ?", "? ?i ?i ?i ?i ?i ?")
            .wanting(&[Goal::All(Obstacle::Ice)]),
        with_floor(plain, "xx ? ?l # ?l ? xx", "m ? x x x ? m")
            .wanting(&[Goal::All(Obstacle::Crate), Goal::All(Obstacle::Moss)])
            .within(20),
        with_floor(". ? p ? p ? .", plain, plain).wanting(&[Goal::Pearls(2)]),
    ]
}

/// Every move that `player` makes in one game, and how it ends.
fn play(setup: &Setup, player: Player, seed: Seed) -> (Vec<Move>, Status) {
    let mut game = Swap::deal_unproved(setup, seed);
    let mut rng = Rng::new(seed.branch(0));
    let mut line = Vec::new();
    while let Some(swap) = game.choose(player, &mut rng) {
        game.act(&swap).unwrap();
        line.push(swap);
    }
    (line, game.status())
}

#[test]
fn a_more_careful_bot_wins_clearly_more() {
    for setup in varied_levels() {
        let percent_won = |player, plays| {
            let is_won = |&seed: &u64| play(&setup, player, Seed(seed)).1 == Status::Won;
            (0..plays).filter(is_won).count() as u64 * 100 / plays
        };
        let random = percent_won(Player::Random, 300);
        let casual = percent_won(Player::Casual, 300);
        let expert = percent_won(Player::Expert, 40);
        assert!(random + 15 < casual && casual + 15 < expert, "{random} {casual} {expert}");
        let typical = percent_won(Player::Typical, 300);
        assert!(random + 5 < typical && typical < expert, "{random} {typical} {expert}");
    }
}

#[test]
fn no_bot_sees_the_gems_to_come() {
    for (setup, seed) in
        varied_levels().iter().flat_map(|setup| (0..5).map(move |seed| (setup, seed)))
    {
        let game = Swap::deal_unproved(setup, Seed(seed));
        let other_future = Swap { rng: Rng::new(Seed(99)), ..game.clone() };
        for player in Player::ALL {
            let choice = |game: &Swap| game.choose(player, &mut Rng::new(Seed(seed)));
            assert_eq!(choice(&game), choice(&other_future));
        }
    }
}

#[test]
fn a_longer_move_limit_changes_no_choice() {
    for setup in varied_levels() {
        for player in Player::ALL {
            let line = |limit| play(&setup.clone().within(limit), player, Seed(3)).0;
            assert!(line(12).starts_with(&line(4)));
        }
    }
}

#[test]
fn the_random_bot_takes_every_legal_move() {
    let game = open(9).game();
    let mut rng = Rng::new(Seed(1));
    let taken = (0..500).filter_map(|_| game.choose(Player::Random, &mut rng));
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(taken)), game.legal_moves());
}
