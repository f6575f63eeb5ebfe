//! The pattern's name, author and comments.

use kletka::life::{Action, Caption, MAX_COMMENTS, MAX_NAME};
use leptos::{ev::Event, prelude::*};

use crate::{
    life::{state::Session, words},
    text::{Say, life::workbench as t, live},
    widgets::Button,
};

#[component]
pub fn About(session: Session) -> impl IntoView {
    let caption = Memo::new(move |_| Caption::clone(&session.caption()));
    let (name, on_name) = field(session, caption, Caption::name, Caption::with_name);
    let (author, on_author) = field(session, caption, Caption::author, Caption::with_author);
    let (comments, on_comments) = field(session, caption, Caption::comments, Caption::with_comments);
    let drop_commands = move || session.act(Action::Describe(caption.with(Caption::without_commands)));
    let mistake =
        move || caption.read().script().mistake.as_ref().map(|mistake| words::mistake(mistake, None).get());
    view! {
        <div class="about group">
            <label>{t::NAME} <input maxlength=MAX_NAME prop:value=name on:input=on_name /></label>
            <label>{t::AUTHOR} <input maxlength=MAX_NAME prop:value=author on:input=on_author /></label>
            <textarea
                rows="6"
                maxlength=MAX_COMMENTS
                aria-label=t::COMMENTS
                placeholder=t::COMMENTS
                prop:value=comments
                on:input=on_comments
            ></textarea>
            <p class="mistake" role="status" prop:textContent=live(mistake)></p>
            <Show when=move || caption.read().has_commands()>
                <Button label=t::DROP_COMMANDS press=drop_commands />
            </Show>
        </div>
    }
}

/// A field's text, and what takes its input. The text stays as it was typed, spaces and all, for as long as it stands
/// for that part of the caption.
fn field(
    session: Session,
    caption: Memo<Caption>,
    part: fn(&Caption) -> &str,
    with_part: fn(&Caption, &str) -> Caption,
) -> (RwSignal<String>, impl Fn(Event)) {
    let text = RwSignal::new(String::new());
    Effect::new(move || {
        let caption = caption.read();
        if with_part(&caption, &text.read_untracked()) != *caption {
            text.set(part(&caption).to_owned());
        }
    });
    let on_input = move |event: Event| {
        text.set(event_target_value(&event));
        let changed = with_part(&caption.read(), &text.read());
        session.act(Action::Describe(changed));
    };
    (text, on_input)
}
