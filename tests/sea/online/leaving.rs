//! How the end of a match reaches the friend, and what it leaves on the relay.

use kletka::sea::{Action, Game, Refusal, Side};

use super::{GUEST, HOST, World, secret};
use crate::{common::reloaded, play};

/// The guest does these with the line cut, and comes back to the page later.
fn with_the_line_cut(actions: &[Action]) -> World {
    let mut world = World::at_battle(1);
    assert!(world.exchange_a_shot());
    play(&mut world.devices[GUEST].game, actions);
    world.reload(GUEST);
    world.settle();
    world
}

fn needs_the_relay(game: &Game) -> bool {
    game.matches_to_connect().next().is_some()
}

#[test]
fn resigning_and_leaving_with_the_line_cut_reach_the_friend_when_it_is_back() {
    let resign = Action::Resign(Side::First);
    for actions in [[resign, Action::Leave], [Action::PutAside, Action::Delete(0)]] {
        let world = with_the_line_cut(&actions);
        let table = world.game(HOST).table();
        assert_eq!((table.winner(), table.series().first), (Some(Side::First), 1));
        assert!(world.online(HOST).friend_has_left() && world.online(HOST).is_verified());
        assert!(!needs_the_relay(world.game(GUEST)) && world.retained.is_empty());
    }
}

#[test]
fn a_resignation_that_is_put_aside_with_the_line_cut_reaches_the_friend_too() {
    let world = with_the_line_cut(&[Action::Resign(Side::First), Action::PutAside]);
    assert!(world.game(HOST).can_play_again() && !needs_the_relay(world.game(GUEST)));
    assert_eq!(world.game(GUEST).aside()[0].series().second, 1);
}

#[test]
fn a_win_that_is_put_aside_before_its_fleet_has_gone_out_still_counts_for_the_loser() {
    let mut world = World::at_battle(1);
    world.act(HOST, Action::Resign(Side::First));
    let guest = &mut world.devices[GUEST];
    for envelope in std::mem::take(&mut guest.inbox) {
        guest.client.receive(&mut guest.game, &envelope);
    }
    assert!(guest.online().is_verified());
    play(&mut guest.game, &[Action::PutAside]);
    world.reload(GUEST);
    world.settle();
    assert_eq!(world.game(HOST).table().series().second, 1);
    assert!(!needs_the_relay(world.game(GUEST)) && world.retained.is_empty());
}

#[test]
fn news_of_leaving_that_the_relay_has_lost_is_sent_again() {
    let mut world = World::at_battle(1);
    world.act(GUEST, Action::Leave);
    world.retained.clear();
    world.reload(HOST);
    world.devices[GUEST].inbox.clear();
    world.settle();
    assert!(!world.online(HOST).friend_has_left());
    world.reload(GUEST);
    world.settle();
    assert!(world.online(HOST).friend_has_left());
    assert_eq!((world.game(HOST).actor(), world.game(HOST).table().winner()), (None, None));
}

#[test]
fn news_of_leaving_that_nobody_reads_is_taken_off_the_relay_after_a_week() {
    let mut world = World::hosted(1);
    world.act(HOST, Action::Leave);
    let invitation = world.invitation;
    assert_eq!(
        world.devices[HOST].game.act(Action::AcceptInvitation(invitation, secret(5))),
        Err(Refusal::OwnLink)
    );
    for (day, is_kept) in [(100, true), (106, true), (107, false)] {
        let device = &mut world.devices[HOST];
        device.game = reloaded(&device.game);
        device.client.note_delivery(&mut device.game, day);
        world.speak(HOST);
        assert_eq!((needs_the_relay(world.game(HOST)), !world.retained.is_empty()), (is_kept, is_kept));
    }
}

#[test]
fn a_finished_battle_leaves_nothing_on_the_relay_and_still_has_its_rematch() {
    let mut world = World::at_battle(1);
    while world.exchange_a_shot() {}
    assert!(world.retained.is_empty());
    for who in [HOST, GUEST] {
        world.reload(who);
        world.settle();
        assert!(world.retained.is_empty());
    }
    for who in [HOST, GUEST] {
        world.act(who, Action::PlayAgain);
        world.place(who, 5);
    }
    world.settle();
    assert!(world.exchange_a_shot() && world.retained.len() == 2);
}
