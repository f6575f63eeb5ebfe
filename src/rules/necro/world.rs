//! A world: its state, which only commands and passing frames change, and the tactics that play those frames.

use std::ops::Deref;

use crate::{
    Damaged,
    necro::{
        Alien, Body, Bolt, Command, Difficulty, Dir, Event, Grave, Pos, Refusal, Ruleset, Run, Scenario,
        Spell, State, Step, Terms,
        frame::Frame,
        scenario::Placement,
        tactics::{self, Tactics, hints},
    },
    rng::Seed,
};

/// The same ruleset, scenario, seed, difficulty and commands always make the same world. A world reads as its
/// [`State`], which is the read-only view that the page draws and the bots play from.
///
/// ```
/// use kletka::necro::{Command, Difficulty, Ending, Refusal, Ruleset, Scenario, Spell, World};
/// use kletka::rng::Seed;
///
/// let scenario: Scenario = "en: Duel | One alien, in reach of a cast.\n\nN00g".parse()?;
/// let mut world = World::new(Ruleset::CURRENT, &scenario, Seed(1), Difficulty::Normal);
/// assert_eq!(world.act(Command::Use(Spell::Heal, None)), Err(Refusal::Unhurt));
/// assert!(world.act(Command::Use(Spell::Cast, None)).is_ok());
/// assert_eq!((world.ending(), world.horde.len()), (Some(Ending::Won), 1));
/// # Ok::<(), kletka::necro::ScenarioError>(())
/// ```
#[derive(Debug, Clone)]
pub struct World {
    state: State,
    tactics: &'static dyn Tactics,
}

/// The marked cells, by whether their blow would hit the necromancer where he stands.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Dangers {
    pub threats: Vec<Pos>,
    pub others: Vec<Pos>,
}

impl World {
    pub fn new(rules: &'static Ruleset, scenario: &Scenario, seed: Seed, difficulty: Difficulty) -> Self {
        let mut state = State::empty(rules, scenario.map.clone(), scenario.start, seed, difficulty);
        let mut rng = seed.rng();
        for (id, &Placement { at, kind, squad }) in (1..).zip(&scenario.aliens) {
            let body = Body::new(id, at, Dir::Up.turned(rng.below(4)));
            let health = rules.alien(kind).health;
            state.aliens.add(Alien { body, kind, health, aim: Pos::default(), squad, awake: false });
        }
        state.ground.graves =
            scenario.graves.iter().map(|&at| Grave { at, is_open: false, is_fresh: false }).collect();
        state.ground.bonuses = scenario.bonuses.clone();
        let tactics = tactics::of(rules);
        tactics.open(&mut state, scenario);
        if scenario.lesson {
            hints::begin_lesson(&mut state);
        }
        Self { state, tactics }
    }

    /// A run takes a scenario's map, graves and bonuses. Its aliens come in pods.
    pub fn for_run(
        rules: &'static Ruleset,
        scenario: &Scenario,
        seed: Seed,
        difficulty: Difficulty,
        terms: Terms,
    ) -> Self {
        let mut world = Self::new(rules, scenario, seed, difficulty);
        let state = &mut world.state;
        state.aliens.retain(|_| false);
        hints::know_spells_to(state, Some(Spell::Heal));
        state.guide.is_lesson = false;
        state.vitals.health = rules.player.health;
        state.upgrades.rerolls = rules.upgrades.rerolls;
        state.upgrades.skips = rules.upgrades.skips;
        state.terms = terms;
        state.run = Some(Run { kinds: 1, ..Run::default() });
        if let Some((spell, upgrade)) = rules.hero(terms.hero).gifts {
            state.spells.learn(spell);
            state.upgrades.take(upgrade);
        }
        world
    }

    pub(super) fn into_lesson(mut self) -> Self {
        hints::begin_lesson(&mut self.state);
        self
    }

    /// Opens a state that was read from storage.
    pub(crate) fn restore(state: State) -> Result<Self, Damaged> {
        let world = Self { tactics: tactics::of(state.rules), state };
        world.check().map(|()| world)
    }

    /// Passes if the world can be played on.
    pub fn check(&self) -> Result<(), Damaged> {
        self.state.check()?;
        Damaged::unless(self.tactics.can_play(self), "ruleset")
    }

    /// Lets a test, a bot or the lab set a scene. The page cannot, since a game lends its world only to be read.
    pub fn edit(&mut self) -> &mut State {
        &mut self.state
    }

    /// Plays one frame in which the necromancer carries out a command.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.is_over_for(command) {
            return Err(Refusal::GameOver);
        }
        self.admit(command)?;
        // Mana and cooldowns move on before a spell is tried, so the frame is played on a copy.
        let mut next = self.clone();
        let mut frame = next.begin_frame(true);
        self.tactics.obey(&mut next.state, command, &mut frame)?;
        self.tactics.finish_frame(&mut next.state, &mut frame);
        *self = next;
        Ok(frame.events)
    }

    /// Plays one frame of real time: with the command if there is one and it is not refused, and otherwise without.
    /// No frame passes once the game is over, or while it waits for a choice.
    pub fn step(&mut self, command: Option<Command>) -> Step {
        let verdict = match command.map(|command| self.act(command)) {
            Some(Ok(events)) => return Step { events, verdict: Ok(()) },
            Some(Err(refusal)) => Err(refusal),
            None => Ok(()),
        };
        if self.ending().is_some() || self.waits_for_choice() {
            return Step { events: Vec::new(), verdict };
        }
        let mut frame = self.begin_frame(command.is_some_and(|command| self.is_free_for(command)));
        self.tactics.finish_frame(&mut self.state, &mut frame);
        Step { events: frame.events, verdict }
    }

    fn begin_frame(&mut self, has_command: bool) -> Frame {
        self.state.frame += 1;
        let rng = self.seed.branch(self.frame.into()).rng();
        let mut frame = Frame { events: Vec::new(), rng, blasts: Vec::new(), has_command };
        self.tactics.begin_frame(&mut self.state, &mut frame);
        frame
    }

    /// Whether the necromancer would try a command on the next frame. A spell may still be refused then.
    pub fn is_free_for(&self, command: Command) -> bool {
        self.admit(command).is_ok()
    }

    /// A game that has ended takes no command but the choice to fight on.
    pub(super) fn is_over_for(&self, command: Command) -> bool {
        self.ending().is_some()
            && !matches!(command, Command::Choose(choice) if self.choices().contains(&choice))
    }

    fn admit(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose(choice) => {
                self.choices().contains(&choice).then_some(()).ok_or(Refusal::NotOffered)
            }
            _ if self.waits_for_choice() => Err(Refusal::Busy),
            Command::Use(spell, aim) if !self.tactics.has_spell(self, spell, aim) => Err(Refusal::NotLearnt),
            Command::Use(..) if self.casts_while_walking() => Ok(()),
            _ => (self.player.left <= 1).then_some(()).ok_or(Refusal::Busy),
        }
    }

    pub(super) fn casts_while_walking(&self) -> bool {
        !self.tactics.casts_standing()
    }

    /// The command that a press of a spell's key stands for now, if the key does anything.
    pub(super) fn command_for(&self, spell: Spell, aim: Option<Pos>) -> Option<Command> {
        self.tactics.command_for(self, spell, aim)
    }

    /// What a cast would do now. With no target in sight, there is no bolt.
    pub fn cast_plan(&self, aim: Option<Pos>) -> Vec<Bolt> {
        self.tactics.cast_plan(self, aim)
    }

    /// How far a cast flies, if it can only fly straight ahead.
    pub fn straight_cast_range(&self) -> Option<u16> {
        self.tactics.casts_standing().then(|| self.rules.spell(Spell::Cast).range)
    }

    /// The cells that an alien has marked for its blow.
    pub fn marked_by(&self, alien: &Alien) -> Vec<Pos> {
        self.tactics.marked_by(self, alien)
    }

    /// The cells of each blow that is about to fall.
    fn attacks(&self) -> impl Iterator<Item = Vec<Pos>> {
        let strikes = self.hazards.strikes.iter().map(|strike| self.cells_of(strike));
        self.aliens.iter().map(|alien| self.marked_by(alien)).chain(strikes).chain([self.swept_cells()])
    }

    /// Every cell on which a blow is about to fall.
    pub fn marks(&self) -> Vec<Pos> {
        self.attacks().flatten().collect()
    }

    pub fn dangers(&self) -> Dangers {
        let (threats, others): (Vec<_>, Vec<_>) =
            self.attacks().partition(|cells| cells.contains(&self.player.at));
        Dangers { threats: threats.concat(), others: others.concat() }
    }
}

impl Deref for World {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for World {}
