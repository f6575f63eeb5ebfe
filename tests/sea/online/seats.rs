//! Who gets the seat, who starts, who is there, and how a match ends.

use kletka::sea::{Action, Name, Refusal, Side, online::Breakdown};

use super::{GUEST, HOST, World, secret};

#[test]
fn the_toss_depends_on_both_sides() {
    let host_starts = |host, guest| {
        let mut world = World::hosted(host);
        world.join(guest);
        world.place(GUEST, 0);
        world.settle();
        let [host, guest] = [HOST, GUEST].map(|who| world.game(who).actor().unwrap());
        assert_eq!(host, guest.other());
        host == Side::First
    };
    assert!((8..25).contains(&(100..132).filter(|&seed| host_starts(1, seed)).count()));
    assert!((8..25).contains(&(100..132).filter(|&seed| host_starts(seed, 1)).count()));
}

#[test]
fn a_third_person_is_told_that_the_seat_is_taken_and_the_battle_goes_on() {
    for has_relay_restarted in [false, true] {
        let mut world = World::at_battle(1);
        if has_relay_restarted {
            world.retained.clear();
        }
        let third = world.join(9);
        world.settle();
        assert_eq!(world.online(third).breakdown(), Some(Breakdown::SeatTaken));
        while world.exchange_a_shot() {}
        assert!(world.online(HOST).is_verified() && world.online(GUEST).is_verified());
    }
}

#[test]
fn of_two_who_open_the_invitation_the_first_to_start_gets_the_seat() {
    let mut world = World::hosted(1);
    let [slow, quick] = [2, 3].map(|seed| world.join(seed));
    world.settle();
    world.place(quick, 3);
    world.place(slow, 2);
    world.settle();
    assert_eq!([slow, quick].map(|who| world.online(who).breakdown()), [Some(Breakdown::SeatTaken), None]);
    assert_eq!(world.game(HOST).link(), None);
}

#[test]
fn a_host_cannot_accept_their_own_invitation_and_a_guest_can_open_it_again() {
    let mut world = World::hosted(1);
    let invitation = world.invitation;
    assert_eq!(
        world.devices[HOST].game.act(Action::AcceptInvitation(invitation, secret(5))),
        Err(Refusal::OwnLink)
    );
    let mut world = World::at_battle(1);
    let before = world.game(GUEST).clone();
    world.devices[GUEST].game.act(Action::AcceptInvitation(invitation, secret(5))).unwrap();
    assert_eq!(world.game(GUEST), &before);
}

#[test]
fn each_side_learns_the_others_name() {
    let mut world = World::hosted(1);
    world.join(2);
    world.act(GUEST, Action::SetName(Side::First, Name::new("Kit")));
    world.place(GUEST, 2);
    world.settle();
    assert_eq!(
        [HOST, GUEST].map(|who| world.online(who).friend()),
        [Some(Name::new("Kit")), Some(Name::default())]
    );
}

#[test]
fn a_friend_is_away_once_their_connection_ends_or_they_fall_silent() {
    let mut world = World::at_battle(1);
    let is_here = |world: &World| world.devices[HOST].client.is_friend_here();
    assert!(is_here(&world));
    world.receive(HOST, &world.devices[GUEST].client.will().envelope);
    assert!(!is_here(&world));
    world.reload(GUEST);
    world.settle();
    assert!(is_here(&world));
    (0..5).for_each(|_| world.devices[HOST].client.tick());
    assert!(!is_here(&world));
}

#[test]
fn resigning_loses_and_the_winner_starts_the_rematch() {
    let mut world = World::at_battle(1);
    for round in 1..=3 {
        world.act(HOST, Action::Resign(Side::First));
        world.settle();
        assert_eq!(
            (world.game(HOST).table().series().second, world.game(GUEST).table().series().first),
            (round, round)
        );
        for who in [GUEST, HOST] {
            assert_eq!(world.online(who).friend_wants_a_rematch(), who == HOST);
            world.act(who, Action::PlayAgain);
            world.place(who, round.into());
            world.settle();
        }
        assert_eq!(world.game(GUEST).actor(), Some(Side::First));
    }
}

#[test]
fn two_resignations_that_cross_give_one_winner() {
    let mut world = World::at_battle(1);
    [HOST, GUEST].into_iter().for_each(|who| world.act(who, Action::Resign(Side::First)));
    world.settle();
    assert_eq!(
        [HOST, GUEST].map(|who| world.game(who).table().winner()),
        [Some(Side::Second), Some(Side::First)]
    );
}

#[test]
fn a_side_that_leaves_says_so() {
    let mut world = World::at_battle(1);
    world.act(GUEST, Action::Leave);
    world.settle();
    assert!(world.online(HOST).friend_has_left());
    assert_eq!((world.game(HOST).actor(), world.game(HOST).table().winner()), (None, None));
}

#[test]
fn a_second_invitation_and_a_hosts_own_are_refused_and_change_nothing() {
    let world = World::hosted(1);
    let mut game = world.game(HOST).clone();
    assert_eq!(game.act(Action::Invite(secret(5))), Err(Refusal::NotNow));
    game.act(Action::PutAside).unwrap();
    let before = game.clone();
    assert_eq!(game.act(Action::AcceptInvitation(world.invitation, secret(5))), Err(Refusal::OwnLink));
    assert_eq!(game, before);
}
