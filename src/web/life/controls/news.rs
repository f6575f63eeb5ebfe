//! What the page has to say, and the buttons that go with it.

use kletka::life::{Action, Edit, Mode, Turn};
use leptos::prelude::*;

use super::{
    battle::{self, BattleControls},
    file_jobs::FileJobs,
    pens::ChosenPen,
};
use crate::{
    life::{
        board::scene::READABLE,
        state::{Life, Offer},
        words,
    },
    text::{Phrase, Say, Text, life as t, live, site},
    widgets::Button,
};

#[component]
pub fn News(life: Life) -> impl IntoView {
    let status = life.status();
    let holds = Memo::new(move |_| life.editor().hand().is_some() && !life.editor().is_asking());
    let is_wide = move || life.game().board().rule.range() > 1;
    let counts_are_hidden = Memo::new(move |_| {
        life.game().settings().neighbours
            && !life.in_battle()
            && !is_wide()
            && life.viewport().camera().scale() < READABLE
    });
    let zoom_to_read = move || {
        life.viewport().look(|camera| camera.zoom((READABLE + 4.0) / camera.scale(), camera.middle()))
    };
    let is_quiet = move || status.message().is_none() && !holds.get();
    let is_blank = Memo::new(move |_| life.game().generation() == 0 && life.game().population() == 0);
    let news = Memo::new(move |_| {
        let game = life.game();
        let standing = match game.mode() {
            Mode::Battle(battle, _) => battle::news(battle),
            Mode::Sandbox(_) if holds.get() && !game.is_running() => t::STILL_IN_HAND.into(),
            Mode::Sandbox(_) if counts_are_hidden.get() => t::COUNTS_TOO_SMALL.into(),
            Mode::Sandbox(_) if game.settings().neighbours && is_wide() => t::COUNTS_TOO_LARGE.into(),
            Mode::Sandbox(sandbox) if let Some(verdict) = sandbox.verdict().filter(|_| !is_blank.get()) => {
                words::verdict(verdict)
            }
            Mode::Sandbox(_) if game.board().has_a_background() => t::AGAINST_THE_BACKGROUND.into(),
            Mode::Sandbox(_) if is_blank.get() => t::WELCOME.into(),
            Mode::Sandbox(_) => Phrase::default(),
        };
        match status.message() {
            None => standing,
            Some(message) if game.battle().is_some() => site::SENTENCES.with(&[&message, &standing]),
            Some(message) => message,
        }
    });
    let offered =
        move |Offer { label, accept }| view! { <Button label class="once" press=move || accept(life) /> };
    let offers_the_tour = move || is_blank.get() && is_quiet() && !counts_are_hidden.get() && !life.is_away();
    let edit_button = move |label: Text, icon: &'static str, edit: Edit| {
        view! { <Button label icon class="bare" press=move || life.edit(edit.clone()) /> }
    };
    view! {
        <div class="news">
            <p role="status" data-testid="message" prop:textContent=live(move || news.read().get())></p>
            <Jumping life />
            <FileJobs life />
            {move || status.offers().into_iter().map(offered).collect_view()}
            <Show when=move || counts_are_hidden.get() && is_quiet()>
                <Button label=t::ZOOM_TO_READ press=zoom_to_read />
            </Show>
            <Show when=offers_the_tour>
                <Button label=t::SHOW_ME icon="play" class="show-me" press=move || life.begin_the_tour() />
            </Show>
            <Show when=move || {
                life.editor().is_asking()
            }>{edit_button(site::CANCEL, "close", Edit::Answer(None))}</Show>
            <Show when=move || { holds.get() }>
                <span class="turning">
                    {edit_button(t::TURN_IT, "turn", Edit::Turn(Turn::Clockwise))}
                    {edit_button(t::MIRROR, "mirror", Edit::Turn(Turn::Mirror))}
                    {edit_button(t::ADVANCE, "step", Edit::Advance)}
                </span>
                {edit_button(t::PUT_AWAY, "close", Edit::PutAway)}
            </Show>
            <ChosenPen life />
            <Show when=move || life.in_battle()>
                <BattleControls life />
            </Show>
        </div>
    }
}

/// The progress of a jump, and the way out of it.
#[component]
fn Jumping(life: Life) -> impl IntoView {
    let goal = Memo::new(move |_| {
        let game = life.game();
        game.sandbox()?.jump().filter(|_| !game.is_running()).map(|jump| jump.generations)
    });
    let done = move || life.jump_progress();
    let percent = move || (u128::from(done()) * 100 / u128::from(goal.get().unwrap_or(1))).to_string();
    view! {
        <Show when=move || goal.get().is_some()>
            <span class="leaping">
                <progress max="100" value=percent aria-label=t::PROGRESS></progress>
                <small prop:textContent=live(move || t::MADE.with(&[&done()]).get())></small>
                <Button label=site::CANCEL press=move || life.act(Action::Stop) />
            </span>
        </Show>
    }
}
