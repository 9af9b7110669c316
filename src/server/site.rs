//! Serving the web game's files, and nothing else.

use std::io;
use std::path::{Component, Path, PathBuf};

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeFile;

const FRONT_PAGE: &str = "index.html";

/// A folder that has a front page. Its path is resolved, with no link in it.
#[derive(Clone, Debug)]
pub(crate) struct WebFolder(PathBuf);

impl WebFolder {
    pub(crate) fn open(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        if !folder.join(FRONT_PAGE).is_file() {
            let cause = format!("it has no `{FRONT_PAGE}`; `scripts/package web` makes the site");
            return Err(io::Error::other(cause));
        }
        Ok(Self(folder))
    }

    /// `path` is that of the request, decoded and without its first `/`.
    pub(super) async fn serve(&self, path: &str, request: Request) -> Response {
        let Some(file) = self.file(path).await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        let Ok(mut response) = ServeFile::new(file).try_call(request).await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        // A browser is to ask whether its copy is still good, so that it notices a new version.
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        response.into_response()
    }

    /// Neither `..` nor a link leads out of the folder, and hidden files such as `.git` stay hidden.
    async fn file(&self, path: &str) -> Option<PathBuf> {
        let path = Path::new(if path.is_empty() { FRONT_PAGE } else { path });
        if !is_plain(path) {
            return None;
        }
        let file = tokio::fs::canonicalize(self.0.join(path)).await.ok()?;
        let is_file = tokio::fs::metadata(&file).await.is_ok_and(|found| found.is_file());
        (is_file && file.strip_prefix(&self.0).is_ok_and(is_plain)).then_some(file)
    }
}

/// Whether a path leads only downwards, and through nothing hidden.
fn is_plain(path: &Path) -> bool {
    path.components().all(|part| match part {
        Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
        _ => false,
    })
}
