//! A rectangle that may reach across joined edges, and the cells of the board that it stands for.

use crate::life::{Cells, Edges, Point, Rect, Refusal, placing::cut};

/// A frame reaches no further than this across an edge, since nothing larger can be picked up.
const MAX_REACH: i64 = 65_536;
const RIGHT: Point = Point::new(1, 0);
const DOWN: Point = Point::new(0, 1);

#[derive(Debug, Clone)]
pub struct Frame {
    area: Rect,
    pieces: Vec<Piece>,
}

/// A part of a frame that no edge runs through. Across a twisted edge it lies mirrored or turned on the board.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    in_frame: Rect,
    /// The cell of the board that the piece's top left cell stands for.
    origin: Point,
    /// The steps on the board that a step right and a step down in the frame come to.
    right: Point,
    down: Point,
}

impl Frame {
    /// What lies beyond a wall is left out. There is no frame if all of `area` lies beyond a wall.
    pub fn new(area: Rect, edges: Edges) -> Option<Self> {
        let board = edges.area();
        let reach = if edges.are_joined() { board.longer_side().min(MAX_REACH) } else { 0 };
        let area = area.overlap(board.grown(reach))?;
        if board.covers(area) {
            let whole = Piece { in_frame: area, origin: area.corner(), right: RIGHT, down: DOWN };
            return Some(Self { area, pieces: vec![whole] });
        }
        let area = area.overlap(Rect::new(area.corner(), MAX_REACH, MAX_REACH))?;
        // A shifted edge has a break of its own, which shows only after the frame has been split along that edge.
        let pieces = split(area, edges).into_iter().flat_map(|part| split(part, edges));
        Some(Self { area, pieces: pieces.map(|part| Piece::new(part, edges)).collect() })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The rectangles of the board that the frame stands for.
    pub fn on_board(&self) -> impl Iterator<Item = Rect> {
        self.pieces.iter().map(|piece| piece.on_board(piece.in_frame))
    }

    /// Where a cell of the board lies in the frame.
    pub fn locate(&self, cell: Point) -> Option<Point> {
        let piece = self.pieces.iter().find(|piece| piece.on_board(piece.in_frame).contains(cell))?;
        Some(piece.in_frame_at(cell))
    }

    pub fn middle_piece(&self) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.in_frame.contains(self.area.centre()))
    }

    /// The framed cells, where they lie on the board.
    pub fn cut(&self, cells: &Cells) -> Result<Cells, Refusal> {
        self.on_board().try_fold(Cells::default(), |all, area| Ok(all.union(&cut(cells, area)?)))
    }

    /// The framed cells, put together as they lie in the frame. A cell that the frame covers twice is taken once.
    pub fn gather(&self, cells: &Cells) -> Result<Cells, Refusal> {
        let (mut taken, mut gathered) = (Cells::default(), Cells::default());
        for piece in &self.pieces {
            let part = cut(cells, piece.on_board(piece.in_frame))?.minus(&taken);
            taken = taken.union(&part);
            gathered = gathered.union(&match piece.in_frame.corner() - piece.origin {
                _ if piece.is_turned() => part.rearranged(&|cell| piece.in_frame_at(cell)),
                Point { x: 0, y: 0 } => part,
                way => part.moved(way),
            });
        }
        Ok(gathered)
    }
}

impl Piece {
    fn new(in_frame: Rect, edges: Edges) -> Self {
        let corner = in_frame.corner();
        let step = |way: Point| {
            [corner, corner - way].into_iter().find_map(|from| step_on_board(from, way, edges)).unwrap_or(way)
        };
        let mut piece =
            Self { in_frame, origin: edges.wrapped(corner), right: step(RIGHT), down: step(DOWN) };
        // Beyond a corner of a sphere or a cross-surface, every cell stands for that corner.
        if edges.wrapped(last_cell(in_frame)) == piece.origin {
            piece.in_frame = Rect::new(corner, 1, 1);
        }
        piece
    }

    pub fn is_turned(self) -> bool {
        (self.right, self.down) != (RIGHT, DOWN)
    }

    /// Where a cell of the frame comes to lie if it goes the same way as this piece.
    pub fn on_board_at(self, cell: Point) -> Point {
        let Point { x, y } = cell - self.in_frame.corner();
        self.origin + Point::new(x * self.right.x + y * self.down.x, x * self.right.y + y * self.down.y)
    }

    /// Where a rectangle of the frame comes to lie.
    pub fn on_board(self, area: Rect) -> Rect {
        Rect::spanning(self.on_board_at(area.corner()), self.on_board_at(last_cell(area)))
    }

    fn in_frame_at(self, cell: Point) -> Point {
        let Point { x, y } = cell - self.origin;
        let along = |way: Point| x * way.x + y * way.y;
        self.in_frame.corner() + Point::new(along(self.right), along(self.down))
    }
}

fn last_cell(area: Rect) -> Point {
    Point::new(area.right - 1, area.bottom - 1)
}

/// Whether a step from a cell crosses a line on which an edge of the board, or of one of its copies, lies.
fn crosses_an_edge(from: Point, way: Point, edges: Edges) -> bool {
    let board = edges.area();
    let Point { x, y } = from + way - board.corner();
    if way == RIGHT { x.rem_euclid(board.width()) == 0 } else { y.rem_euclid(board.height()) == 0 }
}

/// How many cells apart on the board a step's two ends lie.
fn length_on_board(from: Point, way: Point, edges: Edges) -> i64 {
    let Point { x, y } = edges.wrapped(from + way) - edges.wrapped(from);
    x.abs() + y.abs()
}

/// What a step comes to on the board, unless it crosses an edge or leads to no neighbour.
fn step_on_board(from: Point, way: Point, edges: Edges) -> Option<Point> {
    let is_plain = !crosses_an_edge(from, way, edges) && length_on_board(from, way, edges) == 1;
    is_plain.then(|| edges.wrapped(from + way) - edges.wrapped(from))
}

/// Cuts `area` wherever its top row or its left column crosses an edge or leaps on the board.
fn split(area: Rect, edges: Edges) -> Vec<Rect> {
    let cuts = |way: Point, length: i64| -> Vec<i64> {
        let is_cut = |&steps: &i64| {
            let from = area.corner() + Point::new(way.x * (steps - 1), way.y * (steps - 1));
            crosses_an_edge(from, way, edges) || length_on_board(from, way, edges) > 1
        };
        [0].into_iter().chain((1..length).filter(is_cut)).chain([length]).collect()
    };
    let (columns, rows) = (cuts(RIGHT, area.width()), cuts(DOWN, area.height()));
    let part = |x: &[i64], y: &[i64]| Rect { left: x[0], top: y[0], right: x[1], bottom: y[1] };
    let parts = rows.windows(2).flat_map(|y| columns.windows(2).map(move |x| part(x, y)));
    parts.map(|part| part.moved(area.corner())).collect()
}
