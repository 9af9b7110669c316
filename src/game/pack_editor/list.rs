//! The pack's chapters and levels, a line each, and then the levels that it leaves out.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::ScrollIntoView;

use super::document::{Editing, PackDocument, change, select};
use super::figures::describe;
use crate::game::flow::Screen;
use crate::game::input::Shortcut;
use crate::game::pacing::FramePacing;
use crate::game::theme::binding::{says, tinted};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::level::{plain, printable_path};
use crate::pack::{Entry, Outline, TITLE_CHARACTERS};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_lines.in_set(Editing));
    app.add_systems(
        PostUpdate,
        scroll_to_selected.after(UiSystems::Layout).run_if(in_state(Screen::PackEditor)),
    );
}

/// The node that holds the lines, and those that it has. Each follows the document by itself, so
/// that the focus stays where it is while levels change places.
#[derive(Component, Default)]
#[require(Node = Node { flex_shrink: 0.0, ..column(4.0) })]
pub(super) struct Lines(Vec<Line>);

/// The numbers are indices.
#[derive(Component, Clone, Copy, PartialEq)]
enum Line {
    Empty,
    Chapter(usize),
    Level(usize),
    LeftOutHeading,
    LeftOut(usize),
}

fn lines(document: &PackDocument) -> Vec<Line> {
    let (mut lines, mut levels) = (Vec::new(), 0..);
    for (index, chapter) in document.pack.outline.chapters.iter().enumerate() {
        lines.push(Line::Chapter(index));
        lines.extend(levels.by_ref().take(chapter.entries.len()).map(Line::Level));
    }
    lines.extend(lines.is_empty().then_some(Line::Empty));
    lines.extend(document.pack.unlisted.first().map(|_| Line::LeftOutHeading));
    lines.extend((0..document.pack.unlisted.len()).map(Line::LeftOut));
    lines
}

fn show_lines(
    mut commands: Commands,
    holder: Single<(Entity, &mut Lines)>,
    document: Res<PackDocument>,
) {
    let ((holder, mut shown), wanted) = (holder.into_inner(), lines(&document));
    if shown.0 == wanted {
        return;
    }
    commands.entity(holder).despawn_children().with_children(|list| {
        for &line in &wanted {
            match line {
                Line::Empty => list.spawn((BODY.text(say!("pack-empty")), WRAPPED)),
                Line::Chapter(index) => list.spawn(chapter(index)),
                Line::Level(index) => list.spawn((line, level(index))),
                Line::LeftOutHeading => list.spawn((LABEL.text(say!("pack-left-out")), heading())),
                Line::LeftOut(index) => list.spawn(left_out(index)),
            };
        }
    });
    shown.0 = wanted;
}

fn scroll_to_selected(
    mut commands: Commands,
    lines: Query<(Entity, &Line)>,
    document: Res<PackDocument>,
    mut pacing: ResMut<FramePacing>,
    mut shown: Local<Option<Entity>>,
) {
    let selected = lines.iter().find(|(_, line)| **line == Line::Level(document.selected));
    if let Some((entity, _)) = selected
        && shown.replace(entity) != Some(entity)
    {
        commands.trigger(ScrollIntoView { entity });
        pacing.request_frame();
    }
}

fn heading() -> Node {
    Node { margin: UiRect::top(px(6)), ..row(10.0) }
}

/// A box for one text of the outline. `blank` is shown while it has none.
pub(super) fn outline_field(
    width: f32,
    blank: Phrase,
    get: impl Fn(&Outline) -> Option<&String> + Copy + Send + Sync + 'static,
    set: impl Fn(&mut Outline, Option<String>) + Send + Sync + 'static,
) -> impl Bundle {
    let label = says(move |document: &PackDocument| {
        let fitted = |text: &String| shortened(text, (width / 10.0) as usize).into();
        get(&document.pack.outline).map_or_else(|| blank.clone(), fitted)
    });
    let read = move |world: &World| {
        get(&world.resource::<PackDocument>().pack.outline).cloned().unwrap_or_default()
    };
    let write = move |world: &mut World, text: &str| {
        change(world, |pack, selected, _| {
            let old = get(&pack.outline).cloned();
            set(&mut pack.outline, Some(plain(text)).filter(|text| !text.is_empty()));
            if let Some((old, new)) = old.zip(get(&pack.outline).cloned()) {
                pack.retranslate(&old, &new);
            }
            Ok(selected)
        })
    };
    text_field(label, px(width), TextField::new(TITLE_CHARACTERS, read, write))
}

fn chapter(index: usize) -> impl Bundle {
    let title = outline_field(
        320.0,
        say!("pack-no-title"),
        move |outline| outline.chapters.get(index)?.title.as_ref(),
        move |outline, title| {
            if let Some(chapter) = outline.chapters.get_mut(index) {
                chapter.title = title;
            }
        },
    );
    (
        heading(),
        children![(LABEL.text(say!("chapter-number", number = index + 1)), ONE_LINE), title],
    )
}

/// The level's name, or if it is broken, its file's.
pub(super) fn name_of(entry: Option<&Entry>, room: usize) -> String {
    let of_file = |entry: &Entry| printable_path(entry.file.file_name().unwrap_or_default());
    let name =
        entry.map(|it| it.level.as_ref().map_or_else(|_| of_file(it), |it| it.name().into()));
    shortened(&name.unwrap_or_default(), room)
}

fn level(index: usize) -> impl Bundle {
    let name = says(move |it: &PackDocument| name_of(it.entry(index), 26));
    let colour = move |usual| {
        tinted(move |document: &PackDocument| match document.entry(index) {
            Some(Entry { level: Err(_), .. }) => palette::BAD,
            _ if document.selected == index => palette::GOLD,
            _ => usual,
        })
    };
    let mark = tinted(
        move |it: &PackDocument| if it.selected == index { palette::GOLD } else { Color::NONE },
    );
    let node = Node {
        min_height: px(34),
        padding: UiRect::right(px(12)),
        border_radius: BorderRadius::all(px(8)),
        ..row(10.0)
    };
    (
        node,
        pressable(palette::PANEL, select(index)),
        children![
            (Node { width: px(4), height: px(22), ..default() }, mark),
            (SMALL.text(index + 1), Node { width: px(28), ..default() }),
            (LABEL.bundle(), name, colour(palette::INK), WRAPPED, growing_text()),
            (
                SMALL.bundle(),
                says(move |it: &PackDocument| describe(it, index)),
                colour(palette::MUTED),
                ONE_LINE
            ),
        ],
    )
}

fn left_out(index: usize) -> impl Bundle {
    let name = says(move |it: &PackDocument| name_of(it.pack.unlisted.get(index), 40));
    let put_back = move |world: &mut World| {
        change(world, |pack, selected, _| {
            let entry = pack.unlisted.get(index).cloned();
            Ok(entry.map_or(selected, |entry| pack.outline.insert_after(selected, entry)))
        })
    };
    (
        Node { padding: UiRect::left(px(14)), ..row(10.0) },
        children![
            (BODY.bundle(), name, WRAPPED, growing_text()),
            button(say!("pack-put-in"), Shortcut::None, put_back)
        ],
    )
}
