//! Patterns coming and going: files, drops, the clipboard and links. The worker reads and writes them.

use kletka::life::{
    Action, Board, Stamp,
    formats::{Format, MAX_BYTES, Pattern},
    job::{Job, Reply},
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File};

use super::Life;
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
        Some((Some(file), _)) => life.open_file(&file),
        Some((None, data)) => life.paste(data.get_data("text/plain").ok().filter(|text| !text.is_empty())),
        None => {}
    });
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        match event.data_transfer().map(|data| (first_file(&data), data.get_data("text/plain"))) {
            Some((Some(file), _)) => life.open_file(&file),
            Some((None, Ok(text))) => life.open(text.into_bytes(), false),
            _ => {}
        }
    });
    on_window(ev::hashchange, move |_| life.open_link());
    effect(move || untrack(|| life.open_link()));
}

fn first_file(data: &web_sys::DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

impl Life {
    pub fn open_file(self, file: &File) {
        files::read(file, MAX_BYTES + 1, move |bytes| match bytes {
            Some(bytes) => self.open(bytes, false),
            None => self.complain(t::FILE_UNREADABLE),
        });
    }

    pub fn open(self, bytes: Vec<u8>, into_hand: bool) {
        self.read(&Job::ReadFile(bytes), if into_hand { None } else { Some(Action::Open) });
    }

    fn open_link(self) {
        if let Some(link) = links::take_fragment(FRAGMENT) {
            self.act(Action::BackToClassic);
            self.read(&Job::ReadLink(link), Some(Action::Import));
        }
    }

    /// Without an `action` the pattern goes into the hand.
    fn read(self, job: &Job, action: Option<fn(Board) -> Action>) {
        self.ask(job, move |reply| match reply {
            Reply::Read(Ok(Pattern { board, name })) => {
                match (action, Stamp::of(&board.cells).filter(|_| action.is_none())) {
                    (_, Some(stamp)) => self.hold(stamp),
                    (action, None) => {
                        self.show(action.unwrap_or(Action::Open)(board));
                        self.say(name.map_or(t::OPENED.into(), |name| t::OPENED_NAMED.with(&[&name])));
                    }
                }
            }
            Reply::Read(Err(error)) => self.complain(words::read_error(&error)),
            _ => {}
        });
    }

    /// Puts another board on show.
    pub fn show(self, action: Action) {
        self.put_away();
        self.act(action);
        self.fit();
    }

    pub fn save(self, format: Format) {
        let board = self.game.read_untracked().board().clone();
        self.write(&Job::WriteFile(board, format), move |text| {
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
        self.write(&Job::WriteLink(board), move |payload| {
            let address = links::shareable("life", FRAGMENT, &payload);
            files::copy(&address, move |copied| {
                self.say(if copied { t::LINK_COPIED } else { t::COPY_THE_LINK })
            });
            link.try_set(Some(address));
        });
    }

    fn write(self, job: &Job, done: impl FnOnce(String) + 'static) {
        self.ask(job, move |reply| match reply {
            Reply::Written(Ok(text)) => done(text),
            Reply::Written(Err(fault)) => self.complain(t::CANNOT_WRITE.with(&[&words::fault(&fault)])),
            _ => {}
        });
    }

    /// The worker does one thing at a time, so the run stops.
    fn ask(self, job: &Job, done: impl FnOnce(Reply) + 'static) {
        if self.in_battle.get_untracked() {
            return self.complain(t::NO_FILES_IN_BATTLE);
        }
        self.act(Action::Stop);
        self.say(t::WORKING);
        self.courier.send(job, move |reply| reply.map_or_else(|| self.complain(t::WORKER_FAILED), done));
    }
}
