//! A pattern's caption, as lines of a file.

use crate::life::{Caption, MAX_COMMENTS};

/// A caption as it is being read.
#[derive(Default)]
pub struct CaptionBuilder {
    pub name: Option<String>,
    pub author: Option<String>,
    comments: String,
}

impl CaptionBuilder {
    /// Reads what follows a line's `#`. A second name or author counts as a comment.
    pub fn read_tagged(&mut self, line: &str) {
        match line.split_at_checked(1) {
            Some(("N", name)) if self.name.is_none() => self.name = Some(name.to_owned()),
            Some(("O", author)) if self.author.is_none() => self.author = Some(author.to_owned()),
            Some(("C" | "c" | "D" | "N" | "O", comment)) => self.comment(comment),
            Some((" ", _)) => self.comment(line),
            _ => {}
        }
    }

    /// Adds a line of comment. The first space after the tag is dropped, and any more are kept as an indent.
    pub fn comment(&mut self, line: &str) {
        if self.comments.len() < MAX_COMMENTS * char::MAX.len_utf8() {
            self.comments += line.strip_prefix(' ').unwrap_or(line);
            self.comments += "\n";
        }
    }

    pub fn finish(self) -> Caption {
        Caption::new(&self.name.unwrap_or_default(), &self.author.unwrap_or_default(), &self.comments)
    }
}

/// The tags of RLE and macrocell.
pub const HASH_TAGS: [&str; 3] = ["#N", "#O", "#C"];

/// `tags` begin the lines of the name, the author and the comments.
pub fn write(caption: &Caption, tags: [&str; 3]) -> String {
    // A reader takes Unicode's separators of lines and paragraphs for line ends.
    let parts = [(caption.name(), " "), (caption.author(), " "), (caption.comments(), "\n")]
        .map(|(part, gap)| part.replace(['\u{2028}', '\u{2029}'], gap));
    let lines =
        tags.into_iter().zip(&parts).flat_map(|(tag, part)| part.lines().map(move |line| [tag, line]));
    lines.map(|line| line.join(" ").trim_end().to_owned() + "\n").collect()
}
