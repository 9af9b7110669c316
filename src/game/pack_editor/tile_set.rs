//! The choice of the pack's tile set.

use bevy::prelude::*;

use super::document::{PackDocument, change};
use crate::game::theme::binding::says;
use crate::game::theme::{say, widgets};
use crate::pack::{Tiles, USUAL_FOLDER};

pub(super) fn stepper() -> impl Bundle {
    let name = says(|document: &PackDocument| match &document.pack.tiles() {
        None | Some(Tiles::Standard) => say!("tiles-standard"),
        Some(Tiles::Mahjong) => say!("tiles-mahjong"),
        Some(Tiles::Shapes) => say!("tiles-shapes"),
        Some(Tiles::Pictures(folder)) => format!("{}/", widgets::shortened(folder, 8)).into(),
    });
    widgets::stepper(say!("pack-tiles"), name, 80.0, |world, adjust| {
        let own = Tiles::Pictures(USUAL_FOLDER.into());
        let choices = [Tiles::Standard, Tiles::Mahjong, Tiles::Shapes, own];
        change(world, |pack, selected, _| {
            let now = choices.iter().position(|choice| Some(choice) == pack.tiles().as_ref());
            let next = adjust.round(now.unwrap_or(0), choices.len());
            // `pack.ron` states a choice only where the pack would otherwise show something else.
            pack.outline.tiles = None;
            if pack.tiles().unwrap_or(Tiles::Standard) != choices[next] {
                pack.outline.tiles = Some(choices[next].clone());
            }
            Ok(selected)
        })
    })
}
