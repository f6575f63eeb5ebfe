//! Five players of rising skill, for tuning and tests. They see the world late, and press a player's keys.

mod sensible;

use std::collections::VecDeque;

use crate::{
    necro::{Build, Choice, Command, Controls, Dir, Game, Key, Pos, SECOND, Setup, Spell, World, grid::FAR},
    rng::{Rng, Seed},
};

/// A game that lasts longer is given up as lost.
pub const TIME_LIMIT: u32 = 20 * 60 * SECOND as u32;
/// A bot that chose to do nothing looks again after this many frames.
const THINKING_PERIOD: u32 = 4;
/// The newcomer heals below this much health, and stops this near to the fight.
const NEWCOMER_HEALS_BELOW: u16 = 30;
const NEWCOMER_STOPS_AT: u16 = 2;
/// The camper looks this far for a corner.
const CAMP_SEARCH: u16 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Style {
    /// Does nothing.
    Idle,
    /// Waits in a corner, casts and heals.
    Camper,
    /// Never takes a step, and casts and heals as the newcomer does.
    Statue,
    /// Walks toward the fight and casts whenever it can. It never dodges or uses the other spells.
    Newcomer,
    /// Dodges, gathers, waits for piles and uses every spell, and errs now and then.
    Sensible,
}

impl Style {
    /// How many frames late the bot sees: 420 ms or 250 ms.
    fn delay(self) -> usize {
        if matches!(self, Self::Statue | Self::Newcomer) { 25 } else { 15 }
    }
}

pub struct Bot {
    style: Style,
    /// The build that the sensible bot prefers.
    build: Build,
    /// The latest worlds, the oldest first.
    past: VecDeque<World>,
    camp: Option<Pos>,
    /// The frames at which the bot next thinks of a step and of a spell.
    steps_at: u32,
    casts_at: u32,
    controls: Controls,
    rng: Rng,
}

impl Bot {
    /// The seed picks the bot's build.
    pub fn new(style: Style, seed: Seed) -> Self {
        let mut rng = seed.branch(u64::MAX).rng();
        let build = rng.pick(&Build::ALL).unwrap_or(Build::Swarm);
        Self {
            style,
            build,
            past: VecDeque::new(),
            camp: None,
            steps_at: 0,
            casts_at: 0,
            controls: Controls::default(),
            rng,
        }
    }

    pub fn with_build(self, build: Build) -> Self {
        Self { build, ..self }
    }

    /// Plays to the end, or to the time limit, and shows `watch` each frame.
    pub fn play(mut self, world: &mut World, mut watch: impl FnMut(&mut World)) {
        while world.ending().is_none() && world.frame < TIME_LIMIT {
            world.step(self.command(world));
            watch(world);
        }
    }

    /// Plays a new game to the end, and keeps its inputs.
    pub fn record(mut self, setup: Setup) -> Game {
        let mut game = Game::new(setup);
        while game.world().ending().is_none() && game.world().frame < TIME_LIMIT {
            game.step(self.command(game.world()));
        }
        game
    }

    /// The bot's command for the next frame. Call it once a frame.
    pub fn command(&mut self, world: &World) -> Option<Command> {
        if world.waits_for_choice() {
            self.controls.drop_presses();
            return self.choose(world).map(Command::Choose);
        }
        match self.decide(world) {
            Some(Command::Move(dir)) => {
                self.controls.press(Key::Go(dir));
                self.controls.release(dir);
            }
            Some(Command::Use(spell, aim)) => {
                let here = world.player.at;
                self.controls.point(aim.map(|at| Pos::new(at.x - here.x, at.y - here.y)));
                self.controls.press(Key::Use(spell));
            }
            _ => {}
        }
        self.controls.next(world)
    }

    fn decide(&mut self, world: &World) -> Option<Command> {
        if self.style == Style::Idle {
            return None;
        }
        let mut seen = self.look(world)?;
        // The bot knows its own place and strength without looking.
        let own = seen.edit();
        own.player = world.player;
        own.vitals.health = world.vitals.health;
        own.vitals.mana = world.vitals.mana;
        own.spells.clone_from(&world.spells);
        if world.frame >= self.steps_at && world.is_free_for(Command::Move(Dir::Up)) {
            self.steps_at = world.frame + THINKING_PERIOD;
            if let Some(dir) = self.step(&seen) {
                return Some(Command::Move(dir));
            }
        }
        if world.frame < self.casts_at {
            return None;
        }
        let spell = self.spell(&seen);
        // The bot uses no other spell until it has seen what came of this one.
        self.casts_at =
            world.frame + if spell.is_some() { self.style.delay() as u32 } else { THINKING_PERIOD };
        spell
    }

    /// The world as it was a moment ago, once there has been such a moment.
    fn look(&mut self, world: &World) -> Option<World> {
        self.past.push_back(world.clone());
        if self.past.len() > self.style.delay() { self.past.pop_front() } else { None }
    }

    /// Every bot picks a night at random.
    fn choose(&mut self, world: &World) -> Option<Choice> {
        let offer = world.upgrades.offer();
        if offer.is_empty() {
            return self.rng.pick(&world.choices());
        }
        let preferred = (self.style == Style::Sensible).then(|| sensible::upgrade(world, self.build));
        preferred.flatten().or_else(|| self.rng.pick(offer)).map(Choice::Upgrade)
    }

    fn step(&mut self, seen: &World) -> Option<Dir> {
        match self.style {
            Style::Idle | Style::Statue => None,
            Style::Camper => {
                let camp = *self.camp.get_or_insert_with(|| corner(seen));
                head_for(seen, &[camp], 0, &mut self.rng)
            }
            Style::Newcomer => head_for(seen, &fight_cells(seen), NEWCOMER_STOPS_AT, &mut self.rng),
            Style::Sensible => sensible::step(seen, &mut self.rng),
        }
    }

    fn spell(&mut self, seen: &World) -> Option<Command> {
        let heals_below = match self.style {
            Style::Idle => return None,
            Style::Sensible => return sensible::spell(seen, &mut self.rng),
            Style::Camper => seen.full_health() - seen.spell(Spell::Heal).power,
            Style::Statue | Style::Newcomer => NEWCOMER_HEALS_BELOW,
        };
        let heal =
            Some(Spell::Heal).filter(|&spell| seen.vitals.health < heals_below && seen.allows(spell).is_ok());
        let cast = || {
            Some(Spell::Cast).filter(|&spell| seen.allows(spell).is_ok() && !seen.cast_plan(None).is_empty())
        };
        heal.or_else(cast).map(|spell| Command::Use(spell, None))
    }
}

/// The nearest of the cells that have the fewest ways in.
fn corner(world: &World) -> Pos {
    let paths = world.map.distances(&[world.player.at], CAMP_SEARCH);
    let ways_in = |at: Pos| at.around(1).filter(|&cell| world.map.is_free(cell)).count();
    let near = world.map.cells().filter(|&at| paths.to(at) != FAR);
    near.min_by_key(|&at| (ways_in(at), paths.to(at))).unwrap_or(world.player.at)
}

/// What the night's arrows point at, or else the aliens.
fn fight_cells(world: &World) -> Vec<Pos> {
    let goals = world.goal_cells();
    if goals.is_empty() { world.aliens.cells().collect() } else { goals }
}

fn head_for(world: &World, goals: &[Pos], near_enough: u16, rng: &mut Rng) -> Option<Dir> {
    let paths = world.map.distances(goals, FAR);
    best_step(world, rng, |at| paths.to(at).max(near_enough).into())
}

/// The step to the cell of least cost, or none if that is to stay.
fn best_step(world: &World, rng: &mut Rng, cost: impl Fn(Pos) -> i32) -> Option<Dir> {
    let here = world.player.at;
    let open = Dir::Up.turned(rng.below(4)).clockwise().filter(|&dir| world.is_passable(here.toward(dir)));
    [None]
        .into_iter()
        .chain(open.map(Some))
        .min_by_key(|step| cost(step.map_or(here, |dir| here.toward(dir))))?
}
