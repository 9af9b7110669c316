//! Top tens: the dialog that shows one, and the name that goes into them.

mod player_name;
mod table;

use bevy::prelude::*;

pub(crate) use player_name::{name_field, player_name};
pub(crate) use table::{PLAIN_FIGURE, RIGHT, TopTenDialog};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(player_name::plugin);
}
