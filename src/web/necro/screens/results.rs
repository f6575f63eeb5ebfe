//! Every best result.

use kletka::necro::{Mode, Outcome, Ruleset};
use leptos::prelude::*;

use super::sharing::address_of;
use crate::{
    necro::{state::Necro, words},
    text::{Phrase, Say, Text, necro as t},
    widgets::ShareResult,
};

#[component]
pub fn Results(necro: Necro) -> impl IntoView {
    move || {
        let (results, earlier): (Vec<Outcome>, Vec<Outcome>) = necro
            .profile()
            .results()
            .iter()
            .rev()
            .partition(|result| result.ruleset == Ruleset::CURRENT.number);
        let row = |&outcome: &Outcome| {
            vec![
                words::contest(outcome.setup),
                Phrase::joined([words::reached(outcome)].into_iter().chain(words::marks(outcome)), ", ")
                    .get(),
                outcome.score.get(),
                words::time(outcome.frames),
            ]
        };
        let old_times: Vec<_> = necro
            .records()
            .all()
            .map(|(setup, frames)| vec![words::contest(setup), words::time(frames)])
            .collect();
        let latest_daily = results.iter().copied().find(|outcome| outcome.setup.mode == Mode::Daily);
        view! {
            <p hidden=!results.is_empty()>{t::NO_RESULTS}</p>
            {table(&[t::GAME, t::REACHED, t::SCORE, t::TIME], results.iter().map(row).collect())}
            {latest_daily
                .map(|outcome| {
                    view! { <ShareResult text=words::result_line(outcome) address=address_of(outcome) /> }
                })}
            <h3 hidden=earlier.is_empty()>{t::OLD_RESULTS}</h3>
            {table(&[t::GAME, t::REACHED, t::SCORE, t::TIME], earlier.iter().map(row).collect())}
            <h3 hidden=old_times.is_empty()>{t::OLD_TIMES}</h3>
            {table(&[t::GAME, t::TIME], old_times)}
        }
    }
}

fn table(headings: &'static [Text], rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    let is_empty = rows.is_empty();
    view! {
        <table hidden=is_empty>
            <thead>
                <tr>{headings.iter().map(|&heading| view! { <th>{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
