use kletka::{
    rng::Seed,
    sea::{Action, Area, Fleet, FleetError, Game, Layout, Level, Opponent, Refusal, Ship, Stage},
};
use proptest::prelude::*;

use crate::{FLEET, SCHOOL, area, common::seeded, fleet, play, started};

fn ship(decks: u8, row: i8, column: i8) -> Ship {
    Ship { decks, row, column, vertical: false }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_generated_fleet_is_legal(seed: u64, level in 0..4usize) {
        let ships = Level::ALL[level].place(SCHOOL, &mut Seed(seed).rng()).ships().to_vec();
        prop_assert_eq!(ships.iter().map(|ship| ship.decks).collect::<Vec<_>>(), SCHOOL.ships());
        let decks: Vec<_> = (0..10).flat_map(|index| ships[index].area().unwrap().cells().map(move |deck| (index, deck))).collect();
        for (a, b) in decks.iter().flat_map(|a| decks.iter().map(move |b| (a, b))).filter(|(a, b)| a.0 != b.0) {
            prop_assert!((a.1.row() - b.1.row()).abs().max((a.1.column() - b.1.column()).abs()) > 1);
        }
    }
}

#[test]
fn a_fleet_that_breaks_the_rules_is_refused_with_the_cause() {
    let with = |index: usize, symbol: &str| {
        Fleet::parse(SCHOOL, &format!("{}{symbol}{}", &FLEET[..index], &FLEET[index + 1..]))
    };
    assert_eq!(with(14, "#"), Err(FleetError::Misplaced));
    assert_eq!(with(99, "#"), Err(FleetError::WrongShips(SCHOOL.ships())));
    assert_eq!(with(99, "x"), Err(FleetError::Character('x')));
    assert_eq!(with(99, ""), Err(FleetError::Length(99)));
}

#[test]
fn start_waits_for_the_whole_fleet() {
    let mut game = Game::new(Seed(1));
    assert_eq!((game.stage(), game.opponent()), (&Stage::Choosing, Opponent::Computer(Level::Captain)));
    play(&mut game, &[Action::PlaceByHand]);
    for (index, ship) in fleet().ships().iter().copied().enumerate() {
        assert_eq!(game.act(Action::Start), Err(Refusal::FleetIsIncomplete));
        play(&mut game, &[Action::Put(index, ship)]);
    }
    play(&mut game, &[Action::Start]);
    assert!(game.battle().is_some());
}

#[test]
fn a_ship_may_not_touch_another_or_leave_the_board() {
    let mut layout = Layout::new(SCHOOL);
    layout.put(0, ship(4, 4, 3)).unwrap();
    let fits = [ship(3, 5, 7), ship(3, 0, 8), ship(3, -1, 0), ship(3, 6, 7)].map(|ship| layout.fits(1, ship));
    assert_eq!(fits, [false, false, false, true]);
    assert!(layout.fits(0, ship(4, 4, 4)), "a ship does not block itself");
}

#[test]
fn a_ship_turns_about_its_first_deck_or_stays() {
    let mut layout = Layout::new(SCHOOL);
    layout.put(1, ship(3, 2, 2)).unwrap();
    layout.turn(1).unwrap();
    assert_eq!(layout.decks(), area(&[(2, 2), (3, 2), (4, 2)]));
    layout.put(1, ship(3, 8, 2)).unwrap();
    let before = layout;
    assert_eq!((layout.turn(1), layout), (Err(Refusal::DoesNotFit), before));
}

#[test]
fn editing_ends_when_the_battle_starts() {
    let mut game = started(Opponent::Computer(Level::Cadet), 1);
    for action in [Action::Put(9, ship(1, 9, 9)), Action::Turn(0), Action::PlaceAtRandom] {
        assert_eq!(game.act(action), Err(Refusal::NotNow));
    }
}

#[test]
fn the_admiral_packs_tight_but_varies() {
    let mut rng = Seed(1).rng();
    let fleets: Vec<_> = (0..1000).map(|_| Level::Admiral.place(SCHOOL, &mut rng).decks()).collect();
    let open_water = |decks: Area| {
        (Area::ALL - decks.groups().filter(|ship| ship.len() > 1).collect::<Area>().halo()).len()
    };
    assert!(fleets.iter().all(|&decks| open_water(decks) >= 60));
    let busiest = Area::ALL.cells().map(|cell| fleets.iter().filter(|decks| decks.has(cell)).count()).max();
    assert!(busiest <= Some(720), "{busiest:?}");
}

#[test]
fn clearing_shuffling_and_moving_are_undone_one_by_one() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::PlaceAs(fleet())]);
    let mut layouts = Vec::new();
    for action in [Action::Put(9, ship(1, 9, 9)), Action::PlaceAtRandom, Action::PlaceByHand] {
        layouts.push(game.layout().copied());
        play(&mut game, &[action, Action::SetOpponent(Opponent::Person)]);
    }
    play(&mut game, &[Action::PlaceByHand]);
    while let Some(layout) = layouts.pop() {
        play(&mut game, &[Action::Undo]);
        assert_eq!(game.layout().copied(), layout);
    }
    assert_eq!(game.act(Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn one_ship_goes_back_to_the_dock_and_comes_back_by_undo() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::PlaceAs(fleet()), Action::Dock(2)]);
    assert_eq!(Vec::from_iter(game.layout().unwrap().docked()), [2]);
    play(&mut game, &[Action::Undo]);
    assert_eq!(game.layout().unwrap().fleet(), Some(fleet()));
}

#[test]
fn the_second_person_cannot_undo_into_the_firsts_layouts() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::SetOpponent(Opponent::Person), Action::PlaceAtRandom, Action::PlaceAtRandom]);
    play(&mut game, &[Action::Start, Action::Uncover, Action::PlaceByHand]);
    assert_eq!(game.act(Action::Undo), Err(Refusal::NothingToUndo));
}
