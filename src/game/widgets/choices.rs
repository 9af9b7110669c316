//! Bevy's checkboxes and radio buttons, with our look.
//!
//! Each tells of a press by `ValueChange<bool>`, and shows what `Widgets::set_checked` gives it.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, Checkbox, RadioButton, ValueChange};

use super::button_look::ButtonColour;
use super::layout::{centred, column, full, row, spread, square};
use super::text::{LABEL, ONE_LINE, SMALL};
use crate::game::palette;
use crate::game::shape::TARGET;
use crate::game::sound::{PlaySound, Sound};
use crate::game::theme::{Fill, Stroke};
use crate::game::words::{Phrase, Unspoken};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_by_key).add_observer(click);
}

/// A part of a checkbox or a radio button that is seen only while that is checked.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub(super) struct CheckMark;

/// A line with a label at one end, and a box to tick at the other.
pub(crate) fn checkbox(label: Phrase) -> impl Bundle {
    let line = Node {
        height: px(30),
        flex_shrink: 0.0,
        padding: UiRect::right(px(3)),
        border_radius: BorderRadius::all(px(8)),
        ..spread(row(8.0))
    };
    let frame = Node {
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(7)),
        ..centred(square(24.0))
    };
    let tick = (CheckMark, Unspoken, LABEL.sized(14.0).coloured(palette::GOLD).text("✓"), ONE_LINE);
    (
        Checkbox,
        line,
        ButtonColour(palette::PANEL),
        children![
            SMALL.text(label),
            (frame, Fill(palette::GROUND), Stroke(palette::RIM), children![tick]),
        ],
    )
}

/// A radio button that is underlined while it is chosen. Its row should be a `RadioGroup`.
pub(crate) fn tab(label: Phrase) -> impl Bundle {
    narrow_tab(label, 7.0)
}

/// A [`tab`] for a crowded row, with only `padding` pixels on each side of its label.
pub(crate) fn narrow_tab(label: Phrase, padding: f32) -> impl Bundle {
    let node = Node {
        height: px(38),
        min_width: px(TARGET),
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(padding)),
        border_radius: BorderRadius::all(px(8)),
        ..centred(column(3.0))
    };
    let line = Node { width: px(36), height: px(3), ..default() };
    (
        RadioButton,
        node,
        ButtonColour(palette::PANEL),
        children![LABEL.text(label), (CheckMark, line, Fill(palette::STAR))],
    )
}

/// The look of a small button that is ringed while it is on. Add `Checkbox` or `RadioButton`.
pub(crate) fn toggle(label: Phrase) -> impl Bundle {
    let node = Node {
        height: px(30),
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(8)),
        ..centred(default())
    };
    (
        node,
        ButtonColour(palette::BUTTON),
        children![(LABEL.sized(14.0).text(label), ONE_LINE), check_ring(2.0)],
    )
}

/// A golden line round its parent, while that is checked.
pub(crate) fn check_ring(width: f32) -> impl Bundle {
    let ring = Node {
        border: UiRect::all(px(width)),
        border_radius: BorderRadius::all(px(8)),
        ..full(default())
    };
    (CheckMark, ring, Stroke(palette::GOLD))
}

/// A shortcut or the focus sends `Activate`, which Bevy's own checkboxes and radio buttons ignore.
fn change_by_key(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<(Has<Checked>, Has<RadioButton>), With<Checkable>>,
) {
    if let Ok((is_checked, is_radio_button)) = choices.get(activate.entity)
        && !(is_checked && is_radio_button)
    {
        commands.trigger(ValueChange {
            source: activate.entity,
            value: !is_checked,
            is_final: true,
        });
    }
}

fn click(_: On<ValueChange<bool>>, mut sounds: MessageWriter<PlaySound>) {
    sounds.write(Sound::Click.into());
}

pub(super) fn show_check_marks(
    marks: Query<(Entity, &mut Visibility), With<CheckMark>>,
    parents: Query<&ChildOf>,
    choices: Query<Has<Checked>, With<Checkable>>,
) {
    for (mark, mut visibility) in marks {
        let is_checked = choices.iter_many(parents.iter_ancestors(mark)).next() == Some(true);
        visibility.set_if_neq(if is_checked { Visibility::Inherited } else { Visibility::Hidden });
    }
}
