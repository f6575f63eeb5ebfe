use kletka::necro::{
    Activity, Build, Change, Choice,
    Command::{Choose, Move, Use},
    Dir, Event, Kind, Pos, Spell, Stat, THIRD_RULESET,
    Upgrade::{self, *},
    Upgrades, World,
};

use super::run;
use crate::{CAST, RULES, add_zombie, root_aliens, root_zombies, spell, until, wait, yard};

/// A yard in which the aliens stand still and no pod comes, with some upgrades taken.
fn with(upgrades: &[Upgrade], rows: &[&str]) -> World {
    let mut world = yard(rows);
    root_aliens(&mut world);
    world.edit().upgrades = Upgrades::new(upgrades.to_vec(), Vec::new());
    world
}

/// The same yard under the third ruleset.
pub fn with_new(upgrades: &[Upgrade], rows: &[&str]) -> World {
    let mut world = with(upgrades, rows);
    world.edit().rules = &THIRD_RULESET;
    world
}

/// A run that has just been given the souls for a choice.
fn offered(taken: &[Upgrade], frames: u32) -> World {
    let mut world = run();
    world.edit().upgrades = Upgrades::new(taken.to_vec(), Vec::new());
    wait(&mut world, frames);
    world.edit().run.as_mut().unwrap().souls = world.price().unwrap() + 1;
    assert!(world.step(None).events.contains(&Event::Offered));
    world
}

#[test]
fn there_are_at_least_eighteen_upgrades_in_four_builds() {
    assert_eq!(
        Build::ALL.map(|build| RULES.upgrades.all().filter(|row| row.build == build).count()),
        [5, 5, 5, 6]
    );
}

#[test]
fn a_card_shows_what_changes_as_now_and_after() {
    let card = |taken: &[Upgrade], upgrade| -> Vec<_> {
        let changes = with(taken, &["N"]).changes(upgrade);
        changes.into_iter().map(|Change { stat, now, after }| (stat, now, after)).collect()
    };
    assert_eq!(card(&[], Plague), [(None, None, 15)]);
    assert_eq!(card(&[Plague], Plague), [(None, Some(15), 25)]);
    assert_eq!(card(&[Wellspring], Wellspring), [(Some(Stat::ManaPerSecond), Some(8), 11)]);
    assert_eq!(card(&[], Powder), [(Some(Stat::BurstDamage), Some(40), 48)]);
    assert_eq!(card(&[Chosen], Legion), [(Some(Stat::HordeCap), Some(6), 9)]);
    let chosen = [(Stat::HordeCap, 12, 6), (Stat::ZombieHealth, 30, 90), (Stat::Bite, 10, 20)];
    assert_eq!(card(&[], Chosen), chosen.map(|(stat, now, after)| (Some(stat), Some(now), after)));
}

#[test]
fn souls_buy_a_choice_of_one_in_three_and_the_game_waits_for_it() {
    let mut world = offered(&[], 10);
    let before = world.clone();
    let unoffered = RULES
        .upgrades
        .all()
        .map(|row| &row.upgrade)
        .find(|upgrade| !world.upgrades.offer().contains(upgrade))
        .unwrap();
    for command in [None, Some(Move(Dir::Up)), Some(CAST), Some(Choose(Choice::Upgrade(*unoffered)))] {
        assert_eq!(world.step(command).verdict.is_err(), command.is_some());
    }
    assert_eq!((world.upgrades.offer().len(), &world), (3, &before));
    world.step(Some(Choose(Choice::Upgrade(before.upgrades.offer()[1]))));
    assert_eq!((world.upgrades.taken(), world.upgrades.offer().len()), (&before.upgrades.offer()[1..2], 0));
    let price = RULES.upgrades.first_price + RULES.upgrades.price_growth;
    assert_eq!(world.run.map(|run| run.souls).zip(world.price()), Some((1, price)));
}

#[test]
fn an_offer_leads_with_the_players_build_and_holds_nothing_useless_or_used_up() {
    for frames in 0..40 {
        let offer = offered(&[Chosen], frames).upgrades.offer().to_vec();
        let builds: Vec<_> = offer.iter().map(|&upgrade| RULES.upgrades.build_of(upgrade).unwrap()).collect();
        assert!(builds[0] == Build::Elite && builds[1] != builds[2] && !builds[1..].contains(&Build::Elite));
        let useless = [Chosen, Mirrors, Chain, Powder, Miasma, FreshGraves, Furrow, Stun];
        assert!(offer.iter().all(|upgrade| !useless.contains(upgrade)), "{offer:?}");
    }
}

#[test]
fn with_plague_some_of_the_bitten_rise_unaided() {
    let risen = |upgrades: &[Upgrade]| {
        let mut world = with(upgrades, &["N0Zggg", "00Zggg", "00Zggg"]);
        until(&mut world, |world| world.aliens.len() == 1);
        world.horde.len() - 3
    };
    assert!(risen(&[]) == 0 && (1..9).contains(&risen(&[Plague; 3])));
}

#[test]
fn a_wide_raising_reaches_further_and_a_fork_takes_a_second_target() {
    let raised = |upgrades: &[Upgrade], row| {
        let mut world = with(upgrades, &[row]);
        world.step(Some(CAST));
        world.horde.len()
    };
    assert_eq!([raised(&[], "N0C0C0C"), raised(&[WideRaising], "N0C0C0C")], [1, 3]);
    assert_eq!([raised(&[], "g00N00g"), raised(&[Fork], "g00N00g")], [1, 2]);
}

#[test]
fn a_fallen_zombie_leaves_a_crawler_or_explodes() {
    let fallen = |upgrades: &[Upgrade]| {
        let mut world = with(upgrades, &["N00Z0g"]);
        world.edit().horde[0].health = 0;
        world.step(None);
        (world.horde.first().map(|zombie| zombie.kind), world.aliens[0].health)
    };
    assert_eq!(
        [&[][..], &[Crawlers; 2], &[Volatile]].map(fallen),
        [(None, 20), (Some(Kind::Crawler), 20), (None, 5)]
    );
}

#[test]
fn bites_grow_with_neighbours_and_feed_the_biter() {
    let mut world = with(&[Pack, Feast], &["0Z00", "NZZw", "00Z0"]);
    root_zombies(&mut world);
    world.edit().horde[2].body.left = 1;
    world.edit().horde[2].health = 10;
    until(&mut world, |world| world.aliens[0].health < 80);
    assert_eq!(80 - world.aliens[0].health, 10 + 3 * RULES.upgrades.ranks(Pack)[0]);
    assert_eq!(world.horde[2].health, 10 + RULES.upgrades.ranks(Feast)[0]);
}

#[test]
fn legion_raises_the_cap_and_the_chosen_halve_it_at_triple_health() {
    assert_eq!([&[Legion][..], &[Chosen]].map(|upgrades| with(upgrades, &["N"]).horde_cap()), [18, 6]);
    let mut world = with(&[], &["N00Z"]);
    world.edit().upgrades.set_offer(vec![Chosen]);
    world.step(Some(Choose(Choice::Upgrade(Chosen))));
    assert_eq!(world.horde[0].health, 90);
}

#[test]
fn an_explosion_sets_off_corpses_and_powder_makes_it_stronger() {
    let hurt = |upgrades: &[Upgrade]| {
        let mut world = with(upgrades, &["N0wZ0C0w"]);
        spell(&mut world, Spell::Burst);
        [0, 1].map(|index| 80 - world.aliens[index].health)
    };
    let [chain, powder] = [Chain, Powder].map(|upgrade| RULES.upgrades.ranks(upgrade)[0]);
    assert_eq!([&[][..], &[Chain], &[Powder]].map(hurt), [[40, 0], [40, chain], [40 + 40 * powder / 100, 0]]);
}

#[test]
fn a_burst_leaves_poison_and_a_grave_that_goes_once_it_is_used() {
    let mut world = with(&[Miasma, FreshGraves, FreshGraves], &["N00Zw"]);
    world.edit().run = run().run;
    spell(&mut world, Spell::Burst);
    wait(&mut world, 59);
    assert_eq!(world.aliens[0].health, 40 - RULES.upgrades.ranks(Miasma)[0]);
    world.step(Some(Use(Spell::Cast, Some(Pos::new(3, 0)))));
    assert_eq!((world.horde[0].kind, world.ground.graves.len()), (Kind::Villager, 0));
}

#[test]
fn five_zombies_fuse_into_a_giant() {
    let mut world = with(&[Giant], &["N0ZZZ", "00ZZZ"]);
    wait(&mut world, 130);
    let kinds: Vec<_> = world.horde.iter().map(|zombie| zombie.kind).collect();
    assert_eq!(kinds, [Kind::Grunt, Kind::Giant]);
}

#[test]
fn a_veteran_doubles_in_strength() {
    let mut world = with(&[Veterans; 2], &["N0Zgw"]);
    until(&mut world, |world| world.aliens[0].kind == Kind::Warden && world.aliens[0].health < 80);
    assert_eq!((world.horde[0].health, world.aliens[0].health), (60, 60));
}

#[test]
fn a_raised_warden_reflects_a_beam() {
    let mut world = yard(&["N0000s"]);
    world.edit().upgrades = Upgrades::new(vec![Mirrors], Vec::new());
    add_zombie(&mut world, Pos::new(2, 0), Kind::Warden);
    root_zombies(&mut world);
    until(&mut world, |world| world.aliens.len() == 1);
    assert_eq!((world.vitals.health, world.horde[0].health), (100, 80));
}

#[test]
fn blood_magic_casts_with_health_when_dry_but_never_takes_the_last() {
    let price = RULES.upgrades.ranks(BloodMagic)[0];
    for (health, after) in [(50, (50 - price, 1)), (price, (price, 0))] {
        let mut world = with(&[BloodMagic], &["N00g"]);
        world.edit().vitals.mana = 0;
        world.edit().vitals.health = health;
        world.step(Some(CAST));
        assert_eq!((world.vitals.health, world.horde.len()), after);
    }
}

#[test]
fn orbiting_souls_strike_and_a_wellspring_gives_mana() {
    let mut world = with(&[Orbit, Wellspring], &["N0w0w"]);
    world.edit().vitals.mana = 0;
    wait(&mut world, 60);
    assert_eq!([0, 1].map(|index| 80 - world.aliens[index].health), [RULES.upgrades.orbit_damage, 0]);
    assert_eq!(world.vitals.mana, 5 + RULES.upgrades.ranks(Wellspring)[0]);
}

#[test]
fn a_dash_raises_what_it_crosses_and_a_charge_stuns() {
    let mut world = with(&[Furrow, Stun], &["Ngs00000w", "00C000000"]);
    spell(&mut world, Spell::GraveStep);
    assert_eq!(world.horde.len(), 3);
    spell(&mut world, Spell::Charge);
    assert_eq!(world.aliens[0].body.activity, Activity::Stunned);
}

#[test]
fn fresh_graves_do_not_pile_up() {
    let mut world = with_new(&[FreshGraves; 2], &["N0000", "00w00", "00000"]);
    for at in
        Pos::new(2, 1).around(2).filter(|at| (0..3).contains(&at.y) && at.x > 0 && *at != Pos::new(2, 1))
    {
        add_zombie(&mut world, at, Kind::Grunt);
        world.edit().aliens[0].health = 80;
        world.edit().vitals.mana = 100;
        spell(&mut world, Spell::Burst);
        wait(&mut world, 45);
    }
    assert_eq!(world.ground.graves.len(), 9);
}
