//! The panel of brushes and dials.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::bench::Bench;
use super::easel::look;
use crate::game::board::Layer;
use crate::game::play::{Brush, Dial, ModeInfo, Tools};
use crate::game::theme::binding::{self, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InHand>().add_plugins(binding::plugin::<InHand>);
}

#[derive(Resource, Default)]
pub(super) struct InHand {
    /// With none, a click on the board does nothing.
    pub(super) brush: Option<Brush>,
    tab: Tab,
    mode: String,
}

impl InHand {
    /// Puts down the tools of any other mode.
    pub(super) fn suit(&mut self, mode: &str) {
        if self.mode != mode {
            *self = Self { mode: mode.to_owned(), ..default() };
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Paint,
    Rules,
    Goals,
}

pub(super) fn fill(panel: &mut ChildSpawnerCommands, mode: &ModeInfo) {
    let Tools { brushes, rules, goals } = (mode.profile.tools)();
    panel.spawn(evenly(4.0)).with_children(|tabs| {
        tabs.spawn(handle(Tab::Paint, say!("tab-paint")));
        tabs.spawn(handle(Tab::Rules, say!("tab-rules")));
        if !goals.is_empty() {
            tabs.spawn(handle(Tab::Goals, say!("tab-goals")));
        }
    });
    panel.spawn(drawer(Tab::Paint)).with_children(|drawer| {
        drawer.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }).with_children(|palette| {
            brushes.into_iter().for_each(|brush| swatch(palette, brush, mode));
        });
        let word = |in_hand: &InHand| {
            in_hand.brush.as_ref().map_or(say!("brush-none"), |brush| {
                say!("brush", word = brush.word.as_str(), what = brush.name.clone())
            })
        };
        drawer.spawn((SMALL.bundle(), says(word)));
    });
    for (tab, dials) in [(Tab::Rules, rules), (Tab::Goals, goals)] {
        panel.spawn(drawer(tab)).with_children(|drawer| {
            for Dial { label, read, turn } in dials {
                let value = says(move |bench: &Bench| read(&bench.draft));
                drawer.spawn(stepper(label, value, 80.0, move |world, notch| {
                    world.resource_mut::<Bench>().edit(|draft| turn(draft, notch));
                }));
            }
        });
    }
}

fn handle(its: Tab, label: Phrase) -> impl Bundle {
    let is_open = move |in_hand: &InHand| in_hand.tab == its;
    tab(label, is_open, move |world| world.resource_mut::<InHand>().tab = its)
}

fn drawer(tab: Tab) -> impl Bundle {
    let node = Node { overflow: Overflow::scroll_y(), ..growing(column(8.0)) };
    (node, ScrollArea, shown_if(move |in_hand: &InHand| in_hand.tab == tab))
}

fn swatch(palette: &mut ChildSpawnerCommands, brush: Brush, mode: &ModeInfo) {
    let parts = look(mode, &brush.word, None, Cell::new(1, 1));
    let (word, label) = (brush.word.clone(), format!("brush {}", brush.word));
    let is_held =
        move |in_hand: &InHand| in_hand.brush.as_ref().is_some_and(|held| held.word == word);
    let ring = Node {
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(8)),
        ..full(default())
    };
    let node = Node { border_radius: BorderRadius::all(px(8)), ..square(45.0) };
    let take = move |world: &mut World| world.resource_mut::<InHand>().brush = Some(brush.clone());
    palette.spawn((Name::new(label), node, pressable(palette::PANEL, take))).with_children(
        |swatch| {
            for part in parts.into_iter().filter(|part| part.layer >= Layer::Ice) {
                swatch.spawn(picture(part.art, part.tint, full(default())));
            }
            swatch.spawn((ring, BorderColor::all(palette::GOLD), shown_if(is_held)));
        },
    );
}
