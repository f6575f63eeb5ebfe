//! The three regions.

use crate::necro::{
    Kind::*,
    Region::{Abbey, Marsh},
    Shape::*,
    ruleset::*,
};

pub const REGIONS: &[RegionStats] = &[
    RegionStats {
        hazard: Some(HazardStats {
            by: Lightning,
            shape: Disc(1),
            quiet_nights: 2,
            period: 9 * SECOND,
            spread: 4,
            warning: 80,
            damage: 20,
        }),
        ..second::GRAVEYARD
    },
    RegionStats {
        region: Marsh,
        maps: &["fen", "drowned-village"],
        troops: &[Grunt, Leaper, Shooter, Bloater, Warden, Skitter, Mortar],
        hazard: Some(HazardStats {
            by: Bog,
            shape: Disc(1),
            quiet_nights: 0,
            period: 5 * SECOND,
            spread: 5,
            warning: 60,
            damage: 0,
        }),
    },
    RegionStats {
        region: Abbey,
        maps: &["cloister", "nave"],
        troops: &[Grunt, Lancer, Shooter, Mender, Warden, Skitter, Mortar],
        hazard: Some(HazardStats {
            by: Blizzard,
            shape: Row(12),
            quiet_nights: 0,
            period: 7 * SECOND,
            spread: 2,
            warning: 70,
            damage: 10,
        }),
    },
];
