//! Life's worker: does the page's long jobs on another thread. The page cancels one by ending the worker.

use js_sys::{Date, Uint8Array};
use kletka::life::job::{JobRunner, Reply, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

const REPORT_MS: f64 = 80.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    scope().post_message(&Uint8Array::from(&encode(reply)[..])).expect("bytes can be posted");
}

fn main() {
    let mut runner = JobRunner::default();
    let on_job = Closure::<dyn FnMut(MessageEvent)>::new(move |message: MessageEvent| {
        let job =
            decode(&Uint8Array::new(&message.data()).to_vec()).expect("the page is of the same release");
        let mut reported = Date::now();
        post(&runner.run(job, &mut |done| {
            let due = Date::now() - reported >= REPORT_MS;
            if due {
                reported = Date::now();
                post(&Reply::Progress(done));
            }
            due
        }));
    });
    scope().set_onmessage(Some(on_job.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}
