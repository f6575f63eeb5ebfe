//! The More panel, with the controls that are there when looked for: tools, time, the world, and files.

mod about;
mod all_rules;
mod editing;
mod files;
mod identity;
mod my_patterns;
mod text_field;
mod world;

use kletka::life::{Action, read_count};
use leptos::prelude::*;

use self::{
    about::About, all_rules::AllRules, editing::Editing, files::Files, identity::Identify,
    my_patterns::MyPatternsButton, text_field::TextField, world::RuleAndEdges,
};
use crate::{
    life::{
        controls::{ActionButton, Pens},
        state::{Life, Session, Status},
    },
    text::life as t,
    widgets::Button,
};

#[component]
pub fn Panel(life: Life) -> impl IntoView {
    let Life {
        session, status, patterns, opener, world, tour, identifier, reader, writer, clipboard, ..
    } = life;
    view! {
        <section class="life-panel" aria-label=t::MORE>
            <Pens session />
            <Identify identifier />
            <Editing session clipboard />
            <Time session status />
            <RuleAndEdges session world patterns>
                <AllRules session opener />
            </RuleAndEdges>
            <Files session reader writer identifier>
                <MyPatternsButton session patterns opener world />
            </Files>
            <About session />
            <Button label=t::SHOW_ME icon="play" press=move || tour.begin() />
        </section>
    }
}

#[component]
fn Time(session: Session, status: Status) -> impl IntoView {
    let go = move |text: String| {
        let generation = read_count(&text);
        match generation {
            Some(generation) => session.act(Action::GoTo(generation)),
            None => status.complain(t::NOT_A_COUNT),
        }
        generation.is_some()
    };
    view! {
        <div class="row group">
            <ActionButton session label=t::STEP_BACK icon="back" action=Action::StepBack />
            <Colours session />
        </div>
        <TextField label=t::GO_TO button=t::GO value="1000".to_owned() send=go />
    }
}

#[component]
fn Colours(session: Session) -> impl IntoView {
    let ages = move || session.game().settings().ages;
    let why_not = move || match session.game().settings() {
        settings if settings.flashes => Some(t::FLASHES_ARE_ON),
        settings => settings.pictures.then_some(t::IN_PICTURE_MODE),
    };
    view! { <Button label=t::AGES pressed=ages why_not press=move || session.set_ages(!untrack(ages)) /> }
}
