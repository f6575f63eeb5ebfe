//! What the page shows of a battle: the totals, whose turn it is, and the choice of opponent.

use kletka::life::{
    Action, Refusal,
    battle::{Battle, Colour, Phase},
};
use leptos::prelude::*;

use crate::{
    life::{
        state::Session,
        words::{self, colour},
    },
    text::{Phrase, Say, life as t, live},
    widgets::{Button, Choice, Icon},
};

const COMPUTERS: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];

#[component]
pub fn Scores(session: Session) -> impl IntoView {
    let score = move |side: Colour| {
        let id = if side == Colour::White { "white" } else { "black" };
        let leads = move || session.game().battle().and_then(Battle::leader) == Some(side);
        view! {
            <span class:leads=leads>
                <Icon name=id />
                <span class="unseen">{colour(side)} " "</span>
                <span
                    data-testid=format!("score-{id}")
                    prop:textContent=live(move || {
                        session.game().battle().map(|battle| battle.score(side).get())
                    })
                ></span>
                <Show when=leads>
                    <Icon name="crown" />
                    <span class="unseen">{t::LEADS}</span>
                </Show>
            </span>
        }
    };
    view! { <p class="scores">{Colour::BOTH.map(score).collect_view()}</p> }
}

/// While two people have changed colours, the colour alone does not tell them whose turn it is.
fn player(battle: &Battle, side: Colour) -> Phrase {
    let series = battle.series();
    if battle.computer().is_some() || !series.is_swapped {
        return colour(side).into();
    }
    t::PLAYER.with(&[&colour(side), &(1 + u8::from(side != series.first_player()))])
}

pub fn news(battle: &Battle) -> Phrase {
    match (battle.phase(), battle.turn()) {
        (_, Some(side)) if battle.awaits_computer() => {
            t::COMPUTER_PLACES.with(&[&colour(side), &battle.pieces_left(side)])
        }
        (_, Some(side)) => t::TURN.with(&[&player(battle, side), &battle.pieces_left(side)]),
        (Phase::Running { settled: true }, _) => t::SETTLED.into(),
        (Phase::Running { .. }, _) if battle.is_timed() => t::SCORED_AT_100.into(),
        (Phase::Running { .. }, _) => t::BATTLE_IS_ON.into(),
        _ => {
            let winner = battle.leader();
            winner.map_or(t::DRAW_RESULT.into(), |side| {
                t::WINS.with(&[&colour(side), &battle.score(side), &battle.score(side.other())])
            })
        }
    }
}

#[component]
pub fn BattleControls(session: Session) -> impl IntoView {
    let phase = Memo::new(move |_| session.game().battle().map(Battle::phase));
    let countdown = move || match phase.get() {
        Some(Phase::Over { seconds_left }) => Some(t::COUNTDOWN.with(&[&seconds_left]).get()),
        _ => None,
    };
    let chosen = move || {
        let computer = session.game().battle().and_then(Battle::computer);
        COMPUTERS.iter().position(|&option| option == computer).unwrap_or_default()
    };
    view! {
        <span class="countdown" role="timer" prop:textContent=live(countdown)></span>
        <Show when=move || phase.get() == Some(Phase::Running { settled: true })>
            <Button label=t::FINISH icon="flag" press=move || session.act(Action::StartOrPause) />
        </Show>
        <Show when=move || phase.get() == Some(Phase::Placing)>
            <Choice
                label=t::COMPUTER_PLAYS
                options=&[t::NOBODY, t::AS_BLACK, t::AS_WHITE]
                chosen
                choose=move |index: usize| {
                    session
                        .act(Action::Battle {
                            computer: COMPUTERS[index],
                        })
                }
            />
        </Show>
    }
}

/// The choice of length stands in the place of the graph, which has nothing to show until the run.
#[component]
pub fn Length(session: Session) -> impl IntoView {
    let refusal = move || session.game().battle()?.check_length().err().map(Refusal::Battle);
    let is_timed = move || session.game().battle().is_some_and(Battle::is_timed);
    view! {
        <select
            class="length"
            aria-label=t::LENGTH
            disabled=move || refusal().is_some()
            title=move || refusal().map(|refusal| words::reason(refusal).get())
            prop:value=move || if is_timed() { "timed" } else { "open" }
            on:change=move |event| session.act(Action::TimeBattle(event_target_value(&event) == "timed"))
        >
            <option value="open">{t::UNTIL_STOPPED}</option>
            <option value="timed">{t::HUNDRED_GENERATIONS}</option>
        </select>
    }
}
