//! My patterns: a dialog with the boards that were kept, and those that were replaced.

use kletka::life::{
    Action,
    formats::Pattern,
    shelf::{Entry, MAX_KEPT, NoRoom, Shelf},
};
use leptos::prelude::*;

use super::entry::Entry as Field;
use crate::{
    browser::keys::focus_soon,
    life::{
        board::Thumbnail,
        state::{Life, Shelving},
    },
    text::{
        Phrase, Say, Text,
        life::{self, workbench as t},
        live,
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn MyPatterns(life: Life, shelving: Shelving) -> impl IntoView {
    let open = RwSignal::new(false);
    let show = move || {
        life.act(Action::Stop);
        open.set(true);
    };
    view! {
        <Button label=t::MY_PATTERNS icon="shelf" press=show />
        <Dialog open title=t::MY_PATTERNS class="wide">
            <Shelves life shelving open />
        </Dialog>
    }
}

/// The state of the open dialog.
#[derive(Clone, Copy)]
struct Browsing {
    life: Life,
    open: RwSignal<bool>,
    shelving: Shelving,
    news: RwSignal<Phrase>,
    /// What has been deleted since the dialog opened, the latest last.
    deleted: RwSignal<Vec<Pattern>>,
}

impl Browsing {
    fn change(self, change: impl FnOnce(&mut Shelf) -> Phrase) {
        self.shelving.change(|shelf| self.news.set(change(shelf)));
    }

    fn keep(self, pattern: Pattern) {
        self.change(|shelf| match shelf.keep(pattern) {
            Ok(()) => t::KEPT.into(),
            Err(NoRoom::TooMany) => t::TOO_MANY_KEPT.with(&[&MAX_KEPT]),
            Err(NoRoom::TooLarge) => t::NO_ROOM.into(),
        });
    }

    fn keep_the_board(self, name: &str) {
        if self.life.game().population() == 0 {
            return self.news.set(t::NOTHING_TO_KEEP.into());
        }
        let caption = self.life.game().caption().with_name(name);
        if caption != *self.life.game().caption() {
            self.life.act(Action::Describe(caption));
        }
        self.keep(self.life.game().pattern());
    }

    fn delete(self, Entry { id, pattern }: Entry) {
        self.change(|shelf| {
            shelf.delete(id);
            t::DELETED.into()
        });
        self.deleted.write().push(pattern);
        focus_soon(".shelf-news .button");
    }

    /// An entry as it is now, since it may have been renamed.
    fn find(self, id: u32) -> Option<Entry> {
        let shelf = self.shelving.shelf();
        shelf.kept.iter().chain(&shelf.replaced).find(|entry| entry.id == id).cloned()
    }
}

#[component]
fn Shelves(life: Life, shelving: Shelving, open: RwSignal<bool>) -> impl IntoView {
    let browsing = Browsing { life, open, shelving, news: RwSignal::default(), deleted: RwSignal::default() };
    let list = move |title: Text, empty: Text, entries: fn(&Shelf) -> &Vec<Entry>| {
        view! {
            <h3>{title}</h3>
            <p class="soft" hidden=move || !entries(&shelving.shelf()).is_empty()>
                {empty}
            </p>
            <ul class="shelf">
                <For each=move || entries(&shelving.shelf()).clone() key=|entry| entry.id let:entry>
                    <Row browsing entry />
                </For>
            </ul>
        }
    };
    let restore = move || {
        if let Some(pattern) = browsing.deleted.try_update(Vec::pop).flatten() {
            browsing.keep(pattern);
        }
    };
    view! {
        <Field
            label=t::NAME
            button=t::KEEP_THIS_BOARD
            value=life.game().caption().name().to_owned()
            send=move |name: String| {
                browsing.keep_the_board(&name);
                true
            }
        />
        <div class="row shelf-news">
            <p role="status" prop:textContent=live(move || browsing.news.read().get())></p>
            <Show when=move || !browsing.deleted.read().is_empty()>
                <Button label=t::BRING_IT_BACK press=restore />
            </Show>
        </div>
        {list(t::KEPT_PATTERNS, t::NONE_KEPT, |shelf| &shelf.kept)}
        {list(t::REPLACED_BOARDS, t::NONE_REPLACED, |shelf| &shelf.replaced)}
    }
}

#[component]
fn Row(browsing: Browsing, entry: Entry) -> impl IntoView {
    let Entry { id, pattern: Pattern { board, .. } } = entry;
    let summary = t::SUMMARY.with(&[&board.cells.population(), &board.generation]);
    let name =
        move || browsing.find(id).map(|entry| entry.pattern.caption.name().to_owned()).unwrap_or_default();
    let rename = move |event| {
        browsing.change(|shelf| {
            shelf.rename(id, &event_target_value(&event));
            t::RENAMED.into()
        });
    };
    let open = move || {
        if let Some(entry) = browsing.find(id) {
            browsing.open.set(false);
            browsing.life.open(entry.pattern, life::OPENED.into());
        }
    };
    view! {
        <li>
            <Thumbnail cells=board.cells />
            <div>
                <input aria-label=t::RENAME placeholder=t::NO_NAME prop:value=name on:change=rename />
                <small class="soft" prop:textContent=live(move || summary.get())></small>
            </div>
            <Button label=life::OPEN press=open />
            <Button
                label=t::DELETE
                icon="clear"
                class="bare once"
                press=move || browsing.find(id).map_or((), |entry| browsing.delete(entry))
            />
        </li>
    }
}
