//! A zip with a pattern and its rule files.

use std::io::Cursor;

use zip::ZipArchive;

use super::common::read_capped;
use crate::life::Fault;

const PATTERNS: [&str; 6] = ["rle", "mc", "mcl", "cells", "lif", "life"];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Gives `take` each rule file, and the first of the patterns that lie least deep. Returns how many other patterns
/// there are. A zip holds notes and scripts too, so here a file's name must say what the file is.
pub fn unzip(bytes: &[u8], take: &mut dyn FnMut(&[u8]) -> Result<(), Fault>) -> Result<usize, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Zip)?;
    let (mut wanted, mut patterns) = (Vec::new(), Vec::new());
    for (index, name) in archive.file_names().enumerate() {
        let name = name.map_err(|_| Fault::Zip)?.to_ascii_lowercase();
        match name.trim_end_matches(".gz").rsplit('.').next() {
            // A Mac adds a hidden file of the same name for each.
            _ if name.rsplit('/').next().is_some_and(|name| name.starts_with('.')) => {}
            Some("rule") => wanted.push(index),
            Some(extension) if PATTERNS.contains(&extension) => {
                patterns.push((name.matches('/').count(), index))
            }
            _ => {}
        }
    }
    wanted.extend(patterns.iter().min().map(|&(_, index)| index));
    for index in wanted {
        take(&read_capped(archive.by_index(index).map_err(|_| Fault::Zip)?, Fault::Zip)?)?;
    }
    Ok(patterns.len().saturating_sub(1))
}
