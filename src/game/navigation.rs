//! The one way to go to a screen or a menu, and back: trigger [`Go`].

use std::hash::Hash;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::game::flow::{Menu, Screen};
use crate::game::jobs::Done;
use crate::game::words::{Phrase, Toast};
use crate::level::ModeId;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_observer(follow);
}

/// A screen, with what it is to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    Title,
    /// The map of a mode's campaign.
    Campaign(ModeId),
    /// The levels of a mode that are in the player's own folder.
    OwnLevels(ModeId),
    /// The map of the pack in this folder or zip.
    Pack(PathBuf),
    FreePlay(ModeId),
    Calendar(ModeId),
    Records(ModeId),
    Replays,
    Race,
    Rooms,
    /// The room that the player is in, for as long as this is on the trail.
    Room,
    Projector,
    Packs,
    /// Those of the packs that are lessons.
    Lessons,
    NewLesson,
    /// The editor of the pack in this folder.
    PackEditor(PathBuf),
    /// The editor of this level file.
    Workbench(PathBuf),
    /// The rounds that were last started.
    Playing,
}

impl Route {
    pub(crate) fn screen(&self) -> Screen {
        match self {
            Self::Title => Screen::Title,
            Self::Campaign(_) | Self::Pack(_) => Screen::Levels,
            Self::OwnLevels(_) => Screen::MyLevels,
            Self::FreePlay(_) => Screen::FreePlay,
            Self::Calendar(_) => Screen::Calendar,
            Self::Records(_) => Screen::Records,
            Self::Replays => Screen::Replays,
            Self::Race => Screen::Race,
            Self::Rooms => Screen::Rooms,
            Self::Room => Screen::Room,
            Self::Projector => Screen::Projector,
            Self::Packs | Self::Lessons => Screen::Packs,
            Self::NewLesson => Screen::NewLesson,
            Self::PackEditor(_) => Screen::PackEditor,
            Self::Workbench(_) => Screen::Workbench,
            Self::Playing => Screen::Playing,
        }
    }

    /// Where Back leads, if that is not simply where the player came from.
    fn parent(&self, trail: &Trail) -> Option<Self> {
        match self {
            Self::NewLesson | Self::PackEditor(_) if trail.routes.contains(&Self::Lessons) => {
                Some(Self::Lessons)
            }
            Self::Campaign(_)
            | Self::Replays
            | Self::Race
            | Self::Rooms
            | Self::Packs
            | Self::Lessons
            | Self::NewLesson => Some(Self::Title),
            Self::Room => Some(Self::Rooms),
            Self::Projector => Some(Self::Room),
            Self::PackEditor(_) => Some(Self::Packs),
            _ => None,
        }
    }

    pub(crate) fn mode(&self) -> Option<ModeId> {
        match *self {
            Self::Campaign(mode)
            | Self::OwnLevels(mode)
            | Self::FreePlay(mode)
            | Self::Calendar(mode)
            | Self::Records(mode) => Some(mode),
            _ => None,
        }
    }

    /// The folder or zip of the pack that it shows or edits.
    pub(crate) fn pack(&self) -> Option<&Path> {
        match self {
            Self::Pack(path) | Self::PackEditor(path) => Some(path),
            _ => None,
        }
    }
}

/// Takes the player somewhere.
#[derive(Event, Clone, Debug)]
pub(crate) enum Go {
    /// A screen that is shown already is built afresh.
    To(Route),
    /// To the screen that this one was opened from, whatever menu is open.
    Back,
    Menu(Menu),
    /// To the menu that this one was opened from, if any.
    BackFromMenu,
}

impl From<Route> for Go {
    fn from(route: Route) -> Self {
        Self::To(route)
    }
}

impl From<Menu> for Go {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}

/// The observer of a button that goes to a route or a menu, or back.
pub(crate) fn go(to: impl Into<Go> + 'static) -> impl Fn(On<Activate>, Commands) + 'static {
    let to = to.into();
    move |_, mut commands| commands.trigger(to.clone())
}

/// The observer of a job that has found out where to go.
pub(crate) fn go_there(done: On<Done<Route>>, mut commands: Commands) {
    commands.trigger(Go::To(done.answer.clone()));
}

/// The observer of a job that has changed what `route` lists. Its answer says what went wrong, if
/// anything did.
pub(crate) fn show_afresh(route: Route) -> impl Fn(On<Done<Option<Phrase>>>, Commands, Res<Trail>) {
    move |done, mut commands, trail| {
        if let Some(failure) = done.answer.clone() {
            commands.trigger(Toast(failure));
        }
        if *trail.current() == route {
            commands.trigger(Go::To(route.clone()));
        }
    }
}

/// On a job whose answer leads to another screen. The title screen waits for it, so that it does not
/// flash by when the game is started on a file.
#[derive(Component)]
pub(crate) struct Opens;

/// The route that is shown, and those that Back leads through. The title is always the last of them.
#[derive(Resource, Default)]
pub(crate) struct Trail {
    /// From the title up, without the title itself.
    routes: Vec<Route>,
    last_mode: Option<ModeId>,
}

impl Trail {
    pub(crate) fn current(&self) -> &Route {
        self.routes.last().unwrap_or(&Route::Title)
    }

    /// Where Back leads.
    pub(crate) fn previous(&self) -> &Route {
        self.routes.iter().nth_back(1).unwrap_or(&Route::Title)
    }

    /// From the current route back.
    pub(crate) fn routes(&self) -> impl Iterator<Item = &Route> {
        self.routes.iter().rev()
    }

    pub(crate) fn passes(&self, screen: Screen) -> bool {
        self.routes().any(|route| route.screen() == screen)
    }

    /// The mode that the player last chose a screen of.
    pub(crate) fn last_mode(&self) -> Option<ModeId> {
        self.last_mode
    }

    fn go_to(&mut self, route: Route) {
        if let Some(parent) = route.parent(self) {
            self.go_to(parent);
        }
        if route == Route::Title {
            return self.routes.clear();
        }
        // No screen is on the trail twice, and a round that was left is over.
        let is_kept =
            |earlier: &&Route| ![route.screen(), Screen::Playing].contains(&earlier.screen());
        let kept = self.routes.iter().take_while(is_kept).count();
        self.routes.truncate(kept);
        self.last_mode = route.mode().or(self.last_mode);
        self.routes.push(route);
    }
}

fn follow(
    go: On<Go>,
    mut trail: ResMut<Trail>,
    menu: Res<State<Menu>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    let route = match go.event() {
        Go::To(route) => route.clone(),
        Go::Back => trail.previous().clone(),
        Go::Menu(wanted) => return next_menu.set(*wanted),
        Go::BackFromMenu => return next_menu.set(menu_beneath(**menu, trail.current())),
    };
    next_screen.set(route.screen());
    trail.go_to(route);
}

/// The menu that the way back from `menu` leads to.
pub(crate) fn menu_beneath(menu: Menu, route: &Route) -> Menu {
    match menu {
        Menu::Tiles | Menu::Controls | Menu::Credits | Menu::Backup => Menu::Settings,
        Menu::Pause => Menu::None,
        _ if *route == Route::Playing => Menu::Pause,
        _ => Menu::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn back_after(routes: &[Route]) -> Route {
        let mut trail = Trail::default();
        for route in routes {
            trail.go_to(route.clone());
        }
        trail.previous().clone()
    }

    #[test]
    fn back_leads_to_where_the_player_came_from_but_never_into_a_round() {
        let pack = Route::Pack("a.zip".into());
        let editor = Route::PackEditor("a".into());
        assert_eq!(back_after(&[editor.clone(), pack.clone()]), editor);
        assert_eq!(back_after(&[Route::Packs, pack.clone(), Route::Playing]), pack);
        assert_eq!(back_after(&[Route::Playing, pack.clone()]), Route::Title);
        assert_eq!(back_after(&[Route::Packs, pack.clone(), Route::Playing, pack]), Route::Packs);
    }

    #[test]
    fn a_screen_with_a_parent_leads_back_to_that() {
        let from_records = [Route::Records(ModeId::Link), Route::Replays];
        assert_eq!(back_after(&from_records), Route::Title);
        assert_eq!(back_after(&[Route::PackEditor("a".into())]), Route::Packs);
    }
}
