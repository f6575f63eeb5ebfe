//! The buttons and notes that lie on the board.

use kletka::life::{Action, MAX_SIDE, Tool};
use leptos::prelude::*;

use crate::{
    browser::use_touch,
    life::{
        controls::ActionButton,
        state::{Layout, Life, Session, Viewport},
    },
    text::{Say, Text, life as t, live, site},
    widgets::{Button, Icon},
};

#[component]
pub fn Dock(session: Session, viewport: Viewport, layout: Layout) -> impl IntoView {
    let has_a_tour =
        Memo::new(move |_| !session.in_battle() && !session.game().caption().script().waypoints.is_empty());
    let can_follow = move || session.edges().area().longer_side() > MAX_SIDE.into() || has_a_tour.get();
    let take_back = move || view! { <ActionButton session label=t::TAKE_BACK icon="undo" class="bare" action=Action::Undo /> };
    view! {
        <div class="life-dock">
            <Button label=t::ZOOM_OUT icon="minus" class="bare" press=move || viewport.zoom_out() />
            <Button label=t::ZOOM_IN icon="plus" class="bare" press=move || viewport.zoom_in() />
            <Button label=t::FIT icon="fit" class="bare" press=move || viewport.fit() />
            <Show when=can_follow>
                <Button
                    label=t::FOLLOW
                    icon="follow"
                    class="bare"
                    pressed=move || viewport.follows()
                    press=move || viewport.toggle_following()
                />
            </Show>
            <Show when=move || !session.in_battle() fallback=take_back>
                <ActionButton session label=site::UNDO icon="undo" class="bare" action=Action::Undo />
                <ActionButton session label=t::RESET icon="reset" class="bare" action=Action::Reset />
            </Show>
            <Button
                label=site::FULL_SCREEN
                icon="screen"
                class="bare"
                pressed=move || layout.is_full_screen()
                press=move || layout.set_full_screen(!layout.is_full_screen())
            />
        </div>
    }
}

/// The pattern's name while its card is closed, the ways back to a soup search and from a soup, any tool but Draw,
/// and for those who are setting up a collision, the pointer's place, the selection's size and the forecast.
#[component]
pub fn Notes(life: Life, has_a_card: Memo<bool>, shows_card: Memo<bool>) -> impl IntoView {
    let Life { session, viewport, layout, opener, forecaster, soup_search, .. } = life;
    let name = move || (!session.in_battle()).then(|| session.game().caption().name().to_owned());
    let readout = move || {
        let place =
            viewport.cursor().filter(|&cell| !session.in_battle() && session.edges().area().contains(cell));
        let place = place.map(|cell| t::PLACE.with(&[&(cell.x + 1), &(cell.y + 1)]).get());
        let size =
            session.editor().selection().map(|area| t::SIZE.with(&[&area.width(), &area.height()]).get());
        [size, place].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let tool = Memo::new(move |_| match session.tool_in_effect() {
        Tool::Select => Some((t::SELECTING, "select")),
        Tool::Pan => Some((t::PANNING, "hand")),
        Tool::Label => Some((t::labels::LABELLING, "label")),
        Tool::Draw => None,
    });
    let is_touched = use_touch();
    // Beside More, a phone's board is too small to carry the hint for a finger.
    let forecast = move || {
        let is_waiting_for_a_finger = is_touched.get() && viewport.cursor().is_none();
        forecaster
            .words(is_waiting_for_a_finger)
            .filter(|_| !(is_waiting_for_a_finger && layout.shows_panel()))
    };
    let back_to_mine = move || _ = opener.own_board().map(|edition| session.act(Action::UndoTo(edition)));
    let tool_note = |(name, icon): (Text, &'static str)| {
        view! {
            <p class="tool-in-use" data-testid="tool">
                <Icon name=icon />
                <span prop:textContent=live(move || name.get())></span>
            </p>
        }
    };
    view! {
        <div class="board-notes">
            <Show when=move || !shows_card.get()>
                <p class="pattern-name" data-testid="name" prop:textContent=live(name)></p>
                <Show when=move || has_a_card.get() && !session.is_away()>
                    <Button
                        label=t::labels::ABOUT_THE_PATTERN
                        icon="about"
                        class="bare"
                        press=move || layout.show_card(true)
                    />
                </Show>
            </Show>
            <Show when=move || soup_search.is_at_hand()>
                <span class="back-to-search" class:running=move || soup_search.is_running()>
                    <Button label=t::discovery::BACK_TO_SEARCH icon="soup" press=move || soup_search.show() />
                </span>
                <Show when=move || opener.own_board().is_some()>
                    <span class="back-to-search">
                        <Button label=t::discovery::MY_BOARD press=back_to_mine />
                    </span>
                </Show>
            </Show>
            <p class="readout" data-testid="readout" prop:textContent=live(readout)></p>
            {move || tool.get().map(tool_note)}
            <p
                class="forecast"
                class:behind=move || forecaster.is_behind()
                data-testid="forecast"
                aria-live="polite"
                prop:textContent=live(move || forecast().map(|outcome| outcome.get()))
            ></p>
        </div>
    }
}
