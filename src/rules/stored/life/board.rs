//! A board from each of its stored forms.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{v1, v3, v4};
use crate::{
    Damaged,
    life::{Board, Cells, Edges, Rule, Size},
    stored::LongNumber,
};

fn checked(cells: Cells, rule: Rule, edges: Edges, generation: LongNumber) -> Result<Board, Damaged> {
    let board = Board { cells, rule, edges, generation: generation.0 };
    board.check().map(|()| board)
}

pub fn read_cells(base64: &str) -> Result<Cells, Damaged> {
    BASE64_STANDARD.decode(base64).ok().and_then(|bytes| Cells::unpack(&bytes)).ok_or(Damaged("cells"))
}

pub fn read_rule(text: &str) -> Result<Rule, Damaged> {
    text.parse().map_err(|_| Damaged("rule"))
}

fn read_grid(text: &str) -> Result<Edges, Damaged> {
    text.parse().map_err(|_| Damaged("size"))
}

pub fn read_v1(stored: v1::Board) -> Result<Board, Damaged> {
    let edges = match stored.edges {
        v1::Edges::Walls { width, height } => Edges::Walls(Size { width, height }),
        v1::Edges::Wrap { width, height } => Edges::Wrap(Size { width, height }),
        v1::Edges::Endless => Edges::Endless,
    };
    checked(read_cells(&stored.cells)?, read_rule(&stored.rule)?, edges, stored.generation)
}

pub fn read_v3(stored: v3::Board) -> Result<Board, Damaged> {
    checked(read_cells(&stored.cells)?, read_rule(&stored.rule)?, read_grid(&stored.grid)?, stored.generation)
}

/// `cells` and `rule_file` are what the board's pieces hold.
pub fn read_v4(stored: &v4::Board, cells: Cells, rule_file: Option<Rule>) -> Result<Board, Damaged> {
    let rule = rule_file.map_or_else(|| read_rule(&stored.rule), Ok)?;
    checked(cells, rule, read_grid(&stored.grid)?, stored.generation)
}
