//! What may follow `#` in the address of Life's page or of its embed.

use super::codecs::apgcode;

const PACKED: &str = "p=";
const PLAY: &str = "&play";
/// The ends of the paths that such a fragment follows.
const PAGES: [&str; 2] = ["/life", "/life/embed"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fragment {
    pub target: Target,
    /// Whether the pattern starts to run as it opens.
    pub plays: bool,
    /// The generations a second at which it then runs, unless that is left to the pattern and the page.
    pub rate: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    /// A whole pattern, as [`write_link`](super::write_link) packs it.
    Packed(String),
    Apgcode(String),
    /// A figure or an entry of the catalogue.
    Named(String),
}

impl Target {
    /// A name in lower case, with a hyphen between its words.
    pub fn named(name: &str) -> Self {
        let plain = name.to_lowercase().replace(['\'', '’'], "");
        let words: Vec<_> =
            plain.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        Self::Named(words.join("-"))
    }
}

impl Fragment {
    /// Punctuation that has stuck to the end is ignored. A fragment with some other `key=value` is not ours.
    pub fn read(fragment: &str) -> Option<Self> {
        let (body, play) =
            fragment.split_once(PLAY).map_or((fragment, None), |(body, rest)| (body, Some(rest)));
        let digits = play
            .and_then(|rest| rest.strip_prefix('=')?.split(|symbol: char| !symbol.is_ascii_digit()).next());
        let word = body.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
        let target = match body.strip_prefix(PACKED) {
            Some(packed) => Target::Packed(packed.to_owned()),
            None if word.is_empty() || word.contains('=') => return None,
            None if apgcode::shape_of(word).is_some() || apgcode::is_only_a_name(word) => {
                Target::Apgcode(word.to_owned())
            }
            None => Target::Named(word.to_owned()),
        };
        Some(Self { target, plays: play.is_some(), rate: digits.and_then(|digits| digits.parse().ok()) })
    }

    /// The fragment of a link of ours, in a text of one line such as a message or the HTML of an embed.
    pub fn within(text: &str) -> Option<&str> {
        let mut words = Some(text.trim()).filter(|text| !text.contains('\n'))?.split([' ', '"', '<', '>']);
        words.find_map(|word| {
            let (address, fragment) = word.split_once('#').or(word.split_once("%23"))?;
            let path = address.split('?').next()?.trim_end_matches("index.html").trim_end_matches('/');
            PAGES.iter().any(|page| path.ends_with(page)).then_some(fragment)
        })
    }

    pub fn write(&self) -> String {
        let rate = self.rate.map(|rate| format!("={rate}")).unwrap_or_default();
        let play = if self.plays { format!("{PLAY}{rate}") } else { String::new() };
        match &self.target {
            Target::Packed(packed) => format!("{PACKED}{packed}{play}"),
            Target::Apgcode(word) | Target::Named(word) => format!("{word}{play}"),
        }
    }
}
