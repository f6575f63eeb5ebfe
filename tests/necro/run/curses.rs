use kletka::necro::{Activity, Event, Kind, Spell, THIRD_RULESET, Terms, World};

use super::{finish_night, heroes::on_terms, offers::pay, run_by, step};
use crate::until;

fn cursed(curse: u8) -> World {
    let mut world = run_by(&THIRD_RULESET);
    world.edit().terms.curse = curse;
    world
}

/// The frames until an event, on the second night and with no alien about.
fn frames_until(curse: u8, is_wanted: impl Fn(&Event) -> bool) -> u32 {
    let mut world = cursed(curse);
    world.edit().run.as_mut().unwrap().night = 2;
    while !step(&mut world).iter().any(&is_wanted) {
        world.edit().aliens.retain(|_| false);
        assert_eq!(world.ending(), None);
    }
    world.frame
}

/// Something of each curse's rule that the player can see, in the order of the curses.
const SIGNS: [fn(u8) -> u32; 10] = [
    |curse| cursed(curse).corpse_time().into(),
    |curse| frames_until(curse, |event| matches!(event, Event::Struck(_, Kind::Lightning))),
    |curse| {
        let mut world = cursed(curse);
        world.edit().vitals.health = 50;
        world.edit().run.as_mut().unwrap().clock = 5999;
        finish_night(&mut world);
        world.vitals.health.into()
    },
    |curse| {
        let mut world = on_terms(Terms { curse, ..Terms::PLAIN }, &["N0000g"]);
        world.edit().aliens[0].body.left = 1;
        until(&mut world, |world| world.aliens[0].body.activity == Activity::Walk);
        world.aliens[0].body.length.into()
    },
    |curse| cursed(curse).spell(Spell::Heal).power.into(),
    |curse| frames_until(curse, |event| *event == Event::Spotted),
    |curse| {
        let mut world = cursed(curse);
        pay(&mut world);
        world.upgrades.offer().len() as u32
    },
    |curse| cursed(curse).horde_cap() as u32,
    |curse| cursed(curse).price().unwrap().into(),
    |curse| {
        let mut world = cursed(curse);
        world.edit().run.as_mut().unwrap().night = 5;
        world.alien_health(Kind::Pylon).into()
    },
];

#[test]
fn each_of_ten_curses_changes_one_rule_and_holds_under_all_later_curses() {
    assert_eq!(THIRD_RULESET.curses.len(), SIGNS.len());
    for (curse, sign) in (1..).zip(SIGNS) {
        assert_eq!(sign(0), sign(curse - 1), "before curse {curse}");
        assert_ne!(sign(curse - 1), sign(curse), "at curse {curse}");
        assert_eq!(sign(curse), sign(10), "after curse {curse}");
    }
}
