//! From a file's bytes to plain text: unzipped, decoded, and rid of what web pages add.

use std::{borrow::Cow, io::Read};

use encoding_rs::UTF_8;
use flate2::read::MultiGzDecoder;

use super::Fault;

pub const MAX_BYTES: usize = 64 << 20;

/// Reads no further than just past the limit, however much there is.
pub fn read_capped(source: impl Read, damaged: Fault) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged)?;
    if bytes.len() > MAX_BYTES { Err(Fault::TooLong) } else { Ok(bytes) }
}

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let bytes: Cow<[u8]> = match bytes {
        [0x1f, 0x8b, ..] => read_capped(MultiGzDecoder::new(bytes), Fault::Gzip)?.into(),
        _ if bytes.len() > MAX_BYTES => return Err(Fault::TooLong),
        _ => bytes.into(),
    };
    // A byte order mark picks UTF-16. Old files have Latin-1 names in their comments, so bad UTF-8 is not refused.
    let (text, _, _) = UTF_8.decode(&bytes);
    if text.contains('\0') { Err(Fault::NotText) } else { Ok(tidy(text.into_owned())) }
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
    let text: String = text.chars().filter_map(plain).collect();
    // Editors turn three dots into an ellipsis, which in a comment is meant.
    let restore =
        |line: &str| if line.starts_with(['#', '!']) { line.into() } else { line.replace('\u{2026}', "...") };
    text.split_inclusive('\n').map(restore).collect::<String>()
}
