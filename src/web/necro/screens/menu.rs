//! The start screen.

use kletka::necro::Action;
use leptos::prelude::*;

use super::{
    book::Book,
    daily::Daily,
    earlier::EarlierGamesButton,
    feats::NearestFeats,
    results::Results,
    rules::Rules,
    scenarios::{Difficulties, Scenarios},
    terms::Terms,
};
use crate::{
    necro::{state::Necro, words},
    text::{Phrase, Say, live, necro as t, site},
    widgets::{Button, Dialog, RulesButton},
};

#[component]
pub fn Menu(necro: Necro) -> impl IntoView {
    let choosing = RwSignal::new(false);
    let comparing = RwSignal::new(false);
    let reading = RwSignal::new(false);
    let previewing = RwSignal::new(false);
    // One line has what was last said of a choice, or else the news of prizes.
    let remark = RwSignal::new(None::<Phrase>);
    let line = move || {
        remark.get().or_else(|| words::newly_earned(necro.profile().unannounced())).map(|line| line.get())
    };
    view! {
        <div class="necro-menu">
            <svg viewBox="0 0 900 560" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
                <use href="#graveyard" />
            </svg>
            <header lang="en">"EPAM Hackathon 2012"</header>
            <h1>{site::NECRO}</h1>
            <div class="choices">
                <Button label=t::START class="main" press=move || necro.act(Action::StartRun) />
                <Button label=t::LOAD why_not=move || necro.why_not_load() press=move || necro.load() />
                <RulesButton>
                    <Rules />
                </RulesButton>
            </div>
            <p class="remark" role="status" prop:textContent=live(line)></p>
            <p
                class="soft"
                prop:textContent=live(move || necro.why_not_load().map(|reason| reason.get()))
            ></p>
            <div class="options">
                <Terms necro remark />
                <Difficulties necro />
            </div>
            <div class="row">
                <Button label=t::TODAY class="link" press=move || previewing.set(true) />
                <Button label=t::CHOOSE class="link" press=move || choosing.set(true) />
                <EarlierGamesButton necro class="link" />
                <Button label=t::feats::BOOK class="link" press=move || reading.set(true) />
                <Button label=t::RESULTS class="link" press=move || comparing.set(true) />
            </div>
            <Show when=move || necro.profile().is_taught()>
                <NearestFeats necro count=1 />
            </Show>
            <Dialog open=previewing title=t::TODAY>
                <Daily necro />
            </Dialog>
            <Dialog open=choosing title=t::CHOOSE class="wide">
                <Scenarios necro />
            </Dialog>
            <Dialog open=reading title=t::feats::BOOK class="wide">
                <Book necro />
            </Dialog>
            <Dialog open=comparing title=t::RESULTS class="wide">
                <Results necro />
            </Dialog>
        </div>
    }
}
