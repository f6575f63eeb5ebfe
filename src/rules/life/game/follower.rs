//! Points the camera, which follows the game, or does as the pattern's commands say, until the player pans or zooms.

use super::{
    guide::{Guide, middle_of},
    state::GameState,
};
use crate::life::{
    Camera, Edges, Lesson, MAX_SIDE, Neighbourhood, Rect, Revision, Size,
    caption::{Fraction, View},
    identify::{reach, subject},
    placing::cut,
};

/// The game as the follower last saw it.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Observation {
    opened: Revision,
    edition: u64,
    generation: u64,
    area: Rect,
    bounds: Option<Rect>,
    /// What the commands of the pattern on show ask for.
    view: View,
    is_away: bool,
    lesson: Option<Lesson>,
    has_hexagons: bool,
}

impl Observation {
    fn of(game: &GameState) -> Self {
        Self {
            opened: game.sandbox.opened(),
            edition: game.revision().edition,
            generation: game.generation(),
            area: game.edges().area(),
            bounds: game.bounds(),
            view: game.sandbox().map(|sandbox| sandbox.caption().script().view).unwrap_or_default(),
            is_away: game.is_away(),
            lesson: game.lesson(),
            has_hexagons: game.battle().is_none()
                && game.board().rule.neighbourhood() == Neighbourhood::Hexagonal,
        }
    }
}

/// What moves the camera during a run.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Motion {
    Still,
    Following,
    /// The camera moves by these cells in each generation, as the pattern's `TRACK` says, wherever the player has put it.
    Tracking([Fraction; 2]),
}

/// The view of the player's own board, while that board is away.
#[derive(Debug, Clone, Copy)]
struct SavedView {
    camera: Camera,
    motion: Motion,
    seen: Observation,
}

#[derive(Debug, Clone)]
pub struct CameraFollower {
    camera: Camera,
    /// Whether the camera has been given the size of the board's element. Until then the camera shows
    /// nothing worth keeping.
    is_sized: bool,
    motion: Motion,
    /// The guide comes before the motion, wherever it has a place for the camera.
    guide: Option<Guide>,
    seen: Observation,
    /// The subject that was last followed. The next look need not examine the gliders outside it.
    subject: Option<Rect>,
    saved_view: Option<SavedView>,
}

impl CameraFollower {
    pub fn new(game: &GameState) -> Self {
        let (mut camera, seen) = (Camera::default(), Observation::of(game));
        camera.show_hexagons(seen.has_hexagons);
        Self {
            camera,
            is_sized: false,
            motion: Motion::Following,
            guide: None,
            seen,
            subject: None,
            saved_view: None,
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn follows(&self) -> bool {
        self.motion != Motion::Still || matches!(self.guide, Some(Guide::Tour { .. }))
    }

    /// What the tour or the point of interest on show has to say.
    pub fn subtitle(&self, game: &GameState) -> Option<String> {
        self.guide?.text(game)
    }

    /// The index of the point of interest that is on show.
    pub fn point_of_interest(&self) -> Option<usize> {
        if let Some(Guide::PointOfInterest(index)) = self.guide { Some(index) } else { None }
    }

    pub fn visit(&mut self, game: &GameState, point_of_interest: usize) {
        (self.guide, self.motion) = (Some(Guide::PointOfInterest(point_of_interest)), Motion::Still);
        self.obey_the_guide(game);
    }

    /// Whether the tour has the run stand still. [`Self::wait`] then takes the place of the game's tick.
    pub fn is_pausing(&self, game: &GameState) -> bool {
        self.guide.and_then(|guide| guide.leg(game)).is_some_and(|leg| leg.is_a_pause)
    }

    pub fn wait(&mut self, game: &GameState, ms: u32) {
        if let Some(Guide::Tour { stood_ms }) = &mut self.guide {
            *stood_ms = stood_ms.saturating_add(ms);
            self.obey_the_guide(game);
        }
    }

    /// Says whether the guide has a place for the camera.
    fn obey_the_guide(&mut self, game: &GameState) -> bool {
        let aimed = self.guide.and_then(|guide| guide.aim(game, self.camera));
        self.camera = aimed.unwrap_or(self.camera);
        aimed.is_some()
    }

    /// The player pans or zooms.
    pub fn look(&mut self, game: &GameState, change: impl FnOnce(&mut Camera)) {
        change(&mut self.camera);
        self.camera.confine(game.edges().area());
        self.guide = None;
        if self.motion == Motion::Following {
            self.motion = Motion::Still;
        }
    }

    pub fn stop_following(&mut self) {
        (self.motion, self.guide) = (Motion::Still, None);
    }

    /// Shows the whole board or, where that is vast, the whole pattern.
    pub fn fit(&mut self, game: &GameState) {
        self.guide = None;
        self.show_all(game);
    }

    fn show_all(&mut self, game: &GameState) {
        let area = whole_board(game).unwrap_or_else(|| match game.bounds() {
            Some(bounds) => bounds.grown((bounds.longer_side() / 20).max(8)),
            None => Size::FIRST.rect().grown(i64::from(game.edges() != Edges::Endless)),
        });
        self.camera.fit(with_its_labels(area, game));
        self.motion = Motion::Following;
    }

    /// Goes back to the pattern's tour, or else to what is followed.
    pub fn follow(&mut self, game: &GameState) {
        self.guide = Guide::tour_of(game);
        self.frame_the_subject(game);
        self.obey_the_guide(game);
    }

    fn frame_the_subject(&mut self, game: &GameState) {
        self.show_all(game);
        if whole_board(game).is_none()
            && let Some(subject) = subject_of(game, self.subject)
        {
            self.camera.fit(with_its_labels(Camera::with_room_to_grow(subject), game));
        }
    }

    /// Shows a pattern that has just been opened: as its commands say, unless that would show none of it, or else whole.
    pub fn present(&mut self, game: &GameState) {
        self.fit(game);
        self.guide = Guide::tour_of(game);
        let whole = self.camera;
        if self.obey_the_guide(game) {
            if !shows_cells(self.camera, game) {
                self.camera = whole;
            }
            return;
        }
        let view = self.seen.view;
        let origin = game.sandbox.origin();
        let Some(middle) = middle_of(game).filter(|_| view != View::default()) else { return };
        let mut camera = self.camera;
        if let Some(scale) = view.scale {
            camera.set_scale(scale.value());
        }
        camera.centre_on(middle);
        camera.slide(view.offset, 1);
        if let Some(track) = view.track {
            camera.slide(track.map(Some), (game.generation() - origin.generation) as i64);
        }
        camera.confine(game.edges().area());
        if shows_cells(camera, game) {
            self.camera = camera;
            self.motion = view.track.map_or(Motion::Still, Motion::Tracking);
        }
    }

    pub fn resize(&mut self, game: &GameState, size: [f64; 2], covered: [f64; 2]) {
        self.camera.resize(size, covered);
        if !std::mem::replace(&mut self.is_sized, true) {
            self.present(game);
        }
        if self.motion == Motion::Following
            && self.guide.and_then(|guide| guide.aim(game, self.camera)).is_none()
        {
            self.frame_the_subject(game);
        }
    }

    /// Takes in whatever has happened to the game since the last call.
    pub fn update(&mut self, game: &GameState) {
        let now = Observation::of(game);
        let before = std::mem::replace(&mut self.seen, now);
        if now == before {
            return;
        }
        let last_subject = self.subject.take();
        self.camera.show_hexagons(now.has_hexagons);
        self.guide = match self.guide {
            _ if now.opened != before.opened => None,
            Some(Guide::Tour { .. }) if now.generation != before.generation => Guide::tour_of(game),
            guide => guide,
        };
        if (now.is_away, now.lesson) != (before.is_away, before.lesson) {
            self.change_boards(game, before);
        } else if now.view != before.view {
            self.present(game);
        } else if now.has_hexagons != before.has_hexagons {
            self.fit(game);
        } else if now.area != before.area {
            // A board that loses its edges stays where it is.
            if game.edges() != Edges::Endless {
                self.fit(game);
            } else {
                self.fit_if_out_of_view(game);
            }
        } else if now.opened != before.opened && !now.is_away {
            if now.bounds.is_some() && !shows_cells(self.camera, game) {
                self.present(game);
            }
        } else if now.edition == before.edition && self.obey_the_guide(game) {
            // The guide has moved the camera.
        } else if let Motion::Tracking(track) = self.motion {
            self.track(game, before, track);
        } else if self.motion == Motion::Following && whole_board(game).is_none() {
            self.pursue_subject(game, before, last_subject);
        }
    }

    fn pursue_subject(&mut self, game: &GameState, before: Observation, last_subject: Option<Rect>) {
        let now = self.seen;
        if now.edition != before.edition {
            self.fit_if_out_of_view(game);
        } else if now.generation < before.generation && !game.sandbox.can_rewind() {
            self.show_all(game);
        } else {
            let elapsed = now.generation.checked_sub(before.generation);
            self.subject = subject_of(game, last_subject.zip(elapsed).map(|(last, time)| reach(last, time)));
            if let Some(subject) = self.subject {
                self.camera.pursue(subject);
            }
        }
    }

    /// A track that loses the pattern gives way to following it.
    fn track(&mut self, game: &GameState, before: Observation, track: [Fraction; 2]) {
        let was_in_sight = !self.misses(before.bounds);
        self.camera.slide(track.map(Some), self.seen.generation as i64 - before.generation as i64);
        self.camera.confine(game.edges().area());
        if was_in_sight && self.misses(game.bounds()) {
            self.frame_the_subject(game);
        }
    }

    /// The player's own board comes back as it was left, unless it has been changed meanwhile.
    fn change_boards(&mut self, game: &GameState, before: Observation) {
        if !before.is_away && self.is_sized {
            self.saved_view = Some(SavedView { camera: self.camera, motion: self.motion, seen: before });
        }
        match self.saved_view.take_if(|_| !game.is_away()) {
            Some(SavedView { camera, motion, seen }) if seen == self.seen => {
                self.camera.look_as(camera);
                self.motion = motion;
                // The board's element may have another size by now.
                if motion == Motion::Following && self.camera != camera {
                    self.frame_the_subject(game);
                }
            }
            _ => self.present(game),
        }
    }

    /// An edit never moves the camera, unless it leaves nothing in view, as an undo can.
    fn fit_if_out_of_view(&mut self, game: &GameState) {
        if self.misses(game.bounds()) {
            self.fit(game);
        }
    }

    /// Whether there are cells, and the view lies wholly outside their bounds.
    fn misses(&self, bounds: Option<Rect>) -> bool {
        bounds.is_some_and(|bounds| bounds.overlap(self.camera.view()).is_none())
    }
}

/// A view that cuts through too much of a pattern to be checked shows plenty of it.
fn shows_cells(camera: Camera, game: &GameState) -> bool {
    !cut(&game.board().cells, camera.clear_view()).is_ok_and(|cells| cells.is_empty())
}

/// A pattern that has run may have left its labels far behind.
fn with_its_labels(area: Rect, game: &GameState) -> Rect {
    let labels = game.annotations().bounds().filter(|_| !game.sandbox.can_rewind());
    labels.map_or(area, |labels| area.union(labels))
}

fn subject_of(game: &GameState, reach: Option<Rect>) -> Option<Rect> {
    game.snapshot().map_or_else(|| subject(game.board(), reach), |snapshot| snapshot.subject)
}

/// A board that is not vast is shown whole, whatever is on it.
fn whole_board(game: &GameState) -> Option<Rect> {
    let area = Some(game.edges().area()).filter(|area| area.longer_side() <= MAX_SIDE.into())?;
    // The arrows on joined edges need a margin.
    Some(area.grown(if game.edges().are_joined() { 1 + area.longer_side() / 50 } else { 0 }))
}
