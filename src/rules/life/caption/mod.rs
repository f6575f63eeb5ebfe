//! What people have written about a pattern, and the commands for a viewer that may stand among the comments.

mod annotating;
mod annotation;
mod fraction;
mod keywords;
mod reader;
mod script;
mod tokens;
mod waypoints;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::tokens::blocks;
pub use self::{
    annotating::MAX_LABEL,
    annotation::{Annotation, Figure},
    fraction::Fraction,
    script::{Cause, Mistake, Pace, Script, View},
    tokens::unescaped,
    waypoints::{Leg, Shot},
};

/// A name or an author is cut to this many characters. A reader keeps the whole of a longer one among the comments.
pub const MAX_NAME: usize = 200;
/// A file with more characters of comment is refused.
pub const MAX_COMMENTS: usize = 1_000_000;
/// Golly takes the rest of a very long line for cells, so a comment is broken after this many characters.
const MAX_LINE: usize = 2000;
/// A line of prose with this many characters has most likely been broken to fit a page.
const FULL_LINE: usize = 50;

/// Serde carries only the name, the author and the comments, and the script is read again from those.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(from = "[String; 3]", into = "[String; 3]")]
pub struct Caption {
    name: String,
    author: String,
    /// The comments include the commands, where those were written.
    comments: String,
    /// What the commands ask for.
    script: Arc<Script>,
}

impl From<[String; 3]> for Caption {
    fn from([name, author, comments]: [String; 3]) -> Self {
        Self::new(&name, &author, &comments)
    }
}

impl From<Caption> for [String; 3] {
    fn from(caption: Caption) -> Self {
        [caption.name, caption.author, caption.comments]
    }
}

impl PartialEq for Caption {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.author) == (&other.name, &other.author)
            && (Arc::ptr_eq(&self.script, &other.script) || self.comments == other.comments)
    }
}

impl Eq for Caption {}

impl Caption {
    pub fn new(name: &str, author: &str, comments: &str) -> Self {
        let comments = in_lines(&comments.chars().map(printable).collect::<String>());
        let script = reader::read(&comments).into();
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

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn has_commands(&self) -> bool {
        blocks(&self.comments).iter().any(|block| block.tokens.is_some())
    }

    /// Whether the comments hold anything but commands.
    pub fn has_prose(&self) -> bool {
        !self.comments_without_commands().trim().is_empty()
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
        self.with_comments(&self.comments_without_commands())
    }

    /// The comments for a narrow column: without commands, and with each paragraph on one line.
    pub fn prose(&self) -> String {
        let (mut prose, mut is_broken) = (String::new(), false);
        for line in self.comments_without_commands().trim().lines().map(str::trim_end) {
            let words = line.trim_start();
            let goes_on = is_broken && words.starts_with(|first: char| first.is_alphabetic() || first == '(');
            prose.extend(if goes_on { [" ", words] } else { ["\n", line] });
            is_broken = words.chars().count() >= FULL_LINE;
        }
        prose.trim_start().to_owned()
    }

    fn comments_without_commands(&self) -> String {
        let mut prose = String::new();
        let mut from = 0;
        let closed = blocks(&self.comments).into_iter().filter(|block| block.tokens.is_some());
        for block in closed.map(|block| block.span) {
            prose += &self.comments[from..block.start];
            // A line that held nothing else goes with the commands.
            let began_the_line = prose.is_empty() || prose.ends_with('\n');
            from = block.end + usize::from(began_the_line && self.comments[block.end..].starts_with('\n'));
        }
        prose + &self.comments[from..]
    }

    /// The name in a form that any file system takes.
    pub fn file_stem(&self) -> String {
        let name = head(&self.name, 60);
        let is_gap = |symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric();
        let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "life".to_owned() } else { words.join("-") }
    }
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
