//! The choice of whom to play.

use kletka::sea::{Action, Level, Name, Opponent, Side};
use leptos::prelude::*;

use crate::{
    browser::sound,
    sea::{leaving::Leave, portrait::Portrait, relay::Relay, remote::Presence, state::Sea, words},
    text::{
        Say, Text, live,
        sea::{self as t, friends},
    },
    widgets::{Button, Choice},
};

const LABELS: [Text; 4] = [t::THE_COMPUTER, t::A_FRIEND_HERE, t::A_FRIEND_ONLINE, t::A_CHALLENGE];

#[component]
pub fn Opponents(sea: Sea) -> impl IntoView {
    let kinds = move || {
        [Opponent::Computer(sea.game().level()), Opponent::Person, Opponent::Online, Opponent::Challenge]
    };
    // Every level of the computer is the first kind.
    let kind =
        Memo::new(move |_| kinds().iter().position(|&kind| kind == sea.game().opponent()).unwrap_or(0));
    let opponent = move || {
        let index = kind.get();
        untrack(kinds)[index]
    };
    let choose = move |opponent: Opponent| sea.act(Action::SetOpponent(opponent));
    let is_taken = Memo::new(move |_| sea.game().table().is_seat_taken());
    // A friend online keeps the name that they were first told.
    let can_rename = Memo::new(move |_| sea.game().table().online().is_none_or(|online| !online.has_begun()));
    let challenge = move || choose(Opponent::Challenge);
    let details = move || match opponent() {
        Opponent::Computer(_) => view! { <Levels sea /> }.into_any(),
        Opponent::Person => view! {
            <NameField sea side=Side::First label=friends::PLAYER_ONE />
            <NameField sea side=Side::Second label=friends::PLAYER_TWO />
        }
        .into_any(),
        Opponent::Online if Relay::of_the_site().is_none() => {
            view! { <Button label=friends::CHALLENGE_INSTEAD icon="share" press=challenge /> }.into_any()
        }
        _ if can_rename.get() => {
            view! { <NameField sea side=Side::First label=friends::YOUR_NAME /> }.into_any()
        }
        _ => ().into_any(),
    };
    let seated = move || {
        view! {
            <div class="row">
                <Leave sea />
                {move || (opponent() == Opponent::Online).then(|| view! { <Presence sea /> })}
            </div>
        }
    };
    view! {
        <div class="opponents">
            <Show when=move || !is_taken.get() fallback=seated>
                <Choice
                    label=t::WHOM_TO_PLAY
                    options=&LABELS
                    chosen=move || kind.get()
                    choose=move |index: usize| choose(kinds()[index])
                />
            </Show>
            <div class="details">{details}</div>
            <p
                class="soft about"
                prop:textContent=live(move || words::about(&sea.game(), Relay::of_the_site().is_some()).get())
            ></p>
        </div>
    }
}

#[component]
fn Levels(sea: Sea) -> impl IntoView {
    let card = move |level: Level| {
        let is_chosen = move || sea.game().opponent() == Opponent::Computer(level);
        let choose = move |_| {
            if !untrack(is_chosen) {
                sound::play(sound::TAP);
                sea.act(Action::SetOpponent(Opponent::Computer(level)));
            }
        };
        view! {
            <button
                type="button"
                class="button level"
                aria-pressed=move || is_chosen().to_string()
                on:click=choose
            >
                <Portrait level />
                <span class="label">{words::level(level)}</span>
            </button>
        }
    };
    Level::ALL.map(card).collect_view()
}

#[component]
fn NameField(sea: Sea, side: Side, label: Text) -> impl IntoView {
    // A space that has just been typed changes no name, so the field keeps it.
    let name = Memo::new(move |_| sea.game().name(side).as_str().to_owned());
    view! {
        <input
            aria-label=label
            placeholder=label
            maxlength=Name::LONGEST.to_string()
            autocomplete="off"
            spellcheck="false"
            prop:value=name
            on:input=move |event| sea.act(Action::SetName(side, Name::new(&event_target_value(&event))))
        />
    }
}
