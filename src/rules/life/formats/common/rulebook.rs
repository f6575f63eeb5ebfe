//! The rule files at hand while a pattern is read: in the pattern's file, beside it, in its zip, or to be fetched.

use super::text;
use crate::life::{
    Fault, Rule, RuleFault, excerpt,
    rule::{RuleFile, in_sections, name_in},
};

const MOST_FILES: usize = 200;
const LONGEST_FILE_NAME: usize = 250;

/// Gives the bytes of the file for a rule's name, if there is one.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

#[derive(Default)]
pub struct Rulebook<'a> {
    /// The text of each rule file. Blank lines stand for whatever came before it, so that line numbers stay true.
    texts: Vec<String>,
    fetch: Option<Fetch<'a>>,
}

impl<'a> Rulebook<'a> {
    pub fn with(fetch: Fetch<'a>) -> Self {
        Self { texts: Vec::new(), fetch: Some(fetch) }
    }

    /// Takes any rule files off the end of a text.
    pub fn take_from(&mut self, text: &mut String) -> Result<(), Fault> {
        let starts = text.match_indices("@RULE").map(|(at, _)| at).filter(|&at| {
            let before = text[..at].trim_end_matches([' ', '\t']);
            (before.is_empty() || before.ends_with('\n')) && name_in(&text[at..]).is_some()
        });
        let mut taken = Vec::new();
        for start in starts.take(MOST_FILES + 1).collect::<Vec<_>>().into_iter().rev() {
            let file = text.split_off(start);
            taken.push("\n".repeat(text.matches('\n').count()) + &file);
            text::check_length(self.texts.iter().chain(&taken).map(String::len).sum())?;
        }
        self.texts.extend(taken.into_iter().rev());
        if self.texts.len() > MOST_FILES { Err(Fault::RuleTooLarge) } else { Ok(()) }
    }

    fn at_hand(&self, name: &str) -> Option<&String> {
        self.texts.iter().find(|text| name_in(text).is_some_and(|its| its.eq_ignore_ascii_case(name)))
    }

    fn text_of(&self, name: &str) -> Result<Option<String>, Fault> {
        let is_file_name = !name.contains(['/', '\\']);
        match self.at_hand(name) {
            Some(text) => Ok(Some(text.clone())),
            None => self
                .fetch
                .filter(|_| is_file_name)
                .and_then(|fetch| fetch(name))
                .map(|bytes| text::decode(&bytes))
                .transpose(),
        }
    }

    /// The rule `Foo-x` takes what it lacks of colours and names from `Foo-shared`.
    fn file(&self, name: &str) -> Result<Option<Rule>, Fault> {
        let Some(mut text) = self.text_of(name)? else { return Ok(None) };
        if let Some((family, _)) = name.rsplit_once('-')
            && let Some(shared) = self.text_of(&format!("{family}-shared"))?
        {
            for (_, line, _) in in_sections(&shared).filter(|line| matches!(line.2, "@COLORS" | "@NAMES")) {
                text.extend(["\n", line]);
            }
        }
        let file = RuleFile::read(&text).map_err(|error| Fault::InRuleFile(excerpt(name), error.into()))?;
        Ok(Some(Rule::File(file.into())))
    }

    /// The first of the files, when they have come without a pattern.
    pub fn first(&self) -> Result<Option<Rule>, Fault> {
        let mut names = self.texts.iter().filter_map(|text| name_in(text));
        names.find(|name| !name.ends_with("-shared")).map_or(Ok(None), |name| self.file(name))
    }

    /// A rule file wins over a built-in rule, but no file is fetched for a plain, History or Super rule.
    pub fn rule(&self, name: &str) -> Result<Rule, Fault> {
        let known = name.parse();
        if (self.at_hand(name).is_some()
            || !matches!(known, Ok(Rule::Plain(_) | Rule::History(_) | Rule::Super(_))))
            && let Some(rule) = self.file(name)?
        {
            return Ok(rule);
        }
        known.map_err(|fault| match fault {
            RuleFault::NeedsFile => Fault::NeedsRuleFile(name.chars().take(LONGEST_FILE_NAME).collect()),
            _ => Fault::Rule(excerpt(name), fault),
        })
    }
}
