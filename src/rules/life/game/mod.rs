//! The Life page as a value: a sandbox or a battle, and the player's settings.

mod battling;
mod classic;
mod event;
mod follower;
mod shades;
mod state;

use std::ops::Deref;

pub use self::{
    event::Event,
    follower::CameraFollower,
    shades::{Shade, shades},
    state::{GameState, Mode},
};
use super::{
    Action, Board, Caption, Landing, Refusal, Sandbox, Saved, Settings, Size, Speed, ViewSnapshot,
    battle::{Battle, Rival},
    formats::Pattern,
};
use crate::rng::Seed;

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
        let mode = Mode::Sandbox(Box::new(Sandbox::new(saved)));
        Self {
            state: GameState { mode, left_battle: None, settings, pen: None, tour: None, rng: seed.rng() },
        }
    }

    /// The sandbox's board, also during a battle. While there is a snapshot, this board is behind the one on show until
    /// [`Self::fetch_cells`] has been answered.
    pub fn board(&self) -> &Board {
        self.state.board()
    }

    pub fn pattern(&self) -> Pattern {
        Pattern { board: self.board().clone(), caption: Caption::clone(self.caption()) }
    }

    /// The player's own board and settings, also during the tour.
    pub fn saved(&self) -> Saved {
        self.state.saved()
    }

    /// The size that new edges take, which holds the pattern.
    pub fn size_for_edges(&self) -> Size {
        self.classic().size_for_edges()
    }

    /// Takes another tab's settings.
    pub fn set_settings(&mut self, settings: Settings) {
        *self.state.tour.as_mut().map_or(&mut self.state.settings, |tour| &mut tour.settings) = settings;
    }

    pub fn set_percent(&mut self, percent: u8) {
        self.state.settings.percent = percent.min(100);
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
            let outcome = match game.state.mode {
                Mode::Sandbox(_) => game.state.act_and_report_losses(action),
                Mode::Battle(..) => game.state.act_in_battle(action).map(Vec::from_iter),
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
            match &mut game.state.mode {
                Mode::Sandbox(sandbox) => sandbox.tick(stride, !game.state.settings.compares_generations()),
                Mode::Battle(battle, _) => battle.tick(),
            }
            Vec::new()
        })
    }

    /// One second of the countdown to the next battle.
    pub fn count_down(&mut self) {
        if let Mode::Battle(battle, _) = &mut self.state.mode {
            battle.count_down();
        }
    }

    /// Places the piece that the computer has settled on, if the battle still stands as it did.
    pub fn computer_places(&mut self, rival: &Rival) -> Vec<Event> {
        match &mut self.state.mode {
            Mode::Battle(battle, _) if rival.is_thinking_about(battle) => {
                rival.play(battle);
                vec![Event::ComputerPlaced]
            }
            _ => Vec::new(),
        }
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
        self.in_sandbox(|sandbox| sandbox.replace_snapshot(snapshot));
    }

    /// For the changes that drop no jump, and may begin one.
    fn in_sandbox(&mut self, change: impl FnOnce(&mut Sandbox)) -> Vec<Event> {
        let Mode::Sandbox(sandbox) = &mut self.state.mode else { return Vec::new() };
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
}
