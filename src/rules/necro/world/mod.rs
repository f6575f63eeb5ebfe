//! The whole state of a game, and the order of things within one frame.

mod check;
mod events;
mod places;
mod tally;
mod things;
mod units;

pub use events::Event;
pub use places::{VIEW_COLUMNS, VIEW_ROWS};
pub use tally::Tally;
pub use things::{Bonus, Corpse, Grave, Pickup, Soul};
pub use units::{Activity, Alien, Body, Kind, Zombie};

use crate::{
    necro::{
        Charge, Command, Crypt, Difficulty, Dir, Guide, KnownSpell, LINE_TIME, Map, Phase, Pod, Poison, Pos,
        Ruleset, Run, Saucer, Scenario, Spell, Tip, Upgrade,
        ruleset::{Level, Tactics},
        scenario::Post,
    },
    rng::{Rng, Seed},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

/// The same ruleset, scenario, seed, difficulty and commands always make the same world.
///
/// ```
/// use kletka::necro::{Command, Difficulty, Ending, Ruleset, Scenario, Spell, World};
/// use kletka::rng::Seed;
///
/// let scenario: Scenario = "en: Duel | One alien, in reach of a cast.\n\nN00g".parse()?;
/// let mut world = World::new(Ruleset::CURRENT, &scenario, Seed(1), Difficulty::Normal);
/// world.step(Some(Command::Use(Spell::Cast, None)));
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
    pub spells: Vec<KnownSpell>,
    pub zombies: Vec<Zombie>,
    pub aliens: Vec<Alien>,
    pub corpses: Vec<Corpse>,
    pub graves: Vec<Grave>,
    pub souls: Vec<Soul>,
    pub bonuses: Vec<Pickup>,
    pub charge: Option<Charge>,
    /// A fight in a scenario has none.
    pub run: Option<Run>,
    pub pods: Vec<Pod>,
    pub crypt: Option<Crypt>,
    pub saucer: Option<Saucer>,
    pub poison: Vec<Poison>,
    /// Each is here once for every time that it was taken.
    pub upgrades: Vec<Upgrade>,
    /// While there is one, the game waits for the player's choice.
    pub offer: Vec<Upgrade>,
    /// Frames to the next alarm, of each bonus that is running, and in which the player cannot be hurt.
    pub(crate) alarm: u16,
    pub haste: u16,
    pub frost: u16,
    pub unhurt: u16,
    pub(crate) lesson: bool,
    pub guide: Guide,
    pub tally: Tally,
    /// The kind of alien that has taken the last of the player's health, or of the crypt's.
    pub killer: Option<Kind>,
    /// That of the unit that appeared last.
    pub(crate) last_id: u16,
}

/// What the units of one frame share.
pub(super) struct Frame {
    pub events: Vec<Event>,
    pub rng: Rng,
    /// The explosions that will go off at the end of the frame.
    pub blasts: Vec<Blast>,
}

#[derive(Clone, Copy)]
pub(super) struct Blast {
    pub at: Pos,
    pub damage: u16,
}

impl World {
    pub fn new(rules: &'static Ruleset, scenario: &Scenario, seed: Seed, difficulty: Difficulty) -> Self {
        let mut rng = seed.rng();
        let alien = |(id, &Post { at, kind, squad })| Alien {
            body: Body::new(id, at, Dir::Up.turned(rng.below(4))),
            kind,
            health: rules.alien(kind).health,
            aim: Pos::default(),
            squad,
            awake: false,
        };
        let mut world = Self::empty(rules, scenario.map.clone(), scenario.start, seed, difficulty);
        world.aliens = (1..).zip(&scenario.aliens).map(alien).collect();
        world.graves =
            scenario.graves.iter().map(|&at| Grave { at, is_open: false, is_fresh: false }).collect();
        world.bonuses = scenario.bonuses.clone();
        if !world.is_of_release_1() {
            // The scenario's own description is the first line.
            world.guide.left = LINE_TIME;
            world.know_spells_to(scenario.new_spell.or(scenario.lesson.then_some(Spell::Heal)));
        }
        if scenario.lesson {
            world.begin_lesson();
        }
        world
    }

    pub(super) fn begin_lesson(&mut self) {
        self.lesson = true;
        self.guide.left = 0;
        self.health = self.rules.player.lesson_health;
    }

    /// He knows the spells as far as one that is new to him, or else all of them. Only a new one is introduced.
    pub(super) fn know_spells_to(&mut self, new: Option<Spell>) {
        let older = Spell::ALL.into_iter().take_while(|&spell| Some(spell) != new);
        self.guide.given = older.clone().map(Tip::Spell).collect();
        self.spells = older.chain(new).map(|spell| KnownSpell { spell, cooldown: 0 }).collect();
    }

    /// The necromancer alone on a map.
    pub(crate) fn empty(
        rules: &'static Ruleset,
        map: Map,
        start: Pos,
        seed: Seed,
        difficulty: Difficulty,
    ) -> Self {
        Self {
            rules,
            map,
            difficulty,
            seed,
            frame: 0,
            player: Body::new(0, start, Dir::Right),
            health: rules.player.health,
            mana: rules.player.first_mana,
            spells: [Spell::Cast, Spell::Heal].map(|spell| KnownSpell { spell, cooldown: 0 }).into(),
            zombies: Vec::new(),
            aliens: Vec::new(),
            corpses: Vec::new(),
            graves: Vec::new(),
            souls: Vec::new(),
            bonuses: Vec::new(),
            charge: None,
            run: None,
            pods: Vec::new(),
            crypt: None,
            saucer: None,
            poison: Vec::new(),
            upgrades: Vec::new(),
            offer: Vec::new(),
            alarm: rules.level(difficulty).alarm_period,
            haste: 0,
            frost: 0,
            unhurt: 0,
            lesson: false,
            guide: Guide::default(),
            tally: Tally::default(),
            killer: None,
            last_id: 0,
        }
    }

    /// A tie is a loss.
    pub fn ending(&self) -> Option<Ending> {
        if self.health == 0 || self.crypt.is_some_and(|crypt| crypt.health == 0) {
            return Some(Ending::Lost);
        }
        let is_won =
            if self.run.is_some() { self.phase() == Some(Phase::Raised) } else { self.aliens.is_empty() };
        is_won.then_some(Ending::Won)
    }

    pub fn level(&self) -> Level {
        self.rules.level(self.difficulty)
    }

    pub fn is_of_release_1(&self) -> bool {
        self.rules.tactics == Tactics::Release1
    }

    /// One frame. A command is ignored unless the world [`takes`](Self::takes) it.
    pub fn step(&mut self, command: Option<Command>) -> Vec<Event> {
        let command = command.filter(|&command| self.takes(command));
        if self.ending().is_some() || (command.is_none() && !self.offer.is_empty()) {
            return Vec::new();
        }
        self.frame += 1;
        let rng = self.seed.branch(self.frame.into()).rng();
        let mut frame = Frame { events: Vec::new(), rng, blasts: Vec::new() };
        self.recover();
        match self.rules.tactics {
            Tactics::Release1 => {
                self.pass_time();
                self.step_as_release_1(command, &mut frame);
            }
            Tactics::Horde => self.step_as_horde(command, &mut frame),
        }
        frame.events
    }

    fn step_as_horde(&mut self, command: Option<Command>, frame: &mut Frame) {
        if self.is_waiting() {
            self.tally.waited = self.tally.waited.saturating_add(1);
            self.step_player(command, frame);
            self.land_pods(frame);
            self.finish_steps();
        } else {
            self.pass_time();
            self.step_player(command, frame);
            self.step_zombies(frame);
            self.step_aliens(frame);
            self.step_run(frame);
        }
        self.clear_the_fallen(frame);
        self.step_guide(command, &frame.events);
        self.tally.largest_horde = self.tally.largest_horde.max(self.zombies.len() as u16);
    }

    /// The player's mana and spells come back.
    fn recover(&mut self) {
        if self.every(self.rules.player.mana_period) && self.mana < self.rules.player.mana_ceiling {
            self.mana += 1;
        }
        for left in self.spells.iter_mut().map(|known| &mut known.cooldown).chain([&mut self.unhurt]) {
            *left = left.saturating_sub(1);
        }
    }

    fn pass_time(&mut self) {
        for left in [&mut self.haste, &mut self.frost, &mut self.alarm] {
            *left = left.saturating_sub(1);
        }
        self.souls.retain_mut(|soul| lasts(&mut soul.left));
        self.corpses.retain_mut(|corpse| lasts(&mut corpse.left));
        self.charge.take_if(|charge| !lasts(&mut charge.left));
    }

    pub(super) fn every(&self, period: u16) -> bool {
        self.frame.is_multiple_of(period.into())
    }
}

/// Counts one frame down, and says whether any are left.
pub(super) fn lasts(left: &mut u16) -> bool {
    *left = left.saturating_sub(1);
    *left > 0
}
