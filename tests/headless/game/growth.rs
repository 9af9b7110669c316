//! Levels that are started and left leave nothing behind.

use std::path::Path;

use bevy::prelude::*;

use bevy::text::FontAtlasSet;
use duilian::Status;
use duilian::game::{Menu, Screen};

use super::rig::{Rig, write};
use crate::campaigns;

#[derive(Debug, PartialEq)]
struct Holdings {
    entities: u32,
    /// The images of art, and apart from them those of glyphs.
    pictures: usize,
    atlases: usize,
}

fn holdings(rig: &Rig) -> Holdings {
    let world = rig.app.world();
    let atlases = world.resource::<FontAtlasSet>().values().flatten().count();
    let pictures = world.resource::<Assets<Image>>().len() - atlases;
    Holdings { entities: world.entities().count_spawned(), pictures, atlases }
}

/// In KiB, where the system tells it.
fn resident_memory() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    line.split_whitespace().next()?.parse().ok()
}

fn start_move_and_leave(rig: &mut Rig, file: &Path) {
    rig.drop_file(file);
    // A later lap resumes the game, which may be stuck by then.
    if let Some(&chosen) = rig.position().legal_moves().first() {
        rig.click_move(chosen);
    } else {
        assert_eq!(rig.position().status(), Status::Stuck, "{}", file.display());
    }
    // It is left in the middle of the move, with all its effects under way.
    rig.frames(6);
    while rig.screen() == Screen::Playing {
        rig.key(if rig.menu() == Menu::Pause { "q" } else { "Escape" });
    }
    rig.frames(2);
}

/// `LEVELS=1000 cargo test growth -- --nocapture` goes round both campaigns, and prints the memory.
#[test]
fn nothing_grows_as_levels_are_started_and_left() {
    let levels = std::env::var("LEVELS").map_or(4, |levels| levels.parse().unwrap());
    let all = campaigns::MODES.map(campaigns::files).concat();
    let lap = Vec::from_iter(all.iter().step_by(all.len().div_ceil(levels)));
    let mut rig = Rig::title();
    let mut run_lap = |done: usize| {
        for file in &lap {
            start_move_and_leave(&mut rig, file);
        }
        let held = holdings(&rig);
        println!("after {} levels: {held:?}, {:?} KiB", done + lap.len(), resident_memory());
        held
    };
    let first = run_lap(0);
    for done in (lap.len()..=levels).step_by(lap.len()) {
        let later = run_lap(done);
        assert_eq!((later.entities, later.pictures), (first.entities, first.pictures));
        // A chance ending may show a result for the first time, with its own few sizes of text.
        assert!(later.atlases <= first.atlases + 3, "{later:?} after {first:?}");
    }
}

#[test]
fn text_in_a_font_of_the_system_is_drawn_from_the_same_glyphs_each_time() {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), r#"(format: 1, data: (language: Some("zh-CN")))"#);
        plugin
    });
    let mut open_settings = || {
        rig.key("s");
        rig.assert_says_in_chinese("设置");
        rig.key("Escape");
        holdings(&rig)
    };
    assert_eq!(open_settings(), open_settings());
}

#[test]
fn the_glyphs_of_a_screen_go_when_it_is_left() {
    let mut rig = Rig::title();
    let on_the_title = holdings(&rig).atlases;
    rig.keys("m o");
    assert_eq!(rig.screen(), Screen::Records);
    rig.key("Escape");
    assert_eq!((rig.screen(), holdings(&rig).atlases), (Screen::Title, on_the_title));
}
