//! The workbench's screen: tools on the left, the board in the middle, the report on the right.

use bevy::prelude::*;

use super::bench::Bench;
use super::easel::{HeatMap, Showing};
use super::questions::{Exit, leave};
use super::toolbox::InHand;
use super::{report, toolbox};
use crate::game::board::{Board, BoardArea};
use crate::game::flow::{Frame, Screen, go};
use crate::game::input::Shortcut;
use crate::game::play::{Modes, Origin, Pilot, Round};
use crate::game::theme::binding::{enabled_if, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::{Player, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Workbench), spawn);
    app.add_systems(Update, follow_mode.in_set(Frame::Follow).run_if(in_state(Screen::Workbench)));
}

/// The mode whose tools the page has.
#[derive(Component)]
struct Page(String);

fn follow_mode(mut commands: Commands, page: Single<&Page>, bench: Res<Bench>) {
    if page.0 != bench.draft.mode() {
        commands.queue(go(Screen::Workbench));
    }
}

fn spawn(
    mut commands: Commands,
    bench: Res<Bench>,
    modes: Res<Modes>,
    mut in_hand: ResMut<InHand>,
) {
    in_hand.suit(bench.draft.mode());
    commands.spawn((
        Board { size: bench.draft.size(), margin: 0.2 },
        Showing::default(),
        DespawnOnExit(Screen::Workbench),
    ));
    let side = || {
        (
            panel(Node {
                width: px(264),
                flex_shrink: 0.0,
                padding: UiRect::all(px(14)),
                ..column(10.0)
            }),
            shown_if(|bench: &Bench| bench.has_board),
        )
    };
    let root = Node { padding: UiRect::all(px(12)), ..column(10.0) };
    commands
        .spawn((Page(bench.draft.mode().to_owned()), full(root), DespawnOnExit(Screen::Workbench)))
        .with_children(|page| {
            page.spawn(Node { align_items: AlignItems::Stretch, ..growing(row(12.0)) })
                .with_children(|columns| {
                    columns.spawn(side()).with_children(|panel| {
                        modes
                            .named(bench.draft.mode())
                            .into_iter()
                            .for_each(|mode| toolbox::fill(panel, mode));
                    });
                    columns.spawn(middle(&bench));
                    columns.spawn(side()).with_children(report::fill);
                });
            page.spawn(centred(row(6.0))).with_children(buttons);
        });
}

fn middle(bench: &Bench) -> impl Bundle {
    let name = says(|bench: &Bench| {
        bench.level.as_ref().map_or(Phrase::default(), |level| shortened(level.name(), 32).into())
    });

    let error = Node {
        top: px(0),
        width: percent(100),
        padding: UiRect::all(px(16)),
        ..floating(column(6.0))
    };
    let error = (
        panel(error),
        shown_if(|bench: &Bench| bench.broken.is_some()),
        children![
            LABEL.coloured(palette::BAD).text(say!("file-is-broken")),
            (
                BODY.sized(15.0).coloured(palette::INK).bundle(),
                says(|bench: &Bench| bench.broken.as_ref().map(report::errors).unwrap_or_default()),
                WRAPPED
            ),
        ],
    );
    (
        growing(column(2.0)),
        children![
            (NAME.bundle(), name, CENTRED, Node { min_height: px(28), ..default() }),
            SMALL.sized(12.0).path(&bench.file),
            (BoardArea, growing(default()), children![error]),
            (LABEL.sized(14.0).coloured(palette::GOLD).bundle(), says(status), CENTRED),
        ],
    )
}

fn status(bench: &Bench) -> Phrase {
    let usual = if bench.is_unsaved() { say!("bench-unsaved") } else { say!("bench-watching") };
    say!(
        "status-and-seed",
        status = bench.message.clone().unwrap_or(usual),
        seed = bench.seed.to_string()
    )
}

fn buttons(bar: &mut ChildSpawnerCommands) {
    let on_bench = |what: fn(&mut Bench)| move |world: &mut World| what(&mut world.resource_mut());
    let is_level = || enabled_if(|bench: &Bench| bench.level.is_ok());
    let heat = says(|map: &HeatMap| if map.is_hidden { say!("heat-on") } else { say!("heat-off") });
    bar.spawn((main_button(say!("play"), Shortcut::Key('P'), try_out(Pilot::Player)), is_level()));
    bar.spawn((
        button(say!("watch-bot"), Shortcut::Key('B'), try_out(Pilot::Bot(Player::Casual))),
        is_level(),
    ));
    bar.spawn(button(
        say!("new-deal"),
        Shortcut::Key('N'),
        on_bench(|bench| bench.seed = Seed(bench.seed.0 + 1)),
    ));
    bar.spawn(button(heat, Shortcut::Key('M'), |world| {
        world.resource_mut::<HeatMap>().is_hidden ^= true
    }));
    bar.spawn((
        button(say!("undo"), Shortcut::Key('Z'), on_bench(Bench::undo)),
        enabled_if(Bench::can_undo),
    ));
    bar.spawn((
        button(say!("redo"), Shortcut::Key('Y'), on_bench(Bench::redo)),
        enabled_if(Bench::can_redo),
    ));
    bar.spawn((
        button(say!("save"), Shortcut::Ctrl('S'), on_bench(Bench::save)),
        enabled_if(|bench: &Bench| bench.has_board),
    ));
    bar.spawn(button(say!("close"), Shortcut::Escape, leave(Exit::Title)));
}

/// A command that plays the draft, on the deal that is shown.
fn try_out(pilot: Pilot) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let bench = world.resource::<Bench>();
        if let Ok(level) = bench.level.clone() {
            Round::new(level, bench.seed, Origin::Workbench).again(pilot).begin(world);
        }
    }
}
