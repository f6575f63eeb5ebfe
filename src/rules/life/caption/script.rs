//! Reads those of LifeViewer's commands that are obeyed.

use serde::{Deserialize, Serialize};

/// LifeViewer's top speed, which is also its default.
const MOST_STEPS_A_SECOND: u32 = 60;
const MOST_STRIDE: u64 = 65_536;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    pub starts: bool,
    pub pace: Option<Pace>,
    pub view: View,
    /// This field and `loops_after` count from the generation at which the pattern was opened.
    pub stops_after: Option<u64>,
    pub loops_after: Option<u64>,
}

/// How a run is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
    fn of_steps(steps_a_second: u64, step: u64) -> Self {
        let ticks = steps_a_second.min(MOST_STEPS_A_SECOND.into());
        let stride = steps_a_second.saturating_mul(step) / ticks;
        Self { ticks_a_second: ticks as u32, stride: stride.min(MOST_STRIDE) }
    }
}

/// What a script asks of the camera.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Pixels to a cell.
    pub scale: Option<Fraction>,
    /// From the middle of the pattern to the middle of the view, in cells to the right and down.
    pub offset: [Option<Fraction>; 2],
    /// How far the camera moves in a generation, in cells to the right and down.
    pub track: Option<[Fraction; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fraction {
    above: i32,
    /// The denominator, which is more than 0.
    below: u32,
}

impl Fraction {
    /// Reads `4`, `-2.5`, `.5` or `-1/4`.
    fn read(text: &str) -> Option<Self> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let (whole, decimals) = above.split_once('.').unwrap_or((above, ""));
        let digits = |count: usize| {
            let above = [whole, decimals.get(..count)?].concat().parse().ok()?;
            let below = below.parse::<u32>().ok()?.checked_mul(10u32.pow(count as u32))?;
            (below > 0).then_some(Self { above, below })
        };
        // As many decimals are kept as fit.
        let is_number = decimals.bytes().all(|digit| digit.is_ascii_digit());
        (0..=decimals.len().min(9)).rev().find_map(digits).filter(|_| is_number)
    }

    pub fn value(self) -> f64 {
        f64::from(self.above) / f64::from(self.below)
    }

    /// Multiplies by `count`, and returns the exact whole part and the fraction that is left.
    pub fn times(self, count: i64) -> (i128, f64) {
        let (product, below) = (i128::from(self.above) * i128::from(count), i128::from(self.below));
        (product.div_euclid(below), product.rem_euclid(below) as f64 / below as f64)
    }

    /// A zoom of `-4` is that of `1/4`.
    fn as_scale(self) -> Option<Self> {
        match self.above {
            0 => None,
            1.. => Some(self),
            _ => Some(Self { above: self.below.try_into().ok()?, below: self.above.unsigned_abs() }),
        }
    }
}

/// What the commands that are being read describe.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Start,
    /// A later moment of an animation.
    Waypoint,
    PointOfInterest,
}

impl Script {
    /// `blocks` are the texts between `[[` and `]]`. A command whose value is wrong is passed over.
    pub(super) fn read<'a>(blocks: impl Iterator<Item = &'a str>) -> Self {
        let blocks: Vec<_> = blocks.map(|block| block.replace("\\\"", "")).collect();
        // Whatever stands in quotes is a label or a message.
        let unquoted = blocks.iter().flat_map(|block| block.split('"').step_by(2));
        let words: Vec<_> = unquoted.flat_map(str::split_ascii_whitespace).collect();

        let mut script = Self::default();
        let (mut steps_a_second, mut step) = (None, None);
        let mut section = Section::Start;
        for (place, &word) in words.iter().enumerate() {
            let value = |nth: usize| words.get(place + nth).copied().unwrap_or_default();
            let count = || value(1).parse::<u64>().ok().filter(|&count| count > 0);
            let number = |nth: usize| Fraction::read(value(nth));
            let velocity = |nth: usize| Some([number(nth)?, number(nth + 1)?]);
            let is_on = value(1) != "OFF";
            let view = &mut script.view;
            match (word, section) {
                ("AUTOSTART", _) => script.starts = is_on,
                ("TRACK", _) => view.track = velocity(1).or(view.track),
                ("TRACKLOOP", _) if let Some((period, velocity)) = count().zip(velocity(2)) => {
                    (script.loops_after, view.track) = (Some(period), Some(velocity));
                }
                ("POI", _) => section = Section::PointOfInterest,
                ("T", Section::Start) if value(1) == "0" => {}
                ("T" | "PAUSE", _) => section = Section::Waypoint,
                (_, Section::PointOfInterest) => {}
                ("STOP", _) => script.stops_after = count().or(script.stops_after).filter(|_| is_on),
                ("LOOP", _) => script.loops_after = count().or(script.loops_after).filter(|_| is_on),
                (_, Section::Waypoint) => {}
                ("GPS", _) => steps_a_second = count().or(steps_a_second),
                ("STEP", _) => step = count().or(step),
                ("ZOOM" | "Z", _) => view.scale = number(1).and_then(Fraction::as_scale).or(view.scale),
                ("X", _) => view.offset[0] = number(1).or(view.offset[0]),
                ("Y", _) => view.offset[1] = number(1).or(view.offset[1]),
                _ => {}
            }
        }
        script.pace = steps_a_second
            .or(step.map(|_| MOST_STEPS_A_SECOND.into()))
            .map(|steps_a_second| Pace::of_steps(steps_a_second, step.unwrap_or(1)));
        script
    }
}
