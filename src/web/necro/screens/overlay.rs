//! What lies over the field: a line of news or a hint, the pause screen and the end screen.

use kletka::necro::{Action, Ending, Game, SECOND, Setup, World};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::rules::Rules;
use crate::{
    browser::{
        keys::{focus_soon, offer},
        use_touch,
    },
    necro::{state::Necro, words},
    text::{Say, Text, live, necro as t},
    widgets::{Button, Question},
};

/// How long a scenario introduces itself.
const INTRO_FRAMES: u32 = 5 * SECOND as u32;

#[component]
pub fn Overlay(necro: Necro) -> impl IntoView {
    let setup = Memo::new(move |_| necro.session().game().map(Game::setup));
    let hint = Memo::new(move |_| necro.world(World::hint));
    let replaying = Memo::new(move |_| necro.session().is_replaying());
    let is_new = Memo::new(move |_| necro.world(|world| world.frame < INTRO_FRAMES));
    let by_touch = use_touch();
    let advice = move || match (hint.get(), setup.get()?) {
        _ if !necro.is_running() => None,
        _ if replaying.get() => Some(t::REPLAYING.get()),
        (Some(hint), _) => Some(words::hint(hint, by_touch.get()).get()),
        (_, setup) => is_new
            .get()
            .then(|| words::blurb(setup.source, setup.seed))
            .map(|blurb| format!("{}. {}", blurb.title, blurb.description)),
    };
    view! {
        <div class="advice">
            <p role="status" data-testid="hint" prop:textContent=live(advice)></p>
            <Show when=move || replaying.get()>
                <Button label=t::STOP_REPLAY icon="close" press=move || necro.act(Action::StopReplay) />
            </Show>
        </div>
        {move || match (setup.get(), necro.ending()) {
            (Some(setup), Some(ending)) => Some(view! { <EndScreen necro setup ending /> }.into_any()),
            (Some(setup), None) if necro.is_paused() => Some(view! { <PauseScreen necro setup /> }.into_any()),
            _ => None,
        }}
        <p
            class="necro-news"
            role="status"
            data-testid="message"
            prop:textContent=live(move || necro.flashes().message().map(|message| message.get()))
        ></p>
    }
}

#[component]
fn PauseScreen(necro: Necro, setup: Setup) -> impl IntoView {
    focus_soon(".necro-overlay .main");
    view! {
        <div class="necro-overlay">
            <h2>{t::PAUSED}</h2>
            <p prop:textContent=live(move || words::title(setup))></p>
            <div class="row">
                <Button label=t::RESUME icon="play" class="main" press=move || necro.act(Action::Resume) />
                <Show when=move || necro.session().can_undo_load()>
                    <Button label=t::UNDO_LOAD icon="undo" press=move || necro.act(Action::UndoLoad) />
                </Show>
            </div>
            <div class="row">
                <WayOut necro label=t::RESTART icon="reset" action=Action::Restart />
                <Rules />
                <WayOut necro label=t::MENU icon="more" action=Action::Leave />
            </div>
        </div>
    }
}

/// A button that ends the paused game, and asks first if that would lose anything.
#[component]
fn WayOut(necro: Necro, label: Text, icon: &'static str, action: Action) -> impl IntoView {
    let asking = RwSignal::new(false);
    let go = Callback::new(move |()| necro.act(action.clone()));
    let press = move || if necro.has_unsaved_play() { asking.set(true) } else { go.run(()) };
    view! {
        <Button label icon press />
        <Question open=asking title=t::REALLY_GIVE_UP warning=t::UNSAVED_PLAY yes=t::GIVE_UP icon agree=go />
    }
}

#[component]
fn EndScreen(necro: Necro, setup: Setup, ending: Ending) -> impl IntoView {
    // Space is likely still being pressed, so the screen itself takes the focus, and Enter does what its main button does.
    focus_soon(".ended");
    let on_key = move |event: KeyboardEvent| {
        if event.target() == event.current_target() {
            offer(&event, &|chord, _| {
                if chord == "Enter" {
                    necro.act(if ending == Ending::Won { Action::Next } else { Action::Restart });
                }
                matches!(chord, "Enter" | "Space")
            });
        }
    };
    let (frames, raised) = untrack(|| necro.world(|world| (world.frame, world.tally.raised)));
    let best = untrack(|| necro.best(setup));
    let fact = |label: Text, id: &'static str, value: String| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd data-testid=id>{value}</dd>
            </div>
        }
    };
    let class = |main: Ending| if ending == main { "main" } else { "" };
    view! {
        <div class="necro-overlay ended" tabindex="-1" on:keydown=on_key>
            <div role="alert">
                <h2>{if ending == Ending::Won { t::WON } else { t::LOST }}</h2>
            </div>
            <p prop:textContent=live(move || words::title(setup))></p>
            <dl>
                {fact(t::TIME, "time", words::time(frames))} {fact(t::RAISED, "raised", raised.to_string())}
                {fact(t::BEST, "best", best.map_or("–".to_owned(), words::time))}
            </dl>
            <div class="row">
                <Button
                    label=t::AGAIN
                    icon="reset"
                    class=class(Ending::Lost)
                    press=move || necro.act(Action::Restart)
                />
                <Button
                    label=t::NEXT
                    icon="step"
                    class=class(Ending::Won)
                    press=move || necro.act(Action::Next)
                />
            </div>
            <div class="row">
                <Button label=t::WATCH_REPLAY icon="play" press=move || necro.act(Action::WatchReplay) />
                <Button label=t::MENU icon="more" press=move || necro.act(Action::Leave) />
            </div>
        </div>
    }
}
