//! My patterns: a dialog with the boards that were kept or replaced, the rule files, and what has been deleted.

use kletka::{
    life::Action,
    stored::archive::{Entry, List, ShelfEdit},
};
use leptos::prelude::*;

use super::text_field::TextField;
use crate::{
    browser::keys::focus_soon,
    life::{
        drawing::ThumbnailView,
        state::{MyPatterns, Opener, Session, World},
    },
    text::{
        Phrase, Say, Text,
        life::{self, patterns as t, workbench},
        live, site,
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn MyPatternsButton(
    session: Session,
    patterns: MyPatterns,
    opener: Opener,
    world: World,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let show = move || {
        session.act(Action::Stop);
        patterns.look();
        open.set(true);
    };
    let new_dialog = move || ShelfDialog {
        session,
        patterns,
        opener,
        world,
        open,
        news: RwSignal::default(),
        deletions: RwSignal::default(),
    };
    view! {
        <Button label=t::MY_PATTERNS icon="shelf" press=show />
        <Dialog open title=t::MY_PATTERNS class="wide">
            <Shelves dialog=new_dialog() />
        </Dialog>
    }
}

/// The state of the open dialog.
#[derive(Clone, Copy)]
struct ShelfDialog {
    session: Session,
    patterns: MyPatterns,
    opener: Opener,
    world: World,
    open: RwSignal<bool>,
    news: RwSignal<Phrase>,
    /// The entries that each press has deleted since the dialog opened, the latest last.
    deletions: RwSignal<Vec<Vec<u32>>>,
}

impl ShelfDialog {
    /// Says `done` once a change has been stored. The dialog may have been closed by then.
    fn report(self, done: Text) -> impl FnOnce(bool) {
        move |is_stored| _ = self.news.try_set(if is_stored { done } else { t::NOT_STORED }.into())
    }

    fn edit(self, ids: &[u32], edit: impl Fn(u32) -> ShelfEdit, done: Text) {
        self.patterns.edit(ids.iter().copied().map(edit), self.report(done));
    }

    fn keep_the_board(self, name: String) {
        self.session.with_cells(move |current| {
            if current.game().board().cells.is_empty() {
                _ = self.news.try_set(t::NOTHING_TO_KEEP.into());
                return;
            }
            let caption = current.game().caption().with_name(&name);
            if caption != *current.game().caption() {
                self.session.act(Action::Describe(caption));
            }
            self.patterns.keep(current.game().pattern(), self.report(t::KEPT));
        });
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
        let shelf = self.patterns.shelf();
        list.map_or_else(|| shelf.deleted().cloned().collect(), |list| shelf.list(list).cloned().collect())
    }

    fn ids(self, list: Option<List>) -> Vec<u32> {
        self.entries(list).iter().map(Entry::id).collect()
    }

    /// An entry as it is now, since it may have been renamed.
    fn find(self, id: u32) -> Option<Entry> {
        self.patterns.shelf().entry(id).cloned()
    }
}

#[component]
fn Shelves(dialog: ShelfDialog) -> impl IntoView {
    let is_empty = move |list| Memo::new(move |_| dialog.entries(list).is_empty());
    let [no_kept, no_replaced, no_rules, no_deleted] =
        [Some(List::Kept), Some(List::Replaced), Some(List::RuleFiles), None].map(is_empty);
    let rows = move |list: Option<List>| {
        view! {
            <ul class="shelf">
                <For each=move || dialog.entries(list) key=Entry::id let:entry>
                    <Row dialog entry is_deleted=list.is_none() />
                </For>
            </ul>
        }
    };
    let undo = move || dialog.deletions.get().last().into_iter().for_each(|ids| dialog.restore(ids));
    view! {
        <TextField
            label=workbench::NAME
            button=t::KEEP_THIS_BOARD
            value=dialog.session.game().caption().name().to_owned()
            send=move |name: String| {
                dialog.keep_the_board(name);
                true
            }
        />
        <div class="row shelf-news">
            <p role="status" prop:textContent=live(move || dialog.news.read().get())></p>
            <Show when=move || !dialog.deletions.read().is_empty()>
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
                    press=move || dialog.delete(dialog.ids(Some(List::Replaced)))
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
            <DeletedTitle dialog />
            {rows(None)}
        </Show>
    }
}

/// The title of the deleted entries, with a button that asks before anything is deleted for good.
#[component]
fn DeletedTitle(dialog: ShelfDialog) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let ask = move || {
        is_asking.set(true);
        focus_soon(".shelf-question .button:last-child");
    };
    let agree = move || {
        dialog.deletions.write().clear();
        dialog.edit(&dialog.ids(None), ShelfEdit::DeleteForGood, t::GONE);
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
fn Row(dialog: ShelfDialog, entry: Entry, is_deleted: bool) -> impl IntoView {
    let ShelfDialog { patterns, opener, world, .. } = dialog;
    let (id, is_rule) = (entry.id(), entry.list() == List::RuleFiles);
    let rule = entry.rule().to_owned();
    let summary = if is_rule {
        t::RULE_FILE.into()
    } else {
        t::SUMMARY.with(&[&rule, &entry.population(), &entry.generation()])
    };
    let name = move || dialog.find(id).map(|entry| entry.name().to_owned()).unwrap_or_default();
    let rename = move |event| {
        dialog.edit(&[id], |id| ShelfEdit::Rename(id, event_target_value(&event)), t::RENAMED);
    };
    let open = move || {
        let Some(entry) = dialog.find(id) else { return };
        dialog.open.set(false);
        if is_rule {
            patterns.with_entry(entry, move |pattern| world.set_rule(pattern.board.rule, None));
        } else {
            patterns.with_entry(entry, move |pattern| opener.open(pattern, life::OPENED.into()));
        }
    };
    let title = if is_rule {
        view! { <b>{rule}</b> }.into_any()
    } else {
        view! { <input aria-label=t::RENAME placeholder=t::NO_NAME prop:value=name on:change=rename /> }
            .into_any()
    };
    let buttons = if is_deleted {
        view! { <Button label=t::RESTORE class="once" press=move || dialog.restore(&[id]) /> }.into_any()
    } else {
        view! {
            <Button label=if is_rule { t::USE } else { life::OPEN } press=open />
            <Button label=t::DELETE icon="clear" class="bare once" press=move || dialog.delete(vec![id]) />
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
