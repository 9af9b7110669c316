//! Typing in a link that the command line has made.

use std::process::Command;

use duilian::game::Menu;
use duilian::{Level, Seed};

use super::rig::{Rig, write};

#[test]
fn a_typed_link_opens_the_deal_of_its_seed_once_it_is_whole() {
    let mut rig = Rig::title();
    let file = rig.home.path().join("mine.ron");
    write(&file, r#"Swap(board: ["? ? ? ?", "? ? ? ?", "? ? ? ?"], kinds: 4)"#);
    let mut share = Command::new(env!("CARGO_BIN_EXE_duilian"));
    share.arg("share").arg(&file).args(["--seed", "42", "--site", "https://example.org/"]);
    let link = String::from_utf8(share.output().unwrap().stdout).unwrap();

    rig.keys("m l");
    rig.press("Link or code…");
    rig.retype(&link[..60]);
    rig.assert_says("cut short");
    assert_eq!(rig.menu(), Menu::OpenLink);

    rig.keys("Escape m l");
    rig.press("Link or code…");
    rig.retype(link.trim_end());
    assert_eq!(rig.position().board(), Level::open(&file).unwrap().deal(Seed(42)).board());
}
