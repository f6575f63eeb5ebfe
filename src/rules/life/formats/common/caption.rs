//! A pattern's caption, as lines of a file.

use crate::life::{Caption, Fault, MAX_COMMENTS, MAX_NAME};

/// A caption as it is being read.
#[derive(Default)]
pub struct CaptionBuilder {
    pub name: Option<String>,
    pub author: Option<String>,
    comments: String,
    /// The characters of comment so far. Line ends do not count, since long lines are broken, but an empty line does.
    length: usize,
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
        let line = line.strip_prefix(' ').unwrap_or(line);
        self.length += line.chars().count().max(1);
        if self.length <= MAX_COMMENTS {
            self.comments += line;
            self.comments += "\n";
        }
    }

    pub fn finish(mut self) -> Result<Caption, Fault> {
        let [name, author] = [self.name.take(), self.author.take()].map(Option::unwrap_or_default);
        for line in [name.trim(), author.trim()] {
            if line.chars().count() > MAX_NAME {
                self.comment(line);
            }
        }
        if self.length > MAX_COMMENTS {
            return Err(Fault::LongComments);
        }
        Ok(Caption::new(&name, &author, &self.comments))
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
