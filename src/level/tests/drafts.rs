//! An edit changes what it is asked to, in the author's own layout.

use std::path::Path;

use super::{ICE, LINK, MOSS, SWAP, error, level, utf16};
use crate::level::{Draft, Mode, ModeId, field};
use crate::rules::link::{Link, Shift};
use crate::rules::swap::{Goal, Swap};
use crate::rules::{Cell, Face, FacePair, Kind, Score, Seed, Size, Verdict};

pub(super) fn draft(content: impl AsRef<[u8]>) -> Draft {
    Draft::parse(Path::new("test.ron"), content.as_ref()).unwrap()
}

pub(super) fn edited(text: &str, edit: impl FnOnce(&mut Draft)) -> String {
    let mut draft = draft(text);
    edit(&mut draft);
    String::from_utf8(draft.to_bytes()).unwrap()
}

pub(super) fn paint(draft: &mut Draft, cell: Cell, word: &str) {
    let mut words = draft.words();
    words[cell] = word.into();
    draft.set_words(&words);
}

fn resized(text: &str, rows: u8, columns: u8) -> String {
    edited(text, |draft| draft.resize(Size { rows, columns }))
}

#[test]
fn each_template_can_be_won() {
    fn is_won<M: Mode>() -> bool {
        let draft = draft(Draft::template(M::ID));
        let deal = M::deal(M::setup(&draft.level().unwrap()).unwrap(), Seed(1));
        draft.mode() == M::ID && matches!(deal.verdict, Verdict::Solved(_))
    }
    assert!(is_won::<Link>() && is_won::<Swap>());
}

#[test]
fn a_template_that_becomes_a_lesson_has_no_stray_comment_above_its_pairs() {
    let pair = FacePair(Face::text("cat"), Face::text("猫"));
    let text = edited(Draft::template(ModeId::Link), |draft| {
        draft.change_pairs(|pairs| pairs.push(pair));
    });
    let (before, _) = text.split_once("pairs: [").unwrap();
    assert!(before.trim_end().ends_with("],"), "{text}");
}

#[test]
fn a_draft_needs_a_rectangle_and_nothing_else() {
    let odd = draft(r#"link(board: ["1 Ｚ"], moves: x, goals: [Ise, Moss])"#);
    assert!(odd.level().is_err());
    assert_eq!(odd.mode(), ModeId::Link);
    assert_eq!(odd.words().notation(), ["1 z"]);
    assert_eq!(odd.list::<Goal>(), [MOSS]);
    let refusal =
        |text: &str| Draft::parse(Path::new("a"), text.as_bytes()).unwrap_err().to_string();
    assert!(refusal(r#"Link(board: ["1 1", "1"])"#).contains("ragged"));
    assert!(refusal(r#"Link(bord: ["1 1"])"#).contains("did you mean `board`?"));
}

#[test]
fn painting_keeps_the_columns_in_line() {
    let painted = |word| edited(SWAP, |draft| paint(draft, Cell::new(2, 2), word));
    assert_eq!(painted("m"), SWAP.replace("3- xx", "m  xx"));
    let too_wide = painted("?iil");
    let widened = SWAP.replace(".  ?  ?", ".  ?    ?").replace("m  *", "m    *");
    assert_eq!(too_wide, widened.replace("3- xx", "?iil xx"));
    assert_eq!(edited(&too_wide, |draft| paint(draft, Cell::new(2, 2), "3-")), SWAP);
    assert_eq!(
        edited(SWAP, |draft| paint(draft, Cell::new(1, 1), "xx")),
        SWAP.replace(".  ?", "xx ?")
    );
}

#[test]
fn columns_stay_in_line_however_the_author_lined_them_up() {
    let cases = [
        [r#""1 2 3", "3 2 1""#, r#""1 48 3", "3 2  1""#],
        [r#"" 1  2 13", "13 12  1""#, r#"" 1 48 13", "13 12  1""#],
        [r#""1, 2, 3", "3, 2, 1""#, r#""1, 48, 3", "3, 2,  1""#],
        ["[ 1, 2, 3], [13, 2, 1]", "[ 1, 48, 3], [13,  2, 1]"],
        // Most rows decide.
        [r#""1  2 3", "3  2 1", "1 2 3""#, r#""1  48 3", "3  2  1", "1  2  3""#],
        // These were not in line, or are parted by more than spaces.
        [r#""1 2 13", "13 12 1""#, r#""1 48 13", "13 12 1""#],
        [r#""1\t2\t3", "3\t2\t1""#, r#""1\t48\t3", "3\t2\t1""#],
    ];
    for [before, after] in cases.map(|case| case.map(|rows| format!("Link(board: [{rows}])"))) {
        assert_eq!(edited(&before, |draft| paint(draft, Cell::new(1, 2), "48")), after);
    }
}

#[test]
fn typed_text_is_read_back_as_it_was_typed() {
    for line in [r#"a "b" \n"#, "熊猫“园”，// ＼", r#"", moves: 3) /*"#] {
        let text = edited(LINK, |draft| {
            draft.set(field::NAME, Some(line.into()));
            draft.set(field::TEACH, Some(line.into()));
        });
        let level = level(&text);
        assert_eq!(level.name(), line);
        assert_eq!(level.teach.as_deref(), Some(line));
        assert_eq!(draft(&text).get(field::TEACH).as_deref(), Some(line));
    }
    let unnamed = edited(LINK, |draft| draft.set(field::NAME, Some(" \n".into())));
    assert_eq!(unnamed, LINK.replace("    name: \"Pairs\",\n", ""));
}

#[test]
fn a_broken_file_still_names_its_mode() {
    let mode = |text| error(text).mode();
    assert_eq!(mode("// Not Swap(\nlink(name: \"Swap\" board: ["), Some(ModeId::Link));
    assert_eq!(mode("#![type = \"Link\"] Swap(board: [])"), Some(ModeId::Swap));
    assert_eq!(mode("[[1, 1]]"), None);
}

#[test]
fn a_list_of_numbers_stays_a_list() {
    let text = edited("Link(board: [[1, 1, 2]])", |draft| {
        paint(draft, Cell::new(1, 1), ".");
        paint(draft, Cell::new(1, 2), "2");
        draft.resize(Size { rows: 1, columns: 4 });
    });
    assert_eq!(text, r#"Link(board: [[0, 2, 2, "?"]])"#);
}

#[test]
fn a_character_that_is_spelled_in_several_escapes_is_one_character() {
    let text = r#"Link(board: ["\xef\xbc\x91 1"])"#;
    let painted = |column| edited(text, |draft| paint(draft, Cell::new(1, column), "2"));
    assert_eq!(painted(1), r#"Link(board: ["2 1"])"#);
    assert_eq!(painted(2), r#"Link(board: ["\xef\xbc\x91 2"])"#);
}

#[test]
fn a_change_that_would_leave_no_board_is_not_made() {
    let text = edited(LINK, |draft| {
        paint(draft, Cell::new(1, 1), "1 1");
        draft.set_field("board", None);
        draft.set_field("seconds", Some("(("));
    });
    assert_eq!(text, LINK);
}

#[test]
fn a_board_grows_in_its_own_layout_and_shrinks_back() {
    let grown = resized(SWAP, 4, 5);
    let board = r#"[
        ".  ?  ?  ?  ?",
        "?i 3- xx ?l ?", /* the middle */
        "p  m  *  #  ?",
        "?  ?  ?  ?  ?",
    ],"#;
    assert!(grown.contains(board), "{grown}");
    assert_eq!(resized(&grown, 3, 4), SWAP);
    assert_eq!(resized(r#"Link(board: ["1,1"])"#, 2, 3), r#"Link(board: ["1,1,?", "?,?,?"])"#);
    assert_eq!(draft(resized(SWAP, 0, 200)).words().size(), Size { rows: 1, columns: 16 });
}

#[test]
fn a_row_that_goes_leaves_its_comment() {
    let text = resized(SWAP, 1, 4);
    assert!(text.contains("?\",\n        /* the middle */\n    ],"), "{text}");
}

#[test]
fn a_field_is_changed_added_and_taken_out_in_place() {
    let set = |text, key, value: Option<u32>| edited(text, |draft| draft.set(key, value));
    assert_eq!(set(SWAP, field::MOVES, Some(9)), SWAP.replace("20", "9"));
    assert_eq!(set(SWAP, field::MOVES, None), SWAP.replace("    moves: 20,\n", ""));
    assert_eq!(
        edited(SWAP, |draft| draft.set(field::NAME, None)),
        SWAP.replace("name: \"Well\", ", "")
    );
    assert_eq!(set(LINK, field::HINTS, Some(3)), LINK.replace("Down,\n", "Down,\n    hints: 3,\n"));

    let bare = "Link(\n\tboard: [\"1 1\"] // all\n)";
    assert_eq!(
        set(bare, field::HINTS, Some(3)),
        "Link(\n\tboard: [\"1 1\"], // all\n\thints: 3\n)"
    );
    let wrapped = r#"Link(board: ["1 1"], hints: Some(/* few */ ２))"#;
    assert_eq!(draft(wrapped).get(field::HINTS), Some(2));
    assert_eq!(set(wrapped, field::HINTS, Some(3)), wrapped.replace('２', "3"));
}

#[test]
fn goals_stay_beside_their_comments() {
    let text = "Swap(board: [\"?\"], goals: [\n  Ice, // a\n  Moss,\n  Clear, // c\n])";
    let set = |text, goals: &[Goal]| edited(text, |draft| draft.set_list::<Goal>(goals));
    assert_eq!(set(text, &[ICE, Goal::Clear]), text.replace("  Moss,\n", ""));
    let more = [ICE, Goal::Score(Score(5)), Goal::Clear, Goal::Pearls(2)];
    assert_eq!(
        set(text, &more),
        text.replace("Moss", "Score(5)").replace("c\n", "c\n  Pearls(2),\n")
    );
    let collect = Goal::Collect { kind: Kind::at(0), count: 24 };
    assert_eq!(set(SWAP, &[collect]), SWAP.replace("Ice, ", ""));
    assert_eq!(set(SWAP, &[ICE]), SWAP.replace(", Collect(kind: 1, count: 24)", ""));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let from_windows =
        |text: &str| utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes);
    let edit = |draft: &mut Draft| {
        draft.resize(Size { rows: 3, columns: 4 });
        draft.set(field::SECONDS, None);
        draft.set(field::KINDS, Some(2));
    };
    let mut draft = draft(from_windows(LINK));
    edit(&mut draft);
    assert_eq!(draft.to_bytes(), from_windows(&edited(LINK, edit)));
    assert_eq!(draft.level(), Ok(level(edited(LINK, edit))));
}

#[test]
fn a_field_is_got_and_set_as_its_own_type() {
    let mut draft = draft(LINK);
    assert_eq!(draft.get(field::SHIFT), Some(vec![Shift::Down]));
    draft.set(field::SHIFT, Some(vec![Shift::Inward]));
    draft.set(field::OUTSIDE, Some(false));
    assert_eq!(draft.text(), LINK.replace("Down,", "Inward,\n    outside: false,"));
    assert_eq!(draft.get(field::OUTSIDE), Some(false));
    draft.set(field::SHIFT, Some(vec![Shift::Up, Shift::None]));
    assert!(draft.text().contains("shift: [Up, None],"));
    assert_eq!(draft.get(field::SHIFT), Some(vec![Shift::Up, Shift::None]));
    draft.set(field::SHIFT, Some(vec![Shift::None]));
    assert!(!draft.text().contains("shift"));
}

#[test]
fn a_field_that_cannot_be_read_is_still_there() {
    let draft = draft(r#"Link(board: ["1 1"], seconds: 60s, first_move: "soon", hints: None)"#);
    assert!(draft.has(field::SECONDS) && draft.has(field::FIRST_MOVE) && !draft.has(field::HINTS));
    assert_eq!(draft.get(field::SECONDS), None);
    assert_eq!(draft.get(field::FIRST_MOVE), None);
    assert_eq!(draft.get(field::FIRST_MOVE_AS_TYPED).as_deref(), Some("soon"));
}
