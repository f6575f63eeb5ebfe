//! The controls that are there when looked for: tools, time, the world, and files.

use kletka::life::{Action, read_count};
use leptos::prelude::*;

use super::{about::About, editing::Editing, entry::Entry, files::Files, identity::Identify, world::World};
use crate::{
    life::{
        controls::{ActionButton, Pens},
        state::{Inquiry, Life},
    },
    text::life as t,
    widgets::Button,
};

#[component]
pub fn Panel(life: Life, inquiry: Inquiry) -> impl IntoView {
    view! {
        <section class="life-panel" aria-label=t::MORE>
            <Pens life />
            <Identify inquiry />
            <Editing life />
            <Time life />
            <World life />
            <Files life inquiry />
            <About life />
            <Button label=t::SHOW_ME icon="play" press=move || life.begin_the_tour() />
        </section>
    }
}

#[component]
fn Time(life: Life) -> impl IntoView {
    let go = move |text: String| {
        let generation = read_count(&text);
        match generation {
            Some(generation) => life.act(Action::GoTo(generation)),
            None => life.status().complain(t::NOT_A_COUNT),
        }
        generation.is_some()
    };
    view! {
        <div class="row group">
            <ActionButton life label=t::STEP_BACK icon="back" action=Action::StepBack />
            <Colours life />
        </div>
        <Entry label=t::GO_TO button=t::GO value="1000".to_owned() send=go />
    }
}

#[component]
fn Colours(life: Life) -> impl IntoView {
    let ages = move || life.game().settings().ages;
    let why_not = move || match life.game().settings() {
        settings if settings.flashes => Some(t::FLASHES_ARE_ON),
        settings => settings.pictures.then_some(t::IN_PICTURE_MODE),
    };
    view! { <Button label=t::AGES pressed=ages why_not press=move || life.set_ages(!untrack(ages)) /> }
}
