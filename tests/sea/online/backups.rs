//! What a backup holds of online matches.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use kletka::{
    rng::Seed,
    sea::{Action, Fleet, Game, Level, Logbook, Name, Opponent, Side, Stage, online::Invitation},
    stored::{Envelope, Stored, sea_for_backup, sea_logbook_for_backup},
};

use super::{GUEST, HOST, World, fleet_of, secret};
use crate::{CADET, SCHOOL, fleet, play, players_turn, started};

fn assert_keeps_secret(backup: &Envelope, seed: u64) {
    for part in [fleet_of(seed).to_string(), BASE64_URL_SAFE_NO_PAD.encode(secret(seed).0)] {
        assert!(!backup.data.get().contains(&part), "{part}");
    }
}

#[test]
fn a_backup_leaves_out_each_online_match_and_names_its_friend() {
    let mut world = World::hosted(1);
    world.join(2);
    world.act(GUEST, Action::SetName(Side::First, Name::new("Kit")));
    world.place(GUEST, 2);
    world.settle();
    let mut game = world.game(HOST).clone();
    play(&mut game, &[Action::PutAside, Action::SetOpponent(CADET), Action::PlaceAs(fleet()), Action::Start]);
    let with_the_cadet = game.table().clone();
    game.act(Action::AcceptInvitation(Invitation { key: [7; 32], ruleset: SCHOOL }, secret(3))).unwrap();
    play(&mut game, &[Action::PlaceAs(fleet_of(3)), Action::Start]);

    let (backup, names) = sea_for_backup(&game.write()).unwrap();
    assert_eq!(names, ["", "Kit"]);
    [1, 3].into_iter().for_each(|seed| assert_keeps_secret(&backup, seed));
    let restored = Game::read(&backup).unwrap();
    assert_eq!((restored.stage(), restored.aside()), (&Stage::Choosing, &[with_the_cadet][..]));
}

#[test]
fn a_backup_leaves_out_a_finished_match_whose_secret_serves_for_the_rematch() {
    let mut world = World::at_battle(1);
    world.act(HOST, Action::Resign(Side::First));
    world.settle();
    let (backup, names) = sea_for_backup(&world.game(HOST).write()).unwrap();
    assert_eq!(names.len(), 1);
    assert_keeps_secret(&backup, 1);
}

#[test]
fn a_backup_leaves_out_a_match_that_was_left_but_whose_friend_does_not_know_yet() {
    let mut game = World::at_battle(1).game(HOST).clone();
    play(&mut game, &[Action::Leave]);
    assert_keeps_secret(&sea_for_backup(&game.write()).unwrap().0, 1);
}

#[test]
fn the_seed_in_a_backup_does_not_give_a_fleet_that_was_placed_at_random() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::SetOpponent(Opponent::Online), Action::PlaceAtRandom, Action::Start]);
    let gives_the_fleet = |envelope: &Envelope| {
        let data: serde_json::Value = serde_json::from_str(envelope.data.get()).unwrap();
        let seed = Seed(data["seed"].as_str().unwrap().parse().unwrap());
        *game.stage() == Stage::Waiting(Fleet::random(SCHOOL, &mut seed.rng()))
    };
    assert!(gives_the_fleet(&game.write()));
    assert!(!gives_the_fleet(&sea_for_backup(&game.write()).unwrap().0));
}

#[test]
fn a_fleet_that_is_used_again_online_leaves_the_logbook_and_the_other_games_of_a_backup() {
    let mut game = started(CADET, 1);
    let mut lost = game.clone();
    play(&mut lost, &[Action::Resign(Side::First)]);
    let mut logbook = Logbook::default();
    logbook.enter(lost.battle().unwrap(), Level::Cadet);
    let online = [Action::SetOpponent(Opponent::Online), Action::PlaceAs(fleet()), Action::Start];
    play(&mut game, &[&[Action::PutAside][..], &online].concat());

    let kept = Logbook::read(&sea_logbook_for_backup(&logbook.write(), &[game.write()]).unwrap()).unwrap();
    assert_eq!((kept.fleets(SCHOOL), kept.tally(SCHOOL, Level::Cadet).losses), (&[][..], 1));
    assert!(!sea_for_backup(&game.write()).unwrap().0.data.get().contains(&fleet().to_string()));
}

#[test]
fn a_game_with_nothing_online_goes_into_a_backup_as_it_is() {
    let stored = players_turn(1).write();
    assert_eq!(sea_for_backup(&stored).unwrap(), (stored, Vec::new()));
}
