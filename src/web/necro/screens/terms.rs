//! The start screen's choice of a necromancer, a region and a curse.

use kletka::necro::{Ruleset, ruleset::Prize};
use leptos::prelude::*;

use crate::{
    browser::sound,
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Award},
    },
    text::{Phrase, Say, live, necro as t},
    widgets::Button,
};

const RULES: &Ruleset = Ruleset::CURRENT;

/// The regions and the curses are shown once there is more than one to choose from. `remark` is told of each choice.
#[component]
pub fn Terms(necro: Necro, remark: RwSignal<Option<Phrase>>) -> impl IntoView {
    let terms = Memo::new(move |_| necro.profile().terms());
    // What has not been earned answers a press by saying how to earn it.
    let choose = move |prize: Prize| {
        let Award { name, about, .. } = words::award(prize);
        remark.set(match prize {
            _ if !necro.profile().has(prize) => Some(words::how_to_earn(prize)),
            Prize::Curse(0) => None,
            Prize::Curse(2..) => Some(t::quirks::WITH_THE_EARLIER.with(&[&about])),
            _ => Some(t::NAMED.with(&[&name, &about])),
        });
        necro.change_profile(|profile| _ = profile.choose(prize));
    };
    let portrait = move |prize: Prize| {
        let Award { href, name, .. } = words::award(prize);
        let name = live(move || name.get());
        let is_earned = move || necro.profile().has(prize);
        let is_chosen =
            move || [Prize::Hero(terms.get().hero), Prize::Region(terms.get().region)].contains(&prize);
        let press = move |_| {
            sound::play(if is_earned() { sound::TAP } else { sound::REFUSAL });
            choose(prize);
        };
        view! {
            <button
                type="button"
                class="button hero"
                class:locked=move || !is_earned()
                aria-label=name
                title=name
                aria-pressed=move || is_chosen().to_string()
                on:click=press
            >
                <Picture href />
            </button>
        }
    };
    let has_regions =
        move || RULES.regions[1..].iter().any(|row| necro.profile().has(Prize::Region(row.region)));
    let shift_curse = move |by: i8| {
        choose(Prize::Curse(terms.get().curse.saturating_add_signed(by).min(RULES.curses.len() as u8)));
    };
    view! {
        <fieldset class="choice">
            <legend>{t::WHO_PLAYS}</legend>
            <div>{RULES.heroes.iter().map(|row| portrait(Prize::Hero(row.hero))).collect_view()}</div>
        </fieldset>
        <fieldset class="choice" hidden=move || !has_regions()>
            <legend>{t::regions::REGION}</legend>
            <div>{RULES.regions.iter().map(|row| portrait(Prize::Region(row.region))).collect_view()}</div>
        </fieldset>
        <fieldset class="choice curse" hidden=move || !necro.profile().has(Prize::Curse(1))>
            <legend>{t::quirks::CURSES}</legend>
            <div>
                <Button
                    label=t::quirks::FEWER_CURSES
                    icon="lighter"
                    class="bare"
                    press=move || shift_curse(-1)
                />
                <Picture href="#up-curse" />
                <output
                    data-testid="curse"
                    prop:textContent=live(move || terms.get().curse.to_string())
                ></output>
                <Button
                    label=t::quirks::MORE_CURSES
                    icon="heavier"
                    class="bare"
                    press=move || shift_curse(1)
                />
            </div>
        </fieldset>
    }
}
