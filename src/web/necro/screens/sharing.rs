//! Sending a result to a friend, and taking up the link that a friend has sent.

use kletka::{
    necro::{Challenge, Mode, Outcome},
    packing::LinkError,
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use super::{daily::terms_of, list::List};
use crate::{
    browser::{files, links, task::Tasks},
    necro::{portrait, state::Necro, words},
    text::{Say, live, necro as t, site},
    widgets::{Button, DailyLine, Dialog, ShareResult},
};

const PICTURE_NAME: &str = "kletka-horde.png";

pub fn address_of(outcome: Outcome) -> String {
    links::shareable(links::NECRO_CHALLENGE, Challenge::LINK_NAME, &Challenge::of(outcome).write_link())
}

/// The ending that is on show, with a picture of its horde.
#[component]
pub fn ShareEnding(necro: Necro, outcome: Outcome) -> impl IntoView {
    let setup = outcome.setup;
    let (source, picture) = (RwSignal::new(None), RwSignal::new_local(None));
    let horde: Vec<_> = necro.world(|world| world.horde.iter().map(|zombie| zombie.kind).collect());
    let lines = untrack(|| [words::title(setup), words::summary(outcome).get()]);
    Tasks::new().spawn(async move {
        let address = portrait::of(setup.terms.region, setup.terms.hero, &horde, lines).await;
        picture.set(address.as_deref().and_then(|address| files::png(PICTURE_NAME, address)));
        source.set(address);
    });
    let save = move || _ = picture.get().map(|file| files::download_blob(PICTURE_NAME, &file));
    view! {
        <img class="portrait" src=source alt=t::PICTURE_OF_THE_HORDE />
        <ShareResult text=words::result_line(outcome) address=address_of(outcome) picture>
            <Button label=t::SAVE_PICTURE icon="save" press=save />
        </ShareResult>
        {(setup.mode == Mode::Daily).then(|| view! { <DailyLine streak=necro.profile().streak /> })}
    }
}

/// A link stays in the address until it has been answered. A reload then asks again before that, and goes on with the
/// game after it.
#[component]
pub fn IncomingLinks(necro: Necro) -> impl IntoView {
    let link = RwSignal::new(None);
    let is_open = RwSignal::new(false);
    let look = move || {
        if let Some(value) = links::fragment(Challenge::LINK_NAME) {
            untrack(|| necro.pause());
            link.set(Some(Challenge::read_link(&value)));
            is_open.set(true);
        }
    };
    Effect::new(look);
    Effect::new(move || {
        if !is_open.get() && link.read().is_some() {
            links::drop_fragment();
        }
    });
    _ = use_event_listener(window(), ev::hashchange, move |_| look());
    let content = move || match link.get()? {
        Ok(challenge) => Some(view! { <Offer necro challenge is_open /> }.into_any()),
        Err(LinkError::Damaged) => Some(view! { <p>{site::LINK_DAMAGED}</p> }.into_any()),
        Err(LinkError::Newer) => Some(view! { <p>{site::LINK_NEWER}</p> }.into_any()),
    };
    view! {
        <Dialog open=is_open title=t::FROM_A_FRIEND>
            {content}
        </Dialog>
    }
}

#[component]
fn Offer(necro: Necro, challenge: Challenge, is_open: RwSignal<bool>) -> impl IntoView {
    let setup = challenge.setup;
    let play = move |challenge| {
        is_open.set(false);
        necro.take_up(challenge);
    };
    let is_newcomer = untrack(|| !necro.profile().is_taught());
    let hinted = challenge.with_hints().filter(|_| is_newcomer);
    let play_hinted =
        |hinted| view! { <Button label=t::LEARN_AS_I_PLAY icon="help" press=move || play(hinted) /> };
    view! {
        <div class="invitation">
            {is_newcomer.then(|| view! { <p>{site::NECRO_BLURB}</p> })}
            <p prop:textContent=live(move || words::title(setup))></p>
            <b prop:textContent=live(move || {
                challenge.to_beat.map(|score| t::TO_BEAT.with(&[&score]).get())
            })></b>
            <div class="row">
                {hinted.map(play_hinted)}
                <Button label=t::PLAY_IT icon="play" press=move || play(challenge) />
            </div> {(is_newcomer && hinted.is_none()).then(|| view! { <p>{t::FOR_A_NEWCOMER}</p> })}
            {(setup.mode != Mode::Fight).then(|| view! { <List items=terms_of(setup) /> })}
            {untrack(|| necro.has_unsaved_play()).then(|| view! { <p>{t::PRESENT_GAME_IS_KEPT}</p> })}
        </div>
    }
}
