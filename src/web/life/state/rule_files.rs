//! The rule files that have been opened, by their names.

use kletka::{
    life::Rule,
    stored::archive::{Entry, List},
};

use super::Life;

impl Life {
    /// In the order of the alphabet, and each once.
    pub fn rule_file_names(self) -> Vec<String> {
        let mut names: Vec<_> =
            self.shelving.shelf().list(List::RuleFiles).map(Entry::rule).map(String::from).collect();
        names.extend(self.shelving.unstored_rules().iter().map(Rule::to_string));
        names.sort_by_key(|name| name.to_lowercase());
        names.dedup_by(|name, other| name.eq_ignore_ascii_case(other));
        names
    }

    pub fn has_rule_file(self, name: &str) -> bool {
        self.rule_file_names().iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
    }

    /// Gives `then` the latest rule file of this name, once that has been read.
    pub fn with_rule_file(self, name: &str, then: impl FnOnce(Rule) + 'static) {
        let is_meant = |rule: &Rule| rule.to_string().eq_ignore_ascii_case(name.trim());
        let unstored = self.shelving.unstored_rules().into_iter().rfind(is_meant);
        let stored = self.shelving.shelf().rule_file(name).cloned();
        if let Some(rule) = unstored {
            then(rule);
        } else if let Some(entry) = stored {
            self.with_entry(entry, |pattern| then(pattern.board.rule));
        }
    }
}
