//! What a player is called.

use arrayvec::ArrayString;

/// A short line of visible text, which may be empty. It may come from another player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Name(ArrayString<{ 4 * Name::LONGEST }>);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 14;

    /// Leaves out what would break the line or turn the text around it backwards, and what is too long.
    pub fn new(text: &str) -> Self {
        let is_shown = |symbol: &char| {
            !symbol.is_control()
                && !matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let shown: String = text.chars().filter(is_shown).collect();
        let short: String = shown.trim().chars().take(Self::LONGEST).collect();
        Self(ArrayString::from(short.trim()).unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
