//! What people have written about a pattern, and the commands for a viewer that may stand among the comments.

use serde::{Deserialize, Serialize};

/// In characters. Whatever goes beyond is left out.
pub const MAX_NAME: usize = 200;
pub const MAX_COMMENTS: usize = 100_000;
/// Golly takes the rest of a very long line for cells, so a comment is broken after this many characters.
const MAX_LINE: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    name: String,
    author: String,
    comments: String,
    /// Each `[[ … ]]` of the comments, on a line of its own.
    commands: String,
}

impl Caption {
    pub fn new(name: &str, author: &str, comments: &str) -> Self {
        let comments = head(comments, MAX_COMMENTS);
        let mut rest = &*comments;
        let mut prose = String::new();
        let mut commands = String::new();
        while let Some(open) = find_word(rest, "[[")
            && let Some(close) = find_word(&rest[open..], "]]")
        {
            let (before, after) = (&rest[..open], &rest[open + close + 2..]);
            prose += before;
            commands += &[&rest[open..open + close + 2], "\n"].concat();
            // A line that held nothing else goes with it.
            let was_alone = prose.is_empty() || prose.ends_with('\n');
            rest = if was_alone { after.strip_prefix('\n').unwrap_or(after) } else { after };
        }
        Self {
            name: one_line(name),
            author: one_line(author),
            comments: in_lines(&(prose + rest)),
            commands: in_lines(&commands),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn author(&self) -> &str {
        &self.author
    }

    /// Without the commands.
    pub fn comments(&self) -> &str {
        &self.comments
    }

    /// As a file holds them. The commands come first, where no stray bracket of the comments can reach them.
    pub fn notes(&self) -> String {
        [&*self.commands, &self.comments].join("\n").trim_matches('\n').to_owned()
    }

    pub fn with_name(&self, name: &str) -> Self {
        Self { name: one_line(name), ..self.clone() }
    }

    pub fn with_author(&self, author: &str) -> Self {
        Self { author: one_line(author), ..self.clone() }
    }

    /// The commands stay.
    pub fn with_comments(&self, comments: &str) -> Self {
        Self::new(&self.name, &self.author, &[&self.commands, comments].join("\n"))
    }

    /// The name as any file system takes it.
    pub fn file_stem(&self) -> String {
        let name = head(&self.name, 60);
        let is_gap = |symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric();
        let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "life".to_owned() } else { words.join("-") }
    }

    pub fn script(&self) -> Script {
        // Whatever stands in quotes is a label.
        let mut words = self.commands.split('"').step_by(2).flat_map(str::split_ascii_whitespace).peekable();
        let mut script = Script::default();
        let mut is_at_the_start = true;
        while let Some(word) = words.next() {
            let value = words.peek().copied().unwrap_or_default();
            let count = value.parse().ok().filter(|&count| count > 0);
            match word {
                "AUTOSTART" => script.starts = value != "OFF",
                "STOP" => script.stops_at = count,
                "LOOP" => script.loops_at = count,
                "GPS" if is_at_the_start => script.rate = count,
                "ZOOM" | "Z" if is_at_the_start => script.scale = read_zoom(value),
                // What follows these belongs to a later moment of an animation.
                "T" | "PAUSE" | "POI" if value != "0" => is_at_the_start = false,
                _ => {}
            }
        }
        script
    }
}

/// Those of LifeViewer's commands that are obeyed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Script {
    pub starts: bool,
    /// Generations a second.
    pub rate: Option<u64>,
    /// Pixels to a cell.
    pub scale: Option<f64>,
    pub stops_at: Option<u64>,
    pub loops_at: Option<u64>,
}

/// `4`, `2.5` or `1/4`, and `-4` for the last of these.
fn read_zoom(text: &str) -> Option<f64> {
    let number = |text: &str| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits: u32 = [whole, fraction].concat().parse().ok().filter(|&digits| digits > 0)?;
        Some(f64::from(digits) / f64::from(10u32.checked_pow(fraction.len() as u32)?))
    };
    match (text.strip_prefix('-'), text.split_once('/')) {
        (Some(shrinking), _) => Some(1.0 / number(shrinking)?),
        (_, Some((above, below))) => Some(number(above)? / number(below)?),
        _ => number(text),
    }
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

/// The first characters, with a space for each that no file should hold.
fn head(text: &str, most: usize) -> String {
    let plain =
        |symbol: char| if symbol.is_control() && !matches!(symbol, '\n' | '\t') { ' ' } else { symbol };
    text.chars().take(most).map(plain).collect()
}

fn one_line(text: &str) -> String {
    head(text.trim(), MAX_NAME).split('\n').collect::<Vec<_>>().join(" ")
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
