//! The editor's own copy of what it has put on the system's clipboard.

use std::sync::Arc;

use crate::life::{Refusal, Rule, Stamp, formats::write_rle};

#[derive(Debug, Clone, Default)]
pub struct Clipboard {
    /// The copied cells, and the text that the system's clipboard was given.
    copied: Option<(Stamp, Arc<str>)>,
}

impl Clipboard {
    /// Gives the text for the system's clipboard.
    pub fn copy(&mut self, stamp: Stamp, rule: &Rule) -> Result<String, Refusal> {
        if stamp.cells().is_empty() {
            return Err(Refusal::NothingToCopy);
        }
        let text = write_rle(stamp.cells(), stamp.frame(), rule).ok_or(Refusal::TooLargeToHold)?;
        self.copied = Some((stamp, text.as_str().into()));
        Ok(text)
    }

    /// The copied cells, unless the system's clipboard has other text by now. It may have changed the line ends.
    pub fn paste(&self, text: Option<&str>) -> Option<Stamp> {
        let (stamp, ours) = self.copied.as_ref()?;
        text.is_none_or(|text| text.lines().eq(ours.lines())).then(|| stamp.clone())
    }
}
