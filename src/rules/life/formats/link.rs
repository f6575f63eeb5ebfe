//! A board in a link's fragment: a version, a dot, and a zlib-compressed pattern file in URL-safe Base64. A
//! rule file follows the pattern, in either format.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    bufread::{DeflateDecoder, ZlibEncoder},
};

use super::{
    common::{Pattern, read_capped},
    writing::{Format, write_with},
};
use crate::life::Fault;

const VERSION: u32 = 1;
/// The bytes of zlib data before the deflated stream.
const ZLIB_HEADER: usize = 2;
/// The two characters of Base64 that chat apps take for punctuation, and leave out at the end of a link.
const SIGNS: [char; 2] = ['-', '_'];
/// Chromium takes 2 MB in an address, and Firefox 1 MB.
const MAX_LENGTH: usize = 1_000_000;
/// For fewer cells than this, RLE is tried as well as macrocell, and is usually the shorter.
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
    let link = zipped.min_by_key(Vec::len).map(|bytes| {
        let payload = BASE64_URL_SAFE_NO_PAD.encode(bytes);
        // Only a whole group of four can end in a sign. `AA` is then one more byte, a zero, which zlib does not read.
        format!("{VERSION}.{payload}{}", if payload.ends_with(SIGNS) { "AA" } else { "" })
    });
    link.filter(|link| link.len() <= MAX_LENGTH).ok_or(Fault::TooLongForLink)
}

/// The pattern file in a link. Text that has stuck to the link's end is ignored, and so is the loss of final signs.
pub fn file_in(link: &str) -> Result<Vec<u8>, Fault> {
    let (version, payload) = link.split_once('.').ok_or(Fault::Link)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Fault::NewerLink),
        _ => return Err(Fault::Link),
    }
    let is_base64 = |symbol: char| symbol.is_ascii_alphanumeric() || SIGNS.contains(&symbol);
    let payload = payload.split(|symbol| !is_base64(symbol)).next().unwrap_or_default();
    // The last characters may not make a whole group. They hold only the checksum, which is made again and compared.
    let mut zipped =
        BASE64_URL_SAFE_NO_PAD.decode(&payload[..payload.len() / 4 * 4]).map_err(|_| Fault::Link)?;
    let mut decoder = DeflateDecoder::new(zipped.get(ZLIB_HEADER..).ok_or(Fault::Link)?);
    let file = read_capped(&mut decoder, Fault::Link)?;
    let length = ZLIB_HEADER + decoder.total_in() as usize;
    zipped.truncate(length);
    zipped.extend(adler2::adler32_slice(&file).to_be_bytes());
    let whole = BASE64_URL_SAFE_NO_PAD.encode(zipped);
    if payload.starts_with(whole.trim_end_matches(SIGNS)) { Ok(file) } else { Err(Fault::Link) }
}
