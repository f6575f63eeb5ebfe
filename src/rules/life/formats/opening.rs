//! Opens what was picked, dropped, pasted or linked, and finds its rule. The content decides the format.

use serde::{Deserialize, Serialize};

use super::{
    codecs::{apgcode, macrocell, mcell, plaintext, rle},
    common::{Pattern, RawPattern, Rulebook, lines, text},
    link, zip_archive,
};
use crate::life::{Fault, ReadError, Rule, memory};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opened {
    Pattern(Pattern, Remarks),
    /// A rule file that has come alone.
    Rule(Rule),
}

/// What the player should know of how a pattern was opened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    /// How many more patterns there were among the files.
    pub others: usize,
}

impl Opened {
    pub fn pattern(self) -> Result<Pattern, ReadError> {
        if let Self::Pattern(pattern, _) = self { Ok(pattern) } else { Err(Fault::NoPattern.into()) }
    }
}

impl Rulebook<'_> {
    /// Opens the first pattern among some files, of which the rest may be its rule files.
    pub fn open(mut self, files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Opened, ReadError> {
        let (mut first, mut others, mut length) = (None, 0, 0);
        let mut take = |bytes: &[u8]| {
            let mut text = text::decode(bytes)?;
            length += text.len();
            text::check_length(length)?;
            self.take_from(&mut text)?;
            match &first {
                _ if text.trim().is_empty() => {}
                None => first = Some(text),
                Some(_) => others += 1,
            }
            Ok(())
        };
        let mut unread = 0;
        for file in files {
            let bytes = file.as_ref();
            text::check_length(bytes.len())?;
            if zip_archive::is_zip(bytes) {
                unread += zip_archive::unzip(bytes, &mut take)?
            } else {
                take(bytes)?
            }
        }
        let Some(text) = first else { return Ok(Opened::Rule(self.first()?.ok_or(Fault::NoPattern)?)) };
        let raw = memory::within_share(|| self.read(&text)).ok_or(Fault::Memory)??;
        drop(text);
        let remarks = Remarks { others: others + unread };
        // Moving the cells into place builds them again, so that step has a share of memory of its own.
        Ok(Opened::Pattern(memory::within_share(|| raw.finish()).ok_or(Fault::Memory)??, remarks))
    }

    pub fn open_link(self, link: &str) -> Result<Opened, ReadError> {
        self.open([link::file_in(link)?])
    }

    /// A clipboard holds all sorts of text, and a word such as `bob` is sound RLE. So pasted text counts as a pattern
    /// only if it has a header, is an apgcode, or has live cells and more structure than a word.
    pub fn open_pasted(self, text: &str) -> Result<Opened, ReadError> {
        let line = text.trim();
        if apgcode::is_only_a_name(line) {
            return Err(Fault::ApgcodeWithoutCells.into());
        }
        let is_word = !line.contains(['\n', '\r', '$', '=']);
        let is_one_run = line.ends_with('!') && line.contains(|symbol: char| symbol.is_ascii_digit());
        let is_one_row = line.len() >= 3 && line.chars().all(|symbol| matches!(symbol, '.' | 'O'));
        if is_word && !is_one_run && !is_one_row && apgcode::shape_of(line).is_none() {
            return Err(Fault::NoPattern.into());
        }
        match self.open([text])? {
            Opened::Pattern(pattern, _)
                if pattern.board.cells.is_empty() && rle::find_header(text).is_none() =>
            {
                Err(Fault::NoPattern.into())
            }
            opened => Ok(opened),
        }
    }

    fn read(&self, text: &str) -> Result<RawPattern, ReadError> {
        let first = lines(text).map(|line| line.1).find(|line| !line.is_empty()).ok_or(Fault::NoPattern)?;
        let data =
            lines(text).map(|line| line.1).filter(|line| !line.is_empty() && !line.starts_with(['#', '!']));
        let version = first.get(..10).map(str::to_ascii_lowercase).unwrap_or_default();
        let all = |test: fn(&str) -> bool| data.clone().next().is_some() && data.clone().all(test);

        if let Some(shape) = apgcode::shape_of(text) {
            apgcode::read(shape)
        } else if first.starts_with("[M2]") {
            macrocell::read(text, self)
        } else if first.starts_with("#MCell") {
            mcell::read(text, self)
        } else if let Some(header) = rle::find_header(text) {
            rle::read(text, Some(header), self)
        } else if version == "#life 1.06" || all(|line| plaintext::read_pair(line).is_some()) {
            plaintext::read_list(text, self)
        } else if version == "#life 1.05" || (first.starts_with('#') && all(plaintext::is_row)) {
            plaintext::read_blocks(text, self)
        } else if (first.starts_with('!') && !data.clone().any(|line| line.contains('$')))
            || plaintext::is_offset(first)
            || all(plaintext::is_row)
        {
            plaintext::read_plaintext(text, self)
        } else {
            rle::read(text, None, self)
        }
    }
}

/// Reads a file that needs no other.
pub fn read(bytes: &[u8]) -> Result<Pattern, ReadError> {
    Rulebook::default().open([bytes])?.pattern()
}

pub fn read_link(link: &str) -> Result<Pattern, ReadError> {
    Rulebook::default().open_link(link)?.pattern()
}
