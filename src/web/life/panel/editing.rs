//! What can be done with a selection.

use kletka::life::{Action, Edit, Point, Turn};
use leptos::prelude::*;

use crate::{
    life::{
        controls::ActionButton,
        state::{Clipboard, Session},
    },
    text::{Text, life as t},
    widgets::Button,
};

const NUDGES: [(Text, &str, (i64, i64)); 4] = [
    (t::NUDGE_LEFT, "left", (-1, 0)),
    (t::NUDGE_UP, "up", (0, -1)),
    (t::NUDGE_DOWN, "down", (0, 1)),
    (t::NUDGE_RIGHT, "right", (1, 0)),
];

#[component]
pub fn Editing(session: Session, clipboard: Clipboard) -> impl IntoView {
    let why_not = move || session.editor().selection().is_none().then_some(t::SELECT_FIRST);
    let on_selection = move |label: Text, icon: &'static str, edit: Edit| {
        // A second Cut would find the selection empty, and say so in place of what the first has done.
        let class = if edit == Edit::Cut { "bare once" } else { "bare" };
        view! { <Button label icon class why_not press=move || clipboard.edit_by_button(edit.clone()) /> }
    };
    view! {
        <div class="row">
            {on_selection(t::CUT, "cut", Edit::Cut)} {on_selection(t::COPY, "copy", Edit::Copy)}
            <Button label=t::PASTE icon="paste" class="bare" press=move || clipboard.paste_by_button() />
            {on_selection(t::MOVE, "move", Edit::Lift(None))}
            {on_selection(t::TURN_SELECTION, "turn", Edit::Turn(Turn::Clockwise))}
            {on_selection(t::MIRROR_SELECTION, "mirror", Edit::Turn(Turn::Mirror))}
            {on_selection(t::ERASE, "clear", Edit::Erase)}
        </div>
        <div class="row">
            {NUDGES
                .map(|(label, icon, (x, y))| on_selection(label, icon, Edit::Nudge(Point::new(x, y))))
                .collect_view()} {on_selection(t::ADVANCE_SELECTION, "step", Edit::Advance)}
            <ActionButton session label=t::REDO icon="redo" action=Action::Redo />
        </div>
        <p class="soft">{t::workbench::HOW_TO_SELECT}</p>
    }
}
