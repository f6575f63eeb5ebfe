//! Changes the size of a board, and keeps its cells.

use kletka::life::{MAX_SIDE, Refusal, Size};
use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    life::{
        state::{Session, Status, World},
        words,
    },
    text::{Text, life as t},
};

/// The endless plane and a tube have no size, and so no such fields.
#[component]
pub fn Resize(session: Session, status: Status, world: World) -> impl IntoView {
    let sides @ [width, height] = [(); 2].map(|()| RwSignal::new(String::new()));
    Effect::new(move || {
        if let Some(size) = session.edges().size() {
            width.set(size.width.to_string());
            height.set(size.height.to_string());
        }
    });
    let resize = move || {
        // What is not a number is out of range, as 0 is.
        let [width, height] = sides.map(|text| text.read().trim().parse().unwrap_or(0));
        let (size, edges) = (Size::new(width, height), session.edges());
        // A board that a file has made larger can keep its size.
        let most = edges.size().map_or(0, |own| own.width.max(own.height)).max(MAX_SIDE);
        if size.sides_within(&(1..=most)) {
            world.set_edges(move |_| Some(edges.resized(size)));
        } else {
            status.complain(t::FIELD_FAULT.with(&[
                &t::catalogue::LARGEST_SIDE,
                &words::refusal(Refusal::SideOutOfRange { least: 1, most }),
            ]));
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        resize();
    };
    let field = |label: Text, text: RwSignal<String>| {
        view! {
            <input
                inputmode="numeric"
                maxlength="20"
                aria-label=label
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            />
        }
    };
    view! {
        <form class="row entry resize" hidden=move || session.edges().size().is_none() on:submit=submit>
            {field(t::COLUMNS, width)}
            <span aria-hidden="true">"×"</span>
            {field(t::ROWS, height)}
            <button class="button">{t::RESIZE}</button>
        </form>
    }
}
