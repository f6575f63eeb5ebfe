//! The Life page as a value: a board with its history, the mode, and whether it is running.

mod action;
mod controls;
mod settings;

pub use action::Action;
pub use controls::{Control, Refusal};
pub use settings::{Saved, Settings, Speed};

use crate::{
    life::{
        Board, Cells, Edges, MAX_GENERATION, MAX_SIDE, PeriodDetector, Point, Populations, Rect, Size,
        battle::{self, Battle, Colour, Phase},
        engine::{Dense, Engine},
        sandbox::{
            history::{History, Moment},
            reshape::{cut, fitted, soup_area, with_edges},
        },
        soup,
    },
    rng::{Rng, Seed},
};

/// The most tiles that the page steps itself; more go to the worker.
const MAX_PAGE_TILES: u64 = 1100;
/// The page makes at most this many generations at once, of a small pattern.
const MAX_PAGE_GENERATIONS: u64 = 256;
/// The most cells that one move of a stroke draws.
const MAX_STROKE: i64 = 16_384;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jump {
    /// Differs from that of every earlier jump in the game.
    pub id: u64,
    pub from: Board,
    pub generations: u64,
}

#[derive(Debug, Clone, Copy)]
struct Stroke {
    end: Point,
    alive: bool,
}

#[derive(Debug, Clone)]
pub struct Game {
    now: Moment,
    history: History,
    /// The cells before the last advance, for Flashes.
    previous: Option<Cells>,
    watch: PeriodDetector,
    settings: Settings,
    running: bool,
    /// Whether the present run, step or jump already has its undo step.
    recorded: bool,
    stroke: Option<Stroke>,
    jump: Option<Jump>,
    jumps: u64,
    battle: Option<Battle>,
    rng: Rng,
}

impl Game {
    pub fn new(Saved { board, settings }: Saved, seed: Seed) -> Self {
        Self {
            watch: PeriodDetector::new(&board),
            now: Moment::fresh(board),
            history: History::default(),
            previous: None,
            settings,
            running: false,
            recorded: false,
            stroke: None,
            jump: None,
            jumps: 0,
            battle: None,
            rng: seed.rng(),
        }
    }

    /// The classic board, which waits unchanged during a battle.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn previous(&self) -> Option<&Cells> {
        self.previous.as_ref()
    }

    pub fn watch(&self) -> &PeriodDetector {
        &self.watch
    }

    /// Those of the latest generations on show, for the graph.
    pub fn populations(&self) -> &Populations {
        self.battle().map_or(self.watch.populations(), Battle::populations)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn saved(&self) -> Saved {
        Saved { board: self.board().clone(), settings: self.settings }
    }

    pub fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    pub fn battle_mut(&mut self) -> Option<&mut Battle> {
        self.battle.as_mut()
    }

    pub fn jump(&self) -> Option<&Jump> {
        self.jump.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.battle().map_or(self.running, |battle| matches!(battle.phase(), Phase::Running { .. }))
    }

    /// The sides that New grid takes now.
    pub fn grid_sides(&self) -> std::ops::RangeInclusive<u32> {
        if self.battle.is_some() { battle::SIDES } else { 1..=MAX_SIDE }
    }

    pub fn set_percent(&mut self, percent: u8) {
        self.settings.percent = percent.min(100);
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.settings.speed = Speed(speed.0.min(Speed::FASTEST.0));
    }

    /// Stops the run and gives up any jump.
    pub fn stop(&mut self) {
        (self.running, self.recorded, self.jump) = (false, false, None);
    }

    /// Every action that is open stops the run before it does its own job.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if self.battle.is_some() {
            return self.act_in_battle(action);
        }
        self.check(action.control())?;
        let (was_running, stroke) = (self.running, self.stroke.take());
        self.stop();
        let board = self.board().clone();
        match action {
            Action::NewGrid(size) => {
                check_sides(size, 1..=MAX_SIDE)?;
                let edges = if matches!(board.edges, Edges::Wrap(_)) {
                    Edges::Wrap(size)
                } else {
                    Edges::Walls(size)
                };
                self.edit(Board::new(Cells::default(), board.rule, edges));
            }
            Action::Random { view } => {
                let cells = soup(soup_area(board.edges, view), self.settings.percent, &mut self.rng);
                self.edit(Board::new(cells, board.rule, board.edges));
            }
            Action::Clear => self.edit(Board::new(Cells::default(), board.rule, board.edges)),
            Action::Press(cell) => {
                self.paint(Stroke { end: cell, alive: !board.cells.contains(cell) }, cell, false)
            }
            Action::DragTo(cell) => match stroke {
                Some(stroke) if Rect::spanning(stroke.end, cell).longer_side() > MAX_STROKE => {
                    return Err(Refusal::StrokeTooLong);
                }
                Some(stroke) => self.paint(stroke, cell, true),
                None => {}
            },
            Action::Place { stamp, anchor, lifted } => {
                let rest = board.cells.minus(&board.cells.clipped(lifted.unwrap_or_default()));
                self.edit(
                    board.with_cells(&rest.union(&stamp.cells().moved(stamp.frame_at(anchor).corner()))),
                );
            }
            Action::Erase(area) => self.edit(board.with_cells(&board.cells.minus(&cut(&board.cells, area)?))),
            Action::Stop | Action::BackToClassic => {}
            Action::Step => self.advance(board, 1),
            Action::StartOrPause => self.running = !was_running,
            Action::StepBack => self.go_to(board.generation - 1)?,
            Action::Reset => self.go_to(self.now.origin.generation)?,
            Action::GoTo(generation) => self.go_to(generation)?,
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::ToggleNeighbours => self.settings.neighbours ^= true,
            Action::ToggleFlashes => self.settings.flashes ^= true,
            Action::ToggleMode => self.settings.pictures ^= true,
            Action::Battle { computer } => {
                let size = board.edges.size().filter(|size| size.sides_within(&battle::SIDES));
                self.begin_battle(size.unwrap_or(Size::FIRST), computer);
            }
            Action::SetRule(rule) if !board.edges.allows(rule) => return Err(Refusal::VoidWouldFill),
            Action::SetRule(rule) => self.edit(Board { rule, ..board }),
            Action::SetEdges { edges, may_cut } => self.edit(with_edges(&board, edges, may_cut)?),
            Action::Open(opened) => self.edit(fitted(opened, board.edges)),
            Action::Import(imported) => self.edit(imported),
        }
        Ok(())
    }

    fn act_in_battle(&mut self, action: Action) -> Result<(), Refusal> {
        let open = self.check(action.control());
        let Some(battle) = &mut self.battle else { return open };
        let (size, computer) = (battle.size(), battle.computer());
        match action {
            Action::Press(cell) => return battle.place(cell),
            Action::DragTo(_) => {}
            Action::BackToClassic => self.battle = None,
            Action::Battle { computer } if !matches!(battle.phase(), Phase::Running { .. }) => {
                self.begin_battle(size, computer);
            }
            Action::Clear => self.begin_battle(size, computer),
            Action::NewGrid(size) => {
                check_sides(size, battle::SIDES)?;
                self.begin_battle(size, computer);
            }
            Action::StartOrPause if open.is_ok() => battle.finish(),
            _ => return open,
        }
        Ok(())
    }

    fn begin_battle(&mut self, size: Size, computer: Option<Colour>) {
        self.battle = Some(Battle::new(size, computer, Seed(self.rng.word())));
    }

    /// One beat of the run's clock.
    pub fn tick(&mut self) {
        if let Some(battle) = &mut self.battle {
            battle.tick();
        } else if self.running && self.jump.is_none() {
            self.advance(self.board().clone(), self.settings.speed.stride());
        }
    }

    /// Takes the result of the jump `id`, unless that has been given up.
    pub fn land(&mut self, id: u64, board: Board) {
        if self.jump.take_if(|jump| jump.id == id).is_some() {
            self.arrive(board);
        }
    }

    fn go_to(&mut self, generation: u64) -> Result<(), Refusal> {
        let Moment { board, origin } = self.now.clone();
        if !(origin.generation..=MAX_GENERATION).contains(&generation) {
            return Err(Refusal::GenerationOutOfRange { least: origin.generation });
        }
        if generation > board.generation {
            self.advance(board.clone(), generation - board.generation);
        } else if generation < board.generation {
            self.arrive(origin.clone());
            self.advance(origin.clone(), generation - origin.generation);
            if self.jump.is_some() {
                // The board stays as it is until the jump lands.
                self.now.board = board;
            }
        }
        Ok(())
    }

    /// Small patterns go one generation at a time, so that the watch sees each.
    fn advance(&mut self, mut board: Board, mut generations: u64) {
        let mut budget = MAX_PAGE_TILES;
        while generations > 0 {
            let cost = board.tiles_in_play().max(1);
            let affordable = generations <= MAX_PAGE_GENERATIONS
                && cost.saturating_mul(generations) <= budget
                && (generations == 1 || board.cells.population() * u128::from(generations) < 100_000);
            let Some(next) = affordable.then(|| successor(&board)).flatten() else {
                self.jumps += 1;
                self.jump = Some(Jump { id: self.jumps, from: board, generations });
                return;
            };
            (budget, generations, board) = (budget - cost, generations - 1, next);
            self.arrive(board.clone());
        }
    }

    fn arrive(&mut self, board: Board) {
        let left = self.now.clone();
        if board.generation > left.board.generation {
            self.watch.see(&board);
            self.previous = Some(left.board.cells.clone());
        } else {
            (self.watch, self.previous) = (PeriodDetector::new(&board), None);
        }
        self.now.board = board;
        if !std::mem::replace(&mut self.recorded, true) {
            self.history.record(left, &self.now);
        }
    }

    fn paint(&mut self, stroke: Stroke, to: Point, continues: bool) {
        let (board, line): (_, Cells) = (self.board(), stroke.end.line_to(to).collect());
        let next =
            board.with_cells(&if stroke.alive { board.cells.union(&line) } else { board.cells.minus(&line) });
        if continues {
            self.now = Moment::fresh(next);
            self.forget_run();
        } else if board.edges.area().contains(to) {
            self.edit(next);
        } else {
            return;
        }
        self.stroke = Some(Stroke { end: to, ..stroke });
    }

    fn edit(&mut self, board: Board) {
        if !board.is_shared_with(self.board()) {
            let left = std::mem::replace(&mut self.now, Moment::fresh(board));
            self.history.record(left, &self.now);
            self.forget_run();
        }
    }

    fn travel(&mut self, go: fn(&mut History, &mut Moment)) {
        go(&mut self.history, &mut self.now);
        self.forget_run();
    }

    fn forget_run(&mut self) {
        (self.watch, self.previous) = (PeriodDetector::new(self.board()), None);
    }
}

fn successor(board: &Board) -> Option<Board> {
    let mut engine = Dense::new(board).ok().filter(|_| board.generation < MAX_GENERATION)?;
    engine.advance(1, u64::MAX).ok()?;
    Some(Board { cells: engine.cells(), generation: board.generation + 1, ..*board })
}

fn check_sides(size: Size, sides: std::ops::RangeInclusive<u32>) -> Result<(), Refusal> {
    let refusal = Refusal::SideOutOfRange { least: *sides.start(), most: *sides.end() };
    if size.sides_within(&sides) { Ok(()) } else { Err(refusal) }
}
