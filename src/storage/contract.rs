//! What every [`Storage`] promises, as a test for each to run.

use std::io::ErrorKind;
use std::path::Path;
use std::thread;
use std::time::Duration;

use web_time::SystemTime;

use super::interface::Storage;

/// Works in folders of its own below `folder`.
pub(crate) fn check(storage: &dyn Storage, folder: &Path) {
    a_file_reads_as_it_was_last_written(storage, &folder.join("written"));
    a_missing_file_and_a_folder_are_refused(storage, &folder.join("refused"));
    a_file_is_moved_with_its_date_and_removed(storage, &folder.join("moved"));
    a_folder_lists_what_lies_directly_in_it(storage, &folder.join("listed"));
    one_holder_of_a_lock_works_at_a_time(storage, &folder.join("locked"));
}

fn a_file_reads_as_it_was_last_written(storage: &dyn Storage, folder: &Path) {
    let file = folder.join("new/连.ron");
    storage.write(&file, b"a longer content").unwrap();
    storage.write(&file, b"short").unwrap();
    assert_eq!(storage.read_at_most(&file, usize::MAX).unwrap(), b"short");
    assert_eq!(storage.read_at_most(&file, 2).unwrap(), b"sh");
    assert!(storage.is_file(&file) && storage.is_folder(&folder.join("new")));
    let roundabout = folder.join("new/.././new/连.ron");
    assert_eq!(storage.resolve(&roundabout).unwrap(), storage.resolve(&file).unwrap());
}

fn a_missing_file_and_a_folder_are_refused(storage: &dyn Storage, folder: &Path) {
    let missing = folder.join("missing");
    storage.make_folder(folder).unwrap();
    let errors = [
        storage.read_at_most(&missing, 1).err(),
        storage.remove(&missing).err(),
        storage.rename(&missing, &folder.join("other")).err(),
        storage.list(&missing).err(),
        storage.metadata(&missing).err(),
        storage.set_modified(&missing, SystemTime::UNIX_EPOCH).err(),
        storage.resolve(&missing).err(),
        storage.lock(&missing).err(),
    ];
    assert_eq!(errors.map(|error| error.unwrap().kind()), [ErrorKind::NotFound; 8]);
    assert!(!storage.is_taken(&missing));

    assert_eq!(storage.read_at_most(folder, 1).unwrap_err().kind(), ErrorKind::IsADirectory);
    assert!(storage.write(folder, b"").is_err() && storage.remove(folder).is_err());
    storage.write(&folder.join("file"), b"").unwrap();
    assert!(storage.write(&folder.join("file/below"), b"").is_err());
}

fn a_file_is_moved_with_its_date_and_removed(storage: &dyn Storage, folder: &Path) {
    let from = folder.join("from");
    let to = folder.join("to");
    let date = SystemTime::UNIX_EPOCH + Duration::from_hours(1000);
    storage.write(&from, b"moved").unwrap();
    storage.write(&to, b"replaced").unwrap();
    storage.set_modified(&from, date).unwrap();
    assert!(storage.modified(&to) > Some(date));

    assert!(storage.rename(&from, &folder.join("missing/to")).is_err());
    storage.rename(&from, &to).unwrap();
    assert_eq!(storage.read_at_most(&to, 99).unwrap(), b"moved");
    assert_eq!(storage.modified(&to), Some(date));
    storage.remove(&to).unwrap();
    assert!(storage.list(folder).unwrap().is_empty());
}

fn a_folder_lists_what_lies_directly_in_it(storage: &dyn Storage, folder: &Path) {
    storage.write(&folder.join("a"), b"").unwrap();
    storage.write(&folder.join("b/deeper"), b"").unwrap();
    storage.make_folder(&folder.join("c")).unwrap();
    let mut listed = storage.list(folder).unwrap();
    listed.sort();
    assert_eq!(listed, ["a", "b", "c"].map(|name| folder.join(name)));
}

fn one_holder_of_a_lock_works_at_a_time(storage: &dyn Storage, folder: &Path) {
    let counter = folder.join("counter");
    storage.write(&counter, &[0]).unwrap();
    let count_to_five = || {
        for _ in 0..5 {
            let lock = storage.lock(folder).unwrap();
            let count = storage.read_at_most(&counter, 1).unwrap()[0];
            thread::yield_now();
            lock.write(&counter, &[count + 1]).unwrap();
        }
    };
    thread::scope(|scope| {
        scope.spawn(count_to_five);
        scope.spawn(count_to_five);
    });
    assert_eq!(storage.read_at_most(&counter, 1).unwrap(), [10]);
}
