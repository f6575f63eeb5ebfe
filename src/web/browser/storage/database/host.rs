//! The browser, as the archive needs it.

use js_sys::Promise;
use kletka::{
    life::job::{Job, Reply},
    stored::{
        Store, Trouble,
        archive::{Access, Host, Outcome, Task},
    },
};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::indexed::{Buffer, Transaction};
use crate::browser::{
    jobs::WorkerClient,
    storage::{events, local::Local},
};

pub struct Browser;

impl Host for Browser {
    type Bytes = Buffer;
    type Transaction = Transaction;

    fn local(&self) -> &dyn Store {
        &Local
    }

    async fn begin(&self, access: Access) -> Result<Transaction, Trouble> {
        Transaction::begin(access).await
    }

    /// The worker is ended afterwards, which gives its memory back.
    async fn work(&self, task: Task, input: Vec<Buffer>) -> Result<(Outcome, Buffer), Trouble> {
        // The worker takes over what it is sent, and a piece may be needed twice.
        let mut copies = Vec::new();
        for Buffer(bytes) in input {
            copies.push(bytes.slice(0, bytes.length()));
            self.pause().await;
        }
        let owner = Owner::new();
        let reply = owner.with(WorkerClient::<Reply>::new).run(Job::Archive(task, Vec::new()), copies).await;
        owner.cleanup();
        match reply {
            Ok((Reply::Archive(outcome, _), bytes)) => Ok((outcome, Buffer(bytes))),
            _ => Err(Trouble::NoWorker),
        }
    }

    /// A message takes the place of a timer, since a hidden tab's timers are slowed down.
    async fn pause(&self) {
        let Ok(channel) = MessageChannel::new() else { return };
        let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
        if channel.port2().post_message(&true.into()).is_ok() {
            let _ = JsFuture::from(heard).await;
        }
        channel.port1().close();
    }

    fn announce(&self) {
        events::tell_other_tabs();
    }
}
