//! The card that leads the tour.

use kletka::life::Lesson;
use leptos::prelude::*;

use crate::{
    life::state::Tour,
    text::{Say, Text, life::workbench as t, live},
    widgets::Button,
};

/// A lesson's title, and what there is to do and see.
fn words(lesson: Lesson) -> (Text, Text) {
    match lesson {
        Lesson::Rule => (t::TOUR_RULE, t::ABOUT_RULE),
        Lesson::Glider => (t::TOUR_GLIDER, t::ABOUT_GLIDER),
        Lesson::Gun => (t::TOUR_GUN, t::ABOUT_GUN),
        Lesson::Acorn => (t::TOUR_ACORN, t::ABOUT_ACORN),
        Lesson::Huge => (t::TOUR_HUGE, t::ABOUT_HUGE),
    }
}

#[component]
pub fn TourCard(tour: Tour) -> impl IntoView {
    let step = Memo::new(move |_| tour.lesson().map_or(0, |lesson| lesson as usize));
    let go_to =
        move |step: usize| Lesson::ALL.get(step).map_or_else(|| tour.end(), |&lesson| tour.show(lesson));
    let said = move || words(Lesson::ALL[step.get()]);
    let title = move || t::STEP_OF.with(&[&said().0, &(step.get() + 1), &Lesson::ALL.len()]).get();
    let onward =
        Signal::derive(move || if step.get() + 1 < Lesson::ALL.len() { t::NEXT } else { t::DONE }.get());
    view! {
        <section class="life-panel tour" aria-label=t::TOUR>
            <div aria-live="polite">
                <h2 prop:textContent=live(title)></h2>
                <p prop:textContent=live(move || said().1.get())></p>
            </div>
            <div class="row">
                <Button label=t::LEAVE press=move || tour.end() />
                <Button
                    label=t::BACK
                    class="once"
                    why_not=move || (step.get() == 0).then_some(t::FIRST_STEP)
                    press=move || go_to(step.get() - 1)
                />
                <Button label=onward class="main once" press=move || go_to(step.get() + 1) />
            </div>
        </section>
    }
}
