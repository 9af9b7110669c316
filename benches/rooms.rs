//! How soon a move reaches the others in its room, on a server with 5,000 players.
//!
//! `cargo bench --no-default-features --bench rooms [-- PLAYERS]`
//!
//! The real server runs on loopback, and this process is all of its players, so the times include
//! the players' own share of the machine.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs};

use duilian::{Level, Move, Seed, Verdict};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const PLAYERS: usize = 5_000;
const SEATS: usize = 6;
/// Of each player, a second apart.
const MOVES: usize = 30;

/// What the players of one room share.
#[derive(Default)]
struct Room {
    /// All six play this winning line.
    line: OnceLock<Vec<Move>>,
    sent_at: [[OnceLock<Instant>; MOVES]; SEATS],
}

/// As much of a message as a player here needs.
#[derive(Deserialize)]
struct News {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    seat: usize,
    #[serde(default)]
    turn: usize,
    #[serde(default)]
    seed: u64,
}

struct Player(WebSocketStream<TcpStream>);

/// It is killed when this is dropped.
struct Server(Child);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let players = env::args().find_map(|word| word.parse().ok()).unwrap_or(PLAYERS);
    rlimit::increase_nofile_limit(2 * players as u64).unwrap();
    let (server, address) = Server::start();

    let begin = Arc::new(OnceLock::new());
    let mut rooms = Vec::new();
    let mut games = JoinSet::new();
    for number in 0..players.div_ceil(SEATS) {
        let room = Arc::new(Room::default());
        for (seat, player) in open_room(&address, number).await.into_iter().enumerate() {
            games.spawn(player.play(room.clone(), seat, begin.clone()));
        }
        rooms.push(room);
    }
    while rooms.iter().any(|room| room.line.get().is_none()) {
        assert!(games.try_join_next().is_none(), "a player has failed");
        sleep(Duration::from_millis(100)).await;
    }
    begin.set(Instant::now() + Duration::from_secs(2)).unwrap();

    // Each stays connected until the last is done, since leaving is news to the others.
    let (times, _players): (Vec<_>, Vec<_>) = games.join_all().await.into_iter().unzip();
    let mut times = times.concat();
    times.sort();
    let percentile = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{} players in {} rooms, {} moves seen",
        rooms.len() * SEATS,
        rooms.len(),
        times.len()
    );
    println!("50th percentile  {:7.1} ms", percentile(50));
    println!("99th percentile  {:7.1} ms (the target is 50)", percentile(99));
    println!("maximum          {:7.1} ms", percentile(100));
    match server.peak_kib() {
        Some(kib) => println!("server's peak    {:7.1} MiB (the target is 300)", kib / 1024.0),
        None => println!("Only Linux tells the server's peak memory."),
    }
}

/// The classic board.
fn level() -> String {
    format!("Link(board: {:?}, kinds: 28)", vec!["? ".repeat(14); 8])
}

fn winning_line(seed: u64) -> Vec<Move> {
    match Level::parse("bench.ron", level()).unwrap().deal(Seed(seed)).solve() {
        Verdict::Solved(line) => line,
        other => panic!("the deal of seed {seed} is {other:?}"),
    }
}

/// Seats six players, and starts their round.
async fn open_room(address: &str, number: usize) -> Vec<Player> {
    let mut players = Vec::new();
    for seat in 0..SEATS {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/rooms/ROOM{number:04}");
        let small = WebSocketConfig::default().read_buffer_size(4 << 10);
        let mut player =
            Player(client_async_with_config(url, stream, Some(small)).await.unwrap().0);
        let request = match seat {
            0 => json!({"type": "host", "name": "Host", "level": level()}),
            _ => json!({"type": "join", "name": "Guest"}),
        };
        player.send(request).await;
        assert_eq!(player.next().await.seat, seat);
        players.push(player);
    }
    players[0].send(json!({"type": "start"})).await;
    players
}

impl Player {
    async fn send(&mut self, request: Value) {
        self.0.send(request.to_string().into()).await.unwrap();
    }

    async fn next(&mut self) -> News {
        loop {
            if let Message::Text(text) = self.0.next().await.expect("the server has gone").unwrap()
            {
                let news: News = serde_json::from_str(&text).unwrap();
                assert!(!["refused", "result"].contains(&news.kind.as_str()), "{text}");
                return news;
            }
        }
    }

    /// Gives the time that each move of the others took to come.
    async fn play(
        mut self,
        room: Arc<Room>,
        seat: usize,
        begin: Arc<OnceLock<Instant>>,
    ) -> (Vec<Duration>, Self) {
        let begin = self.wait_for(&begin, &room, seat).await;
        let first_move = begin + Duration::from_secs_f64(rand::random());
        let mut times = Vec::new();
        let mut turn = 0;
        while turn < MOVES || times.len() < MOVES * (SEATS - 1) {
            let due = first_move + Duration::from_secs(turn as u64);
            tokio::select! {
                () = sleep_until(due), if turn < MOVES => {
                    let Move { from, to } = room.line.get().unwrap()[turn];
                    let [from, to] = [from, to].map(|cell| [cell.row, cell.column]);
                    room.sent_at[seat][turn].set(Instant::now()).unwrap();
                    self.send(json!({"type": "move", "from": from, "to": to, "turn": turn})).await;
                    turn += 1;
                }
                news = self.next() => if news.kind == "moved" && news.seat != seat {
                    times.push(room.sent_at[news.seat][news.turn].get().unwrap().elapsed());
                },
            }
        }
        (times, self)
    }

    /// Reads on until every room is ready. Meanwhile the host finds the room's line.
    async fn wait_for(&mut self, begin: &OnceLock<Instant>, room: &Room, seat: usize) -> Instant {
        while begin.get().is_none() {
            tokio::select! {
                () = sleep(Duration::from_secs(1)) => {}
                news = self.next() => if news.kind == "deal" && seat == 0 {
                    let line = spawn_blocking(move || winning_line(news.seed)).await.unwrap();
                    room.line.set(line).unwrap();
                },
            }
        }
        *begin.wait()
    }
}

impl Server {
    /// Gives its address too.
    fn start() -> (Self, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duilian"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--json"]).stdout(Stdio::piped());
        let mut server = Self(command.spawn().unwrap());
        let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let first: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
        (server, first["listening"].as_str().unwrap().to_owned())
    }

    fn peak_kib(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
