//! The bars above and below the field.

mod minimap;
mod pad;

use kletka::necro::{Action, Key, RELEASE_1, SECOND, Spell, World};
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use self::{minimap::Minimap, pad::Pad};
use crate::{
    browser::keys::focus_soon,
    necro::{state::Necro, words},
    text::{Say, Text, live, necro as t},
    widgets::{Button, Icon},
};

#[component]
pub fn TopBar(necro: Necro) -> impl IntoView {
    let gauge = move |id: &'static str, label: Text, read: fn(&World) -> u16| {
        let value = Memo::new(move |_| necro.world(read).to_string());
        view! {
            <div
                class=["gauge ", id].concat()
                role="meter"
                aria-label=label
                aria-valuenow=value
                style=("--value", value)
            >
                <Icon name=id />
                <span data-testid=id prop:textContent=live(move || value.get())></span>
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
        focus_soon(".necro-field");
    };
    view! {
        <div class="necro-top">
            {gauge("health", t::HEALTH, |world| world.health)} {gauge("mana", t::MANA, |world| world.mana)}
            {count("zombies", t::ZOMBIES, |world| world.zombies.len())}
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
                    pressed=move || necro.is_paused()
                    why_not=move || necro.ending().map(|_| t::GAME_IS_OVER)
                    press=move || necro.act(Action::TogglePause)
                />
            </div>
        </div>
    }
}

#[component]
pub fn BottomBar(necro: Necro) -> impl IntoView {
    let timer = move |icon: &'static str, text: Text, read: fn(&World) -> Option<u16>| {
        let seconds = Memo::new(move |_| {
            necro.world(read).filter(|&frames| frames > 0).map(|frames| frames.div_ceil(SECOND))
        });
        view! {
            <span hidden=move || seconds.get().is_none()>
                <Icon name=icon />
                <span prop:textContent=live(move || text.with(&[&seconds.get().unwrap_or(0)]).get())></span>
            </span>
        }
    };
    let frame = move || necro.world(|world| world.frame);
    view! {
        // A finger that rests on the pad or a spell must not open a menu.
        <div class="necro-bottom" on:contextmenu=|event| event.prevent_default()>
            <Minimap necro />
            <div class="spells">
                <SpellButton
                    necro
                    label=t::CAST
                    icon="bolt"
                    key=Key::Use(Spell::Cast)
                    spell=Spell::Cast
                    cost=RELEASE_1.spell(Spell::Cast).cost
                />
                <SpellButton
                    necro
                    label=t::HEAL
                    icon="health"
                    key=Key::Use(Spell::Heal)
                    spell=Spell::Heal
                    cost=RELEASE_1.spell(Spell::Heal).cost
                />
            </div>
            <div class="timers">
                <span
                    data-testid="clock"
                    data-frame=move || (!necro.is_running()).then(|| frame().to_string())
                >
                    <Icon name="clock" />
                    <span prop:textContent=live(move || words::time(frame()))></span>
                </span>
                {timer("bell", t::ALARM_IN, World::next_alarm)}
                {timer("flash", t::HASTE_FOR, |world| Some(world.haste))}
                {timer("frost", t::FROST_FOR, |world| Some(world.frost))}
            </div>
            <Pad necro />
        </div>
    }
}

/// It acts as it goes down: a second finger makes no click while a thumb is on the pad.
#[component]
fn SpellButton(
    necro: Necro,
    label: Text,
    icon: &'static str,
    key: Key,
    spell: Spell,
    cost: u16,
) -> impl IntoView {
    let on_press = move |event: PointerEvent| {
        event.prevent_default();
        necro.press(key);
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            necro.press(key);
        }
    };
    let is_spent = Memo::new(move |_| necro.world(|world| world.allows(spell).is_err()));
    view! {
        <button
            type="button"
            class="button spell"
            class:main=move || key == Key::Use(Spell::Cast) && necro.is_running()
            class:spent=is_spent
            on:pointerdown=on_press
            on:click=on_click
        >
            <Icon name=icon />
            <span class="label">{label}</span>
            <small aria-hidden="true">
                <kbd>
                    {move || if key == Key::Use(Spell::Cast) { t::SPACE.get() } else { "E".to_owned() }}
                </kbd>
                <Icon name="mana" />
                {cost.to_string()}
            </small>
        </button>
    }
}
