//! The panel of the selected level: its picture, and what can be done with it.

use bevy::prelude::*;

use super::adding::copy_selected;
use super::document::{Editing, PackDocument, change};
use super::list::name_of;
use super::tuning::{aim_stepper, tune_selected};
use crate::game::input::Shortcut;
use crate::game::play::Modes;
use crate::game::screens::thumbnail;
use crate::game::theme::binding::{enabled_if, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::game::workbench;
use crate::level::Fingerprint;
use crate::pack::{Outline, Way};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_picture.in_set(Editing));
}

/// The frame of the picture, and the key of the level that it shows.
#[derive(Component, Default)]
struct Picture(Option<Fingerprint>);

pub(super) fn selection() -> impl Bundle {
    let is_sound = |it: &PackDocument| it.entry(it.selected).is_some_and(|it| it.level.is_ok());
    let problem = says(|it: &PackDocument| {
        let error = it.entry(it.selected).and_then(|entry| entry.level.as_ref().err());
        error.and_then(|error| error.problems().first()).map(Phrase::from).unwrap_or_default()
    });
    let frame = || Node { height: px(thumbnail::ROOM.y), flex_shrink: 0.0, ..default() };
    let chapter = says(|it: &PackDocument| match it.pack.outline.starts_chapter(it.selected) {
        true => say!("pack-join-chapter"),
        false => say!("pack-start-chapter"),
    });
    let take_out = reorder(|outline, selected| {
        outline.remove(selected);
        selected
    });
    let split_or_join = reorder(|outline, selected| {
        outline.split_or_join(selected);
        selected
    });
    let node =
        Node { width: px(316), flex_shrink: 0.0, padding: UiRect::all(px(12)), ..column(6.0) };
    (
        panel(node),
        shown_if(|document: &PackDocument| !document.levels.is_empty()),
        children![
            (LABEL.bundle(), says(|it: &PackDocument| name_of(it.entry(it.selected), 26)), CENTRED),
            (Picture::default(), centred(frame()), shown_if(is_sound)),
            (
                Node { overflow: Overflow::clip(), ..frame() },
                shown_if(move |document: &PackDocument| !is_sound(document)),
                children![(SMALL.coloured(palette::BAD).bundle(), problem, WRAPPED)],
            ),
            (
                evenly(6.0),
                children![
                    main_button(say!("edit"), Shortcut::Key('E'), edit),
                    (
                        button(say!("pack-copy"), Shortcut::Key('C'), copy_selected),
                        enabled_if(is_sound)
                    ),
                ],
            ),
            (
                evenly(6.0),
                children![
                    button(
                        say!("pack-earlier"),
                        Shortcut::Key('U'),
                        reorder(|it, at| it.shift(at, Way::Earlier))
                    ),
                    button(
                        say!("pack-later"),
                        Shortcut::Key('D'),
                        reorder(|it, at| it.shift(at, Way::Later))
                    ),
                ],
            ),
            (
                button(chapter, Shortcut::Key('N'), split_or_join),
                enabled_if(|document: &PackDocument| document.selected > 0),
            ),
            (
                spread(row(6.0)),
                children![
                    aim_stepper(say!("pack-aim"), |aims| &mut aims.one),
                    (
                        button(say!("pack-tune"), Shortcut::Key('T'), tune_selected),
                        enabled_if(is_sound)
                    ),
                ],
            ),
            button(say!("pack-leave-out"), Shortcut::Key('X'), take_out),
        ],
    )
}

/// A command that changes the outline. `edit` gets the selected index, and gives the new one.
fn reorder(edit: fn(&mut Outline, usize) -> usize) -> impl Fn(&mut World) + Send + Sync {
    move |world| change(world, |pack, selected, _| Ok(edit(&mut pack.outline, selected)))
}

fn edit(world: &mut World) {
    let document = world.resource::<PackDocument>();
    if let Some(file) = document.entry(document.selected).map(|entry| entry.file.clone()) {
        workbench::open(file)(world);
    }
}

fn show_picture(
    mut commands: Commands,
    frame: Single<(Entity, &mut Picture)>,
    (document, modes): (Res<PackDocument>, Res<Modes>),
) {
    let (frame, mut shown) = frame.into_inner();
    let Some((entry, key)) = document.levels.get(document.selected) else { return };
    if std::mem::replace(&mut shown.0, *key) == *key {
        return;
    }
    commands.entity(frame).despawn_children();
    if let Ok(level) = &entry.level
        && let Some(mode) = modes.named(level.mode())
    {
        let mut picture = commands.spawn((Node::default(), ChildOf(frame)));
        thumbnail::draw(&mut picture, level.clone(), mode, Color::WHITE);
    }
}
