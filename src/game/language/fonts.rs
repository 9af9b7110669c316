//! The game's own font, and the system's for other scripts.

use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::ui::UiSystems;
use fontique::{QueryStatus, Script, SourceCache};

pub(super) fn plugin(app: &mut App) {
    let inter = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    // Every text takes the default font, and that id can always be filled.
    _ = app.world_mut().resource_mut::<Assets<Font>>().insert(AssetId::default(), inter);

    prefer_chinese_font(&mut app.world_mut().resource_mut());

    app.init_resource::<OpenFontFiles>().add_systems(First, swap_font_files);
    app.add_systems(PostUpdate, swap_font_files.after(UiSystems::PostLayout));
}

/// Bevy names no language for a text (bevy_text 0.19.1, `src/pipeline.rs:195`), so the system may
/// offer a Japanese or Korean font, which draws many Han characters otherwise and lacks others.
fn prefer_chinese_font(fonts: &mut FontCx) {
    const HAN: Script = Script::from_bytes(*b"Hani");
    let chinese = Vec::from_iter(fonts.collection.fallback_families((HAN, "zh-CN")));
    fonts.collection.set_fallbacks(HAN, chinese.into_iter());
}

/// The system's font files, between the end of one frame's layout and the start of the next frame.
///
/// Bevy closes a file that two frames have not used (bevy_text 0.19.1, `src/pipeline.rs:608`). Opened
/// again, it counts as a new font with new images of glyphs, so each Chinese text would leak a
/// megabyte. Bevy does not find the files here, and so leaves them open.
#[derive(Resource, Default)]
struct OpenFontFiles(SourceCache);

fn swap_font_files(mut fonts: ResMut<FontCx>, mut open_files: ResMut<OpenFontFiles>) {
    std::mem::swap(&mut fonts.source_cache, &mut open_files.0);
}

/// Whether Inter, or the font that Bevy would fall back on for `script`, has all of `sample`.
pub(super) fn can_show(fonts: &mut FontCx, script: &str, sample: &str) -> bool {
    let Ok(script) = script.parse::<Script>() else { return false };
    if matches!(script.as_str(), "Latn" | "Grek" | "Cyrl") {
        return true;
    }
    let fonts = &mut **fonts;
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    let mut found = false;
    query.set_fallbacks(script);
    query.matches_with(|font| {
        found = font.charmap().is_some_and(|map| {
            sample.chars().all(|letter| map.map(letter).is_some_and(|glyph| glyph != 0))
        });
        if found { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}
