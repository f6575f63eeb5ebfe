//! The page's state, in parts. Each part keeps its signals private, and a component is given the parts that it uses.

mod clocks;
mod collision_finder;
mod files;
mod forecaster;
mod identifier;
mod labeller;
mod layout;
mod library;
mod my_patterns;
mod opener;
mod saving;
mod session;
mod soup_search;
mod status;
mod tour;
mod viewport;
mod world;

use kletka::life::{Game, memory};
use leptos::prelude::*;

pub use self::{
    collision_finder::CollisionFinder,
    files::{Clipboard, FileJob, FileJobs, Purpose, Reader, Writer, link},
    forecaster::Forecaster,
    identifier::{Identifier, Specimen},
    labeller::Labeller,
    layout::{Layout, Tab},
    library::Library,
    my_patterns::MyPatterns,
    opener::Opener,
    session::Session,
    soup_search::SoupSearch,
    status::{Offer, Status},
    tour::Tour,
    viewport::Viewport,
    world::World,
};
use crate::browser::{jobs, links, use_touch};

/// A page with a seed in its address neither reads nor writes storage unless the player asks. An embed never does.
pub fn uses_storage() -> bool {
    links::fixed_seed().is_none() && !links::is_embedded()
}

/// Reads the stored board, so that the page opens with it.
pub async fn prepare() {
    if uses_storage() {
        saving::read_board().await;
    }
}

/// Every part, for the components that only lay out others. A part uses only parts that stand above it here.
#[derive(Clone, Copy)]
pub struct Life {
    pub status: Status,
    pub viewport: Viewport,
    pub patterns: MyPatterns,
    pub library: Library,
    pub session: Session,
    pub labeller: Labeller,
    pub layout: Layout,
    pub opener: Opener,
    pub world: World,
    pub tour: Tour,
    pub identifier: Identifier,
    pub soup_search: SoupSearch,
    pub forecaster: Forecaster,
    pub collision_finder: CollisionFinder,
    pub file_jobs: FileJobs,
    pub reader: Reader,
    pub writer: Writer,
    pub clipboard: Clipboard,
}

impl Life {
    /// Makes the parts, and starts what keeps the game going and saved. A run waits while the board is out of view.
    pub fn new(is_in_view: Signal<bool>) -> Self {
        let is_touched = use_touch();
        Effect::new(move || {
            memory::set_room(if is_touched.get() { memory::ON_A_PHONE } else { memory::ON_A_LAPTOP })
        });
        jobs::end_workers_on_cleanup();

        let uses_storage = uses_storage();
        let saved = saving::take_board().filter(|_| uses_storage).unwrap_or_default();
        let game = RwSignal::new(Game::new(saved, links::seed()));
        let status = Status::new();
        let viewport = Viewport::new(game.read_only());
        let patterns = MyPatterns::new(status, uses_storage);
        let session = Session::new(game, status, viewport, patterns);
        let library = Library::new();
        let labeller = Labeller::new(session, status, viewport);
        let layout = Layout::new(session);
        let opener = Opener::new(session, status, viewport, patterns);
        let world = World::new(session, status, patterns);
        let tour = Tour::new(session, status, layout, opener);
        let identifier = Identifier::new(session, status, viewport, library, opener);
        let soup_search = SoupSearch::new(session, status, viewport, library, opener, uses_storage);
        let forecaster = Forecaster::new(session, status, library);
        let collision_finder = CollisionFinder::new(session, status, viewport, library);
        let file_jobs = FileJobs::new(session, status);
        let reader = Reader::new(session, status, patterns, library, opener, file_jobs);
        let writer = Writer::new(session, status, viewport, library, file_jobs);
        let clipboard = Clipboard::new(session, status, reader);

        clocks::start(session, status, viewport, is_in_view);
        if uses_storage {
            saving::keep_board(session, status, viewport, patterns, is_in_view);
            saving::keep_battle(session, files::link().is_none());
        }
        Self {
            status,
            viewport,
            patterns,
            library,
            session,
            labeller,
            layout,
            opener,
            world,
            tour,
            identifier,
            soup_search,
            forecaster,
            collision_finder,
            file_jobs,
            reader,
            writer,
            clipboard,
        }
    }
}
