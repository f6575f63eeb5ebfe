//! Patterns that come in by file, drop, clipboard or link, and the selection on the clipboard.

use js_sys::JsString;
use kletka::life::{Action, Edit, Event, Speed, formats::Pattern, job::Source};
use leptos::prelude::*;
use web_sys::File;

use super::{Life, shelving};
use crate::{
    browser::{clipboard, links},
    text::{
        Phrase,
        life::{self as t, patterns},
        site,
    },
};

/// The name of a link's fragment.
pub const FRAGMENT: &str = "p";
/// The clipboard's text passes through the page's own memory, and so must be shorter than a file.
pub const MAX_CLIPBOARD_BYTES: usize = 8 << 20;

/// Generations a second.
const EXAMPLE_RATE: u64 = 15;

/// Where a pattern goes once it has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Hand,
    Board,
    /// The same, for a pattern from the address, which is then cleared.
    Linked,
}

/// What is to be read. It is kept until it has been, since it may have to wait for its rule file.
pub enum Input {
    Files(Vec<File>),
    Text(Source, String),
}

/// The editions of the last example that was opened, and of the player's own board behind it.
#[derive(Clone, Copy)]
pub(super) struct Example {
    edition: u64,
    own: Option<u64>,
}

impl Life {
    /// A pattern may come with its rule files.
    pub fn open_files(self, files: Vec<File>) {
        self.take_in(Input::Files(files), Destination::Board);
    }

    /// Takes the clipboard's text, if the browser gives it.
    pub fn paste(self, text: Option<JsString>) {
        match text.filter(|text| text.length() > 0) {
            Some(text) => self.with_text(text, |text| self.edit(Edit::Paste(Some(text)))),
            None => self.edit(Edit::Paste(None)),
        }
    }

    pub fn open_dropped(self, text: JsString) {
        self.with_text(text, |text| self.open_text(text, false));
    }

    /// Text is measured before it is copied into the page's memory, since that memory never shrinks.
    fn with_text(self, text: JsString, then: impl FnOnce(String)) {
        let copied = (text.length() as usize <= MAX_CLIPBOARD_BYTES).then(|| String::from(text));
        match copied.filter(|text| text.len() <= MAX_CLIPBOARD_BYTES) {
            Some(text) => then(text),
            None => self.status.complain(t::TOO_LONG_TO_PASTE),
        }
    }

    pub(super) fn open_text(self, text: String, into_hand: bool) {
        self.take_in(
            Input::Text(Source::Pasted, text),
            if into_hand { Destination::Hand } else { Destination::Board },
        );
    }

    /// Opens the board in the address, if there is one.
    pub fn open_link(self) {
        if let Some(link) = links::fragment(FRAGMENT) {
            self.act(Action::BackToClassic);
            self.take_in(Input::Text(Source::Link, link), Destination::Linked);
        }
    }

    fn take_in(self, input: Input, destination: Destination) {
        if self.refuses_in_battle() {
            return;
        }
        if destination != Destination::Hand {
            self.expect_a_jump();
        }
        self.status.say(t::WORKING);
        self.read(input, destination, None);
    }

    pub(super) fn refuses_in_battle(self) -> bool {
        let in_battle = self.in_battle.get_untracked();
        if in_battle {
            self.status.complain(t::NO_FILES_IN_BATTLE);
        }
        in_battle
    }

    /// Puts another board on show, and offers to bring back the one that it replaces.
    pub fn open(self, pattern: Pattern, news: Phrase) {
        self.when_whole(move || {
            self.replace_the_board(pattern, news);
        });
    }

    /// The same for a board that runs at once, and does not count as the player's own until it is edited.
    pub fn open_example(self, pattern: Pattern, news: Phrase) {
        self.when_whole(move || {
            let own = self.replace_the_board(pattern, news);
            self.example.set_value(Some(Example { edition: self.saved_edition(), own }));
            self.game.write().run_at(Speed::nearest(EXAMPLE_RATE));
        });
    }

    fn saved_edition(self) -> u64 {
        self.game.read_untracked().saved_revision().edition
    }

    /// Gives the edition of the board that can be brought back.
    fn replace_the_board(self, pattern: Pattern, news: Phrase) -> Option<u64> {
        let (replaced, edition) = (self.game.read_untracked().saved(), self.saved_edition());
        self.edit(Edit::PutAway);
        self.shelving.note_rule(&pattern.board.rule);
        self.act(Action::open(pattern));
        self.viewport.present();
        self.status.say(news);
        let own = match self.example.get_value() {
            Some(example) if example.edition == edition => example.own?,
            _ if replaced.is_blank() => return None,
            _ => edition,
        };
        self.offer_to_bring_back(own);
        Some(own)
    }

    pub(super) fn tell_of_merged_states(self, edition: u64) {
        let merged = patterns::STATES_MERGED.with(&[&self.game.read_untracked().board().rule.to_string()]);
        let is_shelved = shelving::stores_unasked() && !self.game.read_untracked().is_away();
        self.status.say(if is_shelved {
            site::SENTENCES.with(&[&merged, &patterns::EARLIER_IS_SHELVED])
        } else {
            merged
        });
        self.offer_to_bring_back(edition);
    }

    fn offer_to_bring_back(self, edition: u64) {
        self.status.propose(t::BRING_BACK, move |life| life.act(Action::UndoTo(edition)));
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
        self.tasks.spawn(async move { self.paste(clipboard::paste().await) });
    }
}
