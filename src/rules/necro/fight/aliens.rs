//! How aliens chase, mark and strike.

use std::cell::OnceCell;

use crate::necro::{
    Activity, Alien, Dir, Event, Kind, Pos, Upgrade, World,
    ruleset::Attack,
    scenario::map::{Distances, FAR},
    world::Frame,
};

/// A cleaner goes for the corpses that are this near by path.
const CLEANER_SIGHT: u16 = 10;

/// The paths that the aliens of one frame follow. Each is found when it is first needed.
#[derive(Default)]
struct Paths {
    player: OnceCell<Distances>,
    prey: OnceCell<Distances>,
    corpses: OnceCell<Distances>,
    crypt: OnceCell<Distances>,
}

impl World {
    /// The one who is lifting the zombie on a cell.
    pub fn abductor_of(&self, at: Pos) -> Option<&Alien> {
        let lifts = |alien: &Alien| alien.kind == Kind::Abductor && alien.body.activity == Activity::Aim;
        self.aliens.iter().find(|alien| alien.aim == at && lifts(alien))
    }

    /// Every cell on which a blow is about to fall.
    pub fn marks(&self) -> Vec<Pos> {
        let beam = self.saucer.iter().flat_map(|&saucer| self.swept_by(saucer));
        self.aliens.iter().flat_map(|alien| self.marked_by(alien)).chain(beam).collect()
    }

    /// The cells that an alien has marked for its blow.
    pub fn marked_by(&self, alien: &Alien) -> Vec<Pos> {
        match alien.body.activity {
            Activity::Aim if self.is_of_release_1() => self.line_ahead(alien, alien.body.facing).collect(),
            Activity::Aim => self.cells_struck(alien, alien.aim),
            _ => Vec::new(),
        }
    }

    fn cells_struck(&self, alien: &Alien, aim: Pos) -> Vec<Pos> {
        let stats = self.rules.alien(alien.kind);
        self.covered_by(stats.attack, stats.range, alien.body.at, aim)
    }

    /// Counts one frame down for each alien that is awake. Gives the id of each that is now free, and what it did.
    pub(super) fn tick_aliens(&mut self) -> Vec<(u16, Activity)> {
        let awake = self.aliens.iter_mut().filter(|alien| alien.awake);
        awake.filter_map(|alien| Some((alien.body.id, alien.body.tick()?))).collect()
    }

    /// How long something takes an alien, which is twice as long in a frost.
    pub(super) fn slowed(&self, time: u16) -> u16 {
        if self.frost > 0 { 2 * time } else { time }
    }

    pub(in crate::necro) fn step_aliens(&mut self, frame: &mut Frame) {
        self.wake_squads(frame);
        let paths = Paths::default();
        for (id, done) in self.tick_aliens() {
            let Some(index) = self.alien_with_id(id) else { continue };
            let alien = self.aliens[index];
            if alien.kind.is_machine() {
                continue;
            } else if done == Activity::Aim {
                let rest = self.slowed(self.rules.alien(alien.kind).rest);
                self.aliens[index].body.begin(Activity::Stand, rest);
                self.strike(&alien, frame);
            } else if let Some(aim) = self.choose_aim(&alien) {
                self.take_aim(index, aim, frame);
            } else {
                self.chase(index, &paths, frame);
            }
        }
    }

    fn take_aim(&mut self, index: usize, aim: Pos, frame: &mut Frame) {
        let stats = self.rules.alien(self.aliens[index].kind);
        let lifted = self.zombie_at(aim).filter(|_| stats.attack == Attack::Lift);
        let time = self.slowed(if lifted.is_some() { self.rules.abduction_time } else { stats.aim });
        if let Some(zombie) = lifted {
            self.zombies[zombie].body.begin(Activity::Lifted, time);
            frame.events.push(Event::Lifted(aim));
        }
        let alien = &mut self.aliens[index];
        alien.aim = aim;
        alien.body.facing = alien.body.at.dir_to(aim);
        alien.body.begin(Activity::Aim, time);
    }

    /// The cells that a kind of alien would like to strike, the most wanted first.
    fn wanted_by(&self, kind: Kind) -> impl Iterator<Item = Pos> {
        let corpses = self.corpses.iter().filter(move |_| kind == Kind::Cleaner).map(|corpse| corpse.at);
        let zombies = (self.zombies.iter())
            .filter(move |zombie| kind != Kind::Skitter && zombie.body.activity != Activity::Lifted)
            .map(|zombie| zombie.body.at);
        let crypt = self.crypt.filter(|_| kind != Kind::Skitter).map(|crypt| crypt.at);
        let player = Some(self.player.at);
        let (first, last) = if kind == Kind::Abductor { (None, player) } else { (player, None) };
        corpses.chain(first).chain(crypt).chain(zombies).chain(last)
    }

    fn choose_aim(&self, alien: &Alien) -> Option<Pos> {
        let stats = self.rules.alien(alien.kind);
        let from = alien.body.at;
        // A shell flies over walls, and seeks the thickest clump.
        let is_lobbed = stats.attack == Attack::Blast;
        let is_in_reach = |at: Pos| {
            at != from
                && if is_lobbed {
                    from.is_within(stats.range, at)
                } else {
                    self.map.has_sight(from, at, stats.range)
                }
        };
        let is_fair =
            |at: Pos| !self.cells_struck(alien, at).contains(&self.player.at) || self.has_room_for_attacker();
        let mut aims = self.wanted_by(alien.kind).filter(|&at| is_in_reach(at) && is_fair(at));
        let clump = |aim: Pos| {
            let zombies = self.zombies.iter().filter(|zombie| aim.is_within(1, zombie.body.at)).count();
            zombies + 3 * usize::from(aim.is_within(1, self.player.at))
        };
        if is_lobbed { aims.max_by_key(|&aim| clump(aim)) } else { aims.next() }
    }

    fn has_room_for_attacker(&self) -> bool {
        let attackers = self.aliens.iter().filter(|alien| self.marked_by(alien).contains(&self.player.at));
        attackers.count() < self.level().attackers.into()
    }

    fn chase(&mut self, index: usize, paths: &Paths, frame: &mut Frame) {
        let Alien { body, kind, .. } = self.aliens[index];
        let goal = self.goal_of(&self.aliens[index], paths);
        let step = self.slowed(self.rules.alien(kind).step);
        // A skitter runs between a zombie's legs.
        let is_past_a_zombie = |dir: &Dir| {
            let to = body.at.toward(*dir);
            let stands = |zombie: usize| self.zombies[zombie].body.activity != Activity::Lifted;
            kind == Kind::Skitter && goal.to(to) < goal.to(body.at) && self.zombie_at(to).is_some_and(stands)
        };
        let way = self
            .way(body.at, goal, &mut frame.rng)
            .or_else(|| body.facing.and_the_rest().find(is_past_a_zombie));
        let Some(dir) = way else {
            return self.aliens[index].body.begin(Activity::Stand, self.rules.idle_time);
        };
        if let Some(zombie) = self.zombie_at(body.at.toward(dir)) {
            self.zombies[zombie].body.glide(body.at, step);
        }
        self.aliens[index].body.walk(dir, step);
    }

    fn goal_of<'a>(&self, alien: &Alien, paths: &'a Paths) -> &'a Distances {
        let to_player = || paths.player.get_or_init(|| self.map.distances(&[self.player.at], FAR));
        let to_corpses = || {
            let corpses: Vec<_> = self.corpses.iter().map(|corpse| corpse.at).collect();
            self.map.distances(&corpses, CLEANER_SIGHT)
        };
        let leads_on = |goal: &&Distances| (1..FAR).contains(&goal.to(alien.body.at));
        let preferred = match alien.kind {
            Kind::Skitter => Some(to_player()),
            Kind::Cleaner => Some(paths.corpses.get_or_init(to_corpses)),
            // Every other alien goes straight for the crypt.
            _ => (self.crypt.filter(|_| alien.body.id.is_multiple_of(2)))
                .map(|crypt| paths.crypt.get_or_init(|| self.map.distances(&[crypt.at], FAR))),
        };
        (preferred.filter(leads_on))
            .or_else(|| Some(paths.prey.get_or_init(|| self.round_to_prey())).filter(leads_on))
            .unwrap_or_else(to_player)
    }

    /// Paths to the player or a zombie that go round the aliens who are striking.
    fn round_to_prey(&self) -> Distances {
        let busy = self.aliens.iter().filter(|alien| alien.body.activity == Activity::Aim);
        self.map.distances_avoiding(&self.prey(), FAR, &busy.map(|alien| alien.body.at).collect::<Vec<_>>())
    }

    /// The place in a beam's cells of the first raised warden who reflects it.
    fn first_mirror(&self, cells: &[Pos]) -> Option<usize> {
        self.power(Upgrade::Mirrors)?;
        cells
            .iter()
            .position(|&at| self.zombie_at(at).is_some_and(|index| self.zombies[index].kind == Kind::Warden))
    }

    fn strike(&mut self, alien: &Alien, frame: &mut Frame) {
        let stats = self.rules.alien(alien.kind);
        let from = alien.body.at;
        let mut cells = self.cells_struck(alien, alien.aim);
        match stats.attack {
            Attack::Swipe | Attack::Lift => frame.events.push(Event::Swipe(alien.aim)),
            Attack::Beam => {
                let mirror = self.first_mirror(&cells);
                let end = mirror.map(|place| cells[place]).or(cells.last().copied());
                frame.events.extend(end.map(|to| Event::Beam { from, to }));
                if let (Some(place), Some(shooter)) = (mirror, self.alien_at(from)) {
                    frame.events.push(Event::Shot { from: cells[place], to: from });
                    self.hurt_alien(shooter, self.power(Upgrade::Mirrors).unwrap_or(0), frame);
                    cells.truncate(place);
                }
            }
            Attack::Blast => frame.events.push(Event::Shelled(alien.aim)),
            Attack::Flame => {
                frame.events.push(Event::Flamed(alien.aim));
                self.corpses.retain(|corpse| !cells.contains(&corpse.at));
            }
        }
        for at in cells {
            self.hurt_defender(at, self.damage_of(alien.kind), alien.kind, frame);
        }
    }
}
