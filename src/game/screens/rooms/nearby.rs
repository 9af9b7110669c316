//! The rooms on the local network. It is asked for them only while they are shown.

use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::flow::{GameSystems, Screen};
use crate::game::input::Shortcut;
use crate::game::room::{JoinRoom, Reach};
use crate::game::waker::EventLoopWaker;
use crate::game::widgets::{SMALL, WRAPPED, button, column, trigger};
use crate::game::words::{say, shortened};
use crate::room::{NearbyRoom, RoomAddress, RoomCode};
use crate::server::NearbyRooms;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Nearby>();
    app.add_systems(OnEnter(Screen::Rooms), start_asking.run_if(resource_equals(Reach::Network)));
    app.add_systems(OnExit(Screen::Rooms), |mut nearby: ResMut<Nearby>| *nearby = default());
    let show = show.run_if(resource_changed::<Nearby>);
    app.add_systems(Update, (receive, show).chain().in_set(GameSystems::UpdateEntities));
}

#[derive(Resource, Default)]
pub(super) struct Nearby {
    rooms: Vec<NearbyRoom>,
    asking: Option<(NearbyRooms, SyncCell<Receiver<Vec<NearbyRoom>>>)>,
}

impl Nearby {
    pub(super) fn find(&self, code: &RoomCode) -> Option<RoomAddress> {
        self.rooms.iter().map(|room| &room.address).find(|address| address.code == *code).cloned()
    }
}

#[derive(Component)]
struct NearbyList;

pub(super) fn nearby_list() -> impl Bundle {
    (NearbyList, column(4.0))
}

fn start_asking(mut nearby: ResMut<Nearby>, waker: Res<EventLoopWaker>) {
    let (sender, lists) = mpsc::channel();
    let waker = waker.clone();
    let watcher = NearbyRooms::watch(move |rooms| {
        sender.send(rooms).ok();
        waker.wake_by_ref();
    });
    nearby.asking = watcher.map(|watcher| (watcher, SyncCell::new(lists)));
}

fn receive(mut nearby: ResMut<Nearby>, mut redraw: MessageWriter<RequestRedraw>) {
    let asking = nearby.bypass_change_detection().asking.as_mut();
    let latest = asking.and_then(|(_, lists)| lists.get().try_iter().last());
    if let Some(rooms) = latest.filter(|rooms| *rooms != nearby.rooms) {
        nearby.rooms = rooms;
        redraw.write(RequestRedraw);
    }
}

fn show(mut commands: Commands, list: Single<Entity, With<NearbyList>>, nearby: Res<Nearby>) {
    commands.entity(*list).despawn_children().with_children(|list| {
        if nearby.asking.is_some() {
            let heading = if nearby.rooms.is_empty() {
                say!("room-none-nearby")
            } else {
                say!("room-nearby")
            };
            list.spawn((SMALL.text(heading), WRAPPED));
        }
        for (NearbyRoom { host, address }, number) in nearby.rooms.iter().zip(1..) {
            let host = shortened(host.as_str(), 16);
            let label = say!("side-by-side", first = host, second = address.code.to_string());
            let key = char::from_digit(number, 10).map_or(Shortcut::None, Shortcut::Key);
            list.spawn(button(label, key, trigger(JoinRoom(address.clone()))));
        }
    });
}
