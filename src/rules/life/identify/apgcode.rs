//! Writes an apgcode: a prefix, and then the shape in strips of five rows, with a character for each column.

use crate::life::{Cells, Point};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP_ROWS: i64 = 5;
/// One character after `y` stands for up to this many empty columns.
const LONGEST_GAP: usize = 39;
/// A pattern has no code if its phases' boxes hold more cells than this in all.
const MOST_AREA: i64 = 1 << 24;

/// What comes before the shape, given any one phase.
pub(super) fn prefix(phase: &Cells, period: u64, shift: Point) -> String {
    match period {
        _ if shift != Point::default() => format!("xq{period}_"),
        1 => format!("xs{}_", phase.population()),
        _ => format!("xp{period}_"),
    }
}

/// Of all the phases in all eight orientations, the encoder keeps the shortest spelling, and then the first in ASCII.
#[derive(Default)]
pub(super) struct ApgcodeEncoder {
    area: i64,
    least: Option<String>,
}

impl ApgcodeEncoder {
    pub fn add(&mut self, phase: &Cells) {
        let bounds = phase.bounds().unwrap_or_default();
        self.area = self.area.saturating_add(bounds.width().saturating_mul(bounds.height()));
        if self.area <= MOST_AREA {
            let all = spellings(phase).into_iter().chain(self.least.take());
            self.least = all.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        }
    }

    /// The shape's spelling, unless the phases were too large.
    pub fn finish(self) -> Option<String> {
        self.least.filter(|_| self.area <= MOST_AREA)
    }
}

/// A spelling that is the same for all cells of one shape, however they are turned or mirrored.
pub fn shape_code(cells: &Cells) -> Option<String> {
    let mut encoder = ApgcodeEncoder::default();
    encoder.add(cells);
    encoder.finish()
}

fn spellings(cells: &Cells) -> [String; 8] {
    let bounds = cells.bounds().unwrap_or_default();
    let points = cells.points();
    std::array::from_fn(|orientation| {
        let oriented = |point: &Point| {
            let x = if orientation & 1 == 0 { point.x - bounds.left } else { bounds.right - 1 - point.x };
            let y = if orientation & 2 == 0 { point.y - bounds.top } else { bounds.bottom - 1 - point.y };
            if orientation & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
        };
        spell(points.iter().map(oriented))
    })
}

/// Spells cells whose box has its corner at the origin.
fn spell(points: impl Iterator<Item = Point>) -> String {
    let mut strips: Vec<Vec<u8>> = Vec::new();
    for Point { x, y } in points {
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
