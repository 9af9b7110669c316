//! The page's address and its history: links, and the browser's Back.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::deliver;
use crate::platform::{BackPressed, LinkFollowed};

#[wasm_bindgen(js_namespace = ["duilian", "history"])]
extern "C" {
    /// `follow` gets each link that is opened in this page after the first.
    fn listen(back: JsValue, follow: JsValue);

    /// The link that the page was opened by.
    #[wasm_bindgen(js_name = firstLink)]
    pub(crate) fn link_in_address() -> Option<String>;

    /// Takes the link out of the address, so that a reload does not open it again.
    #[wasm_bindgen(js_name = forgetLink)]
    pub(crate) fn forget_link();

    /// Tells how often Back can be pressed before it is to leave the page.
    #[wasm_bindgen(js_name = setDepth)]
    pub(crate) fn set_history_depth(depth: usize);

    /// The folder that this page was fetched from.
    #[wasm_bindgen(js_name = pageAddress)]
    pub(crate) fn page_address() -> Option<String>;

    /// The site that links are to lead to.
    #[wasm_bindgen(js_name = siteAddress)]
    pub(crate) fn site_address() -> Option<String>;
}

pub(super) fn plugin(_: &mut App) {
    let back = || deliver(|world| world.trigger(BackPressed));
    let follow = |link| deliver(|world| world.trigger(LinkFollowed(link)));
    listen(
        Closure::<dyn Fn()>::new(back).into_js_value(),
        Closure::<dyn Fn(String)>::new(follow).into_js_value(),
    );
}
