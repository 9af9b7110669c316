//! The seconds until the player's deal comes.

use bevy::prelude::*;

use crate::game::flow::{GameSystems, Screen};
use crate::game::input::{Modal, Shortcut};
use crate::game::navigation::{Go, go};
use crate::game::palette;
use crate::game::race::countdown_cover;
use crate::game::room::{RoomClient, ask_room, level_title};
use crate::game::sound::{PlaySound, Sound};
use crate::game::theme::Fill;
use crate::game::widgets::{CENTRED, NAME, button};
use crate::game::words::{Phrase, say};
use crate::room::protocol::Request;

pub(super) fn plugin(app: &mut App) {
    let systems = (spawn_or_despawn, count_down).chain().run_if(in_state(Screen::Room));
    app.add_systems(Update, systems.in_set(GameSystems::UpdateEntities));
}

#[derive(Component)]
struct Cover;

#[derive(Component)]
struct Number;

/// With no connection no deal will come, and the player must be able to leave.
fn spawn_or_despawn(
    mut commands: Commands,
    cover: Option<Single<Entity, With<Cover>>>,
    room: If<Res<RoomClient>>,
) {
    let is_counting = room.view.deal_due.is_some() && room.is_connected();
    match (room.view.info.as_ref().filter(|_| is_counting), cover) {
        (Some(info), None) => {
            let own = room.view.own_seat.and_then(|seat| room.view.seat(seat));
            let wait = own.filter(|own| !own.is_watching).map(|own| own.handicap.wait().as_secs());
            let handicap = wait.filter(|&seconds| seconds > 0);
            let lines = [level_title(info.level.mode, &info.level.name).shortened(30)]
                .into_iter()
                .chain(handicap.map(|seconds| say!("room-late-start", seconds = seconds as u32)));
            let root = (Cover, GlobalZIndex(Modal::DEPTH + 1), DespawnOnExit(Screen::Room));
            // The lobby would show through the words.
            let opaque = Fill(palette::SCRIM.with_alpha(1.0));
            commands.spawn((countdown_cover(Number), root)).insert(opaque).with_children(|cover| {
                for line in lines {
                    cover.spawn((NAME.coloured(palette::IVORY).text(line), CENTRED));
                }
                // A handicap may keep the player here for a minute.
                if handicap.is_some() && room.view.is_host() {
                    let end = ask_room(Request::EndRound);
                    cover.spawn(button(say!("room-end-round"), Shortcut::None, end));
                } else if handicap.is_some() {
                    cover.spawn(button(say!("room-leave"), Shortcut::None, go(Go::Back)));
                }
            });
        }
        (None, Some(cover)) => commands.entity(*cover).despawn(),
        _ => {}
    }
}

/// It stays at 1 until the deal has come.
fn count_down(
    mut number: Single<&mut Phrase, With<Number>>,
    room: If<Res<RoomClient>>,
    time: Res<Time<Real>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let left = room.view.deal_due.unwrap_or_default().saturating_sub(time.elapsed());
    let seconds = (left.as_secs_f32().ceil() as u32).max(1);
    if number.set_if_neq(seconds.into()) && seconds <= 3 {
        sounds.write(Sound::Tick.into());
    }
}
