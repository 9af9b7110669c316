//! Saving while another program, such as a backup or a virus scanner, has the file open.

use std::fs::File;
use std::io;

use super::{Disk, text_of, won};

#[test]
fn a_reader_keeps_the_old_content_and_the_save_is_not_lost() {
    let disk = Disk::new();
    disk.store().save_progress(&won([1]));
    let reader = File::open(disk.path("progress.ron")).unwrap();
    let store = disk.store();
    store.save_progress(&won([1, 2]));
    store.flush();
    assert_eq!(io::read_to_string(reader).unwrap(), text_of(&won([1])));
    drop(store);
    assert_eq!(disk.read("progress.ron"), text_of(&won([1, 2])));
}

/// Only Windows lets a reader forbid that its file be replaced.
#[cfg(windows)]
#[test]
fn a_file_that_may_not_be_replaced_gives_a_warning_and_is_saved_once_it_is_free() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let disk = Disk::new();
    disk.store().save_progress(&won([1]));
    let reader =
        File::options().read(true).share_mode(FILE_SHARE_READ).open(disk.path("progress.ron"));
    let reader = reader.unwrap();
    let store = disk.store();
    store.save_progress(&won([1, 2]));
    store.flush();
    assert!(matches!(store.warnings()[..], [crate::save::Warning::CannotSave { .. }]));
    assert_eq!(disk.read("progress.ron"), text_of(&won([1])));
    drop(reader);
    drop(store);
    assert_eq!(disk.loaded().progress, won([1, 2]));
}
