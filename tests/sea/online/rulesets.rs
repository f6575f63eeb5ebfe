//! Classic and Salvo battles online, between honest sides and against a guest who lies about sinkings.

use kletka::sea::{
    Action, Area, Cell, Ending, Fleet, Ruleset, Side,
    online::{Answer, Breakdown, Foul, Keys, Message, Reply, Round, Transcript},
};

use super::{GUEST, HOST, World, secret};
use crate::{CLASSIC, SALVO, area, cell, common::reloaded, stacked};

fn at_battle(ruleset: Ruleset) -> World {
    let mut world = World::hosted_with(stacked(ruleset), 1);
    world.join(2);
    assert_eq!(world.game(GUEST).ruleset(), ruleset);
    world.act(GUEST, Action::PlaceAs(stacked(ruleset)));
    world.act(GUEST, Action::Start);
    world.settle();
    world
}

fn fire(world: &mut World, who: usize, volley: &[Cell]) {
    volley.iter().for_each(|&cell| world.act(who, Action::Shoot(cell)));
    if world.game(who).ruleset() == SALVO {
        world.act(who, Action::Fire);
    }
}

#[test]
fn a_battle_between_ships_that_touch_is_fought_to_a_verified_end_with_each_sinking_named() {
    let mut world = at_battle(CLASSIC);
    while world.exchange_a_shot() {
        world.reload(GUEST);
        world.settle();
    }
    assert!(world.online(HOST).is_verified() && world.online(GUEST).is_verified());
    let log = world.game(HOST).table().log().unwrap();
    // The last deck is the 42nd cell, and the starter reaches it one shot before the other side.
    assert_eq!(log.shots().len(), 83);
    assert_eq!(
        Vec::from_iter(log.wrecks(log.terms().starter).filter_map(|wreck| wreck.class)),
        CLASSIC.classes()
    );
}

#[test]
fn a_salvo_battle_can_end_in_a_verified_draw_and_have_its_rematch() {
    let mut world = at_battle(SALVO);
    let bows = area(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    let others = (stacked(SALVO).decks() - bows) | area(&[(9, 0), (9, 1), (9, 2)]);
    for volley in Vec::from_iter(others.cells().chain(bows.cells())).chunks(5).flat_map(|volley| [volley; 2])
    {
        let who = usize::from(world.open_cells(HOST).is_empty());
        fire(&mut world, who, volley);
        world.reload(who);
        world.settle();
    }
    for who in [HOST, GUEST] {
        assert_eq!(
            (world.game(who).table().ending(), world.online(who).is_verified()),
            (Some(Ending::Draw), true)
        );
        [Action::PlayAgain, Action::PlaceAtRandom, Action::Start]
            .into_iter()
            .for_each(|action| world.act(who, action));
    }
    world.settle();
    assert_eq!(world.game(HOST).actor().map(Side::other), world.game(GUEST).actor());
    assert!(world.game(HOST).battle().is_some() && world.game(HOST).actor().is_some());
}

/// A guest who has committed to the stacked fleet, and only ever misses.
struct Cheat {
    world: World,
    keys: Keys,
    round: Round,
}

impl Cheat {
    fn new(ruleset: Ruleset, shots: usize) -> Self {
        let world = World::hosted_with(stacked(ruleset), 1);
        let keys = Keys::new(secret(2), Some(world.invitation.key));
        let shots = (50..100).take(shots).collect();
        let round =
            Round { commitment: keys.commitment(0, stacked(ruleset).code()), shots, ..Round::default() };
        let mut cheat = Self { world, keys, round };
        cheat.publish();
        cheat
    }

    fn publish(&mut self) {
        let transcript = Transcript { rounds: vec![self.round.clone()], ..Transcript::default() };
        self.world.receive(HOST, &self.keys.seal(&Message::Transcript(Box::new(transcript))));
    }

    fn answer(&mut self, volley: &[(Cell, Reply)]) {
        fire(&mut self.world, HOST, &Vec::from_iter(volley.iter().map(|&(cell, _)| cell)));
        self.round
            .answers
            .extend(volley.iter().map(|&(cell, reply)| Answer { cell: cell.index() as u8, reply }));
        self.publish();
    }

    fn reveal(&mut self, fleet: Fleet) {
        self.world.act(HOST, Action::Resign(Side::First));
        self.round.reveal = Some(self.keys.reveal(0, fleet.code()));
        self.publish();
    }

    fn foul(&self) -> Option<Foul> {
        let Breakdown::Foul(foul) = reloaded(self.world.game(HOST)).table().online()?.breakdown()? else {
            panic!()
        };
        Some(foul)
    }
}

fn answered(answers: &[(Cell, Reply)]) -> Cheat {
    let mut cheat = Cheat::new(CLASSIC, 50);
    answers.chunks(1).for_each(|volley| cheat.answer(volley));
    cheat
}

/// The ship of this number has sunk, and lay to the right of this cell.
fn sunk(ship: u8, first_deck: Cell) -> Reply {
    Reply::SunkShip { ship, place: first_deck.index() as u8 * 2 }
}

#[test]
fn a_sinking_that_is_withheld_invented_or_misnamed_is_named_at_the_end() {
    let hits = |row, decks| Vec::from_iter((0..decks).map(|column| (cell(row, column), Reply::Hit)));
    let lies = [
        (hits(4, 1), (cell(4, 1), Reply::Hit)),
        (hits(0, 1), (cell(0, 1), sunk(4, cell(0, 0)))),
        (hits(2, 2), (cell(2, 2), sunk(3, cell(2, 0)))),
    ];
    for (truths, lie) in lies {
        let mut cheat = answered(&[&truths[..], &[lie]].concat());
        assert_eq!(cheat.foul(), None);
        cheat.reveal(stacked(CLASSIC));
        assert_eq!(cheat.foul(), Some(Foul::Lie(lie.0)));
    }
}

#[test]
fn a_sinking_that_cannot_have_been_ends_the_battle_at_once() {
    let destroyer = [(cell(4, 0), Reply::Hit), (cell(4, 1), sunk(4, cell(4, 0)))];
    assert_eq!(answered(&destroyer).foul(), None);
    let lies: [&[(Cell, Reply)]; 7] = [
        &[(cell(0, 0), sunk(0, cell(0, 0)))],
        &[(cell(0, 0), sunk(5, cell(0, 0)))],
        &[(cell(0, 9), sunk(2, cell(0, 9)))],
        &[(cell(0, 0), Reply::Sunk)],
        &[(cell(4, 2), sunk(2, cell(4, 0)))],
        &[(cell(0, 0), Reply::Hit), (cell(0, 1), sunk(4, cell(0, 0)))],
        &[(cell(0, 1), Reply::Miss), (cell(1, 0), Reply::Miss), (cell(0, 0), Reply::Hit)],
    ];
    for lie in lies {
        assert_eq!(
            answered(&[&destroyer[..], lie].concat()).foul(),
            Some(Foul::ImpossibleAnswers),
            "{lie:?}"
        );
    }
}

#[test]
fn two_equal_ships_that_have_changed_names_count_as_moved() {
    let swapped = stacked(CLASSIC).to_string().replace('c', "x").replace('d', "c").replace('x', "d");
    let mut cheat = answered(&[(cell(9, 9), Reply::Miss)]);
    cheat.reveal(Fleet::parse(CLASSIC, &swapped).unwrap());
    assert_eq!(cheat.foul(), Some(Foul::MovedShips));
}

#[test]
fn part_of_a_salvo_is_not_answered_and_a_shot_beyond_it_waits_for_the_next() {
    for (called, expected) in [(4, 0), (5, 5), (9, 5)] {
        let mut cheat = Cheat::new(SALVO, called);
        if !cheat.world.open_cells(HOST).is_empty() {
            cheat.answer(&[0, 1, 2, 3, 4].map(|column| (cell(9, column), Reply::Miss)));
        }
        let shot: Area = cheat.world.game(HOST).board_view(Side::First).unwrap().chart.shot();
        assert_eq!((shot.len(), cheat.foul()), (expected, None));
    }
}
