//! New grid, with its size under it.

use kletka::life::{Action, MAX_SIDE, Size};
use leptos::{ev::KeyboardEvent, prelude::*};

use super::battle::Scores;
use crate::{
    life::{
        state::{Session, Status},
        words,
    },
    text::{Phrase, Say, Text, life as t, live},
    widgets::Button,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Width,
    Height,
}

impl Side {
    fn label(self) -> Text {
        match self {
            Self::Width => t::WIDTH,
            Self::Height => t::HEIGHT,
        }
    }
}

struct FieldFault {
    side: Side,
    message: Phrase,
}

/// The endless plane has no size to show. New grid then brings back the size that the board last had.
#[component]
pub fn NewGrid(session: Session, status: Status) -> impl IntoView {
    let width = RwSignal::new(String::new());
    let height = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<FieldFault>);
    Effect::new(move |last: Option<Size>| {
        let last = last.filter(|size| size.sides_within(&(1..=MAX_SIDE)));
        let size = session.edges().size().or(last).unwrap_or(Size::FIRST);
        width.set(size.width.to_string());
        height.set(size.height.to_string());
        fault.set(None);
        size
    });
    let make = move || {
        // What is not a number is out of range, as 0 is.
        let number = |text: RwSignal<String>| text.read().trim().parse().unwrap_or(0);
        let size = Size::new(number(width), number(height));
        session.with_cells(move |current| {
            let refusal = current.act(Action::NewGrid(size)).err();
            let side =
                if session.game().grid_sides().contains(&size.width) { Side::Height } else { Side::Width };
            let message = |refusal| t::FIELD_FAULT.with(&[&side.label(), &words::refusal(refusal)]);
            fault.set(refusal.map(|refusal| FieldFault { side, message: message(refusal) }));
            if refusal.is_some() {
                status.clear();
            }
        });
    };
    let field = move |side: Side, text: RwSignal<String>| {
        let invalid = move || fault.read().as_ref().is_some_and(|fault| fault.side == side).then_some("true");
        let on_input = move |event| {
            text.set(event_target_value(&event));
            fault.set(None);
        };
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                make();
            }
        };
        view! {
            <input
                inputmode="numeric"
                maxlength="20"
                aria-label=side.label()
                aria-invalid=invalid
                aria-describedby="grid-fault"
                prop:value=text
                on:input=on_input
                on:keydown=on_key
            />
        }
    };
    let complaint = move || fault.read().as_ref().map(|fault| fault.message.get());
    view! {
        <div class="stack new-grid">
            <Button label=t::NEW_GRID icon="grid" press=make />
            <div class="under" class:meaningless=move || session.edges().size().is_none()>
                {field(Side::Width, width)}
                <span aria-hidden="true">"×"</span>
                {field(Side::Height, height)}
            </div>
            <p id="grid-fault" class="field-fault" role="alert" prop:textContent=live(complaint)></p>
            <Show when=move || session.in_battle()>
                <Scores session />
            </Show>
        </div>
    }
}
