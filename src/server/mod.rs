//! Sockets round the rooms. `duilian serve` and a game that hosts both run this.
//!
//! `listener` accepts connections and `routes` answers their requests. Each WebSocket has a task, in
//! `connection`, and so has each room, in `room_task`. They talk through queues, and rooms share
//! nothing but the list that finds one by its code.

mod connection;
mod hosted;
mod limits;
mod line;
mod listener;
mod nearby;
mod rate;
mod room_task;
mod routes;
mod shared;
mod site;
#[cfg(test)]
mod tests;
mod visitors;

pub(crate) use hosted::HostedServer;
pub(crate) use limits::{CONNECTIONS, ROOMS};
pub(crate) use listener::Server;
pub(crate) use nearby::NearbyRooms;
pub(crate) use shared::Options;
pub(crate) use site::WebFolder;
