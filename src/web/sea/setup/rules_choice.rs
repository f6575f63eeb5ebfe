//! The button that names the rules, and the choice that it opens.

use kletka::sea::{Action, Ruleset};
use leptos::prelude::*;

use crate::{
    browser::{keys::focus_soon, sound},
    sea::{board::Hull, state::Sea, words},
    text::{Say, sea::rulesets as t},
    widgets::{Button, Dialog},
};

#[component]
pub fn RulesChoice(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let present = untrack(|| sea.game().ruleset());
    let label = Signal::derive(move || t::RULES_NAMED.with(&[&words::ruleset(present)]).get());
    let can_choose = move || sea.game().can_choose_rules();
    let option = move |ruleset: Ruleset| {
        let choose = move |_| {
            sound::play(sound::TAP);
            open.set(false);
            if ruleset != present {
                sea.act(Action::SetRuleset(ruleset));
                focus_soon(".rules-choice");
            }
        };
        let about = match ruleset {
            Ruleset::School => t::ABOUT_SCHOOL,
            Ruleset::Classic => t::ABOUT_CLASSIC,
            Ruleset::Salvo => t::ABOUT_SALVO,
        };
        let hull = |(index, &decks)| view! { <Hull decks kind=ruleset.class(index) /> };
        view! {
            <button
                type="button"
                class="button option"
                aria-pressed=(ruleset == present).to_string()
                on:click=choose
            >
                <b>{words::ruleset(ruleset)}</b>
                <span class="fleet">{ruleset.ships().iter().enumerate().map(hull).collect_view()}</span>
                <span>{about}</span>
            </button>
        }
    };
    let options = move || Ruleset::ALL.into_iter().filter(move |&ruleset| can_choose() || ruleset == present);
    view! {
        <Button label icon="unfold" class="rules-choice" press=move || open.set(true) />
        <Dialog open title=t::WHICH_RULES>
            <div class="options">{move || options().map(option).collect_view()}</div>
            {move || (!can_choose()).then(|| view! { <p class="soft">{t::RULES_ARE_SET}</p> })}
        </Dialog>
    }
}
