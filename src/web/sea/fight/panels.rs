//! The panels around the boards show the score, the opponent, and the pencil notes of a first battle.

use kletka::sea::{Action, Lesson, Opponent, Options, Side};
use leptos::prelude::*;

use crate::{
    sea::{board::Doodle, portrait::Portrait, remote::Presence, state::Sea, words},
    text::{
        Say, live,
        sea::{self as t, friends},
    },
    widgets::Button,
};

/// The decks that each side has found.
#[component]
pub fn Score(sea: Sea) -> impl IntoView {
    let decks = untrack(|| sea.game().ruleset().decks());
    let tally = move |side: Side| {
        let found = Memo::new(move |_| sea.game().table().log().map_or(0, |log| log.decks_found(side)));
        view! {
            <p
                class="tally"
                class:shooting=move || {
                    sea.game().actor() == Some(side) && sea.game().opponent() == Opponent::Person
                }
                style=("--found", move || found.get().to_string())
            >
                <span prop:textContent=live(move || words::name(&sea.game(), side).get())></span>
                " "
                <b prop:textContent=live(move || t::OUT_OF.with(&[&found.get(), &decks]).get())></b>
            </p>
        }
    };
    let shots = move || {
        let count = move || sea.game().table().log().map(|log| t::SHOTS.with(&[&log.shots().len()]).get());
        view! { <p class="shots" prop:textContent=live(count)></p> }
    };
    let is_solo = untrack(|| sea.game().table().is_solo());
    let letters = move || {
        let names = Side::BOTH.map(|side| words::name(&sea.game(), side).get().chars().count());
        let letters: usize = if is_solo { 0 } else { names.iter().sum() };
        letters.to_string()
    };
    view! {
        <div
            class="score"
            style=("--letters", letters)
            style=("--decks", decks.to_string())
            role="group"
            aria-label=t::DECKS_FOUND
            title=t::DECKS_FOUND
            data-testid="score"
        >
            {tally(Side::First)}
            {if is_solo { shots().into_any() } else { tally(Side::Second).into_any() }}
        </div>
    }
}

/// Whoever sits opposite: the computer with its remark, or a friend with the series.
#[component]
pub fn OpponentPanel(sea: Sea, opponent: Opponent) -> impl IntoView {
    let series = move || {
        let text = move || words::short_series(&sea.game()).get();
        view! { <p data-testid="series" prop:textContent=live(text)></p> }
    };
    let content = match opponent {
        Opponent::Computer(level) => {
            let remark = move || sea.game().table().remark().map(|remark| words::remark(remark).get());
            view! {
                <Portrait level />
                <p class="remark" prop:textContent=live(remark)></p>
            }
            .into_any()
        }
        Opponent::Person => series().into_any(),
        Opponent::Online => view! {
            <Presence sea />
            {series()}
        }
        .into_any(),
        Opponent::Challenge | Opponent::Daily => ().into_any(),
    };
    view! { <div class="opposite">{content}</div> }
}

/// The brief stands where the player's own board would, since nobody shoots back in a challenge.
#[component]
pub fn ChallengeBrief(sea: Sea) -> impl IntoView {
    view! {
        <div class="brief">
            <p prop:textContent=live(move || sea.game().actor().map(|_| words::brief(&sea.game()).get()))></p>
            <p class="soft">{friends::ON_TRUST}</p>
            <Doodle />
        </div>
    }
}

#[component]
pub fn LessonNote(sea: Sea) -> impl IntoView {
    let lesson = Memo::new(move |_| sea.game().lesson());
    let is_offer = move || lesson.get() == Some(Lesson::AutoMark);
    let dismiss = move || sea.act(Action::DismissLesson);
    let accept = move || {
        let options = Options { auto_mark: true, ..sea.game().options() };
        dismiss();
        sea.act(Action::SetOptions(options));
    };
    let label = Signal::derive(move || if is_offer() { t::NO } else { t::GOT_IT }.get());
    view! {
        <div class="note once" data-testid="note">
            <p
                role="status"
                prop:textContent=live(move || lesson.get().map(|lesson| words::lesson(lesson).get()))
            ></p>
            <Show when=is_offer>
                <Button label=t::YES press=accept />
            </Show>
            <Show when=move || lesson.get().is_some()>
                <Button label press=dismiss />
            </Show>
        </div>
    }
}
