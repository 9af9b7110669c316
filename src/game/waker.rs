//! Getting a frame from another thread.

use std::sync::Arc;
use std::task::{Wake, Waker};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// Makes a resting game run a frame. With no window there is no event loop, and it does nothing.
#[derive(Resource, Clone, Deref)]
pub(crate) struct EventLoopWaker(Waker);

struct Callback<F>(F);

impl<F: Fn()> Wake for Callback<F> {
    fn wake(self: Arc<Self>) {
        self.0();
    }
}

impl EventLoopWaker {
    pub(crate) fn calling(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(Callback(wake)).into())
    }
}

impl FromWorld for EventLoopWaker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self::calling(move || {
            if let Some(proxy) = &proxy {
                // Sending fails only once the window has closed.
                proxy.send_event(WinitUserEvent::WakeUp).ok();
            }
        })
    }
}
