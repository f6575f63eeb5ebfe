//! The upgrades that act by themselves as time passes. The others change a spell, a bite or a death where it happens.

use crate::necro::{
    Event, Kind, Pos, SECOND, Upgrade, World,
    fight::nearest,
    world::{Frame, lasts},
};

/// The cells that an orbiting soul passes through, from the necromancer, and how long it takes over each.
const ORBIT: [(i16, i16); 12] = [
    (2, 0),
    (2, 1),
    (1, 2),
    (0, 2),
    (-1, 2),
    (-2, 1),
    (-2, 0),
    (-2, -1),
    (-1, -2),
    (0, -2),
    (1, -2),
    (2, -1),
];
const ORBIT_STEP: u16 = 8;
/// The frames of one whole turn.
pub const ORBIT_TIME: u16 = ORBIT.len() as u16 * ORBIT_STEP;

/// It hurts the aliens on its cell and next to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Poison {
    pub at: Pos,
    pub left: u16,
}

impl World {
    pub(super) fn step_powers(&mut self, frame: &mut Frame) {
        self.poison.retain_mut(|poison| lasts(&mut poison.left));
        if self.every(ORBIT_STEP) {
            self.strike_with_orbit(frame);
        }
        if self.every(SECOND) {
            self.gain_mana(self.power(Upgrade::Wellspring).unwrap_or(0));
            self.let_poison_work(frame);
            self.fuse_giant(frame);
        }
    }

    fn strike_with_orbit(&mut self, frame: &mut Frame) {
        let souls = usize::from(self.power(Upgrade::Orbit).unwrap_or(0));
        let turn = (self.frame / u32::from(ORBIT_STEP)) as usize;
        for soul in 0..souls {
            let (x, y) = ORBIT[(turn + soul * ORBIT.len() / souls) % ORBIT.len()];
            self.hurt_aliens_around(self.player.at.moved(x, y), 0, self.rules.upgrades.orbit_damage, frame);
        }
    }

    fn let_poison_work(&mut self, frame: &mut Frame) {
        let Some(damage) = self.power(Upgrade::Miasma) else { return };
        for index in (0..self.aliens.len()).rev() {
            if self.poison.iter().any(|poison| poison.at.is_within(1, self.aliens[index].body.at)) {
                self.hurt_alien(index, damage, frame);
            }
        }
    }

    /// Only plain zombies fuse.
    fn fuse_giant(&mut self, frame: &mut Frame) {
        let Some(most) = self.power(Upgrade::Giant) else { return };
        let parts = self.rules.upgrades.giant_parts;
        let of_kinds = |kinds: &[Kind]| -> Vec<_> {
            self.zombies
                .iter()
                .filter(|zombie| kinds.contains(&zombie.kind))
                .map(|zombie| zombie.body.at)
                .collect()
        };
        let plain = of_kinds(&[Kind::Grunt, Kind::Villager, Kind::Skitter, Kind::Crawler]);
        if of_kinds(&[Kind::Giant]).len() >= most.into() || plain.len() < parts.into() {
            return;
        }
        let first = plain[0];
        let fused = nearest(plain, first, parts);
        self.zombies.retain(|zombie| !fused.contains(&zombie.body.at));
        frame.events.extend(fused.into_iter().map(|from| Event::Fused { from, to: first }));
        if let Some(body) = self.body_near(first) {
            self.enlist(body, Kind::Giant, frame);
        }
    }
}
