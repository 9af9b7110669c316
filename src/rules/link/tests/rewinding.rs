//! How far a rewind goes back.

use super::*;
use crate::rules::link::rewind::rewound_by;
use crate::rules::{History, Player, Turn};

/// Games of random play that ended stuck, though their deals could be won.
fn lost_games() -> Vec<History<Link>> {
    let mut rng = Rng::new(Seed(1));
    let mut games = Vec::new();
    for shift in Shift::ALL.repeat(20) {
        let setup =
            Setup { shift: shift.into(), outside: false, shuffles: Some(0), ..blank(6, 4, 8) };
        let mut history = History::new(Link::deal(&setup, Seed(rng.bits())));
        while let Some(action) = history.game().choose(Player::Random, &mut rng) {
            history.play(action).unwrap();
        }
        if history.game().status() == Status::Stuck && history.last_line(Turn(0)).is_some() {
            games.push(history);
        }
    }
    assert!(games.len() >= 10, "{}", games.len());
    games
}

fn last_winnable_turn(mut history: History<Link>) -> Turn {
    while !slow::can_win(history.game()) {
        history.go_to(history.previous().unwrap());
    }
    history.turn()
}

#[test]
fn it_stops_at_the_last_position_that_can_be_won() {
    for history in lost_games() {
        let wanted = last_winnable_turn(history.clone());
        let rewound = rewound(history, Budget::WAITING).unwrap();
        assert_eq!(rewound.turn(), wanted);
        assert_wins(rewound.game(), rewound.verdict().unwrap());
    }
}

#[test]
fn positions_that_stay_unknown_hide_no_later_win() {
    for history in lost_games() {
        let wanted = last_winnable_turn(history.clone());
        let search = |history: &History<Link>| match history.turn() == wanted {
            true => Some(history.game().solve(Budget::WAITING)),
            false => Some(Verdict::Unknown),
        };
        assert_eq!(rewound_by(history, search).unwrap().turn(), wanted);
    }
}

#[test]
fn with_no_work_left_it_goes_to_the_last_line_that_is_known() {
    for history in lost_games() {
        let (known, _) = history.last_line(history.turn()).unwrap();
        let rewound = rewound_by(history, |_| None).unwrap();
        assert_eq!(rewound.turn(), known);
        assert_wins(rewound.game(), rewound.verdict().unwrap());
    }
}
