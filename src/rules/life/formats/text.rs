//! From a file's bytes to plain text: unzipped, decoded, and rid of what web pages add.

use std::{borrow::Cow, io::Read};

use encoding_rs::UTF_8;
use flate2::read::MultiGzDecoder;

use super::Fault;
use crate::life::memory;

pub const MAX_BYTES: usize = 64 << 20;

/// Passes if a text may be so long.
pub fn check_length(bytes: usize) -> Result<(), Fault> {
    match bytes {
        _ if bytes > MAX_BYTES => Err(Fault::TooLong),
        _ if bytes > memory::share() => Err(Fault::Memory),
        _ => Ok(()),
    }
}

/// Reads no further than just past the limit, however much there is.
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

/// Keeps every line's number.
fn tidy(mut text: String) -> String {
    for (odd, plain) in [
        ("\r\n", "\n"),
        ("\r", "\n"),
        ("\x1a", ""),
        ("[code]", ""),
        ("[/code]", ""),
        ("```rle", ""),
        ("```", ""),
    ] {
        if text.contains(odd) {
            text = text.replace(odd, plain);
        }
    }
    if text.is_ascii() {
        return text;
    }
    let plain = |symbol: char| match symbol {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2212}' => Some('-'),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    };
    let mut tidied = String::with_capacity(text.len());
    let mut is_comment = false;
    for symbol in text.chars().filter_map(plain) {
        if tidied.is_empty() || tidied.ends_with('\n') {
            is_comment = matches!(symbol, '#' | '!');
        }
        // Editors turn three dots into an ellipsis, which in a comment is meant.
        if symbol == '\u{2026}' && !is_comment { tidied += "..." } else { tidied.push(symbol) }
    }
    tidied
}
