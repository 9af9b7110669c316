//! Settings that are kept elsewhere, behind a symbolic link.

use std::fs;
use std::os::unix::fs::symlink;

use super::{Disk, text_of};
use crate::save::{Settings, Warning};

#[test]
fn linked_settings_stay_linked_whether_they_are_sound_damaged_or_not_there_yet() {
    let settings = Settings { relaxed: true, ..Settings::default() };
    for before in [Some("(format: 1, data: ())"), Some("half an edit"), None] {
        let disk = Disk::new();
        fs::create_dir(disk.path("dotfiles")).unwrap();
        if let Some(text) = before {
            disk.write("dotfiles/mine.ron", text);
        }
        symlink("mine.ron", disk.path("dotfiles/link.ron")).unwrap();
        symlink("dotfiles/link.ron", disk.path("settings.ron")).unwrap();
        disk.store().save_settings(&settings);
        assert!(
            disk.path("settings.ron").is_symlink() && disk.path("dotfiles/link.ron").is_symlink()
        );
        assert_eq!(disk.read("dotfiles/mine.ron"), text_of(&settings));
        let set_aside = fs::read_to_string(disk.path("dotfiles/mine.damaged.ron")).ok();
        assert_eq!(set_aside.as_deref(), before.filter(|text| text.starts_with("half")));
    }
}

#[test]
fn a_circle_of_links_is_a_file_that_cannot_be_read() {
    let disk = Disk::new();
    symlink("settings.ron", disk.path("settings.ron")).unwrap();
    disk.store().save_settings(&Settings::default());
    assert!(matches!(disk.loaded().warnings[..], [Warning::CannotRead { .. }]));
}
