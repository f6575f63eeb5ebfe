//! Choosing a move, its preview, undo and the replay.

use kletka::{
    life::{
        battle::Colour::{Black, White},
        duel::{
            Action::{ClearDraft, Confirm, Pass, Press, Rematch, Replay, Resume, Start, Undo},
            Cell, Draft, Duel, Event, Fate, Level, Move, Opponent, Outcome, Refusal, Screen, Table,
            random_move,
        },
    },
    rng::Seed,
};

use super::{act, against, at, duel, let_the_computer_move};

fn two_blocks() -> Table {
    Table::new(duel(&["ww..bb", "ww..bb"]))
}

#[test]
fn a_press_on_a_live_cell_chooses_to_kill_it_and_a_second_takes_that_back() {
    let mut table = two_blocks();
    for (action, draft) in [
        (Press(at(0, 0)), Draft::Kill(at(0, 0))),
        (Press(at(4, 0)), Draft::Kill(at(4, 0))),
        (Press(at(4, 0)), Draft::Empty),
        (Pass, Draft::Pass),
        (Pass, Draft::Empty),
        (Pass, Draft::Pass),
        (ClearDraft, Draft::Empty),
    ] {
        act(&mut table, &[action]);
        assert_eq!(table.preview().draft, draft);
    }
    assert_eq!(table.act(Confirm), Err(Refusal::NothingChosen));
    assert_eq!(table, two_blocks());
}

#[test]
fn a_birth_keeps_the_two_latest_sacrifices_and_can_be_moved() {
    let mut table = two_blocks();
    let [first, second, third] = [at(0, 0), at(1, 0), at(0, 1)];
    act(&mut table, &[Press(at(9, 9))]);
    for (pressed, sacrifices) in [
        (first, vec![first]),
        (second, vec![first, second]),
        (third, vec![second, third]),
        (at(8, 8), vec![second, third]),
        (second, vec![third]),
    ] {
        act(&mut table, &[Press(pressed)]);
        assert_eq!(table.preview().draft.removed(), sacrifices);
    }
    assert_eq!(table.act(Confirm), Err(Refusal::NeedsSacrifices));
    assert_eq!(table.act(Press(at(0, 2))), Err(Refusal::NotOwnSacrifice), "the second sacrifice is missed");
    let birth = Move::Birth { cell: at(8, 8), sacrifices: [third, first] };
    assert_eq!(act(&mut table, &[Press(first)]), Event::Shown);
    assert_eq!(table.preview().draft, birth.into());
    assert_eq!(table.act(Press(at(4, 0))), Err(Refusal::NotOwnSacrifice));
    assert_eq!(table.preview().draft, birth.into());
    act(&mut table, &[Press(at(8, 8)), Press(at(4, 0))]);
    assert_eq!(table.preview().draft, Draft::Kill(at(4, 0)));
}

#[test]
fn the_preview_shows_the_births_deaths_and_counts_that_confirming_brings() {
    for seed in 0..20 {
        let mut table = Table::new(Duel::new(Seed(seed), Opponent::Person));
        let mut rng = Seed(seed).rng();
        while !table.shows_a_result() {
            let draft = Draft::from(random_move(table.duel().position(), &mut rng));
            let presses: Vec<_> = draft.added().into_iter().chain(draft.removed()).map(Press).collect();
            act(&mut table, if presses.is_empty() { &[Pass] } else { &presses });
            let preview = table.preview();
            act(&mut table, &[Confirm]);

            let (field, passed) = (table.duel().position().field, preview.position.field.next_generation());
            assert_eq!(preview.next_counts(), field.counts());
            for cell in Cell::all() {
                let foreseen = match preview.fate(cell) {
                    Fate::IsBorn(colour) | Fate::Survives(colour) => Some(colour),
                    Fate::StaysEmpty | Fate::Dies(_) => None,
                };
                assert_eq!(foreseen, field.owner(cell));
                assert_eq!(preview.is_affected(cell), passed.owner(cell) != foreseen);
            }
        }
    }
}

#[test]
fn a_killed_cell_is_shown_dying_unless_its_neighbours_bear_it_again() {
    let mut table = Table::new(duel(&["wb..b", "ww"]));
    act(&mut table, &[Press(at(1, 0))]);
    let fates = [at(0, 0), at(1, 0), at(2, 0), at(4, 0)].map(|cell| table.preview().fate(cell));
    assert_eq!(fates, [Fate::Survives(White), Fate::IsBorn(White), Fate::StaysEmpty, Fate::Dies(Black)]);
    act(&mut table, &[Press(at(4, 0))]);
    assert_eq!(table.preview().fate(at(4, 0)), Fate::Dies(Black));
}

#[test]
fn a_finished_duel_previews_no_generation_and_takes_no_move() {
    let mut table = Table::new(duel(&["", "www..b"]));
    assert_eq!(act(&mut table, &[Pass, Confirm]), Event::Ended(Outcome::Won(White)));
    assert_eq!(table.preview().fate(at(1, 0)), Fate::Survives(White));
    assert_eq!(table.act(Pass), Err(Refusal::DuelIsOver));
}

#[test]
fn the_computers_move_is_previewed_and_no_person_can_change_or_confirm_it() {
    let mut table = against(Level::Medium, White);
    assert_eq!(table.computer_confirms(), Err(Refusal::NothingChosen));
    let turn = table.computer_turn().unwrap();
    table.computer_chooses(&turn, turn.choose());
    assert_eq!((table.preview().draft, table.computer_turn()), (turn.choose().into(), None));
    for action in [Press(at(0, 0)), Pass, ClearDraft, Confirm] {
        assert_eq!(table.act(action), Err(Refusal::ComputersTurn));
    }
    assert_eq!(table.computer_confirms(), Ok(Event::Moved(turn.choose())));
    act(&mut table, &[Pass]);
    assert_eq!(table.computer_confirms(), Err(Refusal::NothingChosen));
}

#[test]
fn undo_takes_back_a_move_with_the_computers_reply_and_leaves_it_chosen() {
    let mut table = against(Level::Easy, White);
    let_the_computer_move(&mut table);
    assert_eq!(table.act(Undo), Err(Refusal::NothingToUndo));
    act(&mut table, &[Pass]);
    let before = table.clone();
    act(&mut table, &[Confirm]);
    let_the_computer_move(&mut table);
    act(&mut table, &[Undo]);
    assert_eq!((table.duel(), table.preview()), (before.duel(), before.preview()));
}

#[test]
fn undo_first_takes_back_a_move_that_is_only_being_chosen() {
    let mut table = against(Level::Easy, Black);
    for _ in 0..2 {
        act(&mut table, &[Pass, Confirm]);
        let_the_computer_move(&mut table);
    }
    act(&mut table, &[Press(at(0, 0))]);
    for expected in [(4, Draft::Empty), (2, Draft::Pass), (0, Draft::Pass)] {
        act(&mut table, &[Undo]);
        assert_eq!((table.duel().moves().len(), table.preview().draft), expected);
    }
}

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut table = against(Level::Easy, Black);
    act(&mut table, &[Pass, Confirm]);
    let turn = table.computer_turn().unwrap();
    act(&mut table, &[Undo, ClearDraft]);
    table.computer_chooses(&turn, turn.choose());
    assert_eq!(table, against(Level::Easy, Black));
}

#[test]
fn two_people_have_no_undo() {
    let mut table = two_blocks();
    act(&mut table, &[Pass, Confirm]);
    assert_eq!(table.act(Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_replay_shows_each_position_with_its_move_and_leaves_the_duel_alone() {
    let mut table = against(Level::Easy, Black);
    assert_eq!(table.act(Replay(0)), Err(Refusal::NothingToReplay));
    act(&mut table, &[Pass]);
    let first = table.preview();
    act(&mut table, &[Confirm]);
    let played = table.clone();

    act(&mut table, &[Replay(0)]);
    assert_eq!((table.preview(), table.computer_turn()), (first, None));
    assert_eq!(table.act(Confirm), Err(Refusal::InReplay));
    act(&mut table, &[Replay(99)]);
    assert_eq!((table.screen(), table.preview()), (Screen::Replay(1), played.preview()));
    act(&mut table, &[Resume]);
    assert_eq!(table, played);
}

#[test]
fn another_tabs_duel_ends_a_replay() {
    let mut table = two_blocks();
    act(&mut table, &[Pass, Confirm, Replay(1)]);
    table.follow(two_blocks().duel().clone());
    assert_eq!(table, two_blocks());
}

#[test]
fn a_duel_is_under_way_from_a_persons_first_move_to_its_end() {
    let mut table = against(Level::Hard, White);
    let_the_computer_move(&mut table);
    assert!(!table.duel().is_under_way());
    act(&mut table, &[Pass, Confirm]);
    assert!(table.duel().is_under_way());

    let mut table = Table::new(duel(&["w.b"]));
    act(&mut table, &[Pass, Confirm]);
    assert!(!table.duel().is_under_way());
}

#[test]
fn a_rematch_changes_the_colours_and_the_board() {
    let mut table = two_blocks();
    act(&mut table, &[Start(Opponent::Computer { level: Level::Hard, colour: Black })]);
    let first = table.duel().position().field;
    act(&mut table, &[Rematch]);
    assert_eq!(table.duel().opponent(), Opponent::Computer { level: Level::Hard, colour: White });
    assert_ne!(table.duel().position().field, first);
}
