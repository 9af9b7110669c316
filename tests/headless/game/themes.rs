//! The light and the dark theme.

use bevy::prelude::*;
use bevy::window::{WindowTheme, WindowThemeChanged};

use super::rig::Rig;

fn has_dark_text(rig: &mut Rig) -> bool {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text, &TextColor)>();
    let (_, colour) = texts.iter(world).find(|(text, _)| text.0 == "Duilian").unwrap();
    colour.0.luminance() < 0.5
}

fn set_system_theme(rig: &mut Rig, theme: WindowTheme) {
    let window = rig.window;
    rig.app.world_mut().write_message(WindowThemeChanged { window, theme });
    rig.settle();
}

#[test]
fn the_theme_follows_the_systems_until_the_player_chooses() {
    let mut rig = Rig::title();
    assert!(!has_dark_text(&mut rig));
    set_system_theme(&mut rig, WindowTheme::Light);
    assert!(has_dark_text(&mut rig));

    rig.key("s");
    rig.turn("Theme", "−");
    assert!(rig.says("Dark") && !has_dark_text(&mut rig));

    rig.turn("Theme", "−");
    set_system_theme(&mut rig, WindowTheme::Dark);
    assert!(has_dark_text(&mut rig));
    assert!(has_dark_text(&mut rig.restarted()));
}
