//! The whole state of a fight, and the order of things within one frame.

mod units;

pub use units::{Activity, Alien, Body, Bonus, Kind, Pickup, Soul, Zombie};

use crate::{
    Damaged,
    necro::{
        Command, Difficulty, Dir, Map, Pos, Refusal, Ruleset, Scenario, Tally,
        ruleset::Level,
        scenario::{Post, map::Distances},
    },
    rng::{Rng, Seed},
};

/// Bounds on health or mana, and on the frames of one action, that keep the arithmetic within 16 bits. They are
/// no part of the tuning, and lowering one would refuse saves.
const MOST_POINTS: u16 = 2000;
const LONGEST_TIME: u16 = 6000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

/// What a frame gives the page to show and sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Bolt { from: Pos, to: Pos },
    Beam { from: Pos, to: Pos },
    Swipe(Pos),
    Raised(Pos),
    Shielded(Pos),
    Killed(Pos),
    Crumbled(Pos),
    Burst(Pos),
    ZombieHurt(Pos, u16),
    PlayerHurt(u16),
    Healed(u16),
    ManaGained(u16),
    Took(Bonus),
    Woke(Pos),
    Alarm,
    Refused(Refusal),
}

/// The same scenario, seed, difficulty and commands always make the same world.
///
/// ```
/// use kletka::necro::{Command, Difficulty, Ending, Ruleset, Scenario, World};
/// use kletka::rng::Seed;
///
/// let scenario: Scenario = "en: Duel | One alien, in reach of a cast.\n\nN00g".parse()?;
/// let mut world = World::new(Ruleset::CURRENT, &scenario, Seed(1), Difficulty::Normal);
/// while world.ending().is_none() {
///     world.step(Some(Command::Cast));
/// }
/// assert_eq!(world.ending(), Some(Ending::Won));
/// assert_eq!(world.zombies.len(), 1);
/// # Ok::<(), kletka::necro::ScenarioError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    pub rules: &'static Ruleset,
    pub map: Map,
    pub difficulty: Difficulty,
    /// Each frame draws its chances from this and its own number.
    pub(crate) seed: Seed,
    pub frame: u32,
    pub player: Body,
    pub health: u16,
    pub mana: u16,
    pub zombies: Vec<Zombie>,
    pub aliens: Vec<Alien>,
    pub souls: Vec<Soul>,
    pub bonuses: Vec<Pickup>,
    /// Frames to the next alarm, and of each bonus that is running.
    pub(crate) alarm: u16,
    pub haste: u16,
    pub frost: u16,
    pub(crate) lesson: bool,
    pub(crate) tally: Tally,
}

/// What the units of one frame share.
pub(super) struct Frame {
    pub events: Vec<Event>,
    pub rng: Rng,
}

impl World {
    pub fn new(rules: &'static Ruleset, scenario: &Scenario, seed: Seed, difficulty: Difficulty) -> Self {
        let mut rng = seed.rng();
        let alien = |(id, &Post { at, kind, squad })| Alien {
            body: Body::new(id, at, Dir::Up.turned(rng.below(4))),
            kind,
            squad,
            awake: false,
        };
        Self {
            rules,
            map: scenario.map.clone(),
            difficulty,
            seed,
            frame: 0,
            player: Body::new(0, scenario.start, Dir::Right),
            health: if scenario.lesson { rules.player.lesson_health } else { rules.player.health },
            mana: rules.player.first_mana,
            zombies: Vec::new(),
            aliens: (1..).zip(&scenario.aliens).map(alien).collect(),
            souls: Vec::new(),
            bonuses: scenario.bonuses.clone(),
            alarm: rules.level(difficulty).alarm_period,
            haste: 0,
            frost: 0,
            lesson: scenario.lesson,
            tally: Tally::default(),
        }
    }

    /// A tie is a loss.
    pub fn ending(&self) -> Option<Ending> {
        if self.health == 0 { Some(Ending::Lost) } else { self.aliens.is_empty().then_some(Ending::Won) }
    }

    pub fn raised(&self) -> u16 {
        self.tally.raised
    }

    pub fn level(&self) -> Level {
        self.rules.level(self.difficulty)
    }

    /// Whether the next frame takes a command.
    pub fn is_ready(&self) -> bool {
        self.player.left <= 1
    }

    /// One frame. A command is ignored unless the world [`is_ready`](Self::is_ready).
    pub fn step(&mut self, command: Option<Command>) -> Vec<Event> {
        if self.ending().is_some() {
            return Vec::new();
        }
        self.frame += 1;
        let mut frame = Frame { events: Vec::new(), rng: self.seed.branch(self.frame.into()).rng() };
        self.pass_time();
        self.step_player(command, &mut frame);
        self.step_units_of_release_1(&mut frame);
        for crumbled in self.zombies.extract_if(.., |zombie| zombie.health == 0) {
            frame.events.push(Event::Crumbled(crumbled.body.at));
        }
        frame.events
    }

    fn pass_time(&mut self) {
        let souls = self.souls.iter_mut().map(|soul| &mut soul.left);
        for left in souls.chain([&mut self.haste, &mut self.frost, &mut self.alarm]) {
            *left = left.saturating_sub(1);
        }
        self.souls.retain(|soul| soul.left > 0);
        if self.every(self.rules.player.mana_period) && self.mana < self.rules.player.mana_ceiling {
            self.mana += 1;
        }
        self.rot();
    }

    pub(super) fn every(&self, period: u16) -> bool {
        self.frame.is_multiple_of(period.into())
    }

    pub fn alien_at(&self, at: Pos) -> Option<usize> {
        self.aliens.iter().position(|alien| alien.body.at == at)
    }

    pub(super) fn alien_with_id(&self, id: u16) -> Option<usize> {
        self.aliens.iter().position(|alien| alien.body.id == id)
    }

    pub fn zombie_at(&self, at: Pos) -> Option<usize> {
        self.zombies.iter().position(|zombie| zombie.body.at == at)
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        let zombies = self.zombies.iter().map(|zombie| &zombie.body);
        self.aliens.iter().map(|alien| &alien.body).chain(zombies).chain([&self.player])
    }

    pub(super) fn is_vacant(&self, at: Pos) -> bool {
        self.map.is_free(at) && self.bodies().all(|body| body.at != at)
    }

    /// A vacant step from `at` that comes nearer to a goal. A blocked unit now and then steps aside.
    pub(super) fn way(&self, at: Pos, goal: &Distances, rng: &mut Rng) -> Option<Dir> {
        let first = Dir::Up.turned(rng.below(4));
        let open = first.and_the_rest().filter(|&dir| self.is_vacant(at.toward(dir)));
        open.min_by_key(|&dir| goal.to(at.toward(dir)))
            .filter(|&dir| goal.to(at.toward(dir)) < goal.to(at) || rng.percent(10))
    }

    pub(super) fn hurt_player(&mut self, blow: u16, frame: &mut Frame) {
        let damage = blow * self.level().damage_percent / 100;
        self.health = self.health.saturating_sub(damage);
        frame.events.push(Event::PlayerHurt(damage));
    }

    pub(super) fn hurt_zombie(&mut self, index: usize, damage: u16, frame: &mut Frame) {
        let zombie = &mut self.zombies[index];
        zombie.health = zombie.health.saturating_sub(damage);
        frame.events.push(Event::ZombieHurt(zombie.body.at, damage));
    }

    /// An alien that is killed, not raised, leaves a soul.
    pub(super) fn kill(&mut self, index: usize, frame: &mut Frame) {
        let at = self.aliens.remove(index).body.at;
        self.souls.push(Soul { at, left: self.rules.souls.time });
        self.tally.killed = true;
        frame.events.push(Event::Killed(at));
    }

    /// Passes if any tuning could have made this world, and today's can play on from it.
    pub fn check(&self) -> Result<(), Damaged> {
        let things = self.souls.iter().map(|soul| soul.at).chain(self.bonuses.iter().map(|pickup| pickup.at));
        let mut places = things.chain(self.bodies().map(|body| body.at));
        Damaged::unless(places.all(|at| self.map.is_free(at)), "a unit in a wall")?;
        let alone = |body: &Body| {
            self.bodies().filter(|other| other.at == body.at || other.id == body.id).count() == 1
        };
        Damaged::unless(self.bodies().all(alone), "two units in one cell")?;
        let timely = |body: &Body| body.left <= body.length && body.length <= LONGEST_TIME;
        Damaged::unless(self.bodies().all(timely) && self.frame < u32::MAX / 2, "time")?;
        let zombies_sound = self.zombies.iter().all(|zombie| (1..=MOST_POINTS).contains(&zombie.health));
        Damaged::unless(self.health.max(self.mana) <= MOST_POINTS && zombies_sound, "health or mana")
    }
}
