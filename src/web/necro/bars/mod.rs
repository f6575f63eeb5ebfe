//! The bars above and below the field.

mod minimap;
mod spells;

use kletka::necro::{Action, Quirk, SECOND, Spell, World, ruleset::UNLIMITED};
use leptos::prelude::*;

use self::{minimap::Minimap, spells::SpellButton};
use crate::{
    browser::keys::focus_soon,
    necro::{
        bindings::Device,
        state::{Necro, Screen},
        words,
    },
    text::{Say, Text, live, necro as t},
    widgets::{Button, Icon},
};

#[component]
pub fn TopBar(necro: Necro) -> impl IntoView {
    let gauge = move |id: &'static str, label: Text, read: fn(&World) -> (u16, u16)| {
        let amounts = Memo::new(move |_| necro.world(read));
        let value = move || amounts.get().0.to_string();
        let share =
            move || (100 * u32::from(amounts.get().0) / u32::from(amounts.get().1.max(1))).to_string();
        view! {
            <div
                class=format!("gauge {id}")
                role="meter"
                aria-label=label
                aria-valuenow=value
                aria-valuemax=move || amounts.get().1.to_string()
                style=("--value", share)
            >
                <Icon name=id />
                <span data-testid=id prop:textContent=live(value)></span>
            </div>
        }
    };
    let count = move |id: &'static str, text: Text, read: fn(&World) -> usize| {
        let count = Memo::new(move |_| necro.world(read));
        view! {
            <span
                class="count"
                data-testid=id
                prop:textContent=live(move || text.with(&[&count.get()]).get())
            ></span>
        }
    };
    // The focus goes back to the field, where Space casts.
    let save = move || {
        necro.save();
        focus_soon(".necro-overlay[tabindex], .necro-field");
    };
    view! {
        <div class="necro-top">
            {gauge("health", t::HEALTH, |world| (world.vitals.health, world.full_health()))}
            {gauge("mana", t::MANA, mana)} {count("zombies", t::ZOMBIES, |world| world.horde.len())}
            {count("aliens", t::ALIENS, |world| world.aliens.len())} <div class="row">
                <Button label=t::SAVE key="F9" why_not=move || necro.why_not_save() press=save />
                <Button
                    label=t::LOAD
                    key="F10"
                    why_not=move || necro.why_not_load()
                    press=move || necro.load()
                />
                <Button
                    label=t::PAUSE
                    key="P"
                    class="once"
                    pressed=move || necro.screen() == Screen::Paused
                    why_not=move || matches!(necro.screen(), Screen::Ended(_)).then_some(t::GAME_IS_OVER)
                    press=move || necro.act(Action::TogglePause)
                />
            </div>
        </div>
    }
}

/// Mana that turns into health at once is of no use to the player, and shows as none.
fn mana(world: &World) -> (u16, u16) {
    (world.quirk(Quirk::Blood).map_or(world.vitals.mana, |_| 0), world.rules.player.mana)
}

#[component]
pub fn BottomBar(necro: Necro, device: Signal<Device>) -> impl IntoView {
    let line = move |icon: &'static str, text: Text, read: fn(&World) -> Option<u16>| {
        let number = Memo::new(move |_| necro.world(read).filter(|&number| number > 0));
        view! {
            <span hidden=move || number.get().is_none()>
                <Icon name=icon />
                <span prop:textContent=live(move || text.with(&[&number.get().unwrap_or(0)]).get())></span>
            </span>
        }
    };
    let score = live(move || {
        let to_beat = necro.session().game()?.marks().to_beat;
        let score = necro.world(|world| (world.run.is_some() || to_beat.is_some()).then(|| world.score()))?;
        Some(to_beat.map_or_else(|| score.get(), |goal| t::SCORE_OF.with(&[&score, &goal]).get()))
    });
    let frame = move || necro.world(|world| world.frame);
    view! {
        <div class="necro-bottom">
            <Minimap necro />
            <div class="spells">{Spell::ALL.map(|spell| view! { <SpellButton necro spell device /> })}</div>
            <div class="timers">
                <span
                    data-testid="clock"
                    data-frame=move || (!necro.is_running()).then(|| frame().to_string())
                >
                    <Icon name="clock" />
                    <span prop:textContent=live(move || words::time(
                        necro.world(|world| world.time()),
                    ))></span>
                </span>
                <span hidden=move || score.read().is_empty()>
                    <Icon name="crown" />
                    <span data-testid="running-score" prop:textContent=score></span>
                </span>
                {line(
                    "necro",
                    t::HORDE_CAP,
                    |world| Some(world.horde_cap() as u16).filter(|&cap| cap != UNLIMITED),
                )}
                {line("bell", t::ALARM_IN, |world| world.next_alarm().map(|frames| frames.div_ceil(SECOND)))}
                {line("flash", t::HASTE_FOR, |world| Some(world.vitals.haste.div_ceil(SECOND)))}
                {line("frost", t::FROST_FOR, |world| Some(world.aliens.frost.div_ceil(SECOND)))}
            </div>
        </div>
    }
}
