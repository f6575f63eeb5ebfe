//! A world in versions 3 to 5. It is frozen.

use serde::{Deserialize, Serialize};

use super::{Spell, Upgrade, later::*};
use crate::{
    Damaged,
    necro::{self, Ruleset},
    rng::Seed,
    stored::{
        LongNumber,
        necro::v1::{
            Bonus, Difficulty, Dir, Pos, Soul,
            world::{read_map, read_pickup, write_map, write_pickup},
        },
    },
};

frozen_enum!(Activity for necro::Activity { Stand, Walk, Cast, Heal, Rise, Bite, Aim, Stunned, Lifted });
frozen_enum!(Phase for necro::Phase { Pylons, Abducting, Wreck, Silent, Raised, Burrowing, Surfaced, Striding, Fallen });
frozen_enum!(Kind for necro::Kind {
    Grunt, Skitter, Shooter, Warden, Mortar, Cleaner, Abductor, Captain, Beacon, Pylon, Saucer, Villager, Crawler, Giant,
    Sapper, Juggernaut, Archer, Searchlight, Hive, Leaper, Bloater, Mender, Lancer, Lightning, Bog, Blizzard,
    Borer, Leg, Hood, Tripod
});

frozen_struct!(Body {
    id: u16,
    at: Pos,
    behind: Pos,
    facing: Dir,
    activity: Activity,
    left: u16,
    length: u16
});
frozen_struct!(Alien { body: Body, kind: Kind, health: u16, aim: Pos, squad: u16, awake: bool });
frozen_struct!(Zombie { body: Body, kind: Kind, health: u16, kills: u8 });
frozen_struct!(KnownSpell { spell: Spell, cooldown: u16 });
frozen_struct!(Corpse { at: Pos, kind: Kind, left: u16 });
frozen_struct!(Grave { at: Pos, is_open: bool, is_fresh: bool });
frozen_struct!(Charge { at: Pos, left: u16 });
frozen_struct!(Poison { at: Pos, left: u16 });
frozen_struct!(Pod { at: Pos, left: u16, kind: Kind, count: u16, grunts: u16 });
frozen_struct!(Crypt { at: Pos, health: u16 });
frozen_struct!(Boss { at: Pos, phase: Phase, hull: u16, clock: u32 });
frozen_struct!(Run {
    night: u8,
    clock: u32,
    next_pod: u16,
    kinds: u8,
    goals_sent: u8,
    souls: u16,
    choices: u8
});
frozen_struct!(Tally {
    steps: u16,
    raised: u16,
    killed: bool,
    gathered: bool,
    healed: bool,
    kills: u16,
    largest_horde: u16,
    waited: u32
});

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tip {
    Move,
    RaiseGraves,
    RaiseAlien,
    RaiseCorpses,
    TakeSoul,
    Spell(Spell),
    Alien(Kind),
}

/// `cargo lab replay` also prints a world in this form.
#[derive(Serialize, Deserialize)]
pub struct World {
    ruleset: u8,
    /// Rows of `0` for free and `X` for blocked.
    map: Vec<String>,
    difficulty: Difficulty,
    seed: LongNumber,
    frame: u32,
    player: Body,
    health: u16,
    mana: u16,
    spells: Vec<KnownSpell>,
    zombies: Vec<Zombie>,
    aliens: Vec<Alien>,
    corpses: Vec<Corpse>,
    graves: Vec<Grave>,
    souls: Vec<Soul>,
    bonuses: Vec<(Pos, Bonus)>,
    charge: Option<Charge>,
    run: Option<Run>,
    pods: Vec<Pod>,
    crypt: Option<Crypt>,
    saucer: Option<Boss>,
    poison: Vec<Poison>,
    upgrades: Vec<Upgrade>,
    offer: Vec<Upgrade>,
    alarm: u16,
    haste: u16,
    frost: u16,
    unhurt: u16,
    lesson: bool,
    tips_given: Vec<Tip>,
    tip: Option<Tip>,
    tip_left: u16,
    tally: Tally,
    killer: Option<Kind>,
    last_id: u16,
    #[serde(default)]
    rerolls: u8,
    #[serde(default)]
    skips: u8,
    #[serde(default)]
    strikes: Vec<Strike>,
    stillness: Option<Stillness>,
    #[serde(default)]
    lanterns: Vec<Pos>,
    #[serde(default)]
    mire: Vec<Mire>,
    #[serde(default)]
    course: Course,
    terms: Option<Terms>,
}

pub fn each<A: Copy, B: From<A>>(items: &[A]) -> Vec<B> {
    items.iter().copied().map(B::from).collect()
}

impl TryFrom<World> for necro::World {
    type Error = Damaged;

    fn try_from(stored: World) -> Result<Self, Damaged> {
        let mut upgrades = necro::Upgrades::new(each(&stored.upgrades), each(&stored.offer));
        upgrades.rerolls = stored.rerolls;
        upgrades.skips = stored.skips;
        Self::restore(necro::State {
            rules: Ruleset::numbered(stored.ruleset).ok_or(Damaged("ruleset"))?,
            map: read_map(&stored.map)?,
            difficulty: stored.difficulty.into(),
            seed: Seed(stored.seed.0),
            frame: stored.frame,
            player: stored.player.into(),
            vitals: necro::Vitals {
                health: stored.health,
                mana: stored.mana,
                haste: stored.haste,
                invulnerable: stored.unhurt,
            },
            spells: necro::Spells::new(each(&stored.spells)),
            upgrades,
            horde: necro::Horde::new(each(&stored.zombies), stored.charge.map(Into::into)),
            aliens: necro::Aliens::new(each(&stored.aliens), each(&stored.pods), stored.alarm, stored.frost),
            ground: necro::Ground {
                corpses: each(&stored.corpses),
                graves: each(&stored.graves),
                souls: each(&stored.souls),
                bonuses: stored.bonuses.into_iter().map(read_pickup).collect(),
                poison: each(&stored.poison),
                lanterns: each(&stored.lanterns),
                mire: each(&stored.mire),
            },
            hazards: necro::Hazards {
                strikes: each(&stored.strikes),
                stillness: stored.stillness.map(Into::into).unwrap_or_default(),
            },
            run: stored.run.map(Into::into),
            terms: stored.terms.map_or(necro::Terms::PLAIN, Into::into),
            course: stored.course.into(),
            crypt: stored.crypt.map(Into::into),
            boss: stored.saucer.map(Into::into),
            guide: necro::Guide {
                is_lesson: stored.lesson,
                given: each(&stored.tips_given),
                tip: stored.tip.map(Into::into),
                left: stored.tip_left,
            },
            tally: stored.tally.into(),
            killer: stored.killer.map(Into::into),
            last_id: stored.last_id,
        })
    }
}

impl From<&necro::World> for World {
    fn from(world: &necro::World) -> Self {
        Self {
            ruleset: world.rules.number,
            map: write_map(&world.map),
            difficulty: world.difficulty.into(),
            seed: LongNumber(world.seed.0),
            frame: world.frame,
            player: world.player.into(),
            health: world.vitals.health,
            mana: world.vitals.mana,
            spells: each(world.spells.known()),
            zombies: each(&world.horde),
            aliens: each(&world.aliens),
            corpses: each(&world.ground.corpses),
            graves: each(&world.ground.graves),
            souls: each(&world.ground.souls),
            bonuses: world.ground.bonuses.iter().copied().map(write_pickup).collect(),
            charge: world.horde.charge().map(Into::into),
            run: world.run.map(Into::into),
            pods: each(world.aliens.pods()),
            crypt: world.crypt.map(Into::into),
            saucer: world.boss.map(Into::into),
            poison: each(&world.ground.poison),
            upgrades: each(world.upgrades.taken()),
            offer: each(world.upgrades.offer()),
            alarm: world.aliens.alarm,
            haste: world.vitals.haste,
            frost: world.aliens.frost,
            unhurt: world.vitals.invulnerable,
            lesson: world.guide.is_lesson,
            tips_given: each(&world.guide.given),
            tip: world.guide.tip.map(Into::into),
            tip_left: world.guide.left,
            tally: world.tally.into(),
            killer: world.killer.map(Into::into),
            last_id: world.last_id,
            rerolls: world.upgrades.rerolls,
            skips: world.upgrades.skips,
            strikes: each(&world.hazards.strikes),
            stillness: Some(world.hazards.stillness.into()),
            lanterns: each(&world.ground.lanterns),
            mire: each(&world.ground.mire),
            course: (&world.course).into(),
            terms: Some(world.terms.into()),
        }
    }
}

same_variants!(Tip, necro::Tip { Move, RaiseGraves, RaiseAlien, RaiseCorpses, TakeSoul, Spell(spell), Alien(kind) });
