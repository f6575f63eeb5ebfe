//! Has a worker write the pattern as a file, a picture, a link or text.

use js_sys::Uint8Array;
use kletka::life::{
    formats::{Format, Misreading, Pattern},
    job::{Job, Reply},
    picture::{Picture, Undrawable},
};
use leptos::prelude::*;

use super::{
    clipboard::MAX_CLIPBOARD_BYTES,
    jobs::{FileJob, FileJobs, Purpose},
    reader::FRAGMENT,
};
use crate::{
    browser::{clipboard::PromisedCopy, files, links},
    life::{
        state::{session::Session, status::Status},
        words,
    },
    text::{
        Text,
        life::{self as t, workbench as w},
        site,
    },
};

#[derive(Clone, Copy)]
pub struct Writer {
    session: Session,
    status: Status,
    jobs: FileJobs,
}

impl Writer {
    pub(in crate::life::state) fn new(session: Session, status: Status, jobs: FileJobs) -> Self {
        Self { session, status, jobs }
    }

    pub fn save(self, format: Format) {
        let name = self.file_name(format.extension());
        self.jobs.begin(Purpose::Save(format.extension()), async move |file_job| {
            let mut warning = None;
            let job = |pattern: Pattern| {
                warning = Misreading::of(&pattern.board, format).map(words::misreading);
                Job::WriteFile(pattern, format)
            };
            if let Some(file) = self.make(file_job, job).await {
                self.download(name, &file, warning);
            }
        });
    }

    pub fn save_picture(self, picture: Picture) {
        let name = self.file_name(picture.extension());
        self.jobs.begin(Purpose::Save(picture.extension()), async move |file_job| {
            if let Some(file) = self.make(file_job, |pattern| Job::Draw(pattern.board, picture)).await {
                self.download(name, &file, None);
            }
        });
    }

    /// The name is taken as the job begins, since another pattern may be on show when that ends.
    fn file_name(self, extension: &str) -> String {
        format!("{}.{extension}", self.session.game().caption().file_stem())
    }

    fn download(self, name: String, bytes: &Uint8Array, warning: Option<Text>) {
        let news = site::DOWNLOADING.with(&[&name]);
        match (files::download(&name, bytes), warning) {
            (Ok(()), None) => self.status.say(news),
            (Ok(()), Some(warning)) => self.status.say(site::SENTENCES.with(&[&news, &warning])),
            (Err(_), _) => self.status.complain(site::DOWNLOAD_REFUSED),
        }
    }

    /// Copies the whole pattern, with its caption.
    pub fn copy_rle(self) {
        let copy = PromisedCopy::begin();
        self.jobs.begin(Purpose::Copy, async move |file_job| {
            let Some(file) = self.make(file_job, |pattern| Job::WriteFile(pattern, Format::Rle)).await else {
                return;
            };
            if file.length() as usize > MAX_CLIPBOARD_BYTES {
                return self.status.complain(w::TOO_LONG_TO_COPY);
            }
            self.status.say(if copy.finish(&text_of(&file)).await { t::COPIED } else { w::SAVE_INSTEAD });
        });
    }

    /// `link` gets the address, to show in case the clipboard refuses it.
    pub fn share(self, link: RwSignal<Option<String>>) {
        let copy = PromisedCopy::begin();
        self.jobs.begin(Purpose::Share, async move |file_job| {
            let Some(payload) = self.make(file_job, Job::WriteLink).await else { return };
            let address = links::shareable("life", FRAGMENT, &text_of(&payload));
            // The panel that shows it may have been closed.
            link.try_set(Some(address.clone()));
            self.status.say(if copy.finish(&address).await { t::LINK_COPIED } else { t::COPY_THE_LINK });
        });
    }

    /// A failure has been put into words when this returns.
    async fn make(self, file_job: FileJob, job: impl FnOnce(Pattern) -> Job) -> Option<Uint8Array> {
        self.status.complain(match self.jobs.run(file_job, job, Vec::new()).await? {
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
