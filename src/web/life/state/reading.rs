//! Has the worker read what has come in, and finds a pattern its rule file.

use js_sys::Uint8Array;
use kletka::life::{
    Action, Edit, Rule, Stamp,
    formats::{Fault, MAX_BYTES, Opened, Pattern, Remarks},
    job::{Job, Reply, Source},
};
use leptos::prelude::*;

use super::{
    FileJob, Life, Purpose,
    transfer::{Destination, Input},
};
use crate::{
    browser::{files, jobs::Interrupted, links},
    life::words,
    text::{life as t, site},
};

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
pub struct Waiting(String, Input, Destination);

impl Life {
    /// The pattern may name the rule that is `known`, the board's, or one in the list of rule files.
    pub fn read(self, input: Input, destination: Destination, known: Option<Rule>) {
        let purpose = if destination == Destination::Linked { Purpose::OpenLink } else { Purpose::Open };
        self.begin_file_job(purpose, async move |file_job| {
            let Some((source, files)) = input.bytes().await else {
                return self.status.complain(site::FILE_UNREADABLE);
            };
            let job =
                |pattern: Pattern| Job::Read(source, known.clone().unwrap_or(pattern.board.rule), Vec::new());
            match self.ask(file_job, job, files).await.map(|(reply, _)| reply) {
                Some(Reply::Read(Ok(Opened::Pattern(pattern, remarks)))) => {
                    if destination != Destination::Hand {
                        self.files.end_readings_before(file_job);
                    }
                    self.take(pattern, remarks, destination)
                }
                Some(Reply::Read(Ok(Opened::Rule(rule)))) => self.take_rule(rule),
                Some(Reply::Read(Err(error))) => {
                    if let Fault::NeedsRuleFile(name) = &error.fault
                        && known.is_none()
                        && self.has_rule_file(name)
                    {
                        return self
                            .with_rule_file(name, move |rule| self.read(input, destination, Some(rule)));
                    }
                    self.status.complain(words::read_error(&error));
                    if let Fault::NeedsRuleFile(name) = error.fault {
                        self.waiting.set_value(Some(Waiting(name, input, destination)));
                    }
                }
                _ if destination == Destination::Linked => self.offer_a_reload(t::LINK_WAITS),
                _ => {}
            }
        });
    }

    /// A rule file that has come alone goes to the pattern that waits for it, or else to the board.
    fn take_rule(self, rule: Rule) {
        self.shelving.note_rule(&rule);
        let name = rule.to_string();
        let waiting = self.waiting.write_value().take_if(|waiting| waiting.0.eq_ignore_ascii_case(&name));
        if let Some(Waiting(_, input, destination)) = waiting {
            return self.read(input, destination, Some(rule));
        }
        self.when_whole(move || {
            if self.try_act(Action::SetRule(rule)).is_ok() && untrack(|| self.status.message()).is_none() {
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
        self.open(pattern, news);
        if destination == Destination::Linked {
            // Until now, a reload was the way to try the link again.
            links::drop_fragment();
        }
    }

    /// Another rule is pointed out.
    fn hold_pasted(self, stamp: Stamp, rule: Rule) {
        self.edit(Edit::Hold(stamp));
        self.shelving.note_rule(&rule);
        if rule != self.game.read_untracked().board().rule {
            self.status.say(t::OTHER_RULE.with(&[&rule.to_string()]));
            self.status.propose(t::USE_ITS_RULE, move |life| life.act(Action::SetRule(rule.clone())));
        }
    }

    /// The run stops, so that the board on show is the one that is written. A failure has been put into words when
    /// this returns.
    pub(super) async fn ask(
        self,
        file_job: FileJob,
        job: impl FnOnce(Pattern) -> Job,
        files: Vec<Uint8Array>,
    ) -> Option<(Reply, Uint8Array)> {
        self.stop().await;
        self.jumps.release();
        let job = job(self.game.read_untracked().pattern());
        self.status.say(t::WORKING);
        let reply = file_job.run(job, files).await;
        if let Err(Interrupted::Failed) = reply {
            self.offer_a_reload(t::WORKER_FAILED);
        }
        reply.ok()
    }
}
