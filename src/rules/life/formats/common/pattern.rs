//! What the readers of all formats produce: cells, a rule with its grid, a generation, and Golly's coordinates.

use serde::{Deserialize, Serialize};

use super::{Rulebook, caption::CaptionBuilder};
use crate::life::{
    Board, Caption, Cells, Edges, Fault, MAX_GENERATION, PLANE, Point, ReadError, Rule, excerpt,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// On the endless plane, unless the file names a grid.
    pub board: Board,
    pub caption: Caption,
}

impl From<Board> for Pattern {
    fn from(board: Board) -> Self {
        Self { board, caption: Caption::default() }
    }
}

impl Pattern {
    /// The same pattern at a later generation, with its labels where they are by then.
    pub fn at(self, board: Board) -> Self {
        let elapsed = board.generation.saturating_sub(self.board.generation);
        let caption = self.caption.reanchored(self.board.anchor() - board.anchor(), elapsed);
        Self { board, caption: caption.unwrap_or(self.caption) }
    }
}

/// A rule as files give it, such as `B3/S23:T20,20`.
#[derive(Debug, Clone)]
pub struct RuleSpec {
    pub rule: Rule,
    pub edges: Edges,
}

impl Default for RuleSpec {
    fn default() -> Self {
        Self { rule: Rule::LIFE, edges: Edges::Endless }
    }
}

impl RuleSpec {
    pub fn read(text: &str, rules: &Rulebook) -> Result<Self, Fault> {
        let (name, grid) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().trim_end_matches(',');
        let rule = if name.is_empty() { Rule::LIFE } else { rules.rule(name)? };
        let edges = grid.parse().map_err(|fault| Fault::Grid(excerpt(grid.trim()), fault))?;
        Edges::allow(edges, &rule).map_err(|clash| Fault::Clash(excerpt(name), clash))?;
        Ok(Self { rule, edges })
    }

    pub fn write(board: &Board) -> String {
        if board.edges == Edges::Endless {
            board.rule.to_string()
        } else {
            format!("{}:{}", board.rule, board.edges)
        }
    }

    /// Passes if the rule has this state.
    pub fn state(&self, state: u16) -> Result<u8, Fault> {
        let states = self.rule.states();
        if state < states { Ok(state as u8) } else { Err(Fault::State(state, states)) }
    }
}

/// Where Golly's origin lies on our board. On the endless plane the offset lines our tree up with a macrocell's.
pub fn golly_origin(edges: Edges) -> Point {
    if edges == Edges::Endless { Point::new(0, -1) } else { edges.area().centre() }
}

pub fn read_coordinate(text: &str) -> Result<i64, Fault> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(Fault::Line(excerpt(text)));
    }
    text.parse()
        .ok()
        .filter(|at| (PLANE.left..PLANE.right).contains(at))
        .ok_or_else(|| Fault::Number(excerpt(text)))
}

pub fn read_generation(text: &str) -> Result<u64, Fault> {
    let generation = u64::try_from(read_coordinate(&text.trim().replace(',', ""))?).ok();
    generation.filter(|&generation| generation <= MAX_GENERATION).ok_or_else(|| Fault::Number(excerpt(text)))
}

/// A pattern as a file gives it, before the cells are moved onto the board.
#[derive(Default)]
pub struct RawPattern {
    pub cells: Cells,
    /// Where the origin of `cells` lies in Golly's coordinates. `None` means that the cells are already in place.
    pub origin: Option<Point>,
    /// The top left corner of the file's own box, which may have dead rows and columns around the cells.
    pub corner: Option<Point>,
    pub spec: RuleSpec,
    pub generation: u64,
    pub caption: CaptionBuilder,
}

impl RawPattern {
    pub fn take_caption(mut self) -> Result<(Self, Caption), Fault> {
        let caption = std::mem::take(&mut self.caption).finish()?;
        Ok((self, caption))
    }

    pub fn finish(self, caption: Caption) -> Result<Pattern, ReadError> {
        let RuleSpec { rule, edges, .. } = self.spec;
        let shift = self.origin.map_or(Point::default(), |origin| origin + golly_origin(edges));
        if self.cells.bounds().is_some_and(|bounds| !edges.area().covers(bounds.moved(shift))) {
            return Err(if edges == Edges::Endless { Fault::TooLarge } else { Fault::OffGrid }.into());
        }
        let board = Board { cells: self.cells.moved(shift), rule, edges, generation: self.generation };
        let corner = self.corner.filter(|_| edges == Edges::Endless);
        let reanchored = corner.and_then(|corner| caption.reanchored(corner + shift - board.anchor(), 0));
        Ok(Pattern { board, caption: reanchored.unwrap_or(caption) })
    }
}
