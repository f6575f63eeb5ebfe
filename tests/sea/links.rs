//! The links that friends send each other.

use kletka::packing::LinkError;
use kletka::{
    rng::Seed,
    sea::{BySide, Challenge, Fleet, Link, Name, Score},
};
use proptest::prelude::*;

use crate::{SCHOOL, common::seeded};

fn links(seed: u64, name: &str) -> [Link; 3] {
    let mut rng = Seed(seed).rng();
    let name = Name::new(name);
    let score = |shots| Score { name, shots };
    [
        Link::Invitation(std::array::from_fn(|_| rng.word() as u8)),
        Link::Challenge(Challenge {
            fleet: Fleet::random(SCHOOL, &mut rng),
            announces: true,
            sender: name,
            score: Some(61),
            number: seed.is_multiple_of(2).then_some(seed as u32),
        }),
        Link::Result(
            BySide { first: score(20), second: score(100) },
            seed.is_multiple_of(3).then_some(seed as u32),
        ),
    ]
}

pub fn fragment(link: &Link) -> String {
    format!("{}={}", link.name(), link.write())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_link_reads_back_even_with_the_end_of_a_sentence_stuck_to_it(seed: u64, name in ".{0,20}") {
        for link in links(seed, &name) {
            for tail in ["", ".", ")", "%20see%20you", "?utm_source=chat"] {
                prop_assert_eq!(Link::read(&(fragment(&link) + tail)), Some(Ok(link)));
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_short_anywhere_is_damaged(seed: u64, name in ".{0,20}") {
        for whole in links(seed, &name).iter().map(fragment) {
            for length in 1..whole.len() {
                prop_assert_eq!(Link::read(&whole[..length]), Some(Err(LinkError::Damaged)), "{}", length);
            }
        }
    }

    #[test]
    fn a_link_with_a_letter_changed_is_damaged(seed: u64) {
        for whole in links(seed, "Kit").iter().map(fragment) {
            for at in whole.find('.').unwrap() + 1..whole.len() {
                let other = if &whole[at..=at] == "x" { "y" } else { "x" };
                let changed = [&whole[..at], other, &whole[at + 1..]].concat();
                prop_assert_eq!(Link::read(&changed), Some(Err(LinkError::Damaged)));
            }
        }
    }
}

#[test]
fn a_newer_link_a_huge_one_and_another_fragment_are_told_apart() {
    assert_eq!(Link::read("challenge=2.anything"), Some(Err(LinkError::Newer)));
    assert_eq!(Link::read(&format!("join=1.{}", "A".repeat(1 << 20))), Some(Err(LinkError::Damaged)));
    assert_eq!(["", "top", "=1.AAAA"].map(Link::read), [None; 3]);
}

#[test]
fn a_result_that_no_battle_can_give_is_damaged() {
    for shots in [19, 101] {
        let link = Link::Result(BySide::both(Score { name: Name::default(), shots }), None);
        assert_eq!(Link::read(&fragment(&link)), Some(Err(LinkError::Damaged)));
    }
}
