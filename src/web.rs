//! The program in a browser, where it has no command line. A page and its workers all run it.

use std::process::ExitCode;

use crate::game::{self, Start};
use crate::{jobs, platform};

/// Starts the game in a page, or in a worker starts to answer the page's requests.
///
/// It returns at once, and the browser then calls whichever was started.
pub fn run() -> ExitCode {
    if platform::is_worker() {
        platform::serve_requests(jobs::answer);
        return ExitCode::SUCCESS;
    }
    game::open(platform::link_in_address().map_or(Start::Title, Start::Link))
}
