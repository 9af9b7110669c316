//! The events that a window would send. Those that take no frame can be combined into input faster
//! than any animation.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use duilian::game::Menu;
use duilian::{Cell, Move};

use super::{Rig, write};

impl Rig {
    pub fn point(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput { button, state, window: self.window };
        self.app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
    }

    pub fn click_at(&mut self, place: Vec2, button: MouseButton) {
        self.point(place);
        self.mouse(button, ButtonState::Pressed);
        self.mouse(button, ButtonState::Released);
    }

    pub fn click(&mut self, cell: Cell) {
        let place = self.place(cell);
        self.click_at(place, MouseButton::Left);
    }

    /// Clicks a move's two cells, and does not wait for what follows.
    pub fn click_move(&mut self, Move { from, to }: Move) {
        self.click(from);
        self.click(to);
    }

    pub fn drag(&mut self, Move { from, to }: Move) {
        let from = self.place(from);
        let to = self.place(to);
        self.drag_between(from, to);
    }

    pub fn drag_between(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        for step in 1..=20 {
            self.point(from.lerp(to, step as f32 / 20.0));
        }
        self.mouse(MouseButton::Left, ButtonState::Released);
    }

    pub fn stroke(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            (logical_key == Key::Space).then(|| " ".into())
        };
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        };
        self.app.world_mut().write_message(input);
    }

    /// A letter, or a key's name such as `Escape`.
    pub fn tap(&mut self, key: &str) {
        let logical = match key {
            "Enter" => Key::Enter,
            "Escape" => Key::Escape,
            "Backspace" => Key::Backspace,
            "Tab" => Key::Tab,
            "Space" => Key::Space,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            letter => Key::Character(letter.into()),
        };
        let place = match key {
            "w" => KeyCode::KeyW,
            "a" => KeyCode::KeyA,
            "s" => KeyCode::KeyS,
            "d" => KeyCode::KeyD,
            "e" => KeyCode::KeyE,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.stroke(place, logical.clone(), state);
        }
    }

    /// Turns the wheel away from the player, or towards them for a number below zero.
    pub fn wheel(&mut self, place: Vec2, notches: f32) {
        self.point(place);
        let unit = MouseScrollUnit::Line;
        let phase = TouchPhase::Moved;
        let wheel = MouseWheel { unit, x: 0.0, y: notches, window: self.window, phase };
        self.app.world_mut().write_message(WindowEvent::MouseWheel(wheel));
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id: finger };
        self.app.world_mut().write_message(WindowEvent::TouchInput(touch));
    }

    pub fn tap_finger(&mut self, position: Vec2) {
        self.touch(0, TouchPhase::Started, position);
        self.touch(0, TouchPhase::Ended, position);
    }

    pub fn connect_gamepad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
        pad
    }

    /// Presses and releases the button that does what `key` does. It takes two frames.
    pub fn tap_gamepad(&mut self, pad: Entity, key: &str) {
        let button = match key {
            "Up" => GamepadButton::DPadUp,
            "Down" => GamepadButton::DPadDown,
            "Left" => GamepadButton::DPadLeft,
            "Right" => GamepadButton::DPadRight,
            "Enter" => GamepadButton::South,
            "Escape" => GamepadButton::East,
            "h" => GamepadButton::West,
            "s" => GamepadButton::North,
            "z" => GamepadButton::LeftTrigger,
            other => panic!("no button stands for {other}"),
        };
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.frames(1);
        }
    }

    /// Steps the cursor that `cursor` reads to `cell` and confirms, by the keys that `press` presses.
    pub fn pick(
        &mut self,
        cell: Cell,
        cursor: impl Fn(&mut Self) -> Cell,
        press: impl Fn(&mut Self, &str),
    ) {
        use std::cmp::Ordering::{Equal, Greater, Less};
        for _ in 0..40 {
            let at = cursor(self);
            let key = match (at.row.cmp(&cell.row), at.column.cmp(&cell.column)) {
                (Less, _) => "Down",
                (Greater, _) => "Up",
                (Equal, Less) => "Right",
                (Equal, Greater) => "Left",
                (Equal, Equal) => return press(self, "Enter"),
            };
            press(self, key);
        }
        panic!("the cursor does not reach {cell}");
    }

    /// Types into the open text field, all within one frame.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap(&letter.to_string());
        }
        self.settle();
    }

    /// Taps a key and waits for rest.
    pub fn key(&mut self, key: &str) {
        self.tap(key);
        self.settle();
    }

    /// Taps each of the keys, which are parted by spaces, and waits for rest after each.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.key(key);
        }
    }

    pub fn play_first_move(&mut self) {
        self.play(self.position().legal_moves()[0]);
    }

    /// Makes a move by two clicks, waits for rest, and checks the entities against the rules.
    pub fn play(&mut self, chosen: Move) {
        self.click_move(chosen);
        self.settle();
        self.assert_agrees();
    }

    /// Clicks the topmost button that shows `label` or has it as its name, and waits for rest.
    pub fn press(&mut self, label: &str) {
        if let Some(entity) = self.button_entity(label) {
            self.app.world_mut().trigger(bevy::ui_widgets::ScrollIntoView { entity });
            self.frames(1);
        }
        let place = self
            .button(label)
            .unwrap_or_else(|| panic!("no button {label:?} among {:?}", self.texts()));
        self.press_at(place);
    }

    /// Presses an entry of the title screen's "More to play": the first game's, where both have one.
    pub fn more(&mut self, label: &str) {
        self.key("m");
        self.press_leftmost(label);
    }

    /// Clicks the leftmost text that reads `label`: on the title screen, Link Two's.
    pub fn press_leftmost(&mut self, label: &str) {
        let places = self.labels().into_iter().filter(|(text, _)| text == label);
        let place =
            places.map(|(_, rect)| rect.center()).min_by(|one, other| one.x.total_cmp(&other.x));
        self.press_at(place.unwrap_or_else(|| panic!("no text {label:?}")));
    }

    pub fn press_at(&mut self, place: Vec2) {
        self.point(place);
        self.frames(1);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        self.frames(1);
        self.mouse(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.settle();
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window, width, height });
    }

    pub fn set_focus(&mut self, focused: bool) {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        self.app.world_mut().write_message(WindowFocused { window, focused });
    }

    /// Saves a file in another program, and comes back to the window.
    pub fn save_from_outside(&mut self, file: &Path, text: &str) {
        write(file, text);
        self.set_focus(true);
        self.settle();
    }

    /// Asks for a hint and makes its move, until the game is over.
    pub fn follow_hints(&mut self) {
        while self.menu() == Menu::None {
            self.key("h");
            let hint = self.hint();
            self.play(hint);
        }
    }

    /// Clicks the `+` or `−` of the setting called `label`.
    pub fn turn(&mut self, label: &str, sign: &str) {
        let place = self.beside(label, sign);
        self.press_at(place);
    }

    /// Types `text` in place of the number of the setting called `label`.
    pub fn type_number(&mut self, label: &str, text: &str) {
        let place = self.beside(label, "−").midpoint(self.beside(label, "+"));
        self.press_at(place);
        self.retype(text);
    }

    /// Replaces what is in a text field that has just been opened, and ends the typing.
    pub fn retype(&mut self, text: &str) {
        self.key("Backspace");
        self.type_text(text);
        self.key("Enter");
    }

    /// Where the nearest `sign` is to the right of `label`.
    pub fn beside(&mut self, label: &str, sign: &str) -> Vec2 {
        let labels = self.labels();
        let lines = labels.iter().filter(|(text, _)| text == label);
        let beside = lines.flat_map(|(_, line)| {
            labels.iter().filter(move |(text, rect)| {
                text == sign
                    && rect.center().x > line.min.x
                    && (rect.center().y - line.center().y).abs() < 8.0
            })
        });
        let nearest =
            beside.map(|(_, rect)| rect.center()).min_by(|one, other| one.x.total_cmp(&other.x));
        nearest.unwrap_or_else(|| panic!("no {sign} beside {label}"))
    }
}
