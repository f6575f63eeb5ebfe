//! Turns a file's bytes into plain text: unzipped, decoded, and rid of what web pages add.

use std::{borrow::Cow, io::Read};

use encoding_rs::UTF_8;
use flate2::read::MultiGzDecoder;

use crate::life::{Fault, memory};

pub const MAX_BYTES: usize = 64 << 20;
/// What forums and chats put around code. Where one fence begins with another, the longer comes first.
const FENCES: [&str; 4] = ["[code]", "[/code]", "```rle", "```"];
/// The beginnings of the lines that are only for people to read.
const PROSE: [&str; 8] = ["#C ", "#c ", "#D ", "#N ", "#O ", "! ", "!Name: ", "!Author: "];

/// Passes if a text may have this many bytes.
pub fn check_length(bytes: usize) -> Result<(), Fault> {
    match bytes {
        _ if bytes > MAX_BYTES => Err(Fault::TooLong),
        _ if bytes > memory::share() => Err(Fault::Memory),
        _ => Ok(()),
    }
}

/// Reads to the end, but stops just past the limit however much more there is.
pub fn read_capped(source: impl Read, damaged: Fault) -> Result<Vec<u8>, Fault> {
    let most = MAX_BYTES.min(memory::share()) + 1;
    // Room that is never written to costs nothing, while growing would leave copies behind.
    let mut bytes = Vec::with_capacity(most);
    source.take(most as u64).read_to_end(&mut bytes).map_err(|_| damaged)?;
    bytes.shrink_to_fit();
    check_length(bytes.len()).map(|()| bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let bytes: Cow<[u8]> = match bytes {
        [0x1f, 0x8b, ..] => read_capped(MultiGzDecoder::new(bytes), Fault::Gzip)?.into(),
        _ => check_length(bytes.len()).map(|()| bytes.into())?,
    };
    // A byte order mark picks UTF-16. Old files have Latin-1 names in their comments, so bad UTF-8 is not refused.
    let mut text = UTF_8.decode(&bytes).0.into_owned();
    drop(bytes);
    text.shrink_to_fit();
    if text.contains('\0') { Err(Fault::NotText) } else { check_length(text.len()).map(|()| tidy(text)) }
}

/// Makes line ends and signs plain, and drops code fences. Every line keeps its number, and a comment keeps its signs.
fn tidy(mut text: String) -> String {
    for (odd, plain) in
        [("\r\n", "\n"), ("\r", "\n"), ("\u{85}", "\n"), ("\u{2028}", "\n"), ("\u{2029}", "\n"), ("\x1a", "")]
    {
        if text.contains(odd) {
            text = text.replace(odd, plain);
        }
    }
    if text.is_ascii() && !FENCES.iter().any(|fence| text.contains(fence)) {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    let mut is_fenced = false;
    for line in text.split_inclusive('\n') {
        let body = line.trim_end_matches('\n');
        add_plainly(&mut tidied, &without_fences(body, &mut is_fenced));
        tidied += &line[body.len()..];
    }
    tidied
}

fn is_comment(line: &str) -> bool {
    line.trim_start_matches(|symbol: char| symbol.is_whitespace() || is_invisible(symbol))
        .starts_with(['#', '!'])
}

fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Drops a line's fences. In a comment, a fence counts only at the end of the line, and only to close an open one.
fn without_fences(mut line: &str, is_fenced: &mut bool) -> String {
    let (mut kept, mut is_at_the_start) = (String::new(), true);
    while !(is_at_the_start && is_comment(line)) {
        let fence_at = |at: usize| Some((at, *FENCES.iter().find(|&fence| line[at..].starts_with(fence))?));
        let Some((at, fence)) = line.match_indices(['[', '`']).find_map(|(at, _)| fence_at(at)) else {
            return kept + line;
        };
        *is_fenced = !*is_fenced && fence != "[/code]";
        is_at_the_start &= line[..at].trim().is_empty();
        kept += &line[..at];
        line = &line[at + fence.len()..];
    }
    if *is_fenced
        && let Some(comment) = ["[/code]", "```"].iter().find_map(|end| line.trim_end().strip_suffix(end))
    {
        *is_fenced = false;
        line = comment;
    }
    kept + line
}

/// Adds a line with plain signs in the place of those that editors and web pages put in.
fn add_plainly(out: &mut String, line: &str) {
    let has_commands = line.contains("[[") || line.contains("]]");
    if PROSE.iter().any(|tag| line.starts_with(tag)) && !has_commands {
        return *out += line;
    }
    let is_comment = is_comment(line);
    // The quoted text of a label or a caption is for people too.
    let commands = line.find("[[").filter(|_| is_comment).unwrap_or(line.len());
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, symbol) in line.char_indices() {
        is_quoted ^= at > commands && symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        match symbol {
            _ if is_quoted => out.push(symbol),
            _ if is_invisible(symbol) => {}
            '\u{2026}' if !is_comment => *out += "...",
            '\u{2212}' => out.push('-'),
            _ if symbol.is_whitespace() && !symbol.is_ascii() => out.push(' '),
            _ => out.push(symbol),
        }
    }
}

/// The lines of a text, trimmed, and numbered from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim))
}
