//! What differs from one machine to the next: keyboards, monitors, fonts, and the window's state.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::window::Monitor;
use duilian::game::{Menu, Screen};
use fontique::{Collection, CollectionOptions, Script};

use super::rig::{Rig, write};

/// Taps the key at `place`, which types `typed`.
fn type_at(rig: &mut Rig, place: KeyCode, typed: &str) {
    for state in [Pressed, Released] {
        rig.stroke(place, Key::Character(typed.into()), state);
    }
    rig.settle();
}

#[test]
fn a_shortcut_goes_by_the_letter_on_the_key() {
    for (layout, place, typed, opens_settings) in [
        ("Dvorak", KeyCode::Semicolon, "s", true),
        ("Dvorak", KeyCode::KeyS, "j", false),
        ("Russian", KeyCode::KeyS, "ы", true),
        ("one with a sign there", KeyCode::KeyS, ",", false),
        ("one with an accent there", KeyCode::KeyS, "é", false),
    ] {
        let mut rig = Rig::title();
        type_at(&mut rig, place, typed);
        assert_eq!(rig.menu() == Menu::Settings, opens_settings, "{typed} on {layout}");
    }
}

#[test]
fn the_digits_of_azerty_need_no_shift() {
    let mut rig = Rig::title();
    type_at(&mut rig, KeyCode::Digit1, "&");
    assert_eq!(rig.screen(), Screen::Playing);
}

#[test]
fn ctrl_q_goes_by_what_the_keys_mean() {
    for (modifier, meaning, place, typed, quits) in [
        (KeyCode::SuperLeft, Key::Super, KeyCode::KeyQ, "q", true),
        (KeyCode::CapsLock, Key::Control, KeyCode::KeyA, "q", true),
        (KeyCode::ControlLeft, Key::CapsLock, KeyCode::KeyQ, "q", false),
        (KeyCode::ControlLeft, Key::Control, KeyCode::KeyQ, "'", false),
    ] {
        let mut rig = Rig::title();
        rig.stroke(modifier, meaning, Pressed);
        rig.stroke(place, Key::Character(typed.into()), Pressed);
        rig.frames(1);
        assert_eq!(rig.app.should_exit().is_some(), quits, "{modifier:?} and {typed}");
    }
}

#[test]
fn a_modifier_is_let_go_whatever_its_key_then_means() {
    let mut rig = Rig::title();
    rig.stroke(KeyCode::ControlLeft, Key::Control, Pressed);
    rig.stroke(KeyCode::ControlLeft, Key::GroupNext, Released);
    rig.key("s");
    assert_eq!(rig.menu(), Menu::Settings);
}

#[test]
fn what_a_gamepad_did_in_the_background_is_forgotten() {
    let mut rig = Rig::title();
    let pad = rig.connect_gamepad();
    rig.set_focus(false);
    rig.tap_gamepad(pad, "s");
    // A resting game gets these only with the event that ends its rest.
    for value in [1.0, 0.0] {
        let change = RawGamepadButtonChangedEvent::new(pad, GamepadButton::North, value);
        rig.app.world_mut().write_message(RawGamepadEvent::Button(change));
    }
    rig.set_focus(true);
    rig.settle();
    assert_eq!(rig.menu(), Menu::None);
    rig.tap_gamepad(pad, "s");
    assert_eq!(rig.menu(), Menu::Settings);
}

fn with_settings(data: &str) -> Rig {
    Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), &format!("(format: 2, data: ({data}))"));
        plugin
    })
}

fn window(rig: &mut Rig) -> Mut<'_, Window> {
    rig.app.world_mut().get_mut(rig.window).unwrap()
}

#[test]
fn a_window_that_was_maximised_asks_to_be_so_again() {
    for (data, request) in [("maximised: true", Some(true)), ("", None)] {
        assert_eq!(window(&mut with_settings(data)).internal.take_maximize_request(), request);
    }
}

#[test]
fn a_window_shrinks_only_if_it_is_larger_than_the_monitor_at_its_own_scale() {
    for (size, expected) in
        [(uvec2(1400, 800), uvec2(1400, 800)), (uvec2(1600, 600), uvec2(1413, 600))]
    {
        let mut rig = Rig::title();
        window(&mut rig).resolution.set_scale_factor(1.25);
        rig.resize(size.x as f32, size.y as f32);
        // This is how Wayland describes a monitor that is set to 125%.
        rig.app.world_mut().spawn(Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: 2.0,
            video_modes: Vec::new(),
        });
        rig.settle();
        assert_eq!(window(&mut rig).size().round().as_uvec2(), expected);
    }
}

/// It tells the two apart on a system that also has a Japanese font, as with Noto Sans CJK.
#[test]
fn han_is_drawn_in_the_font_that_the_system_has_for_chinese() {
    fn font(fonts: &mut Collection, key: impl Into<fontique::FallbackKey>) -> String {
        let family = fonts.fallback_families(key).next().expect("a Chinese font");
        fonts.family_name(family).unwrap().to_owned()
    }
    let han = Script::from_bytes(*b"Hani");
    let mut rig = Rig::title();
    let used = font(&mut rig.app.world_mut().resource_mut::<FontCx>().collection, han);
    assert_eq!(used, font(&mut Collection::new(CollectionOptions::default()), (han, "zh-CN")));
}

#[test]
fn each_screen_that_takes_a_dropped_file_can_open_one_or_says_why_not() {
    for keys in ["m", "m v", "m r", "c e 1"] {
        let mut rig = Rig::title();
        rig.keys(keys);
        rig.press("Open…");
        rig.assert_says("No file dialog");
    }
}
