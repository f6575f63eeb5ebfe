//! The upgrades and evolutions that the third ruleset adds.

use super::units::BOWSHOT;
use crate::necro::{
    Build::*,
    Kind::{self, Archer, Crawler, Grunt, Sapper, Shooter, Skitter, Villager},
    Spell::*,
    Upgrade::*,
    ruleset::{Need::*, second::EXPLOSIONS, *},
};

pub const UPGRADE_RULES: UpgradeRules = UpgradeRules {
    pool: &[second::UPGRADES, UPGRADES],
    evolutions: EVOLUTIONS,
    giant_kinds: &[Grunt, Villager, Skitter, Crawler, Archer],
    price_growth: 48,
    rerolls: 3,
    skips: 2,
    most_fresh_graves: 9,
    ..SECOND_RULESET.upgrades
};

#[rustfmt::skip]
const UPGRADES: &[UpgradeStats] = &[
    UpgradeStats { upgrade: OpenEarth,   build: Swarm,  ranks: &[6, 3],       needs: &[] },
    UpgradeStats { upgrade: Frenzy,      build: Swarm,  ranks: &[20, 40],     needs: &[] },
    UpgradeStats { upgrade: Tithe,       build: Swarm,  ranks: &[2, 4],       needs: &[] },
    UpgradeStats { upgrade: Grasp,       build: Swarm,  ranks: &[12, 24],     needs: &[] },
    UpgradeStats { upgrade: Bodyguards,  build: Swarm,  ranks: &[30, 50],     needs: &[] },
    UpgradeStats { upgrade: Lodestone,   build: Swarm,  ranks: &[6, 10],      needs: &[] },
    UpgradeStats { upgrade: Barrage,     build: Bombs,  ranks: &[4, 5],       needs: &[Knows(Burst)] },
    UpgradeStats { upgrade: Shrapnel,    build: Bombs,  ranks: &[3],          needs: EXPLOSIONS },
    UpgradeStats { upgrade: Concussion,  build: Bombs,  ranks: &[20, 40],     needs: EXPLOSIONS },
    UpgradeStats { upgrade: PartingGift, build: Bombs,  ranks: &[50, 100],    needs: &[Knows(GraveStep)] },
    UpgradeStats { upgrade: Siphon,      build: Bombs,  ranks: &[1, 2],       needs: EXPLOSIONS },
    UpgradeStats { upgrade: Bloat,       build: Bombs,  ranks: &[15, 30],     needs: &[] },
    UpgradeStats { upgrade: BoneArmour,  build: Elite,  ranks: &[30, 45],     needs: &[] },
    UpgradeStats { upgrade: Thorns,      build: Elite,  ranks: &[20, 40],     needs: &[] },
    UpgradeStats { upgrade: Marksmen,    build: Elite,  ranks: &[50, 100],    needs: &[Met(Shooter)] },
    UpgradeStats { upgrade: Executioner, build: Elite,  ranks: &[30, 50],     needs: &[] },
    UpgradeStats { upgrade: Rally,       build: Elite,  ranks: &[8, 16],      needs: &[Knows(Charge)] },
    UpgradeStats { upgrade: Momentum,    build: Elite,  ranks: &[50, 90],     needs: &[Knows(Charge)] },
    UpgradeStats { upgrade: Thrift,      build: Caster, ranks: &[16, 12],     needs: &[] },
    UpgradeStats { upgrade: Thunder,     build: Caster, ranks: &[12, 24, 36], needs: &[] },
    UpgradeStats { upgrade: Vigour,      build: Caster, ranks: &[25, 50],     needs: &[] },
    UpgradeStats { upgrade: Leech,       build: Caster, ranks: &[30, 60],     needs: &[] },
    UpgradeStats { upgrade: Reach,       build: Caster, ranks: &[8],          needs: &[] },
];

#[rustfmt::skip]
const EVOLUTIONS: &[Evolution] = &[
    Evolution { upgrade: BlackDeath, parents: [Plague, Miasma],     power: 4,       turns: &[] },
    Evolution { upgrade: Sappers,    parents: [Crawlers, Volatile], power: 20,      turns: &[(Crawler, Sapper)] },
    Evolution { upgrade: Juggernaut, parents: [Giant, Powder],      power: 20,      turns: &[(Kind::Giant, Kind::Juggernaut)] },
    Evolution { upgrade: Comets,     parents: [Orbit, Chain],       power: 15,      turns: &[] },
    Evolution { upgrade: Storm,      parents: [Fork, WideRaising],  power: 2,       turns: &[] },
    Evolution { upgrade: Vampires,   parents: [Feast, BloodMagic],  power: 1,       turns: &[] },
    Evolution { upgrade: Stampede,   parents: [Stun, Momentum],     power: 12,      turns: &[] },
    Evolution { upgrade: Archers,    parents: [Legion, Marksmen],   power: BOWSHOT, turns: &[(Grunt, Archer), (Villager, Archer)] },
];
