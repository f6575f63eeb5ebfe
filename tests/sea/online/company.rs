//! The wish for a rematch, and reactions.

use kletka::sea::{
    Action, Event, Options, Refusal, Side,
    online::{Keys, Message, Reaction},
};

use super::{GUEST, HOST, World, secret};

fn after_a_battle() -> World {
    let mut world = World::at_battle(1);
    world.act(HOST, Action::Resign(Side::First));
    world.settle();
    world.devices.iter_mut().for_each(|device| device.events.clear());
    world
}

#[test]
fn a_wish_for_a_rematch_shows_at_once_before_any_fleet_is_placed_and_outlasts_a_reload() {
    let mut world = after_a_battle();
    world.act(GUEST, Action::PlayAgain);
    world.settle();
    assert!(world.online(GUEST).awaits_consent_to_a_rematch());
    world.reload(HOST);
    assert!(world.online(HOST).friend_wants_a_rematch());
    world.place(GUEST, 5);
    world.settle();
    assert_eq!(world.devices[HOST].events, [Event::RematchWanted]);
    world.act(HOST, Action::PlayAgain);
    world.settle();
    assert!(
        !world.online(GUEST).awaits_consent_to_a_rematch() && !world.online(HOST).friend_wants_a_rematch()
    );
}

#[test]
fn a_friend_who_was_away_hears_the_wish_on_coming_back() {
    let mut world = after_a_battle();
    world.act(GUEST, Action::PlayAgain);
    world.reload(HOST);
    assert!(!world.online(HOST).friend_wants_a_rematch());
    world.settle();
    assert!(world.online(HOST).friend_wants_a_rematch());
}

#[test]
fn a_wish_in_the_middle_of_a_battle_changes_nothing() {
    let mut world = World::at_battle(1);
    let before = world.game(HOST).clone();
    world.receive(
        HOST,
        &Keys::new(secret(2), Some(world.invitation.key)).seal(&Message::Rematch { round: 1 }),
    );
    assert_eq!(world.game(HOST), &before);
}

#[test]
fn each_reaction_reaches_the_friend_once_however_often_the_relay_repeats_it() {
    let mut world = after_a_battle();
    for reaction in Reaction::ALL {
        world.act(GUEST, Action::React(reaction));
        world.settle();
        world.reload(GUEST);
    }
    world.reload(HOST);
    for post in world.traffic.clone() {
        world.receive(HOST, &post.envelope);
    }
    assert_eq!(
        world.devices[HOST].events,
        Reaction::ALL.map(|reaction| Event::Reaction(Side::Second, reaction))
    );
}

#[test]
fn muted_reactions_are_not_shown_even_after_a_reload() {
    let mut world = after_a_battle();
    world.act(HOST, Action::SetOptions(Options { mutes_reactions: true, ..world.game(HOST).options() }));
    world.reload(HOST);
    world.act(GUEST, Action::React(Reaction::Laughter));
    world.settle();
    assert_eq!(world.devices[HOST].events, []);
}

#[test]
fn nobody_without_a_seat_can_react() {
    for mut world in [World::hosted(1), after_a_battle()] {
        let stranger = Keys::new(secret(9), Some(world.invitation.key));
        world.receive(HOST, &stranger.seal(&Message::Reaction { number: 1, reaction: Reaction::Ahoy }));
        assert_eq!(world.devices[HOST].events, []);
    }
    let mut alone = World::hosted(1).game(HOST).clone();
    assert_eq!(alone.act(Action::React(Reaction::Ahoy)), Err(Refusal::NotNow));
}

#[test]
fn the_relay_cannot_tell_a_reaction_or_a_wish_from_a_sign_of_presence_by_its_size() {
    let keys = Keys::new(secret(1), None);
    let messages = [
        Message::Reaction { number: u32::MAX, reaction: Reaction::GoodGame },
        Message::Rematch { round: u16::MAX },
    ];
    assert_eq!(messages.map(|message| keys.seal(&message).len()), [133; 2]);
}
