//! Rerolls and skips.

use kletka::necro::{Choice, Command::Choose, Refusal, THIRD_RULESET, World};

use super::run_by;
use crate::refusal;

/// Gives a run just the souls for a choice.
pub fn pay(world: &mut World) {
    let price = world.price().unwrap();
    world.edit().run.as_mut().unwrap().souls = price;
    world.step(None);
    assert!(world.waits_for_choice());
}

#[test]
fn a_choice_can_be_rerolled_three_times_a_run_and_each_time_all_its_cards_are_new() {
    let mut world = run_by(&THIRD_RULESET);
    pay(&mut world);
    for _ in 0..3 {
        let before = world.upgrades.offer().to_vec();
        world.act(Choose(Choice::Reroll)).unwrap();
        let offer = world.upgrades.offer();
        assert!(offer.len() == 3 && offer.iter().all(|upgrade| !before.contains(upgrade)));
    }
    assert_eq!(refusal(&mut world, Choose(Choice::Reroll)), Refusal::NotOffered);
}

#[test]
fn a_choice_can_be_skipped_twice_a_run_for_half_of_its_souls_back() {
    let mut world = run_by(&THIRD_RULESET);
    for _ in 0..2 {
        pay(&mut world);
        world.act(Choose(Choice::Skip)).unwrap();
        let souls = THIRD_RULESET.upgrades.first_price / 2;
        assert_eq!((world.waits_for_choice(), world.run.unwrap().souls), (false, souls));
    }
    pay(&mut world);
    assert_eq!(refusal(&mut world, Choose(Choice::Skip)), Refusal::NotOffered);
}
