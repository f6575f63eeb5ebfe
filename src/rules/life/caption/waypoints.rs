//! A pattern's own guided tour, and its points of interest.

use std::sync::Arc;

use super::script::Pace;

/// Where the camera looks.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Shot {
    /// At the whole pattern.
    #[default]
    Fit,
    /// At so many cells to the right of the pattern's middle and below it. Without a scale, the pattern would fit.
    At { offset: [f64; 2], scale: Option<f64> },
}

/// A moment of a tour. Its text and its pace hold on the way to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Waypoint {
    /// Counted from the generation at which the pattern was opened.
    pub generation: u64,
    /// How long the run stands still on the way from a waypoint of the same generation.
    pub pause_ms: u32,
    pub shot: Shot,
    /// Whether the camera moves evenly, or else starts and stops softly.
    pub is_linear: bool,
    /// The text is as it was written, with its escapes.
    pub text: Arc<str>,
    pub pace: Pace,
}

/// The waypoints in order, beginning with the pattern as it opens. A pattern with no tour has none.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Waypoints(pub(super) Vec<Waypoint>);

/// The part of a tour that lies between two waypoints.
#[derive(Debug, Clone, Copy)]
pub struct Leg<'a> {
    pub from: &'a Waypoint,
    pub to: &'a Waypoint,
    /// How much of the way has been gone, from 0 to 1.
    progress: f64,
    pub is_a_pause: bool,
}

impl Waypoints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first waypoint after a generation.
    pub fn after(&self, generation: u64) -> Option<&Waypoint> {
        self.0.get(self.0.partition_point(|waypoint| waypoint.generation <= generation))
    }

    pub fn pace_at(&self, generation: u64) -> Option<Pace> {
        self.after(generation).or(self.0.last()).map(|waypoint| waypoint.pace)
    }

    /// Where the tour is when the run has stood at a generation for so long. After its end it stays on its last leg.
    pub fn leg_at(&self, generation: u64, mut stood_ms: u32) -> Option<Leg<'_>> {
        let first = self.0.partition_point(|waypoint| waypoint.generation < generation).max(1);
        for pair in self.0.get(first - 1..)?.windows(2) {
            let (from, to) = (&pair[0], &pair[1]);
            if to.generation > generation {
                let progress =
                    (generation - from.generation) as f64 / (to.generation - from.generation) as f64;
                return Some(Leg { from, to, progress, is_a_pause: false });
            } else if stood_ms < to.pause_ms {
                let progress = f64::from(stood_ms) / f64::from(to.pause_ms);
                return Some(Leg { from, to, progress, is_a_pause: true });
            }
            stood_ms -= to.pause_ms;
        }
        self.0.last().map(|last| Leg { from: last, to: last, progress: 1.0, is_a_pause: false })
    }
}

impl<'a> Leg<'a> {
    /// How much of its way the camera has gone, from 0 to 1.
    pub fn eased(self) -> f64 {
        let share = self.progress;
        if self.to.is_linear { share } else { share * share * (3.0 - 2.0 * share) }
    }

    /// A waypoint keeps its text for as long as the run stands on it.
    pub fn text(self) -> &'a str {
        if self.progress == 0.0 && !self.is_a_pause { &self.from.text } else { &self.to.text }
    }
}

/// A place that the player can ask to be shown.
#[derive(Debug, Clone, PartialEq)]
pub struct PointOfInterest {
    pub shot: Shot,
    pub text: Arc<str>,
    /// The generation to go to, counted from the one at which the pattern was opened.
    pub generation: Option<u64>,
    /// Whether the run is to start or to stop.
    pub plays: Option<bool>,
}
