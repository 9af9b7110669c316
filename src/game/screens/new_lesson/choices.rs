//! The controls for what a list cannot always tell: whether its first row is a heading, and which of
//! its columns hold the pairs. Until they are used, they show what the reader has judged.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::draft::LessonDraft;
use crate::game::flow::GameSystems;
use crate::game::widgets::{Adjusted, Widgets, checkbox, stepper};
use crate::game::words::{Phrase, say, shortened};
use crate::lesson::{Column, Columns};
use crate::level::printable;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastReading>().add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

const VALUE_WIDTH: f32 = 110.0;
/// So many Latin letters of a column's first cell fit beside its number.
const TOP_LETTERS: usize = 8;

/// How the list on the screen was read.
#[derive(Resource, Default)]
pub(super) struct LastReading {
    /// A list at fault does not tell.
    pub(super) has_heading: Option<bool>,
    pub(super) columns: Option<Columns>,
}

#[derive(Component, Clone, Copy)]
enum Control {
    Heading,
    ColumnStepper,
    ColumnOf(Side),
}

pub(super) fn heading_switch() -> impl Bundle {
    let choose = |change: On<ValueChange<bool>>, mut draft: ResMut<LessonDraft>| {
        draft.choices.has_heading = Some(change.value);
    };
    (Control::Heading, checkbox(say!("lesson-has-heading")), observe(choose))
}

/// It steps through all the columns but that of the other side.
pub(super) fn column_stepper(side: Side) -> impl Bundle {
    let choose = move |step: On<Adjusted>,
                       mut reading: ResMut<LastReading>,
                       mut draft: ResMut<LessonDraft>| {
        let Some(Columns { all, used }) = &mut reading.columns else { return };
        let own = used[side as usize];
        let numbers = all.iter().map(|column| column.number);
        let others = numbers.filter(|number| *number == own || !used.contains(number));
        let free = Vec::from_iter(others);
        if !free.is_empty() {
            used[side as usize] = step.way.among(&free, &own);
            draft.choices.columns = Some(*used);
        }
    };
    let label = match side {
        Side::First => say!("lesson-word-column"),
        Side::Second => say!("lesson-answer-column"),
    };
    (Control::ColumnStepper, stepper(label, Control::ColumnOf(side), VALUE_WIDTH), observe(choose))
}

fn show(
    controls: Query<(Entity, &Control)>,
    reading: Res<LastReading>,
    draft: Res<LessonDraft>,
    mut widgets: Widgets,
) {
    let has_heading = draft.choices.has_heading.or(reading.has_heading).unwrap_or(false);
    let columns = reading.columns.as_ref().filter(|columns| columns.offer_a_choice());
    for (widget, control) in controls {
        match *control {
            Control::Heading => widgets.set_checked(widget, has_heading),
            Control::ColumnStepper => widgets.set_shown(widget, columns.is_some()),
            Control::ColumnOf(side) => {
                let label = columns.and_then(|columns| column_label(columns, side));
                widgets.set_text(widget, label.unwrap_or_default());
            }
        }
    }
}

fn column_label(columns: &Columns, side: Side) -> Option<Phrase> {
    let used = columns.used[side as usize];
    let Column { number, top } = columns.all.iter().find(|column| column.number == used)?;
    Some(say!("lesson-column", number = number.0, top = shortened(&printable(top), TOP_LETTERS)))
}
