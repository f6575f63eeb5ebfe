//! The page's state, in parts. Each part keeps its signals private, and a component is given the parts that it uses.

mod clocks;
mod files;
mod identifier;
mod layout;
mod my_patterns;
mod opener;
mod saving;
mod session;
mod status;
mod tour;
mod viewport;
mod world;

use kletka::life::{Game, memory};
use leptos::prelude::*;

pub use self::{
    files::{Clipboard, FileJob, FileJobs, Purpose, Reader, Writer},
    identifier::{Identifier, Specimen},
    layout::Layout,
    my_patterns::MyPatterns,
    opener::Opener,
    session::Session,
    status::{Offer, Status},
    tour::Tour,
    viewport::Viewport,
    world::World,
};
use crate::browser::{jobs, links, use_touch};

/// A page with a seed in its address neither reads nor writes storage unless the player asks.
fn uses_storage() -> bool {
    links::fixed_seed().is_none()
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
    pub session: Session,
    pub layout: Layout,
    pub opener: Opener,
    pub world: World,
    pub tour: Tour,
    pub identifier: Identifier,
    pub file_jobs: FileJobs,
    pub reader: Reader,
    pub writer: Writer,
    pub clipboard: Clipboard,
}

impl Life {
    /// Makes the parts, and starts what keeps the game going and saved.
    pub fn new() -> Self {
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
        let layout = Layout::new(session);
        let opener = Opener::new(session, status, viewport, patterns);
        let world = World::new(session, status, patterns);
        let tour = Tour::new(session, status, layout, opener);
        let identifier = Identifier::new(session, status, viewport, opener);
        let file_jobs = FileJobs::new(session, status);
        let reader = Reader::new(session, status, patterns, opener, file_jobs);
        let writer = Writer::new(session, status, file_jobs);
        let clipboard = Clipboard::new(session, status, reader);

        clocks::start(session, status);
        if uses_storage {
            saving::keep_board(session, status, viewport, patterns);
            saving::keep_battle(session, !files::has_a_link());
        }
        Self {
            status,
            viewport,
            patterns,
            session,
            layout,
            opener,
            world,
            tour,
            identifier,
            file_jobs,
            reader,
            writer,
            clipboard,
        }
    }
}
