//! A board in its two stored forms. The older is written where it will do, since a tab of an older release may be open.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{v1, v3};
use crate::{
    Damaged,
    life::{Board, Cells, Edges, Neighbourhood, Rule, Size},
    stored::LongNumber,
};

fn read(cells: &str, rule: &str, edges: Edges, generation: LongNumber) -> Result<Board, Damaged> {
    let bytes = BASE64_STANDARD.decode(cells).map_err(|_| Damaged("cells"))?;
    let cells = Cells::unpack(&bytes).ok_or(Damaged("cells"))?;
    let board =
        Board { cells, rule: rule.parse().map_err(|_| Damaged("rule"))?, edges, generation: generation.0 };
    board.check().map(|()| board)
}

pub fn read_older(stored: v1::Board) -> Result<Board, Damaged> {
    let edges = match stored.edges {
        v1::Edges::Walls { width, height } => Edges::Walls(Size { width, height }),
        v1::Edges::Wrap { width, height } => Edges::Wrap(Size { width, height }),
        v1::Edges::Endless => Edges::Endless,
    };
    read(&stored.cells, &stored.rule, edges, stored.generation)
}

pub fn read_newer(stored: v3::Board) -> Result<Board, Damaged> {
    read(&stored.cells, &stored.rule, stored.grid.parse().map_err(|_| Damaged("size"))?, stored.generation)
}

/// There is none unless the first release could run the board.
pub fn write_older(board: &Board) -> Option<v1::Board> {
    let counts = matches!(board.rule, Rule::Plain(table) if table.neighbourhood == Neighbourhood::Moore && table.counts().is_some());
    let edges = match board.edges {
        _ if !counts || board.has_a_background() => return None,
        Edges::Walls(Size { width, height }) => v1::Edges::Walls { width, height },
        Edges::Wrap(Size { width, height }) => v1::Edges::Wrap { width, height },
        Edges::Endless => v1::Edges::Endless,
        Edges::Twisted(..) | Edges::Strip { .. } => return None,
    };
    let v3::Board { cells, rule, generation, .. } = write_newer(board);
    Some(v1::Board { cells, rule, edges, generation })
}

pub fn write_newer(board: &Board) -> v3::Board {
    v3::Board {
        cells: BASE64_STANDARD.encode(board.cells.pack()),
        rule: board.rule.file_text().map_or_else(|| board.rule.to_string(), str::to_owned),
        grid: board.edges.to_string(),
        generation: LongNumber(board.generation),
    }
}
