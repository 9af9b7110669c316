//! The editor's screen: the pack's title, its curve, its levels, and ways to add more.

use bevy::prelude::*;

use super::curve::curve;
use super::document::{self, PackDocument, attempt};
use super::list::{Lines, outline_field};
use super::pace::pace_row;
use super::selection::selection;
use super::{adding, tile_set, tuning};
use crate::LevelError;
use crate::game::flow::{Screen, go};
use crate::game::input::Shortcut;
use crate::game::jobs::Job;
use crate::game::play::Modes;
use crate::game::theme::binding::enabled_if;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, ScreenToast, say};
use crate::pack::{Overwrite, Pack};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::PackEditor), spawn.after(document::open));
}

fn spawn(mut commands: Commands, document: Res<PackDocument>, modes: Res<Modes>) {
    let root = Node { padding: UiRect::all(px(12)), ..column(8.0) };
    commands.spawn((full(root), DespawnOnExit(Screen::PackEditor))).with_children(|page| {
        page.spawn(row(6.0)).with_children(heading);
        page.spawn(curve());
        page.spawn(Node { align_items: AlignItems::Stretch, ..growing(row(8.0)) }).with_children(
            |columns| {
                scrolling(columns, auto(), 4.0, |list| {
                    list.spawn(Node { flex_shrink: 0.0, ..row(16.0) }).with_children(|top| {
                        top.spawn(tile_set::stepper());
                        top.spawn(growing(column(0.0)))
                            .with_child(SMALL.sized(12.0).path(document.pack.path()));
                    });
                    list.spawn(pace_row());
                    list.spawn(Lines::default());
                });
                columns.spawn(selection());
            },
        );
        page.spawn(row(6.0)).with_children(|bar| {
            adding::buttons(bar, &modes);
            bar.spawn(growing(default()));
            bar.spawn(open_button());
        });
    });
}

fn heading(bar: &mut ChildSpawnerCommands) {
    let can_play = || enabled_if(|it: &PackDocument| it.pack.levels().next().is_some());
    bar.spawn(outline_field(
        260.0,
        Phrase::default(),
        |outline| Some(&outline.title),
        |outline, title| outline.title = title.unwrap_or(outline.title.clone()),
    ));
    bar.spawn(outline_field(
        180.0,
        say!("pack-no-author"),
        |outline| outline.author.as_ref(),
        |outline, author| outline.author = author,
    ));
    bar.spawn(growing(default()));
    bar.spawn((button(say!("undo"), Shortcut::Key('Z'), undo), enabled_if(PackDocument::can_undo)));
    bar.spawn((button(say!("play"), Shortcut::Key('P'), go(Screen::Levels)), can_play()));
    bar.spawn((button(say!("pack-export"), Shortcut::Ctrl('S'), export), can_play()));
    bar.spawn(button(say!("close"), Shortcut::Escape, go(Screen::Packs)));
}

fn undo(world: &mut World) {
    tuning::stop(world);
    attempt(world, PackDocument::undo);
}

fn export(world: &mut World) {
    let folder = world.resource::<PackDocument>().pack.path().to_owned();
    let work = move |_: &_| -> Result<Phrase, LevelError> {
        let pack = Pack::open(&folder)?;
        let zip = pack.unclaimed_zip();
        pack.export(&zip, Overwrite::EarlierExport)?;
        let done = say!("pack-exported", file = zip.as_path());
        Ok(match pack.warnings().first() {
            Some(warning) => say!("two-sentences", first = done, second = warning.cause.as_str()),
            None => done,
        })
    };
    world.spawn(Job::new(work, tell));
}

fn tell(In(outcome): In<Result<Phrase, LevelError>>, mut commands: Commands) {
    commands.trigger(ScreenToast(outcome.unwrap_or_else(|error| (&error).into())));
}
