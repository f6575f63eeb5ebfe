//! Changes the board's rule and edges, and asks before any cells are cut off.

use kletka::life::{Action, Edges, Refusal, Rule, Size, Twist, formats::Fault};

use super::{my_patterns::MyPatterns, session::Session, status::Status};
use crate::{
    life::words,
    text::{
        life::{self as t, families as f},
        site,
    },
};

#[derive(Clone, Copy)]
pub struct World {
    session: Session,
    status: Status,
    patterns: MyPatterns,
}

impl World {
    pub(super) fn new(session: Session, status: Status, patterns: MyPatterns) -> Self {
        Self { session, status, patterns }
    }

    /// `edges` is given a size that holds the pattern. If it makes no edges, the board keeps its own.
    pub fn set_edges(self, edges: impl FnOnce(Size) -> Option<Edges> + 'static) {
        self.change(None, edges);
    }

    /// Without `edges`, the board keeps its own.
    pub fn set_rule(self, rule: Rule, edges: Option<Edges>) {
        self.change(Some(rule), move |_| edges);
    }

    pub fn set_rule_file(self, name: &str, edges: Option<Edges>) {
        self.patterns.with_rule_file(name, move |rule| self.set_rule(rule, edges));
    }

    /// A grid may follow the rule, after a colon. The name of the board's rule stands for that rule. Any other name is
    /// looked for among the built-in rules, and then among the rule files. Says whether the text could be read.
    pub fn set_typed(self, text: &str) -> bool {
        let (name, grid) = text.split_once(':').map_or((text, None), |(name, grid)| (name, Some(grid)));
        let known = self.session.game().rule().clone();
        let rule = if name.trim() == known.to_string() { Ok(known) } else { name.parse() };
        let edges = grid
            .map(|grid| grid.parse().map_err(|fault| Fault::Grid(grid.chars().take(60).collect(), fault)))
            .transpose();
        let outcome = match rule {
            Ok(rule) => edges.map(|edges| self.set_rule(rule, edges)),
            Err(_) if self.patterns.has_rule_file(name) => edges.map(|edges| self.set_rule_file(name, edges)),
            Err(fault) => Err(Fault::Rule(name.to_owned(), fault)),
        };
        outcome.inspect_err(|fault| self.status.complain(t::CANNOT_SET.with(&[&words::fault(fault)]))).is_ok()
    }

    fn change(self, rule: Option<Rule>, edges: impl FnOnce(Size) -> Option<Edges> + 'static) {
        self.session.with_cells(move |current| {
            let before = current.game().board().edges;
            let edges = edges(current.game().size_for_edges()).unwrap_or(before);
            let rule = rule.unwrap_or_else(|| current.game().rule().clone());
            let action = move |may_cut| Action::SetWorld { rule: rule.clone(), edges, may_cut };
            match (current.act(action(false)), edges) {
                (Err(Refusal::WouldCutOff(_)), _) => {
                    self.status.propose(t::CUT_THEM_OFF, move || self.session.act(action(true)));
                    self.status.propose(site::CANCEL, move || self.status.clear());
                }
                // What the game has said of merged states comes first.
                _ if edges == before || self.status.message().is_some() => {}
                (_, Edges::Twisted(_, Twist::Klein(..) | Twist::Cross)) => {
                    self.status.say(f::COMES_BACK_MIRRORED)
                }
                (_, Edges::Twisted(..)) => self.status.say(f::ARROWS_MEET),
                _ => {}
            }
        });
    }
}
