//! A button that copies a text to the clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::buttons::button;
use super::setters::Widgets;
use crate::game::input::Shortcut;
use crate::game::words::{Phrase, ScreenToast, Speak, Translations, say};
use crate::platform;

/// On the button: what it copies.
#[derive(Component)]
pub(crate) struct CopiedText(pub(crate) Phrase);

pub(crate) fn copy_button(label: Phrase, key: Shortcut, text: Phrase) -> impl Bundle {
    (button(label, key, copy), CopiedText(text))
}

/// Where there is no clipboard, the player is shown the text.
fn copy(
    press: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&CopiedText, &Children)>,
    mut widgets: Widgets,
    words: Res<Translations>,
    mut clipboard: ResMut<Clipboard>,
) {
    let Ok((CopiedText(text), parts)) = buttons.get(press.entity) else { return };
    if platform::copy(&mut clipboard, &words.spell(text)) {
        widgets.set_text(parts[0], say!("share-copied"));
        commands.write_message(Speak(say!("share-copied")));
    } else {
        commands.trigger(ScreenToast(say!("share-not-copied", text = text.clone())));
    }
}
