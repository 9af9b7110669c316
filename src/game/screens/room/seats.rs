//! The list of who is in the room.

use bevy::prelude::*;

use super::seat_dialog::{ArrangeSeat, ChooseBot};
use crate::game::flow::GameSystems;
use crate::game::input::Shortcut;
use crate::game::palette;
use crate::game::room::{RoomClient, team_colour, team_name};
use crate::game::shape::TARGET;
use crate::game::theme::Fill;
use crate::game::top_ten::name_field;
use crate::game::widgets::{
    LABEL, NAME, SMALL, WRAPPED, Widgets, button, column, pressable, row, spread, trigger, wrapping,
};
use crate::game::words::{Phrase, SpokenAsOne, say};
use crate::referee::Seat;
use crate::room::limits::SEATS;
use crate::room::protocol::{RoomInfo, SeatInfo};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_seats.in_set(GameSystems::UpdateEntities));
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

/// What its lines were spawned for. Any other change leaves them, and the focus, where they are.
#[derive(Component, Default, PartialEq)]
struct SeatList {
    seats: Vec<Seat>,
    can_be_pressed: bool,
}

#[derive(Component)]
enum Part {
    Count,
    AddBot,
    Name(Seat),
    About(Seat),
}

pub(super) fn spawn(part: &mut ChildSpawnerCommands) {
    let add_bot = button(say!("room-add-bot"), Shortcut::Key('B'), trigger(ChooseBot));
    part.spawn((
        wrapping(spread(row(6.0))),
        children![(NAME.blank(), Part::Count), (add_bot, Part::AddBot)],
    ));
    part.spawn(name_field());
    part.spawn((SeatList::default(), column(3.0)));
}

fn list_seats(
    mut commands: Commands,
    list: Single<(Entity, &mut SeatList)>,
    room: If<Res<RoomClient>>,
) {
    let (node, mut list) = list.into_inner();
    let seats = room.view.info.iter().flat_map(|info| &info.seats).map(|info| info.seat).collect();
    if !list.set_if_neq(SeatList { seats, can_be_pressed: room.is_in_charge() }) {
        return;
    }
    commands.entity(node).despawn_children().with_children(|lines| {
        for &seat in &list.seats {
            let node = Node {
                min_height: px(if list.can_be_pressed { TARGET } else { 30.0 }),
                padding: UiRect::axes(px(10), px(3)),
                border_radius: BorderRadius::all(px(10)),
                flex_shrink: 0.0,
                row_gap: px(0),
                align_content: AlignContent::Center,
                ..wrapping(spread(row(8.0)))
            };
            let within = || (WRAPPED, Node { max_width: percent(100), ..default() });
            let name = (LABEL.blank(), within(), Part::Name(seat));
            let about = (SMALL.blank(), within(), Part::About(seat));
            let mut line = lines.spawn((node, children![name, about]));
            if list.can_be_pressed {
                line.insert(pressable(palette::BUTTON, trigger(ArrangeSeat(seat))));
            } else {
                line.insert((Fill(palette::GROUND), SpokenAsOne));
            }
        }
    });
}

fn show(parts: Query<(Entity, &Part)>, room: If<Res<RoomClient>>, mut widgets: Widgets) {
    let Some(info) = &room.view.info else { return };
    let players = info.seats.iter().filter(|seat| !seat.is_watching).count();
    for (widget, part) in parts {
        match *part {
            Part::Count => widgets.set_text(widget, say!("room-players", players = players)),
            Part::AddBot => widgets.set_shown(widget, room.is_in_charge() && players < SEATS),
            Part::Name(seat) if let Some(seat) = room.view.seat(seat) => {
                widgets.set_text(widget, seat.name.as_str());
                widgets.set_colour(widget, team_colour(seat.team));
            }
            Part::About(seat) if let Some(about) = room.view.seat(seat) => {
                widgets.set_text(widget, describe(about, info, room.view.own_seat == Some(seat)));
            }
            Part::Name(_) | Part::About(_) => {}
        }
    }
}

fn describe(seat: &SeatInfo, room: &RoomInfo, is_own: bool) -> Phrase {
    let wait = seat.handicap.wait().as_secs() as u32;
    let remarks = [
        is_own.then(|| say!("race-you")),
        (room.host == seat.seat).then(|| say!("room-seat-host")),
        seat.is_watching.then(|| say!("room-seat-watching")),
        seat.team.map(team_name),
        (wait > 0).then(|| say!("room-seat-handicap", seconds = wait)),
        seat.is_away.then(|| say!("room-seat-away")),
    ];
    Phrase::side_by_side(remarks.into_iter().flatten()).unwrap_or_default()
}
