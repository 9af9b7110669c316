//! How long a bot takes over a pair. Each searches the board as a person's eyes do.
//!
//! It looks at one tile after another until it notices an equal one that a path joins. It picks
//! each by chance and may come back to it, since visual search keeps little memory of where it has
//! been (Horowitz and Wolfe 1998). No games of people were at hand to fit it to, so each constant
//! names its source or is called a guess. All times are in seconds.

use super::board::LinkBoard;
use super::last_pair::LastPair;
use super::tile::{Pair, Tile};
use super::{Action, Link, Pace, Path, bots};
use crate::rules::meter::charge;
use crate::rules::{Cell, Game, Move, Player, Rng, Speed, Status, Timed, Verdict};

/// The mean fixation in visual search (Rayner 1998).
const FIXATION: f64 = 0.275;
/// To reject one item in an inefficient search (Wolfe, Palmer and Horowitz 2010).
const ITEM: f64 = 0.03;
/// How many tiles a fixation takes in: a guess. Equal ones count as one item, since distractors
/// that are alike are rejected together (Duncan and Humphreys 1989).
const TILES_IN_VIEW: f64 = 8.0;
/// An equal tile so many cells further off than a neighbour is noticed half the time: a guess.
const HALF_NOTICED: f64 = 12.0;
/// To trace a path, for each cell and each turn. Both slow the solving of a maze (Crowe and others
/// 2000); the amounts are guesses.
const TRACE_CELL: f64 = 0.03;
const TRACE_TURN: f64 = 0.1;
/// To find that no path joins two equal tiles: a guess.
const TRACE_IN_VAIN: f64 = 0.3;
/// To press a button, and to get ready for a new board or a shuffle (Card, Moran and Newell 1980).
const PRESS: f64 = 0.2;
const PREPARE: f64 = 1.35;
/// What a mouse achieves by Fitts's law: 3.7 to 4.9 (Soukoreff and MacKenzie 2004).
const BITS_A_SECOND: f64 = 4.3;
/// To wait for sliding tiles: a guess. Each is then an item to take in anew, up to `MOST_SLIDES`.
const SLIDE: f64 = 0.25;
const MOST_SLIDES: u32 = 30;

pub(super) fn next_action(
    game: &Link,
    player: Player,
    speed: Speed,
    rng: &mut Rng,
) -> Option<Timed<Action>> {
    if game.status() != Status::Playing {
        let action = helpful_shuffle(game)?;
        return Some(Timed { action, after: speed.time_for(PREPARE + PRESS) });
    }
    let (first_seen, searching) = search(&game.board, rng);
    let tiles = bots::choose(&game.board, player, first_seen, rng)?;
    let [from, to] = tiles.map(|tile| game.board.cell(tile));
    let pair = Move::new(from, to);
    let path = Path::find(game.board.obstacles(), pair)?;
    let pointer = game.last_pair.map_or(from, |last| last.pointer);
    let clicking = click(pointer, from) + click(from, to);
    let after = speed.time_for(settle(game.last_pair) + searching + trace(&path) + clicking);
    Some(Timed { action: Action::Pair(pair, Pace::after(after)), after })
}

/// A shuffle, unless none is left or the dealer finds none that gives a pair and a hope of winning.
fn helpful_shuffle(game: &Link) -> Option<Action> {
    let shuffle = game.shuffle().ok().filter(|shuffle| shuffle.verdict != Verdict::Unsolvable)?;
    let action = Action::Shuffle(shuffle.arrangement);
    let mut shuffled = game.clone();
    shuffled.act(&action).ok()?;
    (shuffled.status() == Status::Playing).then_some(action)
}

/// The pair that is found first, and the time that this takes. The board must have one.
fn search(board: &LinkBoard, rng: &mut Rng) -> (Pair, f64) {
    let tiles = board.groups().concat();
    let kinds = board.groups().iter().filter(|group| !group.is_empty()).count() as f64;
    let kinds_in_view = kinds * (1.0 - libm::pow(1.0 - 1.0 / kinds, TILES_IN_VIEW));
    let is_open = |tile| board.sight(tile).is_open();
    let mut noticed: Vec<(u32, Tile)> = Vec::new();
    let mut seconds = 0.0;
    charge(300 + tiles.len() as u64);
    loop {
        let tile = tiles[rng.below(tiles.len())];
        charge(20 + 10 * board.group(board.kind(tile)).len() as u64);
        // A buried tile is passed over, unless its equal lies right beside it.
        let is_fixated = is_open(tile);
        seconds += if is_fixated { FIXATION + ITEM * kinds_in_view } else { ITEM };
        let equals = board.group(board.kind(tile)).iter().filter(|&&other| other != tile);
        let equals = equals.map(|&other| (board.cell(tile).distance(board.cell(other)), other));
        noticed.extend(equals.filter(|&(distance, other)| {
            distance == 1 || (is_fixated && is_noticed(distance, rng) && is_open(other))
        }));
        noticed.sort_unstable();
        for (_, other) in noticed.drain(..) {
            if board.joins([tile, other]) {
                return ([tile, other], seconds);
            }
            seconds += TRACE_IN_VAIN;
        }
    }
}

fn is_noticed(distance: u32, rng: &mut Rng) -> bool {
    rng.fraction() * (HALF_NOTICED + f64::from(distance - 1)) < HALF_NOTICED
}

/// The time before the search can start.
fn settle(last_pair: Option<LastPair>) -> f64 {
    match last_pair.map(|last| last.slides) {
        None => PREPARE,
        Some(0) => 0.0,
        Some(slides) => SLIDE + ITEM * f64::from(slides.min(MOST_SLIDES)),
    }
}

fn trace(path: &Path) -> f64 {
    TRACE_CELL * f64::from(path.steps()) + TRACE_TURN * (path.corners().len() - 2) as f64
}

fn click(pointer: Cell, target: Cell) -> f64 {
    libm::log2(1.0 + f64::from(pointer.distance(target))) / BITS_A_SECOND + PRESS
}
