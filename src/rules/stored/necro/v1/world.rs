//! Converts between a world of the first ruleset and its stored form.

use crate::{
    Damaged,
    necro::{
        Activity, Alien, Aliens, Body, FIRST_RULESET, Horde, Kind, Map, Pickup, Pos, Soul, State, Tally,
        World, Zombie,
    },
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
            health: FIRST_RULESET.alien(kind.into()).health,
            aim: Pos::default(),
            squad,
            awake,
        };
        let v1::Tally { steps, raised, killed, gathered, healed } = stored.tally;
        let map = read_map(&stored.map)?;
        let seed = Seed(stored.seed.0);
        let mut state = State::empty(&FIRST_RULESET, map, Pos::default(), seed, stored.difficulty.into());
        state.frame = stored.frame;
        state.player = stored.player.into();
        state.vitals.health = stored.health;
        state.vitals.mana = stored.mana;
        state.vitals.haste = stored.haste;
        state.horde = Horde::new(stored.zombies.into_iter().map(zombie).collect(), None);
        let aliens = stored.aliens.into_iter().map(alien).collect();
        state.aliens = Aliens::new(aliens, Vec::new(), stored.alarm, stored.frost);
        state.ground.souls = stored.souls.into_iter().map(Soul::from).collect();
        state.ground.bonuses = stored.bonuses.into_iter().map(read_pickup).collect();
        state.guide.is_lesson = stored.lesson;
        state.tally = Tally { steps, raised, killed, gathered, healed, ..Tally::default() };
        Self::restore(state)
    }
}

impl v1::World {
    /// This version cannot hold a world of a later ruleset.
    pub fn of(world: &World) -> Option<Self> {
        let zombie =
            |zombie: &Zombie| Some(v1::Zombie { body: write_body(zombie.body)?, health: zombie.health });
        let alien = |&Alien { body, kind, squad, awake, .. }: &Alien| {
            Some(v1::Alien { body: write_body(body)?, kind: kind.try_into().ok()?, squad, awake })
        };
        let Tally { steps, raised, killed, gathered, healed, .. } = world.tally;
        (*world.rules == FIRST_RULESET).then_some(())?;
        Some(Self {
            map: write_map(&world.map),
            difficulty: world.difficulty.into(),
            seed: LongNumber(world.seed.0),
            frame: world.frame,
            player: write_body(world.player)?,
            health: world.vitals.health,
            mana: world.vitals.mana,
            zombies: world.horde.iter().map(zombie).collect::<Option<_>>()?,
            aliens: world.aliens.iter().map(alien).collect::<Option<_>>()?,
            souls: world.ground.souls.iter().copied().map(v1::Soul::from).collect(),
            bonuses: world.ground.bonuses.iter().copied().map(write_pickup).collect(),
            alarm: world.aliens.alarm,
            haste: world.vitals.haste,
            frost: world.aliens.frost,
            lesson: world.guide.is_lesson,
            tally: v1::Tally { steps, raised, killed, gathered, healed },
        })
    }
}

pub fn read_map(rows: &[String]) -> Result<Map, Damaged> {
    let width = rows.first().map_or(0, String::len);
    let is_sound = |row: &String| row.len() == width && row.bytes().all(|cell| matches!(cell, b'0' | b'X'));
    Damaged::unless(width.max(rows.len()) <= Map::MAX_SIDE && rows.iter().all(is_sound), "map")?;
    let is_free = |at: Pos| rows[at.y as usize].as_bytes()[at.x as usize] == b'0';
    Ok(Map::new(width as i16, rows.len() as i16, is_free))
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
