//! Patterns that come in by file, drop, clipboard or link, and the selection on the clipboard. The worker reads them.

use js_sys::Uint8Array;
use kletka::life::{
    Action, Edit, Event, Rule, Stamp,
    formats::{Fault, MAX_BYTES, Opened, Pattern, Remarks},
    job::{Job, Reply, Source},
};
use leptos::prelude::*;
use web_sys::File;

use super::{Errand, Life, worker::Interrupted};
use crate::{
    browser::{clipboard, files, links},
    life::words,
    text::{Phrase, life as t, site},
};

/// The name of a link's fragment.
pub const FRAGMENT: &str = "p";
/// The clipboard's text passes through the page's own memory, and so must be shorter than a file.
pub const MAX_CLIPBOARD_BYTES: usize = 8 << 20;

/// Where a pattern goes once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Hand,
    Board,
    /// The same, for a pattern from the address, which is then cleared.
    Linked,
}

/// What is to be read. It is kept until it has been, since it may have to wait for its rule file.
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
pub struct Waiting(String, Input, Destination);

impl Life {
    /// A pattern may come with its rule files.
    pub fn open_files(self, files: Vec<File>) {
        self.read(Input::Files(files), Destination::Board, None);
    }

    pub fn open_text(self, text: String, into_hand: bool) {
        if text.len() > MAX_CLIPBOARD_BYTES {
            return self.status.complain(t::TOO_LONG_TO_PASTE);
        }
        self.read(
            Input::Text(Source::Pasted, text),
            if into_hand { Destination::Hand } else { Destination::Board },
            None,
        );
    }

    /// Opens the board in the address, if there is one.
    pub fn open_link(self) {
        if let Some(link) = links::fragment(FRAGMENT) {
            self.act(Action::BackToClassic);
            self.read(Input::Text(Source::Link, link), Destination::Linked, None);
        }
    }

    /// The pattern may name the rule that is `known`, or else the board's.
    fn read(self, input: Input, destination: Destination, known: Option<Rule>) {
        if self.refuses_in_battle() {
            return;
        }
        if destination != Destination::Hand {
            self.expect_a_jump();
        }
        self.tasks.spawn(async move {
            let Some((source, files)) = input.bytes().await else {
                return self.status.complain(site::FILE_UNREADABLE);
            };
            let job = |pattern: Pattern| Job::Read(source, known.unwrap_or(pattern.board.rule), Vec::new());
            match self.ask(job, files).await.map(|(reply, _)| reply) {
                Some(Reply::Read(Ok(Opened::Pattern(pattern, remarks)))) => {
                    self.take(pattern, remarks, destination).await
                }
                Some(Reply::Read(Ok(Opened::Rule(rule)))) => self.take_rule(rule),
                Some(Reply::Read(Err(error))) => {
                    self.status.complain(words::read_error(&error));
                    if let Fault::NeedsRuleFile(name) = error.fault {
                        self.waiting.set_value(Some(Waiting(name, input, destination)));
                    }
                }
                _ if destination == Destination::Linked => self.status.complain(t::LINK_WAITS),
                _ => {}
            }
        });
    }

    /// A rule file that has come alone goes to the pattern that waits for it, or else to the board.
    fn take_rule(self, rule: Rule) {
        let name = rule.to_string();
        let waiting = self.waiting.write_value().take_if(|waiting| waiting.0.eq_ignore_ascii_case(&name));
        if let Some(Waiting(_, input, destination)) = waiting {
            return self.read(input, destination, Some(rule));
        }
        self.when_whole(move || {
            if self.try_act(Action::SetRule(rule)).is_ok() {
                self.status.say(t::RULE_OPENED.with(&[&name]));
            }
        });
    }

    async fn take(self, pattern: Pattern, remarks: Remarks, destination: Destination) {
        self.waiting.set_value(None);
        // The board that is about to be replaced must be in My patterns before the next reload.
        if self.game.read_untracked().population() > 0 {
            self.fetch_later().await;
        }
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

    fn refuses_in_battle(self) -> bool {
        let in_battle = self.in_battle.get_untracked();
        if in_battle {
            self.status.complain(t::NO_FILES_IN_BATTLE);
        }
        in_battle
    }

    /// Another rule is pointed out.
    fn hold_pasted(self, stamp: Stamp, rule: Rule) {
        self.edit(Edit::Hold(stamp));
        if rule != self.game.read_untracked().board().rule {
            self.status.say(t::OTHER_RULE.with(&[&rule.to_string()]));
            self.status.propose(t::USE_ITS_RULE, move |life| life.act(Action::SetRule(rule.clone())));
        }
    }

    /// Puts another board on show, and offers to bring back the one that it replaces.
    pub fn open(self, pattern: Pattern, news: Phrase) {
        self.when_whole(move || self.replace_the_board(pattern, news));
    }

    fn replace_the_board(self, pattern: Pattern, news: Phrase) {
        let replaced = self.game.read_untracked().saved();
        let scale = pattern.caption.script().scale;
        self.edit(Edit::PutAway);
        self.act(Action::open(pattern));
        self.viewport.fit();
        if let Some(scale) = scale {
            self.viewport.look(|camera| camera.zoom(scale / camera.scale(), camera.middle()));
        }
        self.status.say(news);
        if !replaced.board.cells.is_empty() || replaced.start.is_some() {
            self.status.propose(t::BRING_BACK, |life| life.act(Action::Undo));
            if links::fixed_seed().is_none() {
                self.send(Errand::NoteReplaced(Box::new(replaced)));
            }
        }
    }

    /// Makes a copy or a cut, and gives the text for the clipboard.
    pub fn copy(self, edit: Edit) -> Option<String> {
        self.edit_for_events(edit).into_iter().find_map(|event| match event {
            Event::Copied(text) => Some(text),
            _ => None,
        })
    }

    pub fn report_copy(self, clipboard_took_it: bool) {
        self.status.say(if clipboard_took_it { t::COPIED } else { t::COPIED_ONLY_HERE });
    }

    /// A button has no clipboard event, so the browser is asked to take what is copied.
    pub fn edit_by_button(self, edit: Edit) {
        if let Some(text) = self.copy(edit) {
            let copied = clipboard::copy(&text);
            self.tasks.spawn(async move { self.report_copy(copied.await) });
        }
    }

    pub fn paste_by_button(self) {
        self.tasks.spawn(async move { self.edit(Edit::Paste(clipboard::paste().await)) });
    }

    /// The run stops, so that the board on show is the one that is written. A failure has been put into words when
    /// this returns.
    pub(super) async fn ask(
        self,
        job: impl FnOnce(Pattern) -> Job,
        files: Vec<Uint8Array>,
    ) -> Option<(Reply, Uint8Array)> {
        self.stop().await;
        self.jumps.release();
        let job = job(self.game.read_untracked().pattern());
        self.status.say(t::WORKING);
        let reply = self.files.run(job, files).await;
        self.files.release();
        if let Err(Interrupted::Failed) = reply {
            self.status.complain(t::WORKER_FAILED);
        }
        reply.ok()
    }
}
