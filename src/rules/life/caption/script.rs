//! What those of LifeViewer's commands that are obeyed ask for.

use super::{
    annotation::{Annotation, Style},
    fraction::Fraction,
    waypoints::{PointOfInterest, Waypoints},
};

/// LifeViewer's top speed, which is also its default.
pub(super) const MOST_STEPS_A_SECOND: u32 = 60;
const MOST_STRIDE: u64 = 65_536;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Script {
    pub starts: bool,
    pub pace: Option<Pace>,
    pub view: View,
    /// This field and `loops_after` count from the generation at which the pattern was opened.
    pub stops_after: Option<u64>,
    pub loops_after: Option<u64>,
    pub waypoints: Waypoints,
    pub points_of_interest: Vec<PointOfInterest>,
    pub annotations: Vec<Annotation>,
    /// The styles that a label and an arrow would get if they were added at the end.
    pub(super) label_style: Style,
    pub(super) arrow_style: Style,
    /// The first thing that could not be obeyed. The rest of the script holds.
    pub mistake: Option<Mistake>,
}

impl Script {
    /// How far an annotation moves in so many generations, by itself and with a camera that tracks. One that is shown
    /// only for a time moves by itself only during that time, which is not counted here.
    pub(in crate::life) fn drift(&self, annotation: &Annotation, generations: u64) -> [f64; 2] {
        let own = if annotation.style.generations.is_none() { annotation.style.track } else { [0.0; 2] };
        let track = self
            .view
            .track
            .filter(|_| !annotation.is_fixed)
            .map_or([0.0; 2], |track| track.map(Fraction::value));
        [0, 1].map(|axis| (own[axis] + track[axis]) * generations as f64)
    }
}

/// How a run is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub ticks_a_second: u32,
    /// Generations a tick.
    pub stride: u64,
}

impl Pace {
    pub fn generations_a_second(self) -> u64 {
        u64::from(self.ticks_a_second) * self.stride
    }

    /// Steps that are too many to show are made several at a tick.
    pub(super) fn of_steps(steps_a_second: u64, step: u64) -> Self {
        let ticks = steps_a_second.min(MOST_STEPS_A_SECOND.into());
        let stride = steps_a_second.saturating_mul(step) / ticks;
        Self { ticks_a_second: ticks as u32, stride: stride.min(MOST_STRIDE) }
    }
}

/// What a script asks of the camera.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct View {
    /// Pixels to a cell.
    pub scale: Option<Fraction>,
    /// From the middle of the pattern to the middle of the view, in cells to the right and down.
    pub offset: [Option<Fraction>; 2],
    /// How far the camera moves in a generation, in cells to the right and down.
    pub track: Option<[Fraction; 2]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// The line of the comments, from 1.
    pub line: usize,
    /// The beginning of the command or the text that is at fault.
    pub word: String,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    UnknownCommand,
    /// A value is missing, or is not one that the command takes.
    WrongValue,
    /// A waypoint's generation lies before that of the last one.
    OutOfOrder,
    UnclosedText,
    UnclosedBlock,
}
