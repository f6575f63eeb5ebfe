//! The third ruleset, which adds to the second. It was tuned with the bots.

use super::*;

pub const THIRD_RULESET: Ruleset = Ruleset {
    number: 3,
    upgrades: UpgradeRules { rerolls: 3, skips: 2, most_fresh_graves: 9, ..SECOND_RULESET.upgrades },
    ..SECOND_RULESET
};
