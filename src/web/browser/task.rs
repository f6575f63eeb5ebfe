//! Asynchronous work that ends with the component that began it.

use std::{future::poll_fn, task::Poll};

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy)]
pub struct Tasks {
    /// Leptos disposes of this value when the component goes.
    alive: StoredValue<()>,
}

impl Tasks {
    pub fn new() -> Self {
        Self { alive: StoredValue::new(()) }
    }

    /// Once the component has gone, `work` is never resumed, so it may use the component's signals after any `await`.
    pub fn spawn(self, work: impl Future<Output = ()> + 'static) {
        let mut work = Box::pin(work);
        spawn_local(poll_fn(move |context| {
            if self.alive.is_disposed() { Poll::Ready(()) } else { work.as_mut().poll(context) }
        }));
    }
}

/// Takes a promise's refusal, which would otherwise be reported as a failure of the whole page.
pub fn ignore(promise: Promise) {
    spawn_local(async move {
        let _ = JsFuture::from(promise).await;
    });
}
