//! Has a worker write the pattern as a file, a picture, a link or text.

use js_sys::Uint8Array;
use kletka::life::{
    Action,
    figures::FIGURES,
    formats::{Format, Fragment, Misreading, Pattern, Target},
    job::{Job, Reply},
    picture::{Picture, Undrawable},
};
use leptos::prelude::*;

use super::{
    clipboard::MAX_CLIPBOARD_BYTES,
    jobs::{FileJob, FileJobs, Purpose},
    lettering,
};
use crate::{
    browser::{clipboard::PromisedCopy, files, links},
    life::{
        state::{library::Library, session::Session, status::Status, viewport::Viewport},
        words,
    },
    text::{
        Lang, Text,
        life::{self as t, workbench as w},
        site,
    },
};

#[derive(Clone, Copy)]
pub struct Writer {
    session: Session,
    status: Status,
    viewport: Viewport,
    library: Library,
    jobs: FileJobs,
}

impl Writer {
    pub(in crate::life::state) fn new(
        session: Session,
        status: Status,
        viewport: Viewport,
        library: Library,
        jobs: FileJobs,
    ) -> Self {
        Self { session, status, viewport, library, jobs }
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
            let job = |Pattern { board, caption }| {
                let overlay = untrack(|| {
                    lettering::overlay(
                        &self.session.game(),
                        self.viewport.camera().scale(),
                        caption.comments(),
                    )
                });
                Job::Draw(board, picture, overlay)
            };
            if let Some(file) = self.make(file_job, job).await {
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

    /// Copies a link to the pattern. `then` gets what the link leads to, and whether the clipboard has taken it.
    pub fn share(self, then: impl FnOnce(Target, bool) + 'static) {
        let copy = PromisedCopy::begin();
        self.jobs.begin(Purpose::Share, async move |file_job| {
            let target = match self.name_of_the_pattern().await {
                Some(name) => Target::named(&name),
                None => match self.make(file_job, Job::WriteLink).await {
                    Some(packed) => Target::Packed(text_of(&packed)),
                    None => return,
                },
            };
            let fragment = Fragment { target: target.clone(), plays: false, rate: None };
            let is_copied = copy.finish(&format!("{}#{}", links::address("life/"), fragment.write())).await;
            self.status.say(if is_copied { t::LINK_COPIED } else { t::COPY_THE_LINK });
            then(target, is_copied);
        });
    }

    /// The name of the figure or the entry that is on the board, unless the player has changed it. What repeats stays
    /// itself as it runs.
    async fn name_of_the_pattern(self) -> Option<String> {
        let (origin, caption, has_run) = untrack(|| {
            let game = self.session.game();
            let origin = game.unchanged_origin()?.clone();
            Some((origin.clone(), game.caption().clone(), game.generation() != origin.generation))
        })?;
        let is_on_show = |pattern_in: &dyn Fn(Lang) -> Pattern| {
            Lang::ALL
                .map(pattern_in)
                .iter()
                .any(|own| own.caption == caption && own.board.is_same_as(&origin))
        };
        let mut namesakes = FIGURES.iter().filter(|figure| words::is_called(figure, caption.name()));
        let name = match namesakes.find(|figure| is_on_show(&|lang| words::figure_pattern(figure, lang))) {
            Some(figure) => (!has_run || !figure.needs_the_plane()).then(|| figure.name.to_owned()),
            None if words::credits_the_lexicon(&caption) => {
                let catalogue = self.library.load().await?;
                let entry =
                    catalogue.named(caption.name()).filter(|entry| !has_run || entry.is_periodic())?;
                is_on_show(&|lang| words::entry_pattern(entry, lang)).then(|| entry.name.clone())
            }
            None => None,
        };
        name.inspect(|_| self.session.act(Action::Stop))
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
