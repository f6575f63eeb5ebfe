//! Share: a link to the pattern, its QR code, and the HTML that puts it into another page.

use kletka::life::{
    Settings,
    formats::{Fragment, Target},
};
use leptos::{ev::FocusEvent, prelude::*};
use web_sys::HtmlTextAreaElement;

use crate::{
    browser::{clipboard, links, task::Tasks},
    life::state::{Session, Writer},
    text::{
        Say, Text,
        life::{self, sharing as t},
        live,
    },
    widgets::{Button, Dialog, QrCode},
};

/// A phone cannot read the code of a longer link from a screen.
const LONGEST_IN_A_CODE: usize = 1200;
/// The size of the frame, in pixels.
const FRAME: [u32; 2] = [480, 360];

#[component]
pub fn Share(session: Session, writer: Writer) -> impl IntoView {
    let (open, shared, plays) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(false));
    // A battle may have taken the button away by the time that the link is ready.
    let share = move || {
        writer.share(move |target, is_copied| {
            _ = (shared.try_set(Some((target, is_copied))), open.try_set(true))
        })
    };
    view! {
        <Button label=life::SHARE icon="share" press=share />
        <Dialog open title=life::SHARE class="wide">
            {move || {
                shared
                    .get()
                    .map(|(target, is_copied)| untrack(|| view! { <Ways session target is_copied plays /> }))
            }}
        </Dialog>
    }
}

#[component]
fn Ways(session: Session, target: Target, is_copied: bool, plays: RwSignal<bool>) -> impl IntoView {
    // The link carries the player's speed, unless the pattern would run at that speed anyway.
    let game = session.game();
    let usual = game
        .caption()
        .script()
        .pace
        .map_or(Settings::default().speed.generations_a_second(), |pace| pace.generations_a_second());
    let rate = Some(game.settings().speed.generations_a_second())
        .filter(|_| game.pace().generations_a_second() != usual);
    let name = Some(game.caption().name().to_owned()).filter(|name| !name.is_empty());
    drop(game);

    let fragment = Memo::new(move |_| Fragment { target: target.clone(), plays: plays.get(), rate }.write());
    let address = move |page: &str| format!("{}#{}", links::address(page), fragment.read());
    let link = live(move || address("life/"));
    let html =
        live(move || frame(&address("life/embed/"), &name.clone().unwrap_or_else(|| life::TITLE.get())));
    let news = RwSignal::new(Some(if is_copied { life::LINK_COPIED } else { t::COPY_BY_HAND }));
    let tasks = Tasks::new();
    let copy = move |text: Memo<String>, done: Text| {
        let copying = clipboard::copy(&text.read());
        tasks.spawn(async move { news.set(Some(if copying.await { done } else { t::COPY_BY_HAND })) });
    };
    let field = |label: Text, rows: u8, text: Memo<String>| {
        let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
        view! { <textarea readonly rows=rows aria-label=label prop:value=text on:focus=select></textarea> }
    };
    let code = move || match link.get() {
        address if address.len() <= LONGEST_IN_A_CODE => view! { <QrCode address /> }.into_any(),
        _ => view! { <p class="soft">{t::TOO_LONG_FOR_A_CODE}</p> }.into_any(),
    };
    view! {
        <div class="ways">
            <div>
                <label class="switch">
                    <input
                        type="checkbox"
                        prop:checked=plays
                        on:change=move |event| {
                            plays.set(event_target_checked(&event));
                            news.set(None);
                        }
                    />
                    {t::START_PLAYING}
                </label>
                {field(life::LINK, 2, link)}
                <div class="row">
                    <Button label=t::COPY_LINK icon="copy" press=move || copy(link, life::LINK_COPIED) />
                    <small
                        role="status"
                        prop:textContent=live(move || news.get().map(|news| news.get()))
                    ></small>
                </div>
                <h3>{t::IN_YOUR_PAGE}</h3>
                <p class="soft">{t::ABOUT_EMBEDDING}</p>
                {field(t::HTML, 3, html)}
                <div class="row">
                    <Button label=t::COPY_HTML icon="copy" press=move || copy(html, t::HTML_COPIED) />
                    <a href=move || address("life/embed/") target="_blank" rel="noopener">
                        {t::PREVIEW}
                    </a>
                </div>
            </div>
            {code}
        </div>
    }
}

/// The title comes from a file, and must stay text in the page that it is pasted into.
fn frame(address: &str, title: &str) -> String {
    let escaped = |text: &str| {
        text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
    };
    let ([width, height], address, title) = (FRAME, escaped(address), escaped(title));
    format!(
        r#"<iframe src="{address}" title="{title}" width="{width}" height="{height}" loading="lazy" style="max-width:100%;border:0"></iframe>"#
    )
}
