//! The display round the player's board in a room: the usual one, and a strip of the others.

use bevy::prelude::*;

use super::cards::{Subject, caption, spawn_with_board};
use super::client::RoomClient;
use super::greetings::Greeted;
use super::leaving::PlayOnAlone;
use super::own_board::OwnBoard;
use super::time_left::time_left;
use crate::game::art::Drawing;
use crate::game::board::Board;
use crate::game::flow::{GameSystems, Menu, Screen};
use crate::game::input::Shortcut;
use crate::game::modes::PerMode;
use crate::game::navigation::{Route, go};
use crate::game::play::{
    ModeHud, Notice, RoundInfo, RoundStatus, Rounds, StandingNotice, spawn_display,
};
use crate::game::shape::{ByShape, by_orientation};
use crate::game::widgets::{
    LABEL, Widgets, column, full, grid, growing, row, tool_button, trigger,
};
use crate::game::words::{Phrase, say};
use crate::referee::Seat;
use crate::room::RoundView;
use crate::rules::Status;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_greeting);
    app.add_systems(Update, spawn.in_set(GameSystems::UpdateEntities));
    app.add_systems(Update, (tell_state, show_tools).in_set(GameSystems::UpdateUi));
}

/// With more rivals than this, there is a ranking in place of their boards.
const MOST_THUMBNAILS: usize = 5;
const PLACES_SHOWN: usize = 6;

#[derive(Component)]
enum Tool {
    Watch,
    PlayOnAlone,
}

fn spawn(
    mut commands: Commands,
    own: Single<(Entity, &Board), (With<OwnBoard>, Added<Board>)>,
    room: If<Res<RoomClient>>,
    rounds: Rounds,
    huds: PerMode<ModeHud>,
) {
    let (own, board) = *own;
    let Some((round, dealt)) = rounds.info(own).zip(room.view.round.as_ref()) else { return };
    let Some(&hud) = huds.get(round.level.mode()) else { return };
    // The strip is at the right, or in an upright window at the top.
    let upright = Node { flex_direction: FlexDirection::ColumnReverse, ..full(default()) };
    let page = commands.spawn((by_orientation(full(default()), upright), ChildOf(round.root))).id();
    let root = commands.spawn((growing(default()), ChildOf(page))).id();
    let slots = spawn_display(&mut commands, &RoundInfo { root, ..round }, board, hud);
    commands.entity(slots.corner).with_child(time_left());

    let watch = go(Route::Projector);
    let alone = trigger(PlayOnAlone);
    commands.entity(slots.tools).insert(children![
        tool_button(Drawing::Gear, say!("menu"), Shortcut::Escape, go(Menu::Pause)),
        (tool_button(Drawing::Eye, say!("room-watch"), Shortcut::Key('V'), watch), Tool::Watch),
        (tool_button(Drawing::Door, say!("room-alone"), Shortcut::None, alone), Tool::PlayOnAlone),
    ]);
    commands.entity(page).with_children(|page| spawn_strip(page, dealt, room.view.own_seat));
}

fn spawn_strip(page: &mut ChildSpawnerCommands, round: &RoundView, own: Option<Seat>) {
    let rivals = round.racers.iter().map(|racer| racer.seat).filter(|&seat| Some(seat) != own);
    let rivals = Vec::from_iter(rivals);
    let style = LABEL.sized(14.0).on_phones(10.0);
    let padding = UiRect::all(px(3));
    let beside = |width: f32| Node {
        width: px(width),
        padding,
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..column(3.0)
    };
    if rivals.len() > MOST_THUMBNAILS {
        let above = Node { padding, flex_shrink: 0.0, ..grid(3, 2.0) };
        let mut strip =
            page.spawn(ByShape { wide: beside(200.0), tall: above, low: beside(104.0) });
        let leaders = (0..PLACES_SHOWN - 1).map(Subject::Place);
        for subject in leaders.chain([Subject::PlaceOrOwn(PLACES_SHOWN - 1)]) {
            strip.with_child(caption(subject, style));
        }
    } else if !rivals.is_empty() {
        let above = Node {
            height: px(100),
            padding,
            flex_shrink: 0.0,
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::Center,
            ..row(3.0)
        };
        let shapes = ByShape { wide: beside(200.0), tall: above, low: beside(104.0) };
        page.spawn(shapes).with_children(|strip| {
            for seat in rivals {
                let card = ByShape {
                    wide: Node { max_height: px(170), ..growing(column(0.0)) },
                    tall: Node { max_width: px(130), ..growing(column(0.0)) },
                    low: Node { max_height: px(96), ..growing(column(0.0)) },
                };
                spawn_with_board(strip, card, seat, style, Screen::Playing);
            }
        });
    }
}

fn show_greeting(greeted: On<Greeted>, mut notice: Single<&mut Notice, With<OwnBoard>>) {
    notice.0 = Some(greeted.0.clone());
}

fn tell_state(
    board: Single<(&RoundStatus, &mut StandingNotice), With<OwnBoard>>,
    room: If<Res<RoomClient>>,
) {
    let (now, mut notice) = board.into_inner();
    notice.set_if_neq(StandingNotice(room.trouble().or_else(|| state_of(now, &room))));
}

fn state_of(now: &RoundStatus, room: &RoomClient) -> Option<Phrase> {
    let Some(round) = room.view.running_round() else { return Some(say!("room-round-over")) };
    let ranking = round.ranking();
    let mut at_goal = ranking.iter().take_while(|racer| racer.standing.goal_time.is_some());
    match now.status {
        Status::Stuck => Some(say!("room-stuck")),
        Status::Playing => Some(say!("room-play-on", name = at_goal.next()?.name.as_str())),
        _ => Some(match at_goal.position(|racer| Some(racer.seat) == room.view.own_seat) {
            Some(ahead) => say!("room-finished", place = ahead + 1),
            None => say!("room-others-play-on"),
        }),
    }
}

fn show_tools(
    tools: Query<(Entity, &Tool)>,
    now: Single<&RoundStatus, With<OwnBoard>>,
    room: If<Res<RoomClient>>,
    mut widgets: Widgets,
) {
    for (tool, kind) in tools {
        match kind {
            Tool::Watch => {
                let is_running = room.view.running_round().is_some();
                widgets.set_enabled(tool, now.status.is_over() && is_running);
            }
            Tool::PlayOnAlone => widgets.set_shown(tool, room.connection.is_in_doubt()),
        }
    }
}
