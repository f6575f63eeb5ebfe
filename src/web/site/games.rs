//! The list of games, and the places at which the build cuts each from the rest of the site.

use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};

use crate::{
    browser::task::Work,
    life, necro, sea,
    text::{Text, site as t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    Life,
    Necro,
    Sea,
}

/// Makes a page's content.
pub type Page = fn() -> AnyView;

impl Game {
    pub const ALL: [Self; 3] = [Self::Life, Self::Necro, Self::Sea];

    /// Its route, which also names its icon, its card and its download.
    pub fn path(self) -> &'static str {
        match self {
            Self::Life => "life",
            Self::Necro => "necro",
            Self::Sea => "sea",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Life => t::LIFE,
            Self::Necro => t::NECRO,
            Self::Sea => t::SEA,
        }
    }

    pub fn blurb(self) -> Text {
        match self {
            Self::Life => t::LIFE_BLURB,
            Self::Necro => t::NECRO_BLURB,
            Self::Sea => t::SEA_BLURB,
        }
    }

    /// Fetches the game's code, unless it is there already. After a failure it can be called again.
    pub async fn download(self) -> Result<Page, SplitLoaderError> {
        match self {
            Self::Life => Ok(life_page().await?.await),
            Self::Necro => {
                let page = necro_page().await?;
                if necro::later::is_needed_at_once() {
                    necro::later::download().await?;
                }
                Ok(page)
            }
            Self::Sea => sea_page().await,
        }
    }
}

// Whatever only one of these functions reaches goes into that game's download. The attribute makes each of them
// `async`. It is the one behind Leptos's `#[lazy]`, which panics if the download fails.

#[wasm_split(life, wasm_split_path = leptos::wasm_split, fallible)]
fn life_page() -> Result<Work<Page>, SplitLoaderError> {
    Ok(Box::pin(async {
        life::prepare().await;
        life::page as Page
    }))
}

#[wasm_split(necro, wasm_split_path = leptos::wasm_split, fallible)]
fn necro_page() -> Result<Page, SplitLoaderError> {
    Ok(necro::page)
}

#[wasm_split(sea, wasm_split_path = leptos::wasm_split, fallible)]
fn sea_page() -> Result<Page, SplitLoaderError> {
    Ok(sea::page)
}
