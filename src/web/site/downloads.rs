//! The places at which the build cuts the site into a shell and downloads.
//!
//! Code that only one of these functions reaches goes into that function's download. `#[wasm_split]` makes each
//! function `async`: a call first fetches the download, unless it is there already, and can be repeated after a failure.
//! Leptos's `#[lazy]` is built on the same attribute, but panics if the download fails.

use futures_util::{FutureExt, future::LocalBoxFuture};
use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::File;

use super::{backup_files, games::Game};
use crate::{life, necro, sea, text::Phrase};

/// Makes a page's content.
pub type Page = fn() -> AnyView;

/// The attribute takes no `async fn`, so work that waits is returned as a future.
type Work<T> = LocalBoxFuture<'static, T>;

pub async fn page_of(game: Game) -> Result<Page, SplitLoaderError> {
    match game {
        Game::Life => Ok(life_page().await?.await),
        Game::Necro => necro_page().await,
        Game::Sea => sea_page().await,
    }
}

#[wasm_split(life, wasm_split_path = leptos::wasm_split, fallible)]
fn life_page() -> Result<Work<Page>, SplitLoaderError> {
    Ok(life::prepare().map(|()| life::page as Page).boxed_local())
}

#[wasm_split(life, wasm_split_path = leptos::wasm_split, fallible)]
pub fn life_embed() -> Result<Page, SplitLoaderError> {
    Ok(life::embed)
}

#[wasm_split(necro, wasm_split_path = leptos::wasm_split, fallible)]
fn necro_page() -> Result<Page, SplitLoaderError> {
    Ok(necro::page)
}

#[wasm_split(sea, wasm_split_path = leptos::wasm_split, fallible)]
fn sea_page() -> Result<Page, SplitLoaderError> {
    Ok(sea::page)
}

// Export and import read every game's data, which the home page does not otherwise need.

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
pub fn export(news: RwSignal<Phrase>) -> Result<Work<Phrase>, SplitLoaderError> {
    Ok(backup_files::export(news).boxed_local())
}

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
pub fn import(file: File) -> Result<Work<Phrase>, SplitLoaderError> {
    Ok(backup_files::import(file).boxed_local())
}
