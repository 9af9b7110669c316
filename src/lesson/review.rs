//! Bringing the pairs that a player has missed into the next level of their lesson.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::cross_answers::with_cross_answers;
use crate::level::{Level, LevelSpec, LinkSpec, ModeSpec};
use crate::rules::link::Token;
use crate::rules::{FacePair, Grid, Score, Size, StarScores};
use crate::save::Learning;

/// So many are added to one level at most, so that it stays the level that its author made.
const MOST_ADDED: usize = 3;

/// `level` with some more tiles, for those pairs of its `lesson` that are due. The most missed come
/// first. There is none if no pair is due that the level lacks and can take.
pub(crate) fn with_due_pairs<'a>(
    level: &Level,
    lesson: impl Iterator<Item = &'a FacePair>,
    learning: &Learning,
) -> Option<Level> {
    let spec = level.spec();
    let ModeSpec::Link(link) = &spec.mode else { return None };
    let link = &without_cross_answers(link);
    if !can_grow(link) {
        return None;
    }
    let lesson = Vec::from_iter(lesson);
    let lacked = lesson.iter().copied().filter(|pair| !link.faces.contains(pair));
    let due =
        BTreeSet::from_iter(lacked.filter_map(|pair| Some((Reverse(learning.due(pair)?), pair))));
    (1..=MOST_ADDED).rev().find_map(|count| {
        let board = grown(&link.board, count);
        let size = board.size();
        let stays_legible =
            |pair: &FacePair| pair.is_legible_on(size) || !pair.is_legible_on(link.board.size());
        let legible = due.iter().map(|&(_, pair)| pair).filter(|pair| pair.is_legible_on(size));
        let added = Vec::from_iter(legible.take(count).cloned());
        if added.len() < count || !link.faces.iter().all(stays_legible) {
            return None;
        }
        let pairs = pairs_on(&link.board) as u32;
        let scaled =
            |figure: u32| figure.saturating_add(figure.saturating_mul(count as u32) / pairs);
        let stars = spec.stars.map(|StarScores { two, three }| StarScores {
            two: Score(scaled(two.0)),
            three: Score(scaled(three.0)),
        });
        let faces = [link.faces.clone(), added].concat();
        let grown = LinkSpec { board, faces, ..link.clone() };
        let known = level.face_pairs().iter().chain(lesson.iter().copied());
        let mode = ModeSpec::Link(with_cross_answers(grown, known));
        // This fails where the board or the list of pairs would be past a limit.
        LevelSpec { mode, stars, seconds: spec.seconds.map(scaled), ..spec.clone() }.check().ok()
    })
}

/// `link` with only the pairs that it deals.
fn without_cross_answers(link: &LinkSpec) -> LinkSpec {
    let dealt = link.faces.iter().take(link.kinds.map_or(usize::MAX, usize::from));
    LinkSpec { faces: dealt.cloned().collect(), kinds: None, ..link.clone() }
}

/// Whether it is a lesson that deals all its pairs, and has nothing that was tuned to its board.
fn can_grow(link: &LinkSpec) -> bool {
    let is_plain = |token: Token| [Token::DEALT, Token::Empty, Token::Wall].contains(&token);
    (1..=pairs_on(&link.board)).contains(&link.faces.len())
        && link.board.iter().all(|(_, &token)| is_plain(token))
        && link.goals.is_empty()
        && link.moves.is_none()
}

fn pairs_on(board: &Grid<Token>) -> usize {
    board.iter().filter(|(_, token)| token.is_tile()).count() / 2
}

/// `board` with tiles for so many more pairs in rows below it.
fn grown(board: &Grid<Token>, pairs: usize) -> Grid<Token> {
    let Size { columns, rows } = board.size();
    let rows = rows + (2 * pairs).div_ceil(columns.into()) as u8;
    let mut added = std::iter::repeat_n(Token::DEALT, 2 * pairs);
    Grid::from_fn(Size { columns, rows }, |cell| {
        board.get(cell).copied().or_else(|| added.next()).unwrap_or(Token::Empty)
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::{Face, Seed};
    use crate::save::Attempt;

    const PAIRS: &str = r#"pairs: [("a", "1"), ("b", "2")]"#;

    fn pair(word: &str) -> FacePair {
        FacePair(Face::text(word), Face::text("?"))
    }

    /// The level with these fields, after each of `missed` was missed in a game of its own.
    fn reviewed(fields: &str, missed: &[&str]) -> Option<Level> {
        let level = Level::parse("a.ron", format!("Link({PAIRS}, {fields})")).unwrap();
        let lesson = Vec::from_iter(missed.iter().map(|word| pair(word)));
        let mut learning = Learning::default();
        for (pair, game) in lesson.iter().chain(level.face_pairs()).zip(0..) {
            learning.note_miss(pair, Attempt(game));
        }
        with_due_pairs(&level, lesson.iter().chain(level.face_pairs()), &learning)
    }

    #[test]
    fn the_three_most_missed_pairs_are_added_and_the_clock_and_stars_grow_to_match() {
        let fields = r#"board: ["? ? ? ?"], seconds: 20, stars: (10, 20)"#;
        let level = reviewed(fields, &["c", "d", "e", "f", "f"]).unwrap();
        assert_eq!(level.face_pairs()[2..], ["f", "c", "d"].map(pair));
        assert_eq!((level.name(), level.time_limit), ("a", Some(Duration::from_secs(50))));
        assert_eq!(level.stars, Some(StarScores { two: Score(25), three: Score(50) }));
        let board = level.deal(Seed(1)).board();
        assert!(board.len() == 3 && board[2].ends_with(". ."), "{board:?}");
    }

    #[test]
    fn a_pair_that_the_level_has_or_that_could_not_be_read_is_not_added() {
        assert_eq!(reviewed(r#"board: ["? ? ? ?"]"#, &[]), None);
        assert_eq!(reviewed(r#"board: ["? ? ? ?"]"#, &[&"w".repeat(30)]), None);
    }

    #[test]
    fn a_level_that_was_tuned_to_its_board_is_left_alone() {
        for fields in
            [r#"board: ["1 2 2 1"]"#, r#"board: ["? ?"]"#, r#"board: ["? ? ? ?"], moves: 2"#]
        {
            assert_eq!(reviewed(fields, &["c"]), None, "{fields}");
        }
    }
}
