use kletka::{
    necro::{
        Command::{Move, Use},
        Controls, Difficulty, Dir, Hero, Kind, Mode, Pos, Scenario, Setup, Soul, Spell, Tip, World,
    },
    rng::Seed,
};

use crate::{CAST, HEAL, RULES, act, root_aliens, until, wait};

fn under(heading: &str, map: &str) -> World {
    let scenario: Scenario = format!("{heading}en: Test | A test\n\n{map}").parse().unwrap();
    World::new(RULES, &scenario, Seed(1), Difficulty::Normal)
}

fn lesson() -> World {
    let far = "0".repeat(60);
    under("lesson\n", &format!("0tt000000gg{far}g\n0ttN00000gg{far}0\n0tt000000gg{far}0"))
}

#[test]
fn a_lesson_teaches_by_doing_one_hint_at_a_time() {
    let mut world = lesson();
    world.edit().ground.souls.push(Soul { at: Pos::new(11, 1), left: 5000 });
    let mut tips = Vec::new();
    while tips.len() < 6 {
        let tip = world.guide.tip;
        tips.extend(tip.filter(|tip| tips.last() != Some(tip)));
        world.step(tip.map(|tip| match tip {
            Tip::Move | Tip::TakeSoul => Move(Dir::Right),
            Tip::Spell(_) => HEAL,
            _ => CAST,
        }));
        assert!(world.frame < 3000, "{tips:?}");
    }
    assert_eq!(tips[..2], [Tip::Move, Tip::RaiseGraves]);
    for tip in [Tip::RaiseAlien, Tip::RaiseCorpses, Tip::TakeSoul, Tip::Spell(Spell::Heal)] {
        assert!(tips.contains(&tip), "{tips:?}");
    }
}

#[test]
fn the_fight_waits_for_as_long_as_a_hint_is_read() {
    let mut world = lesson();
    for _ in 0..2 {
        wait(&mut world, 1);
        let before = (world.aliens.clone(), world.vitals.health, world.guide.tip, world.time());
        wait(&mut world, 10_000);
        assert_eq!((world.aliens.clone(), world.vitals.health, world.guide.tip, world.time()), before);
        for _ in 0..2 {
            act(&mut world, Move(Dir::Right));
        }
    }
    assert_eq!(world.guide.tip, Some(Tip::RaiseGraves));
}

#[test]
fn a_first_run_shows_an_alien_within_two_seconds_while_its_first_hint_waits() {
    for seed in 0..20 {
        let mut world =
            Setup::run(Mode::FirstRun, Seed(seed), Difficulty::Normal, Hero::Necromancer.into()).world();
        wait(&mut world, 120);
        assert!(world.guide.holds_the_fight(), "{seed}");
        assert!(world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)), "{seed}");
    }
}

#[test]
fn a_player_who_has_healed_unasked_is_not_stopped_to_learn_it() {
    let is_taught = |has_healed: bool| {
        let mut world = lesson();
        for command in [Move(Dir::Right), Move(Dir::Left), Move(Dir::Left), CAST] {
            act(&mut world, command);
        }
        root_aliens(&mut world);
        world.edit().aliens.retain(|alien| alien.body.at.x > 50);
        world.edit().tally.killed = true;
        world.edit().tally.healed = has_healed;
        wait(&mut world, 600);
        world.guide.tip == Some(Tip::Spell(Spell::Heal))
    };
    assert_eq!([false, true].map(is_taught), [true, false]);
}

#[test]
fn a_player_who_ignores_a_later_hint_is_not_held_for_ever() {
    let mut world = lesson();
    for command in [Move(Dir::Right), Move(Dir::Left), Move(Dir::Left), CAST] {
        act(&mut world, command);
    }
    until(&mut world, |world| world.guide.holds_the_fight());
    for dir in [Dir::Up, Dir::Down].repeat(15) {
        assert!(world.guide.holds_the_fight());
        act(&mut world, Move(dir));
    }
    assert!(!world.guide.holds_the_fight());
}

#[test]
fn each_new_kind_and_spell_is_introduced_alone_and_once_while_the_fight_goes_on() {
    let mut world = under("teaches grave step\n", "N000g0s0sm");
    root_aliens(&mut world);
    let mut tips = Vec::new();
    for _ in 0..3000 {
        world.step(None);
        tips.push(world.guide.tip);
        assert!(!world.guide.holds_the_fight());
    }
    tips.dedup();
    let shown: Vec<_> = tips.into_iter().flatten().collect();
    assert_eq!(shown, [Tip::Alien(Kind::Shooter), Tip::Alien(Kind::Mortar), Tip::Spell(Spell::GraveStep)]);
}

#[test]
fn a_scenario_gives_the_spells_as_far_as_the_one_that_it_teaches() {
    let known = ["lesson\n", "teaches charge\n", "teaches burst\n", ""]
        .map(|heading| under(heading, "Ng").spells.known().len());
    assert_eq!(known, [2, 3, 4, 5]);
}

#[test]
fn a_refused_spell_counts_as_a_press_that_ignores_a_hint() {
    let mut world = lesson();
    wait(&mut world, 1);
    for _ in 0..RULES.hints.patience {
        assert!(world.guide.holds_the_fight());
        assert!(world.step(Some(Use(Spell::Burst, None))).verdict.is_err());
    }
    assert!(!world.guide.holds_the_fight());
}

#[test]
fn a_held_cast_leaves_the_mana_for_a_spell_that_is_being_taught() {
    let casts = [Tip::RaiseGraves, Tip::Spell(Spell::Heal)].map(|tip| {
        let mut world = lesson();
        wait(&mut world, 1);
        world.edit().guide.tip = Some(tip);
        let mut controls = Controls::default();
        controls.hold_cast();
        (0..60).any(|_| controls.next(&world).is_some())
    });
    assert_eq!(casts, [true, false]);
}
