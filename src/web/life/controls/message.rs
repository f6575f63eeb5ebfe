//! The page's message to the player, and the buttons that go with it.

use kletka::life::{Action, Edit, Sandbox, Tool, Turn};
use leptos::prelude::*;

use super::{
    battle::{self, BattleControls},
    file_jobs::FileJobList,
    label_editor::LabelEditor,
    pens::ChosenPen,
};
use crate::{
    life::{
        drawing::scene::READABLE,
        state::{Life, Offer, Session},
        words,
    },
    text::{Phrase, Say, Text, life as t, live, site},
    widgets::Button,
};

#[component]
pub fn Message(life: Life) -> impl IntoView {
    let Life { session, status, viewport, labeller, tour, file_jobs, .. } = life;
    let holds = Memo::new(move |_| session.editor().hand().is_some() && !session.editor().is_asking());
    let is_wide = move || session.game().rule().range() > 1;
    let counts_are_hidden = Memo::new(move |_| {
        session.game().settings().neighbours
            && !session.in_battle()
            && !is_wide()
            && viewport.camera().scale() < READABLE
    });
    let zoom_to_read =
        move || viewport.look(|camera| camera.zoom((READABLE + 4.0) / camera.scale(), camera.middle()));
    let is_quiet = move || status.message().is_none() && !holds.get();
    let is_blank = Memo::new(move |_| session.game().generation() == 0 && session.game().population() == 0);
    let is_labelling = Memo::new(move |_| session.tool_in_effect() == Tool::Label);
    let news = Memo::new(move |_| {
        let game = session.game();
        let verdict = game.sandbox().and_then(Sandbox::verdict).filter(|_| !is_blank.get());
        let standing = match game.battle() {
            Some(battle) => battle::news(battle),
            None if labeller.chosen().is_some() => Phrase::default(),
            None if is_labelling.get() && !game.is_running() => t::labels::HOW_TO_LABEL.into(),
            None if holds.get() && !game.is_running() => t::STILL_IN_HAND.into(),
            None if counts_are_hidden.get() => t::COUNTS_TOO_SMALL.into(),
            None if game.settings().neighbours && is_wide() => t::COUNTS_TOO_LARGE.into(),
            None if let Some(verdict) = verdict => words::verdict(verdict),
            None if game.has_a_background() => t::AGAINST_THE_BACKGROUND.into(),
            None if is_blank.get() => t::WELCOME.into(),
            None => Phrase::default(),
        };
        match status.message() {
            None => standing,
            Some(message) if game.battle().is_some() => site::SENTENCES.with(&[&message, &standing]),
            Some(message) => message,
        }
    });
    let offered =
        move |Offer { label, accept }| view! { <Button label class="once" press=move || accept() /> };
    let offers_the_tour = move || {
        is_blank.get() && is_quiet() && !counts_are_hidden.get() && !session.is_away() && !is_labelling.get()
    };
    let edit_button = move |label: Text, icon: &'static str, edit: Edit| {
        view! { <Button label icon class="bare" press=move || session.edit(edit.clone()) /> }
    };
    view! {
        <div class="news">
            <p role="status" data-testid="message" prop:textContent=live(move || news.read().get())></p>
            {move || labeller.chosen().map(|_| view! { <LabelEditor labeller /> })}
            <JumpProgress session />
            <FileJobList jobs=file_jobs />
            {move || status.offers().into_iter().map(offered).collect_view()}
            <Show when=move || counts_are_hidden.get() && is_quiet()>
                <Button label=t::ZOOM_TO_READ press=zoom_to_read />
            </Show>
            <Show when=offers_the_tour>
                <Button label=t::SHOW_ME icon="play" class="show-me" press=move || tour.begin() />
            </Show>
            <Show when=move || {
                session.editor().is_asking()
            }>{edit_button(site::CANCEL, "close", Edit::Answer(None))}</Show>
            <Show when=move || { holds.get() }>
                <span class="turning">
                    {edit_button(t::TURN_IT, "turn", Edit::Turn(Turn::Clockwise))}
                    {edit_button(t::MIRROR, "mirror", Edit::Turn(Turn::Mirror))}
                    {edit_button(t::ADVANCE, "step", Edit::Advance)}
                </span>
                {edit_button(t::PUT_AWAY, "close", Edit::PutAway)}
            </Show>
            <ChosenPen session />
            <Show when=move || session.in_battle()>
                <BattleControls session />
            </Show>
        </div>
    }
}

/// The progress of a jump, and the way out of it.
#[component]
fn JumpProgress(session: Session) -> impl IntoView {
    let goal = Memo::new(move |_| {
        let game = session.game();
        game.jump().filter(|_| !game.is_running()).map(|jump| jump.generations)
    });
    let done = move || session.jump_progress();
    let percent = move || (u128::from(done()) * 100 / u128::from(goal.get().unwrap_or(1))).to_string();
    view! {
        <Show when=move || goal.get().is_some()>
            <span class="leaping">
                <progress max="100" value=percent aria-label=t::PROGRESS></progress>
                <small prop:textContent=live(move || t::MADE.with(&[&done()]).get())></small>
                <Button label=site::CANCEL press=move || session.act(Action::Stop) />
            </span>
        </Show>
    }
}
