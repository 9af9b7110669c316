//! Daily boards of days that the calendar may not offer yet.

use super::{PlayDaily, WhichDay};
use crate::game::Menu;
use crate::game::rig::Rig;
use crate::level::ModeId;
use crate::save::Day;

fn playing_daily(day: Day) -> Rig {
    let mut rig = Rig::title();
    rig.app.world_mut().trigger(PlayDaily { mode: ModeId::Swap, day: WhichDay::On(day) });
    rig.settle();
    rig
}

#[test]
fn a_generated_day_is_the_same_board_for_everyone() {
    let boards = [20_822, 20_822, 20_829].map(|day| playing_daily(Day(day)).position().board());
    assert_eq!(boards[0], boards[1]);
    assert_ne!(boards[0], boards[2]);
}

#[test]
fn a_won_day_shows_the_streak_and_has_a_text_to_share() {
    let today = Day::today();
    let mut rig = playing_daily(today);
    let crate::Verdict::Solved(line) = rig.position().solve() else { panic!("no winning line") };
    for chosen in line {
        rig.play(chosen);
    }
    assert_eq!(rig.menu(), Menu::Result);
    rig.assert_says("Streak: 1 day");

    let world = rig.app.world_mut();
    let text = world.query::<&crate::game::widgets::CopiedText>().single(world).unwrap().0.clone();
    let text = world.resource::<crate::game::words::Translations>().spell(&text);
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[0], format!("Duilian · Swap Three · {}", today.date()));
    assert!(lines[1].starts_with('⭐') && lines[1].ends_with(" · 🔥 1"), "{text}");
}
