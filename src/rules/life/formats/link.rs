//! A board in a link's fragment: a version, a dot, and a zlib-compressed pattern file in URL-safe Base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};

use super::{Fault, Format, Pattern, ReadError, read, text::read_capped, write};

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
            ZlibEncoder::new(write(pattern, format).ok()?.as_bytes(), Compression::default()),
            Fault::Link,
        )
        .ok()
    });
    let link = zipped
        .min_by_key(Vec::len)
        .map(|bytes| format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)));
    link.filter(|link| link.len() <= MAX_LENGTH).ok_or(Fault::TooLongForLink)
}

pub fn read_link(link: &str) -> Result<Pattern, ReadError> {
    let (version, payload) = link.split_once('.').ok_or(Fault::Link)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Fault::NewerLink.into()),
        _ => return Err(Fault::Link.into()),
    }
    let zipped = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| Fault::Link)?;
    read(&read_capped(ZlibDecoder::new(&zipped[..]), Fault::Link)?)
}
