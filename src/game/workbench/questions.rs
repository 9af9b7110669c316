//! What the workbench asks before work could be lost, and the ways of leaving it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::bench::{Bench, open};
use crate::game::flow::{Frame, Screen, go};
use crate::game::input::Shortcut;
use crate::game::play::Modes;
use crate::game::rest::{Need, Wake};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, close_window.in_set(Frame::Collect));
    app.add_systems(
        Update,
        show_question.in_set(Frame::Follow).run_if(in_state(Screen::Workbench)),
    );
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    WhichMode,
    LoadOrKeep,
    Overwrite,
    SaveBefore(Exit),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Exit {
    Title,
    OtherFile(PathBuf),
    Quit,
}

impl Exit {
    fn take(&self, world: &mut World) {
        match self {
            Self::Title => go(Screen::Title)(world),
            Self::OtherFile(file) => open(file.clone())(world),
            Self::Quit => _ = world.write_message(AppExit::Success),
        }
    }
}

/// A command that leaves, after asking about any unsaved work.
pub(super) fn leave(exit: Exit) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.resource_mut::<Wake>().need(Need::Frame);
        match world.get_resource_mut::<Bench>().filter(|bench| bench.is_unsaved()) {
            Some(mut bench) => {
                bench.question = Some(Question::SaveBefore(exit.clone()));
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
struct Asking(Question);

fn show_question(
    mut commands: Commands,
    bench: Res<Bench>,
    modes: Res<Modes>,
    asking: Option<Single<(Entity, &Asking)>>,
) {
    if asking.as_ref().map(|asking| &asking.1.0) == bench.question.as_ref() {
        return;
    }
    if let Some(asking) = asking {
        commands.entity(asking.0).despawn();
    }
    let Some(question) = bench.question.clone() else { return };
    let (title, text) = wording(&question);
    dialog(
        &mut commands,
        (Asking(question.clone()), DespawnOnExit(Screen::Workbench)),
        title,
        |sheet| {
            sheet.spawn((BODY.text(text), CENTRED));
            sheet.spawn(SMALL.path(&bench.file));
            answers(sheet, question, &modes);
        },
    );
}

fn wording(question: &Question) -> (Phrase, Phrase) {
    match question {
        Question::WhichMode => (say!("ask-mode"), say!("ask-mode-text")),
        Question::LoadOrKeep => (say!("ask-changed"), say!("ask-load-text")),
        Question::Overwrite => (say!("ask-changed"), say!("ask-overwrite-text")),
        Question::SaveBefore(_) => (say!("ask-save"), say!("ask-save-text")),
    }
}

fn answers(sheet: &mut ChildSpawnerCommands, question: Question, modes: &Modes) {
    let cancel = |label| button(label, Shortcut::Escape, answer(|_| {}));
    match question {
        Question::WhichMode => {
            for (mode, key) in modes.0.iter().zip('1'..='9') {
                let word = mode.profile.word;
                sheet.spawn(main_button(
                    (mode.profile.name)(),
                    Shortcut::Key(key),
                    answer(move |bench| bench.start(word)),
                ));
            }
            sheet.spawn(button(say!("cancel"), Shortcut::Escape, go(Screen::Title)));
        }
        Question::LoadOrKeep => {
            sheet.spawn(main_button(say!("load-file"), Shortcut::Key('L'), answer(Bench::load)));
            sheet.spawn(cancel(say!("keep-mine")));
        }
        Question::Overwrite => {
            sheet.spawn(button(say!("overwrite"), Shortcut::Key('O'), answer(Bench::overwrite)));
            sheet.spawn(button(say!("load-file"), Shortcut::Key('L'), answer(Bench::load)));
            sheet.spawn(cancel(say!("cancel")));
        }
        Question::SaveBefore(exit) => {
            let after_saving = exit.clone();
            sheet.spawn(main_button(say!("save"), Shortcut::Enter, move |world| {
                answer(Bench::save)(world);
                if !world.resource::<Bench>().is_unsaved() {
                    after_saving.take(world);
                }
            }));
            sheet.spawn(button(say!("discard"), Shortcut::Key('D'), move |world| exit.take(world)));
            sheet.spawn(cancel(say!("cancel")));
        }
    }
}

/// A command that closes the question and then does `what`, which may ask another.
fn answer(what: impl Fn(&mut Bench) + Send + Sync + 'static) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let mut bench = world.resource_mut::<Bench>();
        bench.question = None;
        what(&mut bench);
    }
}
