//! Converts between the world that a fight runs on and its stored form.

use super::v1;
use crate::{
    Damaged,
    necro::{Alien, Body, Map, Pickup, Pos, RELEASE_1, Soul, Tally, World, Zombie},
    rng::Seed,
    stored::LongNumber,
};

impl TryFrom<v1::World> for World {
    type Error = Damaged;

    fn try_from(stored: v1::World) -> Result<Self, Damaged> {
        let zombie = |v1::Zombie { body, health }| Zombie { body: body.into(), health };
        let alien = |v1::Alien { body, kind, squad, awake }| Alien {
            body: body.into(),
            kind: kind.into(),
            squad,
            awake,
        };
        let v1::Tally { steps, raised, killed, gathered, healed } = stored.tally;
        let world = Self {
            rules: &RELEASE_1,
            map: read_map(&stored.map)?,
            difficulty: stored.difficulty.into(),
            seed: Seed(stored.seed.0),
            frame: stored.frame,
            player: stored.player.into(),
            health: stored.health,
            mana: stored.mana,
            zombies: stored.zombies.into_iter().map(zombie).collect(),
            aliens: stored.aliens.into_iter().map(alien).collect(),
            souls: stored
                .souls
                .into_iter()
                .map(|v1::Soul { at, left }| Soul { at: at.into(), left })
                .collect(),
            bonuses: stored
                .bonuses
                .into_iter()
                .map(|(at, bonus)| Pickup { at: at.into(), bonus: bonus.into() })
                .collect(),
            alarm: stored.alarm,
            haste: stored.haste,
            frost: stored.frost,
            lesson: stored.lesson,
            tally: Tally { steps, raised, killed, gathered, healed },
        };
        world.check()?;
        Ok(world)
    }
}

impl From<&World> for v1::World {
    fn from(world: &World) -> Self {
        let zombie = |&Zombie { body, health }| v1::Zombie { body: body.into(), health };
        let alien = |&Alien { body, kind, squad, awake }| v1::Alien {
            body: body.into(),
            kind: kind.into(),
            squad,
            awake,
        };
        let Tally { steps, raised, killed, gathered, healed } = world.tally;
        Self {
            map: write_map(&world.map),
            difficulty: world.difficulty.into(),
            seed: LongNumber(world.seed.0),
            frame: world.frame,
            player: world.player.into(),
            health: world.health,
            mana: world.mana,
            zombies: world.zombies.iter().map(zombie).collect(),
            aliens: world.aliens.iter().map(alien).collect(),
            souls: world.souls.iter().map(|&Soul { at, left }| v1::Soul { at: at.into(), left }).collect(),
            bonuses: world.bonuses.iter().map(|&Pickup { at, bonus }| (at.into(), bonus.into())).collect(),
            alarm: world.alarm,
            haste: world.haste,
            frost: world.frost,
            lesson: world.lesson,
            tally: v1::Tally { steps, raised, killed, gathered, healed },
        }
    }
}

fn read_map(rows: &[String]) -> Result<Map, Damaged> {
    let width = rows.first().map_or(0, String::len);
    let is_sound = |row: &String| row.len() == width && row.bytes().all(|cell| matches!(cell, b'0' | b'X'));
    Damaged::unless(width.max(rows.len()) <= Map::MAX_SIDE && rows.iter().all(is_sound), "map")?;
    let is_free = |at: Pos| rows[at.y as usize].as_bytes()[at.x as usize] == b'0';
    Ok(Map::new(width as i16, rows.len() as i16, &is_free))
}

fn write_map(map: &Map) -> Vec<String> {
    let row = |y| (0..map.width()).map(|x| if map.is_free(Pos::new(x, y)) { '0' } else { 'X' }).collect();
    (0..map.height()).map(row).collect()
}

impl From<v1::Body> for Body {
    fn from(v1::Body { id, at, facing, deed, left, length }: v1::Body) -> Self {
        Self { id, at: at.into(), facing: facing.into(), activity: deed.into(), left, length }
    }
}

impl From<Body> for v1::Body {
    fn from(Body { id, at, facing, activity, left, length }: Body) -> Self {
        Self { id, at: at.into(), facing: facing.into(), deed: activity.into(), left, length }
    }
}

impl From<v1::Pos> for Pos {
    fn from(v1::Pos { x, y }: v1::Pos) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for v1::Pos {
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}
