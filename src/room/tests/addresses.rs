//! Codes and addresses, as people type and paste them.

use crate::room::{RoomAddress, RoomCode, ServerAddress};

fn socket(text: &str) -> Option<String> {
    RoomAddress::parse(text).map(|address| address.socket())
}

#[test]
fn a_code_has_6_to_32_letters_and_digits_in_either_case() {
    let code = |text: &str| text.parse::<RoomCode>().ok().map(|code| code.to_string());
    assert_eq!(code("abc123").as_deref(), Some("ABC123"));
    assert_eq!(code(&"7".repeat(32)), Some("7".repeat(32)));
    for text in ["", "ABC12", "ABC-123", "连连看连连看", &"7".repeat(33)] {
        assert_eq!(code(text), None, "{text}");
    }
    let drawn = RoomCode::drawn();
    assert_eq!(drawn.to_string().parse(), Ok(drawn));
}

#[test]
fn a_room_on_a_local_network_is_read_however_it_is_written() {
    for text in [
        "http://192.168.1.5:7878/rooms/BCD346",
        "ws://192.168.1.5:7878/rooms/BCD346/",
        "192.168.1.5:7878/rooms/bcd346",
        "  HTTP://192.168.1.5:7878/rooms/BCD 346\n",
        "http://192.168.1.5:7878/#room=BCD346",
        "http://192.168.1.5:7878/rooms/BCD346?from=chat",
        "http://192.168.1.5:7878/rooms/BCD346。",
        "Come to http://192.168.1.5:7878/rooms/BCD346 and play",
        "快来：http://192.168.1.5:7878/rooms/BCD346，等你",
        "http://192.168.1.5:7878/index.html?from=chat#room=BCD346",
        "HTTP://192.168.1.5:7878/ROOMS/BCD346",
        "192.168.1.5/rooms/BCD346",
        "１９２。１６８。１。５：７８７８／rooms／ＢＣＤ３４６",
    ] {
        assert_eq!(socket(text).as_deref(), Some("ws://192.168.1.5:7878/rooms/BCD346"), "{text}");
    }
}

#[test]
fn a_named_server_has_tls_unless_it_has_a_port_or_says_otherwise() {
    for (server, expected) in [
        ("example.org", "wss://example.org"),
        ("https://example.org:8443/games", "wss://example.org:8443/games"),
        ("http://example.org", "ws://example.org"),
        ("teacher.local:7878", "ws://teacher.local:7878"),
        ("localhost", "ws://localhost:7878"),
        ("[::1]", "ws://[::1]:7878"),
        ("[fe80::1]:7878", "ws://[fe80::1]:7878"),
    ] {
        let address = RoomAddress::parse(&format!("{server}/rooms/BCD346")).unwrap();
        assert_eq!(address.socket(), format!("{expected}/rooms/BCD346"));
        assert_eq!(RoomAddress::parse(&address.to_string()), Some(address));
    }
}

#[test]
fn what_is_no_address_of_a_room_is_refused() {
    for text in [
        "",
        "BCD346",
        "/rooms/BCD346",
        "example.org/rooms/BCD",
        "file:///rooms/BCD346",
        "ftp://example.org/rooms/BCD346",
        "https://school.org@example.org/rooms/BCD346",
    ] {
        assert_eq!(socket(text), None, "{text}");
    }
}

#[test]
fn a_code_alone_is_one_on_the_known_server_and_a_link_names_its_own() {
    let server = ServerAddress::parse("example.org/").unwrap();
    let socket = |text| RoomAddress::parse_on(&server, text).map(|address| address.socket());
    for text in ["bcd 346", "#room=BCD346"] {
        assert_eq!(socket(text).as_deref(), Some("wss://example.org/rooms/BCD346"));
    }
    assert_eq!(
        socket("10.0.0.2:80/rooms/BCD346").as_deref(),
        Some("ws://10.0.0.2:80/rooms/BCD346")
    );
    assert_eq!(socket("bcd"), None);
}

#[test]
fn a_server_on_this_machine_is_known_as_such() {
    let is_here = |text| ServerAddress::parse(text).unwrap().is_on_this_machine();
    assert_eq!(["localhost:7878", "http://127.0.0.1", "[::1]:7878"].map(is_here), [true; 3]);
    assert_eq!(["localhost.example.org", "192.168.1.5:7878"].map(is_here), [false; 2]);
}
