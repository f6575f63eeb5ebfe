//! The nights of the third ruleset.

use crate::necro::ruleset::*;

pub const RUN: RunStats = RunStats {
    searchlight: Some(SearchlightStats {
        patience: 6 * SECOND,
        period: 3 * SECOND,
        warning: SECOND,
        damage: 6,
    }),
    ..SECOND_RULESET.run
};
