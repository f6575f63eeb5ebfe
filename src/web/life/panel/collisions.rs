//! The Find a collision button, and the outcomes that it lists.

use kletka::life::collision::Collision;
use leptos::prelude::*;

use crate::{
    life::{
        drawing::MovingPicture,
        state::{CollisionFinder, Library, Session},
        words::notable_first,
    },
    text::{
        Say,
        life::{self, discovery as t},
        live, site,
    },
    widgets::{Button, ShowMore},
};

/// The outcomes that are listed at first, and that each press of Show more adds.
const PAGE: usize = 50;
/// An outcome has pictures of no more kinds of object than this.
const MOST_PICTURES: usize = 2;

#[component]
pub fn FindACollision(session: Session, library: Library, finder: CollisionFinder) -> impl IntoView {
    let why_not = move || {
        let game = session.game();
        let fills_the_board = game.rule().has_b0() && !game.has_a_background();
        (!game.rule().has_apgcodes()).then_some(t::NO_CENSUS).or(fills_the_board.then_some(t::NOT_UNDER_B0))
    };
    let collisions = Memo::new(move |_| finder.collisions());
    let note = move || match &*collisions.read() {
        Some(collisions) => t::OUTCOMES.with(&[&collisions.len()]).get(),
        None => t::HOW_TO_COLLIDE.get(),
    };
    view! {
        <div class="collisions group">
            <Button label=t::FIND_A_COLLISION icon="collision" why_not press=move || finder.begin() />
            <Show when=move || finder.progress().is_some()>
                <div class="leaping">
                    <progress max="100" value=move || finder.progress() aria-label=life::PROGRESS></progress>
                    <Button label=site::CANCEL press=move || finder.cancel() />
                </div>
            </Show>
            <p class="soft" role="status" data-testid="outcomes" prop:textContent=live(note)></p>
            {move || {
                collisions.get().map(|collisions| view! { <Outcomes session library finder collisions /> })
            }}
        </div>
    }
}

#[component]
fn Outcomes(
    session: Session,
    library: Library,
    finder: CollisionFinder,
    collisions: Vec<Collision>,
) -> impl IntoView {
    let rule = StoredValue::new(untrack(|| session.game().rule().without_marks()));
    let (shown, count) = (RwSignal::new(PAGE), collisions.len());
    let line = move |index: usize| {
        let outcome = collisions[index].outcome.clone();
        let picture = |(apgcode, _): (&str, _)| view! { <MovingPicture apgcode=apgcode.into() rule=rule.get_value() /> };
        let pictures = notable_first(&outcome).into_iter().take(MOST_PICTURES).map(picture).collect_view();
        let words = move || library.names(&rule.read_value()).outcome(&outcome).get();
        view! {
            <li>
                <button
                    type="button"
                    class="find"
                    aria-current=move || (finder.picked() == Some(index)).then_some("true")
                    on:click=move |_| finder.pick(index)
                >
                    <span class="pictures">{pictures}</span>
                    <span prop:textContent=live(words)></span>
                </button>
            </li>
        }
    };
    view! {
        <div class="outcomes">
            <ul>
                <For each=move || 0..shown.get().min(count) key=|&index| index children=line />
            </ul>
            <ShowMore shown page=PAGE count />
        </div>
    }
}
