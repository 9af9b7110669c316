//! A browser's Back, which goes back one dialog or one screen.

use std::iter::successors;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::flow::{Menu, Screen};
use crate::game::input::{ActionQueue, EndTyping, Modal, Shortcut, Typing, TypingEnd};
use crate::game::navigation::{Go, Trail, menu_beneath};
use crate::platform::{self, BackPressed};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_back).add_systems(Last, tell_depth);
}

#[derive(SystemParam)]
struct Place<'w, 's> {
    trail: Res<'w, Trail>,
    menu: Res<'w, State<Menu>>,
    dialogs: Query<'w, 's, (&'static GlobalZIndex, &'static ComputedNode), With<Modal>>,
}

impl Place<'_, '_> {
    /// The menus and the dialogs over them, which Back closes one by one. The menus of a round itself
    /// are not among them: Back leaves the round from those.
    fn layers(&self) -> usize {
        let is_layer = |menu: &Menu| {
            !matches!(menu, Menu::None | Menu::Pause | Menu::Result | Menu::Join | Menu::Countdown)
        };
        let beneath = |&menu: &Menu| Some(menu_beneath(menu, self.trail.current()));
        let menus = successors(Some(**self.menu), beneath).take_while(is_layer);
        let over_menus =
            self.dialogs.iter().filter(|(depth, node)| depth.0 > Modal::DEPTH && !node.is_empty());
        menus.count() + over_menus.count()
    }
}

fn go_back(
    _: On<BackPressed>,
    mut commands: Commands,
    place: Place,
    typing: Option<Single<Entity, With<Typing>>>,
    mut actions: ResMut<ActionQueue>,
) {
    if let Some(editor) = typing {
        commands.trigger(EndTyping { entity: *editor, how: TypingEnd::Left });
    } else if place.trail.current().screen() == Screen::Playing && place.layers() == 0 {
        // Escape would only pause, and then go on again.
        commands.trigger(Go::Back);
    } else {
        actions.press(Shortcut::Escape);
    }
}

fn tell_depth(place: Place) {
    platform::set_history_depth(place.trail.routes().count() + place.layers());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rig::Rig;

    fn back(rig: &mut Rig) -> (Screen, Menu) {
        rig.app.world_mut().trigger(BackPressed);
        rig.settle();
        (rig.screen(), rig.menu())
    }

    #[test]
    fn back_closes_each_dialog_in_turn_and_then_leaves_each_screen() {
        let mut rig = Rig::title();
        rig.keys("1 Escape s c");
        assert_eq!(back(&mut rig), (Screen::Playing, Menu::Settings));
        assert_eq!(back(&mut rig), (Screen::Playing, Menu::Pause));
        rig.press("Share");
        assert_eq!(back(&mut rig), (Screen::Playing, Menu::Pause));
        assert!(!rig.says("Copy"));
        assert_eq!(back(&mut rig), (Screen::Levels, Menu::None));
        assert_eq!(back(&mut rig), (Screen::Title, Menu::None));
    }
}
