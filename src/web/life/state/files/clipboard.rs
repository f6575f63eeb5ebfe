//! Copying the selection, and text that is pasted or dropped.

use js_sys::JsString;
use kletka::life::{Edit, Event};

use super::reader::Reader;
use crate::{
    browser::{clipboard, task::Tasks},
    life::state::{
        session::{CurrentGame, Session},
        status::Status,
    },
    text::life as t,
};

/// The clipboard's text passes through the page's own memory, and so must be shorter than a file.
pub const MAX_CLIPBOARD_BYTES: usize = 8 << 20;

#[derive(Clone, Copy)]
pub struct Clipboard {
    session: Session,
    status: Status,
    reader: Reader,
    tasks: Tasks,
}

impl Clipboard {
    pub(in crate::life::state) fn new(session: Session, status: Status, reader: Reader) -> Self {
        Self { session, status, reader, tasks: Tasks::new() }
    }

    /// Makes a copy or a cut during the browser's own event. `put` says whether the clipboard has taken the text.
    pub fn copy(self, edit: Edit, put: impl FnOnce(&str) -> bool) {
        if let Some(text) = self.session.with_cells_now(|current| copied_by(current, edit)).flatten() {
            self.report_copy(put(&text));
        }
    }

    /// A button has no clipboard event, so the browser is asked to take whatever the edit copies.
    pub fn edit_by_button(self, edit: Edit) {
        self.session.with_cells(move |current| {
            if let Some(copied) = copied_by(current, edit).map(|text| clipboard::copy(&text)) {
                self.tasks.spawn(async move { self.report_copy(copied.await) });
            }
        });
    }

    fn report_copy(self, is_taken: bool) {
        self.status.say(if is_taken { t::COPIED } else { t::COPIED_ONLY_HERE });
    }

    /// Takes the clipboard's text, if the browser gives it.
    pub fn paste(self, text: Option<JsString>) {
        let text = match text.filter(|text| text.length() > 0).map(|text| self.measured(text)) {
            Some(None) => return,
            text => text.flatten(),
        };
        self.session.with_cells(move |current| {
            if let Some(Event::Pasted { text, into_hand }) =
                current.edit(Edit::Paste(text)).unwrap_or_default().pop()
            {
                self.reader.open_text(text, into_hand);
            }
        });
    }

    pub fn paste_by_button(self) {
        self.tasks.spawn(async move { self.paste(clipboard::paste().await) });
    }

    pub fn open_dropped(self, text: JsString) {
        if let Some(text) = self.measured(text) {
            self.reader.open_text(text, false);
        }
    }

    /// Refuses a long text before it is copied into the page's memory, since that memory never shrinks.
    fn measured(self, text: JsString) -> Option<String> {
        let copied = (text.length() as usize <= MAX_CLIPBOARD_BYTES).then(|| String::from(text));
        let text = copied.filter(|text| text.len() <= MAX_CLIPBOARD_BYTES);
        if text.is_none() {
            self.status.complain(t::TOO_LONG_TO_PASTE);
        }
        text
    }
}

/// Makes the edit, and gives any text that it has for the system's clipboard.
fn copied_by(current: &CurrentGame, edit: Edit) -> Option<String> {
    if let Some(Event::Copied(text)) = current.edit(edit).ok()?.pop() { Some(text) } else { None }
}
