//! A zip with patterns and their rule files.

use std::io::Cursor;

use zip::ZipArchive;

use super::common::read_capped;
use crate::life::Fault;

const PATTERNS: [&str; 6] = ["rle", "mc", "mcl", "cells", "lif", "life"];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A zip holds notes and scripts too, so here a file's name must say what the file is.
pub struct Zip<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    pub rule_files: Vec<usize>,
    /// The index and the path of each pattern. Those that lie least deep come first.
    pub patterns: Vec<(usize, String)>,
}

impl<'a> Zip<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Fault> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Zip)?;
        let (mut rule_files, mut patterns) = (Vec::new(), Vec::new());
        for (index, path) in archive.file_names().enumerate() {
            let path = path.map_err(|_| Fault::Zip)?;
            let name = path.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
            match name.trim_end_matches(".gz").rsplit('.').next() {
                // A Mac adds a hidden file of the same name for each.
                _ if name.starts_with('.') => {}
                Some("rule") => rule_files.push(index),
                Some(extension) if PATTERNS.contains(&extension) => patterns.push((index, path.to_string())),
                _ => {}
            }
        }
        patterns.sort_by_key(|(_, path)| path.matches('/').count());
        Ok(Self { archive, rule_files, patterns })
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, Fault> {
        read_capped(self.archive.by_index(index).map_err(|_| Fault::Zip)?, Fault::Zip)
    }
}
