//! What the relay, and the other side, can read.

use std::collections::BTreeSet;

use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use kletka::{
    sea::{
        Area, Name, Side,
        online::{
            Answer, Keys, Message, Offer, OpenError, Presence, Reply, Round, Seating, Secret, Transcript,
        },
    },
    stored::Stored,
};
use sha2::{Digest, Sha256};

use super::{GUEST, HOST, World, fleet_of, secret};

#[test]
fn neither_the_traffic_nor_the_others_storage_holds_a_fleet_before_the_end() {
    let mut world = World::at_battle(1);
    let keys = Keys::new(secret(9), Some(world.invitation.key));
    let mut read = 0;
    let mut reveals = |world: &World| {
        let news = &world.traffic[std::mem::replace(&mut read, world.traffic.len())..];
        let revealed = |message| {
            if let Message::Transcript(transcript) = message { transcript.rounds[0].reveal } else { None }
        };
        news.iter()
            .filter(|post| !post.envelope.is_empty())
            .filter_map(|post| revealed(keys.open(&post.envelope).unwrap().1))
            .count()
    };
    while world.game(HOST).actor().is_some() {
        assert_eq!(reveals(&world), 0);
        for (who, other) in [(HOST, fleet_of(2)), (GUEST, fleet_of(1))] {
            assert_eq!(world.game(who).battle().unwrap().fleet(Side::Second), None);
            assert!(!serde_json::to_string(&world.game(who).write()).unwrap().contains(&other.to_string()));
        }
        world.exchange_a_shot();
    }
    assert_eq!(reveals(&world), 2);
    assert_eq!(world.game(HOST).battle().unwrap().fleet(Side::Second), Some(fleet_of(2)));
}

#[test]
fn a_commitment_cannot_be_matched_to_a_guessed_fleet_without_the_secret() {
    let decks = fleet_of(1).code();
    let salts =
        [(1, 0), (1, 1), (2, 0)].map(|(seed, round)| Keys::new(secret(seed), None).reveal(round, decks).salt);
    assert_eq!(BTreeSet::from(salts).len(), 3);
    let keys = Keys::new(secret(1), None);
    assert_ne!(keys.commitment(0, decks), keys.commitment(1, decks));
}

#[test]
fn the_relay_sees_two_topics_two_sizes_and_nothing_that_it_can_open() {
    let mut world = World::at_battle(1);
    while world.exchange_a_shot() {}
    let sizes = BTreeSet::from_iter(world.traffic.iter().map(|post| (post.is_retained, post.envelope.len())));
    assert_eq!(Vec::from_iter(sizes), [(false, 133), (true, 0), (true, 1052)]);
    assert_eq!(BTreeSet::from_iter(world.traffic.iter().map(|post| &post.topic)).len(), 2);
    let outsider = Keys::new(secret(9), None);
    for post in &world.traffic {
        assert!(outsider.open(&post.envelope).is_err());
        assert!(
            !post.envelope.windows(8).any(|bytes| bytes == [0; 8] || bytes == &world.invitation.key[..8])
        );
    }
}

#[test]
fn the_fullest_messages_are_as_long_as_the_emptiest() {
    let keys = Keys::new(Secret([1; 32]), None);
    let sunk = |reply| Answer { cell: 99, reply };
    let round = Round {
        number: u16::MAX,
        shots: vec![99; 100],
        answers: [vec![sunk(Reply::Sunk); 95], vec![sunk(Reply::SunkShip { ship: 4, place: 199 }); 5]]
            .concat(),
        reveal: Some(keys.reveal(0, Area::ALL.bits())),
        ..Round::default()
    };
    let fullest = Transcript {
        name: "𝕏".repeat(Name::LONGEST),
        offer: Some(Offer { announces: true, sealed_share: [0; 32] }),
        seating: Some(Seating { guest: [0; 32], share: [0; 32] }),
        rounds: vec![round; 2],
        has_left: true,
    };
    let lengths = [fullest, Transcript::default()]
        .map(|transcript| keys.seal(&Message::Transcript(Box::new(transcript))).len());
    assert_eq!(lengths, [1052; 2]);
    let presence = |seen| keys.seal(&Message::Presence { presence: Presence::Here, seen }).len();
    assert_eq!(presence(Some(u32::MAX)), presence(None));
}

#[test]
fn a_third_person_cannot_pass_a_players_message_off_as_a_newer_one() {
    let host = Keys::new(Secret([1; 32]), None);
    // Whoever has the invitation can work out the cipher's key.
    let key: [u8; 32] =
        Sha256::new().chain_update("kletka cipher\0").chain_update(host.author()).finalize().into();
    let cipher = ChaCha20Poly1305::new(&key.into());
    let envelope = host.seal(&Message::Presence { presence: Presence::Here, seen: None });
    let (&nonce, sealed) = envelope.split_first_chunk::<12>().unwrap();
    let mut plain = cipher.decrypt(&nonce.into(), sealed).unwrap();
    // The first byte is the version.
    plain[0] += 1;
    let relabelled = [&nonce[..], &cipher.encrypt(&nonce.into(), &plain[..]).unwrap()].concat();
    assert_eq!(host.open(&relabelled), Err(OpenError::Foreign));
}
