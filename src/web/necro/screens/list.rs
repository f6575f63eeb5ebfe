//! A list of things, each with a picture.

use leptos::prelude::*;

use crate::{
    necro::{art::Picture, words::Entry},
    text::{Phrase, Say, Text, live},
};

/// A picture, and what is said beside it.
pub struct Item {
    pub href: String,
    pub name: Option<Phrase>,
    pub sentences: Vec<Phrase>,
}

impl Item {
    /// A thing whose picture is a card's.
    pub fn of_card(Entry { art, name, about }: Entry) -> Self {
        Self { href: format!("#up-{art}"), name: Some(name.into()), sentences: vec![about] }
    }
}

#[component]
pub fn List(#[prop(optional)] title: Option<Text>, #[prop(into)] items: Vec<Item>) -> impl IntoView {
    let item = |Item { href, name, sentences }| {
        let text = move || sentences.iter().map(Say::get).collect::<Vec<_>>().join(" ");
        let name = name.map(|name| view! { <b prop:textContent=live(move || name.get())></b> });
        view! {
            <li>
                <Picture href />
                <p>{name} <span prop:textContent=live(text)></span></p>
            </li>
        }
    };
    view! {
        {title.map(|title| view! { <h3>{title}</h3> })}
        <ul class="bestiary">{items.into_iter().map(item).collect_view()}</ul>
    }
}
