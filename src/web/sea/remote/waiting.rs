//! The screen while the next move is a friend's: the player's fleet, and the link that the friend needs.

use kletka::sea::{Area, Fleet, Opponent, Stage};
use leptos::prelude::*;

use super::{presence::Presence, send_link::SendLink};
use crate::{
    browser::keys::focus_soon,
    sea::{
        board::{Board, CellView, fixed_ships},
        leaving::Leave,
        state::Sea,
        words,
    },
    text::{Say, live, sea as t},
};

#[component]
pub fn Waiting(sea: Sea) -> impl IntoView {
    let fleet =
        Memo::new(move |_| if let Stage::Waiting(fleet) = sea.game().stage() { Some(*fleet) } else { None });
    let cell_views = Memo::new(move |_| {
        let decks = fleet.get().map(Fleet::decks).unwrap_or_default();
        Area::ALL.cells().map(|cell| CellView { deck: decks.has(cell), ..CellView::default() }).collect()
    });
    let link = Memo::new(move |_| sea.game().link());
    let sending = move || {
        link.get().map(|link| {
            focus_soon(".sending .main");
            view! { <SendLink link /> }
        })
    };
    on_cleanup(|| focus_soon(".enemy .grid"));
    let is_online = Memo::new(move |_| sea.game().opponent() == Opponent::Online);
    view! {
        <Board id="own" title=t::YOUR_FLEET cell_views>
            {move || fleet.get().map(|fleet| fixed_ships(fleet, Area::NONE))}
        </Board>
        <div class="quay waiting-panel">
            <p
                data-testid="standing"
                role="status"
                prop:textContent=live(move || words::wait(&sea.game()).get())
            ></p>
            {sending}
            <div class="row">
                <Leave sea />
                {move || is_online.get().then(|| view! { <Presence sea /> })}
            </div>
        </div>
    }
}
