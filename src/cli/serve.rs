//! `duilian serve`: rooms for whoever can reach this machine.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use serde_json::json;
use tokio::runtime;
use tokio_util::sync::CancellationToken;

use super::output::{Failure, Outcome, print, say};
use crate::platform::StopSignal;
use crate::room::USUAL_PORT;
use crate::server::{CONNECTIONS, Options, ROOMS, Server, WebFolder};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  duilian serve --listen 0.0.0.0:7878 --web target/dist/web\n  \
                        duilian serve --listen 127.0.0.1:0 --json\n\n\
                        Ctrl+C lets the rounds that are under way end. A second one stops at once."
)]
pub(super) struct Serve {
    /// Where to listen. With 0.0.0.0 other machines can connect, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT)))]
    listen: SocketAddr,
    /// Also serve the web game in this folder, as `scripts/package web` makes it
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Take each visitor's address from `X-Forwarded-For`. Only a proxy must reach the server then
    #[arg(long)]
    behind_proxy: bool,
    /// Print the address as JSON
    #[arg(long)]
    json: bool,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().replace("localhost", "127.0.0.1");
    let with_usual_port = |ip: IpAddr| SocketAddr::new(ip, USUAL_PORT);
    let address = text.parse().or_else(|_| text.parse().map(with_usual_port));
    address.map_err(|_| format!("write an IP address and a port, such as 0.0.0.0:{USUAL_PORT}"))
}

fn web_folder(folder: &Path) -> Result<WebFolder, Failure> {
    const WANTED: &str = "`--web` takes the folder of the web game, which has an `index.html`; \
                          `scripts/package web` makes it";
    WebFolder::open(folder).map_err(|error| match error.kind() {
        // The folder is there, and the error says what it lacks.
        _ if folder.is_dir() => Failure::at(folder, error),
        ErrorKind::NotFound => Failure::at(folder, format!("there is no such folder. {WANTED}")),
        _ if folder.is_file() => Failure::at(folder, format!("it is not a folder. {WANTED}")),
        _ => Failure::at(folder, format!("it cannot be opened: {error}. {WANTED}")),
    })
}

impl Serve {
    pub(super) fn run(self) -> Outcome {
        let web = self.web.as_deref().map(web_folder).transpose()?;
        let options = Options { web, is_behind_proxy: self.behind_proxy, most_rooms: ROOMS };
        let failure =
            |error: io::Error| Failure::Input(format!("cannot listen on {}: {error}", self.listen));

        // Every room may be busy at once, and still none waits for a thread.
        let mut runtime = runtime::Builder::new_multi_thread();
        let runtime = runtime.max_blocking_threads(2 * ROOMS).enable_all().build();
        let runtime = runtime.map_err(failure)?;
        let _within = runtime.enter();
        let signal = StopSignal::catch().map_err(failure)?;
        let server = Server::bind(self.listen, options).map_err(failure)?;
        self.announce(server.address().map_err(failure)?)?;
        let most = server.most_connections();
        if most < CONNECTIONS {
            say(format_args!("The system's limit on open files allows only {most} connections."));
        }
        let served = runtime.block_on(serve(server, signal));
        // After a second Ctrl+C, a room may still be in the middle of a search.
        runtime.shutdown_background();
        served.map_err(failure)?;
        Ok(ExitCode::SUCCESS)
    }

    fn announce(&self, address: SocketAddr) -> Result<(), Failure> {
        if self.json {
            return print(json!({ "listening": address }));
        }
        print(format_args!("Serving rooms at http://{address}/"))?;
        if address.ip().is_loopback() && !self.behind_proxy {
            say("Only this machine can connect. `--listen 0.0.0.0` lets others in.");
        }
        Ok(())
    }
}

async fn serve(server: Server, mut signal: StopSignal) -> io::Result<()> {
    let stop = CancellationToken::new();
    let asked_twice = async {
        signal.next().await;
        say("Stopping once the rounds that are under way have ended. Ctrl+C again stops at once.");
        stop.cancel();
        signal.next().await;
    };
    tokio::select! {
        served = server.run(stop.cancelled()) => served,
        () = asked_twice => Ok(()),
    }
}
