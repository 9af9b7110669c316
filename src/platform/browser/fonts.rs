//! Fonts for the scripts that Inter lacks. A page cannot use the system's, and fetches its own in pieces.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::FontCx;
use damascene_fonts_inter::INTER_VARIABLE;
use fontique::{Blob, FontInfo, FontInfoOverride, Script, SourceId, SourceInfo, SourceKind};
use wasm_bindgen::prelude::*;

use super::inbox::deliver;
use crate::platform::FontArrived;

#[wasm_bindgen(js_namespace = ["duilian", "fonts"])]
extern "C" {
    /// The piece that has the game's own characters.
    #[wasm_bindgen(js_name = firstPiece)]
    fn first_piece() -> Vec<u8>;

    /// `receive` gets the name and the content of each later piece.
    fn listen(receive: JsValue);

    /// Fetches the pieces that have these characters, unless it has them.
    #[wasm_bindgen(js_name = fetchFor)]
    fn fetch_for(characters: &str);
}

/// It comes before the game's plugins, which ask whether there is a font for Chinese.
pub(super) fn plugin(app: &mut App) {
    add_piece(app.world_mut(), "first", first_piece());
    let receive = |name: String, piece| deliver(move |world| add_piece(world, &name, piece));
    listen(Closure::<dyn Fn(String, Vec<u8>)>::new(receive).into_js_value());
    app.add_systems(Last, ask_for_new_characters);
}

/// The fonts for Han are also the last resort of all other scripts (fontique 0.9,
/// `src/collection/query.rs:104`), so kana and punctuation are found there too.
fn add_piece(world: &mut World, name: &str, piece: Vec<u8>) {
    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    // Of one family only one font would be tried, so each piece is a family of its own.
    let family = FontInfoOverride { family_name: Some(name), ..default() };
    let added = collection.register_fonts(Blob::from(piece), Some(family));
    let han = Script::from_bytes(*b"Hani");
    collection.append_fallbacks(han, added.into_iter().map(|(family, _)| family));
    for mut font in world.query::<&mut TextFont>().iter_mut(world) {
        font.set_changed();
    }
    world.trigger(FontArrived);
}

fn ask_for_new_characters(
    texts: Query<&Text, Changed<Text>>,
    on_tiles: Query<&Text2d, Changed<Text2d>>,
    mut seen: Local<BTreeSet<char>>,
) {
    let characters = texts
        .iter()
        .flat_map(|text| text.chars())
        .chain(on_tiles.iter().flat_map(|text| text.chars()));
    let new = characters.filter(|&one| !one.is_ascii() && seen.insert(one));
    let lacking = String::from_iter(new.filter(|&one| !is_in_inter(one)));
    if !lacking.is_empty() {
        fetch_for(&lacking);
    }
}

fn is_in_inter(character: char) -> bool {
    let content = SourceKind::Memory(Blob::new(Arc::new(INTER_VARIABLE)));
    FontInfo::from_source(SourceInfo::new(SourceId::new(), content), 0)
        .and_then(|inter| inter.charmap_index().charmap(INTER_VARIABLE)?.map(character))
        .is_some_and(|glyph| glyph != 0)
}
