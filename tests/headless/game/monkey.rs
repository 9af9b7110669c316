//! Random input over every screen: nothing panics, and at rest the entities agree with the rules.

use bevy::prelude::*;
use bevy::ui_widgets::Button;
use duilian::game::{self, GridPos, Menu, Screen};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rig::Rig;

const KEYS: &str = "Escape Enter Enter Up Down Left Right Backspace 1 2 1 2 a b d e f h h k l m n p q r s t u v w y z";

fn poke(rig: &mut Rig, rng: &mut Xoshiro256PlusPlus) {
    let size = rig.app.world().get::<Window>(rig.window).unwrap().size();
    let has_board = rig.count::<With<GridPos>>() > 0;
    let legal = game::position(rig.app.world())
        .filter(|_| has_board)
        .and_then(|it| it.legal_moves().choose(rng).copied());
    match (rng.random_range(0..100), legal) {
        (..25, Some(chosen)) => {
            [chosen.from, chosen.to].into_iter().for_each(|cell| rig.click(cell))
        }
        (..40, Some(chosen)) => rig.drag(chosen),
        (..55, _) => {
            let mut buttons =
                rig.app.world_mut().query_filtered::<&UiGlobalTransform, With<Button>>();
            let places = Vec::from_iter(buttons.iter(rig.app.world()).map(|at| at.translation));
            let Some(&place) = places.choose(rng) else { return };
            rig.point(place);
            rig.frames(1);
            rig.click_at(place, MouseButton::Left);
        }
        (..70, _) => rig.click_at(
            size * vec2(rng.random(), rng.random()),
            *[MouseButton::Left, MouseButton::Right].choose(rng).unwrap(),
        ),
        (..97, _) => rig.tap(Vec::from_iter(KEYS.split(' ')).choose(rng).unwrap()),
        (..99, _) => rig.pass(rng.random_range(0.0..90.0)),
        _ => rig.set_size(rng.random_range(0.0..1600.0), rng.random_range(0.0..1000.0)),
    }
}

/// `MONKEY=20000 cargo test monkey` runs it for longer.
#[test]
fn a_monkey_breaks_nothing() {
    let inputs = std::env::var("MONKEY").map_or(1500, |inputs| inputs.parse().unwrap());
    let (mut rig, mut rng, mut checks) = (Rig::title(), Xoshiro256PlusPlus::seed_from_u64(8), 0);
    for input in 0..inputs {
        poke(&mut rig, &mut rng);
        rig.frames(rng.random_range(0..3));
        if input % 20 > 0 || rig.screen() != Screen::Playing {
            continue;
        }
        // A game that is watched may go on for a long time, so this wait is bounded.
        rig.frames(2);
        let rests = (0..150).any(|_| {
            rig.frames(1);
            game::is_at_rest(rig.app.world())
        });
        if rests && (rig.screen(), rig.menu()) == (Screen::Playing, Menu::None) {
            rig.assert_agrees();
            checks += 1;
        }
    }
    assert!(checks > 0, "the monkey never played");
}
