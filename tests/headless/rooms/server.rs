//! The real binary, serving on a free port of loopback until it is dropped.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use super::client::{Page, dial, get};
use super::*;

pub(super) const PROGRAM: &str = env!("CARGO_BIN_EXE_duilian");

pub(super) struct Server {
    pub(super) process: Child,
    pub(super) address: SocketAddr,
}

impl Server {
    pub(super) fn start(options: &[&str]) -> Self {
        Self::run_by(Command::new(PROGRAM), options)
    }

    /// `program` is the binary, or something that runs it.
    pub(super) fn run_by(mut program: Command, options: &[&str]) -> Self {
        program.args(["serve", "--listen", "127.0.0.1:0", "--json"]).args(options);
        let mut process = program.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = first_line(&mut process).expect("the server has not started");
        Self { process, address }
    }

    pub(super) fn connect(&self, code: &str) -> Client {
        Client::over(dial(self.address), code, None).unwrap()
    }

    /// As a proxy would for this visitor.
    pub(super) fn connect_for(&self, visitor: &str, code: &str) -> Client {
        Client::over(dial(self.address), code, Some(visitor)).unwrap()
    }

    /// Lin, who hosts the room [`CODE`], and Mei.
    pub(super) fn room_of_two(&self, level: &str) -> [Client; 2] {
        [host(level), join("Mei")].map(|request| self.connect(CODE).seated(request))
    }

    pub(super) fn get(&self, path: &str) -> Page {
        get(dial(self.address), path)
    }

    pub(super) fn health(&self) -> Value {
        serde_json::from_str(&self.get("/health").body).unwrap()
    }

    pub(super) fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    /// Sends SIGTERM.
    #[cfg(unix)]
    pub(super) fn ask_to_stop(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[cfg(unix)]
    pub(super) fn assert_stops_well(&mut self) {
        wait_until(|| self.process.try_wait().unwrap().is_some());
        assert!(self.process.wait().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The address that a server's first line gives, unless it ends without one.
pub(super) fn first_line(server: &mut Child) -> Option<SocketAddr> {
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next()?.unwrap();
    let first: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(first.as_object().unwrap().len(), 1, "{first}");
    Some(first["listening"].as_str().unwrap().parse().unwrap())
}
