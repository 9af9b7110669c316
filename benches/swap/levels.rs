//! The Swap Three levels that the benchmarks play.

use duilian::{Level, LevelError};

pub const OBSTACLES: &str = r#"[
    ".  ?  p  ?   ?   ?   p  ?  .",
    "?  ?  ?  ?   ?   ?   ?  ?  ?",
    "?  ?  ?  ?   ?   ?   ?  ?  ?",
    "?  #  ?  ?l  ?   ?l  ?  #  ?",
    "?  ?  ?  ?   .   ?   ?  ?  ?",
    "xx ?i ?i ?i  ?i  ?i  ?i ?i xx",
    "?  ?  x  ?ii ?ii ?ii x  ?  ?",
    "?  ?  ?  ?   xxx ?   ?  ?  ?",
    "m  m  ?  ?   ?   ?   ?  m  m",
]"#;

const EVERYTHING: &str = r#"[
    ".   ?   p   ?   ?    ?    p   ?   ?",
    "?   ?   ?   ?-  ?    ?    ?   b   ?",
    "?   b   ?   ?h  ?h   ?h   ?   ?   ?",
    "?   #   ?   ?l  ?    *l   ?   bb  ?",
    "?   ?   ?   ?   .    ?    ?   ?   ?",
    "xx  ?i  ?i  ?i  ?i   ?i   ?i  ?i  ?",
    "?   ?i  ?i  ?ii ?ii  ?ii  ?i  ?i  ?",
    "?   ?   ?   ?   x    ?    ?   ooo ooo",
    "m   m   ?   _   ?    ?    ?   ooo ooo",
]"#;

const EVERY_FIELD: &str = r#"moves: 25,
    exits: ["8,3", "9,4", "9,7"],
    portals: [(from: "9,6", to: "1,9")],
    spouts: [(column: 5, piece: "?-", every: 12), (column: 2, piece: "b", every: 8)],
    treasures: [(at: "6,2", rows: 2, columns: 2), (rows: 2, columns: 2)],
    goals: [Treasures, Honey, Boulders, Locks, Count(Barrels, 5), Pearls(1)]"#;

/// Those whose speed is set against the yardstick's, each with its name. `more_goals` is put before
/// the goals of each, and ends in a comma unless it is empty.
pub fn for_speed(more_goals: &str) -> Result<[(&'static str, Level); 5], LevelError> {
    let level = |board: &str, rules: &str| {
        level(board, &rules.replace("goals: [", &format!("goals: [{more_goals}")))
    };
    let usual = "moves: 25, goals: [Score(4000), Collect(kind: 1, count: 30)]";
    let everything = |weights| level(EVERYTHING, &format!("weights: {weights}, {EVERY_FIELD}"));
    Ok([
        ("9 x 9", level(&open(9), usual)?),
        ("obstacles", level(OBSTACLES, "kinds: 5, moves: 25, goals: [Ice, Crates, Pearls(1)]")?),
        ("everything, 6", everything("[93, 93, 93, 93, 93, 28]")?),
        ("everything, 5", everything("[93, 93, 93, 93, 28]")?),
        ("16 x 16", level(&open(16), "moves: 25, goals: [Collect(kind: 1, count: 120)]")?),
    ])
}

pub fn level(board: &str, rules: &str) -> Result<Level, LevelError> {
    Level::parse("bench.ron", format!("Swap(board: {board}, {rules})"))
}

pub fn open(side: usize) -> String {
    format!("{:?}", vec!["? ".repeat(side); side])
}
