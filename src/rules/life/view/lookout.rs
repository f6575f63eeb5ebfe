//! Points the camera: it follows the game until the player pans or zooms.

use super::{Camera, reach, subject};
use crate::life::{Edges, Game, Lesson, MAX_SIDE, Neighbourhood, Rect, Size};

/// The game as the lookout last saw it.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Seen {
    edition: u64,
    generation: u64,
    size: Option<Size>,
    is_away: bool,
    lesson: Option<Lesson>,
    has_hexagons: bool,
}

impl Seen {
    fn of(game: &Game) -> Self {
        Self {
            edition: game.revision().edition,
            generation: game.generation(),
            size: game.edges().size(),
            is_away: game.is_away(),
            lesson: game.lesson(),
            has_hexagons: game.battle().is_none()
                && game.board().rule.neighbourhood() == Neighbourhood::Hexagonal,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Lookout {
    camera: Camera,
    follows: bool,
    seen: Seen,
    /// What was followed then. It spares the next look all the gliders that have gone.
    subject: Option<Rect>,
    /// The camera and whether it followed, while the player's own board is away.
    put_by: Option<(Camera, bool)>,
}

impl Lookout {
    pub fn new(game: &Game) -> Self {
        let (mut camera, seen) = (Camera::default(), Seen::of(game));
        camera.show_hexagons(seen.has_hexagons);
        Self { camera, follows: true, seen, subject: None, put_by: None }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn follows(&self) -> bool {
        self.follows
    }

    /// The player pans or zooms.
    pub fn look(&mut self, game: &Game, change: impl FnOnce(&mut Camera)) {
        change(&mut self.camera);
        self.camera.confine(game.edges().area());
        self.follows = false;
    }

    /// Shows the whole board or, where that is vast, the whole pattern.
    pub fn fit(&mut self, game: &Game) {
        self.camera.fit(whole_board(game).unwrap_or_else(|| match game.bounds() {
            Some(bounds) => bounds.grown((bounds.longer_side() / 20).max(8)),
            None => Size::FIRST.rect().grown(i64::from(game.edges() != Edges::Endless)),
        }));
        self.follows = true;
    }

    /// Goes back to what is followed.
    pub fn follow(&mut self, game: &Game) {
        self.fit(game);
        if whole_board(game).is_none()
            && let Some(subject) = subject_of(game, self.subject)
        {
            self.camera.frame(subject);
        }
    }

    pub fn resize(&mut self, game: &Game, size: [f64; 2], covered: [f64; 2]) {
        self.camera.resize(size, covered);
        if self.follows {
            self.follow(game);
        }
    }

    /// Takes in whatever has happened to the game since the last call.
    pub fn keep_up(&mut self, game: &Game) {
        let now = Seen::of(game);
        let before = std::mem::replace(&mut self.seen, now);
        if now == before {
            return;
        }
        let last_subject = self.subject.take();
        self.camera.show_hexagons(now.has_hexagons);
        if (now.is_away, now.lesson) != (before.is_away, before.lesson) {
            self.change_boards(game);
        } else if now.has_hexagons != before.has_hexagons {
            self.fit(game);
        } else if now.size != before.size {
            // A board that loses its edges stays where it is.
            if game.edges() != Edges::Endless {
                self.fit(game);
            } else {
                self.keep_in_sight(game);
            }
        } else if self.follows && whole_board(game).is_none() {
            self.go_along(game, before, last_subject);
        }
    }

    fn go_along(&mut self, game: &Game, before: Seen, last_subject: Option<Rect>) {
        let now = self.seen;
        if now.edition != before.edition {
            self.keep_in_sight(game);
        } else if now.generation < before.generation && game.is_at_the_start() {
            self.fit(game);
        } else {
            let elapsed = now.generation.checked_sub(before.generation);
            self.subject = subject_of(game, last_subject.zip(elapsed).map(|(last, time)| reach(last, time)));
            if let Some(subject) = self.subject {
                self.camera.pursue(subject);
            }
        }
    }

    fn change_boards(&mut self, game: &Game) {
        if game.is_away() {
            self.put_by.get_or_insert((self.camera, self.follows));
        }
        match self.put_by.take_if(|_| !game.is_away()) {
            Some((camera, follows)) => {
                self.camera.look_as(camera);
                self.follows = follows;
            }
            None => self.fit(game),
        }
    }

    /// An edit never moves the camera, unless it leaves nothing in view, as an undo can.
    fn keep_in_sight(&mut self, game: &Game) {
        if game.bounds().is_some_and(|bounds| bounds.overlap(self.camera.view()).is_none()) {
            self.fit(game);
        }
    }
}

fn subject_of(game: &Game, reach: Option<Rect>) -> Option<Rect> {
    game.glimpse().map_or_else(|| subject(game.board(), reach), |glimpse| glimpse.subject)
}

/// A board that is not vast is shown whole, whatever is on it.
fn whole_board(game: &Game) -> Option<Rect> {
    let area = Some(game.edges().area()).filter(|area| area.longer_side() <= MAX_SIDE.into())?;
    // The arrows on joined edges need a margin.
    Some(area.grown(if game.edges().are_joined() { 1 + area.longer_side() / 50 } else { 0 }))
}
