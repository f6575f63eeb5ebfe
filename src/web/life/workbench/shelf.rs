//! My patterns: a dialog with the boards that were kept or replaced, the rule files, and what has been deleted.

use kletka::{
    life::Action,
    stored::archive::{Entry, List, ShelfEdit},
};
use leptos::prelude::*;

use super::{entry::Entry as Field, world::use_rule};
use crate::{
    browser::keys::focus_soon,
    life::{board::ThumbnailView, state::Life},
    text::{
        Phrase, Say, Text,
        life::{self, patterns as t, workbench},
        live, site,
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn MyPatterns(life: Life) -> impl IntoView {
    let open = RwSignal::new(false);
    let show = move || {
        life.act(Action::Stop);
        life.shelving().look();
        open.set(true);
    };
    view! {
        <Button label=t::MY_PATTERNS icon="shelf" press=show />
        <Dialog open title=t::MY_PATTERNS class="wide">
            <Shelves life open />
        </Dialog>
    }
}

/// The state of the open dialog.
#[derive(Clone, Copy)]
struct Browsing {
    life: Life,
    open: RwSignal<bool>,
    news: RwSignal<Phrase>,
    /// The entries that each press has deleted since the dialog opened, the latest last.
    deletions: RwSignal<Vec<Vec<u32>>>,
}

impl Browsing {
    /// Says `done` once a change has been stored. The dialog may have been closed by then.
    fn report(self, done: Text) -> impl FnOnce(bool) {
        move |is_stored| _ = self.news.try_set(if is_stored { done } else { t::NOT_STORED }.into())
    }

    fn edit(self, ids: &[u32], edit: impl Fn(u32) -> ShelfEdit, done: Text) {
        self.life.shelving().edit(ids.iter().copied().map(edit), self.report(done));
    }

    fn keep_the_board(self, name: &str) {
        if self.life.game().board().cells.is_empty() {
            return self.news.set(t::NOTHING_TO_KEEP.into());
        }
        let caption = self.life.game().caption().with_name(name);
        if caption != *self.life.game().caption() {
            self.life.act(Action::Describe(caption));
        }
        self.life.shelving().keep(self.life.game().pattern(), self.report(t::KEPT));
    }

    fn delete(self, ids: Vec<u32>) {
        self.edit(&ids, ShelfEdit::Delete, t::DELETED);
        self.deletions.write().push(ids);
        focus_soon(".shelf-news .button");
    }

    fn restore(self, ids: &[u32]) {
        self.deletions.write().retain(|deletion| deletion != ids);
        self.edit(ids, ShelfEdit::Restore, t::RESTORED);
        focus_soon("dialog[open] input");
    }

    /// The entries of a list, or with none, those that have been deleted.
    fn entries(self, list: Option<List>) -> Vec<Entry> {
        let shelf = self.life.shelving().shelf();
        list.map_or_else(|| shelf.deleted().cloned().collect(), |list| shelf.list(list).cloned().collect())
    }

    fn ids(self, list: Option<List>) -> Vec<u32> {
        self.entries(list).iter().map(Entry::id).collect()
    }

    /// An entry as it is now, since it may have been renamed.
    fn find(self, id: u32) -> Option<Entry> {
        self.life.shelving().shelf().entry(id).cloned()
    }
}

#[component]
fn Shelves(life: Life, open: RwSignal<bool>) -> impl IntoView {
    let browsing = Browsing { life, open, news: RwSignal::default(), deletions: RwSignal::default() };
    let is_empty = move |list| Memo::new(move |_| browsing.entries(list).is_empty());
    let [no_kept, no_replaced, no_rules, no_deleted] =
        [Some(List::Kept), Some(List::Replaced), Some(List::RuleFiles), None].map(is_empty);
    let rows = move |list: Option<List>| {
        view! {
            <ul class="shelf">
                <For each=move || browsing.entries(list) key=Entry::id let:entry>
                    <Row browsing entry is_deleted=list.is_none() />
                </For>
            </ul>
        }
    };
    let undo = move || browsing.deletions.get().last().into_iter().for_each(|ids| browsing.restore(ids));
    view! {
        <Field
            label=workbench::NAME
            button=t::KEEP_THIS_BOARD
            value=life.game().caption().name().to_owned()
            send=move |name: String| {
                browsing.keep_the_board(&name);
                true
            }
        />
        <div class="row shelf-news">
            <p role="status" prop:textContent=live(move || browsing.news.read().get())></p>
            <Show when=move || !browsing.deletions.read().is_empty()>
                <Button label=t::BRING_IT_BACK press=undo />
            </Show>
        </div>
        <h3>{t::KEPT_PATTERNS}</h3>
        <p class="soft" hidden=move || !no_kept.get()>
            {t::NONE_KEPT}
        </p>
        {rows(Some(List::Kept))}
        <div class="row shelf-title">
            <h3>{t::REPLACED_BOARDS}</h3>
            <Show when=move || !no_replaced.get()>
                <Button
                    label=t::DELETE_ALL
                    class="link once"
                    press=move || browsing.delete(browsing.ids(Some(List::Replaced)))
                />
            </Show>
        </div>
        <p class="soft" hidden=move || !no_replaced.get()>
            {t::NONE_REPLACED}
        </p>
        {rows(Some(List::Replaced))}
        <Show when=move || !no_rules.get()>
            <h3>{t::RULE_FILES}</h3>
            {rows(Some(List::RuleFiles))}
        </Show>
        <Show when=move || !no_deleted.get()>
            <DeletedTitle browsing />
            {rows(None)}
        </Show>
    }
}

/// It asks before anything is deleted for good.
#[component]
fn DeletedTitle(browsing: Browsing) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let ask = move || {
        is_asking.set(true);
        focus_soon(".shelf-question .button:last-child");
    };
    let agree = move || {
        browsing.deletions.write().clear();
        browsing.edit(&browsing.ids(None), ShelfEdit::DeleteForGood, t::GONE);
        focus_soon("dialog[open] input");
    };
    view! {
        <div class="row shelf-title">
            <h3>{t::DELETED_ENTRIES}</h3>
            <Button label=t::DELETE_FOR_GOOD class="link" press=ask />
        </div>
        <Show when=move || is_asking.get()>
            <div class="row shelf-question once">
                <p>{t::SURE_TO_DELETE}</p>
                <Button label=t::YES_DELETE icon="clear" press=agree />
                <Button label=site::CANCEL press=move || is_asking.set(false) />
            </div>
        </Show>
    }
}

#[component]
fn Row(browsing: Browsing, entry: Entry, is_deleted: bool) -> impl IntoView {
    let (id, life, is_rule) = (entry.id(), browsing.life, entry.list() == List::RuleFiles);
    let rule = entry.rule().to_owned();
    let summary = if is_rule {
        t::RULE_FILE.into()
    } else {
        t::SUMMARY.with(&[&rule, &entry.population(), &entry.generation()])
    };
    let name = move || browsing.find(id).map(|entry| entry.name().to_owned()).unwrap_or_default();
    let rename = move |event| {
        browsing.edit(&[id], |id| ShelfEdit::Rename(id, event_target_value(&event)), t::RENAMED);
    };
    let open = move || {
        let Some(entry) = browsing.find(id) else { return };
        browsing.open.set(false);
        if is_rule {
            life.with_entry(entry, move |pattern| use_rule(life, pattern.board.rule, None));
        } else {
            life.with_entry(entry, move |pattern| life.open(pattern, life::OPENED.into()));
        }
    };
    let title = if is_rule {
        view! { <b>{rule}</b> }.into_any()
    } else {
        view! { <input aria-label=t::RENAME placeholder=t::NO_NAME prop:value=name on:change=rename /> }
            .into_any()
    };
    let buttons = if is_deleted {
        view! { <Button label=t::RESTORE class="once" press=move || browsing.restore(&[id]) /> }.into_any()
    } else {
        view! {
            <Button label=if is_rule { t::USE } else { life::OPEN } press=open />
            <Button label=t::DELETE icon="clear" class="bare once" press=move || browsing.delete(vec![id]) />
        }
        .into_any()
    };
    view! {
        <li>
            {(!is_rule).then(|| view! { <ThumbnailView thumbnail=entry.thumbnail() /> })}
            <div>{title} <small class="soft" prop:textContent=live(move || summary.get())></small></div>
            {buttons}
        </li>
    }
}
