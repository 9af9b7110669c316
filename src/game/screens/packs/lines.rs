//! A pack's line in the list.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::catalog::{CampaignProgress, Playlist, StarTotal};
use crate::game::input::{DefaultFocus, HoldsActions, Shortcut};
use crate::game::navigation::{Route, go, show_afresh};
use crate::game::palette;
use crate::game::saves::Saves;
use crate::game::screens::deleting::Deletion;
use crate::game::widgets::{
    LABEL, NAME, SMALL, TextStyle, WRAPPED, button, column, grid, growing, panel, pressable, row,
};
use crate::game::words::{Phrase, say, shortened};
use crate::level::{LevelError, printable_path};
use crate::pack::{Pack, Shelf};
use crate::rules::Cancel;
use crate::save::Progress;

pub(super) struct ShelvedPack {
    pub(super) path: PathBuf,
    pub(super) is_zip: bool,
    /// Whether the player can reach it with other programs, which in a browser they cannot.
    pub(super) is_within_reach: bool,
    pub(super) playlist: Result<Playlist, LevelError>,
}

impl ShelvedPack {
    pub(super) fn is_lesson(&self) -> bool {
        self.playlist.as_ref().is_ok_and(|playlist| playlist.pack.is_lesson())
    }

    /// `route` is that of the list.
    pub(super) fn spawn_current(
        &self,
        list: &mut ChildSpawnerCommands,
        route: Route,
        progress: &Progress,
        is_first: bool,
    ) {
        self.spawn_line(list, route, |line, playlist| {
            line.spawn(entry(playlist, progress)).insert_if(DefaultFocus, || is_first);
        });
    }

    pub(super) fn spawn_replaced(&self, list: &mut ChildSpawnerCommands) {
        self.spawn_line(list, Route::Packs, |line, playlist| {
            line.spawn(edition(&playlist.pack));
            line.spawn(button(
                say!("pack-bring-back"),
                Shortcut::None,
                bring_back(self.path.clone()),
            ));
        });
    }

    fn spawn_line(
        &self,
        list: &mut ChildSpawnerCommands,
        route: Route,
        if_sound: impl FnOnce(&mut ChildSpawnerCommands, &Playlist),
    ) {
        list.spawn(Node { flex_shrink: 0.0, ..row(8.0) }).with_children(|line| {
            match &self.playlist {
                Ok(playlist) => if_sound(line, playlist),
                Err(error) => {
                    line.spawn(broken(&self.path, error));
                }
            }
            let path = self.path.clone();
            let mut end = line.spawn(Node { width: px(88), flex_shrink: 0.0, ..grid(1, 4.0) });
            // A folder is someone's work, which the game offers to delete only where no other program can.
            if self.is_zip && self.is_lesson() {
                end.with_child(Deletion::of_lesson(path, route).button());
            } else if self.is_zip {
                end.with_child(Deletion::of_pack(path, route).button());
            } else {
                let edit = go(Route::PackEditor(path.clone()));
                end.with_child(button(say!("edit"), Shortcut::None, edit));
                if !self.is_within_reach {
                    end.with_child(Deletion::of_pack_folder(path, route).button());
                }
            }
        });
    }
}

/// Makes an edition that was replaced the current one again.
fn bring_back(zip: PathBuf) -> impl Fn(On<Activate>, Commands, Res<Saves>) {
    move |_, mut commands, saves| {
        let zip = zip.clone();
        let work = move |saves: &Saves, _: &Cancel| {
            Shelf::of(&saves.home).bring_back(&zip).err().map(|error| Phrase::from(&error))
        };
        commands.spawn((saves.job(work, show_afresh(Route::Packs)), HoldsActions));
    }
}

fn card() -> impl Bundle {
    panel(Node { padding: UiRect::all(px(12)), ..growing(row(8.0)) })
}

fn two_lines(style: TextStyle, title: Phrase, about: Phrase) -> impl Bundle {
    (growing(column(2.0)), children![(style.text(title), WRAPPED), (SMALL.text(about), WRAPPED)])
}

fn entry(playlist: &Playlist, progress: &Progress) -> impl Bundle + use<> {
    let outline = &playlist.pack.outline;
    let won = CampaignProgress::of(playlist, progress).won;
    let details = [
        outline.author.as_ref().map(|author| say!("pack-by", author = shortened(author, 30))),
        Some(say!("pack-levels-won", won = won, all = playlist.levels.len())),
        (outline.edition > 0).then(|| say!("pack-edition-number", edition = outline.edition)),
    ];
    let about = Phrase::side_by_side(details.into_iter().flatten()).unwrap_or_default();
    let stars = StarTotal::of(playlist.of_pack().iter(), progress);
    (
        card(),
        pressable(palette::PANEL, go(playlist.route())),
        children![two_lines(NAME, playlist.title().shortened(40), about), stars.badge()],
    )
}

fn edition(pack: &Pack) -> impl Bundle + use<> {
    let about =
        say!("pack-edition", edition = pack.outline.edition, levels = pack.levels().count());
    (card(), children![two_lines(LABEL, shortened(&pack.outline.title, 40).into(), about)])
}

fn broken(path: &Path, error: &LevelError) -> impl Bundle + use<> {
    let name = printable_path(path.file_name().unwrap_or_default());
    let problem = error.problems().first().map(Phrase::from).unwrap_or_default();
    (card(), children![two_lines(LABEL.coloured(palette::BAD), name.into(), problem)])
}
