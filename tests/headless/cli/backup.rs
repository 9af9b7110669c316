//! `duilian backup`.

use super::*;

/// Runs it for a player whose files are all in `home`.
fn backup(home: &Folder, options: &[&str]) -> Run {
    let mut command = home.command(&[&["backup"], options].concat());
    for variable in ["HOME", "APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        command.env(variable, home.0.path());
    }
    Run::of(command)
}

#[test]
fn a_restored_backup_is_in_the_next_one_that_is_made() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/3/backup.duilian");
    let [first, second] = [(); 2].map(|()| Folder::with(&[]));
    assert_eq!(backup(&first, &["--restore", sample]).status, 0);
    let made = backup(&first, &[]).out;
    assert_eq!(backup(&second, &["--restore", made.trim_end()]).status, 0);

    let made_there = backup(&second, &[]).out;
    let data = std::path::Path::new(made_there.trim_end()).ancestors().nth(2).unwrap();
    assert!(fs::read_to_string(data.join("progress.ron")).unwrap().contains("stars"));
    assert!(data.join("levels/连/a.ron").is_file());
}

#[test]
fn a_file_that_is_no_backup_is_named_with_the_cause() {
    let home = Folder::with(&[("a.ron", PAIRS)]);
    backup(&home, &["--restore", "a.ron"]).assert_says(1, "a.ron: this is no whole backup");
}
