//! Changing the player's own pictures from within the game, which in a browser is the only way.

use std::path::Path;

use super::files::{left_out, name};
use crate::game::words::{Phrase, say};
use crate::picture::{self, MOST_MIB};
use crate::save::Home;

/// Copies `file` in, unless another picture has its name. This waits for the storage.
pub(crate) fn add_own_picture(home: &Home, file: &Path) -> Result<(), Phrase> {
    let storage = home.storage();
    let failed = |error: std::io::Error| left_out(file, error.to_string().into());
    let most_bytes = MOST_MIB << 20;
    let content = storage.read_at_most(file, most_bytes + 1).map_err(failed)?;
    if !picture::is_meant(file, &content) {
        return Err(left_out(file, say!("tiles-other-format")));
    }
    if content.len() > most_bytes {
        return Err(left_out(file, say!("tiles-too-long", size = MOST_MIB)));
    }
    let copy = home.tiles().join(file.file_name().unwrap_or_default());
    if storage.read_at_most(&copy, most_bytes + 1).is_ok_and(|there| there != content) {
        return Err(say!("tiles-name-taken", file = name(file)));
    }
    storage.write(&copy, &content).map_err(failed)
}

/// This waits for the storage. A picture that cannot be deleted goes on showing.
pub(crate) fn remove_own_pictures(home: &Home) {
    for file in home.storage().list(&home.tiles()).unwrap_or_default() {
        home.storage().remove(&file).ok();
    }
}
