//! Whatever the seats ask for and whenever, all agree with the referee and every game makes a replay.

use super::*;
use crate::rules::{Cell, Move, Rng};
use crate::save::{Record, Stored};
use crate::storage::MemoryStorage;

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

fn any_level(rng: &mut Rng) -> String {
    let levels = [
        DEALT.into(),
        CROSSED.into(),
        PUZZLE.into(),
        r#"Link(board: ["? ? ? ?", "? ? ? ?", "? ? ? ?"], kinds: 6, seconds: 6)"#.into(),
        gems("moves: 4"),
        gems("seconds: 9"),
        gems("moves: 6, goals: [Collect(kind: 1, count: 12)]"),
    ];
    pick(&levels, rng)
}

fn any_request(rng: &mut Rng) -> Value {
    let seat = rng.below(8);
    let requests = [
        json!({"type": "give_up"}),
        json!({"type": "leave"}),
        json!({"type": "end_round"}),
        json!({"type": "greet", "greeting": "oops"}),
        json!({"type": "rename", "name": "Lin"}),
        json!({"type": "watch", "is_watching": rng.below(3) == 0}),
        json!({"type": "add_bot", "pace": pick(&[0.1, 1.0, 10.0], rng)}),
        json!({"type": "remove", "seat": seat}),
        json!({"type": "arrange", "seat": seat, "handicap": pick(&[0, 1, 6], rng)}),
        json!({"type": "arrange", "seat": seat, "team": 1 + rng.below(3)}),
        json!({"type": "settings", "levels": [any_level(rng), any_level(rng)], "rounds": 3}),
        json!({"type": "settings", "teams": rng.below(4)}),
        json!({"type": "settings", "is_locked": rng.below(4) == 0, "has_pressure": seat < 6}),
    ];
    pick(&requests, rng)
}

fn any_move(room: &Rehearsal, seat: Seat, rng: &mut Rng) -> Move {
    let mut moves = room.legal_moves(seat);
    let mut cell = || Cell::new(rng.below(5) as u8, rng.below(5) as u8);
    moves.push(Move::new(cell(), cell()));
    pick(&moves, rng)
}

fn do_anything(room: &mut Rehearsal, rng: &mut Rng) -> Result<(), Refusal> {
    let connected = room.connected();
    if connected.is_empty() {
        return room.join(name("Mei")).map(drop);
    }
    let seat = pick(&connected, rng);
    let host = Some(room.info().host).filter(|host| connected.contains(host)).unwrap_or(seat);
    match rng.below(32) {
        0 => room.cut(seat),
        1 | 2 => room.rejoin(Seat(rng.below(8)))?,
        3 if connected.len() < 5 => drop(room.join(name("Mei"))?),
        4 => room.ask(seat, any_request(rng))?,
        5 | 6 => room.ask(host, any_request(rng))?,
        7 | 8 => room.ask(host, json!({"type": "start"}))?,
        9 => room.pass(pick(&[3.0, 3.0, 11.0, 50.0, 400.0], rng)),
        10..16 => room.pass(2.0 * rng.fraction()),
        _ => {
            let at = (rng.below(2) == 0).then(|| seconds(20.0 * rng.fraction()));
            room.play(seat, any_move(room, seat, rng), at)?;
        }
    }
    Ok(())
}

/// Gives the number of moves in the replays.
fn assert_replays_read_back(room: &Rehearsal, viewer: Seat) -> usize {
    let round = room.round(viewer);
    let files = MemoryStorage::new();
    for placing in &room.view(viewer).results.as_ref().unwrap().ranking {
        let record = round.record(round.racer(placing.seat).unwrap(), true).unwrap();
        files.write("replay.ron", record.encode().unwrap()).unwrap();
        assert_eq!(Record::read(&files, "replay.ron".as_ref()).unwrap(), record);
        assert!(record.outcome().status.is_over());
        assert!(record.outcome().score >= placing.standing.score);
    }
    round.racers.iter().map(|racer| racer.steps.len()).sum()
}

#[test]
fn every_seat_agrees_with_the_referee_and_can_save_every_replay() {
    let mut moves_replayed = 0;
    for seed in (0..40).map(Seed) {
        println!("seed {seed}");
        let rng = &mut Rng::new(seed);
        let mut room = Rehearsal::open(&any_level(rng), seed).unwrap();
        for _ in 0..400 {
            let was_racing = room.room.is_racing();
            do_anything(&mut room, rng).ok();
            room.assert_all_agree();
            assert!(!room.room.is_racing() || room.room.wakes_at().is_some());
            let has_result = |seat: &Seat| was_racing && room.view(*seat).results.is_some();
            if let Some(viewer) = room.connected().into_iter().find(has_result) {
                moves_replayed += assert_replays_read_back(&room, viewer);
            }
        }
        for seat in room.connected() {
            room.cut(seat);
        }
        room.pass(1_000.0);
        assert!(room.room.is_over(), "an empty room stays open");
    }
    assert!(moves_replayed > 1_000, "only {moves_replayed} moves were made");
}
