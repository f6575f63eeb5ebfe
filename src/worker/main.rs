//! Life's worker, which does the page's long jobs on another thread. The page cancels a job by ending the worker.
//!
//! Each message, either way, is an array of byte arrays: a parcel, and then any files that go with it.

use js_sys::{Array, ArrayBuffer, Date, Uint8Array, WebAssembly};
use kletka::life::{
    job::{Answer, Inbox, Job, JobRunner, Parcels, REPORT_MS, Reply, Request},
    memory,
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// A heap that is larger than this has grown.
const SMALL_HEAP: usize = 24 * memory::MEGABYTE;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn finish(mut reply: Reply) {
    let heap: ArrayBuffer =
        wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer().unchecked_into();
    let has_grown = heap.byte_length() as usize > SMALL_HEAP;
    let file = match &mut reply {
        Reply::Made(bytes) | Reply::Archive(_, bytes) => Some(std::mem::take(bytes)[..].into()),
        _ => None,
    };
    post(Answer::Done { reply, has_grown }, file);
}

fn post(answer: Answer, file: Option<Uint8Array>) {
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
        let Some(Request { mut job, room }) = request else { return post(Answer::Ready, None) };
        if let Job::Read(.., files) | Job::Archive(_, files) = &mut job {
            files.extend(parts);
        }
        memory::set_room(room);
        let mut reported = Date::now();
        finish(runner.run(job, &mut |done| {
            let due = Date::now() - reported >= f64::from(REPORT_MS);
            if due {
                reported = Date::now();
                post(Answer::Progress(done), None);
            }
            due
        }));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(Answer::Ready, None);
}
