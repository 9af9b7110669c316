//! Moving to another machine by a backup.

use std::fs;
use std::path::PathBuf;

use duilian::game::Screen;

use super::rig::Rig;

fn save_backup(rig: &mut Rig) -> PathBuf {
    rig.keys("s b Enter");
    rig.assert_says("The backup is saved as");
    fs::read_dir(rig.home.path().join("backups")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn a_dropped_backup_adds_its_stars_and_its_game_to_those_that_are_there() {
    let mut old = Rig::title();
    old.key("1");
    old.follow_hints();
    old.press("Next level");
    old.play_first_move();
    let unfinished = old.position().board();
    old.keys("Escape q Escape");
    let mut new = Rig::title();
    new.key("2");
    new.follow_hints();
    new.keys("Escape Escape");

    new.drop_file(&save_backup(&mut old));

    new.assert_says("The backup has been added");
    let mut rig = new.restarted();
    assert_eq!(rig.texts().iter().filter(|text| text.starts_with("Map 1/")).count(), 2);
    rig.press("Continue");
    assert_eq!(rig.position().board(), unfinished);
}

#[test]
fn a_backup_that_was_cut_short_and_another_file_are_each_refused_by_name() {
    let mut rig = Rig::title();
    let backup = save_backup(&mut rig);
    let whole = fs::read(&backup).unwrap();
    fs::write(&backup, &whole[..whole.len() / 2]).unwrap();
    rig.drop_file(&backup);
    rig.assert_says(".duilian was not restored, and nothing has changed");

    rig.drop_file("levels/link/pack.ron".as_ref());
    rig.assert_says("pack.ron is no backup");
    assert_eq!(rig.screen(), Screen::Title);
}
