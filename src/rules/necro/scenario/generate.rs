//! Makes a scenario from a seed. Whatever the necromancer cannot reach is walled up.

use std::ops::Range;

use crate::{
    necro::{Bonus, Dir, Kind, Map, Pickup, Pos, Scenario, grid::FAR},
    rng::{Rng, Seed},
};

/// What a generated map is made of. An old save may hold only its map's seed, so a plan must always draw the same
/// chances in the same order.
#[derive(Debug)]
pub struct MapPlan {
    pub width: i16,
    pub height: i16,
    /// The necromancer starts at least this far from the sides, and from the top and the bottom.
    pub margin: Pos,
    pub walls: usize,
    pub stones: usize,
    /// Each squad, with its least path to the necromancer and to other squads.
    pub squads: &'static [(u16, &'static [Kind])],
    /// Groups of graves. The first lies beside the necromancer.
    pub plots: usize,
    pub graves_in_a_plot: usize,
    pub bonuses: &'static [Bonus],
}

impl MapPlan {
    pub fn generate(&self, seed: Seed) -> Scenario {
        let mut rng = seed.rng();
        loop {
            if let Some(scenario) = self.attempt(&mut rng) {
                return scenario;
            }
        }
    }

    fn anywhere(&self, margin: Pos, rng: &mut Rng) -> Pos {
        let x = rng.below((self.width - 2 * margin.x) as u32);
        margin.moved(x as i16, rng.below((self.height - 2 * margin.y) as u32) as i16)
    }

    fn terrain(&self, start: Pos, rng: &mut Rng) -> Map {
        let mut blocked: Vec<_> = (0..self.stones).map(|_| self.anywhere(Pos::default(), rng)).collect();
        for _ in 0..self.walls {
            let mut at = self.anywhere(Pos::default(), rng);
            let dir = Dir::Up.turned(rng.below(4));
            for leg in [dir, dir.turned(1)].into_iter().take(1 + rng.below(2) as usize) {
                for _ in 0..rng.between(3, 7) {
                    at = at.toward(leg);
                    blocked.push(at);
                }
            }
        }
        let is_free = |at: Pos| at.distance(start) < 3 || !blocked.contains(&at);
        let paths = Map::new(self.width, self.height, is_free).distances(&[start], FAR);
        Map::new(self.width, self.height, |at| paths.to(at) != FAR)
    }

    /// Fails if the walls leave too little room.
    fn attempt(&self, rng: &mut Rng) -> Option<Scenario> {
        let start = self.anywhere(self.margin, rng);
        let map = self.terrain(start, rng);
        let mut taken = vec![start];
        let mut claim = |near: Option<Pos>, paths: Range<u16>, rng: &mut Rng| {
            let from = map.distances(near.as_ref().map_or(&taken, std::slice::from_ref), paths.end);
            let room: Vec<_> =
                map.cells().filter(|at| paths.contains(&from.to(*at)) && !taken.contains(at)).collect();
            let at = rng.pick(&room)?;
            taken.push(at);
            Some(at)
        };
        let mut aliens = Vec::new();
        for &(spacing, kinds) in self.squads {
            let leader = claim(None, spacing..spacing + 4, rng)?;
            aliens.push((leader, kinds[0]));
            for &kind in &kinds[1..] {
                aliens.push((claim(Some(leader), 1..3, rng)?, kind));
            }
        }
        let bonuses = (self.bonuses.iter())
            .map(|&bonus| Some(Pickup { at: claim(None, 4..7, rng)?, bonus }))
            .collect::<Option<_>>()?;
        let mut graves = Vec::new();
        for plot in 0..self.plots {
            let first = if plot == 0 { claim(Some(start), 2..3, rng)? } else { claim(None, 3..7, rng)? };
            graves.push(first);
            for _ in 1..self.graves_in_a_plot {
                graves.push(claim(Some(first), 1..2, rng)?);
            }
        }
        Some(Scenario::untitled(map, start, &aliens, graves, bonuses))
    }
}
