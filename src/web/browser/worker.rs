//! A web worker that is started when it is first needed, and ended with its owner.

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn FnMut(Event)>,
}

impl Worker {
    /// Starts the script that the page names in `<meta name="worker">`. `hear` gets each message, an array
    /// of byte arrays, or nothing if the worker has failed.
    pub fn start(mut hear: impl FnMut(Option<Array>) + 'static) -> Option<Self> {
        let script = document().query_selector("meta[name=worker]").ok()??.get_attribute("content")?;
        let worker = web_sys::Worker::new(&script).ok()?;
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            // An error that is left to bubble would stop the whole page.
            event.prevent_default();
            hear(event.dyn_ref::<MessageEvent>().map(|message| message.data().unchecked_into()));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, _listener: listener })
    }

    /// The files are handed over, and not copied.
    pub fn post(&self, bytes: &[u8], files: &[Uint8Array]) {
        let message: Array = [Uint8Array::from(bytes)].iter().chain(files).collect();
        let buffers: Array = files.iter().map(Uint8Array::buffer).collect();
        self.worker.post_message_with_transfer(&message, &buffers).expect("bytes can be posted");
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
