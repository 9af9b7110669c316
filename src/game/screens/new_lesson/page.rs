//! The page, and the controls by which a list and the choices about it are given.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, ValueChange, observe};

use super::choices::{column_stepper, heading_switch};
use super::draft::{CLOCK_SECONDS, LessonDraft, MOST_TYPED, Source};
use super::keeping::purpose_buttons;
use super::preview::{Details, Summary};
use crate::game::fields::{allow_new_lines, text_area};
use crate::game::flow::{GameSystems, Screen};
use crate::game::input::Shortcut;
use crate::game::palette;
use crate::game::theme::Fill;
use crate::game::widgets::{
    BODY, FieldForm, LABEL, WRAPPED, Widgets, button, centre_page, checkbox, column, entries,
    line_button, open_button, page_heading, row, scrolling, text_field, wrapping,
};
use crate::game::words::{Phrase, say, shortened};
use crate::lesson::{SHIPPED_LESSONS, ShippedLesson};
use crate::level::printable;
use crate::pack::TITLE_CHARACTERS;
use crate::platform;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(allow_new_lines).add_systems(OnEnter(Screen::NewLesson), spawn);
    app.add_systems(Update, show.in_set(GameSystems::UpdateUi));
}

const BOX_LINES: u8 = 4;
/// So many Latin letters fit a line of a box on a phone.
const BOX_LETTERS: usize = 20;

#[derive(Component, Clone, Copy)]
enum Part {
    List,
    Title,
    Clock,
    NoPaths,
    /// Shown only while there is a list.
    WithList,
    WithoutList,
}

fn spawn(mut commands: Commands) {
    commands.spawn((centre_page(820.0), DespawnOnExit(Screen::NewLesson))).with_children(|page| {
        page.spawn(page_heading(say!("lesson-new")));
        scrolling(page, percent(100), 0.0, |list| {
            list.spawn(Node { flex_shrink: 0.0, ..column(8.0) }).with_children(spawn_form);
        });
        page.spawn(purpose_buttons());
    });
}

fn spawn_form(form: &mut ChildSpawnerCommands) {
    let paste = |_: On<Activate>, mut commands: Commands| commands.queue(platform::paste);
    let clear = |_: On<Activate>, mut draft: ResMut<LessonDraft>| draft.start_over(default());
    form.spawn((Part::List, text_area(BOX_LINES, MOST_TYPED), observe(take_list)));
    form.spawn((
        wrapping(row(6.0)),
        children![
            button(say!("open-link-paste"), Shortcut::Ctrl('V'), paste),
            open_button(),
            (Part::WithList, button(say!("lesson-clear"), Shortcut::Key('X'), clear)),
        ],
    ));
    form.spawn((Part::WithoutList, column(6.0))).with_children(|start| {
        start.spawn((BODY.text(say!("lesson-how")), WRAPPED));
        start.spawn((LABEL.text(say!("lesson-shipped")), WRAPPED));
        for shipped in SHIPPED_LESSONS {
            start.spawn(shipped_button(shipped));
        }
    });
    form.spawn((Part::WithList, column(8.0))).with_children(|read| {
        let title = text_field(percent(100), TITLE_CHARACTERS, FieldForm::Line);
        let switch = |part: Part, label| (part, checkbox(label), observe(take_switch));
        read.spawn((Summary, LABEL.blank(), WRAPPED));
        let panel = Node {
            padding: UiRect::all(px(8)),
            border_radius: BorderRadius::all(px(10)),
            ..column(0.0)
        };
        read.spawn((panel, Fill(palette::PANEL))).with_child((
            entries(),
            children![
                (Part::Title, title, observe(take_title)),
                heading_switch(),
                switch(Part::Clock, say!("lesson-has-clock", seconds = CLOCK_SECONDS)),
                switch(Part::NoPaths, say!("lesson-no-paths")),
                column_stepper(Side::First),
                column_stepper(Side::Second),
            ],
        ));
        read.spawn((Details, column(4.0)));
    });
}

fn shipped_button(shipped: ShippedLesson) -> impl Bundle {
    let others = vec![("zh-CN".to_owned(), shipped.chinese_title.to_owned())];
    let take = move |_: On<Activate>, mut draft: ResMut<LessonDraft>| {
        draft.start_over(Source::Typed(shipped.list.into()));
    };
    line_button(Phrase::Translated { text: shipped.title.into(), others }, take)
}

/// A file stays until something is typed in its place.
fn take_list(change: On<ValueChange<String>>, mut draft: ResMut<LessonDraft>) {
    if change.value == draft.typed() {
        return;
    }
    let typed = Source::Typed(change.value.clone());
    if draft.typed().is_empty() {
        draft.start_over(typed);
    } else {
        draft.source = typed;
    }
}

fn take_title(change: On<ValueChange<String>>, mut draft: ResMut<LessonDraft>) {
    if change.value != draft.title {
        draft.title.clone_from(&change.value);
    }
}

fn take_switch(change: On<ValueChange<bool>>, parts: Query<&Part>, mut draft: ResMut<LessonDraft>) {
    match parts.get(change.source) {
        Ok(Part::Clock) => draft.has_clock = change.value,
        Ok(Part::NoPaths) => draft.without_paths = change.value,
        _ => {}
    }
}

fn show(parts: Query<(Entity, Ref<Part>)>, draft: Res<LessonDraft>, mut widgets: Widgets) {
    for (widget, part) in parts.iter().filter(|(_, part)| draft.is_changed() || part.is_added()) {
        match *part {
            Part::List => widgets.set_field(widget, draft.typed().into(), list_label(&draft)),
            Part::Title => widgets.set_field(widget, draft.title.clone(), title_label(&draft)),
            Part::Clock => widgets.set_checked(widget, draft.has_clock),
            Part::NoPaths => widgets.set_checked(widget, draft.without_paths),
            Part::WithList => widgets.set_shown(widget, !draft.is_empty()),
            Part::WithoutList => widgets.set_shown(widget, draft.is_empty()),
        }
    }
}

fn list_label(draft: &LessonDraft) -> Phrase {
    match &draft.source {
        _ if draft.is_empty() => say!("lesson-list-empty"),
        Source::File { name, .. } => {
            say!("lesson-list-file", file = shortened(&printable(name), BOX_LETTERS))
        }
        Source::Typed(text) | Source::LongPaste(text) => {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            let lines = lines.map(|line| printable(&shortened(line, BOX_LETTERS)));
            // The label's lines are a little higher than those that are typed.
            Vec::from_iter(lines.take(usize::from(BOX_LINES) - 1)).join("\n").into()
        }
    }
}

fn title_label(draft: &LessonDraft) -> Phrase {
    if draft.title.is_empty() {
        say!("pack-no-title")
    } else {
        shortened(&draft.title, BOX_LETTERS).into()
    }
}
