//! Online matches that are not at the front, and whose friends have yet to learn how they ended.

use super::{Game, Table};
use crate::sea::online::{Match, Secret};

/// A friend who stays away for longer than this after the first attempt is not told.
const DAYS_OF_TRYING: u32 = 7;

/// A match that the player has left. It is kept until the friend knows, since the line may be down, and the relay may
/// lose what it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LeftMatch {
    pub table: Table,
    /// The day on which the relay first took it.
    pub first_sent_on: Option<u32>,
}

impl LeftMatch {
    /// Call it on each day that the relay takes the left.
    pub fn has_expired(&mut self, day: u32) -> bool {
        day.abs_diff(*self.first_sent_on.get_or_insert(day)) >= DAYS_OF_TRYING
    }
}

impl Game {
    /// The matches that need the relay: the one at the front, those that were left, and those that were put aside with
    /// a result that the friend may not know.
    pub fn matches_to_connect(&self) -> impl Iterator<Item = &Match> {
        let is_settled = |online: &Match| online.is_closed() || (online.is_verified() && online.is_delivered);
        let is_unsettled =
            move |table: &&Table| table.winner().is_some() && !table.online().is_none_or(is_settled);
        let left = self.left_matches.iter().map(|left| &left.table);
        let tables = [&self.table].into_iter().chain(self.aside.iter().filter(is_unsettled)).chain(left);
        tables.filter_map(Table::online)
    }

    /// Whether the player has left a match, and the relay has not heard of that yet.
    pub fn has_unreported_leaving(&self) -> bool {
        self.left_matches.iter().any(|left| left.first_sent_on.is_none())
    }

    /// Throws a table away. A friend online who may be waiting is still told.
    pub(super) fn discard(&mut self, table: Table) {
        if table.online().is_some_and(Match::has_a_reader) {
            self.left_matches.push(LeftMatch { table, first_sent_on: None });
        }
    }

    pub(in crate::sea) fn match_of(&self, secret: Secret) -> Option<&Match> {
        let left = self.left_matches.iter().map(|left| &left.table);
        self.tables().chain(left).find(|table| table.has_secret(secret))?.online()
    }

    pub(in crate::sea) fn table_of_mut(&mut self, secret: Secret) -> Option<&mut Table> {
        let left = self.left_matches.iter_mut().map(|left| &mut left.table);
        [&mut self.table]
            .into_iter()
            .chain(&mut self.aside)
            .chain(left)
            .find(|table| table.has_secret(secret))
    }

    pub(in crate::sea) fn has_left(&self, secret: Secret) -> bool {
        self.left_matches.iter().any(|left| left.table.has_secret(secret))
    }

    pub(in crate::sea) fn left_match_mut(&mut self, secret: Secret) -> Option<&mut LeftMatch> {
        self.left_matches.iter_mut().find(|left| left.table.has_secret(secret))
    }

    pub(in crate::sea) fn forget(&mut self, secret: Secret) {
        self.left_matches.retain(|left| !left.table.has_secret(secret));
    }
}

impl Table {
    fn has_secret(&self, secret: Secret) -> bool {
        self.online().is_some_and(|online| online.secret() == secret)
    }
}
