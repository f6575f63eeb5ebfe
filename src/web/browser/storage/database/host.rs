//! The browser, as the archive needs it.

use js_sys::Promise;
use kletka::{
    life::job::{Job, Reply},
    stored::{
        Store, Trouble,
        archive::{Access, Host, Outcome, Task},
    },
};

use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::indexed::{Buffer, Transaction};
use crate::browser::{
    jobs,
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

    async fn work(&self, task: Task, input: Vec<Buffer>) -> Result<(Outcome, Buffer), Trouble> {
        // The worker takes over what it is sent, and a piece may be needed twice.
        let mut copies = Vec::new();
        for Buffer(bytes) in input {
            copies.push(bytes.slice(0, bytes.length()));
            self.pause().await;
        }
        match jobs::run(Job::Archive(task, Vec::new()), copies, drop).await {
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
