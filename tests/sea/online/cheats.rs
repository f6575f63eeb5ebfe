//! A guest whose page has been changed to cheat, against an honest host.

use kletka::sea::{
    Action, Area, Cell, Side,
    online::{Answer, Breakdown, Foul, Keys, Message, Reply, Round, Transcript},
};

use super::{GUEST, HOST, World, fleet_of, secret};
use crate::{area, cell, common::reloaded, fleet};

struct Cheat {
    world: World,
    keys: Keys,
    round: Round,
}

impl Cheat {
    /// It commits to `decks`, and will only ever miss.
    fn new(decks: Area) -> Self {
        let world = World::hosted(1);
        let keys = Keys::new(secret(2), Some(world.invitation.key));
        let shots = (Area::ALL - fleet_of(1).decks()).cells().map(|cell| cell.index() as u8).collect();
        let round = Round { commitment: keys.commitment(0, decks.bits()), shots, ..Round::default() };
        let mut cheat = Self { world, keys, round };
        cheat.publish();
        cheat
    }

    fn publish(&mut self) {
        self.tell(Transcript { rounds: vec![self.round.clone()], ..Transcript::default() });
    }

    fn tell(&mut self, transcript: Transcript) {
        self.world.receive(HOST, &self.keys.seal(&Message::Transcript(Box::new(transcript))));
    }

    /// The host shoots at each of `targets`, and is told that those in `decks` are hits.
    fn answer(mut self, targets: impl IntoIterator<Item = Cell>, decks: Area) -> Self {
        for target in targets {
            self.world.act(HOST, Action::Shoot(target));
            let reply = if decks.has(target) { Reply::Hit } else { Reply::Miss };
            self.round.answers.push(Answer { cell: target.index() as u8, reply });
            self.publish();
        }
        self
    }

    /// The host gives up, if the battle is not over, and the cheat reveals `decks`.
    fn reveal(mut self, decks: Area) -> Self {
        if self.world.game(HOST).actor().is_some() {
            self.world.act(HOST, Action::Resign(Side::First));
        }
        self.round.reveal = Some(self.keys.reveal(0, decks.bits()));
        self.publish();
        self
    }

    /// What the host says after a reload. A side that is caught wins nothing.
    fn foul(self) -> Option<Foul> {
        let game = reloaded(self.world.game(HOST));
        let Breakdown::Foul(foul) = game.table().online()?.breakdown()? else { panic!() };
        assert_eq!((game.table().winner(), game.table().series().second, game.actor()), (None, 0, None));
        Some(foul)
    }
}

#[test]
fn an_honest_guest_is_verified() {
    let decks = fleet().decks();
    let cheat = Cheat::new(decks).answer([cell(9, 9)].into_iter().chain(decks.cells()), decks).reveal(decks);
    assert!(cheat.world.online(HOST).is_verified());
    assert_eq!(cheat.foul(), None);
}

#[test]
fn a_lie_about_any_one_shot_is_named() {
    let decks = fleet().decks();
    for lie in [cell(0, 0), cell(2, 5), cell(4, 9), cell(8, 8)] {
        let mut told = decks;
        told.toggle(lie);
        let cheat = Cheat::new(decks).answer([cell(0, 1), lie, cell(6, 6)], told).reveal(decks);
        assert_eq!(cheat.foul(), Some(Foul::Lie(lie)));
    }
}

#[test]
fn a_ship_that_was_moved_is_named_though_every_answer_fits() {
    let moved = (fleet().decks() - area(&[(4, 9)])) | area(&[(9, 9)]);
    let cheat = Cheat::new(fleet().decks()).answer([cell(4, 9)], moved).reveal(moved);
    assert_eq!(cheat.foul(), Some(Foul::MovedShips));
}

#[test]
fn an_illegal_fleet_is_named() {
    let short = fleet().decks() - area(&[(4, 9)]);
    for decks in [short, short | area(&[(5, 8)]), Area::NONE] {
        assert_eq!(
            Cheat::new(decks).answer([cell(9, 9)], decks).reveal(decks).foul(),
            Some(Foul::IllegalFleet)
        );
    }
}

#[test]
fn answers_that_no_fleet_could_give_end_the_battle_at_once() {
    let corners = area(&[(0, 0), (1, 1)]);
    assert_eq!(
        Cheat::new(fleet().decks()).answer(corners.cells(), corners).foul(),
        Some(Foul::ImpossibleAnswers)
    );
}

#[test]
fn a_shot_off_the_board_or_made_twice_is_named() {
    let miss = (Area::ALL - fleet_of(1).decks()).cells().next().unwrap().index() as u8;
    for shots in [vec![200], vec![miss, miss]] {
        let mut cheat = Cheat::new(fleet().decks());
        cheat.world = World::hosted(1);
        cheat.round.shots = shots;
        cheat.publish();
        while let Some(target) = cheat.world.open_cells(HOST).cells().next() {
            cheat = cheat.answer([target], Area::NONE);
        }
        assert_eq!(cheat.foul(), Some(Foul::IllegalShot));
    }
}

#[test]
fn an_answer_that_is_taken_back_is_named() {
    let mut cheat = Cheat::new(fleet().decks()).answer([cell(0, 0)], fleet().decks());
    cheat.round.answers[0].reply = Reply::Miss;
    cheat.publish();
    assert_eq!(cheat.foul(), Some(Foul::ChangedStory));
}

#[test]
fn a_side_that_never_reveals_stays_unverified() {
    let cheat = Cheat::new(fleet().decks()).answer(fleet().decks().cells(), fleet().decks());
    let game = cheat.world.game(HOST);
    assert_eq!((game.table().winner(), cheat.world.online(HOST).is_verified()), (Some(Side::First), false));
    assert!(!game.can_play_again() && game.can_leave());
}

#[test]
fn a_win_counts_only_once_the_winners_fleet_is_checked() {
    let series = |cheat: &Cheat| reloaded(cheat.world.game(HOST)).table().series().second;
    let unchecked = || {
        let mut cheat = Cheat::new(fleet().decks()).answer([cell(9, 9)], Area::NONE);
        cheat.world.act(HOST, Action::Resign(Side::First));
        assert!(cheat.world.game(HOST).table().is_win_unchecked());
        cheat
    };
    let mut cheat = unchecked();
    assert_eq!(series(&cheat), 0);
    cheat.tell(Transcript { rounds: vec![cheat.round.clone()], has_left: true, ..Transcript::default() });
    assert_eq!((cheat.world.online(HOST).friend_has_left(), series(&cheat)), (true, 0));
    assert_eq!(series(&unchecked().reveal(fleet().decks())), 1);
}

#[test]
fn a_loser_cannot_take_a_win_away_by_hiding_the_fleet_or_by_a_foul_after_the_check() {
    let decks = fleet().decks();
    let cheat = Cheat::new(decks).answer(decks.cells(), decks);
    assert_eq!(cheat.world.game(HOST).table().series().first, 1);
    let mut cheat = cheat.reveal(decks);
    cheat.round.answers[0].reply = Reply::Miss;
    cheat.publish();
    assert_eq!(cheat.world.online(HOST).breakdown(), Some(Breakdown::Foul(Foul::ChangedStory)));
    assert_eq!(cheat.world.game(HOST).table().series().first, 1);
}

#[test]
fn an_answer_to_a_move_that_was_never_made_is_blamed_on_its_author() {
    let answer = Answer { cell: 55, reply: Reply::Miss };
    let mut to_another_cell = Cheat::new(fleet().decks());
    to_another_cell.world.act(HOST, Action::Shoot(cell(0, 0)));
    for mut cheat in [to_another_cell, Cheat::new(fleet().decks())] {
        cheat.round.answers.push(answer);
        cheat.publish();
        assert_eq!(cheat.foul(), Some(Foul::InventedMove));
    }
    let mut cheat = Cheat::new(fleet().decks());
    let rounds = Vec::from([5, 6].map(|number| Round { number, ..Round::default() }));
    cheat.tell(Transcript { rounds, ..Transcript::default() });
    assert_eq!(cheat.foul(), Some(Foul::InventedMove));
}

#[test]
fn a_move_that_is_invented_while_its_victim_is_away_is_blamed_on_its_author_too() {
    let mut cheat = Cheat::new(fleet().decks());
    cheat.round.answers.push(Answer { cell: 55, reply: Reply::Miss });
    let transcript = Transcript { rounds: vec![cheat.round.clone()], ..Transcript::default() };
    cheat
        .world
        .retained
        .insert(cheat.keys.topic(), cheat.keys.seal(&Message::Transcript(Box::new(transcript))));
    cheat.world.reload(HOST);
    cheat.world.settle();
    assert_eq!(cheat.foul(), Some(Foul::InventedMove));
}

#[test]
fn a_host_who_changes_their_share_of_the_toss_is_named() {
    let mut world = World::hosted(1);
    world.join(2);
    world.settle();
    world.place(GUEST, 2);
    let guests_transcript = world.traffic.last().unwrap().envelope.clone();
    world.receive(HOST, &guests_transcript);
    let keys = Keys::new(secret(1), None);
    let Ok((_, Message::Transcript(mut transcript))) = keys.open(&world.retained[&keys.topic()]) else {
        panic!()
    };
    transcript.seating.as_mut().unwrap().share[0] ^= 1;
    world.receive(GUEST, &keys.seal(&Message::Transcript(transcript)));
    assert_eq!(world.online(GUEST).breakdown(), Some(Breakdown::Foul(Foul::RiggedToss)));
}
