//! The system's clipboard, by Bevy's means.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::platform::Pasted;

/// Says whether there is a clipboard to take the text.
pub(crate) fn copy(clipboard: &mut Clipboard, text: &str) -> bool {
    clipboard.set_text(text).is_ok()
}

/// A command that triggers [`Pasted`].
pub(crate) fn paste(world: &mut World) {
    let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    world.trigger(Pasted(text.and_then(Result::ok).unwrap_or_default()));
}
