//! Where the player is looking: the camera, and the cell that is pointed at.

use std::ops::RangeInclusive;

use kletka::life::{Camera, CameraFollower, Game, Point, Rect};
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

/// Places to outline on one edition of the board, in some of its generations.
struct Marks {
    edition: u64,
    generations: RangeInclusive<u64>,
    places: Vec<Rect>,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    game: ReadSignal<Game>,
    follower: RwSignal<CameraFollower>,
    camera: Memo<Camera>,
    follows: Memo<bool>,
    cursor: RwSignal<Option<Point>>,
    ripple: RwSignal<Option<Ripple>>,
    marks: RwSignal<Option<Marks>>,
}

impl Viewport {
    pub(super) fn new(game: ReadSignal<Game>) -> Self {
        let follower = RwSignal::new(CameraFollower::new(&game.read_untracked()));
        Self {
            game,
            follower,
            camera: Memo::new(move |_| follower.read().camera()),
            follows: Memo::new(move |_| follower.read().follows()),
            cursor: RwSignal::new(None),
            ripple: RwSignal::new(None),
            marks: RwSignal::new(None),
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

    pub fn marks(self) -> Vec<Rect> {
        let is_now = |marks: &&Marks| {
            let game = self.game.read();
            !game.is_away()
                && game.revision().edition == marks.edition
                && marks.generations.contains(&game.generation())
        };
        self.marks.read().as_ref().filter(is_now).map(|marks| marks.places.clone()).unwrap_or_default()
    }

    /// Looks at some places, and outlines them whenever the present pattern is in one of these generations.
    pub(super) fn mark(self, generations: RangeInclusive<u64>, places: Vec<Rect>) {
        if let Some(all) = places.iter().copied().reduce(Rect::union) {
            self.look(|camera| camera.frame(all));
        }
        self.marks.set(Some(Marks {
            edition: self.game.read_untracked().revision().edition,
            generations,
            places,
        }));
    }

    pub(super) fn unmark(self) {
        self.marks.set(None);
    }

    pub fn point_at(self, cell: Option<Point>) {
        if self.cursor.get_untracked() != cell {
            self.cursor.set(cell);
        }
    }

    /// Points at the cell, and pans just enough to show it.
    pub fn reach(self, cell: Point) {
        self.point_at(Some(cell));
        let mut camera = self.camera.get_untracked();
        camera.reveal(cell);
        if camera != self.camera.get_untracked() {
            self.look(|moved| *moved = camera);
        }
    }

    /// Pans or zooms, which ends following.
    pub fn look(self, change: impl FnOnce(&mut Camera)) {
        self.follower.write().look(&self.game.read_untracked(), change);
    }

    pub fn zoom_in(self) {
        self.look(|camera| camera.zoom(ZOOM_STEP, camera.middle()));
    }

    pub fn zoom_out(self) {
        self.look(|camera| camera.zoom(1.0 / ZOOM_STEP, camera.middle()));
    }

    pub fn fit(self) {
        self.follower.write().fit(&self.game.read_untracked());
    }

    /// Shows a pattern that has just been opened.
    pub fn present(self) {
        self.follower.write().present(&self.game.read_untracked());
    }

    pub fn follows(self) -> bool {
        self.follows.get()
    }

    /// What the pattern's tour, or its point of interest, has to say.
    pub fn subtitle(self) -> Option<String> {
        self.follower.read().subtitle(&self.game.read())
    }

    pub fn point_of_interest(self) -> Option<usize> {
        self.follower.read().point_of_interest()
    }

    pub(super) fn visit(self, point_of_interest: usize) {
        self.follower.write().visit(&self.game.read_untracked(), point_of_interest);
    }

    pub(super) fn is_pausing(self) -> bool {
        self.follower.read().is_pausing(&self.game.read())
    }

    pub(super) fn wait(self, ms: u32) {
        self.follower.write().wait(&self.game.read_untracked(), ms);
    }

    pub fn toggle_following(self) {
        if self.follows.get_untracked() {
            self.follower.write().stop_following();
        } else {
            self.follower.write().follow(&self.game.read_untracked());
        }
    }

    /// Takes the size of the board's element and of what lies over it, in pixels. The browser may report them just
    /// after the page has gone.
    pub fn resize(self, size: [f64; 2], covered: [f64; 2]) {
        self.follower.try_update(|follower| follower.resize(&self.game.read_untracked(), size, covered));
    }

    pub(super) fn show_press(self, cell: Point) {
        let number = self.ripple.get_untracked().map_or(0, |last| last.number.wrapping_add(1));
        self.ripple.set(Some(Ripple { cell, number }));
    }

    pub(super) fn update(self) {
        self.follower.write().update(&self.game.read_untracked());
    }
}
