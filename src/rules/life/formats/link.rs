//! A board in a link's fragment: a version, a dot, and a zlib-compressed pattern file in URL-safe Base64. A
//! rule file follows the pattern, in either format.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};

use super::{Fault, Format, Pattern, text::read_capped, write_with};

const VERSION: u32 = 1;
/// Chromium takes 2 MB in an address, and Firefox 1 MB.
const MAX_LENGTH: usize = 1_000_000;
/// Below this, RLE is tried too, and is usually the shorter.
const MAX_RLE_CELLS: u128 = 3_000_000;

pub fn write_link(pattern: &Pattern) -> Result<String, Fault> {
    let formats = [Format::Macrocell, Format::Rle]
        .into_iter()
        .take(1 + usize::from(pattern.board.cells.population() < MAX_RLE_CELLS));
    let zipped = formats.filter_map(|format| {
        read_capped(
            ZlibEncoder::new(write_with(pattern, format, true).ok()?.as_bytes(), Compression::default()),
            Fault::Link,
        )
        .ok()
    });
    let link = zipped
        .min_by_key(Vec::len)
        .map(|bytes| format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)));
    link.filter(|link| link.len() <= MAX_LENGTH).ok_or(Fault::TooLongForLink)
}

pub fn file_in(link: &str) -> Result<Vec<u8>, Fault> {
    let (version, payload) = link.split_once('.').ok_or(Fault::Link)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Fault::NewerLink),
        _ => return Err(Fault::Link),
    }
    let zipped = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| Fault::Link)?;
    read_capped(ZlibDecoder::new(&zipped[..]), Fault::Link)
}
