//! Treasures, and where the seed hides them.

use std::collections::BTreeSet;

use super::*;

const GOAL: [Goal; 1] = [Goal::All(Obstacle::Treasure)];

fn iced(side: usize, treasures: Vec<Treasure>) -> Setup {
    Setup { treasures, ..level(&vec![&*"?i ".repeat(side); side]) }.wanting(&GOAL)
}

#[test]
fn a_treasure_is_found_once_no_ice_is_left_on_it() {
    let treasures = vec![treasure("1,1", 1, 2), treasure("1,3", 1, 2)];
    let mut game = Setup { treasures, ..puzzle(&["1i 1i 2i 1i"]) }.wanting(&GOAL).game();
    assert_eq!(game.treasures_in_sight().len(), 2);
    let found = Event::TreasureFound(treasure("1,1", 1, 2).area().unwrap());
    assert!(game.told("1,3-1,4").contains(&found));
    assert_eq!(game.lefts(), [1]);
}

#[test]
fn hidden_treasures_lie_apart_under_ice_wherever_they_fit() {
    let treasures = vec![treasure("", 2, 2), treasure("", 1, 3), treasure("2,1", 1, 1)];
    let rows = ["? ? ? ?", "?i ?i ?i ?i", "?i ?i ?i ?i", "?i ?i ?i ?i"];
    let setup = Setup { treasures, ..level(&rows) };
    let mut corners = BTreeSet::new();
    for seed in 0..60 {
        let game = Swap::deal_unproved(&setup, Seed(seed));
        let covered: BTreeSet<_> = game.all_treasures().into_iter().flat_map(Area::cells).collect();
        assert!(covered.len() == 8 && covered.iter().all(|&cell| setup.board[cell].ice > 0));
        assert_eq!(game.treasures_in_sight().len(), 1);
        corners.insert(game.all_treasures()[0].at);
    }
    assert_eq!(Vec::from_iter(corners), cells("2,2 2,3 3,1 3,2 3,3"));
}

#[test]
fn treasures_that_fill_the_ice_all_find_room() {
    let setup = iced(8, vec![treasure("", 2, 2); 16]);
    assert_eq!((setup.mistakes(), setup.game().board.treasure_cells().len()), (vec![], 64));
}

#[test]
fn a_stored_seed_hides_them_where_it_always_has() {
    let setup = iced(9, vec![treasure("", 2, 2), treasure("", 3, 1), treasure("", 2, 3)]);
    let (kinds, _) = setup.game().as_dealt();
    let game = Swap::dealt_again(&setup, &kinds, Seed(7)).unwrap();
    assert_eq!(
        Vec::from_iter(game.all_treasures().iter().map(|area| area.at)),
        cells("6,7 1,4 2,6")
    );
}

#[test]
fn no_bot_sees_where_a_treasure_is_hidden() {
    let setup = iced(7, vec![treasure("", 2, 2), treasure("", 1, 1)]);
    for seed in 0..10 {
        let (kinds, _) = Swap::deal_unproved(&setup, Seed(seed)).as_dealt();
        let games = [1, 2].map(|luck| Swap::dealt_again(&setup, &kinds, Seed(luck)).unwrap());
        assert_ne!(games[0].all_treasures(), games[1].all_treasures());
        for player in [Player::Casual, Player::Typical, Player::Expert] {
            let [one, other] =
                games.each_ref().map(|game| game.choose(player, &mut Rng::new(Seed(seed))));
            assert_eq!(one, other, "{player:?}");
        }
    }
}
