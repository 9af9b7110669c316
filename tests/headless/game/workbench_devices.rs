//! The workbench with a finger alone, and with a gamepad alone.

use std::fs;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::rig::{Rig, cell};
use super::workbench::editing;

const LEVEL: &str = r#"Link(board: ["1 1 2 2"], seconds: 1234)"#;

pub(super) fn touch(rig: &mut Rig, label: &str) {
    let place = rig.button(label).unwrap_or_else(|| panic!("no button {label:?}"));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        rig.touch(0, phase, place);
        rig.frames(2);
    }
    rig.settle();
}

/// Where the button is that has the focus. There is none while the board has it.
fn focused(rig: &mut Rig) -> Option<Vec2> {
    let world = rig.app.world_mut();
    let mut outlined = world.query_filtered::<&UiGlobalTransform, With<Outline>>();
    outlined.single(world).ok().map(|transform| transform.translation)
}

/// Steps the focus towards a button, up or down before sideways, and presses it.
pub(super) fn choose(rig: &mut Rig, pad: Entity, label: &str) {
    let wanted = rig.button(label).unwrap_or_else(|| panic!("no button {label:?}"));
    for _ in 0..30 {
        let way = match focused(rig).map(|place| wanted - place) {
            Some(Vec2::ZERO) => {
                rig.tap_gamepad(pad, "Enter");
                return rig.settle();
            }
            Some(Vec2 { y: ..-12.0, .. }) => "Up",
            Some(Vec2 { y: 12.0.., .. }) => "Down",
            Some(Vec2 { x: 0.0.., .. }) => "Right",
            Some(_) | None => "Left",
        };
        rig.tap_gamepad(pad, way);
    }
    panic!("the focus does not reach {label:?}");
}

#[test]
fn a_finger_paints_types_a_number_and_saves_under_another_name() {
    let (mut rig, file) = editing(LEVEL);
    touch(&mut rig, "brush #");
    let [from, to] = [3, 4].map(|column| rig.place(cell(1, column)));
    for (phase, place) in
        [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
    {
        rig.touch(0, phase, place);
        rig.frames(2);
    }
    for label in ["Rules", "1234", "7", "5", "Done", "Save as", "7", "Done", "Save"] {
        touch(&mut rig, label);
    }
    let saved = fs::read_to_string(file.with_file_name("7.ron")).unwrap();
    assert_eq!(saved, r#"Link(board: ["1 1 # #"], seconds: 75)"#);
}

#[test]
fn a_gamepad_types_a_number_and_goes_on_from_its_box() {
    let (mut rig, file) = editing(LEVEL);
    let pad = rig.connect_gamepad();
    for label in ["Rules", "1234", "7", "5", "Done"] {
        choose(&mut rig, pad, label);
    }
    assert_eq!(focused(&mut rig), rig.button("75"));
    choose(&mut rig, pad, "Save");
    assert_eq!(fs::read_to_string(file).unwrap(), LEVEL.replace("1234", "75"));
}
