//! Writes an apgcode: a prefix, and then the shape in strips of five rows, with a character for each column.

use crate::life::{Cells, Neighbourhood, Point, Rect};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP_ROWS: i64 = 5;
/// One character after `y` stands for up to this many empty columns.
const LONGEST_GAP: usize = 39;
/// A pattern has no code if its phases' boxes hold more cells than this in all.
const MOST_AREA: i64 = 1 << 24;

/// What an apgcode says before the shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    StillLife { population: u128 },
    Oscillator { period: u64 },
    Spaceship { period: u64 },
}

impl Label {
    pub(in crate::life) fn new(population: u128, period: u64, shift: Point) -> Self {
        match period {
            _ if shift != Point::default() => Self::Spaceship { period },
            1 => Self::StillLife { population },
            _ => Self::Oscillator { period },
        }
    }

    /// Reads the label of an apgcode, such as `xq4_153`, or of an object that is too large for one, such as `ov_p177`.
    pub fn of(apgcode: &str) -> Option<Self> {
        let label =
            apgcode.strip_prefix("ov_").or_else(|| Some(apgcode.strip_prefix('x')?.split_once('_')?.0))?;
        let (kind, number) = label.split_at_checked(1)?;
        match kind {
            "s" => Some(Self::StillLife { population: number.parse().ok()? }),
            "p" => Some(Self::Oscillator { period: number.parse().ok()? }),
            "q" => Some(Self::Spaceship { period: number.parse().ok()? }),
            _ => None,
        }
    }

    pub fn period(self) -> u64 {
        match self {
            Self::StillLife { .. } => 1,
            Self::Oscillator { period } | Self::Spaceship { period } => period,
        }
    }

    /// An object with no shape, since that is too large to spell, is named as apgsearch names it.
    pub(in crate::life) fn apgcode(self, shape: Option<String>) -> String {
        let label = match self {
            Self::StillLife { population } => format!("s{population}"),
            Self::Oscillator { period } => format!("p{period}"),
            Self::Spaceship { period } => format!("q{period}"),
        };
        shape.map_or_else(|| format!("ov_{label}"), |shape| format!("x{label}_{shape}"))
    }
}

/// Of all the phases in all their orientations, the encoder keeps the shortest spelling, and then the first in ASCII.
pub struct ApgcodeEncoder {
    neighbourhood: Neighbourhood,
    area: i64,
    least: Option<String>,
}

impl ApgcodeEncoder {
    pub fn new(neighbourhood: Neighbourhood) -> Self {
        Self { neighbourhood, area: 0, least: None }
    }

    pub fn add(&mut self, phase: &[Point]) {
        let bounds = Rect::around(phase.iter().copied()).unwrap_or_default();
        self.area = self.area.saturating_add(bounds.width().saturating_mul(bounds.height()));
        if self.area <= MOST_AREA {
            let phase: Vec<_> = phase.iter().map(|&cell| cell - bounds.corner()).collect();
            let all =
                self.neighbourhood.orientations(phase).map(|cells| spell(&cells)).chain(self.least.take());
            self.least = all.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        }
    }

    /// The shape's spelling, unless the phases were too large.
    pub fn finish(self) -> Option<String> {
        self.least.filter(|_| self.area <= MOST_AREA)
    }
}

/// A spelling that is the same for all square cells of one shape, however they are turned or mirrored.
pub fn shape_code(cells: &Cells) -> Option<String> {
    let mut encoder = ApgcodeEncoder::new(Neighbourhood::Moore);
    encoder.add(&cells.points());
    encoder.finish()
}

fn spell(cells: &[Point]) -> String {
    let corner = Rect::around(cells.iter().copied()).unwrap_or_default().corner();
    let mut strips: Vec<Vec<u8>> = Vec::new();
    for Point { x, y } in cells.iter().map(|&cell| cell - corner) {
        let [strip, column] = [y / STRIP_ROWS, x].map(|index| index as usize);
        strips.resize_with(strips.len().max(strip + 1), Vec::new);
        let columns = &mut strips[strip];
        columns.resize(columns.len().max(column + 1), 0);
        columns[column] |= 1 << (y % STRIP_ROWS);
    }
    strips.iter().map(|columns| spell_strip(columns)).collect::<Vec<_>>().join("z")
}

fn spell_strip(columns: &[u8]) -> String {
    let mut text = String::new();
    for run in columns.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(LONGEST_GAP)) {
        match run.len() {
            1 => text.push(DIGITS[usize::from(run[0])].into()),
            2 => text.push('w'),
            3 => text.push('x'),
            gap => text.extend(['y', DIGITS[gap - 4].into()]),
        }
    }
    text
}
