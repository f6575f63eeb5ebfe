//! Makes a scenario from a seed. Whatever the necromancer cannot reach is walled up.

use super::{map::FAR, text::squads};
use crate::{
    necro::{Bonus, Dir, Kind, Map, Pickup, Pos, Scenario},
    rng::{Rng, Seed},
};

const WIDTH: i16 = 54;
const HEIGHT: i16 = 38;
const WALLS: usize = 32;
const GRAVES: usize = 60;
const SQUAD_SIZES: [usize; 8] = [2, 4, 4, 5, 5, 6, 7, 8];
/// The least path from a squad to the necromancer and to other squads.
const SPACING: u16 = 14;
const BONUSES: [Bonus; 7] =
    [Bonus::Health, Bonus::Health, Bonus::Mana, Bonus::Mana, Bonus::Haste, Bonus::Frost, Bonus::Harvest];

impl Scenario {
    pub fn generate(seed: Seed) -> Self {
        let mut rng = seed.rng();
        loop {
            if let Some(scenario) = attempt(&mut rng) {
                return scenario;
            }
        }
    }
}

fn anywhere(rng: &mut Rng) -> Pos {
    Pos::new(rng.below(WIDTH as u32) as i16, rng.below(HEIGHT as u32) as i16)
}

fn terrain(start: Pos, rng: &mut Rng) -> Map {
    let mut blocked: Vec<_> = (0..GRAVES).map(|_| anywhere(rng)).collect();
    for _ in 0..WALLS {
        let mut at = anywhere(rng);
        let dir = Dir::Up.turned(rng.below(4));
        for leg in [dir, dir.turned(1)].into_iter().take(1 + rng.below(2) as usize) {
            for _ in 0..rng.between(3, 7) {
                at = at.toward(leg);
                blocked.push(at);
            }
        }
    }
    let paths =
        Map::new(WIDTH, HEIGHT, &|at| at.apart(start) < 3 || !blocked.contains(&at)).distances(&[start], FAR);
    Map::new(WIDTH, HEIGHT, &|at| paths.to(at) != FAR)
}

/// Fails if the walls leave too little room.
fn attempt(rng: &mut Rng) -> Option<Scenario> {
    let start = anywhere(rng);
    let map = terrain(start, rng);
    let mut taken = vec![start];
    let mut aliens = Vec::new();
    let mut claim = |near: Option<Pos>, paths: std::ops::Range<u16>, rng: &mut Rng| {
        let from = map.distances(near.as_ref().map_or(&taken, std::slice::from_ref), paths.end);
        let room: Vec<_> =
            map.cells().filter(|at| paths.contains(&from.to(*at)) && !taken.contains(at)).collect();
        let at = rng.pick(&room)?;
        taken.push(at);
        Some(at)
    };
    for size in SQUAD_SIZES {
        let leader = claim(None, SPACING..SPACING + 4, rng)?;
        aliens.push((leader, Kind::Grunt));
        for rank in 1..size {
            let kind = if rank % 4 == 2 {
                Kind::Shooter
            } else if rank == 4 {
                Kind::Warden
            } else {
                Kind::Grunt
            };
            aliens.push((claim(Some(leader), 1..3, rng)?, kind));
        }
    }
    let bonuses = BONUSES
        .into_iter()
        .map(|bonus| Some(Pickup { at: claim(None, 4..7, rng)?, bonus }))
        .collect::<Option<_>>()?;
    Some(Scenario {
        blurbs: Vec::new(),
        lesson: false,
        new_spell: None,
        map,
        start,
        aliens: squads(&aliens),
        graves: Vec::new(),
        bonuses,
    })
}
