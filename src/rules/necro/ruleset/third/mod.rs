//! The third ruleset, which adds to the second. It was tuned with the bots.

mod feats;
mod heroes;
mod nights;
mod regions;
mod units;
mod upgrades;

use super::*;

pub const THIRD_RULESET: Ruleset = Ruleset {
    number: 3,
    twists: heroes::TWISTS,
    feats: feats::FEATS,
    curses: heroes::CURSES,
    regions: regions::REGIONS,
    heroes: heroes::HEROES,
    aliens: units::ALIEN_STATS,
    alien_table: &[second::ALIENS, units::ALIENS],
    run: nights::RUN,
    upgrades: upgrades::UPGRADE_RULES,
    zombie_table: &[second::ZOMBIES, units::ZOMBIES],
    ..SECOND_RULESET
};
