//! Opens what was picked, dropped, pasted or linked, and finds its rule. The content decides the format.

use serde::{Deserialize, Serialize};

use super::{
    codecs::{apgcode, macrocell, mcell, plaintext, rle},
    common::{Pattern, RawPattern, Rulebook, lines, text},
    link,
    zip_archive::{Zip, is_zip},
};
use crate::life::{Caption, Fault, MAX_NAME, ReadError, Rule, memory};

/// No more patterns than this are offered from one text or one zip.
const MOST_LISTED: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opened {
    Pattern(Pattern, Remarks),
    /// A rule file that has come alone.
    Rule(Rule),
}

/// What the player should know of how a pattern was opened.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    /// All the patterns among the files, the opened one included.
    pub patterns: Vec<Listed>,
    /// The line of the file on which the script's mistake stands.
    pub mistake_line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// The place of its file among those that were given.
    pub file: usize,
    /// Its name in a zip, or else the name in its comments, if it has one.
    pub name: String,
}

impl Opened {
    pub fn pattern(self) -> Result<Pattern, ReadError> {
        if let Self::Pattern(pattern, _) = self { Ok(pattern) } else { Err(Fault::NoPattern.into()) }
    }
}

/// The patterns among some files, of which only the chosen one is kept.
struct Gathering<'a> {
    rules: Rulebook<'a>,
    listed: Vec<Listed>,
    chosen: usize,
    /// The chosen pattern's text, after a blank line for each line of its file that came before it.
    text: Option<String>,
    /// The bytes of text so far.
    length: usize,
}

impl Gathering<'_> {
    /// Decodes a file, and takes out the rule files that it holds.
    fn decode(&mut self, bytes: &[u8]) -> Result<String, Fault> {
        let mut text = text::decode(bytes)?;
        self.length += text.len();
        text::check_length(self.length)?;
        self.rules.take_from(&mut text).map(|()| text)
    }

    /// Says whether the pattern is the chosen one.
    fn list(&mut self, file: usize, name: &str) -> bool {
        self.listed.push(Listed { file, name: name.trim().chars().take(MAX_NAME).collect() });
        self.listed.len() == self.chosen + 1
    }

    fn add_text(&mut self, file: usize, bytes: &[u8]) -> Result<(), Fault> {
        let text = self.decode(bytes)?;
        let parts = if text.trim().is_empty() { Vec::new() } else { rle::split(&text) };
        let (mut start, mut chosen) = (0, None);
        for part in parts.iter().take(MOST_LISTED.saturating_sub(self.listed.len())) {
            let comments = lines(part).map(|line| line.1).take_while(|line| !line.contains('$'));
            let name = comments.take(MOST_LISTED).find_map(|line| line.strip_prefix("#N"));
            if self.list(file, name.unwrap_or_default()) {
                chosen = Some(start..start + part.len());
            }
            start += part.len();
        }
        match chosen {
            Some(span) if span.len() == text.len() => self.text = Some(text),
            Some(span) => {
                self.text = Some("\n".repeat(text[..span.start].matches('\n').count()) + &text[span])
            }
            None => {}
        }
        Ok(())
    }

    fn add_zip(&mut self, file: usize, bytes: &[u8]) -> Result<(), Fault> {
        let mut zip = Zip::new(bytes)?;
        for index in zip.rule_files.clone() {
            self.decode(&zip.read(index)?)?;
        }
        for (index, path) in std::mem::take(&mut zip.patterns).into_iter().take(MOST_LISTED) {
            if self.list(file, &stem(&path)) {
                self.text = Some(self.decode(&zip.read(index)?)?);
            }
        }
        Ok(())
    }
}

/// A file's name without its folders and its ending, as the name of a pattern.
pub fn stem(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    let name = name.strip_suffix(".gz").unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned()
}

/// The line of a text on which its script's mistake stands.
fn line_of_mistake(text: &str, caption: &Caption) -> Option<usize> {
    let mistake = caption.script().mistake.as_ref()?;
    let at_fault = caption.comments().split('\n').nth(mistake.line - 1)?.trim();
    let earlier =
        caption.comments().split('\n').take(mistake.line - 1).filter(|line| line.contains(at_fault));
    lines(text).filter(|line| line.1.contains(at_fault)).nth(earlier.count()).map(|line| line.0)
}

impl Rulebook<'_> {
    /// Opens the first pattern among some files, of which the rest may be its rule files.
    pub fn open(self, files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Opened, ReadError> {
        self.open_one_of(files, 0)
    }

    /// Opens the pattern that has this place in [`Remarks::patterns`].
    pub fn open_one_of(
        self,
        files: impl IntoIterator<Item = impl AsRef<[u8]>>,
        chosen: usize,
    ) -> Result<Opened, ReadError> {
        let mut gathering = Gathering { rules: self, listed: Vec::new(), chosen, text: None, length: 0 };
        for (place, file) in files.into_iter().enumerate() {
            let bytes = file.as_ref();
            text::check_length(bytes.len())?;
            if is_zip(bytes) { gathering.add_zip(place, bytes)? } else { gathering.add_text(place, bytes)? }
        }
        let Gathering { rules, listed, text, .. } = gathering;
        let Some(text) = text else { return Ok(Opened::Rule(rules.first()?.ok_or(Fault::NoPattern)?)) };
        let (raw, caption) =
            memory::within_share(|| rules.read(&text)).ok_or(Fault::Memory)??.take_caption()?;
        let remarks = Remarks { patterns: listed, mistake_line: line_of_mistake(&text, &caption) };
        drop(text);
        // Moving the cells into place builds them again, so that step has a share of memory of its own.
        Ok(Opened::Pattern(memory::within_share(|| raw.finish(caption)).ok_or(Fault::Memory)??, remarks))
    }

    pub fn open_link(self, link: &str) -> Result<Opened, ReadError> {
        self.open([link::file_in(link)?])
    }

    /// A clipboard holds all sorts of text, and a word such as `bob` is sound RLE. So pasted text counts as a pattern
    /// only if it has a header, is an apgcode, or has live cells and more structure than a word.
    pub fn open_pasted(self, text: &str, chosen: usize) -> Result<Opened, ReadError> {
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
        match self.open_one_of([text], chosen)? {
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
