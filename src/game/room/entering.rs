//! Hosting a room, joining one, and coming back to one after a reload or in a new tab.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::client::{RememberedSeat, RoomClient};
use super::hosting_try::{HostRoom, HostingTry};
use crate::game::flow::GameSystems;
use crate::game::navigation::{Go, Route};
use crate::game::saves::Persistent;
use crate::game::waker::EventLoopWaker;
use crate::game::words::{ScreenToast, Translations, say};
use crate::platform;
use crate::room::protocol::{Name, Request};
use crate::room::{RoomAddress, RoomCode, ServerAddress};
use crate::save::Settings;
use crate::server::HostedServer;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reach>().add_observer(host).add_observer(try_to_host);
    app.add_observer(join).add_observer(join_anew);
    app.add_systems(PostStartup, come_back.run_if(not(resource_exists::<RoomClient>)));
    let may_be_due = resource_exists_and_changed::<RoomClient>
        .or_else(resource_changed::<Persistent<Settings>>)
        .or_else(resource_changed::<Translations>);
    app.add_systems(Update, rename.run_if(may_be_due).in_set(GameSystems::UpdateUi));
}

/// How far the game may go to find a room, or to offer one. Only a real window goes beyond loopback.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Reach {
    #[default]
    ThisMachine,
    Network,
}

#[derive(Event, Clone)]
pub(crate) struct JoinRoom(pub(crate) RoomAddress);

/// Joins a room as a new player, whatever seat the page remembers.
#[derive(Event)]
pub(super) struct JoinAnew(pub(super) RoomAddress);

fn server_of_page() -> Option<ServerAddress> {
    ServerAddress::parse(&platform::page_address()?)
}

/// The room of a link. In a page, a code alone is that of a room on the page's own server.
pub(crate) fn room_named(text: &str) -> Option<RoomAddress> {
    match server_of_page() {
        Some(server) => RoomAddress::parse_on(&server, text),
        None => RoomAddress::parse(text),
    }
}

#[derive(SystemParam)]
struct Entrance<'w, 's> {
    commands: Commands<'w, 's>,
    reach: Res<'w, Reach>,
    waker: Res<'w, EventLoopWaker>,
    settings: Res<'w, Persistent<Settings>>,
    words: Res<'w, Translations>,
}

impl Entrance<'_, '_> {
    /// The player's own, or else "Player" in their language.
    fn name(&self) -> Option<Name> {
        let own = self.settings.player_name.clone().and_then(|name| name.try_into().ok());
        own.or_else(|| self.words.spell(&say!("player")).try_into().ok())
    }

    fn enter(&mut self, mut room: RoomClient, hello: Request) {
        if *self.reach == Reach::ThisMachine && !room.address.server.is_on_this_machine() {
            let address = room.address.to_string();
            return self.commands.trigger(ScreenToast(say!("room-no-answer", address = address)));
        }
        room.connection.open(&room.address, &hello, &self.waker);
        room.name = self.name();
        if let Request::Rejoin { token } = hello {
            room.token = Some(token);
        }
        self.commands.insert_resource(room);
        self.commands.trigger(Go::To(Route::Room));
    }
}

fn host(wanted: On<HostRoom>, mut commands: Commands, time: Res<Time<Real>>) {
    let mut wanted = wanted.event().clone();
    wanted.server = wanted.server.or_else(server_of_page);
    commands.trigger(HostingTry::first(wanted, time.elapsed()));
}

fn try_to_host(attempt: On<HostingTry>, mut entrance: Entrance) {
    let Some(name) = entrance.name() else { return };
    let code = RoomCode::drawn();
    let mut room = if let Some(server) = &attempt.wanted.server {
        RoomClient::new(server.room(code), None)
    } else {
        let is_for_network = *entrance.reach == Reach::Network;
        match HostedServer::start(&code, name.as_str(), is_for_network) {
            Ok(own) => RoomClient::new(ServerAddress::from(own.own_address).room(code), Some(own)),
            Err(error) => {
                let failure = say!("room-cannot-host", cause = error.to_string());
                return entrance.commands.trigger(ScreenToast(failure));
            }
        }
    };
    room.hosting_try = Some(attempt.clone());
    entrance.enter(room, Request::Host { name, level: attempt.wanted.level.clone() });
}

fn remembered_seat() -> Option<RememberedSeat> {
    serde_json::from_str(&platform::remembered_seat()?).ok()
}

fn join(wanted: On<JoinRoom>, mut entrance: Entrance) {
    let address = wanted.0.clone();
    let seat = remembered_seat().filter(|seat| seat.link == address.to_string());
    let mut room = RoomClient::new(address, None);
    room.may_join_anew = seat.as_ref().is_some_and(|seat| seat.is_abandoned);
    let rejoin = seat.map(|seat| Request::Rejoin { token: seat.token });
    let join = entrance.name().map(|name| Request::Join { name });
    if let Some(hello) = rejoin.or(join) {
        entrance.enter(room, hello);
    }
}

fn join_anew(wanted: On<JoinAnew>, mut entrance: Entrance) {
    if let Some(name) = entrance.name() {
        entrance.enter(RoomClient::new(wanted.0.clone(), None), Request::Join { name });
    }
}

/// A closed tab's seat waits until its room is asked for, since someone else may be at the computer.
fn come_back(mut commands: Commands) {
    let own = remembered_seat().filter(|seat| !seat.is_abandoned);
    if let Some(address) = own.and_then(|seat| RoomAddress::parse(&seat.link)) {
        commands.trigger(JoinRoom(address));
    }
}

/// Tells the room when the player has changed their name, or the language of the usual one.
fn rename(entrance: Entrance, mut room: If<ResMut<RoomClient>>) {
    let is_new = |name: &Name| room.is_connected() && room.name.as_ref() != Some(name);
    if let Some(name) = entrance.name().filter(is_new) {
        room.send(&Request::Rename { name: name.clone() });
        room.name = Some(name);
    }
}
