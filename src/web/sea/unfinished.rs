//! The list of the games that were put aside.

use kletka::sea::{Action, Opponent, Table};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    text::{
        Say, live,
        sea::{self as t, friends},
        site,
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn Unfinished(sea: Sea) -> impl IntoView {
    let count = Memo::new(move |_| sea.game().aside().len());
    view! {
        <Show when=move || count.get() != 0>
            <List sea count />
        </Show>
    }
}

#[component]
fn List(sea: Sea, count: Memo<usize>) -> impl IntoView {
    let open = RwSignal::new(false);
    let is_asking = RwSignal::new(false);
    let to_delete = RwSignal::new(None::<Table>);
    let line = move |index: usize| {
        let about = move || {
            let game = sea.game();
            game.aside().get(index).map(|table| words::unfinished(&game, table).get())
        };
        let resume = move || {
            open.set(false);
            sea.act(Action::Resume(index));
        };
        let ask = move || {
            to_delete.set(sea.game().aside().get(index).cloned());
            is_asking.set(true);
        };
        view! {
            <li>
                <span prop:textContent=live(about)></span>
                <Button label=t::RESUME icon="play" press=resume />
                <Button label=t::DELETE icon="clear" class="bare" press=ask />
            </li>
        }
    };
    view! {
        <Button label=t::UNFINISHED icon="clock" class="link" press=move || open.set(true) />
        <Dialog open title=t::UNFINISHED_GAMES>
            <ul class="unfinished">{move || (0..count.get()).rev().map(line).collect_view()}</ul>
        </Dialog>
        <Deletion sea open=is_asking to_delete />
    }
}

/// The question holds the game and not its place, since another tab can change the list while it is open.
#[component]
fn Deletion(sea: Sea, open: RwSignal<bool>, to_delete: RwSignal<Option<Table>>) -> impl IntoView {
    let about = move || to_delete.read().as_ref().map(|table| words::unfinished(&sea.game(), table).get());
    let warning = move || {
        let to_delete = to_delete.read();
        let table = to_delete.as_ref()?;
        let warning = match table.opponent() {
            Opponent::Online if table.is_under_way() => friends::DELETING_A_BATTLE_ONLINE,
            opponent => words::loss_on_leaving(opponent)?,
        };
        Some(warning.get())
    };
    let delete = move || {
        open.set(false);
        let place = sea.game().aside().iter().position(|table| Some(table) == to_delete.read().as_ref());
        if let Some(index) = place {
            sea.act(Action::Delete(index));
        }
    };
    view! {
        <Dialog open title=t::REALLY_DELETE>
            <p prop:textContent=live(about)></p>
            <p class="soft" prop:textContent=live(warning)></p>
            <div class="row">
                <Button label=t::DELETE_THE_GAME icon="clear" press=delete />
                <Button label=site::CANCEL press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
