//! One of Life's web workers, as an asynchronous call. Dropping it ends the worker.

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use js_sys::{Array, Uint8Array};
use kletka::life::job::{Answer, Inbox, Parcels, Reply, Request};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use crate::browser::data;

pub struct Worker {
    worker: web_sys::Worker,
    /// The messages and the errors of the worker.
    events: UnboundedReceiver<Event>,
    _listener: Closure<dyn FnMut(Event)>,
    has_loaded: bool,
    has_grown: bool,
}

impl Worker {
    /// Starts the script that the page names in `<meta name="worker">`.
    pub fn start() -> Option<Self> {
        let worker = web_sys::Worker::new(&data::address_of("worker")?).ok()?;
        let (sender, events) = mpsc::unbounded();
        let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            // An error that is left to bubble would stop the whole page.
            event.prevent_default();
            _ = sender.unbounded_send(event);
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, events, _listener: listener, has_loaded: false, has_grown: false })
    }

    /// Whether the worker's heap is large. Only ending the worker gives that memory back.
    pub fn has_grown(&self) -> bool {
        self.has_grown
    }

    /// Gives the reply and the file that has come beside it, or nothing if the worker has failed.
    pub async fn run(
        &mut self,
        request: Request,
        files: &[Uint8Array],
        report: impl Fn(u64),
    ) -> Option<(Reply, Uint8Array)> {
        let (mut parcels, mut inbox) = (Parcels::of(request).peekable(), Inbox::default());
        let mut is_ready = std::mem::replace(&mut self.has_loaded, true);
        loop {
            if std::mem::take(&mut is_ready)
                && let Some(parcel) = parcels.next()
            {
                self.post(&parcel, if parcels.peek().is_none() { files } else { &[] });
            }
            let message: Array = self.events.next().await?.dyn_ref::<MessageEvent>()?.data().unchecked_into();
            let part =
                |index| message.get(index).dyn_into().unwrap_or_else(|_| Uint8Array::new_with_length(0));
            match inbox.open(&part(0).to_vec()).ok()? {
                None => {}
                Some(Answer::Ready) => is_ready = true,
                Some(Answer::Progress(done)) => report(done),
                Some(Answer::Done { reply, has_grown }) => {
                    self.has_grown = has_grown;
                    return Some((reply, part(1)));
                }
            }
        }
    }

    /// The files are handed over, and not copied.
    fn post(&self, bytes: &[u8], files: &[Uint8Array]) {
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
