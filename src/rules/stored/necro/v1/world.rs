//! Converts between a world that runs by release 1's rules and its stored form.

use crate::{
    Damaged,
    necro::{Activity, Alien, Body, Kind, Map, Pickup, Pos, RELEASE_1, Soul, Tally, World, Zombie},
    rng::Seed,
    stored::{LongNumber, necro::v1},
};

impl TryFrom<v1::World> for World {
    type Error = Damaged;

    fn try_from(stored: v1::World) -> Result<Self, Damaged> {
        let zombie =
            |v1::Zombie { body, health }| Zombie { body: body.into(), kind: Kind::Grunt, health, kills: 0 };
        let alien = |v1::Alien { body, kind, squad, awake }| Alien {
            body: body.into(),
            kind: kind.into(),
            health: RELEASE_1.alien(kind.into()).health,
            aim: Pos::default(),
            squad,
            awake,
        };
        let v1::Tally { steps, raised, killed, gathered, healed } = stored.tally;
        let map = read_map(&stored.map)?;
        let world = Self {
            frame: stored.frame,
            player: stored.player.into(),
            health: stored.health,
            mana: stored.mana,
            zombies: stored.zombies.into_iter().map(zombie).collect(),
            aliens: stored.aliens.into_iter().map(alien).collect(),
            souls: stored.souls.into_iter().map(Soul::from).collect(),
            bonuses: stored.bonuses.into_iter().map(read_pickup).collect(),
            alarm: stored.alarm,
            haste: stored.haste,
            frost: stored.frost,
            lesson: stored.lesson,
            tally: Tally { steps, raised, killed, gathered, healed, ..Tally::default() },
            ..Self::empty(&RELEASE_1, map, Pos::default(), Seed(stored.seed.0), stored.difficulty.into())
        };
        world.check()?;
        Ok(world)
    }
}

impl v1::World {
    /// There is none for a world of a later ruleset.
    pub fn of(world: &World) -> Option<Self> {
        let zombie =
            |zombie: &Zombie| Some(v1::Zombie { body: write_body(zombie.body)?, health: zombie.health });
        let alien = |&Alien { body, kind, squad, awake, .. }: &Alien| {
            Some(v1::Alien { body: write_body(body)?, kind: kind.try_into().ok()?, squad, awake })
        };
        let Tally { steps, raised, killed, gathered, healed, .. } = world.tally;
        world.is_of_release_1().then_some(())?;
        Some(Self {
            map: write_map(&world.map),
            difficulty: world.difficulty.into(),
            seed: LongNumber(world.seed.0),
            frame: world.frame,
            player: write_body(world.player)?,
            health: world.health,
            mana: world.mana,
            zombies: world.zombies.iter().map(zombie).collect::<Option<_>>()?,
            aliens: world.aliens.iter().map(alien).collect::<Option<_>>()?,
            souls: world.souls.iter().copied().map(v1::Soul::from).collect(),
            bonuses: world.bonuses.iter().copied().map(write_pickup).collect(),
            alarm: world.alarm,
            haste: world.haste,
            frost: world.frost,
            lesson: world.lesson,
            tally: v1::Tally { steps, raised, killed, gathered, healed },
        })
    }
}

pub fn read_map(rows: &[String]) -> Result<Map, Damaged> {
    let width = rows.first().map_or(0, String::len);
    let is_sound = |row: &String| row.len() == width && row.bytes().all(|cell| matches!(cell, b'0' | b'X'));
    Damaged::unless(width.max(rows.len()) <= Map::MAX_SIDE && rows.iter().all(is_sound), "map")?;
    let is_free = |at: Pos| rows[at.y as usize].as_bytes()[at.x as usize] == b'0';
    Ok(Map::new(width as i16, rows.len() as i16, &is_free))
}

pub fn write_map(map: &Map) -> Vec<String> {
    let row = |y| (0..map.width()).map(|x| if map.is_free(Pos::new(x, y)) { '0' } else { 'X' }).collect();
    (0..map.height()).map(row).collect()
}

pub fn read_pickup((at, bonus): (v1::Pos, v1::Bonus)) -> Pickup {
    Pickup { at: at.into(), bonus: bonus.into() }
}

pub fn write_pickup(Pickup { at, bonus }: Pickup) -> (v1::Pos, v1::Bonus) {
    (at.into(), bonus.into())
}

impl From<v1::Body> for Body {
    fn from(v1::Body { id, at, facing, deed, left, length }: v1::Body) -> Self {
        let mut body =
            Self { activity: deed.into(), left, length, ..Self::new(id, at.into(), facing.into()) };
        if body.activity == Activity::Walk {
            body.behind = body.at.toward(body.facing.turned(2));
        }
        body
    }
}

fn write_body(Body { id, at, facing, activity, left, length, .. }: Body) -> Option<v1::Body> {
    Some(v1::Body { id, at: at.into(), facing: facing.into(), deed: activity.try_into().ok()?, left, length })
}

same_fields!(v1::Pos, Pos { x, y });
same_fields!(v1::Soul, Soul { at, left });
