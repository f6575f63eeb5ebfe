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
            freeze_time: None,
        }),
        boss_growth: 155,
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
            freeze_time: None,
        }),
        boss_growth: 175,
        boss: BossPlan::Borer(BorerStats {
            step: 12,
            dig_time: 4 * SECOND,
            surface_time: 8 * SECOND,
            warning: 70,
            eruption_radius: 2,
            eruption_damage: 30,
            spit_period: 100,
            spit_damage: 20,
            crack_reach: 8,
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
            freeze_time: Some(2 * SECOND),
        }),
        boss_growth: 115,
        boss: BossPlan::Tripod(TripodStats {
            legs: &[(0, -3), (-3, 2), (3, 2)],
            warning: 60,
            stride_period: 3 * SECOND,
            swing_time: 10,
            stamp_damage: 30,
            ray_reach: 8,
            ray_period: 7 * SECOND,
            ray_damage: 20,
            rings: &[2, 4, 6, 3, 5],
            ring_period: 90,
            ring_damage: 15,
        }),
    },
];
