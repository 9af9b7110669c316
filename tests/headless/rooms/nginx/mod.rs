//! Two servers behind nginx, reached over TLS.

mod proxy;

use super::*;
use proxy::Proxy;

fn two_servers() -> [Server; 2] {
    [(); 2].map(|()| Server::start(&["--behind-proxy"]))
}

/// Between them they have every letter. There are so many that both servers are sure to get some.
fn codes() -> impl Iterator<Item = String> {
    ('A'..='Z').flat_map(|letter| [1, 2].map(|number| format!("ROOM{letter}{letter}{number}")))
}

/// Opens rooms until one is on `server`, and gives its code and its host.
fn room_on(server: &Server, proxy: &Proxy) -> (String, Client) {
    let rooms_before = server.health()["rooms"].clone();
    let open = |code: String| {
        let lin = proxy.connect(&code).unwrap().seated(host(TWO_PAIRS));
        (code, lin)
    };
    codes().map(open).find(|_| server.health()["rooms"] != rooms_before).unwrap()
}

#[test]
fn rooms_land_on_both_servers_and_all_of_a_room_on_one_however_they_spell_its_code() {
    let servers = two_servers();
    let Some(proxy) = Proxy::before(&servers) else { return };
    for code in codes() {
        let lin = proxy.connect(&code).unwrap().seated(host(TWO_PAIRS));
        proxy.connect(&code.to_lowercase()).unwrap().seated(join("Mei"));
        proxy.connect(&format!("{code}?from=chat")).unwrap().seated(rejoin(&lin.token));
    }
    let rooms = servers.each_ref().map(|server| server.health()["rooms"].as_u64().unwrap());
    assert!(!rooms.contains(&0) && rooms[0] + rooms[1] == 52, "{rooms:?}");
    assert!(proxy.get("/rooms/bcd346").head.contains("../#room=BCD346"));
}

#[test]
fn a_guesser_cannot_pass_for_another_address() {
    let servers = two_servers();
    let Some(proxy) = Proxy::before(&servers) else { return };
    let guess =
        |visitor, count| proxy.connect_claiming(visitor, CODE).refusals(&join("Eve"), count);
    guess("192.0.2.1", 100);
    assert!(guess("192.0.2.2", 90).contains(&json!("too_many_guesses")));
}

#[test]
fn a_room_stays_with_its_server_while_that_drains_and_once_it_is_down() {
    let mut servers = two_servers();
    let Some(proxy) = Proxy::before(&servers) else { return };
    let (code, mut lin) = room_on(&servers[0], &proxy);
    start([&mut lin]);
    servers[0].ask_to_stop();
    wait_until(|| servers[0].health()["status"] == "closing");
    assert_eq!([(); 4].map(|()| proxy.get("/health").status), [200; 4]);

    let mut lin = proxy.connect(&code).unwrap().seated(rejoin(&lin.token));
    lin.play(&[INNER_PAIR, OUTER_PAIR]);
    assert_eq!(ranking(&lin.next_of("result")), ["Lin"]);
    lin.rest();
    servers[0].assert_stops_well();

    // Its port is held, and refuses connections, so that no other test's server gets it.
    let placeholder = tokio::net::TcpSocket::new_v4().unwrap();
    placeholder.set_reuseaddr(true).unwrap();
    placeholder.bind(servers[0].address).unwrap();
    assert_eq!([(); 4].map(|()| proxy.connect(&code).err()), [Some(502); 4]);
    assert_eq!([(); 4].map(|()| proxy.get("/health").status), [200; 4]);
    let mut elsewhere = codes().filter_map(|code| proxy.connect(&format!("{code}B")).ok());
    elsewhere.next().unwrap().seated(host(TWO_PAIRS));
}
