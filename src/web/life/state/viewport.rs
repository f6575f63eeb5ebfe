//! Where the player is looking: the camera, and the cell that is pointed at.

use kletka::life::{Camera, Edges, Game, Point};
use leptos::prelude::*;

/// What one press of a zoom key or button multiplies the scale by.
const ZOOM_STEP: f64 = 1.5;

/// The ring that spreads from a pressed cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ripple {
    pub cell: Point,
    /// Tells one press of a cell from the next.
    number: u32,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    game: ReadSignal<Game>,
    camera: RwSignal<Camera>,
    /// Until the player pans or zooms, the board is fitted again when the window changes size.
    keeps_fit: StoredValue<bool>,
    /// A showpiece is fitted again once it has grown.
    fits_on_landing: StoredValue<bool>,
    cursor: RwSignal<Option<Point>>,
    ripple: RwSignal<Option<Ripple>>,
}

impl Viewport {
    pub(super) fn new(game: ReadSignal<Game>) -> Self {
        Self {
            game,
            camera: RwSignal::default(),
            keeps_fit: StoredValue::new(true),
            fits_on_landing: StoredValue::new(false),
            cursor: RwSignal::new(None),
            ripple: RwSignal::new(None),
        }
    }

    pub fn camera(self) -> Camera {
        self.camera.get()
    }

    /// The cell under the pointer, or the one that the arrow keys have reached.
    pub fn cursor(self) -> Option<Point> {
        self.cursor.get()
    }

    pub fn ripple(self) -> Option<Ripple> {
        self.ripple.get()
    }

    pub fn point_at(self, cell: Option<Point>) {
        if self.cursor.get_untracked() != cell {
            self.cursor.set(cell);
        }
    }

    /// Points at the cell, and pans just enough to show it.
    pub fn reach(self, cell: Point) {
        self.point_at(Some(cell));
        self.camera.write().reveal(cell);
    }

    /// Pans or zooms.
    pub fn look(self, change: impl FnOnce(&mut Camera)) {
        let mut camera = self.camera.write();
        change(&mut camera);
        camera.confine(self.game.read_untracked().edges().area());
        self.keeps_fit.set_value(false);
    }

    pub fn zoom_in(self) {
        self.look(|camera| camera.zoom(ZOOM_STEP, camera.middle()));
    }

    pub fn zoom_out(self) {
        self.look(|camera| camera.zoom(1.0 / ZOOM_STEP, camera.middle()));
    }

    pub fn fit(self) {
        self.camera.write().fit(self.game.read_untracked().area_to_fit());
        self.keeps_fit.set_value(true);
    }

    /// Takes the size of the board's element, in pixels. The browser may report it just after the page has gone.
    pub fn resize(self, size: [f64; 2]) {
        if self.camera.try_update(|camera| camera.resize(size)).is_some() && self.keeps_fit.get_value() {
            self.fit();
        }
    }

    pub(super) fn show_press(self, cell: Point) {
        let number = self.ripple.get_untracked().map_or(0, |last| last.number.wrapping_add(1));
        self.ripple.set(Some(Ripple { cell, number }));
    }

    /// A board that becomes endless stays where it is.
    pub(super) fn follow_new_board(self) {
        self.point_at(None);
        if self.game.read_untracked().edges() != Edges::Endless {
            self.fit();
        }
    }

    pub fn fit_on_landing(self, fits: bool) {
        self.fits_on_landing.set_value(fits);
    }

    pub(super) fn follow_landing(self) {
        if self.fits_on_landing.get_value() {
            self.fit();
        }
    }
}
