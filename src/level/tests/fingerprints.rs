//! Results stay with the level that earned them.

use std::collections::BTreeSet;

use super::{LINK, SWAP, level};

/// `text` with one more field.
fn with(text: &str, field: &str) -> String {
    text.replacen("board:", &format!("{field}, board:"), 1)
}

/// Players' results are stored under these numbers: a change here takes their stars away.
#[test]
fn fingerprints_are_the_same_in_every_release() {
    assert_eq!(level(LINK).fingerprint().to_string(), "997b8ef66907facc");
    assert_eq!(level(SWAP).fingerprint().to_string(), "611393f348228a7c");
}

/// To give the two one fingerprint would part one of them from its stored results.
#[test]
fn link_twos_kinds_counts_even_with_its_default_value() {
    let left_out = r#"Link(board: ["? ? ? ?", "? ? ? ?"])"#;
    assert_ne!(level(with(left_out, "kinds: 2")).fingerprint(), level(left_out).fingerprint());
}

#[test]
fn words_stars_and_layout_leave_a_fingerprint_as_it_is() {
    for same in [
        LINK.replace("Pairs", "Couples"),
        LINK.replace("(200, 300)", "(10, 20)"),
        LINK.replace("// Two rows.", "/* Other words */"),
        LINK.replace(r#""2 1 . ?""#, r#"[2, 1, 0, "?"]"#),
        with(LINK, r#"teach: "Pick two", first_move: "1,2-2,1", outside: true"#),
    ] {
        assert_eq!(level(&same).fingerprint(), level(LINK).fingerprint(), "{same}");
    }
    let reordered = SWAP.replace("[Ice, ", "[").replace("24)]", "24), Ice]");
    assert_eq!(level(reordered).fingerprint(), level(SWAP).fingerprint());
}

#[test]
fn every_rule_and_limit_changes_a_fingerprint() {
    let link =
        ["kinds: 3", "outside: false", "shuffles: 1", "hints: 1"].map(|field| with(LINK, field));
    let swap = ["specials: false", "refill: false", "seconds: 9"].map(|field| with(SWAP, field));
    let edited = [
        LINK.to_owned(),
        LINK.replace("Down", "Up"),
        LINK.replace("90", "91"),
        LINK.replace('#', "."),
        SWAP.to_owned(),
        SWAP.replace("kinds: 5", "kinds: 6"),
        SWAP.replace("20", "21"),
        SWAP.replace("24", "25"),
        SWAP.replace("?i", "?ii"),
    ];
    let all = [&link[..], &swap, &edited].concat();
    let prints: BTreeSet<_> = all.iter().map(|text| level(text).fingerprint()).collect();
    assert_eq!(prints.len(), all.len());
}
