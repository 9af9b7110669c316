//! A hosted server that is not for the network.

use std::iter;

use super::*;
use crate::room::RoomCode;
use crate::room::protocol::Refusal;
use crate::server::HostedServer;

#[test]
fn a_hosted_server_has_one_room_and_says_so_when_it_stops() {
    let code = RoomCode::drawn();
    let server = HostedServer::start(&code, "Lin", false).unwrap();
    assert!(server.own_address.ip().is_loopback() && server.addresses.is_empty());
    let address = RoomAddress { server: server.own_address.into(), code };
    let _host = Client::hosting(&address).welcomed();
    let mut guest = Client::joining(&address).welcomed();

    let other = RoomAddress { code: "SECOND".parse().unwrap(), ..address };
    assert_eq!(Client::hosting(&other).next(), Refusal::ServerFull.into());

    drop(server);
    let last = iter::repeat_with(|| guest.next()).find(|news| matches!(news, News::Closed { .. }));
    assert_eq!(last, Some(News::closed(Refusal::ShuttingDown)));
}
