//! Keys on the screen, for typing with a mouse, a finger or a gamepad.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::Activate;

use super::buttons::{button, main_button, pressable, trigger};
use super::layout::{centred, column, floating, grid, panel, row, square};
use super::text::LABEL;
use crate::game::input::{Device, EndTyping, LastDevice, Modal, Shortcut, Typing, TypingEnd};
use crate::game::palette;
use crate::game::shape::by_orientation;
use crate::game::words::say;
use crate::platform;

pub(super) const DIGIT_KEYS: &[&str] = &["1234567890"];
pub(super) const ALL_KEYS: &[&str] = &[DIGIT_KEYS[0], "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,.-"];

/// On the panel of keys: the editor that they type into, with which they are despawned.
#[derive(Component)]
#[relationship(relationship_target = HasKeys)]
pub(super) struct KeysFor(Entity);

#[derive(Component)]
#[relationship_target(relationship = KeysFor, linked_spawn)]
pub(super) struct HasKeys(Entity);

pub(super) fn spawn(commands: &mut Commands, editor: Entity, rows: &'static [&str]) {
    let node = Node {
        bottom: px(8),
        justify_self: JustifySelf::Center,
        padding: UiRect::all(px(6)),
        max_width: percent(100),
        ..floating(column(4.0))
    };
    commands.spawn((KeysFor(editor), Modal, GlobalZIndex(15), panel(node))).with_children(|keys| {
        // Ten keys make a row, but an upright phone has room for only seven.
        let letters = rows.iter().flat_map(|letters| letters.chars()).map(letter_key);
        keys.spawn((
            by_orientation(grid(10, 4.0), grid(7, 4.0)),
            Children::spawn(SpawnIter(letters)),
        ));
        keys.spawn(centred(row(8.0))).with_children(|last_row| {
            if rows != DIGIT_KEYS {
                last_row.spawn(button(say!("space"), Shortcut::None, type_letter(' ')));
            }
            last_row.spawn(button(say!("erase"), Shortcut::Backspace, erase));
            let done = EndTyping { entity: editor, how: TypingEnd::Left };
            last_row.spawn(main_button(say!("done"), Shortcut::Escape, trigger(done)));
        });
    });
}

fn letter_key(letter: char) -> impl Bundle {
    let node = Node { border_radius: BorderRadius::all(px(8)), ..centred(square(42.0)) };
    (
        node,
        pressable(palette::BUTTON, type_letter(letter)),
        children![LABEL.text(letter.to_string())],
    )
}

/// There is no Shift key: a letter is a capital where it starts a word.
fn type_letter(letter: char) -> impl Fn(On<Activate>, Single<&mut EditableText, With<Typing>>) {
    move |_, mut editor| {
        let before = editor.value().to_string();
        let starts_word = before.is_empty() || before.ends_with(' ');
        let letter = if starts_word { letter } else { letter.to_ascii_lowercase() };
        editor.queue_edit(TextEdit::Insert(letter.to_string().into()));
    }
}

fn erase(_: On<Activate>, mut editor: Single<&mut EditableText, With<Typing>>) {
    editor.queue_edit(TextEdit::Backspace);
}

pub(super) fn show_unless_typed_at(panels: Query<&mut Node, With<KeysFor>>, last: Res<LastDevice>) {
    let has_other_keys = match last.0 {
        Device::Keyboard => true,
        Device::Gamepad(_) => false,
        Device::Pointer | Device::Touch(_) | Device::Keys(_) => platform::HAS_TOUCH_KEYBOARD,
    };
    let display = if has_other_keys { Display::None } else { Display::Flex };
    for panel in panels {
        panel.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}
