//! The end screen.

use kletka::necro::{Action, Choice, Ending, Mode, Outcome, ruleset::Ranking};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    build::Taken,
    earlier::UndoLoad,
    feats::{NearestFeats, NewPrizes},
    sharing::ShareEnding,
};
use crate::{
    browser::keys::{focus_soon, offer},
    necro::{state::Necro, words},
    text::{Phrase, Say, Text, live, necro as t, site},
    widgets::{Button, Dialog},
};

#[component]
pub fn EndScreen(necro: Necro) -> impl IntoView {
    // Space is likely still being pressed, so the screen itself takes the focus, and Enter does what
    // its main button does.
    focus_soon(".ended");
    let outcome = necro.session().game()?.outcome()?;
    let setup = outcome.setup;
    let is_won = necro.session().ending() == Some(Ending::Won);
    let can_fight_on = necro.world(|world| world.choices().contains(&Choice::FightOn));
    let is_run = setup.mode != Mode::Fight;
    let is_next_main = is_won || is_run;
    let gate = necro.gate();
    let delay = format!("{}ms", necro.ending_delay_ms());
    let on_key = move |event: KeyboardEvent| {
        if event.target() == event.current_target() {
            offer(&event, |chord, _| {
                if chord == "Enter" && gate.admits() {
                    necro.act(if is_next_main { Action::Next } else { Action::Restart });
                }
                matches!(chord, "Enter" | "Space")
            });
        }
    };
    let heading = match is_won {
        true if is_run => t::BOSS_RAISED.with(&[&words::boss(setup.terms.region)]),
        true => t::WON.into(),
        false if necro.world(|world| world.vitals.health > 0) => t::CRYPT_LOST.into(),
        false => t::LOST.into(),
    };
    let killer = necro.world(|world| world.killer).map(|kind| t::KILLED_BY.with(&[&words::kind(kind).name]));
    let night = (is_run && !is_won).then(|| words::reached(outcome));
    let against_a_friend =
        |score: u32| if outcome.score > score { t::BEATEN } else { t::TO_BEAT }.with(&[&score]);
    let remarks = words::marks(outcome).chain(outcome.marks.to_beat.map(against_a_friend));
    let summary = Phrase::joined(killer.into_iter().chain(night).chain(remarks), " · ");
    let is_sharing = RwSignal::new(false);
    let class = |is_main: bool| if is_main { "main" } else { "" };
    Some(view! {
        <div
            class="necro-overlay ended"
            class:ready=move || gate.is_open()
            style:animation-delay=delay
            tabindex="-1"
            on:keydown=on_key
        >
            <div role="alert">
                <h2>{move || heading.get()}</h2>
                <p data-testid="killer" prop:textContent=live(move || summary.get())></p>
            </div>
            <p class="soft" prop:textContent=live(move || words::title(setup))></p>
            <Facts necro outcome />
            <Taken necro />
            <NewPrizes necro />
            {is_run.then(|| view! { <NearestFeats necro count=3 /> })}
            <div class="row">
                <Button
                    label=t::AGAIN
                    icon="reset"
                    class=class(!is_next_main)
                    press=move || necro.act(Action::Restart)
                />
                <Button
                    label=if is_run { t::NEXT_RUN } else { t::NEXT }
                    icon="step"
                    class=class(is_next_main)
                    press=move || necro.act(Action::Next)
                />
                {can_fight_on
                    .then(|| {
                        view! {
                            <Button
                                label=t::FIGHT_ON
                                icon="moon"
                                press=move || necro.act(Action::Choose(Choice::FightOn))
                            />
                        }
                    })}
                <Button label=site::SHARE icon="share" press=move || is_sharing.set(true) />
                <Button label=t::WATCH_REPLAY icon="play" press=move || necro.act(Action::WatchReplay) />
                <Button label=t::MENU icon="more" press=move || necro.act(Action::Leave) />
                <UndoLoad necro />
                <p class="plea" class:shown=move || gate.is_refusing()>
                    {t::LET_GO}
                </p>
            </div>
            <Dialog open=is_sharing title=site::SHARE class="wide">
                <ShareEnding necro outcome />
            </Dialog>
            <p class="for-gamepad">{t::PICK_BY_GAMEPAD}</p>
        </div>
    })
}

/// A game that is ranked by time shows no score.
#[component]
fn Facts(necro: Necro, outcome: Outcome) -> impl IntoView {
    type Fact = (Text, &'static str, Box<dyn Say + Send + Sync>);
    let time: Fact = (t::TIME, "time", Box::new(words::time(outcome.frames)));
    let raised_if_timed =
        necro.world(|world| (world.rules.score.ranking == Ranking::ByTime).then_some(world.tally.raised));
    let facts: Vec<Fact> = match raised_if_timed {
        Some(raised) => {
            let best = necro.records().best(outcome.setup).map_or("–".to_owned(), words::time);
            vec![time, (t::RAISED, "raised", Box::new(raised)), (t::BEST, "best", Box::new(best))]
        }
        None => vec![
            (t::SCORE, "score", Box::new(outcome.score)),
            time,
            (t::LARGEST_HORDE, "horde", Box::new(outcome.largest_horde)),
            (
                t::BEST,
                "best",
                Box::new(necro.profile().best(outcome.setup, outcome.ruleset).unwrap_or(outcome).score),
            ),
        ],
    };
    let fact = |(label, id, value): Fact| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd data-testid=id prop:textContent=live(move || value.get())></dd>
            </div>
        }
    };
    view! { <dl>{facts.into_iter().map(fact).collect_view()}</dl> }
}
