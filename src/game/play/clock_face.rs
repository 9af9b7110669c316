//! The clock as it is shown: the time left as a bar and in figures, or with no limit, the time played.

use bevy::prelude::*;

use super::clock::{Clock, Urgency};
use super::round::OfBoard;
use crate::game::flow::GameSystems;
use crate::game::palette;
use crate::game::widgets::{FIGURE, Widgets, centred, growing, meter, row};
use crate::game::words::{Spoken, say};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

#[derive(Component)]
enum Part {
    Whole,
    Track,
    Bar,
    Badge,
    Figures,
}

pub(crate) fn clock_face(board: Entity, width: Val) -> impl Bundle {
    let part = |part: Part| (part, OfBoard(board));
    let badge =
        Node { padding: UiRect::horizontal(px(5)), border_radius: BorderRadius::MAX, ..row(3.0) };
    let figures = (FIGURE.sized(20.0).on_phones(15.0).blank(), part(Part::Figures));
    (
        Node { width, flex_shrink: 0.0, ..centred(row(4.0)) },
        part(Part::Whole),
        children![
            (meter(growing(Node::default()), part(Part::Bar)), part(Part::Track)),
            (badge, Spoken(default()), part(Part::Badge), children![figures]),
        ],
    )
}

fn show(parts: Query<(Entity, &Part, &OfBoard)>, clocks: Query<&Clock>, mut widgets: Widgets) {
    for (widget, part, &OfBoard(board)) in parts {
        let Ok(clock) = clocks.get(board) else { continue };
        let by_urgency = |calm, low, urgent| match clock.urgency() {
            Urgency::Calm => calm,
            Urgency::Low => low,
            Urgency::Urgent => urgent,
        };
        match part {
            Part::Whole => widgets.set_shown(widget, clock.is_shown),
            Part::Track => widgets.set_shown(widget, clock.left().is_some()),
            Part::Bar => {
                widgets.set_width(widget, clock.share());
                widgets.set_colour(widget, by_urgency(palette::GOOD, palette::STAR, palette::BAD));
            }
            Part::Badge => {
                widgets.set_colour(
                    widget,
                    by_urgency(palette::CLEAR, palette::CLEAR, palette::VERMILION),
                );
                let time = clock.reading();
                widgets.set_spoken(
                    widget,
                    if clock.left().is_some() {
                        say!("time-left", time = time)
                    } else {
                        say!("time-played", time = time)
                    },
                );
            }
            Part::Figures => {
                widgets.set_text(widget, clock.reading());
                widgets.set_colour(widget, by_urgency(palette::INK, palette::GOLD, palette::IVORY));
            }
        }
    }
}
