//! The workbench's screen: tools on the left, the board in the middle, the report on the right.

use bevy::prelude::*;

use super::canvas::{DrawnTokens, HeatMap, MARGIN};
use super::document::{Exit, LevelDocument, Question};
use super::questions::leave;
use super::selection::SelectedTools;
use super::{report, toolbox};
use crate::game::board::{Board, BoardArea};
use crate::game::flow::{GameSystems, Screen, go};
use crate::game::input::{CursorArea, Shortcut};
use crate::game::play::{Controller, Modes, Origin, Round};
use crate::game::theme::binding::{enabled_if, says, shown_if};
use crate::game::theme::widgets::*;
use crate::game::theme::{Phrase, palette, say};
use crate::{Player, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Workbench), spawn);
    app.add_systems(
        Update,
        follow_mode.in_set(GameSystems::UpdateEntities).run_if(in_state(Screen::Workbench)),
    );
}

/// The mode whose tools the page has.
#[derive(Component)]
struct Page(String);

fn follow_mode(mut commands: Commands, page: Single<&Page>, document: Res<LevelDocument>) {
    if page.0 != document.draft.mode() {
        commands.queue(go(Screen::Workbench));
    }
}

fn spawn(
    mut commands: Commands,
    document: Res<LevelDocument>,
    modes: Res<Modes>,
    mut tools: ResMut<SelectedTools>,
) {
    tools.keep_if_for(document.draft.mode());
    let board = commands
        .spawn((
            Board { size: document.draft.size(), margin: MARGIN },
            DrawnTokens::default(),
            DespawnOnExit(Screen::Workbench),
        ))
        .id();
    let side = |width: f32| {
        let node =
            Node { width: px(width), flex_shrink: 0.0, padding: UiRect::all(px(8)), ..column(4.0) };
        (panel(node), shown_if(|document: &LevelDocument| document.has_board))
    };
    let root = Node { padding: UiRect::all(px(12)), ..column(10.0) };
    commands
        .spawn((
            Page(document.draft.mode().to_owned()),
            full(root),
            DespawnOnExit(Screen::Workbench),
        ))
        .with_children(|page| {
            page.spawn(Node { align_items: AlignItems::Stretch, ..growing(row(12.0)) })
                .with_children(|columns| {
                    columns.spawn(side(300.0)).with_children(|panel| {
                        modes
                            .named(document.draft.mode())
                            .into_iter()
                            .for_each(|mode| toolbox::fill(panel, mode));
                    });
                    columns.spawn(middle(board));
                    columns.spawn(side(280.0)).with_children(report::fill);
                });
            page.spawn(Node { flex_shrink: 0.0, ..wrapping(centred(row(6.0))) })
                .with_children(buttons);
        });
}

fn middle(board: Entity) -> impl Bundle {
    let name = says(|document: &LevelDocument| {
        document
            .level
            .as_ref()
            .ok()
            .filter(|_| document.has_board)
            .map_or(Phrase::default(), |level| shortened(level.name(), 32).into())
    });
    let path = says(|document: &LevelDocument| Phrase::from(document.file.as_path()));
    let centre = Node { align_self: AlignSelf::Center, max_width: percent(100), ..default() };
    let error = Node {
        top: px(0),
        width: percent(100),
        padding: UiRect::all(px(16)),
        ..floating(column(6.0))
    };
    let error = (
        panel(error),
        shown_if(|document: &LevelDocument| document.broken.is_some()),
        children![
            LABEL.coloured(palette::BAD).text(say!("file-is-broken")),
            (
                BODY.sized(15.0).coloured(palette::INK).bundle(),
                says(|document: &LevelDocument| document
                    .broken
                    .as_ref()
                    .map(report::errors)
                    .unwrap_or_default()),
                WRAPPED
            ),
            report::fix_button(|document| document.broken.is_some()),
        ],
    );
    (
        growing(column(2.0)),
        children![
            (NAME.bundle(), name, CENTRED, Node { min_height: px(28), ..default() }),
            (SMALL.sized(12.0).bundle(), path, WRAPPED, centre),
            (BoardArea(board), CursorArea::default(), growing(default()), children![error]),
            (LABEL.sized(14.0).coloured(palette::GOLD).bundle(), says(status), CENTRED),
        ],
    )
}

fn status(document: &LevelDocument) -> Phrase {
    let usual = if document.is_unsaved() { say!("bench-unsaved") } else { say!("bench-watching") };
    say!(
        "status-and-seed",
        status = document.message.clone().unwrap_or(usual),
        seed = document.seed.to_string()
    )
}

fn buttons(bar: &mut ChildSpawnerCommands) {
    let on_document =
        |what: fn(&mut LevelDocument)| move |world: &mut World| what(&mut world.resource_mut());
    let is_level = || enabled_if(|it: &LevelDocument| it.has_board && it.level.is_ok());
    let heat = says(|map: &HeatMap| if map.is_hidden { say!("heat-on") } else { say!("heat-off") });
    bar.spawn((
        main_button(say!("play"), Shortcut::Key('P'), try_out(Controller::SOLO)),
        is_level(),
    ));
    bar.spawn((
        button(say!("watch-bot"), Shortcut::Key('B'), try_out(Controller::Bot(Player::Typical))),
        is_level(),
    ));
    bar.spawn(button(
        say!("new-deal"),
        Shortcut::Key('N'),
        on_document(|document| document.seed = Seed(document.seed.0 + 1)),
    ));
    bar.spawn(button(heat, Shortcut::Key('M'), |world| {
        world.resource_mut::<HeatMap>().is_hidden ^= true
    }));
    bar.spawn((
        button(say!("undo"), Shortcut::Key('Z'), on_document(LevelDocument::undo)),
        enabled_if(LevelDocument::can_undo),
    ));
    bar.spawn((
        button(say!("redo"), Shortcut::Key('Y'), on_document(LevelDocument::redo)),
        enabled_if(LevelDocument::can_redo),
    ));
    let has_board = || enabled_if(|document: &LevelDocument| document.has_board);
    let ask_name = on_document(|document| document.question = Some(Question::SaveAs(None)));
    bar.spawn((
        button(say!("save"), Shortcut::Ctrl('S'), on_document(LevelDocument::save)),
        has_board(),
    ));
    bar.spawn((button(say!("save-as"), Shortcut::Key('A'), ask_name), has_board()));
    bar.spawn(open_button());
    bar.spawn(button(say!("close"), Shortcut::Escape, leave(Exit::Title)));
}

/// A command that plays the draft, on the deal that is shown.
fn try_out(controller: Controller) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let document = world.resource::<LevelDocument>();
        if let Ok(level) = document.level.clone() {
            Round::new(level, document.seed, Origin::Workbench).again(controller).begin(world);
        }
    }
}
