//! Links and backups: refused with a cause, or put to use and made again.

use super::common::assert_printable;
use crate::backup::{back_up, restore};
use crate::save::{Home, Store};
use crate::share::Invitation;
use crate::storage::MemoryStorage;

/// Takes a link, or what its code unpacks to.
pub fn links(input: &[u8]) {
    for read in [Invitation::read(&String::from_utf8_lossy(input)), Invitation::decode(input)] {
        match read.map(|invitation| invitation.link(None)) {
            Ok(Ok(link)) => {
                let again = Invitation::read(&link).expect("a link that was made is refused");
                assert_eq!(again.link(None), Ok(link));
            }
            Ok(Err(_)) => {}
            Err(refusal) => assert_printable(&refusal.to_string()),
        }
    }
}

/// Takes the content of a backup.
pub fn backups(input: &[u8]) {
    let files = MemoryStorage::new();
    files.write("sent", input).expect("memory refuses a file");
    let home = Home::in_memory(files);
    let (store, _) = Store::open(&home);
    match restore(&home, &store, "sent".as_ref()) {
        Ok(restored) => {
            let again = back_up(&home, &store, &restored.profile, "again");
            let again = again.expect("what was restored cannot be backed up");
            restore(&home, &store, &again).expect("a backup that was made is refused");
        }
        Err(refusal) => assert_printable(&refusal.to_string()),
    }
}
