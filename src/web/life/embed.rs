//! The embed: a board with a few buttons, for an `<iframe>` on someone else's page.

use kletka::life::{Action, Edit, Tool};
use leptos::{ev, html, prelude::*};
use leptos_use::{use_element_visibility, use_event_listener};

use super::{
    DRAWINGS,
    board::{BoardView, keys},
    controls::ActionButton,
    exchange,
    state::{Life, Offer, link},
};
use crate::{
    browser::links,
    text::{
        Say,
        life::{self as t, sharing},
        live,
    },
    widgets::{Button, Icon},
};

#[component]
pub fn Embed() -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let is_in_view = use_element_visibility(node);
    let life = Life::new(is_in_view);
    let Life { session, viewport, opener, reader, .. } = life;
    session.edit(Edit::ChooseTool(Tool::Pan));
    keys::listen_in_an_embed(life);
    exchange::follow_links(reader);

    // Until the board is pressed a cover lies over it, from which the wheel and a finger scroll the host's page.
    let is_pressed = RwSignal::new(false);
    _ = use_event_listener(window(), ev::blur, move |_| is_pressed.set(false));
    Effect::new(move || {
        is_pressed.maybe_update(|is_pressed| !is_in_view.get() && std::mem::take(is_pressed))
    });
    let on_leave = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            is_pressed.set(false);
        }
    };

    let is_running = Memo::new(move |_| session.game().is_running());
    let fragment = Memo::new(move |_| session.game().opened());
    let whole_page =
        move || fragment.with(|_| format!("{}#{}", links::href("life/"), links::whole_fragment()));
    view! {
        <div class="life-embed" node_ref=node on:pointerleave=on_leave>
            <h1 class="unseen" prop:textContent=live(move || title(life))></h1>
            <BoardView life label=sharing::EMBEDDED_BOARD>
                <div class="cover" hidden=is_pressed on:click=move |_| is_pressed.set(true)></div>
                <Trouble life />
            </BoardView>
            <div class="embed-bar">
                <Button
                    label=Signal::derive(move || if is_running.get() { t::PAUSE } else { t::START }.get())
                    icon=Signal::derive(move || if is_running.get() { "pause" } else { "play" })
                    class="bare main"
                    press=move || opener.start_or_pause()
                />
                <ActionButton session label=t::STEP icon="step" class="bare" action=Action::Step />
                <Button
                    label=t::RESET
                    icon="reset"
                    class="bare"
                    press=move || {
                        if session.why_not(Action::Reset.control()).is_none() {
                            session.act(Action::Reset);
                        }
                        viewport.present();
                    }
                />
                <span
                    class="generation"
                    data-testid="generation"
                    title=t::GENERATION
                    prop:textContent=live(move || session.game().generation().get())
                ></span>
                <span
                    class="pattern-name"
                    data-testid="name"
                    prop:textContent=live(move || session.game().caption().name().to_owned())
                ></span>
                <a
                    class="button bare link"
                    href=whole_page
                    target="_blank"
                    rel="noopener"
                    title=sharing::OPEN_IN_KLETKA
                >
                    <Icon name="away" />
                    <span class="label">{sharing::OPEN_IN_KLETKA}</span>
                </a>
            </div>
            <div class="art" aria-hidden="true" inner_html=DRAWINGS></div>
        </div>
    }
}

fn title(life: Life) -> String {
    Some(life.session.game().caption().name().to_owned())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| t::TITLE.get())
}

/// An embed has no line for messages. It says only why it has nothing to show.
#[component]
fn Trouble(life: Life) -> impl IntoView {
    let Life { session, status, .. } = life;
    let is_blank = Memo::new(move |_| session.game().opened().edition == 0);
    let message = move || {
        status.message().map(|news| news.get()).or_else(|| link().is_none().then(|| sharing::NO_LINK.get()))
    };
    let offered = |Offer { label, accept }| view! { <Button label press=move || accept() /> };
    view! {
        <Show when=move || is_blank.get()>
            <div class="embed-trouble">
                <p role="status" data-testid="message" prop:textContent=live(message)></p>
                {move || status.offers().into_iter().map(offered).collect_view()}
            </div>
        </Show>
    }
}
