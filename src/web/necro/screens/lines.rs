//! The words that lie over the fight: the goal, a hint, the night's title and the news.

use kletka::necro::{Action, Boss, Game, Mode, Phase, SECOND, Tip, World};
use leptos::prelude::*;

use crate::{
    necro::{bindings::Device, state::Necro, words},
    text::{Say, live, necro as t},
    widgets::{Button, Icon},
};

/// How long a night's title is on show.
const TITLE_FRAMES: u32 = 3 * SECOND as u32;

#[component]
pub fn Lines(necro: Necro, device: Signal<Device>) -> impl IntoView {
    let replaying = Memo::new(move |_| necro.session().is_replaying());
    let night =
        move || necro.world(|world| world.run.map(|run| words::night(world.terms.region, run.night).get()));
    let objective = live(move || {
        necro.world(|world| world.course.offer.is_empty().then(|| words::objective(world.objective()).get()))
    });
    let souls = Memo::new(move |_| {
        let (souls, price) = necro.world(|world| world.run.map(|run| run.souls).zip(world.price()))?;
        Some((100 * u32::from(souls.min(price)) / u32::from(price.max(1))).to_string())
    });
    let title = live(move || {
        let is_new = |world: &World| {
            // The borer dives and surfaces too often for a title each time.
            let is_announced = |boss: &Boss| !matches!(boss.phase, Phase::Burrowing | Phase::Surfaced);
            let clock =
                world.boss.filter(is_announced).map(|boss| boss.clock).or(world.run.map(|run| run.clock));
            clock.is_some_and(|clock| clock < TITLE_FRAMES) && !world.guide.holds_the_fight()
        };
        let line = |night: String| format!("{night}\n{}", objective.get());
        necro.world(is_new).then(night).flatten().filter(|_| necro.is_running()).map(line)
    });
    let feat = move || necro.flashes().feat().filter(|_| necro.is_running()).map(|news| news.get());
    view! {
        <div class="lines">
            <span
                class="souls"
                role="meter"
                hidden=move || souls.get().is_none()
                aria-label=t::SOULS
                aria-valuenow=souls
                style=("--value", souls)
            >
                <Icon name="soul" />
            </span>
            <div class="goal">
                <b data-testid="night" prop:textContent=live(night)></b>
                <span data-testid="objective" prop:textContent=objective></span>
                <span class="overtime" hidden=move || !necro.world(|world| world.is_overtime())>
                    {t::OVERTIME}
                </span>
            </div>
            <p class="feat-news" role="status" data-testid="feat" prop:textContent=live(feat)></p>
            <Show when=move || replaying.get() fallback=move || view! { <Advice necro device /> }>
                <div class="row replay" hidden=move || !necro.is_running()>
                    <b>{t::REPLAYING}</b>
                    <Button
                        label=live(move || t::SPEED.with(&[&necro.session().speed()]).get())
                        press=move || necro.act(Action::ChangeReplaySpeed)
                    />
                    <Button label=t::STOP_REPLAY icon="close" press=move || necro.act(Action::StopReplay) />
                </div>
            </Show>
        </div>
        <p class="night-title" aria-hidden="true" prop:textContent=title></p>
        <p class="unseen" role="status" prop:textContent=live(night)></p>
        <p
            class="necro-news"
            role="status"
            data-testid="message"
            prop:textContent=live(move || necro.flashes().message().map(|message| message.get()))
        ></p>
    }
}

/// A hint, or at the start of a fight its scenario's description.
#[component]
fn Advice(necro: Necro, device: Signal<Device>) -> impl IntoView {
    let tip = Memo::new(move |_| necro.world(|world| world.guide.tip));
    let is_waiting =
        Memo::new(move |_| necro.is_running() && necro.world(|world| world.guide.holds_the_fight()));
    let introduced = Memo::new(move |_| {
        let is_new = |game: &&Game| {
            game.setup().mode == Mode::Fight && game.world().frame < game.world().rules.hints.line_time.into()
        };
        necro.session().game().filter(is_new).map(Game::setup)
    });
    let advice = move || match (tip.get(), introduced.get()) {
        _ if !necro.is_running() => None,
        (_, Some(setup)) if !is_waiting.get() => {
            let blurb = words::blurb(setup.source, setup.seed);
            Some(format!("{}. {}", blurb.title, blurb.description))
        }
        (tip, _) => {
            let device = device.get();
            necro.world(|world| tip.map(|tip| words::tip(world, tip, device)))
        }
    };
    // A hint is placed once, so that it does not jump about as it is read.
    let is_low =
        move || tip.get().is_some_and(|tip| untrack(|| necro.world(|world| is_about_the_top(world, tip))));
    view! {
        <div class="advice" class:holding=is_waiting class:low=is_low>
            <p role="status" data-testid="hint" prop:textContent=live(advice)></p>
            <small hidden=move || !is_waiting.get()>{t::FIGHT_WAITS}</small>
        </div>
    }
}

/// Whether a hint in its usual place would cover what it speaks of.
fn is_about_the_top(world: &World, tip: Tip) -> bool {
    let subject = match tip {
        Tip::Move | Tip::Spell(_) => None,
        Tip::TakeSoul => world.ground.souls.iter().map(|soul| soul.at).find(|&at| world.is_in_view(at)),
        Tip::Alien(kind) => {
            let of_the_kind = world.aliens.iter().filter(|alien| alien.kind == kind);
            of_the_kind.map(|alien| alien.body.at).find(|&at| world.is_in_view(at))
        }
        _ => world.cast_plan(None).first().map(|bolt| bolt.at),
    };
    subject.is_some_and(|at| at.y < world.player.at.y - 1)
}
