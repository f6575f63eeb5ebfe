//! A finished battle, shot by shot, with the chance of a hit in each cell.

mod race;

use kletka::sea::{self as rules, Appraisal, Area, Side, Turn};
use leptos::prelude::*;

use self::race::Race;
use crate::{
    browser::{clock::work_while, keys::focus_soon},
    sea::{
        board::{Board, CellView, Ink},
        state::Sea,
        words::{self, percent},
    },
    text::{Say, live, sea as t},
    widgets::Button,
};

/// The review of one side's shots, which fills in as it is worked out.
pub fn use_review(sea: Sea, side: Signal<Side>) -> RwSignal<rules::Review> {
    let begin = move |side: Side| untrack(|| sea.game().table().review(side));
    let review = RwSignal::new(begin(side.get_untracked()));
    Effect::watch(move || side.get(), move |&side, _, _| review.set(begin(side)), false);
    work_while(move || !review.read().is_complete(), move || review.write().work());
    review
}

#[component]
pub fn Review(sea: Sea, is_open: RwSignal<bool>) -> impl IntoView {
    let side = RwSignal::new(Side::First);
    let review = use_review(sea, side.into());
    let is_complete = Memo::new(move |_| review.read().is_complete());
    focus_soon(".review input");

    let shots = Memo::new(move |_| review.read().shot_count());
    let costliest =
        Memo::new(move |_| if is_complete.get() { review.read().costliest() } else { Vec::new() });
    // Until the player chooses a shot, the costliest is shown.
    let chosen = RwSignal::new(None);
    let step = Signal::derive(move || chosen.get().or(costliest.read().first().copied()).unwrap_or(0));
    let appraisal = Memo::new(move |_| review.read().appraisals().get(step.get()).cloned());
    let cell_views = Memo::new(move |_| appraisal.read().as_ref().map(cell_views).unwrap_or_default());
    let title = Signal::derive(move || t::SHOTS_OF.with(&[&words::name(&sea.game(), side.get())]).get());
    let account = move || {
        appraisal.read().as_ref().map(|appraisal| words::account(appraisal, step.get(), shots.get()).get())
    };
    let mistake = move |index: usize| {
        let cost = review.read_untracked().appraisals().get(index).map_or(0.0, Appraisal::cost);
        let label = Signal::derive(move || t::COSTLY_SHOT.with(&[&(index + 1), &percent(cost)]).get());
        view! { <Button label pressed=move || step.get() == index press=move || chosen.set(Some(index)) /> }
    };
    let switch = move || {
        side.set(side.get().other());
        chosen.set(None);
    };
    let leave = move || {
        is_open.set(false);
        focus_soon(".sea-actions .main");
    };
    let is_salvo = untrack(|| sea.game().ruleset().turn() == Turn::Salvo);
    let legend = if is_salvo { t::rulesets::HEAT_LEGEND } else { t::HEAT_LEGEND };
    let is_duel = untrack(|| !sea.game().table().is_solo());
    view! {
        <Board id="heat" title cell_views />
        <div class="quay review">
            <div class="row costliest" data-testid="costliest">
                <span
                    class="soft"
                    prop:textContent=live(move || {
                        words::costliest(&review.read(), costliest.read().len()).get()
                    })
                ></span>
                {move || costliest.get().into_iter().map(mistake).collect_view()}
            </div>
            <div class="stepper">
                <Button
                    label=t::EARLIER
                    icon="back"
                    class="bare"
                    why_not=move || (step.get() == 0).then_some(t::FIRST_SHOT)
                    press=move || chosen.set(Some(step.get() - 1))
                />
                <input
                    type="range"
                    min="0"
                    max=move || shots.get().saturating_sub(1).to_string()
                    aria-label=t::SHOT_NUMBER
                    prop:value=move || step.get().to_string()
                    on:input=move |event| chosen.set(event_target_value(&event).parse().ok())
                />
                <Button
                    label=t::LATER
                    icon="step"
                    class="bare"
                    why_not=move || (shots.get() <= step.get() + 1).then_some(t::FINAL_SHOT)
                    press=move || chosen.set(Some(step.get() + 1))
                />
            </div>
            <p class="account" role="status" prop:textContent=live(account)></p>
            <Race sea side=side.into() step />
            <p
                class="summary"
                data-testid="summary"
                prop:textContent=live(move || is_complete.get().then(|| words::summary(&review.read()).get()))
            ></p>
            <p class="soft legend">{legend}</p>
            <div class="row">
                <Button label=t::END_REVIEW class="main" press=leave />
                {is_duel.then(|| view! { <Button label=t::OTHER_SIDE icon="mirror" press=switch /> })}
            </div>
        </div>
    }
}

fn cell_views(appraisal: &Appraisal) -> Vec<CellView> {
    let Appraisal { shot, volley, chart, better, .. } = appraisal;
    let cell_view = |cell| CellView {
        ink: Ink::of(chart, cell).unwrap_or_default(),
        last: cell == shot.cell,
        aimed: cell != shot.cell && volley.has(cell),
        chance: (!chart.shot().has(cell)).then(|| appraisal.percent(cell)),
        best: cell == better.unwrap_or(shot.cell),
        ..CellView::default()
    };
    Area::ALL.cells().map(cell_view).collect()
}
