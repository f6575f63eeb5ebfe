//! Has a worker read a file, a link or pasted text, and finds a pattern its rule file.

use js_sys::Uint8Array;
use kletka::life::{
    Action, Edit, Rule, Stamp,
    formats::{Fault, MAX_BYTES, Opened, Pattern, Remarks},
    job::{Job, Reply, Source},
};
use leptos::prelude::*;
use web_sys::File;

use super::jobs::{FileJobs, Purpose};
use crate::{
    browser::{files, links},
    life::{
        state::{my_patterns::MyPatterns, opener::Opener, session::Session, status::Status},
        words,
    },
    text::{life as t, site},
};

/// The name of a link's fragment.
pub const FRAGMENT: &str = "p";

/// Whether the address holds a pattern.
pub fn has_a_link() -> bool {
    links::fragment(FRAGMENT).is_some()
}

/// Where a pattern goes once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Hand,
    Board,
    /// The board, for a pattern from the address. The address is then cleared.
    Linked,
}

enum Input {
    Files(Vec<File>),
    Text(Source, String),
}

impl Input {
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

/// A pattern that cannot be read until the file for the rule of this name is opened.
struct Waiting(String, Input, Destination);

#[derive(Clone, Copy)]
pub struct Reader {
    session: Session,
    status: Status,
    patterns: MyPatterns,
    opener: Opener,
    jobs: FileJobs,
    waiting: StoredValue<Option<Waiting>, LocalStorage>,
}

impl Reader {
    pub(in crate::life::state) fn new(
        session: Session,
        status: Status,
        patterns: MyPatterns,
        opener: Opener,
        jobs: FileJobs,
    ) -> Self {
        Self { session, status, patterns, opener, jobs, waiting: StoredValue::new_local(None) }
    }

    /// A pattern may come with its rule files.
    pub fn open_files(self, files: Vec<File>) {
        self.begin(Input::Files(files), Destination::Board);
    }

    pub(super) fn open_text(self, text: String, into_hand: bool) {
        self.begin(
            Input::Text(Source::Pasted, text),
            if into_hand { Destination::Hand } else { Destination::Board },
        );
    }

    /// Opens the board in the address, if there is one.
    pub fn open_link(self) {
        if let Some(link) = links::fragment(FRAGMENT) {
            self.session.act(Action::BackToClassic);
            self.begin(Input::Text(Source::Link, link), Destination::Linked);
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
        self.read(input, destination, None);
    }

    fn refuses_in_battle(self) -> bool {
        let in_battle = untrack(|| self.session.in_battle());
        if in_battle {
            self.status.complain(t::NO_FILES_IN_BATTLE);
        }
        in_battle
    }

    /// The pattern may name the rule that is `known`, the board's, or one in the list of rule files.
    fn read(self, input: Input, destination: Destination, known: Option<Rule>) {
        let purpose = if destination == Destination::Linked { Purpose::OpenLink } else { Purpose::Open };
        self.jobs.begin(purpose, async move |file_job| {
            let Some((source, files)) = input.bytes().await else {
                return self.status.complain(site::FILE_UNREADABLE);
            };
            let job =
                |pattern: Pattern| Job::Read(source, known.clone().unwrap_or(pattern.board.rule), Vec::new());
            match self.jobs.run(file_job, job, files).await.map(|(reply, _)| reply) {
                Some(Reply::Read(Ok(Opened::Pattern(pattern, remarks)))) => {
                    if destination != Destination::Hand {
                        self.jobs.end_readings_before(file_job);
                    }
                    self.take(pattern, remarks, destination)
                }
                Some(Reply::Read(Ok(Opened::Rule(rule)))) => self.take_rule(rule),
                Some(Reply::Read(Err(error))) => {
                    if let Fault::NeedsRuleFile(name) = &error.fault
                        && known.is_none()
                        && self.patterns.has_rule_file(name)
                    {
                        return self
                            .patterns
                            .with_rule_file(name, move |rule| self.read(input, destination, Some(rule)));
                    }
                    self.status.complain(words::read_error(&error));
                    if let Fault::NeedsRuleFile(name) = error.fault {
                        self.waiting.set_value(Some(Waiting(name, input, destination)));
                    }
                }
                _ if destination == Destination::Linked => self.status.offer_a_reload(t::LINK_WAITS),
                _ => {}
            }
        });
    }

    /// A rule file that has come alone goes to the pattern that waits for it, or else to the board.
    fn take_rule(self, rule: Rule) {
        self.patterns.note_rule(&rule);
        let name = rule.to_string();
        let waiting = self.waiting.write_value().take_if(|waiting| waiting.0.eq_ignore_ascii_case(&name));
        if let Some(Waiting(_, input, destination)) = waiting {
            return self.read(input, destination, Some(rule));
        }
        self.session.with_cells(move |current| {
            if current.act(Action::SetRule(rule)).is_ok() && self.status.message().is_none() {
                self.status.say(t::RULE_OPENED.with(&[&name]));
            }
        });
    }

    fn take(self, pattern: Pattern, remarks: Remarks, destination: Destination) {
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
        self.opener.open(pattern, news);
        if destination == Destination::Linked {
            // Until now, a reload was the way to try the link again.
            links::drop_fragment();
        }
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
