//! Says whether a friend online is there, or why that cannot be known.

use kletka::sea::relay::Status;
use leptos::prelude::*;

use crate::{
    sea::{relay::Contact, state::Sea, words},
    text::{Say, live},
};

#[component]
pub fn Presence(sea: Sea) -> impl IntoView {
    view! {
        <p
            class="presence"
            class:here=move || sea.contact.get() == Contact::Relay(Status::FriendIsHere)
            data-testid="presence"
            role="status"
            prop:textContent=live(move || words::presence(&sea.game(), sea.contact.get()).get())
        ></p>
    }
}
