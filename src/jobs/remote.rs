//! Requests by name, and as JSON, which is how a worker gets them.

use std::any::TypeId;

use super::{Request, authoring, lessons, playing};
use crate::rules::Cancel;
use crate::rules::link::Link;
use crate::rules::swap::Swap;

struct Handler {
    name: &'static str,
    request: TypeId,
    answer: fn(&str) -> serde_json::Result<String>,
}

macro_rules! handlers {
    ($($module:ident::$request:ident $(<$game:ident>)?,)*) => {
        [$(Handler::of::<$module::$request $(<$game>)?>(
            concat!(stringify!($request) $(, " ", stringify!($game))?)
        ),)*]
    };
}

const HANDLERS: &[Handler] = &handlers![
    authoring::CheckLevel,
    authoring::FindErrors,
    authoring::FindMoveLimits,
    authoring::Generate,
    authoring::MakeDaily,
    authoring::MakeEndless,
    authoring::MakeStarter,
    authoring::MeasurePuzzle,
    authoring::PlayGames,
    authoring::PreviewDeal,
    authoring::Tune,
    lessons::PlanLesson,
    playing::Advise<Link>,
    playing::Advise<Swap>,
    playing::CanWin,
    playing::ChooseMove<Link>,
    playing::ChooseMove<Swap>,
    playing::DealLevel<Link>,
    playing::DealLevel<Swap>,
    playing::RestoreGame<Link>,
    playing::RestoreGame<Swap>,
    playing::Rewind,
    playing::ShuffleTiles,
];

impl Handler {
    const fn of<R: Request>(name: &'static str) -> Self {
        let answer = |request: &str| {
            serde_json::to_string(&serde_json::from_str::<R>(request)?.run(&Cancel::default()))
        };
        Self { name, request: TypeId::of::<R>(), answer }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadRequest {
    #[error("no request has this name")]
    Unknown,
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
}

/// The name by which [`answer`] knows a kind of request.
pub(crate) fn name_of<R: Request>() -> Option<&'static str> {
    let handler = HANDLERS.iter().find(|handler| handler.request == TypeId::of::<R>());
    handler.map(|handler| handler.name)
}

/// Runs a request to its end.
pub(crate) fn answer(name: &str, request: &str) -> Result<String, BadRequest> {
    let handler = HANDLERS.iter().find(|handler| handler.name == name);
    Ok((handler.ok_or(BadRequest::Unknown)?.answer)(request)?)
}
