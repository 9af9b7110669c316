//! Every screen of a room fits every window, in both languages.

use duilian::game::Screen;

use crate::game::rig::{Rig, write};
use crate::game::tidiness::Inspection;

/// No bot can win it, or lose it, before the tour is over.
const ENDLESS: &str = r#"Swap(name: "The longest name that an author would give to a level",
    board: ["? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?"],
    kinds: 4, moves: 9999, seconds: 86400, goals: [Score(500000)])"#;

struct Words {
    language: &'static str,
    teams: &'static str,
    rounds: &'static str,
    end: &'static str,
    only_watch: &'static str,
}

fn tour(words: Words) {
    let name = "W".repeat(12);
    let mut inspection = Inspection::default();
    let mut rig = Rig::new(|plugin, home| {
        let settings = format!(
            "(format: 2, data: (language: Some({:?}), player_name: Some({name:?})))",
            words.language
        );
        write(&home.join("settings.ron"), &settings);
        plugin.playing(duilian::Level::parse("a.ron", ENDLESS).unwrap(), duilian::Seed(1))
    });
    rig.keys("Escape v n");
    inspection.look_at(&mut rig, "ways into a room");
    rig.key("h");
    rig.wait_for(words.teams);
    rig.turn(words.teams, "+");
    for (key, dialog) in [("c", "levels"), ("b", "bots"), ("e", "large QR code")] {
        rig.key(key);
        inspection.look_at(&mut rig, dialog);
        rig.key("Escape");
    }
    rig.press(&name);
    inspection.look_at(&mut rig, "seat");
    rig.key("Escape");

    // Each round is looked at with boards or with a ranking, as its host plays or watches.
    for _ in 0..5 {
        rig.keys("b 1");
    }
    look_at_round(&mut rig, &mut inspection, Screen::Playing, words.end);
    rig.press(words.only_watch);
    look_at_round(&mut rig, &mut inspection, Screen::Projector, words.end);
    for _ in 0..7 {
        rig.keys("b 1");
    }
    look_at_round(&mut rig, &mut inspection, Screen::Projector, words.end);
    rig.press(words.only_watch);

    // The standings of a match are looked at after its last round, so that no next one starts.
    rig.turn(words.rounds, "+");
    rig.key("s");
    rig.wait_for_deal();
    rig.key("Escape");
    rig.press(words.end);
    rig.wait_for_screen(Screen::Room);
    look_at_round(&mut rig, &mut inspection, Screen::Playing, words.end);
    inspection.assert_tidy();
}

fn look_at_round(rig: &mut Rig, inspection: &mut Inspection, screen: Screen, end: &str) {
    rig.key("s");
    rig.wait_for_screen(screen);
    inspection.look_at(rig, "round");
    if screen == Screen::Playing {
        rig.key("Escape");
        inspection.look_at(rig, "menu of a round");
    }
    rig.press(end);
    rig.wait_for_screen(Screen::Room);
    inspection.look_at(rig, "standings");
    rig.key("Escape");
    inspection.look_at(rig, "lobby");
}

#[test]
fn rooms_fit_in_english() {
    let end = "End the round";
    tour(Words {
        language: "en",
        teams: "Teams",
        rounds: "Rounds",
        end,
        only_watch: "I only watch",
    });
}

#[test]
fn rooms_fit_in_chinese() {
    tour(Words {
        language: "zh-CN",
        teams: "分队",
        rounds: "轮数",
        end: "结束这一轮",
        only_watch: "我只观战",
    });
}
