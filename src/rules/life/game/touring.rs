//! The tour: five patterns, each on a board of its own.

use std::mem;

use super::{Action, Game, Mode, Refusal, Saved, Settings, Speed};
use crate::life::{
    Board, Caption, Cells, Edges, Point, Rule, Sandbox, Size, caption::Pace, figures::Figure,
    formats::Pattern,
};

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

    fn pattern(self) -> Pattern {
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

/// What waits for the end of the tour.
#[derive(Debug, Clone)]
pub(super) struct Tour {
    lesson: Lesson,
    pub sandbox: Box<Sandbox>,
    pub settings: Settings,
}

impl Game {
    pub fn lesson(&self) -> Option<Lesson> {
        self.tour.as_ref().map(|tour| tour.lesson)
    }

    pub(super) fn show_lesson(&mut self, lesson: Lesson) -> Result<(), Refusal> {
        self.end_tour();
        let Mode::Sandbox(sandbox) = &mut self.mode else { unreachable!("a battle refuses the tour") };
        let Pattern { board, caption } = lesson.pattern();
        let script = caption.script();
        let shows_why = lesson == Lesson::Rule;
        let settings = Settings {
            speed: Speed::nearest(script.pace.map_or(0, Pace::generations_a_second)),
            neighbours: shows_why,
            flashes: shows_why,
            ages: lesson == Lesson::Acorn,
            ..Settings::default()
        };
        let own = mem::replace(
            &mut **sandbox,
            Sandbox::new(Saved { board, caption: caption.into(), ..Saved::default() }),
        );
        self.tour = Some(Tour {
            lesson,
            sandbox: Box::new(own),
            settings: mem::replace(&mut self.settings, settings),
        });
        if script.starts { self.act_in_sandbox(Action::StartOrPause) } else { Ok(()) }
    }

    pub(super) fn end_tour(&mut self) {
        if let Some(tour) = self.tour.take() {
            self.mode = Mode::Sandbox(tour.sandbox);
            self.settings = tour.settings;
        }
    }
}
