//! The parts that screens are made of, as plain functions over Bevy's own widgets.

mod button_look;
mod buttons;
mod choices;
mod copy_button;
mod dialogs;
mod layout;
mod open_button;
mod paged;
mod pictures;
mod screen_fade;
mod screen_keys;
mod scroll;
mod setters;
mod slider;
mod stepper;
mod text;
mod text_field;
mod toast;

use bevy::prelude::*;

pub(crate) use button_look::ButtonColour;
pub(crate) use buttons::{
    MAIN_BUTTON, button, entry_button, line_button, main_button, page_heading, pressable,
    round_button, tool_button, trigger,
};
pub(crate) use choices::{check_ring, checkbox, narrow_tab, tab, toggle};
pub(crate) use copy_button::{CopiedText, copy_button};
pub(crate) use dialogs::{
    closable_dialog, close_dialog, dialog, guarded_screen, menu_dialog, panel_screen, wide_dialog,
};
pub(crate) use layout::{
    centre_page, centred, column, entries, evenly, floating, folding, framed, full, grid, growing,
    growing_text, hidden, panel, panel_colours, row, spread, square, wrapping,
};
pub(crate) use open_button::{open_button, show_file_dialog};
pub(crate) use paged::paged_list;
pub(crate) use pictures::{icon, meter, picture, sign, star};
pub(crate) use scroll::{scrollable, scrolling, scrolling_within};
pub(crate) use setters::{FieldText, Widgets};
pub(crate) use slider::slider;
pub(crate) use stepper::{Adjust, Adjusted, stepper, stepper_around, stepper_label, stepper_value};
pub(crate) use text::{
    BODY, CENTRED, FIGURE, HEADING, LABEL, NAME, ONE_LINE, SMALL, TextStyle, WRAPPED,
};
pub(crate) use text_field::{FieldForm, Submitted, text_field};

use crate::game::flow::GameSystems;

/// Widgets take on the look of their state, after the screens have set that state.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Restyle;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, Restyle.after(GameSystems::UpdateUi));
    let restyle = (
        button_look::shade,
        button_look::colour_labels,
        button_look::outline_focus,
        button_look::label_shortcuts,
        choices::show_check_marks,
        slider::place_thumbs,
        screen_keys::show_unless_typed_at,
    );
    app.add_systems(Update, restyle.in_set(Restyle));
    app.add_plugins((buttons::plugin, choices::plugin, text_field::plugin));
    app.add_plugins((paged::plugin, scroll::plugin, screen_fade::plugin, toast::plugin));
}
