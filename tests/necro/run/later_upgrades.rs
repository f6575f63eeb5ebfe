//! The upgrades that the third ruleset adds.

use kletka::necro::{
    Activity, Build, Choice,
    Command::Choose,
    Corpse, Kind, Pos, Soul, Spell, THIRD_RULESET,
    Upgrade::{self, *},
    World,
};

use super::upgrades::with_new as with;
use crate::{CAST, add_zombie, root_zombies, spell, until, wait};

pub fn power(upgrade: Upgrade) -> u16 {
    THIRD_RULESET.upgrades.ranks(upgrade)[0]
}

/// What the first alien, a warden, has lost.
pub fn wound(world: &World) -> u16 {
    80 - world.aliens[0].health
}

/// Lets the first alien strike once.
fn take_a_blow(world: &mut World) {
    root_zombies(world);
    world.edit().aliens[0].body.left = 1;
    until(world, |world| world.aliens[0].body.activity == Activity::Aim);
    until(world, |world| world.aliens[0].body.activity != Activity::Aim);
}

#[test]
fn there_are_forty_upgrades_and_each_build_has_more_ranks_than_a_run_has_choices() {
    assert!(THIRD_RULESET.upgrades.all().count() >= 40);
    for build in Build::ALL {
        let rows = THIRD_RULESET.upgrades.all().filter(|row| row.build == build);
        assert!(rows.map(|row| row.ranks.len()).sum::<usize>() >= 20, "{build:?}");
    }
}

#[test]
fn every_rank_of_every_upgrade_changes_a_figure_on_its_card() {
    for row in THIRD_RULESET.upgrades.all() {
        for rank in 0..row.ranks.len() {
            let changes = with(&vec![row.upgrade; rank], &["N"]).changes(row.upgrade);
            assert!(!changes.is_empty() && changes.iter().all(|change| change.now != Some(change.after)));
        }
    }
}

#[test]
fn the_earth_gives_a_zombie_every_few_seconds() {
    let mut world = with(&[OpenEarth], &["N00"]);
    wait(&mut world, 2 * 60 * u32::from(power(OpenEarth)));
    assert_eq!(world.horde.len(), 2);
}

#[test]
fn frenzy_quickens_the_bite() {
    let times =
        [&[][..], &[Frenzy]].map(|upgrades| until(&mut with(upgrades, &["N0Zw"]), |world| wound(world) > 0));
    assert_eq!(times[0] - times[1], u32::from(30 - 3000 / (100 + power(Frenzy))));
}

#[test]
fn a_tithe_thrift_and_a_siphon_save_mana() {
    let mana_after = |upgrades: &[Upgrade], row, used| {
        let mut world = with(upgrades, &[row]);
        world.edit().vitals.mana = 50;
        spell(&mut world, used);
        world.vitals.mana
    };
    assert_eq!(mana_after(&[Tithe], "N0CC", Spell::Cast), 30 + 2 * power(Tithe));
    assert_eq!(mana_after(&[Thrift], "N0CC", Spell::Cast), 50 - power(Thrift));
    assert_eq!(mana_after(&[Siphon], "N0000Zgg", Spell::Burst), 35 + 2 * power(Siphon));
}

#[test]
fn some_bites_and_some_explosions_stun() {
    for upgrade in [Grasp, Concussion] {
        let mut world = with(&[upgrade, Bloat], &["N0Zw"]);
        let is_stunned = |_| {
            world.edit().aliens[0].health = 80;
            world.edit().ground.corpses.push(Corpse { at: Pos::new(4, 0), kind: Kind::Grunt, left: 2 });
            wait(&mut world, 30);
            world.aliens[0].body.activity == Activity::Stunned
        };
        assert!((0..50).any(is_stunned), "{upgrade:?}");
    }
}

#[test]
fn a_bodyguard_shares_a_blow() {
    let mut world = with(&[Bodyguards], &["ZNw"]);
    take_a_blow(&mut world);
    let share = 20 * power(Bodyguards) / 100;
    assert_eq!((world.vitals.health, world.horde[0].health), (80 + share, 30 - share));
}

#[test]
fn bone_armour_softens_a_blow_and_thorns_answer_it() {
    let mut world = with(&[BoneArmour, Thorns], &["N00Zw"]);
    take_a_blow(&mut world);
    assert_eq!((world.horde[0].health, wound(&world)), (10 + 20 * power(BoneArmour) / 100, power(Thorns)));
}

#[test]
fn a_lodestone_draws_far_souls_and_a_leech_heals_by_some_of_them() {
    let mut world = with(&[Lodestone, Leech], &["N"]);
    world.edit().vitals.health = 1;
    world.edit().ground.souls = vec![Soul { at: Pos::new(power(Lodestone) as i16, 0), left: 9 }; 100];
    world.step(None);
    assert!(world.ground.souls.is_empty() && world.vitals.health.abs_diff(power(Leech)) < 15);
}

#[test]
fn a_barrage_bursts_more_zombies_and_shrapnel_reaches_further() {
    let mut world = with(&[Barrage], &["N0ZZ0", "00ZwZ", "00Z00"]);
    spell(&mut world, Spell::Burst);
    assert_eq!(world.horde.len(), 1);
    let wounds = [&[][..], &[Shrapnel]].map(|upgrades| {
        let mut world = with(upgrades, &["Nw00Zw"]);
        spell(&mut world, Spell::Burst);
        wound(&world)
    });
    assert_eq!(wounds, [0, 40]);
}

#[test]
fn a_dash_and_a_rotting_corpse_explode() {
    let mut world = with(&[PartingGift], &["wN0000"]);
    spell(&mut world, Spell::GraveStep);
    assert_eq!(wound(&world), power(PartingGift));
    let mut world = with(&[Bloat], &["N00Cw"]);
    wait(&mut world, 600);
    assert_eq!(wound(&world), power(Bloat));
}

#[test]
fn marksmen_and_a_charging_horde_hit_harder() {
    let mut world = with(&[Marksmen], &["N0000w"]);
    add_zombie(&mut world, Pos::new(1, 0), Kind::Shooter);
    until(&mut world, |world| wound(world) > 0);
    assert_eq!(wound(&world), 10 + power(Marksmen) / 10);
    let mut world = with(&[Momentum], &["N0Zw"]);
    spell(&mut world, Spell::Charge);
    until(&mut world, |world| wound(world) > 0);
    assert_eq!(wound(&world), 10 + power(Momentum) / 10);
}

#[test]
fn an_executioner_finishes_a_weak_alien() {
    let mut world = with(&[Executioner], &["N0Zw"]);
    world.edit().aliens[0].health = 80 * power(Executioner) / 100 + 9;
    wait(&mut world, 31);
    assert_eq!(world.tally.kills, 1);
}

#[test]
fn a_rally_heals_the_horde_up_to_its_full_health() {
    let mut world = with(&[Rally], &["N0ZZ"]);
    world.edit().horde[0].health = 1;
    spell(&mut world, Spell::Charge);
    assert_eq!([world.horde[0].health, world.horde[1].health], [1 + power(Rally), 30]);
}

#[test]
fn a_long_cast_thunders_on_those_beside_its_target() {
    let mut world = with(&[Reach, Thunder], &["N0000000Cw"]);
    world.step(Some(CAST));
    assert_eq!((world.horde.len(), wound(&world)), (1, power(Thunder)));
}

#[test]
fn vigour_gives_health_and_room_for_it() {
    let mut world = with(&[], &["N"]);
    world.edit().upgrades.set_offer(vec![Vigour]);
    world.step(Some(Choose(Choice::Upgrade(Vigour))));
    assert_eq!([world.vitals.health, world.full_health()], [100 + power(Vigour); 2]);
}
