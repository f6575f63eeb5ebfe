//! Today's run, before it is begun.

use kletka::necro::{Setup, ruleset::Prize};
use leptos::prelude::*;

use super::list::{Item, List};
use crate::{
    browser::clock,
    necro::{
        state::Necro,
        words::{self, Award},
    },
    text::{Phrase, necro as t},
    widgets::{Button, DailyLine},
};

#[component]
pub fn Daily(necro: Necro) -> impl IntoView {
    let today = clock::today();
    let streak = necro.profile().streak;
    view! {
        <div class="invitation">
            <Button label=t::PLAY_IT icon="play" press=move || necro.start_daily(today) />
            <List items=terms_of(Setup::daily(today)) />
            <DailyLine streak />
            <p>{if streak.has_played(today) { t::NOT_FIRST_ATTEMPT } else { t::ABOUT_FIRST_ATTEMPT }}</p>
        </div>
    }
}

/// A run's necromancer, its region, and its curses and its twist if it has any.
pub fn terms_of(setup: Setup) -> Vec<Item> {
    let item = |prize| {
        let Award { href, name, about, .. } = words::award(prize);
        Item { href, name: Some(name), sentences: vec![about] }
    };
    let terms = setup.terms;
    let curse = (terms.curse > 0).then_some(Prize::Curse(terms.curse));
    let twist = |about: Phrase| Item {
        href: "#up-feat".to_owned(),
        name: Some(t::TWIST.into()),
        sentences: vec![about],
    };
    let prizes = [Prize::Hero(terms.hero), Prize::Region(terms.region)].into_iter().chain(curse);
    prizes.map(item).chain(words::twist(terms).map(twist)).collect()
}
