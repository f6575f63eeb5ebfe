//! The Life page as a value: a sandbox or a battle, and the player's settings.

mod action;
mod battling;
mod controls;
mod event;
mod replacing;
mod settings;
mod touring;

use std::{mem, ops::RangeInclusive};

pub use action::{Action, AtWalls, Lift, Placing};
pub use controls::{Control, Refusal};
pub use event::Event;
pub use settings::{Provenance, Saved, Settings, Speed};
pub use touring::Lesson;
use touring::Tour;

use super::{
    Board, Caption, Edges, Landing, MAX_SIDE, Populations, Rect, Revision, Rule, Sandbox, Size, ViewSnapshot,
    battle::{self, Battle, Phase},
    caption::Pace,
    formats::Pattern,
    sandbox::Brush,
};
use crate::rng::{Rng, Seed};

#[derive(Debug, Clone)]
pub enum Mode {
    Sandbox(Box<Sandbox>),
    Battle(Box<Battle>, Suspended),
}

/// The sandbox during a battle. Nothing can act on it until the battle gives it back.
#[derive(Debug, Clone)]
pub struct Suspended(Box<Sandbox>);

/// Takes an [`Action`], and answers with [`Event`]s.
///
/// ```
/// use kletka::life::{Action, Event, Game, Point, Refusal, Saved};
/// use kletka::rng::Seed;
///
/// let mut game = Game::new(Saved::default(), Seed(1));
/// for x in 4..7 {
///     game.act(Action::Press(Point::new(x, 5)));
/// }
/// assert_eq!(game.act(Action::Step), [Event::Done]);
/// assert!(game.board().cells.contains(Point::new(5, 4)), "the blinker has turned");
/// assert_eq!(game.act(Action::Redo), [Event::Refused(Refusal::NothingToRedo)]);
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    mode: Mode,
    /// The last battle that was left unfinished.
    left_battle: Option<Box<Battle>>,
    settings: Settings,
    /// The state that was last chosen to draw, with the rule that it was chosen under.
    pen: Option<(u8, Rule)>,

    tour: Option<Tour>,
    rng: Rng,
}

impl Game {
    pub fn new(saved: Saved, seed: Seed) -> Self {
        Self {
            settings: saved.settings,
            mode: Mode::Sandbox(Box::new(Sandbox::new(saved))),
            left_battle: None,
            pen: None,
            tour: None,
            rng: seed.rng(),
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn sandbox(&self) -> Option<&Sandbox> {
        match &self.mode {
            Mode::Sandbox(sandbox) => Some(sandbox),
            Mode::Battle(..) => None,
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.mode {
            Mode::Sandbox(_) => None,
            Mode::Battle(battle, _) => Some(battle),
        }
    }

    pub fn can_resume_battle(&self) -> bool {
        self.left_battle.is_some()
    }

    /// The sandbox, which waits unchanged during a battle.
    fn classic(&self) -> &Sandbox {
        match &self.mode {
            Mode::Sandbox(sandbox) | Mode::Battle(_, Suspended(sandbox)) => sandbox,
        }
    }

    /// The sandbox's board, also during a battle. It is behind the one on show while there is a [`Self::snapshot`].
    pub fn board(&self) -> &Board {
        self.classic().board()
    }

    /// What is on show, if the run has gone on in the worker. An action gives it up, so [`Self::fetch_cells`] comes first.
    pub fn snapshot(&self) -> Option<&ViewSnapshot> {
        self.classic().snapshot()
    }

    /// Those of the sandbox's cells that are on show.
    pub fn bounds(&self) -> Option<Rect> {
        self.snapshot().map_or_else(|| self.board().cells.bounds(), |snapshot| snapshot.bounds)
    }

    /// The board with its caption.
    pub fn pattern(&self) -> Pattern {
        Pattern { board: self.board().clone(), caption: Caption::clone(self.caption()) }
    }

    pub fn caption(&self) -> &Caption {
        self.classic().caption()
    }

    /// That of [`Self::board`].
    pub fn revision(&self) -> Revision {
        self.classic().revision()
    }

    /// The revision at which the sandbox's pattern was opened or begun.
    pub(super) fn opened(&self) -> Revision {
        self.classic().opened()
    }

    /// Where the sandbox's run began.
    pub(super) fn origin(&self) -> &Board {
        self.classic().origin()
    }

    /// The size that new edges take: one that holds the pattern.
    pub fn size_for_edges(&self) -> Size {
        self.classic().size_for_edges()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The player's own sandbox and settings, also during the tour.
    fn own(&self) -> (&Sandbox, Settings) {
        self.tour.as_ref().map_or((self.classic(), self.settings), |tour| (&tour.sandbox, tour.settings))
    }

    /// That of the board in [`Self::saved`].
    pub fn saved_revision(&self) -> Revision {
        self.own().0.revision()
    }

    pub fn saved(&self) -> Saved {
        let (sandbox, settings) = self.own();
        Saved {
            board: sandbox.board().clone(),
            start: Some(sandbox.origin())
                .filter(|start| start.generation != sandbox.board().generation)
                .cloned(),
            caption: sandbox.caption().clone(),
            settings,
            provenance: sandbox.provenance(),
        }
    }

    /// Those of the board on show.
    pub fn edges(&self) -> Edges {
        match &self.mode {
            Mode::Sandbox(sandbox) => sandbox.board().edges,
            Mode::Battle(battle, _) => Edges::Walls(battle.size()),
        }
    }

    pub fn generation(&self) -> u64 {
        match &self.mode {
            Mode::Sandbox(sandbox) => sandbox.generation(),
            Mode::Battle(battle, _) => battle.generation(),
        }
    }

    pub fn population(&self) -> u128 {
        match &self.mode {
            Mode::Sandbox(sandbox) => sandbox.population(),
            Mode::Battle(battle, _) => battle.population().into(),
        }
    }

    /// Those of the latest generations, for the graph.
    pub fn populations(&self) -> &Populations {
        match &self.mode {
            Mode::Sandbox(sandbox) => sandbox.populations(),
            Mode::Battle(battle, _) => battle.populations(),
        }
    }

    pub fn is_running(&self) -> bool {
        match &self.mode {
            Mode::Sandbox(sandbox) => sandbox.is_running(),
            Mode::Battle(battle, _) => matches!(battle.phase(), Phase::Running { .. }),
        }
    }

    /// The sides that New grid takes now.
    pub fn grid_sides(&self) -> RangeInclusive<u32> {
        match &self.mode {
            Mode::Sandbox(_) => 1..=MAX_SIDE,
            Mode::Battle(..) => battle::SIDES,
        }
    }

    /// A battle shows every generation.
    pub fn top_speed(&self) -> Speed {
        match &self.mode {
            Mode::Sandbox(_) => Speed::FASTEST,
            Mode::Battle(..) => Speed::EVERY_FRAME,
        }
    }

    /// Whether the player's own board is out of sight.
    pub fn is_away(&self) -> bool {
        self.battle().is_some() || self.tour.is_some()
    }

    /// Whether the sandbox is where its run began.
    pub fn is_at_the_start(&self) -> bool {
        !self.classic().can_rewind()
    }

    /// Takes those of another tab.
    pub fn set_settings(&mut self, settings: Settings) {
        *self.tour.as_mut().map_or(&mut self.settings, |tour| &mut tour.settings) = settings;
    }

    pub fn set_percent(&mut self, percent: u8) {
        self.settings.percent = percent.min(100);
    }

    /// The state that is drawn. It is the rule's usual one until another is chosen under that rule.
    pub fn pen(&self) -> u8 {
        let rule = &self.board().rule;
        match &self.pen {
            Some((pen, chosen_under)) if chosen_under == rule && u16::from(*pen) < rule.states() => *pen,
            _ => rule.usual_state(),
        }
    }

    pub fn set_pen(&mut self, state: u8) {
        self.pen = Some((state.max(1), self.board().rule.clone()));
    }

    /// Whether cells are drawn in the rule's colours. Flashes, ages and pictures are of the live cells alone.
    pub fn shows_states(&self) -> bool {
        let Settings { flashes, ages, pictures, .. } = self.settings;
        self.battle().is_none() && self.board().rule.has_colours() && !(flashes || ages || pictures)
    }

    pub fn set_ages(&mut self, ages: bool) {
        self.settings.ages = ages;
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.settings.speed = Speed(speed.0.min(Speed::FASTEST.0));
    }

    /// The pace that a pattern's commands ask for stands in for the nearest place on the speed control.
    pub fn pace(&self) -> Pace {
        let speed = Speed(self.settings.speed.0.min(self.top_speed().0));
        let scripted = self.sandbox().and_then(|sandbox| sandbox.caption().script().pace);
        scripted.filter(|pace| Speed::nearest(pace.generations_a_second()) == speed).unwrap_or(speed.pace())
    }

    /// Starts the run of a pattern that has just been opened.
    pub fn run_at(&mut self, speed: Speed) {
        self.set_speed(speed);
        if !self.is_running() {
            self.act(Action::StartOrPause);
        }
    }

    /// The first event is [`Event::Done`] or [`Event::Refused`].
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.observe(|game| {
            let outcome = match game.mode {
                Mode::Sandbox(_) => game.act_and_report_losses(action),
                Mode::Battle(..) => game.act_in_battle(action).map(Vec::from_iter),
            };
            match outcome {
                Ok(news) => [Event::Done].into_iter().chain(news).collect(),
                Err(refusal) => vec![Event::Refused(refusal)],
            }
        })
    }

    /// One beat of the run's clock.
    pub fn tick(&mut self) -> Vec<Event> {
        let stride = self.pace().stride;
        self.observe(|game| {
            match &mut game.mode {
                Mode::Sandbox(sandbox) => sandbox.tick(stride, !game.settings.compares_generations()),
                Mode::Battle(battle, _) => battle.tick(),
            }
            Vec::new()
        })
    }

    /// Takes the result of the jump `id`, unless that has been dropped.
    pub fn land(&mut self, id: u64, landing: Landing) -> Vec<Event> {
        self.in_sandbox(|sandbox| sandbox.land(id, landing))
    }

    /// Asks for the whole of the board that there is a snapshot of. The run goes on.
    pub fn fetch_cells(&mut self) -> Vec<Event> {
        self.in_sandbox(Sandbox::fetch_cells)
    }

    /// Takes another view of the generation that there is a snapshot of.
    pub fn replace_snapshot(&mut self, snapshot: ViewSnapshot) {
        self.in_sandbox(|sandbox| sandbox.replace_snapshot(snapshot));
    }

    /// For the changes that drop no jump, and may begin one.
    fn in_sandbox(&mut self, change: impl FnOnce(&mut Sandbox)) -> Vec<Event> {
        let Mode::Sandbox(sandbox) = &mut self.mode else { return Vec::new() };
        let before = sandbox.jump().map(|jump| jump.id);
        change(sandbox);
        Vec::from_iter(sandbox.jump().filter(|jump| Some(jump.id) != before).cloned().map(Event::JumpBegan))
    }

    /// Makes a change, and adds to its events those that follow from what is different afterwards.
    fn observe(&mut self, change: impl FnOnce(&mut Self) -> Vec<Event>) -> Vec<Event> {
        let jump = |game: &Self| game.sandbox().and_then(Sandbox::jump).cloned();
        let is_over = |game: &Self| game.battle().is_some_and(Battle::is_over);
        let size_before = self.edges().size();
        let jump_before = jump(self).map(|jump| jump.id);
        let was_over = is_over(self);

        let mut events = change(self);
        if self.edges().size() != size_before {
            events.push(Event::Resized);
        }
        let jump = jump(self);
        if jump.as_ref().map(|jump| jump.id) != jump_before {
            if jump_before.is_some() {
                events.push(Event::JumpDropped);
            }
            events.extend(jump.map(Event::JumpBegan));
        }
        if is_over(self) && !was_over {
            events.push(Event::BattleEnded);
        }
        events
    }

    fn brush(&self) -> Brush {
        Brush { percent: self.settings.percent, pen: self.pen() }
    }

    fn act_in_sandbox(&mut self, action: Action) -> Result<(), Refusal> {
        let brush = self.brush();
        match (&action, &mut self.tour) {
            (Action::Follow(_), Some(tour)) => return tour.sandbox.act(action, brush, &mut self.rng),
            (Action::Open(_) | Action::Battle { .. } | Action::ShowBattle(_) | Action::EndTour, _) => {
                self.end_tour()
            }
            _ => {}
        }
        self.check(action.control())?;
        let brush = self.brush();
        let Mode::Sandbox(sandbox) = &mut self.mode else { unreachable!("the caller has matched the mode") };
        let pace_before = sandbox.caption().script().pace;
        sandbox.act(action.clone(), brush, &mut self.rng)?;
        let pace = sandbox.caption().script().pace;
        match action {
            Action::ToggleNeighbours => self.settings.neighbours = !self.settings.neighbours,
            Action::ToggleFlashes => self.settings.flashes = !self.settings.flashes,
            Action::ToggleMode => self.settings.pictures = !self.settings.pictures,
            Action::Describe(_) if pace == pace_before => {}
            Action::Open(_) | Action::Describe(_) if let Some(pace) = pace => {
                self.settings.speed = Speed::nearest(pace.generations_a_second());
            }
            Action::Battle { computer } => {
                let size = sandbox.board().edges.size().filter(|size| size.sides_within(&battle::SIDES));
                let battle = Battle::new(size.unwrap_or(Size::FIRST), computer, Seed(self.rng.word()));
                self.mode = Mode::Battle(Box::new(battle), Suspended(mem::take(sandbox)));
            }
            Action::Tour(lesson) => self.show_lesson(lesson)?,
            Action::ShowBattle(battle) => self.mode = Mode::Battle(battle, Suspended(mem::take(sandbox))),
            Action::ResumeBattle if let Some(battle) = self.left_battle.take() => {
                self.mode = Mode::Battle(battle, Suspended(mem::take(sandbox)));
            }
            _ => {}
        }
        Ok(())
    }
}
