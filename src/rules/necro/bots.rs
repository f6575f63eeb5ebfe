//! Four players of rising skill, for tuning and tests. They read the screen and give a player's commands.

use crate::{
    necro::{
        Activity, Alien, Bonus, Command, Dir, Kind, Pos, SECOND, Spell, World,
        scenario::map::{Distances, FAR},
    },
    rng::{Rng, Seed},
};

/// What an alien began less than this long ago has not been noticed yet: 250 ms.
const REACTION: u16 = 15;
/// A game that lasts longer is given up as lost.
const PATIENCE: u32 = 10 * 60 * SECOND as u32;
const BLUNDER_PERCENT: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Style {
    /// Does nothing.
    Idle,
    /// Waits in a dead end, casts sure hits, and heals.
    Camper,
    /// Walks at the nearest alien and casts.
    Newcomer,
    /// Keeps its distance, dodges, gathers souls and bonuses, and errs now and then.
    Sensible,
}

pub struct Bot {
    style: Style,
    camp: Option<Pos>,
    /// A bot that chose to wait looks again at this frame.
    looks_at: u32,
    rng: Rng,
}

impl Bot {
    pub fn new(style: Style, seed: Seed) -> Self {
        Self { style, camp: None, looks_at: 0, rng: seed.branch(u64::MAX).rng() }
    }

    /// Plays to the end, or until its patience runs out.
    pub fn play(mut self, world: &mut World) {
        while world.ending().is_none() && world.frame < PATIENCE {
            world.step(self.command(world));
        }
    }

    pub fn command(&mut self, world: &World) -> Option<Command> {
        if !world.takes(Command::Move(Dir::Up)) || world.frame < self.looks_at {
            return None;
        }
        let sight = Sight::new(world);
        let command = match self.style {
            Style::Idle => None,
            Style::Camper => self.camp(&sight),
            Style::Newcomer => sight.shot().or_else(|| sight.head_for(&sight.alien_cells(), &mut self.rng)),
            Style::Sensible if self.rng.percent(BLUNDER_PERCENT) => {
                sight.best_step(&mut self.rng, &|at| Some(i32::from(at == world.player.at)))
            }
            Style::Sensible => sight.sensible(&mut self.rng),
        };
        self.looks_at = world.frame + if command.is_none() { 4 } else { 0 };
        command
    }

    fn camp(&mut self, sight: &Sight) -> Option<Command> {
        let World { map, player, .. } = sight.world;
        let camp = *self.camp.get_or_insert_with(|| {
            let paths = map.distances(&[player.at], FAR);
            let exits = |at: Pos| Dir::ALL.iter().filter(|&&dir| map.is_free(at.toward(dir))).count();
            let near = map.cells().filter(|&at| paths.to(at) <= 15);
            near.min_by_key(|&at| (exits(at), paths.to(at))).unwrap_or(player.at)
        });
        sight.shot().or_else(|| sight.heal()).or_else(|| sight.head_for(&[camp], &mut self.rng))
    }
}

/// The world as a person sees it, a quarter of a second late.
struct Sight<'a> {
    world: &'a World,
    aliens: Vec<Alien>,
}

impl<'a> Sight<'a> {
    fn new(world: &'a World) -> Self {
        let mut aliens = world.aliens.clone();
        for alien in aliens.iter_mut().filter(|alien| alien.body.elapsed() < REACTION) {
            alien.body.at = alien.body.behind;
            alien.body.activity = Activity::Stand;
        }
        Self { world, aliens }
    }

    fn alien_cells(&self) -> Vec<Pos> {
        self.aliens.iter().map(|alien| alien.body.at).collect()
    }

    fn is_marked(&self, at: Pos) -> bool {
        self.aliens.iter().any(|alien| self.world.marked_by(alien).contains(&at))
    }

    /// Casts at an alien that is in line, or first turns to it.
    fn shot(&self) -> Option<Command> {
        let World { map, player, .. } = self.world;
        self.world.allows(Spell::Cast).ok()?;
        let dir = (0..4).map(|turns| player.facing.turned(turns)).find(|&dir| {
            let mut line = map.line(player.at, dir, self.world.rules.spell(Spell::Cast).range);
            let first = line.find_map(|at| self.aliens.iter().find(|alien| alien.body.at == at));
            let crosses = |alien: &Alien| alien.body.facing != dir && alien.body.facing != dir.turned(2);
            first.is_some_and(|alien| {
                let passing = alien.awake && alien.body.activity != Activity::Aim && crosses(alien);
                !(alien.kind == Kind::Warden && alien.body.facing == dir.turned(2))
                    && (!passing || alien.body.at.apart(player.at) == 1)
            })
        })?;
        Some(if dir == player.facing { Command::Use(Spell::Cast, None) } else { Command::Turn(dir) })
    }

    fn heal(&self) -> Option<Command> {
        let wanted = self.world.health + self.world.rules.spell(Spell::Heal).power
            <= self.world.rules.player.health
            && self.world.allows(Spell::Heal).is_ok();
        wanted.then_some(Command::Use(Spell::Heal, None))
    }

    /// The step to the cell of least cost, or none if that is to stay. A cell without a cost is barred.
    fn best_step(&self, rng: &mut Rng, cost: &dyn Fn(Pos) -> Option<i32>) -> Option<Command> {
        let here = self.world.player.at;
        let first = Dir::Up.turned(rng.below(4));
        let steps =
            (0..4).map(|turns| first.turned(turns)).map(|dir| (Some(Command::Move(dir)), here.toward(dir)));
        let open = [(None, here)].into_iter().chain(steps).filter(|&(_, at)| self.world.map.is_free(at));
        open.filter_map(|(step, at)| Some((step, cost(at)?))).min_by_key(|&(_, cost)| cost)?.0
    }

    fn head_for(&self, goals: &[Pos], rng: &mut Rng) -> Option<Command> {
        let paths = self.world.map.distances(goals, FAR);
        self.best_step(rng, &|at| Some(paths.to(at).into()))
    }

    fn sensible(&self, rng: &mut Rng) -> Option<Command> {
        let World { map, player, zombies, mana, .. } = self.world;
        let awake: Vec<_> =
            self.aliens.iter().filter(|alien| alien.awake).map(|alien| alien.body.at).collect();
        let threat = map.distances(&awake, 12);
        if let Some(shot) = self.shot() {
            return Some(shot);
        } else if threat.to(player.at) > 5 && self.heal().is_some() {
            return self.heal();
        }
        let loot = self.loot(&threat);
        let armed = *mana >= self.world.rules.spell(Spell::Cast).cost;
        let goal = map.distances(&if loot.is_empty() { self.alien_cells() } else { loot.clone() }, FAR);
        let pull = if !loot.is_empty() { 6 } else { 2 * i32::from(armed || !zombies.is_empty()) };
        let keep_off = if armed { 3 } else { 4 };
        self.best_step(rng, &|at| {
            let closeness = (keep_off - i32::from(threat.to(at))).max(0);
            let cornered =
                if threat.to(player.at) <= 4 { (16 - self.escapes(at, &threat)).max(0) } else { 0 };
            let cost = 100 * i32::from(self.is_marked(at)) + 8 * closeness * closeness + 2 * cornered;
            (threat.to(at) > 0 || at == player.at).then_some(cost + pull * i32::from(goal.to(at)))
        })
    }

    /// How many cells near `at` the player would reach before any alien.
    fn escapes(&self, at: Pos, threat: &Distances) -> i32 {
        let map = &self.world.map;
        let room = self.world.map.distances(&[at], 4);
        let near = (-4..=4).flat_map(|dy| (-4..=4).map(move |dx| Pos::new(at.x + dx, at.y + dy)));
        near.filter(|&cell| map.is_free(cell) && room.to(cell) < threat.to(cell)).count() as i32
    }

    /// The souls and bonuses that are of use now, near, and nearer to the player than to an alien.
    fn loot(&self, threat: &Distances) -> Vec<Pos> {
        let World { map, player, souls, bonuses, zombies, health, mana, .. } = self.world;
        let paths = map.distances(&[player.at], 16);
        let fighting = threat.to(player.at) <= 9;
        let useful = bonuses.iter().filter(|pickup| match pickup.bonus {
            Bonus::Health => health + self.world.rules.bonuses.health <= self.world.rules.player.health + 10,
            Bonus::Mana => mana + self.world.rules.bonuses.mana <= self.world.rules.player.mana + 10,
            Bonus::Haste | Bonus::Frost => fighting,
            Bonus::Harvest => !zombies.is_empty() && *mana <= 2 * self.world.rules.spell(Spell::Cast).cost,
        });
        let souls = souls.iter().filter(|soul| {
            *mana < self.world.rules.player.mana
                && paths.to(soul.at) < soul.left / self.world.rules.player.step
        });
        let loot = useful.map(|pickup| pickup.at).chain(souls.map(|soul| soul.at));
        loot.filter(|&at| at != player.at && paths.to(at) < threat.to(at)).collect()
    }
}
