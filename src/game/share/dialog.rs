//! The dialog that shows a link. It lies over whichever menu or screen it was opened from.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::qr_code::qr_code;
use crate::game::flow::{GameSystems, Menu, Screen};
use crate::game::input::{Modal, Shortcut};
use crate::game::jobs::Done;
use crate::game::palette;
use crate::game::saves::{Persistent, Saves};
use crate::game::shape::{ByShape, by_orientation};
use crate::game::top_ten::name_field;
use crate::game::widgets::{
    BODY, MAIN_BUTTON, SMALL, WRAPPED, button, closable_dialog, column, copy_button, growing, row,
    square,
};
use crate::game::words::{Phrase, Spoken, Toast, say};
use crate::save::{Record, Settings, Warning, save_replay};
use crate::share::{Invitation, Site};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, fill.in_set(GameSystems::UpdateUi));
}

/// Opens the dialog. A challenge is sent under the player's name, whichever it has here.
#[derive(Event)]
pub(crate) struct Share(pub(crate) Invitation);

#[derive(Component)]
struct ShareDialog {
    invitation: Invitation,
    is_filled: bool,
}

/// The nodes whose children show the link, which changes when the sender's name does.
#[derive(Component)]
enum Part {
    QrCode,
    Words,
}

fn open(
    share: On<Share>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
) {
    let root = (
        ShareDialog { invitation: share.0.clone(), is_filled: false },
        GlobalZIndex(Modal::DEPTH + 2),
        DespawnOnExit(**screen),
        DespawnOnExit(**menu),
    );
    let challenge = match &share.0 {
        Invitation::Challenge { game, .. } => Some(Record::clone(game)),
        Invitation::Deal { .. } => None,
    };
    let title = if challenge.is_some() { say!("race-challenge") } else { say!("share-deal") };
    closable_dialog(&mut commands, root, title, 820.0, |sheet| {
        let upright = Node { align_items: AlignItems::Center, ..column(8.0) };
        sheet.spawn(by_orientation(row(18.0), upright)).with_children(|halves| {
            halves.spawn((Part::QrCode, Node { flex_shrink: 0.0, ..default() }));
            let below = Node { width: percent(100), ..column(6.0) };
            halves.spawn(by_orientation(growing(column(8.0)), below)).with_children(|side| {
                if challenge.is_some() {
                    side.spawn(name_field());
                }
                side.spawn((Part::Words, column(6.0)));
                if let Some(game) = challenge {
                    side.spawn(save_button(game));
                }
            });
        });
    });
}

fn fill(
    mut commands: Commands,
    mut dialog: Single<&mut ShareDialog>,
    parts: Query<(Entity, &Part)>,
    settings: Res<Persistent<Settings>>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Invitation::Challenge { sender, .. } = &mut dialog.invitation
        && *sender != settings.player_name
    {
        sender.clone_from(&settings.player_name);
        dialog.is_filled = false;
    }
    if std::mem::replace(&mut dialog.is_filled, true) {
        return;
    }
    let site = Site::own();
    let link = dialog.invitation.link(site.as_ref()).ok();
    let picture = link.as_deref().and_then(qr_code).map(|picture| images.add(picture));
    for (node, part) in parts {
        commands.entity(node).despawn_children().with_children(|node| match (part, &link) {
            (Part::QrCode, _) => {
                if let Some(picture) = &picture {
                    node.spawn(shown(picture.clone()));
                }
            }
            (Part::Words, None) => _ = node.spawn((BODY.text(say!("share-too-long")), WRAPPED)),
            (Part::Words, Some(link)) => {
                spawn_words(node, &dialog.invitation, link, site.is_some());
                if picture.is_none() {
                    node.spawn((SMALL.text(say!("share-no-qr-code")), WRAPPED));
                }
            }
        });
    }
}

fn shown(qr_code: Handle<Image>) -> impl Bundle {
    let size = ByShape { wide: square(420.0), tall: square(300.0), low: square(280.0) };
    let image = ImageNode { image_mode: NodeImageMode::Stretch, ..ImageNode::new(qr_code) };
    (image, size, Spoken(say!("share-qr-code")))
}

fn spawn_words(
    node: &mut ChildSpawnerCommands,
    invitation: &Invitation,
    link: &str,
    has_site: bool,
) {
    let what = match invitation {
        Invitation::Deal { seed, .. } => say!("share-about-deal", seed = seed.to_string()),
        Invitation::Challenge { .. } => say!("share-about-challenge"),
    };
    let (how, copy) = if has_site {
        (say!("share-how-link"), say!("share-copy-link"))
    } else {
        (say!("share-how-code"), say!("share-copy-code"))
    };
    node.spawn((BODY.text(Phrase::sentences([what, how])), WRAPPED));
    node.spawn((SMALL.coloured(palette::GOLD).text(Phrase::from(link).shortened(32)), WRAPPED));
    node.spawn(copy_button(copy, Shortcut::Ctrl('C'), link.into())).insert(MAIN_BUTTON);
}

/// A challenge can also travel as a file, which starts the race when it is opened.
fn save_button(challenge: Record) -> impl Bundle {
    let save = move |_: On<Activate>, mut commands: Commands, saves: Res<Saves>| {
        let challenge = challenge.clone();
        commands.spawn(saves.job(move |saves, _| save_replay(&saves.home, &challenge), tell_where));
    };
    button(say!("share-as-file"), Shortcut::Key('F'), save)
}

fn tell_where(done: On<Done<Result<PathBuf, Warning>>>, mut commands: Commands) {
    commands.trigger(Toast(match &done.answer {
        Ok(file) => say!("race-challenge-saved", file = file.as_path()),
        Err(warning) => warning.clone().into(),
    }));
}
