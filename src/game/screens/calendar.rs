//! A month of one mode's daily boards. Any day up to today can be played.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Activate;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::game::flow::{GameSystems, Screen};
use crate::game::input::{DefaultFocus, Shortcut};
use crate::game::modes::Modes;
use crate::game::navigation::{Route, Trail};
use crate::game::palette;
use crate::game::rounds::{PlayDaily, WhichDay};
use crate::game::saves::{Persistent, Saves};
use crate::game::shape::{ByShape, TARGET};
use crate::game::theme::Stroke;
use crate::game::widgets::{
    BODY, CENTRED, LABEL, NAME, ONE_LINE, SMALL, Widgets, button, centred, column, floating, grid,
    panel_screen, pressable, row, spread, square, star, trigger,
};
use crate::game::words::{Announced, Spoken, Unspoken, grouped, say};
use crate::level::ModeId;
use crate::save::{Day, GameKey, Progress, Records, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Calendar), spawn);
    app.add_systems(Update, (spawn_days, show_heading).in_set(GameSystems::UpdateUi));
}

/// On the node that holds the days.
#[derive(Component)]
struct Month {
    mode: ModeId,
    first_day: Date,
}

#[derive(Component)]
enum HeadingPart {
    Earlier,
    Name,
    Later,
}

const GAP: f32 = 2.0;

fn spawn(
    mut commands: Commands,
    trail: Res<Trail>,
    modes: Modes,
    progress: Res<Persistent<Progress>>,
) {
    let &Route::Calendar(mode) = trail.current() else { return };
    let today = Day::today();
    let about =
        say!("calendar-about", mode = modes.name(mode), streak = progress.streak(mode, today));
    let weekdays = (1..=7_u32).map(|weekday| (SMALL.text(say!("weekday", day = weekday)), CENTRED));
    // Room for six weeks keeps the buttons in place from month to month.
    let weeks = |height| Node {
        grid_template_rows: vec![RepeatedGridTrack::px(6, height)],
        ..grid(7, GAP)
    };
    let weeks = ByShape { wide: weeks(64.0), tall: weeks(56.0), low: weeks(TARGET) };
    panel_screen(&mut commands, Screen::Calendar, say!("daily-boards"), 660.0, |sheet| {
        sheet.spawn(BODY.text(about));
        sheet.spawn(heading());
        sheet.spawn((grid(7, GAP), Unspoken, Children::spawn(SpawnIter(weekdays))));
        sheet.spawn((weeks, Month { mode, first_day: today.date().first_of_month() }));
    });
}

fn heading() -> impl Bundle {
    (
        spread(row(0.0)),
        children![
            (button(say!("month-before"), Shortcut::Key('Z'), turn(-1)), HeadingPart::Earlier),
            (NAME.on_phones(16.0).blank(), HeadingPart::Name, Announced::AtEachChange),
            (button(say!("month-after"), Shortcut::Key('Y'), turn(1)), HeadingPart::Later),
        ],
    )
}

fn turn(months: i32) -> impl Fn(On<Activate>, Single<&mut Month>) {
    move |_, mut month| month.first_day = month.first_day.saturating_add(months.months())
}

fn show_heading(month: Single<&Month>, parts: Query<(Entity, &HeadingPart)>, mut widgets: Widgets) {
    let first = month.first_day;
    for (widget, part) in parts {
        match part {
            HeadingPart::Earlier => widgets.set_enabled(widget, Day::of(first) > Day(0)),
            HeadingPart::Later => {
                widgets.set_enabled(widget, Day::of(first.last_of_month()) < Day::today())
            }
            HeadingPart::Name => {
                let number = u32::from(first.month().unsigned_abs());
                widgets.set_text(
                    widget,
                    say!("month", year = first.year().to_string(), month = number),
                );
            }
        }
    }
}

fn spawn_days(
    mut commands: Commands,
    month: Single<(Entity, &Month), Changed<Month>>,
    saves: Res<Saves>,
    progress: Res<Persistent<Progress>>,
    records: Res<Persistent<Records>>,
) {
    let (holder, &Month { mode, first_day }) = *month;
    commands.entity(holder).despawn_children().with_children(|days| {
        for date in first_day.series(1.day()).take_while(|date| date.month() == first_day.month()) {
            let day = Day::of(date);
            let mut cell = spawn_day(days, mode, date);
            if progress.has_won_daily(mode, day) {
                let corner = Node { top: px(0), right: px(0), ..floating(square(14.0)) };
                cell.with_child((star(palette::STAR, corner), Spoken(say!("day-won"))));
            }
            let key = GameKey { mode, source: Source::Daily(day) };
            let note = SMALL.sized(12.0).on_phones(10.0).coloured(palette::INK);
            if saves.has_game(key) {
                cell.with_child((note.text(say!("day-begun")), ONE_LINE));
            } else if let Some(best) = records.top_ten(key).first() {
                cell.with_child((note.text(grouped(best.score.0)), ONE_LINE));
            }
        }
    });
}

fn spawn_day<'a>(
    days: &'a mut ChildSpawnerCommands,
    mode: ModeId,
    date: Date,
) -> EntityCommands<'a> {
    let day = Day::of(date);
    let today = Day::today();
    let node = Node {
        align_self: AlignSelf::Stretch,
        grid_column: GridPlacement::start(date.weekday().to_monday_one_offset().into()),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(10)),
        ..centred(column(0.0))
    };
    let play = pressable(palette::BUTTON, trigger(PlayDaily { mode, day: WhichDay::On(day) }));
    let colour = if day > today { palette::FAINT } else { palette::INK };
    let mut cell = days.spawn((node, play, Name::new(date.to_string())));
    cell.insert_if((DefaultFocus, Stroke(palette::GOLD)), || day == today)
        .insert_if(InteractionDisabled, || day > today)
        .with_child(LABEL.coloured(colour).text(date.day().to_string()));
    cell
}
