use kletka::necro::{
    Activity, Bolt,
    Command::{Move, Use},
    Dir, Kind, Pos, Refusal, Spell,
};

use crate::{CAST, act, lane, refusal, root_aliens, root_zombies, spell, until, wait, yard};

#[test]
fn a_step_takes_eleven_frames_an_alien_only_blocks_and_a_zombie_swaps() {
    let mut world = yard(&["gNZ"]);
    root_aliens(&mut world);
    act(&mut world, Move(Dir::Left));
    assert_eq!((world.player.at.x, world.vitals.health), (1, 100));
    root_zombies(&mut world);
    world.edit().horde[0].body.at.x = 2;
    assert_eq!(act(&mut world, Move(Dir::Right)), 11);
    assert_eq!((world.player.at.x, world.horde[0].body.at.x), (2, 1));
}

#[test]
fn mana_comes_back_at_five_a_second_up_to_a_hundred() {
    let mut world = lane("N");
    world.edit().vitals.mana = 0;
    wait(&mut world, 60);
    assert_eq!(world.vitals.mana, 5);
    wait(&mut world, 1200);
    assert_eq!(world.vitals.mana, 100);
}

#[test]
fn a_cast_raises_its_target_and_every_corpse_and_grave_next_to_it_each_of_its_own_kind() {
    let mut world = yard(&["00000C00", "N000tm0C", "000000C0"]);
    let rising = [(5, 1), (5, 0), (6, 2), (4, 1)].map(|(x, y)| Pos::new(x, y)).to_vec();
    assert_eq!(world.cast_plan(None), [Bolt { at: Pos::new(5, 1), rising }]);
    world.step(Some(CAST));
    let kinds: Vec<_> = world.horde.iter().map(|zombie| zombie.kind).collect();
    assert_eq!(kinds, [Kind::Mortar, Kind::Shooter, Kind::Shooter, Kind::Villager]);
    assert_eq!(
        (
            world.vitals.mana,
            world.ground.corpses.len(),
            world.ground.graves[0].is_open,
            world.ground.souls.len()
        ),
        (80, 1, true, 0)
    );
}

#[test]
fn a_cast_with_no_target_within_six_cells_and_in_sight_costs_nothing() {
    for rows in [&["N000000g"][..], &["NXg", "000"]] {
        let mut world = yard(rows);
        assert_eq!(
            (refusal(&mut world, Use(Spell::Cast, None)), world.vitals.mana),
            (Refusal::NoTarget, 100)
        );
    }
    assert_eq!(yard(&["N00000g"]).cast_plan(None).len(), 1);
}

#[test]
fn the_aim_picks_the_target_and_otherwise_the_largest_pile_is_taken() {
    let world = yard(&["g000N00CC"]);
    let target = |aim| world.cast_plan(aim)[0].at.x;
    assert_eq!([None, Some(Pos::new(1, 0)), Some(Pos::new(40, 0))].map(target), [7, 0, 7]);
}

#[test]
fn he_casts_while_he_walks_but_no_more_often_than_every_18_frames() {
    let mut world = yard(&["N00t00t"]);
    world.step(Some(Move(Dir::Right)));
    world.step(Some(CAST));
    assert_eq!((world.horde.len(), world.player.activity), (1, Activity::Walk));
    wait(&mut world, 16);
    assert_eq!(refusal(&mut world, Use(Spell::Cast, None)), Refusal::NotReady);
    assert_eq!(world.step(Some(CAST)).verdict, Err(Refusal::NotReady), "and yet the frame passes");
    world.step(Some(CAST));
    assert_eq!(world.horde.len(), 2);
}

#[test]
fn a_full_horde_leaves_the_dead_alone_and_a_raised_alien_takes_the_weakest_ones_place() {
    let mut world = yard(&["ZZZZZZ0", "ZZZZZZ0", "N000Ct0"]);
    assert_eq!((world.horde_cap(), world.cast_plan(None)), (12, vec![]));
    let mut with_alien = yard(&["ZZZZZZ0", "ZZZZZZ0", "N000Cs0"]);
    with_alien.edit().horde[3].health = 5;
    with_alien.step(Some(CAST));
    assert_eq!((with_alien.horde.len(), with_alien.ground.corpses.len()), (12, 1));
    assert!(with_alien.horde.iter().all(|zombie| zombie.health == 30));
    world.edit().horde.remove(11);
    assert_eq!(world.cast_plan(None)[0].rising.len(), 1);
}

#[test]
fn heal_eats_the_weakest_zombie_for_30_at_once_and_gives_15_without_one() {
    let mut world = yard(&["N0Z0Z"]);
    assert_eq!(refusal(&mut world, Use(Spell::Heal, None)), Refusal::Unhurt);
    world.edit().vitals.health = 10;
    world.edit().horde[1].health = 7;
    spell(&mut world, Spell::Heal);
    assert_eq!(
        (world.vitals.health, world.vitals.mana, world.horde.len(), world.horde[0].health),
        (40, 80, 1, 30)
    );
    world.edit().horde.retain(|_| false);
    wait(&mut world, 30);
    spell(&mut world, Spell::Heal);
    assert_eq!(world.vitals.health, 55);
}

#[test]
fn a_charge_rushes_the_horde_to_a_place_at_double_speed_every_four_seconds() {
    let mut world = yard(&["N0Z"]);
    world.step(Some(Use(Spell::Charge, Some(Pos::new(10, 0)))));
    assert_eq!(until(&mut world, |world| world.horde[0].body.at.x == 8), 5 * 11);
    until(&mut world, |world| world.allows(Spell::Charge).is_ok());
    assert_eq!((world.frame, world.horde.charge()), (241, None));
    assert_eq!(refusal(&mut lane("N"), Use(Spell::Charge, None)), Refusal::NoZombies);
}

#[test]
fn a_burst_explodes_the_three_zombies_nearest_its_target_for_40_within_two_cells() {
    let mut world = yard(&["NZ00ZZ0w00w", "00000ZZ0000"]);
    root_aliens(&mut world);
    world.edit().aliens[0].health = 200;
    spell(&mut world, Spell::Burst);
    let left: Vec<_> = world.horde.iter().map(|zombie| zombie.body.behind.x).collect();
    assert_eq!((left, world.vitals.mana, world.vitals.health), (vec![1, 4], 85, 100));
    assert_eq!([world.aliens[0].health, world.aliens[1].health], [80, 80]);
}

#[test]
fn a_burst_that_would_hurt_nobody_costs_nothing() {
    let mut world = yard(&["NZ000g"]);
    assert_eq!(
        (refusal(&mut world, Use(Spell::Burst, None)), world.horde.len()),
        (Refusal::NobodyToBurst, 1)
    );
}

#[test]
fn a_grave_step_dashes_three_cells_through_aliens_unhurt_every_three_seconds() {
    let mut world = yard(&["Ngg"]);
    until(&mut world, |world| {
        world.aliens[0].body.activity == Activity::Aim && world.aliens[0].body.left == 5
    });
    world.edit().aliens[0].aim = Pos::new(3, 0);
    spell(&mut world, Spell::GraveStep);
    wait(&mut world, 14);
    assert_eq!((world.player.at.x, world.vitals.health, world.vitals.invulnerable), (3, 100, 1));
    assert_eq!(world.spells.cooldown(Spell::GraveStep), Some(180 - 14));
    assert_eq!(refusal(&mut yard(&["NX0", "000"]), Use(Spell::GraveStep, None)), Refusal::NoRoom);
}

#[test]
fn an_aim_far_off_the_map_does_no_harm() {
    for spell in Spell::ALL {
        let mut world = yard(&["N0Zg"]);
        world.step(Some(Use(spell, Some(Pos::new(i16::MIN, i16::MAX)))));
        assert_eq!(world.check(), Ok(()));
    }
}

#[test]
fn each_bonus_does_its_job() {
    let mut world = lane("N+*>~");
    world.edit().vitals.health = 50;
    world.edit().vitals.mana = 30;
    let steps = [(); 4].map(|()| act(&mut world, Move(Dir::Right)));
    assert_eq!(
        (steps, world.vitals.health, world.vitals.mana, world.ground.bonuses.len()),
        ([11, 11, 11, 8], 90, 83, 0)
    );
    assert!(world.aliens.frost > 0);
    let mut harvest = yard(&["!N00Z00Zg"]);
    harvest.edit().horde[1].health = 5;
    harvest.step(Some(Move(Dir::Left)));
    assert_eq!((harvest.horde.len(), harvest.aliens.len(), harvest.ground.corpses.len()), (1, 1, 1));
}
