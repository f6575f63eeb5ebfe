//! The six drawn reactions that friends online can send each other.

use kletka::sea::{
    Action, Options,
    online::{Match, Reaction},
};
use leptos::prelude::*;

use crate::{
    browser::sound,
    sea::{state::Sea, words},
    text::{Say, live, sea::friends as t},
    widgets::{Button, Dialog},
};

#[component]
fn Drawing(reaction: Reaction) -> impl IntoView {
    let id = match reaction {
        Reaction::Ahoy => "#ahoy",
        Reaction::WellDone => "#well-done",
        Reaction::Laughter => "#laughter",
        Reaction::Ouch => "#ouch",
        Reaction::Waiting => "#still-there",
        Reaction::GoodGame => "#good-game",
    };
    view! {
        <svg viewBox="0 0 48 48" aria-hidden="true">
            <use href=id />
        </svg>
    }
}

/// The button is there only while a friend has the seat.
#[component]
pub fn ReactButton(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let choice = move |reaction: Reaction| {
        let send = move |_| {
            sound::play(sound::TAP);
            open.set(false);
            sea.act(Action::React(reaction));
        };
        view! {
            <button type="button" class="button" on:click=send>
                <Drawing reaction />
                <span class="label">{words::reaction(reaction)}</span>
            </button>
        }
    };
    let is_muted = move || sea.game().options().mutes_reactions;
    let toggle = move |_| {
        let options = Options { mutes_reactions: !is_muted(), ..sea.game().options() };
        sea.act(Action::SetOptions(options));
    };
    view! {
        <Show when=move || sea.game().table().online().is_some_and(Match::can_react)>
            <Button label=t::REACT icon="reaction" class="bare react" press=move || open.set(true) />
            <Dialog open title=t::REACT>
                <div class="reactions">{Reaction::ALL.map(choice).collect_view()}</div>
                <label class="switch">
                    <input type="checkbox" prop:checked=is_muted on:change=toggle />
                    {t::MUTE_REACTIONS}
                </label>
            </Dialog>
        </Show>
    }
}

/// The latest reaction, which lies over the line of the score or the headline for a moment.
#[component]
pub fn LatestReaction(sea: Sea) -> impl IntoView {
    let said = move || {
        let (side, reaction) = sea.reaction()?;
        Some(t::REACTION_OF.with(&[&words::name(&sea.game(), side), &words::reaction(reaction)]).get())
    };
    view! {
        <div class="reaction" data-testid="reaction">
            {move || sea.reaction().map(|(_, reaction)| view! { <Drawing reaction /> })}
            <p role="status" prop:textContent=live(said)></p>
        </div>
    }
}
