//! What the workbench asks before work could be lost, and the ways of leaving it.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::document::{Exit, LevelDocument, Question, open};
use super::tasks::generate;
use super::{drafts, save_as};
use crate::game::flow::{GameSystems, Screen, go_back};
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::pacing::FramePacing;
use crate::game::play::Modes;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, say};
use crate::level::Draft;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_window.in_set(GameSystems::Receive));
    app.add_systems(
        Update,
        show_question.in_set(GameSystems::UpdateEntities).run_if(in_state(Screen::Workbench)),
    );
}

impl Exit {
    fn take(&self, world: &mut World) {
        match self {
            Self::Title => go_back(world),
            Self::OtherFile(file) => open(file.clone())(world),
            Self::Quit => _ = world.write_message(AppExit::Success),
        }
    }
}

/// A command that leaves, after asking about any unsaved work.
pub(crate) fn leave(exit: Exit) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.resource_mut::<FramePacing>().request_frame();
        match world.get_resource_mut::<LevelDocument>().filter(|document| document.is_unsaved()) {
            Some(mut document) => {
                document.question = Some(Question::SaveBefore(exit.clone()));
                NextState::set_if_neq(&mut world.resource_mut(), Screen::Workbench);
            }
            None => exit.take(world),
        }
    }
}

fn close_window(mut commands: Commands, mut requests: MessageReader<WindowCloseRequested>) {
    if requests.read().last().is_some() {
        commands.queue(leave(Exit::Quit));
    }
}

#[derive(Component)]
struct QuestionDialog(Question);

fn show_question(
    mut commands: Commands,
    document: Res<LevelDocument>,
    modes: Res<Modes>,
    open: Option<Single<(Entity, &QuestionDialog)>>,
) {
    if open.as_ref().map(|open| &open.1.0) == document.question.as_ref() {
        return;
    }
    if let Some(open) = open {
        commands.entity(open.0).despawn();
    }
    let Some(question) = document.question.clone() else { return };
    let (title, text) = wording(&question);
    dialog(
        &mut commands,
        (QuestionDialog(question.clone()), DespawnOnExit(Screen::Workbench)),
        title,
        |sheet| {
            sheet.spawn((BODY.text(text), CENTRED));
            match &question {
                Question::SaveAs(_) => save_as::fill(sheet, &document.file),
                Question::Replace(file) => _ = sheet.spawn(SMALL.path(file)),
                Question::WhichMode
                | Question::Recover(_)
                | Question::LoadOrKeep
                | Question::Overwrite
                | Question::SaveBefore(_) => _ = sheet.spawn(SMALL.path(&document.file)),
            }
            answers(sheet, question, &modes);
        },
    );
}

fn wording(question: &Question) -> (Phrase, Phrase) {
    match question {
        Question::WhichMode => (say!("ask-mode"), say!("ask-mode-text")),
        Question::Recover(_) => (say!("ask-recover"), say!("ask-recover-text")),
        Question::LoadOrKeep => (say!("ask-changed"), say!("ask-load-text")),
        Question::Overwrite => (say!("ask-changed"), say!("ask-overwrite-text")),
        Question::SaveAs(why) => (say!("save-as"), why.clone().unwrap_or(say!("ask-name-text"))),
        Question::Replace(_) => (say!("ask-replace"), say!("ask-replace-text")),
        Question::SaveBefore(_) => (say!("ask-save"), say!("ask-save-text")),
    }
}

fn answers(sheet: &mut ChildSpawnerCommands, question: Question, modes: &Modes) {
    let cancel = |label| button(label, Shortcut::Escape, answer(|_| {}));
    match question {
        Question::WhichMode => {
            starts(sheet, modes);
            sheet.spawn(button(say!("cancel"), Shortcut::Escape, go_back));
        }
        Question::Recover(unsaved) => {
            let recover = drafts::recover(unsaved.clone());
            sheet.spawn(main_button(say!("recover"), Shortcut::Enter, recover));
            sheet.spawn(button(say!("discard"), Shortcut::None, move |world| {
                drafts::forget(&unsaved, world);
                open(world.resource::<LevelDocument>().file.clone())(world);
            }));
            sheet.spawn(button(say!("cancel"), Shortcut::Escape, go_back));
        }
        Question::LoadOrKeep => {
            sheet.spawn(main_button(
                say!("load-file"),
                Shortcut::Key('L'),
                answer(LevelDocument::load),
            ));
            sheet.spawn(cancel(say!("keep-mine")));
        }
        Question::Overwrite => {
            sheet.spawn(button(
                say!("overwrite"),
                Shortcut::Key('O'),
                answer(LevelDocument::overwrite),
            ));
            sheet.spawn(button(say!("load-file"), Shortcut::Key('L'), answer(LevelDocument::load)));
            sheet.spawn(cancel(say!("cancel")));
        }
        Question::SaveAs(_) => _ = sheet.spawn(cancel(say!("cancel"))),
        Question::Replace(file) => {
            let replace = answer(move |document| document.write_to(file.clone()));
            sheet.spawn(button(say!("overwrite"), Shortcut::Key('O'), replace));
            sheet.spawn((cancel(say!("cancel")), DefaultFocus));
        }
        Question::SaveBefore(exit) => {
            let after_saving = exit.clone();
            sheet.spawn(main_button(say!("save"), Shortcut::Enter, move |world| {
                answer(LevelDocument::save)(world);
                if !world.resource::<LevelDocument>().is_unsaved() {
                    after_saving.take(world);
                }
            }));
            sheet.spawn(button(say!("discard"), Shortcut::Key('D'), move |world| {
                drafts::discard(world);
                exit.take(world);
            }));
            sheet.spawn(cancel(say!("cancel")));
        }
    }
}

/// The buttons that start a new file: from each mode's template, and then from a generated level.
fn starts(sheet: &mut ChildSpawnerCommands, modes: &Modes) {
    let mut keys = ('1'..='9').map(Shortcut::Key);
    for (mode, key) in modes.0.iter().zip(&mut keys) {
        let template = Draft::template(mode.profile.word).unwrap_or_default();
        sheet.spawn(main_button((mode.profile.name)(), key, answer(move |it| it.start(template))));
    }
    for (mode, key) in modes.0.iter().zip(keys) {
        let (word, label) = (mode.profile.word, say!("generated", mode = (mode.profile.name)()));
        sheet.spawn(button(label, key, move |world| {
            answer(|_| {})(world);
            generate(word)(world);
        }));
    }
}

/// A command that closes the question and then does `what`, which may ask another.
fn answer(
    what: impl Fn(&mut LevelDocument) + Send + Sync + 'static,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let mut document = world.resource_mut::<LevelDocument>();
        document.question = None;
        what(&mut document);
    }
}
