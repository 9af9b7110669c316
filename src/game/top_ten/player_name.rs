//! The name that goes into top tens.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use crate::game::flow::GameSystems;
use crate::game::play::{Finished, LatestRecord};
use crate::game::saves::Persistent;
use crate::game::widgets::{FieldForm, Widgets, text_field};
use crate::game::words::{Phrase, say, shortened};
use crate::level::printable;
use crate::save::{Records, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
struct NameField;

/// A player who has given no name is "Player", in whichever language is shown.
pub(crate) fn player_name(name: &str) -> Phrase {
    if name.is_empty() {
        say!("player")
    } else {
        shortened(&printable(name), Settings::NAME_CHARACTERS).into()
    }
}

/// A box to type the name in.
pub(crate) fn name_field() -> impl Bundle {
    (NameField, text_field(px(250), Settings::NAME_CHARACTERS, FieldForm::Line), observe(rename))
}

fn show(
    fields: Query<Entity, With<NameField>>,
    settings: Res<Persistent<Settings>>,
    mut widgets: Widgets,
) {
    for field in fields {
        let name = settings.player_name.clone().unwrap_or_default();
        let label = say!("player-named", name = player_name(&name));
        widgets.set_field(field, name, label);
    }
}

/// A name that is typed on a result is also that of whoever has just played.
fn rename(
    change: On<ValueChange<String>>,
    mut settings: ResMut<Persistent<Settings>>,
    mut records: ResMut<Persistent<Records>>,
    finished_games: Query<(&mut Finished, &LatestRecord)>,
) {
    if !change.is_final {
        return;
    }
    let name = change.value.trim();
    settings.player_name = (!name.is_empty()).then(|| name.to_owned());
    for (mut finished, latest) in finished_games {
        records.rename(latest.record.key(), &finished.result, name);
        name.clone_into(&mut finished.result.player);
    }
}
