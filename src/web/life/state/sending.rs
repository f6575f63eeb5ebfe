//! The pattern as a file, a picture, a link or text. The worker writes them.

use js_sys::Uint8Array;
use kletka::life::{
    formats::{Format, Misreading, Pattern},
    job::{Job, Reply},
    picture::{Picture, Undrawable},
};
use leptos::prelude::*;

use super::{
    Life,
    transfer::{FRAGMENT, MAX_CLIPBOARD_BYTES},
};
use crate::{
    browser::{clipboard::PromisedCopy, files, links},
    life::words,
    text::{
        Text,
        life::{self as t, workbench as w},
        site,
    },
};

impl Life {
    pub fn save(self, format: Format) {
        self.tasks.spawn(async move {
            let mut warning = None;
            let job = |pattern: Pattern| {
                warning = Misreading::of(&pattern.board, format).map(words::misreading);
                Job::WriteFile(pattern, format)
            };
            if let Some(file) = self.make(job).await {
                self.download(format.extension(), &file, warning);
            }
        });
    }

    pub fn save_picture(self, picture: Picture) {
        self.tasks.spawn(async move {
            if let Some(file) = self.make(|pattern| Job::Draw(pattern.board, picture)).await {
                self.download(picture.extension(), &file, None);
            }
        });
    }

    fn download(self, extension: &str, bytes: &Uint8Array, warning: Option<Text>) {
        let name = [&self.game.read_untracked().caption().file_stem(), ".", extension].concat();
        let news = site::DOWNLOADING.with(&[&name]);
        match (files::download(&name, bytes), warning) {
            (Ok(()), None) => self.status.say(news),
            (Ok(()), Some(warning)) => self.status.say(site::SENTENCES.with(&[&news, &warning])),
            (Err(_), _) => self.status.complain(site::DOWNLOAD_REFUSED),
        }
    }

    /// The whole pattern, with its caption.
    pub fn copy_rle(self) {
        let copy = PromisedCopy::begin();
        self.tasks.spawn(async move {
            let Some(file) = self.make(|pattern| Job::WriteFile(pattern, Format::Rle)).await else { return };
            if file.length() as usize > MAX_CLIPBOARD_BYTES {
                return self.status.complain(w::TOO_LONG_TO_COPY);
            }
            self.status.say(if copy.finish(&text_of(&file)).await { t::COPIED } else { w::SAVE_INSTEAD });
        });
    }

    /// `link` gets the address, to show in case the clipboard refuses it.
    pub fn share(self, link: RwSignal<Option<String>>) {
        let copy = PromisedCopy::begin();
        self.tasks.spawn(async move {
            let Some(payload) = self.make(Job::WriteLink).await else { return };
            let address = links::shareable("life", FRAGMENT, &text_of(&payload));
            // The panel that shows it may have been closed.
            link.try_set(Some(address.clone()));
            self.status.say(if copy.finish(&address).await { t::LINK_COPIED } else { t::COPY_THE_LINK });
        });
    }

    /// A failure has been put into words when this returns.
    async fn make(self, job: impl FnOnce(Pattern) -> Job) -> Option<Uint8Array> {
        self.status.complain(match self.ask(job, Vec::new()).await? {
            (Reply::Unwritable(fault), _) => t::CANNOT_WRITE.with(&[&words::fault(&fault)]),
            (Reply::Undrawable(Undrawable::Empty), _) => w::NOTHING_TO_DRAW.into(),
            (Reply::Undrawable(Undrawable::NoPeriod), _) => w::NO_PERIOD.into(),
            (Reply::Undrawable(Undrawable::NoPeriodWithin(generations)), _) => {
                w::NO_PERIOD_WITHIN.with(&[&generations])
            }
            (Reply::Undrawable(Undrawable::TooLarge), _) => w::TOO_LARGE_FOR_A_GIF.into(),
            (_, file) => return Some(file),
        });
        None
    }
}

fn text_of(file: &Uint8Array) -> String {
    String::from_utf8(file.to_vec()).expect("the worker writes UTF-8")
}
