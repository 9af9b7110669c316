//! Unsaved work outlives the process.

use std::fs;

use duilian::game::{LinkPlugin, Screen};

use super::rig::{Rig, write};
use super::workbench::{EASY, editing, save};
use super::workbench_files::paint_two_walls;

#[test]
fn unsaved_work_is_offered_at_each_start_until_it_is_saved() {
    let (mut rig, file) = editing(EASY);
    let painted = paint_two_walls(&mut rig);
    let mut rig = rig.restarted();
    rig.assert_says("Unsaved work");
    rig.press("Not now");

    let mut rig = rig.restarted();
    rig.press("Go on with them");
    assert_eq!(rig.screen(), Screen::Workbench);
    rig.assert_shows(&["1 1 # #", "3 3 4 4"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), EASY);
    save(&mut rig);
    assert_eq!(fs::read_to_string(&file).unwrap(), painted);
    assert!(!rig.restarted().says("Unsaved work"));
}

#[test]
fn work_that_was_discarded_or_undone_is_not_offered() {
    for keys in ["Escape d", "z z"] {
        let (mut rig, _) = editing(EASY);
        paint_two_walls(&mut rig);
        rig.keys(keys);
        assert!(!rig.restarted().says("Unsaved work"), "{keys}");
    }
    let (mut rig, _) = editing(EASY);
    paint_two_walls(&mut rig);
    let mut rig = rig.restarted();
    rig.press("Discard changes");
    assert!(!rig.says("Unsaved work") && !rig.restarted().says("Unsaved work"));
}

#[test]
fn work_is_offered_with_its_file_and_does_not_write_over_a_later_change_unasked() {
    let (mut rig, file) = editing(EASY);
    paint_two_walls(&mut rig);
    let home = rig.home.clone();
    drop(rig);
    let changed = EASY.replace("3 3", "5 5");
    write(&file, &changed);

    let mut rig = Rig::with_modes(LinkPlugin, home, |plugin, _| plugin.editing(&file));
    rig.press("Go on with them");
    rig.assert_shows(&["1 1 # #", "3 3 4 4"]);
    save(&mut rig);
    rig.assert_says("The file has changed");
    assert_eq!(fs::read_to_string(&file).unwrap(), changed);
}
