//! The result of a battle, with the score of the series.

use kletka::life::{
    Action,
    battle::{Battle, Colour},
};
use leptos::prelude::*;

use crate::{
    life::{state::Session, words},
    text::{Phrase, Say, life::workbench as t, live},
    widgets::Button,
};

#[component]
pub fn BattleResult(session: Session) -> impl IntoView {
    let told = move |tell: fn(&Battle) -> Phrase| {
        live(move || session.game().battle().map(|battle| tell(battle).get()))
    };
    view! {
        <section class="battle-result" aria-label=t::RESULT>
            <h2 prop:textContent=told(winner)></h2>
            <p class="points" prop:textContent=told(points)></p>
            <p data-testid="series" prop:textContent=told(series)></p>
            <Button
                label=t::REMATCH
                icon="swords"
                class="main once"
                press=move || session.act(Action::Rematch)
            />
            <small class="soft">{t::COLOURS_CHANGE}</small>
        </section>
    }
}

fn winner(battle: &Battle) -> Phrase {
    battle.leader().map_or(t::DRAW.into(), |side| t::WINNER.with(&[&words::colour(side)]))
}

fn points(battle: &Battle) -> Phrase {
    let first = battle.leader().unwrap_or(Colour::White);
    t::POINTS.with(&[&battle.score(first), &battle.score(first.other())])
}

fn series(battle: &Battle) -> Phrase {
    let series = battle.series();
    let (text, first) = match battle.computer() {
        Some(computer) => (t::SERIES_WITH_COMPUTER, computer.other()),
        None => (t::SERIES, series.first_player()),
    };
    let score = text.with(&[&series.wins.of(first), &series.wins.of(first.other()), &words::colour(first)]);
    if series.draws == 0 { score } else { t::WITH_DRAWS.with(&[&score, &series.draws]) }
}
