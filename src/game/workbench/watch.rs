//! Noticing that the file was saved from outside.
//!
//! It compares the content behind the path, so it works alike for editors that write in place and
//! for those that rename, on any file system, however coarse its clock.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

use super::bench::Bench;
use crate::game::flow::{Frame, Screen};
use crate::game::rest::{Bell, Need, Wake};
use crate::level::content_of;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        look_at_file.in_set(Frame::Collect).run_if(in_state(Screen::Workbench)),
    );
}

const GLANCE: Duration = Duration::from_millis(80);

/// Wakes a resting window when the file changes. Its thread ends when it is dropped.
pub(super) struct Watcher {
    _leash: Sender<()>,
}

impl Watcher {
    pub(super) fn start(file: PathBuf, bell: Bell) -> Self {
        let (leash, dropped) = mpsc::channel();
        let mut last = content_of(&file);
        std::thread::spawn(move || {
            while dropped.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                let now = content_of(&file);
                if now != last {
                    last = now;
                    bell.wake_by_ref();
                }
            }
        });
        Self { _leash: leash }
    }
}

fn look_at_file(mut bench: ResMut<Bench>, mut wake: ResMut<Wake>) {
    let content = content_of(&bench.file);
    if content != bench.seen {
        bench.notice(content);
        wake.need(Need::Frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_the_file_rings() {
        let (folder, (bell, rings)) = (tempfile::tempdir().unwrap(), Bell::overheard());
        let file = folder.path().join("level.ron");
        let _watcher = Watcher::start(file.clone(), bell);
        std::fs::write(file, "Link(").unwrap();
        assert_eq!(rings.recv_timeout(Duration::from_mins(1)), Ok(()));
    }
}
