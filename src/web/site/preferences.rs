//! Language, theme and sound. Each follows the browser until the player chooses.

use kletka::stored::Preferences as Chosen;
use leptos::prelude::*;
use leptos_use::use_media_query;

use crate::{
    browser::{
        links, sound,
        storage::{self, Named},
    },
    text::{Lang, Text, site as t},
};

impl Named for Chosen {
    const NAME: Text = t::PREFERENCES;
}

#[derive(Clone, Copy)]
pub struct Preferences {
    chosen: RwSignal<Chosen>,
    system_is_dark: Signal<bool>,
}

pub fn use_preferences() -> Preferences {
    let chosen: Chosen = storage::load().unwrap_or_default();
    let from_tag = |tag: Option<String>| Lang::from_tag(&tag?);
    let browsers = window().navigator().languages().iter().find_map(|tag| from_tag(tag.as_string()));
    from_tag(links::parameter("lang"))
        .or(from_tag(chosen.lang.clone()))
        .or(browsers)
        .unwrap_or(Lang::En)
        .choose();

    let preferences = Preferences {
        chosen: RwSignal::new(chosen),
        system_is_dark: use_media_query("(prefers-color-scheme: dark)"),
    };
    storage::keep_up(move |chosen| preferences.follow(chosen));
    Effect::new(move |_| {
        let root = document().document_element()?;
        sound::set_muted(preferences.is_muted());
        root.set_attribute("lang", Lang::current().code()).ok()?;
        root.set_attribute("data-theme", if preferences.is_dark() { "dark" } else { "light" }).ok()
    });
    preferences
}

impl Preferences {
    pub fn is_dark(self) -> bool {
        self.chosen.read().dark.unwrap_or_else(|| self.system_is_dark.get())
    }

    pub fn is_muted(self) -> bool {
        self.chosen.read().muted
    }

    pub fn next_language(self) {
        let lang = Lang::current().next();
        lang.choose();
        // The address would overrule this choice after a reload.
        links::drop_parameter("lang");
        self.change(|chosen| chosen.lang = Some(lang.code().to_owned()));
    }

    pub fn toggle_theme(self) {
        let dark = !self.is_dark();
        self.change(|chosen| chosen.dark = Some(dark));
    }

    pub fn toggle_sound(self) {
        let muted = !self.is_muted();
        self.change(|chosen| chosen.muted = muted);
    }

    fn change(self, change: impl FnOnce(&mut Chosen)) {
        self.chosen.set(storage::amend(change));
    }

    /// Takes what was chosen in another tab.
    fn follow(self, chosen: Chosen) {
        if chosen.lang != self.chosen.read().lang
            && let Some(lang) = chosen.lang.as_deref().and_then(Lang::from_tag)
        {
            lang.choose();
        }
        self.chosen.set(chosen);
    }
}
