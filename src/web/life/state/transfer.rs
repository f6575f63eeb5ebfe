//! Patterns that come in by file, drop, clipboard or link, and the selection on the clipboard. The worker reads them.

use js_sys::Uint8Array;
use kletka::life::{
    Action, Edit, Event, Rule, Stamp,
    formats::{MAX_BYTES, Pattern},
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

impl Life {
    pub fn open_file(self, file: File) {
        self.tasks.spawn(async move {
            match files::read(&file, MAX_BYTES + 1).await {
                Some(bytes) => self.read(Source::Files, vec![bytes], Destination::Board).await,
                None => self.status.complain(site::FILE_UNREADABLE),
            }
        });
    }

    pub fn open_text(self, text: String, into_hand: bool) {
        let destination = if into_hand { Destination::Hand } else { Destination::Board };
        if text.len() > MAX_CLIPBOARD_BYTES {
            return self.status.complain(t::TOO_LONG_TO_PASTE);
        }
        self.tasks.spawn(self.read(Source::Pasted, vec![text.as_bytes().into()], destination));
    }

    /// Opens the board in the address, if there is one.
    pub fn open_link(self) {
        if let Some(link) = links::fragment(FRAGMENT) {
            self.act(Action::BackToClassic);
            self.tasks.spawn(self.read(Source::Link, vec![link.as_bytes().into()], Destination::Linked));
        }
    }

    async fn read(self, source: Source, files: Vec<Uint8Array>, destination: Destination) {
        if self.refuses_in_battle() {
            return;
        }
        if destination != Destination::Hand {
            self.expect_a_jump();
        }
        let pattern = match self.ask(|_| Job::Read(source, Vec::new()), files).await.map(|(reply, _)| reply) {
            Some(Reply::Read(Ok(pattern))) => pattern,
            Some(Reply::Read(Err(error))) => return self.status.complain(words::read_error(&error)),
            _ if destination == Destination::Linked => return self.status.complain(t::LINK_WAITS),
            _ => return,
        };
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
        let name = pattern.caption.name().to_owned();
        self.open(pattern, if name.is_empty() { t::OPENED.into() } else { t::OPENED_NAMED.with(&[&name]) });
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
