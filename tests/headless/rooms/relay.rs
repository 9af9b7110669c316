//! A bad line between one client and a server: it delays all that it carries, and can be cut.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};

use super::client::dial;
use super::*;

pub(super) struct Relay([TcpStream; 2]);

impl Relay {
    /// Gives the client at its far end too.
    pub(super) fn to(server: &Server, delay: Duration) -> (Self, Client) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let of_client = dial(listener.local_addr().unwrap());
        let ends = [listener.accept().unwrap().0, dial(server.address)];
        for [from, to] in [[0, 1], [1, 0]] {
            let [from, to] = [from, to].map(|end| ends[end].try_clone().unwrap());
            thread::spawn(move || carry(from, to, delay));
        }
        (Self(ends), Client::over(of_client, CODE, None).unwrap())
    }
}

/// Neither side is told why.
impl Drop for Relay {
    fn drop(&mut self) {
        for end in &self.0 {
            end.shutdown(Shutdown::Both).ok();
        }
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) -> std::io::Result<()> {
    let mut buffer = [0; 16 << 10];
    while let count @ 1.. = from.read(&mut buffer)? {
        thread::sleep(delay);
        to.write_all(&buffer[..count])?;
    }
    to.shutdown(Shutdown::Write)
}
