//! Life's worker: does the page's long jobs on another thread. The page cancels one by ending the worker.
//!
//! Each message, either way, is an array of byte arrays: a parcel, and then any files that go with it.

use js_sys::{Array, ArrayBuffer, Date, Uint8Array, WebAssembly};
use kletka::life::{
    job::{Answer, Inbox, Job, JobRunner, Message, Parcels, Reply, Request},
    memory,
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const REPORT_MS: f64 = 80.0;
/// A heap that is larger than this has grown.
const SMALL_HEAP: usize = 24 * memory::MEGABYTE;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn finish(reply: Reply) {
    let heap: ArrayBuffer =
        wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer().unchecked_into();
    let has_grown = heap.byte_length() as usize > SMALL_HEAP;
    match reply {
        Reply::Jumped(reply) => post(Answer::Done { reply, has_grown }, None),
        Reply::Made(file) => {
            post(Answer::Done { reply: Reply::Made(Vec::new()), has_grown }, Some(file[..].into()))
        }
        Reply::Archive(outcome, bytes) => post(
            Answer::Done { reply: Reply::Archive(outcome, Vec::new()), has_grown },
            Some(bytes[..].into()),
        ),
        reply => post(Answer::Done { reply, has_grown }, None),
    }
}

fn tell(news: Answer<Reply>) {
    post(news, None);
}

fn post(answer: impl Message, file: Option<Uint8Array>) {
    let mut parcels = Parcels::of(answer).peekable();
    while let Some(parcel) = parcels.next() {
        let file = file.iter().filter(|_| parcels.peek().is_none());
        let message: Array = [Uint8Array::from(&parcel[..])].iter().chain(file).collect();
        let buffers: Array =
            message.iter().map(|part| part.unchecked_into::<Uint8Array>().buffer()).collect();
        scope().post_message_with_transfer(&message, &buffers).expect("bytes can be posted");
    }
}

fn main() {
    let mut runner = JobRunner::default();
    let mut inbox = Inbox::default();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |message: MessageEvent| {
        let message: Array = message.data().unchecked_into();
        let mut parts = message.iter().map(|part| part.unchecked_into::<Uint8Array>().to_vec());
        let request = inbox.open(&parts.next().unwrap_or_default()).expect("the page is of the same release");
        let Some(Request { mut job, room }) = request else { return tell(Answer::Ready) };
        if let Job::Read(.., files) | Job::Archive(_, files) = &mut job {
            files.extend(parts);
        }
        memory::set_room(room);
        let mut reported = Date::now();
        finish(runner.run(job, &mut |done| {
            let due = Date::now() - reported >= REPORT_MS;
            if due {
                reported = Date::now();
                tell(Answer::Progress(done));
            }
            due
        }));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    tell(Answer::Ready);
}
