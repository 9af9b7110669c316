//! Moves, as a person types them and as the window makes them.

use super::common::{assert_printable, assert_reopens, may_search, rng_for};
use crate::cli::{type_link_move, type_swap_move};
use crate::level::{Level, Setup};
use crate::rules::link::Link;
use crate::rules::swap::Swap;
use crate::rules::{Deal, Game, History, Move, Rng, Seed, Verdict};
use crate::save::{PlayDetails, Record, Recorded};

/// Takes one line as `show --moves` does, and the level to make them on in the lines below.
pub fn moves(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let Some((words, level)) = text.split_once('\n') else { return };
    let Ok(level) = Level::parse("fuzz.ron", level) else { return };
    let rng = &mut rng_for(input);
    // One seed, so that a move that the fuzzer has found stays legal.
    let seed = Seed(1);
    match &level.setup {
        Setup::Link(setup) => type_in(words, Link::deal_unproved(setup, seed), type_link_move, rng),
        Setup::Swap(setup) => type_in(words, Swap::deal_unproved(setup, seed), type_swap_move, rng),
    }
}

fn type_in<G: Game>(
    words: &str,
    mut game: G,
    play_word: fn(&mut G, &str) -> Result<(), String>,
    rng: &mut Rng,
) {
    for word in words.split_whitespace() {
        let board = game.board();
        let legal = game.legal_moves();
        let played = play_word(&mut game, word);
        if let Some(typed) = Move::parse(word) {
            assert_eq!(played.is_ok(), legal.contains(&typed.ordered()), "{typed}");
        }
        if let Err(cause) = played {
            assert_printable(&cause);
            assert_eq!(game.board(), board, "a move that was refused changed the board");
            // Few words are legal, and the later ones should meet later positions.
            if let Some(&other) = legal.get(rng.below(legal.len())) {
                game.act(&other.into()).expect("a legal move is refused");
            }
        }
    }
}

pub(super) fn deal_and_play<G: Recorded>(level: &Level, setup: &G::Setup, rng: &mut Rng) {
    let seed = Seed(rng.bits());
    let deal = if may_search(rng) {
        G::deal(setup, seed)
    } else {
        Deal { game: G::deal_unproved(setup, seed), verdict: Verdict::Unknown }
    };
    play_on(level, seed, History::new(deal), PlayDetails::default(), rng);
}

/// Makes a few moves, and checks that the game then comes back from its file.
pub(super) fn play_on<G: Recorded>(
    level: &Level,
    seed: Seed,
    mut history: History<G>,
    details: PlayDetails,
    rng: &mut Rng,
) {
    for _ in 0..3 {
        let legal = history.game().legal_moves();
        let hint = history.verdict().and_then(Verdict::first_move);
        let Some(chosen) = hint.or(legal.get(rng.below(legal.len())).copied()) else { break };
        history.play(chosen.into()).expect("a legal move or a hint is refused");
    }
    let reopened = assert_reopens(&Record::of(level, seed, &history, details));
    let restored = reopened.restore::<G>().expect("a game that was read does not play back");
    assert_eq!(restored.game().board().notation(), history.game().board().notation());
}
