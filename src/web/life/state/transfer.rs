//! Patterns coming and going: files, drops, the clipboard and links. The worker reads and writes them.

use kletka::life::{
    Action, Stamp,
    formats::{Format, MAX_BYTES, Pattern},
    job::{Job, Reply},
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File};

use super::{Life, worker::Interrupted};
use crate::{
    browser::{
        effect, files,
        keys::{is_for_the_game, on_window},
        links,
    },
    life::words,
    text::life as t,
};

/// The name of a link's fragment.
const FRAGMENT: &str = "p";

pub fn listen(life: Life) {
    let clipboard = move |event: &web_sys::Event| {
        let is_ours = is_for_the_game(event) && !life.in_battle.get_untracked();
        event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| is_ours)
    };
    let copy = move |event: &web_sys::Event, cuts| {
        if let Some((data, text)) = clipboard(event).and_then(|data| Some((data, life.copy(cuts)?))) {
            let _ = data.set_data("text/plain", &text);
            event.prevent_default();
        }
    };
    on_window(ev::copy, move |event| copy(&event, false));
    on_window(ev::cut, move |event| copy(&event, true));
    on_window(ev::paste, move |event| match clipboard(&event).map(|data| (first_file(&data), data)) {
        Some((Some(file), _)) => life.open_file(file),
        Some((None, data)) => life.paste(data.get_data("text/plain").ok().filter(|text| !text.is_empty())),
        None => {}
    });
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        match event.data_transfer().map(|data| (first_file(&data), data.get_data("text/plain"))) {
            Some((Some(file), _)) => life.open_file(file),
            Some((None, Ok(text))) => life.open_text(text, false),
            _ => {}
        }
    });
    on_window(ev::hashchange, move |_| life.open_link());
    effect(move || untrack(|| life.open_link()));
}

fn first_file(data: &web_sys::DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

/// Where a pattern goes once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Hand,
    /// Onto the present grid, if it fits there.
    Board,
    /// With its own edges.
    NewBoard,
}

impl Life {
    pub fn open_file(self, file: File) {
        self.tasks.spawn(async move {
            match files::read(&file, MAX_BYTES + 1).await {
                Some(bytes) => self.read(Job::ReadFile(bytes), Destination::Board).await,
                None => self.complain(t::FILE_UNREADABLE),
            }
        });
    }

    pub(super) fn open_text(self, text: String, into_hand: bool) {
        let destination = if into_hand { Destination::Hand } else { Destination::Board };
        self.tasks.spawn(self.read(Job::ReadFile(text.into_bytes()), destination));
    }

    fn open_link(self) {
        if let Some(link) = links::take_fragment(FRAGMENT) {
            self.act(Action::BackToClassic);
            self.tasks.spawn(self.read(Job::ReadLink(link), Destination::NewBoard));
        }
    }

    async fn read(self, job: Job, destination: Destination) {
        let Some(Reply::Read(outcome)) = self.ask(job).await else { return };
        let Pattern { board, name } = match outcome {
            Ok(pattern) => pattern,
            Err(error) => return self.complain(words::read_error(&error)),
        };
        // A pattern that is too large for the hand is opened.
        if destination == Destination::Hand
            && let Some(stamp) = Stamp::of(&board.cells)
        {
            return self.hold(stamp);
        }
        self.show(if destination == Destination::NewBoard {
            Action::Import(board)
        } else {
            Action::Open(board)
        });
        self.say(name.map_or(t::OPENED.into(), |name| t::OPENED_NAMED.with(&[&name])));
    }

    /// Puts another board on show.
    pub fn show(self, action: Action) {
        self.put_away();
        self.act(action);
        self.fit();
    }

    pub fn save(self, format: Format) {
        let board = self.game.read_untracked().board().clone();
        self.tasks.spawn(async move {
            let Some(text) = self.write(Job::WriteFile(board, format)).await else { return };
            let name = ["life.", format.extension()].concat();
            match files::download(&name, &text) {
                Ok(()) => self.say(t::DOWNLOADED.with(&[&name])),
                Err(_) => self.complain(t::DOWNLOAD_FAILED),
            }
        });
    }

    /// `link` gets the address, to show in case the clipboard refuses it.
    pub fn share(self, link: RwSignal<Option<String>>) {
        let board = self.game.read_untracked().board().clone();
        self.tasks.spawn(async move {
            let Some(payload) = self.write(Job::WriteLink(board)).await else { return };
            let address = links::shareable("life", FRAGMENT, &payload);
            // The panel that shows it may have been closed.
            link.try_set(Some(address.clone()));
            self.say(if files::copy(&address).await { t::LINK_COPIED } else { t::COPY_THE_LINK });
        });
    }

    /// The panel's buttons have no clipboard event, so they ask the browser.
    pub fn copy_by_button(self, cuts: bool) {
        if let Some(text) = self.copy(cuts) {
            self.tasks.spawn(async move {
                files::copy(&text).await;
            });
        }
    }

    pub fn paste_by_button(self) {
        self.tasks.spawn(async move { self.paste(files::paste().await) });
    }

    async fn write(self, job: Job) -> Option<String> {
        let Reply::Written(outcome) = self.ask(job).await? else { return None };
        if let Err(fault) = &outcome {
            self.complain(t::CANNOT_WRITE.with(&[&words::fault(fault)]));
        }
        outcome.ok()
    }

    /// The worker does one thing at a time, so the run stops. A failure has been put into words when this returns.
    async fn ask(self, job: Job) -> Option<Reply> {
        if self.in_battle.get_untracked() {
            self.complain(t::NO_FILES_IN_BATTLE);
            return None;
        }
        self.act(Action::Stop);
        self.say(t::WORKING);
        let reply = self.worker.run(&job);
        // A file may be 64 MB, and the worker has its own copy by now.
        drop(job);
        let reply = reply.await;
        if let Err(Interrupted::Failed) = reply {
            self.complain(t::WORKER_FAILED);
        }
        reply.ok()
    }
}
