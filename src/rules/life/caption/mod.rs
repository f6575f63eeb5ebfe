//! What people have written about a pattern, and the commands for a viewer that may stand among the comments.

mod script;

use std::{iter, ops::Range};

pub use script::{Fraction, Pace, Script, View};
use serde::{Deserialize, Serialize};

/// A name or an author is cut to this many characters. A reader keeps the whole of a longer one among the comments.
pub const MAX_NAME: usize = 200;
/// A file with more characters of comment is refused.
pub const MAX_COMMENTS: usize = 1_000_000;
/// Golly takes the rest of a very long line for cells, so a comment is broken after this many characters.
const MAX_LINE: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    name: String,
    author: String,
    /// The comments include the commands, where those were written.
    comments: String,
    /// What the commands ask for. The script is boxed, since a pattern is passed about by value.
    script: Box<Script>,
}

impl Caption {
    pub fn new(name: &str, author: &str, comments: &str) -> Self {
        let comments = in_lines(&comments.chars().map(printable).collect::<String>());
        let script = Script::read(blocks(&comments).map(|block| &comments[block])).into();
        Self { name: one_line(name), author: one_line(author), comments, script }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn author(&self) -> &str {
        &self.author
    }

    pub fn comments(&self) -> &str {
        &self.comments
    }

    pub fn script(&self) -> Script {
        *self.script
    }

    pub fn has_commands(&self) -> bool {
        blocks(&self.comments).next().is_some()
    }

    pub fn with_name(&self, name: &str) -> Self {
        Self { name: one_line(name), ..self.clone() }
    }

    pub fn with_author(&self, author: &str) -> Self {
        Self { author: one_line(author), ..self.clone() }
    }

    pub fn with_comments(&self, comments: &str) -> Self {
        Self::new(&self.name, &self.author, comments)
    }

    pub fn without_commands(&self) -> Self {
        let mut prose = String::new();
        let mut from = 0;
        for block in blocks(&self.comments) {
            prose += &self.comments[from..block.start];
            // A line that held nothing else goes with the commands.
            let began_the_line = prose.is_empty() || prose.ends_with('\n');
            from = block.end + usize::from(began_the_line && self.comments[block.end..].starts_with('\n'));
        }
        self.with_comments(&(prose + &self.comments[from..]))
    }

    /// The name in a form that any file system takes.
    pub fn file_stem(&self) -> String {
        let name = head(&self.name, 60);
        let is_gap = |symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric();
        let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "life".to_owned() } else { words.join("-") }
    }
}

/// Where each `[[ … ]]` stands in the comments.
fn blocks(comments: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    iter::from_fn(move || {
        let open = from + find_word(&comments[from..], "[[")?;
        from = open + find_word(&comments[open..], "]]")? + 2;
        Some(open..from)
    })
}

/// Where `word` first stands between spaces.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let mut at = 0;
    for piece in text.split([' ', '\t', '\n']) {
        if piece == word {
            return Some(at);
        }
        at += piece.len() + 1;
    }
    None
}

/// A space takes the place of each control character.
fn printable(symbol: char) -> char {
    if symbol.is_control() && !matches!(symbol, '\n' | '\t') { ' ' } else { symbol }
}

fn head(text: &str, most: usize) -> String {
    text.chars().take(most).map(printable).collect()
}

fn one_line(text: &str) -> String {
    head(text.trim(), MAX_NAME).trim().replace('\n', " ")
}

fn in_lines(text: &str) -> String {
    let mut lines = Vec::new();
    for mut line in text.split('\n').map(str::trim_end) {
        while let Some((end, _)) = line.char_indices().nth(MAX_LINE) {
            lines.push(line[..end].trim_end());
            line = &line[end..];
        }
        lines.push(line);
    }
    lines.join("\n").trim_matches('\n').to_owned()
}
