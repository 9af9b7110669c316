//! Keeping unsaved work at each edit, and offering it when the game next starts.

use std::path::Path;

use bevy::prelude::*;

use super::document::{LevelDocument, draft_key, open};
use crate::game::flow::{GameSystems, Screen};
use crate::game::input::Shortcut;
use crate::game::persistence::{SaveStore, UnsavedLevels};
use crate::game::theme::say;
use crate::game::theme::widgets::*;
use crate::level::Draft;
use crate::save::UnsavedLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), offer);
    let keep = keep.run_if(resource_exists_and_changed::<LevelDocument>);
    app.add_systems(Update, keep.in_set(GameSystems::UpdateUi));
}

fn keep(mut document: ResMut<LevelDocument>, saves: Res<SaveStore>) {
    document.bypass_change_detection().keep_draft(&saves);
}

impl LevelDocument {
    /// Brings the stored draft in line with this one. There is none while all is saved.
    fn keep_draft(&mut self, saves: &SaveStore) {
        let unsaved = self.is_unsaved().then(|| UnsavedLevel {
            file: draft_key(&self.file),
            text: self.draft.text().to_owned(),
            saved_text: self.saved.text().to_owned(),
        });
        if unsaved == self.kept {
            return;
        }
        let is_replaced =
            |old: &UnsavedLevel| unsaved.as_ref().is_some_and(|new| new.file == old.file);
        if let Some(old) = self.kept.take().filter(|old| !is_replaced(old)) {
            saves.clear_draft(old.file);
        }
        self.kept.clone_from(&unsaved);
        unsaved.into_iter().for_each(|unsaved| saves.save_draft(unsaved));
    }

    fn recover(&mut self, unsaved: &UnsavedLevel) {
        let Ok(draft) = Draft::parse(&self.file, unsaved.text.as_bytes()) else { return };
        self.question = None;
        self.take(draft);
        self.broken = None;
        self.kept = Some(unsaved.clone());
        // If the file has changed since, saving asks before it writes over that change.
        if self.saved.text() != unsaved.saved_text {
            self.known = Ok(unsaved.saved_text.clone().into());
        }
    }
}

/// A command that gives up the unsaved work on the workbench, which is about to close.
pub(super) fn discard(world: &mut World) {
    world.resource_scope(|world, mut document: Mut<LevelDocument>| {
        document.saved = document.draft.clone();
        document.keep_draft(world.resource());
    });
}

/// A command that opens the workbench on work that an earlier run left unsaved.
pub(super) fn recover(unsaved: UnsavedLevel) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if !world.contains_resource::<LevelDocument>() {
            open(unsaved.file.clone().into())(world);
        }
        world.resource_mut::<UnsavedLevels>().0.retain(|other| *other != unsaved);
        if let Some(mut document) = world.get_resource_mut::<LevelDocument>() {
            document.recover(&unsaved);
        }
    }
}

/// Deletes work that an earlier run left unsaved.
pub(super) fn forget(unsaved: &UnsavedLevel, world: &mut World) {
    world.resource_mut::<UnsavedLevels>().0.retain(|other| other != unsaved);
    world.resource::<SaveStore>().clear_draft(unsaved.file.clone());
}

#[derive(Component)]
struct Offer;

/// Work that the author has put off stays stored, and is offered with its file or at the next start.
#[derive(Resource)]
struct PutOff;

fn offer(mut commands: Commands, unsaved: Res<UnsavedLevels>, put_off: Option<Res<PutOff>>) {
    let Some(unsaved) = unsaved.0.first().filter(|_| put_off.is_none()).cloned() else { return };
    let lifetime = (Offer, DespawnOnExit(Screen::Title));
    dialog(&mut commands, lifetime, say!("ask-recover"), |sheet| {
        sheet.spawn((BODY.text(say!("ask-recover-text")), CENTRED));
        sheet.spawn(SMALL.path(Path::new(&unsaved.file)));
        sheet.spawn(main_button(say!("recover"), Shortcut::Enter, recover(unsaved.clone())));
        sheet.spawn(button(say!("discard"), Shortcut::None, move |world| {
            forget(&unsaved, world);
            close::<Offer>(world);
            _ = world.run_system_cached(offer);
        }));
        sheet.spawn(button(say!("not-now"), Shortcut::Escape, |world| {
            world.insert_resource(PutOff);
            close::<Offer>(world);
        }));
    });
}
