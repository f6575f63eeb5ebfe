//! The Life page as a value: a sandbox or a battle, and the player's settings.

mod annotations;
mod battling;
mod classic;
mod event;
mod follower;
mod guide;
mod shades;
mod state;

use std::ops::Deref;

pub use self::{
    annotations::{Annotations, Callout, Sign},
    event::Event,
    follower::CameraFollower,
    shades::{Shade, shades},
    state::GameState,
};
use super::{
    Action, Board, Caption, Landing, MAX_GENERATION, Point, Refusal, Sandbox, Saved, Settings, Size, Speed,
    ViewSnapshot,
    battle::{Battle, Position},
    formats::Pattern,
};
use crate::rng::Seed;

/// Takes an [`Action`], and answers with [`Event`]s or a [`Refusal`]. Most of its readers are those of [`GameState`].
///
/// ```
/// use kletka::life::{Action, Event, Game, Point, Refusal, Saved};
/// use kletka::rng::Seed;
///
/// let mut game = Game::new(Saved::default(), Seed(1));
/// for x in 4..7 {
///     game.act(Action::Press(Point::new(x, 5))).unwrap();
/// }
/// assert_eq!(game.act(Action::Step), Ok(vec![Event::Done]));
/// assert!(game.board().cells.contains(Point::new(5, 4)), "the blinker has turned");
/// assert_eq!(game.act(Action::Redo), Err(Refusal::NothingToRedo));
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    state: GameState,
}

impl Deref for Game {
    type Target = GameState;

    fn deref(&self) -> &GameState {
        &self.state
    }
}

impl Game {
    pub fn new(saved: Saved, seed: Seed) -> Self {
        let settings = saved.settings;
        let sandbox = Sandbox::new(saved);
        let state = GameState {
            sandbox,
            battle: None,
            left_battle: None,
            settings,
            pen: None,
            step: 1,
            tour: None,
            rng: seed.rng(),
        };
        Self { state }
    }

    /// The sandbox's board, also during a battle. While there is a snapshot, this board is behind the one on show until
    /// [`Self::fetch_cells`] has been answered.
    pub fn board(&self) -> &Board {
        self.state.board()
    }

    pub fn pattern(&self) -> Pattern {
        Pattern {
            board: self.board().clone(),
            caption: Caption::clone(&self.state.sandbox.present_caption()),
        }
    }

    /// The player's own board and settings, also during the tour.
    pub fn saved(&self) -> Saved {
        self.state.saved()
    }

    /// The size that new edges take, which holds the pattern.
    pub fn size_for_edges(&self) -> Size {
        self.state.sandbox.size_for_edges()
    }

    /// Takes another tab's settings.
    pub fn set_settings(&mut self, settings: Settings) {
        *self.state.tour.as_mut().map_or(&mut self.state.settings, |tour| &mut tour.settings) = settings;
    }

    pub fn set_percent(&mut self, percent: u8) {
        self.state.settings.percent = percent.min(100);
    }

    pub fn set_step(&mut self, generations: u64) {
        self.state.step = generations.clamp(1, MAX_GENERATION);
    }

    pub fn set_pen(&mut self, state: u8) {
        self.state.pen = Some((state.max(1), self.board().rule.clone()));
    }

    pub fn set_ages(&mut self, ages: bool) {
        self.state.settings.ages = ages;
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.state.settings.speed = Speed(speed.0.min(Speed::FASTEST.0));
    }

    /// Starts the run of a pattern that has just been opened. An empty board is left as it is.
    pub fn run_at(&mut self, speed: Speed) {
        self.set_speed(speed);
        if !self.is_running() {
            _ = self.act(Action::StartOrPause);
        }
    }

    /// The first event is [`Event::Done`]. After a refusal nothing has changed.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let before = Outline::of(self);
        let news = match self.state.battle {
            None => self.state.act_and_report_losses(action)?,
            Some(_) => Vec::from_iter(self.state.act_in_battle(action)?),
        };
        Ok([vec![Event::Done], news, before.events_since(self)].concat())
    }

    /// One beat of the run's clock.
    pub fn tick(&mut self) -> Vec<Event> {
        let (before, stride) = (Outline::of(self), self.pace().stride);
        match &mut self.state.battle {
            None => self.state.sandbox.tick(stride, !self.state.settings.compares_generations()),
            Some(battle) => battle.tick(),
        }
        before.events_since(self)
    }

    /// One second of the countdown to the next battle.
    pub fn count_down(&mut self) {
        if let Some(battle) = &mut self.state.battle {
            battle.count_down();
        }
    }

    /// Places the piece that the computer has settled on, if the battle still stands as it did.
    pub fn computer_places(&mut self, position: &Position, cell: Point) -> Vec<Event> {
        let Some(battle) = &mut self.state.battle else { return Vec::new() };
        Vec::from_iter(position.play(cell, battle).is_ok().then_some(Event::ComputerPlaced))
    }

    /// Takes the result of the jump `id`, unless that has been dropped.
    pub fn land(&mut self, id: u64, landing: Landing) -> Vec<Event> {
        self.in_sandbox(|sandbox| sandbox.land(id, landing))
    }

    /// Asks the worker for the cells that the snapshot shows. The run goes on.
    pub fn fetch_cells(&mut self) -> Vec<Event> {
        self.in_sandbox(Sandbox::fetch_cells)
    }

    /// Takes a snapshot of another part of the same generation.
    pub fn replace_snapshot(&mut self, snapshot: ViewSnapshot) {
        self.state.sandbox.replace_snapshot(snapshot);
    }

    /// For the changes that drop no jump, and may begin one.
    fn in_sandbox(&mut self, change: impl FnOnce(&mut Sandbox)) -> Vec<Event> {
        let sandbox = &mut self.state.sandbox;
        let before = sandbox.jump().map(|jump| jump.id);
        change(sandbox);
        Vec::from_iter(sandbox.jump().filter(|jump| Some(jump.id) != before).cloned().map(Event::JumpBegan))
    }
}

/// The few facts about a game whose changes are events, whatever has caused them.
struct Outline {
    size: Option<Size>,
    jump_id: Option<u64>,
    is_over: bool,
}

impl Outline {
    fn of(game: &Game) -> Self {
        Self {
            size: game.edges().size(),
            jump_id: game.jump().map(|jump| jump.id),
            is_over: game.battle().is_some_and(Battle::is_over),
        }
    }

    fn events_since(self, game: &Game) -> Vec<Event> {
        let now = Self::of(game);
        let has_another_jump = now.jump_id != self.jump_id;
        let events = [
            (now.size != self.size).then_some(Event::Resized),
            (has_another_jump && self.jump_id.is_some()).then_some(Event::JumpDropped),
            game.jump().filter(|_| has_another_jump).cloned().map(Event::JumpBegan),
            (now.is_over && !self.is_over).then_some(Event::BattleEnded),
        ];
        events.into_iter().flatten().collect()
    }
}
