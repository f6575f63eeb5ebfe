//! The pattern as a file, a picture, a link or text. The worker writes them.

use kletka::life::{
    formats::{Format, Misreading, Pattern},
    job::{Job, Reply},
    picture::{Picture, Undrawable},
};
use leptos::prelude::*;

use super::{Life, transfer::FRAGMENT};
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
            if let Some(text) = self.write(job).await {
                self.download(format.extension(), text.as_bytes(), warning);
            }
        });
    }

    pub fn save_picture(self, picture: Picture) {
        self.tasks.spawn(async move {
            match self.ask(|pattern| Job::Draw(pattern.board, picture)).await {
                Some(Reply::Drawn(Ok(bytes))) => self.download(picture.extension(), &bytes, None),
                Some(Reply::Drawn(Err(Undrawable::Empty))) => self.status.complain(w::NOTHING_TO_DRAW),
                Some(Reply::Drawn(Err(Undrawable::NoPeriod))) => self.status.complain(w::NO_PERIOD),
                _ => {}
            }
        });
    }

    fn download(self, extension: &str, bytes: &[u8], warning: Option<Text>) {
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
            let Some(text) = self.write(|pattern| Job::WriteFile(pattern, Format::Rle)).await else { return };
            self.status.say(if copy.finish(&text).await { t::COPIED } else { w::SAVE_INSTEAD });
        });
    }

    /// `link` gets the address, to show in case the clipboard refuses it.
    pub fn share(self, link: RwSignal<Option<String>>) {
        let copy = PromisedCopy::begin();
        self.tasks.spawn(async move {
            let Some(payload) = self.write(Job::WriteLink).await else { return };
            let address = links::shareable("life", FRAGMENT, &payload);
            // The panel that shows it may have been closed.
            link.try_set(Some(address.clone()));
            self.status.say(if copy.finish(&address).await { t::LINK_COPIED } else { t::COPY_THE_LINK });
        });
    }

    async fn write(self, job: impl FnOnce(Pattern) -> Job) -> Option<String> {
        let Reply::Written(outcome) = self.ask(job).await? else { return None };
        if let Err(fault) = &outcome {
            self.status.complain(t::CANNOT_WRITE.with(&[&words::fault(fault)]));
        }
        outcome.ok()
    }
}
