//! Messages that are lost, repeated, late or damaged, and devices and relays that restart.

use kletka::{
    rng::{Rng, Seed},
    sea::{
        Action, Cell, Game, Shot, Side,
        online::{Breakdown, Keys, Message, Transcript},
    },
};
use proptest::prelude::*;

use super::{GUEST, HOST, World, fleet_of, secret};
use crate::{cell, common::seeded, play};

/// One thing happens to one device, or to a message on its way there.
fn stir(world: &mut World, who: usize, rng: &mut Rng) {
    let waiting = world.devices[who].inbox.len() as u32;
    let envelope = world.devices[who].inbox.remove(rng.below(waiting.max(1)) as usize);
    match (rng.below(100), envelope) {
        (0, _) => world.reload(who),
        (1, _) => {
            world.retained.clear();
            [HOST, GUEST].into_iter().for_each(|who| world.connect(who));
        }
        (2..=6, _) => {
            let old = world.traffic[rng.below(world.traffic.len() as u32) as usize].envelope.clone();
            world.receive(who, &old);
        }
        (7..=11, Some(mut envelope)) if !envelope.is_empty() => {
            let at = rng.below(envelope.len() as u32) as usize;
            if rng.percent(50) {
                envelope[at] ^= 1 << rng.below(8)
            } else {
                envelope.truncate(at)
            }
            world.receive(who, &envelope);
        }
        (12..=21, Some(_lost)) => {}
        (_, Some(envelope)) => world.receive(who, &envelope),
        (..=40, None) => {
            world.devices[who].client.tick();
            world.speak(who);
        }
        (_, None) => {}
    }
}

fn shots(world: &World, who: usize) -> Vec<Shot> {
    world.game(who).table().log().map(|log| log.shots().to_vec()).unwrap_or_default()
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn both_sides_end_in_the_same_battle_and_rematch_whatever_becomes_of_the_messages(seed in 0..u64::MAX / 2) {
        let mut rng = Seed(seed).rng();
        let mut world = World::hosted(seed);
        world.join(seed + 1);
        world.place(GUEST, seed + 1);
        for round in 0..2 {
            let mut fired: [Vec<Cell>; 2] = Default::default();
            let mut steps = 0;
            while ![HOST, GUEST].iter().all(|&who| world.game(who).can_play_again()) {
                let who = rng.below(2) as usize;
                // A side that knows where the other's decks are keeps the battle short.
                let decks = fleet_of(seed + 2 * round + 1 - who as u64).decks();
                let open = world.open_cells(who);
                if let Some(cell) = if rng.percent(50) { open & decks } else { open }.pick(&mut rng) {
                    world.act(who, Action::Shoot(cell));
                    fired[who].push(cell);
                }
                stir(&mut world, who, &mut rng);
                prop_assert_eq!(world.online(who).breakdown(), None);
                steps += 1;
                prop_assert!(steps < 20_000, "the battle is stuck");
            }
            let mirrored = |shot: Shot| Shot { by: shot.by.other(), ..shot };
            prop_assert_eq!(shots(&world, HOST), Vec::from_iter(shots(&world, GUEST).into_iter().map(mirrored)));
            for who in [HOST, GUEST] {
                let table = world.game(who).table();
                let own: Vec<_> = table.log().unwrap().shots_by(Side::First).map(|shot| shot.cell).collect();
                prop_assert_eq!(&own, &fired[who]);
                prop_assert_eq!(u64::from(table.series().first + table.series().second), round + 1);
                world.act(who, Action::PlayAgain);
            }
            [HOST, GUEST].into_iter().for_each(|who| world.place(who, seed + 2 * round + 2 + who as u64));
        }
    }

    #[test]
    fn noise_changes_nothing(noise in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..1200), 30)) {
        let mut world = World::at_battle(1);
        let before = world.game(HOST).clone();
        noise.iter().for_each(|envelope| world.receive(HOST, envelope));
        prop_assert_eq!(world.game(HOST), &before);
    }
}

/// The guest's own transcript, with a resignation added, for the host to believe or not.
fn resignation(world: &World, keys: &Keys) -> Transcript {
    let Ok((_, Message::Transcript(mut transcript))) = keys.open(&world.retained[&keys.topic()]) else {
        panic!()
    };
    transcript.rounds[0].has_resigned = true;
    *transcript
}

#[test]
fn a_message_that_is_forged_too_large_or_newer_changes_nothing() {
    let mut world = World::at_battle(1);
    let [guest, stranger] = [2, 9].map(|seed| Keys::new(secret(seed), Some(world.invitation.key)));
    let transcript = resignation(&world, &guest);
    let message = Message::Transcript(Box::new(transcript.clone()));
    let huge = Message::Transcript(Box::new(Transcript { name: "x".repeat(5000), ..transcript }));
    let of_another_match = Keys::new(secret(2), Some([7; 32])).seal(&message);
    let before = world.game(HOST).clone();
    for envelope in [stranger.seal(&message), of_another_match, guest.seal(&huge), guest.seal_as(2, &message)]
    {
        world.receive(HOST, &envelope);
        assert_eq!(world.game(HOST), &before);
    }
    assert!(world.devices[HOST].client.has_heard_newer());
    world.receive(HOST, &guest.seal(&message));
    assert_eq!(world.game(HOST).table().winner(), Some(Side::First));
}

#[test]
fn only_the_friend_can_say_that_their_site_is_newer() {
    let mut world = World::at_battle(1);
    let stranger = Keys::new(secret(9), Some(world.invitation.key));
    world.receive(HOST, &stranger.seal_as(2, &Message::Transcript(Box::default())));
    assert!(!world.devices[HOST].client.has_heard_newer());
}

/// The guest's game as it was some shots ago, when it was their turn, with another shot than the one that they made.
fn old_copy_with_another_shot(world: &mut World) -> Game {
    while world.open_cells(GUEST).is_empty() {
        world.exchange_a_shot();
    }
    let mut copy = world.game(GUEST).clone();
    play(&mut copy, &[Action::Shoot(cell(9, 9))]);
    (0..6).for_each(|_| assert!(world.exchange_a_shot()));
    copy
}

#[test]
fn an_old_copy_listens_before_it_publishes_and_so_spoils_nothing() {
    let mut world = World::at_battle(1);
    let copy = old_copy_with_another_shot(&mut world);
    let kept = world.retained.clone();
    let copy = world.add(copy);
    world.settle();
    assert_eq!(world.online(copy).breakdown(), Some(Breakdown::LeftBehind));
    assert_eq!(([HOST, GUEST].map(|who| world.online(who).breakdown()), &world.retained), ([None; 2], &kept));
}

#[test]
fn an_old_copy_that_the_relay_cannot_correct_does_not_accuse_the_friend() {
    let mut world = World::at_battle(1);
    world.devices[GUEST].game = old_copy_with_another_shot(&mut world);
    world.retained.remove(&Keys::new(secret(2), Some(world.invitation.key)).topic());
    world.reload(GUEST);
    world.settle();
    assert_eq!([HOST, GUEST].map(|who| world.online(who).breakdown()), [None, Some(Breakdown::Disagreement)]);
}

#[test]
fn a_device_whose_storage_fell_behind_takes_its_shots_back_from_the_relay() {
    let mut world = World::at_battle(1);
    let stored = world.game(GUEST).clone();
    (0..12).for_each(|_| assert!(world.exchange_a_shot()));
    let before = shots(&world, GUEST);
    world.devices[GUEST].game = stored;
    world.reload(GUEST);
    world.settle();
    assert_eq!(shots(&world, GUEST), before);
    while world.exchange_a_shot() {}
    assert!(world.online(HOST).is_verified() && world.online(GUEST).is_verified());
}

#[test]
fn a_copy_that_is_a_whole_battle_behind_says_so_and_spoils_nothing() {
    let mut world = World::at_battle(1);
    let copy = world.game(GUEST).clone();
    world.act(HOST, Action::Resign(Side::First));
    world.settle();
    for who in [HOST, GUEST] {
        world.act(who, Action::PlayAgain);
        world.place(who, 5);
    }
    world.settle();
    let copy = world.add(copy);
    world.settle();
    assert_eq!(world.online(copy).breakdown(), Some(Breakdown::LeftBehind));
    assert_eq!([HOST, GUEST].map(|who| world.online(who).breakdown()), [None; 2]);
}
