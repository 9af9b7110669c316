//! The game for a screen reader. AccessKit has no adapter for the web, so the page makes an element
//! of each node.

use accesskit::{Action, ActionData, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::inbox::deliver;

#[wasm_bindgen(js_namespace = ["duilian", "reader"])]
extern "C" {
    /// `start` is called once the player wants the tree. `act` gets a node's id, the name of an
    /// action, and a number for a slider.
    fn listen(start: JsValue, act: JsValue);

    /// Takes a [`Tree`] as JSON.
    fn show(tree: &str);
}

pub(super) fn plugin(_: &mut App) {
    let start = || deliver(|world| world.resource::<AccessibilityRequested>().set(true));
    listen(
        Closure::<dyn Fn()>::new(start).into_js_value(),
        Closure::<dyn Fn(String, String, f64)>::new(act).into_js_value(),
    );
}

fn act(id: String, action: String, value: f64) {
    let Ok(target_node) = id.parse().map(NodeId) else { return };
    let (action, data) = match action.as_str() {
        "click" => (Action::Click, None),
        "focus" => (Action::Focus, None),
        _ => (Action::SetValue, Some(ActionData::NumericValue(value))),
    };
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    deliver(|world| _ = world.write_message(ActionRequest(request)));
}

#[derive(Serialize)]
struct Tree<'a> {
    /// The first is the root.
    nodes: Vec<Element<'a>>,
    focus: String,
}

/// Ids are text, since JavaScript's numbers are too short for them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    id: String,
    /// As ARIA names it. There is none for plain text.
    role: Option<&'static str>,
    label: Option<&'a str>,
    value: Option<&'a str>,
    language: Option<&'a str>,
    is_checked: Option<bool>,
    is_disabled: bool,
    is_announcement: bool,
    slider: Option<SliderPlace>,
    /// Left, top, right and bottom, in the screen's own pixels.
    bounds: Option<[f64; 4]>,
    children: Vec<String>,
}

#[derive(Serialize)]
struct SliderPlace {
    now: f64,
    least: f64,
    most: f64,
}

impl<'a> Element<'a> {
    fn of(NodeId(id): NodeId, node: &'a Node) -> Self {
        Self {
            id: id.to_string(),
            role: aria_role(node.role()),
            label: node.label(),
            value: node.value(),
            language: node.language(),
            is_checked: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            is_announcement: node.live().is_some(),
            slider: SliderPlace::of(node),
            bounds: node.bounds().map(|rect| [rect.x0, rect.y0, rect.x1, rect.y1]),
            children: node.children().iter().map(|NodeId(child)| child.to_string()).collect(),
        }
    }
}

impl SliderPlace {
    fn of(node: &Node) -> Option<Self> {
        Some(Self {
            now: node.numeric_value()?,
            least: node.min_numeric_value()?,
            most: node.max_numeric_value()?,
        })
    }
}

/// A text field is a button here: pressing it brings up a real one.
fn aria_role(role: Role) -> Option<&'static str> {
    match role {
        Role::Button | Role::TextInput => Some("button"),
        Role::CheckBox => Some("checkbox"),
        Role::RadioButton => Some("radio"),
        Role::Slider => Some("slider"),
        Role::Group => Some("group"),
        _ => None,
    }
}

pub(crate) fn send_to_reader(_window: Entity, update: &TreeUpdate) {
    let nodes = update.nodes.iter().map(|(id, node)| Element::of(*id, node)).collect();
    if let Ok(tree) = serde_json::to_string(&Tree { nodes, focus: update.focus.0.to_string() }) {
        show(&tree);
    }
}
