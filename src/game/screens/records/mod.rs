//! The Records screen: a mode's totals, and every board of it that has a top ten.

mod boards;
mod clearing;
mod player_name;
mod races;
mod result_summary;
mod top_ten;

use bevy::prelude::*;

pub(super) use result_summary::ResultSummary;
pub(super) use top_ten::show_top_ten;

use super::campaign::StarTotal;
use super::catalog::Catalog;
use super::{SelectedMode, choose};
use crate::game::flow::{Screen, go};
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::persistence::Persistent;
use crate::game::play::{ModeInfo, Modes, Playlist, on_a_clock};
use crate::game::theme::binding::by_shape;
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::save::{Day, Progress, Records};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), spawn).add_observer(result_summary::fill);
}

/// All that a section of the screen can show.
struct Page<'a> {
    mode: ModeInfo,
    campaign: Playlist,
    packs: Vec<Playlist>,
    records: &'a Records,
    progress: &'a Progress,
}

/// From the top down.
const SECTIONS: &[fn(&mut ChildSpawnerCommands, &Page)] =
    &[totals, races::section, boards::sections];

/// A command that opens the screen, on the mode that was last chosen.
pub(super) fn open(world: &mut World) {
    let chosen = world.get_resource::<SelectedMode>().map(|mode| mode.0);
    if let Some(mode) = chosen.or(world.resource::<Modes>().0.first().copied()) {
        choose(mode, Screen::Records)(world);
    }
}

fn spawn(
    mut commands: Commands,
    (modes, mode, catalog): (Res<Modes>, Res<SelectedMode>, Catalog),
    (records, progress): (Res<Persistent<Records>>, Res<Persistent<Progress>>),
) {
    let (campaign, packs) = (catalog.campaign(mode.profile.word), catalog.packs().collect());
    let shown = Page { mode: mode.0, campaign, packs, records: &records, progress: &progress };
    let page = |width: f32| Node {
        width: px(width),
        height: percent(100),
        margin: UiRect::horizontal(auto()),
        padding: UiRect::vertical(px(20)),
        ..column(12.0)
    };
    let root = (by_shape(page(820.0), page(660.0)), DespawnOnExit(Screen::Records));
    commands.spawn(root).with_children(|page| {
        page.spawn(page_heading(say!("records"), percent(100), go(Screen::Title)));
        page.spawn(bar()).with_children(|bar| {
            for (&listed, key) in modes.0.iter().zip('1'..='9') {
                let show = choose(listed, Screen::Records);
                let mut tab = bar.spawn(button((listed.profile.name)(), Shortcut::Key(key), show));
                let open = (DefaultFocus, ButtonColour(palette::VERMILION));
                tab.insert_if(open, || listed.profile.word == mode.profile.word);
            }
            bar.spawn(growing(default()));
            bar.spawn(player_name::field(|_, _| {}));
        });
        scrolling(page, percent(100), 8.0, |list| {
            SECTIONS.iter().for_each(|section| section(list, &shown));
        });
        page.spawn(bar()).with_child(button(
            say!("clear-all"),
            Shortcut::None,
            clearing::ask_to_clear_all,
        ));
    });
}

fn bar() -> Node {
    Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..row(8.0) }
}

fn section_heading(title: Phrase) -> impl Bundle {
    (NAME.text(title), Node { margin: UiRect::top(px(10)), flex_shrink: 0.0, ..default() })
}

fn totals(list: &mut ChildSpawnerCommands, page: &Page) {
    let word = page.mode.profile.word;
    let totals = page.records.totals(word);
    let stars = StarTotal::of(page.campaign.of_pack().iter(), page.progress);
    let figures = [
        (say!("total-played"), totals.played.to_string()),
        (say!("total-won"), totals.won.to_string()),
        (say!("total-time"), on_a_clock(totals.time())),
        (say!("total-stars"), stars.to_string()),
        (say!("total-streak"), page.progress.streak(word, Day::today()).to_string()),
    ];
    let sheet = Node { padding: UiRect::all(px(14)), flex_shrink: 0.0, ..evenly(8.0) };
    list.spawn(panel(sheet)).with_children(|sheet| {
        for (label, figure) in figures {
            sheet.spawn((
                centred(column(0.0)),
                children![(FIGURE.sized(22.0).text(figure), ONE_LINE), SMALL.text(label)],
            ));
        }
    });
}
