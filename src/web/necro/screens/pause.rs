//! The pause screen.

use kletka::necro::{Action, World};
use leptos::prelude::*;

use super::{
    build::Build,
    earlier::{EarlierGamesButton, UndoLoad, UndoSave},
    rules::Rules,
};
use crate::{
    browser::keys::focus_soon,
    necro::{state::Necro, words},
    text::{Say, Text, live, necro as t, site},
    widgets::{Button, Question, RulesButton},
};

#[component]
pub fn PauseScreen(necro: Necro) -> impl IntoView {
    focus_soon(".necro-overlay .main");
    let setup = necro.session().game()?.setup();
    let to_beat = necro.session().game()?.marks().to_beat.map(|score| t::TO_BEAT.with(&[&score]));
    let title = move || {
        Vec::from_iter([words::title(setup)].into_iter().chain(to_beat.iter().map(Say::get))).join(" · ")
    };
    let old_range = necro.world(World::straight_cast_range);
    Some(view! {
        <div class="necro-overlay paused">
            <h2>{t::PAUSED}</h2>
            <p prop:textContent=live(title)></p>
            <p
                class="soft"
                prop:textContent=live(move || old_range.map(|range| t::OLD_RULES.with(&[&range]).get()))
            ></p>
            {necro.world(|world| world.run.is_some()).then(|| view! { <Build necro /> })}
            <div class="row">
                <Button label=t::RESUME icon="play" class="main" press=move || necro.act(Action::Resume) />
                <Button
                    label=t::MUSIC
                    icon="music"
                    pressed=move || !necro.profile().is_music_muted
                    press=move || {
                        let is_muted = !necro.profile().is_music_muted;
                        necro.change_profile(|profile| profile.is_music_muted = is_muted)
                    }
                />
                <Button
                    label=t::AUTO_CAST
                    icon="auto-cast"
                    pressed=move || necro.profile().auto_casts
                    press=move || {
                        let auto_casts = !necro.profile().auto_casts;
                        necro.change_profile(|profile| profile.auto_casts = auto_casts)
                    }
                />
                <Button
                    label=site::FULL_SCREEN
                    icon="screen"
                    pressed=move || necro.is_full_screen()
                    press=move || necro.toggle_full_screen()
                />
            </div>
            <Show when=move || necro.has_earlier_games()>
                <div class="row">
                    <UndoLoad necro />
                    <UndoSave necro />
                    <EarlierGamesButton necro />
                </div>
            </Show>
            <div class="row">
                <GiveUpButton necro label=t::RESTART icon="reset" action=Action::Restart />
                <RulesButton>
                    <Rules />
                </RulesButton>
                <GiveUpButton necro label=t::MENU icon="more" action=Action::Leave />
            </div>
        </div>
    })
}

/// A button that ends the paused game, and asks first if that would lose anything.
#[component]
fn GiveUpButton(necro: Necro, label: Text, icon: &'static str, action: Action) -> impl IntoView {
    let asking = RwSignal::new(false);
    let go = Callback::new(move |()| necro.act(action.clone()));
    let press = move || if necro.has_unsaved_play() { asking.set(true) } else { go.run(()) };
    view! {
        <Button label icon press />
        <Question open=asking title=t::REALLY_GIVE_UP warning=t::UNSAVED_PLAY yes=t::GIVE_UP icon agree=go />
    }
}
