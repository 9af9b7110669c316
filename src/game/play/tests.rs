//! Several boards at once, each with its own player, and what only the crate can set up.

use std::sync::Arc;

use bevy::prelude::*;

use super::status::Help;
use super::*;
use crate::game::board::{Cursor, GridPos, Hinted, Selected, Tile};
use crate::game::flow::Menu;
use crate::game::input::{Device, Devices, Side};
use crate::game::modes::Playable;
use crate::game::navigation::Route;
use crate::game::rig::{Rig, cell};
use crate::game::words::Toast;
use crate::rules::link::Link;
use crate::rules::swap::Swap;
use crate::rules::{Cell, Move, Player, Seed, Speed, Status, Verdict};
use crate::{Level, Position};

const LINK: &str = r#"Link(board: ["? ? ? ?", "? ? ? ?"], shift: Left, kinds: 3, hints: 2)"#;
const SWAP: &str = r#"Swap(board: ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"], kinds: 5,
    moves: 9, goals: [Collect(kind: 1, count: 9)], hints: 2)"#;

/// An entity for a round of `level`, whose moves `mover` makes.
fn board(rig: &mut Rig, level: &str, mover: impl Bundle) -> Entity {
    let round = Round::new(Arc::new(Level::parse("test.ron", level).unwrap()), Seed(1));
    rig.app.world_mut().spawn((round, SOLO, Timed::UnlessRelaxed, mover)).id()
}

fn start(rig: &mut Rig, boards: [Entity; 2]) {
    rig.app.world_mut().trigger(StartRounds { boards: boards.into(), back_to: Route::Title });
    rig.settle();
}

/// Gives the boards, from left to right.
fn begin(rig: &mut Rig, level: &str, players: [PlayedBy; 2]) -> [Entity; 2] {
    let boards = players.map(|player| board(rig, level, player));
    start(rig, boards);
    boards
}

fn person(device: Device) -> PlayedBy {
    PlayedBy(Devices::Only(device))
}

fn position_of<M: Playable>(rig: &Rig, board: Entity) -> Position {
    Position::of(M::clone(rig.app.world().get::<Session<M>>(board).unwrap().game()))
}

fn place(rig: &Rig, board: Entity, cell: Cell) -> Vec2 {
    rig.place_on(board, cell)
}

/// The entities of `board` that have the mark `M`, each with its cell.
fn marked<M: Component>(rig: &mut Rig, board: Entity) -> Vec<(Cell, Entity)> {
    let world = rig.app.world_mut();
    let mut tiles = world.query_filtered::<(Entity, &GridPos, &ChildOf), With<M>>();
    let tiles = tiles.iter(world).filter(|(.., parent)| parent.0 == board);
    let mut tiles = Vec::from_iter(tiles.map(|(tile, place, _)| (place.0, tile)));
    tiles.sort();
    tiles
}

/// All that a player's moves and help change.
fn state<M: Playable>(rig: &mut Rig, board: Entity) -> impl PartialEq + std::fmt::Debug + use<M> {
    let hints = rig.app.world().get::<Help>(board).unwrap().hints;
    let marks = [marked::<Tile>, marked::<Selected>, marked::<Hinted>]
        .map(|with_mark| with_mark(rig, board));
    (position_of::<M>(rig, board).board(), marks, hints)
}

fn press(rig: &mut Rig, device: Device, key: &str) {
    match device {
        Device::Gamepad(pad) => rig.tap_gamepad(pad, key),
        Device::Keys(Side::Left) => rig.key(match key {
            "Up" => "w",
            "Left" => "a",
            "Down" => "s",
            "Right" => "d",
            _ => "Space",
        }),
        Device::Keyboard | Device::Keys(Side::Right) | Device::Pointer | Device::Touch(_) => {
            rig.key(key)
        }
    }
}

fn play(rig: &mut Rig, board: Entity, device: Device, chosen: Move) {
    let cursor = |rig: &mut Rig| {
        let mut cursors = rig.app.world_mut().query::<(&Cursor, &ChildOf)>();
        cursors.iter(rig.app.world()).find(|(_, parent)| parent.0 == board).unwrap().0.0
    };
    for cell in [chosen.from, chosen.to] {
        if device == Device::Pointer {
            rig.click_at(place(rig, board, cell), MouseButton::Left);
        } else if let Device::Touch(_) = device {
            rig.tap_finger(place(rig, board, cell));
        } else {
            rig.pick(cell, cursor, |rig, key| press(rig, device, key));
        }
    }
    rig.settle();
}

fn each_wins_their_own<M: Playable>(level: &str, devices: impl Fn(&mut Rig) -> [Device; 2]) {
    let mut rig = Rig::title();
    let devices = devices(&mut rig);
    let boards = begin(&mut rig, level, devices.map(person));
    assert!(
        place(&rig, boards[0], cell(1, 4)).x < 640.0
            && place(&rig, boards[1], cell(1, 1)).x > 640.0
    );
    let Verdict::Solved(line) = position_of::<M>(&rig, boards[0]).solve() else {
        panic!("{level}")
    };
    let mut expected = position_of::<M>(&rig, boards[0]);
    for chosen in line {
        expected.play(chosen).unwrap();
        for (own, other) in [(0, 1), (1, 0)] {
            assert_eq!(rig.menu(), Menu::None);
            let before = state::<M>(&mut rig, boards[other]);
            play(&mut rig, boards[own], devices[own], chosen);
            assert_eq!(position_of::<M>(&rig, boards[own]).board(), expected.board());
            assert_eq!(state::<M>(&mut rig, boards[other]), before);
        }
    }
    assert_eq!((expected.status(), rig.menu()), (Status::Won, Menu::Result));
}

#[test]
fn two_boards_are_won_side_by_side_each_from_its_own_device() {
    let two_gamepads = |rig: &mut Rig| [(); 2].map(|()| Device::Gamepad(rig.connect_gamepad()));
    let mouse_and_keys = |_: &mut Rig| [Device::Pointer, Device::Keyboard];
    each_wins_their_own::<Link>(LINK, two_gamepads);
    each_wins_their_own::<Swap>(SWAP, two_gamepads);
    each_wins_their_own::<Link>(LINK, mouse_and_keys);
    each_wins_their_own::<Swap>(SWAP, mouse_and_keys);
    each_wins_their_own::<Link>(LINK, |_| [Side::Left, Side::Right].map(Device::Keys));
    each_wins_their_own::<Link>(LINK, |_| [Side::Left, Side::Right].map(Device::Touch));
}

fn help_stays_on_its_board<M: Playable>(level: &str) {
    let mut rig = Rig::title();
    let pad = Device::Gamepad(rig.connect_gamepad());
    let [left, right] = begin(&mut rig, level, [Device::Keyboard, pad].map(person));
    let before = state::<M>(&mut rig, left);
    let dealt = position_of::<M>(&rig, right);
    press(&mut rig, pad, "h");
    rig.settle();
    let [(from, _), (to, _)] = marked::<Hinted>(&mut rig, right)[..] else { panic!("no hint") };
    play(&mut rig, right, pad, Move::new(from, to));
    assert_ne!(position_of::<M>(&rig, right).board(), dealt.board());
    press(&mut rig, pad, "z");
    rig.settle();
    assert_eq!(position_of::<M>(&rig, right).board(), dealt.board());
    // Neither board is the mouse's, nor are its buttons.
    play(&mut rig, left, Device::Pointer, Move::new(from, to));
    rig.press("Hint 2");
    assert_eq!(state::<M>(&mut rig, left), before);
}

#[test]
fn a_hint_and_an_undo_stay_on_the_board_of_the_device_that_asked() {
    help_stays_on_its_board::<Link>(LINK);
    help_stays_on_its_board::<Swap>(SWAP);
}

#[test]
fn a_bot_plays_on_while_the_board_beside_it_is_stuck() {
    let mut rig = Rig::title();
    let stuck = board(&mut rig, r#"Link(board: ["1 2", "2 1"])"#, PlayedBy::default());
    let bot = Bot { player: Player::Expert, speed: Speed::TYPICAL };
    let watched = board(&mut rig, SWAP, (bot, Playback::default()));

    start(&mut rig, [stuck, watched]);

    let world = rig.app.world_mut();
    assert!(world.query::<&RoundStatus>().iter(world).any(|now| now.status.is_over()));
    rig.assert_says("No pair can be linked");
    assert_eq!(rig.menu(), Menu::None);
}

#[test]
fn playing_a_file_goes_on_with_its_game_unless_a_seed_is_given() {
    let mut rig = Rig::playing(r#"Link(board: ["1 1 2 2"])"#);
    rig.play_first_move();
    let level = Level::parse("renamed.ron", r#"Link(board: ["1 1 2 2"])"#).unwrap();
    for (seed, board) in [(Some(Seed(1)), "1 1 2 2"), (None, ". . 2 2")] {
        let start = crate::game::Start::Play { level: level.clone(), seed };
        rig = Rig::with_modes(crate::game::LinkPlugin, rig.home.clone(), |plugin, _| {
            crate::game::DuilianPlugin { start, ..plugin }
        });
        rig.assert_shows(&[board]);
        rig.assert_says("renamed");
    }
}

#[test]
fn a_flood_of_clicks_fills_the_queue_no_further_than_its_bound() {
    let mut rig = Rig::playing(LINK);
    (0..Intents::CAPACITY).for_each(|_| rig.click(cell(1, 1)));
    rig.frames(1);
    let world = rig.app.world_mut();
    let waiting = world.query::<&Intents>().single(world).unwrap().len();
    assert_eq!(waiting, Intents::CAPACITY - 1);
}

#[test]
fn a_toast_covers_nothing_and_stays_behind_when_the_player_goes_on() {
    let mut rig = Rig::playing(&format!("Link(board: {:?})", ["? ? ? ? ? ? ? ?"; 8]));
    rig.app.world_mut().trigger(Toast("news\n".repeat(6).into()));
    rig.settle();

    let labels = rig.labels();
    let (_, toast) = labels.iter().find(|(text, _)| text.starts_with("news")).unwrap();
    let under = labels.iter().find(|(text, _)| text == "test").unwrap().1;
    assert!(under.min.y > toast.max.y);
    assert!(rig.place(cell(1, 4)).y - rig.cell_size() / 2.0 > toast.max.y);

    rig.key("Escape");
    rig.assert_says("news");
    rig.key("q");
    assert!(!rig.says("news"));
}
