//! How Battleship's and Necromancer's links are packed. This is frozen.
//!
//! A link's value is `VERSION.DATA`. DATA is URL-safe Base64 of a checksum, the scrambled content, and a zero. The
//! zero keeps the link from ending in a sign, which chat programs leave out. The scrambling only keeps the content
//! from being read at a glance.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use crate::rng::Seed;

/// The most characters that are read. The longest real link has about 200.
const LONGEST: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkError {
    /// The link is cut short, or has been changed on the way.
    Damaged,
    Newer,
}

pub fn pack(version: u32, content: &[u8]) -> String {
    let checksum = adler2::adler32_slice(content);
    let bytes = [&checksum.to_le_bytes(), &scrambled(content, checksum)[..], &[0]].concat();
    format!("{version}.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

/// Whatever has stuck to the end of the text, such as the full stop of a sentence, is ignored.
pub fn unpack(version: u32, text: &str) -> Result<Vec<u8>, LinkError> {
    let (found, data) = text.split_once('.').ok_or(LinkError::Damaged)?;
    match found.parse::<u32>() {
        Ok(found) if found == version => content_of(data).ok_or(LinkError::Damaged),
        Ok(found) if found > version => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

fn content_of(data: &str) -> Option<Vec<u8>> {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let data: Vec<u8> = data.bytes().take(LONGEST).take_while(is_base64).collect();
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(data).ok()?;
    let (checksum, content) = bytes.strip_suffix(&[0])?.split_first_chunk()?;
    let checksum = u32::from_le_bytes(*checksum);
    let content = scrambled(content, checksum);
    (adler2::adler32_slice(&content) == checksum).then_some(content)
}

/// Scrambling twice restores the bytes.
fn scrambled(bytes: &[u8], checksum: u32) -> Vec<u8> {
    let mut noise = Seed(checksum.into()).rng();
    bytes.iter().map(|byte| byte ^ noise.word() as u8).collect()
}
