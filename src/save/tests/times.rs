//! The times of a replay's moves, which a ghost is raced by.

use super::{Disk, sample};
use crate::save::Record;

const TIMES: &str = "1500, 2750, 4000, 5250, 6500, 7750, 9000, 10250, 11500";

/// Why the stored win of eight pairs is refused with these times, if it is.
fn refusal(times: &str, used_undo: bool) -> Option<String> {
    let text = std::fs::read_to_string(sample("2/replay-link.ron")).unwrap();
    let undo = format!("used_undo: {used_undo}");
    let disk = Disk::new();
    disk.write("a.ron", text.replace(TIMES, times).replace("used_undo: true", &undo));
    Record::open(&disk.path("a.ron")).err().map(|error| error.to_string())
}

#[test]
fn times_that_contradict_the_rest_of_the_file_are_refused() {
    for (times, used_undo, cause) in [
        (TIMES.replace("4000", "2000"), false, "move 3 is at 2000, and an earlier one at 2750"),
        (TIMES.replace("11500", "1"), true, "run backwards: move 9"),
        (TIMES.replace("11500", "11501"), false, "but the game ends at `milliseconds` 11500"),
        (TIMES.replace("11500", "18446744073709551615"), true, "but the game ends"),
        ("0, 0, 0, 0, 0, 0, 0, 0, 1".into(), false, "long before the win"),
    ] {
        let refusal = refusal(&times, used_undo).unwrap_or_default();
        assert!(refusal.contains(cause), "{times}: {refusal}");
    }
}

#[test]
fn times_that_a_release_can_have_written_pass() {
    for (times, used_undo) in [
        (TIMES.to_owned(), false),
        // Undoing quick pairs took the seconds that they had earned off the time played.
        (TIMES.replace("11500", "13500"), true),
        (TIMES.replace("6500", "5000"), true),
        // A move of format 1 was undone and made again.
        (TIMES.replace("1500, 2750, 4000", "None, 11400, 100"), true),
    ] {
        assert_eq!(refusal(&times, used_undo), None, "{times}");
    }
}
