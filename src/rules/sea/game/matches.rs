//! The online matches that need the relay, among them those whose friends have yet to learn how they ended.

use super::{Game, Table};
use crate::sea::online::{Match, Secret};

/// A friend who stays away for longer than this after the first attempt is not told.
const DAYS_OF_TRYING: u32 = 7;

impl Game {
    /// The matches that need the relay: the one at the front, those that were left, and those that were put aside with
    /// a result that the friend may not know.
    pub fn matches_to_connect(&self) -> impl Iterator<Item = &Match> {
        let is_settled = |online: &Match| online.is_closed() || (online.is_verified() && online.is_delivered);
        let is_unsettled =
            move |table: &&Table| table.ending().is_some() && !table.online().is_none_or(is_settled);
        let left = self.left_matches.iter().map(|left| &left.table);
        let tables = [&self.table].into_iter().chain(self.aside.iter().filter(is_unsettled)).chain(left);
        tables.filter_map(Table::online)
    }

    /// Whether the player has left a match, and the relay has not heard of that yet.
    pub fn has_unreported_leaving(&self) -> bool {
        self.left_matches.iter().any(|left| left.first_sent_on.is_none())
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

    /// Notes a day on which the relay has taken the news of leaving this match, and says whether it is time to give up.
    pub(in crate::sea) fn note_leaving_sent(&mut self, secret: Secret, day: u32) -> bool {
        let left = self.left_matches.iter_mut().find(|left| left.table.has_secret(secret));
        left.is_some_and(|left| day.abs_diff(*left.first_sent_on.get_or_insert(day)) >= DAYS_OF_TRYING)
    }

    pub(in crate::sea) fn forget(&mut self, secret: Secret) {
        self.left_matches.retain(|left| !left.table.has_secret(secret));
    }
}
