//! Has a worker read a file, a link or pasted text, and finds a pattern its rule file.

use js_sys::Uint8Array;
use kletka::life::{
    Action, Edit, Revision, Rule, Stamp,
    figures::Figure,
    formats::{Fault, Fragment, Listed, MAX_BYTES, Opened, Pattern, Remarks, Target, stem},
    job::{Job, Reply, Source},
};
use leptos::prelude::*;
use web_sys::File;

use super::jobs::{FileJobs, Purpose};
use crate::{
    browser::{files, links},
    life::{
        state::{
            library::Library, my_patterns::MyPatterns, opener::Opener, session::Session, status::Status,
        },
        words,
    },
    text::{
        Say,
        life::{self as t, objects::name_of},
        site,
    },
};

/// The pattern that the address asks for.
pub fn link() -> Option<Fragment> {
    Fragment::read(&links::decoded(&links::whole_fragment()))
}

/// Clears a link that has been dealt with. An embed is nothing but its link, and keeps it.
pub(super) fn drop_link() {
    if !links::is_embedded() {
        links::drop_fragment();
    }
}

/// Where a pattern goes once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Hand,
    Board,
    /// The board, for the pattern of a link, which may ask for it to run. The address is then cleared.
    Linked {
        plays: bool,
        rate: Option<u64>,
    },
}

#[derive(Clone)]
enum Input {
    Files(Vec<File>),
    Text(Source, String),
}

impl Input {
    /// A pattern's name in a zip or in its own comments, or else its file's name.
    fn name_of(&self, Listed { file, name }: &Listed) -> String {
        match self {
            Self::Files(files) if name.is_empty() => stem(&files[*file].name()),
            _ => name.clone(),
        }
    }

    async fn bytes(&self) -> Option<(Source, Vec<Uint8Array>)> {
        match self {
            Self::Text(source, text) => Some((*source, vec![text.as_bytes().into()])),
            Self::Files(picked) => {
                let (mut all, mut room) = (Vec::new(), MAX_BYTES + 1);
                for file in picked {
                    all.push(files::read(file, room).await?);
                    room = room.saturating_sub(file.size() as usize);
                }
                Some((Source::Files, all))
            }
        }
    }
}

/// Which of an input's patterns is to be read, and where it goes.
#[derive(Clone)]
struct Reading {
    input: Input,
    chosen: usize,
    destination: Destination,
}

/// A pattern that cannot be read until the file for the rule of this name is opened.
struct Waiting(String, Reading);

/// Several patterns that have come together, of which one is on the board.
#[derive(Clone, PartialEq)]
pub struct Collection {
    pub names: Vec<String>,
    pub chosen: usize,
    opened: Revision,
}

#[derive(Clone, Copy)]
pub struct Reader {
    session: Session,
    status: Status,
    patterns: MyPatterns,
    library: Library,
    opener: Opener,
    jobs: FileJobs,
    waiting: StoredValue<Option<Waiting>, LocalStorage>,
    collection: RwSignal<Option<Collection>>,
    /// What the collection has come from.
    source: StoredValue<Option<Input>, LocalStorage>,
}

impl Reader {
    pub(in crate::life::state) fn new(
        session: Session,
        status: Status,
        patterns: MyPatterns,
        library: Library,
        opener: Opener,
        jobs: FileJobs,
    ) -> Self {
        let (waiting, source) = (StoredValue::new_local(None), StoredValue::new_local(None));
        Self {
            session,
            status,
            patterns,
            library,
            opener,
            jobs,
            waiting,
            collection: RwSignal::new(None),
            source,
        }
    }

    /// The patterns that came with the one on the board.
    pub fn collection(self) -> Option<Collection> {
        self.has_a_collection().then(|| self.collection.get())?
    }

    pub fn has_a_collection(self) -> bool {
        self.collection
            .read()
            .as_ref()
            .is_some_and(|collection| collection.opened == self.session.game().opened())
    }

    pub fn open_from_the_collection(self, chosen: usize) {
        if let Some(input) = self.source.get_value() {
            self.read(Reading { input, chosen, destination: Destination::Board }, None);
        }
    }

    /// A pattern may come with its rule files.
    pub fn open_files(self, files: Vec<File>) {
        self.begin(Input::Files(files), Destination::Board);
    }

    pub(super) fn open_text(self, text: String, into_hand: bool) {
        if let Some(link) = Fragment::within(&text)
            .and_then(|found| Fragment::read(&links::decoded(found).replace("&amp;", "&")))
        {
            return self.follow(link);
        }
        self.begin(
            Input::Text(Source::Pasted, text),
            if into_hand { Destination::Hand } else { Destination::Board },
        );
    }

    /// Opens the board in the address, if there is one.
    pub fn open_link(self) {
        if let Some(link) = link() {
            self.session.act(Action::BackToClassic);
            self.follow(link);
        }
    }

    fn follow(self, Fragment { target, plays, rate }: Fragment) {
        let destination = Destination::Linked { plays, rate };
        match target {
            Target::Packed(packed) => self.begin(Input::Text(Source::Link, packed), destination),
            Target::Apgcode(code) => self.begin(Input::Text(Source::Pasted, code), destination),
            Target::Named(_) if self.refuses_in_battle() => {}
            Target::Named(name) if let Some(figure) = Figure::named(&name) => {
                self.opener.open_figure(figure);
                self.settle(destination);
            }
            Target::Named(name) => self.look_up(name, destination),
        }
    }

    fn look_up(self, name: String, destination: Destination) {
        self.status.say(t::WORKING);
        self.jobs.begin(Purpose::OpenLink, async move |file_job| {
            let Some(catalogue) = self.library.load().await else {
                return self.status.offer_a_reload(t::catalogue::LINK_NEEDS_IT);
            };
            match catalogue.named(&name) {
                Some(_) if self.refuses_in_battle() => {}
                Some(entry) => {
                    self.jobs.end_readings_before(file_job);
                    untrack(|| self.opener.open_entry(entry));
                    self.settle(destination);
                }
                None => {
                    let name: String = name.chars().take(60).collect();
                    self.status.complain(t::catalogue::NO_SUCH_NAME.with(&[&name]));
                    drop_link();
                }
            }
        });
    }

    /// Does what is left to do for a link whose pattern has been opened.
    fn settle(self, destination: Destination) {
        if let Destination::Linked { plays, rate } = destination {
            if plays {
                self.opener.play(rate);
            }
            // Until now, a reload was the way to try the link again.
            drop_link();
        }
    }

    fn begin(self, input: Input, destination: Destination) {
        if self.refuses_in_battle() {
            return;
        }
        if destination != Destination::Hand {
            self.session.expect_a_jump();
        }
        self.status.say(t::WORKING);
        self.read(Reading { input, chosen: 0, destination }, None);
    }

    fn refuses_in_battle(self) -> bool {
        let in_battle = untrack(|| self.session.in_battle());
        if in_battle {
            self.status.complain(t::NO_FILES_IN_BATTLE);
        }
        in_battle
    }

    /// The pattern may name the rule that is `known`, the board's, or one in the list of rule files.
    fn read(self, reading: Reading, known: Option<Rule>) {
        let Reading { chosen, destination, .. } = reading;
        let is_linked = matches!(destination, Destination::Linked { .. });
        let purpose = if is_linked { Purpose::OpenLink } else { Purpose::Open };
        self.jobs.begin(purpose, async move |file_job| {
            let Some((source, files)) = reading.input.bytes().await else {
                return self.status.complain(site::FILE_UNREADABLE);
            };
            let job = |pattern: Pattern| {
                Job::Read(source, chosen, known.clone().unwrap_or(pattern.board.rule), Vec::new())
            };
            match self.jobs.run(file_job, job, files).await.map(|(reply, _)| reply) {
                Some(Reply::Read(Ok(Opened::Pattern(pattern, remarks)))) => {
                    if destination != Destination::Hand {
                        self.jobs.end_readings_before(file_job);
                    }
                    self.take(pattern, &remarks, reading)
                }
                Some(Reply::Read(Ok(Opened::Rule(rule)))) => self.take_rule(rule),
                Some(Reply::Read(Err(error))) => {
                    if let Fault::NeedsRuleFile(name) = &error.fault
                        && known.is_none()
                        && self.patterns.has_rule_file(name)
                    {
                        return self
                            .patterns
                            .with_rule_file(name, move |rule| self.read(reading, Some(rule)));
                    }
                    self.status.complain(words::read_error(&error));
                    if let Fault::NeedsRuleFile(name) = error.fault {
                        self.waiting.set_value(Some(Waiting(name, reading)));
                    }
                }
                _ if is_linked => self.status.offer_a_reload(t::LINK_WAITS),
                _ => {}
            }
        });
    }

    /// A rule file that has come alone goes to the pattern that waits for it, or else to the board.
    fn take_rule(self, rule: Rule) {
        self.patterns.note_rule(&rule);
        let name = rule.to_string();
        let waiting = self.waiting.write_value().take_if(|waiting| waiting.0.eq_ignore_ascii_case(&name));
        if let Some(Waiting(_, reading)) = waiting {
            return self.read(reading, Some(rule));
        }
        self.session.with_cells(move |current| {
            if current.act(Action::SetRule(rule)).is_ok() && self.status.message().is_none() {
                self.status.say(t::RULE_OPENED.with(&[&name]));
            }
        });
    }

    fn take(self, mut pattern: Pattern, remarks: &Remarks, Reading { input, chosen, destination }: Reading) {
        self.waiting.set_value(None);
        // A battle may have begun while the worker was reading.
        if self.refuses_in_battle() {
            return;
        }
        // A pattern that is too large for the hand is opened.
        if destination == Destination::Hand
            && let Some(stamp) = Stamp::of(&pattern.board.cells)
        {
            return self.hold_pasted(stamp.under(&pattern.board.rule), pattern.board.rule);
        }
        let news = words::opened(&pattern, remarks);
        let names: Vec<_> = remarks.patterns.iter().map(|listed| input.name_of(listed)).collect();
        if pattern.caption.name().is_empty() {
            let known = if let Input::Text(_, code) = &input { name_of(code.trim()) } else { None };
            let name = known.map(|name| name.get()).or(names.get(chosen).cloned());
            pattern.caption = pattern.caption.with_name(&name.unwrap_or_default());
        }
        self.opener.open(pattern, news);
        self.session.with_cells(move |current| {
            let collection =
                (names.len() > 1).then(|| Collection { names, chosen, opened: current.game().opened() });
            self.source.set_value(collection.is_some().then_some(input));
            self.collection.set(collection);
        });
        self.settle(destination);
    }

    /// Says so if the pasted pattern's rule is not the board's.
    fn hold_pasted(self, stamp: Stamp, rule: Rule) {
        self.session.edit(Edit::Hold(stamp));
        self.patterns.note_rule(&rule);
        if untrack(|| rule != *self.session.game().rule()) {
            self.status.say(t::OTHER_RULE.with(&[&rule.to_string()]));
            self.status.propose(t::USE_ITS_RULE, move || self.session.act(Action::SetRule(rule.clone())));
        }
    }
}
