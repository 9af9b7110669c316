//! What a server answers besides WebSockets, and where it listens.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::server::{PROGRAM, first_line};
use super::*;

const SECRET: &str = "not for visitors";

/// A web folder, with a secret beside it and others hidden in it.
fn serving_a_site() -> (TempDir, Server) {
    let folder = TempDir::new().unwrap();
    for (name, content) in [
        ("web/index.html", "the game"),
        ("web/v1/game 1.wasm", "its code"),
        ("web/.env", SECRET),
        ("web/.git/config", SECRET),
        ("web-private/secret", SECRET),
        ("secret", SECRET),
    ] {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    }
    #[cfg(unix)]
    for (link, target) in
        [("file", "../secret"), ("up", ".."), ("beside", "../web-private"), ("shown", ".env")]
    {
        std::os::unix::fs::symlink(target, folder.path().join("web").join(link)).unwrap();
    }
    let server = Server::start(&["--web", folder.path().join("web").to_str().unwrap()]);
    (folder, server)
}

#[test]
fn the_web_folder_is_served_and_a_rooms_link_leads_to_its_front_page() {
    let (_folder, server) = serving_a_site();
    assert_eq!(server.get("/").body, "the game");
    let code = server.get("/v1/game%201.wasm");
    assert_eq!(code.body, "its code");
    assert!(code.head.contains("content-type: application/wasm"), "{}", code.head);
    let link = server.get("/rooms/bcd346");
    assert!(link.status == 303 && link.head.contains("location: ../#room=BCD346"), "{}", link.head);
    assert_eq!(server.get("/rooms/%0d%0aa:b").status, 404);
}

#[test]
fn nothing_outside_the_web_folder_or_hidden_in_it_is_served() {
    let (folder, server) = serving_a_site();
    let whole_path = format!("/{}", folder.path().join("secret").display()).replace(' ', "%20");
    for path in [
        "/../secret",
        "/v1/../../secret",
        "/%2e%2e/secret",
        "/%2e%2e%2fsecret",
        "/%252e%252e/secret",
        "/..%5csecret",
        "/%c0%ae%c0%ae/secret",
        "/../web-private/secret",
        "/rooms/../../secret",
        "/index.html%00",
        "/.env",
        "/%2eenv",
        "/.git/config",
        "/file",
        "/up/secret",
        "/beside/secret",
        "/shown",
        "/v1",
        "/v1/",
        &whole_path,
    ] {
        let page = server.get(path);
        assert!([400, 404].contains(&page.status) && !page.body.contains(SECRET), "{path}");
    }
}

#[test]
fn a_server_without_the_web_game_says_how_to_add_it() {
    let page = Server::start(&[]).get("/");
    assert!(page.status == 404 && page.body.contains("--web"), "{}", page.body);
}

#[test]
fn a_folder_that_is_no_site_and_a_port_in_use_are_refused_with_their_causes() {
    let empty = TempDir::new().unwrap();
    let server = Server::start(&[]);
    let taken = server.address.to_string();
    for (options, cause) in [
        (&["127.0.0.1:0", "--web", empty.path().to_str().unwrap()][..], "no `index.html`"),
        (&[&taken], "cannot listen on"),
        (&["everywhere"], "write an IP address"),
    ] {
        let run = Command::new(PROGRAM).args(["serve", "--listen"]).args(options).output().unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        assert!(!run.status.success() && said.contains(cause), "{said}");
    }
}

#[test]
fn health_counts_the_rooms_and_connections() {
    let server = Server::start(&[]);
    let players = server.room_of_two(TWO_PAIRS);
    assert_eq!(
        server.health(),
        json!({"status": "ok", "version": 1, "rooms": 1, "connections": 3})
    );
    for mut player in players {
        player.send(json!({"type": "leave"}));
        player.rest();
    }
    wait_until(|| {
        server.health() == json!({"status": "ok", "version": 1, "rooms": 0, "connections": 1})
    });
}

/// Something else may have the usual port, and the failure then names the address.
#[test]
fn a_server_listens_on_loopback_unless_it_is_told_otherwise() {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--json"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let address = first_line(&mut process);
    process.kill().ok();
    let said = String::from_utf8(process.wait_with_output().unwrap().stderr).unwrap();
    match address {
        Some(address) => assert_eq!(address.to_string(), "127.0.0.1:7878"),
        None => assert!(said.contains("cannot listen on 127.0.0.1:7878"), "{said}"),
    }
}
