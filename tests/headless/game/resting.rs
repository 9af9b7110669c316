//! The game asks for frames only while it needs them, and draws none while nobody can see it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use super::rig::{Rig, cell};

/// Runs a frame, and tells how long the window would then wait for the next.
pub fn next_wait(rig: &mut Rig) -> Duration {
    rig.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    rig.frames(1);
    let world = rig.app.world();
    match world.resource::<WinitSettings>().focused_mode {
        UpdateMode::Reactive { wait, .. }
            if world.resource::<Messages<RequestRedraw>>().is_empty() =>
        {
            wait
        }
        _ => Duration::ZERO,
    }
}

fn is_drawn(rig: &mut Rig) -> bool {
    let world = rig.app.world_mut();
    world.query::<&Camera>().iter(world).any(|camera| camera.is_active)
}

fn cover(rig: &mut Rig, occluded: bool) {
    let window = rig.window;
    rig.app.world_mut().write_message(WindowOccluded { window, occluded });
}

#[test]
fn an_untimed_board_sleeps_until_there_is_input() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 2 1"])"#);
    assert!(next_wait(&mut rig) > Duration::from_mins(10));
    rig.click(cell(1, 1));
    assert_eq!(next_wait(&mut rig), Duration::ZERO);
    rig.settle();
    assert!(next_wait(&mut rig) > Duration::from_mins(10));
}

#[test]
fn the_time_played_ticks_after_a_move_until_the_player_is_away() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 2 1"])"#);
    rig.play_first_move();
    assert!(next_wait(&mut rig) < Duration::from_millis(100), "the bar of the combo runs out");
    rig.pass(3.0);
    assert_eq!(next_wait(&mut rig), Duration::from_secs(1));
    rig.pass(30.0);
    assert!(next_wait(&mut rig) > Duration::from_mins(10));
}

#[test]
fn a_running_clock_takes_a_frame_a_second_and_a_paused_one_none() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 2 1"], seconds: 99)"#);
    // Once there is a saved game, the clock is saved every few seconds.
    rig.key("h");
    rig.pass(6.0);
    assert_eq!(next_wait(&mut rig), Duration::from_secs(1));
    rig.key("Escape");
    assert!(next_wait(&mut rig) > Duration::from_mins(10));
}

#[test]
fn a_hidden_window_is_not_drawn_even_while_tiles_move() {
    let mut rig = Rig::playing(r#"Link(board: ["1 2 2 1"])"#);
    rig.click(cell(1, 2));
    rig.click(cell(1, 3));
    rig.frames(2);
    cover(&mut rig, true);
    assert_eq!((next_wait(&mut rig), is_drawn(&mut rig)), (Duration::from_secs(1), false));
    cover(&mut rig, false);
    assert_eq!((next_wait(&mut rig), is_drawn(&mut rig)), (Duration::ZERO, true));
    rig.settle();
    rig.assert_agrees();
}

#[test]
fn a_pause_in_the_middle_of_a_cascade_or_over_the_goal_card_takes_no_frames() {
    const LEVEL: &str = r#"Swap(board: ["1 1 2 1", "2 3 4 3"], moves: 9, goals: [Score(9000)])"#;
    let mut in_cascade = Rig::playing(LEVEL);
    in_cascade.click(cell(1, 3));
    in_cascade.click(cell(1, 4));
    in_cascade.frames(5);
    let mut over_card = Rig::playing(LEVEL);
    over_card.key("Escape");
    over_card.tap("a");
    over_card.until("the card", |rig| rig.says("in 9 moves"));

    for mut rig in [in_cascade, over_card] {
        rig.key("Escape");
        rig.assert_says("Paused");
        assert!(next_wait(&mut rig) > Duration::from_mins(10));
    }
}
