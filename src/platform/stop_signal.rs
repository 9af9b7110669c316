//! How a person or a service manager asks a server to stop.

use std::io;

use tokio::signal;

/// Ctrl+C, and on Unix also the signal that `kill` and systemd send.
pub(crate) struct StopSignal {
    #[cfg(unix)]
    interrupt: signal::unix::Signal,
    #[cfg(unix)]
    terminate: signal::unix::Signal,
    #[cfg(windows)]
    interrupt: signal::windows::CtrlC,
}

#[cfg(unix)]
impl StopSignal {
    /// From now on these signals do not end the process.
    pub(crate) fn catch() -> io::Result<Self> {
        use signal::unix::{SignalKind, signal};
        let interrupt = signal(SignalKind::interrupt())?;
        Ok(Self { interrupt, terminate: signal(SignalKind::terminate())? })
    }

    pub(crate) async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
impl StopSignal {
    /// From now on Ctrl+C does not end the process.
    pub(crate) fn catch() -> io::Result<Self> {
        Ok(Self { interrupt: signal::windows::ctrl_c()? })
    }

    pub(crate) async fn next(&mut self) {
        self.interrupt.recv().await;
    }
}
