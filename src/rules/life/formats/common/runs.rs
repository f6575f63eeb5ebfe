//! The body of an RLE file: runs of cells in one state, row by row.

use std::fmt::Write;

use super::{RuleSpec, check_length};
use crate::life::{Cells, CellsBuilder, Fault, PLANE, Point, Rect, Rule, memory, pattern::ones};

/// The most cells that a file may spell out one by one.
const MAX_CELLS: i64 = 200_000_000;
/// A pattern of more tiles is not spelled out.
const MAX_WRITTEN_TILES: u64 = 1 << 20;
const LINE_LENGTH: usize = 70;
/// States from 1 are `A` to `X`, and then the same after `p`, after `q` and so on.
const LETTERS: u8 = 24;

/// A builder of cells that refuses to grow past the caps.
#[derive(Default)]
pub struct CappedBuilder {
    builder: CellsBuilder,
    cells: i64,
}

impl CappedBuilder {
    pub fn add_run(&mut self, start: Point, length: i64, state: u8) -> Result<(), Fault> {
        self.cells = self.cells.saturating_add(length);
        if self.cells > MAX_CELLS || !PLANE.covers(Rect::new(start, length, 1)) {
            return Err(Fault::TooLarge);
        } else if memory::is_over_share() {
            return Err(Fault::Memory);
        }
        self.builder.add_run(start, length, state);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.cells == 0
    }

    pub fn into_cells(self) -> Cells {
        self.builder.into_cells()
    }
}

/// Reads runs a line at a time; a count may be split between lines.
#[derive(Default)]
pub struct RunReader {
    pub builder: CappedBuilder,
    pub finished: bool,
    spec: RuleSpec,
    /// Old files draw parts of a pattern in other letters. That needs a header, or any word would be a pattern.
    takes_any_letter: bool,
    left: i64,
    at: Point,
    count: Option<i64>,
    /// The first letter of a state that has two.
    prefix: Option<char>,
}

impl RunReader {
    pub fn new(corner: Point, spec: RuleSpec, has_header: bool) -> Self {
        Self {
            takes_any_letter: has_header && spec.rule.states() == 2,
            spec,
            left: corner.x,
            at: corner,
            ..Self::default()
        }
    }

    pub fn feed(&mut self, line: &str) -> Result<(), Fault> {
        for (offset, symbol) in line.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
            if self.prefix.is_none() && self.spec.rule.states() > 2 && matches!(symbol, 'p'..='y') {
                self.prefix = Some(symbol);
                continue;
            } else if let Some(prefix) = self.prefix.filter(|_| !symbol.is_ascii_uppercase()) {
                return Err(Fault::Character(prefix));
            } else if let Some(digit) = symbol.to_digit(10) {
                let count = self.count.unwrap_or(0).saturating_mul(10).saturating_add(digit.into());
                if count > PLANE.width() {
                    let head = line[..offset].trim_end_matches(|c: char| c.is_ascii_digit()).len();
                    return Err(Fault::Number(
                        line[head..].chars().take_while(char::is_ascii_digit).take(40).collect(),
                    ));
                }
                self.count = Some(count);
                continue;
            }
            let count = self.count.take().unwrap_or(1).max(1);
            match symbol {
                '!' => {
                    self.finished = true;
                    break;
                }
                '$' => self.at = Point::new(self.left, self.at.y + count),
                _ => {
                    if let state @ 1.. = self.state(symbol)? {
                        self.builder.add_run(self.at, count, state)?;
                    }
                    self.at.x += count;
                }
            }
            if self.at.x > PLANE.right || self.at.y > PLANE.bottom {
                return Err(Fault::TooLarge);
            }
        }
        Ok(())
    }

    fn state(&mut self, symbol: char) -> Result<u8, Fault> {
        let rounds = self.prefix.take().map_or(0, |prefix| prefix as u16 - u16::from(b'o'));
        match symbol {
            'b' | '.' => Ok(0),
            'o' => Ok(1),
            'a'..='z' if self.takes_any_letter => Ok(1),
            'A'..='X' => self.spec.state(rounds * u16::from(LETTERS) + symbol as u16 - u16::from(b'@')),
            _ => Err(Fault::Character(symbol)),
        }
    }
}

/// Reads bare runs, with their corner at the origin.
pub fn read_runs(runs: &str, rule: Rule) -> Result<Cells, Fault> {
    let mut reader = RunReader::new(Point::default(), RuleSpec { rule, ..RuleSpec::default() }, false);
    reader.feed(runs)?;
    Ok(reader.builder.into_cells())
}

/// Has `write` add each cell to a text, row by row and left to right. Fails once the text is too long.
pub fn spell_out(
    out: &mut String,
    cells: &Cells,
    write: &mut dyn FnMut(&mut String, Point, u8),
) -> Result<(), Fault> {
    if cells.tiles() > MAX_WRITTEN_TILES || cells.population() > MAX_CELLS as u128 {
        return Err(Fault::TooLong);
    }
    cells.each_band(&mut |top, band| {
        for y in ones(band.iter().fold(0, |rows, (_, tile)| rows | tile.occupied)) {
            for (left, tile) in band {
                let (mut cells, mut states) = (0, [0; 64]);
                for (state, word) in tile.by_state(y, u64::MAX) {
                    cells |= word;
                    ones(word).for_each(|x| states[x as usize] = state);
                }
                ones(cells).for_each(|x| write(out, Point::new(left + x, top + y), states[x as usize]));
                check_length(out.len())?;
            }
        }
        Ok(())
    })
}

/// Writes the runs of `cells`, starting from `corner`, in the letters for this rule.
pub fn write_runs(out: &mut String, cells: &Cells, corner: Point, rule: &Rule) -> Result<(), Fault> {
    let letters: Vec<String> = (0..=u8::MAX)
        .take(rule.states().into())
        .map(|state| match (rule.states(), state.checked_sub(1)) {
            (2, _) => ["b", "o"][usize::from(state)].into(),
            (_, None) => ".".into(),
            (_, Some(index)) => {
                let prefix = (index >= LETTERS).then_some(b'o' + index / LETTERS);
                prefix.into_iter().chain([b'A' + index % LETTERS]).map(char::from).collect()
            }
        })
        .collect();
    let mut line_start = out.len();
    let mut put = |out: &mut String, count: i64, symbol: &str| {
        let item_start = out.len();
        if count > 1 {
            let _ = write!(out, "{count}");
        }
        out.extend((count > 0).then_some(symbol));
        if out.len() - line_start > LINE_LENGTH {
            out.insert(item_start, '\n');
            line_start = item_start + 1;
        }
    };
    let mut at = corner;
    let (mut length, mut run_state) = (0, 0);
    spell_out(out, cells, &mut |out, cell, state| {
        if (cell, state) != (at, run_state) {
            put(out, std::mem::take(&mut length), &letters[usize::from(run_state)]);
            put(out, cell.y - at.y, "$");
            put(out, cell.x - if cell.y == at.y { at.x } else { corner.x }, &letters[0]);
        }
        (at, run_state) = (cell + Point::new(1, 0), state);
        length += 1;
    })?;
    put(out, length, &letters[usize::from(run_state)]);
    put(out, 1, "!");
    out.push('\n');
    Ok(())
}

/// The cells in `frame` as plain RLE, for the clipboard.
pub fn write_rle(cells: &Cells, frame: Rect, rule: &Rule) -> Option<String> {
    let mut out = format!("x = {}, y = {}, rule = {rule}\n", frame.width(), frame.height());
    write_runs(&mut out, cells, frame.corner(), rule).ok().map(|()| out)
}
