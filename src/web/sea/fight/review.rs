//! A finished battle, shot by shot, with the chance of a hit in each cell.

use kletka::sea::{Appraisal, Area, Side, Summary};
use leptos::prelude::*;

use crate::{
    browser::{clock::tick_while, keys::focus_soon},
    sea::{
        board::{Board, Face, Ink},
        state::Sea,
        words,
    },
    text::{Phrase, Say, Tenths, live, sea as t},
    widgets::Button,
};

/// Shots are appraised a few at a time, so that the page stays responsive.
const BATCH: usize = 3;

fn percent(chance: f64) -> u8 {
    (chance * 100.0 + 0.5) as u8
}

#[component]
pub fn Review(sea: Sea, reviewing: RwSignal<bool>) -> impl IntoView {
    let side = RwSignal::new(Side::First);
    let step = RwSignal::new(0);
    let appraisals = RwSignal::new(Vec::<Appraisal>::new());
    let shots =
        Memo::new(move |_| sea.game().battle().map_or(0, |battle| battle.log().shots_by(side.get()).count()));
    let is_complete = move || appraisals.read().len() >= shots.get();
    let appraise = move || {
        let game = sea.game();
        let done = appraisals.read().len();
        appraisals.write().extend(
            (done..done + BATCH).map_while(|earlier| Appraisal::new(game.battle()?, side.get(), earlier)),
        );
    };
    tick_while(move || (!is_complete()).then_some(4), appraise);
    focus_soon(".review input");

    let faces = Memo::new(move |_| appraisals.read().get(step.get()).map(faces).unwrap_or_default());
    let title = Signal::derive(move || t::SHOTS_OF.with(&[&words::name(&sea.game(), side.get())]).get());
    let account = move || {
        appraisals.read().get(step.get()).map(|appraisal| account(appraisal, step.get(), shots.get()).get())
    };
    let summary = move || is_complete().then(|| summary(Summary::of(&appraisals.read()), shots.get()).get());
    let switch = move || {
        side.set(side.get().other());
        step.set(0);
        appraisals.set(Vec::new());
    };
    let leave = move || {
        reviewing.set(false);
        focus_soon(".sea-actions .main");
    };
    view! {
        <Board id="heat" title faces />
        <div class="review">
            <div class="row">
                <Button
                    label=t::EARLIER
                    icon="back"
                    class="bare"
                    why_not=move || (step.get() == 0).then_some(t::FIRST_SHOT)
                    press=move || *step.write() -= 1
                />
                <input
                    type="range"
                    min="0"
                    max=move || shots.get().saturating_sub(1).to_string()
                    aria-label=t::SHOT_NUMBER
                    prop:value=move || step.get().to_string()
                    on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or(0))
                />
                <Button
                    label=t::LATER
                    icon="step"
                    class="bare"
                    why_not=move || (step.get() + 1 >= shots.get()).then_some(t::FINAL_SHOT)
                    press=move || *step.write() += 1
                />
            </div>
            <p class="account" role="status" prop:textContent=live(account)></p>
            <p class="soft">{t::HEAT_LEGEND}</p>
            <p data-testid="summary" prop:textContent=live(summary)></p>
            <div class="row">
                <Button label=t::END_REVIEW class="main" press=leave />
                <Button label=t::OTHER_SIDE icon="mirror" press=switch />
            </div>
        </div>
    }
}

fn faces(Appraisal { shot, chart, odds, best }: &Appraisal) -> Vec<Face> {
    let face = |cell| Face {
        ink: Ink::of(chart, cell).unwrap_or_default(),
        last: cell == shot.cell,
        chance: (!chart.shot().has(cell)).then(|| percent(odds.at(cell))),
        best: cell == *best,
        deck: false,
    };
    Area::ALL.cells().map(face).collect()
}

fn account(Appraisal { shot, odds, best, .. }: &Appraisal, step: usize, shots: usize) -> Phrase {
    let text = if shot.cell == *best { t::BEST_SHOT } else { t::OTHER_SHOT };
    text.with(&[
        &(step + 1),
        &shots,
        &shot.cell,
        &percent(odds.at(shot.cell)),
        &words::outcome(shot.outcome),
        best,
        &percent(odds.at(*best)),
    ])
}

fn summary(summary: Summary, shots: usize) -> Phrase {
    let luck = if summary.luck() >= 0.0 { t::LUCKY } else { t::UNLUCKY }
        .with(&[&Tenths((summary.luck().abs() * 10.0 + 0.5) as u64)]);
    if shots == 0 { t::NO_SHOTS.into() } else { t::SUMMARY.with(&[&percent(summary.skill()), &luck]) }
}
