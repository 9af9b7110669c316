//! Taking in what the room's server sends, and coping when it sends nothing more.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::client::RoomClient;
use super::connection::Heard;
use super::entering::JoinAnew;
use super::greetings::{Greeted, greeting_words};
use super::leaving::RoomClosed;
use super::own_board::Pressed;
use super::words::refusal_words;
use crate::game::activity::Changes;
use crate::game::flow::GameSystems;
use crate::game::waker::EventLoopWaker;
use crate::game::words::{Phrase, ScreenToast, say};
use crate::room::BadNews;
use crate::room::protocol::{self, News, Refusal, Request};
use crate::rules::Turn;

pub(super) fn plugin(app: &mut App) {
    let systems = (receive, reconnect).chain().in_set(ReceiveNews);
    app.add_systems(Update, systems.in_set(GameSystems::Receive));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ReceiveNews;

/// It keeps frames coming until the next try to connect.
#[derive(Component)]
#[require(Changes::SeveralTimesASecond)]
struct AwaitsRetry;

fn receive(mut commands: Commands, mut room: If<ResMut<RoomClient>>, time: Res<Time<Real>>) {
    let now = time.elapsed();
    while let Some(heard) = room.bypass_change_detection().connection.receive() {
        // What has come may take one more frame to show.
        commands.write_message(RequestRedraw);
        let outcome = match heard {
            Heard::Cut => take_cut(&mut room, now),
            Heard::Message(text) => match room.view.take(&text, now) {
                Ok(news) => take_news(&mut commands, &mut room, news, now),
                Err(BadNews::OtherVersion) => Err(say!("room-other-version")),
                Err(BadNews::Senseless) => Err(say!("room-senseless")),
            },
        };
        if let Err(why) = outcome {
            room.close(why.clone());
            match room.hosting_try.take().and_then(|failed| failed.next(now)) {
                Some(next) => commands.trigger(next),
                None => commands.trigger(RoomClosed(why)),
            }
        }
    }
}

/// The error says why the room is lost.
fn take_cut(room: &mut RoomClient, now: Duration) -> Result<(), Phrase> {
    room.sent_until = None;
    if room.token.is_none() {
        return Err(say!("room-no-answer", address = room.address.to_string()));
    }
    if room.connection.try_again(now) { Ok(()) } else { Err(say!("room-server-gone")) }
}

/// The error says why the room is lost.
fn take_news(
    commands: &mut Commands,
    room: &mut RoomClient,
    news: News,
    now: Duration,
) -> Result<(), Phrase> {
    match news {
        News::Welcome { token, .. } => room.take_seat(token),
        News::Room(_) => {
            if let Some(opening) = room.hosting_try.take()
                && !opening.wanted.translations.is_empty()
            {
                let translations = Some(opening.wanted.translations);
                room.send(&Request::Settings(protocol::Changes { translations, ..default() }));
            }
        }
        News::Countdown(_) => room.own_game = None,
        News::Deal(_) => {
            room.sent_until = room.view.own_racer().map(|racer| Turn(racer.steps.len()));
            room.misses_sent = 0;
        }
        News::Pressure { .. } => commands.trigger(Pressed),
        News::Greeting { seat, greeting } => {
            if let Some(sender) = room.view.seat(seat) {
                let words = greeting_words(greeting);
                let line = say!("room-says", name = sender.name.as_str(), words = words);
                commands.trigger(Greeted(line));
            }
        }
        News::Refused { refusal: Refusal::TooFast, .. } if !room.is_connected() => {
            return take_cut(room, now);
        }
        News::Refused { refusal: Refusal::NoSeat, .. } if room.may_join_anew => {
            room.connection = default();
            commands.trigger(JoinAnew(room.address.clone()));
        }
        News::Refused { refusal, cause } if !room.is_connected() => {
            return Err(refusal_words(&refusal, &cause));
        }
        News::Refused { refusal, .. } if needs_no_word(&refusal) => {}
        News::Refused { refusal, cause } => {
            commands.trigger(ScreenToast(refusal_words(&refusal, &cause)));
        }
        News::Closed { refusal, cause } => return Err(refusal_words(&refusal, &cause)),
        _ => {}
    }
    Ok(())
}

/// These come of a second press, or of a move that crossed other news on its way.
fn needs_no_word(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NotPlaying
            | Refusal::TooFast
            | Refusal::IllegalMove { .. }
            | Refusal::OtherTurn { .. }
            | Refusal::NoMiss
    )
}

fn reconnect(
    mut commands: Commands,
    room: Option<ResMut<RoomClient>>,
    waiting: Option<Single<Entity, With<AwaitsRetry>>>,
    waker: Res<EventLoopWaker>,
    time: Res<Time<Real>>,
) {
    let retry_at = room.as_ref().and_then(|room| room.connection.retry_at());
    let is_due = retry_at.is_some_and(|due| due <= time.elapsed());
    match (retry_at.is_some() && !is_due, waiting) {
        (true, None) => _ = commands.spawn(AwaitsRetry),
        (false, Some(waiting)) => commands.entity(*waiting).despawn(),
        _ => {}
    }
    if let Some(room) = room.filter(|_| is_due).map(ResMut::into_inner)
        && let Some(token) = room.token.clone()
    {
        room.connection.open(&room.address, &Request::Rejoin { token }, &waker);
    }
}
