//! The links that friends send each other.

use kletka::{
    packing::{LinkError, pack, unpack},
    rng::Seed,
    sea::{BySide, Challenge, Fleet, Link, LinkFault, Name, Ruleset, Score, online::Invitation},
};
use proptest::prelude::*;

use crate::{SCHOOL, common::seeded};

const DAMAGED: Option<Result<Link, LinkFault>> = Some(Err(LinkFault::Packing(LinkError::Damaged)));

fn links(seed: u64, name: &str) -> [Link; 3] {
    let ruleset = Ruleset::ALL[(seed / 6 % 3) as usize];
    let mut rng = Seed(seed).rng();
    let name = Name::new(name);
    let score = |shots| Score { name, shots };
    [
        Link::Invitation(Invitation { key: std::array::from_fn(|_| rng.word() as u8), ruleset }),
        Link::Challenge(Challenge {
            fleet: Fleet::random(ruleset, &mut rng),
            announces: true,
            sender: name,
            score: Some(61),
            number: seed.is_multiple_of(2).then_some(seed as u32),
        }),
        Link::Result(
            ruleset,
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
                prop_assert_eq!(Link::read(&whole[..length]), DAMAGED, "{}", length);
            }
        }
    }

    #[test]
    fn a_link_with_a_letter_changed_is_damaged(seed: u64) {
        for whole in links(seed, "Kit").iter().map(fragment) {
            for at in whole.find('.').unwrap() + 1..whole.len() {
                let other = if &whole[at..=at] == "x" { "y" } else { "x" };
                let changed = [&whole[..at], other, &whole[at + 1..]].concat();
                prop_assert_eq!(Link::read(&changed), DAMAGED);
            }
        }
    }
}

#[test]
fn a_newer_link_a_huge_one_and_another_fragment_are_told_apart() {
    assert_eq!(Link::read("challenge=3.anything"), Some(Err(LinkFault::Packing(LinkError::Newer))));
    assert_eq!(Link::read(&format!("join=1.{}", "A".repeat(1 << 20))), DAMAGED);
    assert_eq!(["", "top", "=1.AAAA"].map(Link::read), [None; 3]);
}

#[test]
fn a_result_that_no_battle_can_give_is_damaged() {
    for shots in [19, 101] {
        let link = Link::Result(SCHOOL, BySide::both(Score { name: Name::default(), shots }), None);
        assert_eq!(Link::read(&fragment(&link)), DAMAGED);
    }
}

#[test]
fn an_invitation_to_rules_that_the_page_does_not_know_says_so() {
    let salvo = Link::Invitation(Invitation { key: [7; 32], ruleset: Ruleset::Salvo }).write();
    assert_eq!(
        unpack(1, &salvo),
        Err(LinkError::Newer),
        "a page with the School rules alone must not open it"
    );
    let mut content = unpack(2, &salvo).unwrap();
    content[0] += 1;
    // The browser tests open the same link.
    assert_eq!(pack(2, &content), "2.5AD4Dq7Jj39IGzd8qiynD03spRsZ_JpjISRWvi1rg_h37f4GH6IA");
    assert_eq!(Link::read(&format!("join={}", pack(2, &content))), Some(Err(LinkFault::UnknownRules)));
}
