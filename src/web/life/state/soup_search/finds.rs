//! The way from the search's lists to the board, and back.

use kletka::life::{
    Action, Caption,
    formats::Pattern,
    job::{Job, Reply},
    search::{Search, Sighting},
};
use leptos::prelude::*;

use super::SoupSearch;
use crate::{
    life::state::session::CurrentGame,
    text::{Phrase, Say, life::discovery as t},
};

/// Rewind goes back so many generations before an object forms.
const REWOUND: u64 = 20;

impl SoupSearch {
    /// Whether the board should offer the way back to the search, which is running or has put a soup there.
    pub fn is_at_hand(self) -> bool {
        let shows_a_soup =
            || self.opened_soup.get().is_some_and(|opened| opened == self.session.game().opened());
        (self.is_running() || shows_a_soup()) && !self.session.is_away()
    }

    /// Puts a soup on the board, in place of the search's dialog.
    pub fn open_soup(self, soup: u64, news: Phrase) {
        let pattern = |search: &Search| Pattern {
            board: search.soups().board(soup),
            caption: Caption::new(&t::SOUP.with(&[&search.soups().id(soup)]).get(), "", ""),
        };
        let Some(pattern) = untrack(|| self.read(pattern)) else { return };
        self.is_shown.set(false);
        self.opener.show_example(pattern, news);
        self.session.with_cells(move |current| self.opened_soup.set(Some(current.game().opened())));
    }

    /// Takes the soup that has just been opened to where an object forms. The outline stays for the player to watch that.
    fn go_to(self, current: &CurrentGame, Sighting { generation, place }: Sighting) {
        self.status.keeping_the_message(|| _ = current.act(Action::GoTo(generation)));
        self.viewport.mark(0..=u64::MAX, vec![place]);
        self.status.propose(t::REWIND, move || {
            self.status
                .keeping_the_message(|| self.session.act(Action::GoTo(generation.saturating_sub(REWOUND))));
            self.status.reword(t::WATCH_IT_FORM);
        });
    }

    /// Opens the first soup that made an object, at the generation and the place where the object forms.
    pub fn open_find(self, apgcode: String) {
        let find =
            |search: &Search| Some((search.soups().clone(), search.tally().census.get(&apgcode)?.first_soup));
        let Some((soups, soup)) = self.read(find).flatten() else { return };
        let name = self.library.names(soups.rule()).describe(&apgcode);
        self.locating.start(async move {
            match self.locating.run(Job::Locate(soups, soup, apgcode), Vec::new()).await {
                Ok((Reply::Located(Some(sighting)), _)) => {
                    self.open_soup(soup, t::FORMS_HERE.with(&[&name, &sighting.generation]));
                    self.session.with_cells(move |current| self.go_to(current, sighting));
                }
                Ok(_) => self.open_soup(soup, t::IS_NOT_THERE.into()),
                Err(_) => self.report_a_failure(),
            }
        });
    }
}
