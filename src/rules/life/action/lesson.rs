//! The steps of the tour: five patterns, each on a board of its own.

use crate::life::{Board, Caption, Cells, Edges, Point, Rule, Size, figures::Figure, formats::Pattern};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    Rule,
    Glider,
    Gun,
    Acorn,
    Huge,
}

impl Lesson {
    pub const ALL: [Self; 5] = [Self::Rule, Self::Glider, Self::Gun, Self::Acorn, Self::Huge];

    pub(in crate::life) fn pattern(self) -> Pattern {
        let (figure, commands) = match self {
            Self::Rule => {
                let cells: Cells =
                    [(3, 4), (4, 4), (5, 4), (4, 5)].map(|(x, y)| Point::new(x, y)).into_iter().collect();
                let board = Board::new(cells, Rule::LIFE, Edges::Walls(Size::new(9, 9)));
                return Pattern { board, caption: Caption::new("", "", "[[ GPS 1 ]]") };
            }
            Self::Glider => ("Glider", "[[ GPS 8 ]]"),
            Self::Gun => ("Gosper glider gun", "[[ AUTOSTART GPS 15 ]]"),
            Self::Acorn => ("Acorn", "[[ AUTOSTART GPS 60 STEP 4 STOP 5206 ]]"),
            Self::Huge => ("Fractal line", "[[ AUTOSTART GPS 60 STEP 128 STOP 8192 ]]"),
        };
        let board = Figure::named(figure).expect("a test takes the tour").board();
        Pattern { board, caption: Caption::new("", "", commands) }
    }
}
