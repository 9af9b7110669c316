//! What each path of a server answers.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use super::connection;
use super::shared::Shared;
use super::visitors::{Held, Holding, Visitor};
use crate::room::RoomAddress;
use crate::room::limits::REQUEST_BYTES;
use crate::room::protocol::VERSION;

/// A connection's buffers. With the usual 128 KiB each, 5,000 players would need over a gigabyte.
const BUFFER_BYTES: usize = 2 << 10;

const NO_WEB_GAME: &str = "\
This server has rooms, but not the game for browsers. The desktop game can join them.
To add it, run `scripts/package web` in Duilian's source, and then host again,
or give `duilian serve` the option `--web target/dist/web`.

这个服务器有房间，但没有网页版游戏。桌面版可以加入。
要加上网页版，请在对连的源码中运行 scripts/package web，然后重新开房间，
或给 duilian serve 加上 --web target/dist/web。
";

/// A connection's place within the limits, which it keeps when it becomes a WebSocket.
pub(super) struct Pass {
    pub(super) peer: IpAddr,
    pub(super) _of_the_total: OwnedSemaphorePermit,
    /// A proxy's connections count against those whom it speaks for, and not against it.
    pub(super) _of_the_peer: Option<Held>,
}

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(room))
        .route("/", get(file))
        .route("/{*path}", get(file))
        .with_state(shared)
}

async fn health(State(shared): State<Arc<Shared>>) -> Response {
    let is_closing = shared.closing.is_cancelled();
    let figures = json!({
        "status": if is_closing { "closing" } else { "ok" },
        "version": VERSION,
        "rooms": shared.rooms().len(),
        "connections": shared.most_connections - shared.free_connections.available_permits(),
    });
    let status = if is_closing { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    (status, [(header::CONTENT_TYPE, "application/json")], figures.to_string()).into_response()
}

/// A browser that opens a room's link is sent on to the game, whether or not there is such a room.
async fn room(
    State(shared): State<Arc<Shared>>,
    Extension(pass): Extension<Arc<Pass>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        return match code.parse() {
            Ok(code) => Redirect::to(&RoomAddress::page_of(&code)).into_response(),
            Err(refusal) => (StatusCode::NOT_FOUND, refusal.to_string()).into_response(),
        };
    };
    let forwarded = forwarded_for(&headers).filter(|_| shared.options.is_behind_proxy);
    let visitor = Visitor::from(forwarded.unwrap_or(pass.peer));
    let held = forwarded.map(|_| shared.visitors.hold(visitor, Holding::Connection)).transpose();
    let held = match held {
        Ok(held) => held,
        Err(refusal) => {
            return (StatusCode::SERVICE_UNAVAILABLE, refusal.to_string()).into_response();
        }
    };
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_message_size(REQUEST_BYTES)
        .max_frame_size(REQUEST_BYTES)
        .on_upgrade(async move |socket| {
            connection::serve(socket, shared, visitor, code).await;
            drop((pass, held));
        })
}

/// Only the last entry is the proxy's own. A visitor may have written the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

async fn file(
    State(shared): State<Arc<Shared>>,
    path: Option<Path<String>>,
    request: Request,
) -> Response {
    let path = path.map(|Path(path)| path).unwrap_or_default();
    match &shared.options.web {
        Some(web) => web.serve(&path, request).await,
        None => (StatusCode::NOT_FOUND, NO_WEB_GAME).into_response(),
    }
}
