//! Leads the camera along a pattern's waypoints, or to one of its points of interest.

use super::state::GameState;
use crate::life::{
    Camera, Point, Rect, Size,
    caption::{Leg, Shot},
};

/// What the pattern's own commands are showing the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guide {
    /// The tour, and how long its run has stood at the present generation.
    Tour {
        stood_ms: u32,
    },
    PointOfInterest(usize),
}

impl Guide {
    /// The tour as it is on reaching a generation, if the pattern has one.
    pub fn tour_of(game: &GameState) -> Option<Self> {
        let has_a_tour = !game.sandbox()?.caption().script().waypoints.is_empty();
        has_a_tour.then_some(Self::Tour { stood_ms: 0 })
    }

    pub fn leg(self, game: &GameState) -> Option<Leg<'_>> {
        let Self::Tour { stood_ms } = self else { return None };
        game.sandbox()?.caption().script().waypoints.leg_at(game.sandbox.age(), stood_ms)
    }

    pub fn text(self, game: &GameState) -> Option<String> {
        let text = match self {
            Self::Tour { .. } => self.leg(game)?.text(),
            Self::PointOfInterest(index) => {
                &game.sandbox()?.caption().script().points_of_interest.get(index)?.text
            }
        };
        Some(game.spelt_out(text))
    }

    /// Where the guide wants the camera. It wants nothing of a tour that only keeps the whole pattern in view.
    pub fn aim(self, game: &GameState, camera: Camera) -> Option<Camera> {
        let script = game.sandbox()?.caption().script();
        let (from, to, share) = match self {
            Self::Tour { .. } => {
                let is_led =
                    |leg: &Leg| script.view.track.is_none() && [leg.from.shot, leg.to.shot] != [Shot::Fit; 2];
                self.leg(game).filter(is_led).map(|leg| (leg.from.shot, leg.to.shot, leg.eased()))?
            }
            Self::PointOfInterest(index) => {
                script.points_of_interest.get(index).map(|point| (point.shot, point.shot, 1.0))?
            }
        };
        let middle = middle_of(game)?;
        let [(from, from_scale), (to, to_scale)] =
            [from, to].map(|shot| resolved(shot, game, middle, camera));
        let mut aimed = camera;
        // Each doubling of the zoom takes as long as any other.
        aimed.set_scale(from_scale * (to_scale / from_scale).powf(share));
        aimed.centre_on(middle);
        aimed.shift_by([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share));
        if let Some(track) = script.view.track {
            aimed.slide(track.map(Some), (game.generation() - game.sandbox.origin().generation) as i64);
        }
        aimed.confine(game.edges().area());
        Some(aimed)
    }
}

/// The rectangle from whose middle a script counts the camera's place.
pub fn middle_of(game: &GameState) -> Option<Rect> {
    let origin = game.sandbox.origin();
    origin.edges.size().map(Size::rect).or(origin.cells.bounds())
}

/// A shot's offset from the middle, and its scale.
fn resolved(shot: Shot, game: &GameState, middle: Rect, mut camera: Camera) -> ([f64; 2], f64) {
    let whole = if shot == Shot::Fit { game.bounds().unwrap_or(middle) } else { middle };
    camera.frame(whole);
    let Point { x, y } = whole.centre() - middle.centre();
    match shot {
        Shot::Fit => ([x as f64, y as f64], camera.scale()),
        Shot::At { offset, scale } => (offset, scale.unwrap_or(camera.scale())),
    }
}
