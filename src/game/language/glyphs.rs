//! Keeping down the memory of font atlases, which are the images that hold a font's glyphs.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
};
use bevy::ui::UiSystems;

use crate::game::flow::{GameSystems, Screen};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<UiScale>.or_eager(state_changed::<Screen>);
    app.add_systems(Update, forget_atlases.after(GameSystems::UpdateUi).run_if(is_stale));
    app.add_systems(
        PostUpdate,
        add_small_atlases.after(UiSystems::Content).before(UiSystems::PostLayout),
    );
}

/// The side of a first atlas, as a multiple of its font's size. It holds about a hundred letters.
const SIDE_IN_EMS: f32 = 10.0;

const SHORTEST_SIDE: u32 = 64;
/// Large text is seldom more than a few words.
const LONGEST_SIDE: u32 = 256;

/// Bevy would keep an atlas for each size of text, on every screen and at every scale that the
/// window has had.
fn forget_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&mut TextFont>) {
    atlases.clear();
    for mut text in texts {
        text.set_changed();
    }
}

/// Bevy gives each size and weight of text an atlas of 1 MiB, which is copied twice on its way to
/// the GPU, though most hold a few words. It fills the atlases that it finds before it adds one
/// (bevy_text 0.19.1, `add_glyph_to_atlas` in `src/font_atlas.rs`).
fn add_small_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), (With<Text>, Changed<ComputedTextBlock>)>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in texts {
        for line in text.buffer().lines() {
            for run in line.runs() {
                // The same key that Bevy makes (bevy_text 0.19.1, `src/pipeline.rs:331`).
                let key = FontAtlasKey {
                    id: run.font().data.id() as u32,
                    index: run.font().index,
                    font_size_bits: run.font_size().to_bits(),
                    variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                    hinting,
                    font_smoothing: FontSmoothing::AntiAliased,
                };
                let side = (SIDE_IN_EMS * run.font_size()) as u32;
                let side = side.clamp(SHORTEST_SIDE, LONGEST_SIDE);
                atlases.entry(key).or_insert_with(|| {
                    vec![FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing)]
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rig::Rig;

    #[test]
    fn the_glyphs_round_a_board_take_less_than_two_of_bevys_own_atlases() {
        let rig = Rig::playing(r#"Link(board: ["1 1 2 2"], seconds: 60)"#);
        let world = rig.app.world();
        let atlases = world.resource::<FontAtlasSet>();
        assert!(atlases.len() > 3);
        let bytes = atlases.total_bytes(world.resource());
        assert!(bytes < 2 << 20, "{bytes} bytes for {} sizes of text", atlases.len());
    }
}
