//! The way on when a part of the site cannot be fetched.
//!
//! Trying again is no use once the host has a newer release, since this release's files are gone. A reload is.

use leptos::prelude::*;

use super::Button;
use crate::{browser::links::reload, text::site as t};

#[component]
pub fn ReloadButton() -> impl IntoView {
    view! { <Button label=t::RELOAD_THE_PAGE press=reload /> }
}
