//! More than two states, in the editor, the drawing and the files.

use std::collections::BTreeSet;

use kletka::life::{
    Action, Board, Cells, Edges, Edit, Point, Raster, Rect, Rule, Shade, Stamp, Turn, Verdict,
    engine::Choice,
    formats::{Format, read, read_link, write, write_link, write_rle},
    identify::{Identity, NoApgcode, identify},
    shades,
};
use proptest::prelude::*;

use crate::{
    common::seeded,
    editor::{Page, at},
    game_of, play, press, reference, sandbox,
};

fn board(rule: &str, runs: &str) -> Board {
    read(format!("x = 0, y = 0, rule = {rule}\n{runs}!").as_bytes()).unwrap().board
}

fn page(rule: &str, runs: &str) -> Page {
    let mut page = Page::with(&[]);
    page.act(Action::open(board(rule, runs)));
    page
}

/// The runs of the cells from the origin on.
fn runs(board: &Board) -> String {
    let text = write_rle(&board.cells, Rect::sized(0, 0), &board.rule).unwrap();
    text.lines().skip(1).collect::<String>().replace('!', "")
}

#[test]
fn the_pen_draws_its_state_over_others_and_erases_its_own() {
    let mut game = game_of(board("345/2/4", "ABC"));
    game.set_pen(3);
    play(&mut game, [press(0, 0), press(2, 0), press(0, 1), Action::DragTo(at(1, 1))]);
    assert_eq!(runs(game.board()), "CB$2C");
    play(&mut game, [Action::SetRule("/2/3".parse().unwrap()), press(0, 0)]);
    assert_eq!((game.pen(), runs(game.board())), (1, "AB".into()));
}

#[test]
fn the_state_to_draw_does_not_carry_over_to_another_rule() {
    let mut game = game_of(board("345/2/4", "A"));
    game.set_pen(2);
    for (rule, pen) in [("WireWorld", 3), ("LifeHistory", 1), ("345/2/4", 2)] {
        play(&mut game, [Action::open(board(rule, "A"))]);
        assert_eq!(game.pen(), pen, "{rule}");
    }
}

#[test]
fn wireworld_is_drawn_with_wire_until_another_state_is_chosen() {
    let mut game = game_of(board("WireWorld", "B"));
    play(&mut game, [press(1, 0)]);
    game.set_pen(1);
    play(&mut game, [press(2, 0)]);
    assert_eq!(runs(game.board()), "BCA");
}

#[test]
fn another_family_keeps_the_live_cells_and_undo_brings_the_states_back() {
    for (from, cells, to, expected) in [
        ("LifeHistory", "ABCDEF", "Life", "obobo"),
        ("345/2/4", "ABCA", "LifeHistory", "A2.A"),
        ("345/2/4", "ABCA", "23/3/9", "ABCA"),
        ("Life", "obo", "/2/3", "A.A"),
        ("LifeHistory", "ABCDEF", "LifeSuper", "ABCDEF"),
        ("LifeSuper", "ACFGHXpA", "LifeHistory", "ACFA2BA"),
        ("LifeSuper", "GHIJpA", "Life", "obobo"),
        ("345/2/4", "ABCA", "R2,C3,S4-9,B4-6", "AB.A"),
        ("WireWorld", "ABCA", "345/2/4", "ABCA"),
        ("WireWorld", "ABCA", "/2/3", "4A"),
    ] {
        let mut game = game_of(board(from, cells));
        play(&mut game, [Action::SetRule(to.parse().unwrap())]);
        assert_eq!(runs(game.board()), expected);
        play(&mut game, [Action::Undo]);
        assert_eq!(game.board(), &board(from, cells));
    }
}

#[test]
fn a_selection_keeps_its_states_as_it_is_turned_and_uncovers_what_it_was_moved_over() {
    let mut page = page("LifeHistory", "AC.2B");
    page.edit([Edit::Select(Rect::sized(2, 1)), Edit::Turn(Turn::Mirror)]);
    assert_eq!(runs(page.game.board()), "CA.2B");
    page.edit(vec![Edit::Nudge(at(1, 0)); 3]);
    assert_eq!(runs(page.game.board()), "3.CA");
    page.edit(vec![Edit::Nudge(at(1, 0)); 2]);
    assert_eq!(runs(page.game.board()), "3.2BCA");
}

#[test]
fn history_that_is_pasted_on_a_plain_board_brings_only_its_live_cells() {
    let (mut page, copied) = (page("Life", ""), board("LifeHistory", "ABCD"));
    page.edit([Edit::Hold(Stamp::of(&copied.cells).unwrap().under(&copied.rule)), Edit::Press(at(0, 0))]);
    assert_eq!(runs(page.game.board()), "obo");
}

#[test]
fn a_hexagonal_pattern_turns_in_six_steps_and_runs_the_same_each_way() {
    let hexagons = board("B2/S34H", "2o$obo$b3o");
    let first = Stamp::of(&hexagons.cells).unwrap().under(&hexagons.rule);
    let future =
        |stamp: &Stamp| crate::run(&hexagons.with_cells(stamp.cells()), 9, Choice::Auto).population();
    let mut stamp = first.clone();
    for turns in 1..=6 {
        stamp = stamp.turned(Turn::Clockwise);
        assert_eq!(stamp == first, turns == 6);
        assert_eq!([future(&stamp), future(&stamp.turned(Turn::Mirror))], [future(&first); 2]);
    }
}

#[test]
fn history_counts_watches_and_identifies_the_live_cells() {
    let glider = board("LifeHistory", "BA$2.A$3A");
    let mut game = game_of(glider.clone());
    play(&mut game, vec![Action::Step; 4]);
    assert_eq!(game.population(), 5);
    assert!(game.board().cells.population() > 9);
    assert!(matches!(sandbox(&game).verdict(), Some(Verdict::Spaceship { period: 4, .. })));
    let Identity::Periodic(periodic) = identify(&glider, &mut |_| true) else { panic!("no period") };
    assert_eq!(periodic.apgcode.as_deref(), Ok("xq4_153"));
}

#[test]
fn a_ship_of_dying_cells_is_identified_without_an_apgcode() {
    let Identity::Periodic(periodic) = identify(&board("/2/3", "2A$2B"), &mut |_| true) else {
        panic!("no period")
    };
    assert_eq!(
        (periodic.period, periodic.shift, periodic.apgcode),
        (1, Point::new(0, -1), Err(NoApgcode::Rule))
    );
}

#[test]
fn a_super_pattern_keeps_all_its_states_in_files_links_and_the_store() {
    let all = "ABCDEFGHIJKLMNOPQRSTUVWXpA";
    let opened = board("LifeSuper", all);
    assert_eq!((opened.rule.to_string(), runs(&opened)), ("LifeSuper".into(), all.into()));
    assert_eq!(opened.population(), 13);
    for format in [Format::Rle, Format::Macrocell] {
        assert_eq!(read(write(&opened.clone().into(), format).unwrap().as_bytes()).unwrap().board, opened);
    }
    assert_eq!(read_link(&write_link(&opened.clone().into()).unwrap()).unwrap().board, opened);
    assert!(read(b"x = 1, y = 1, rule = LifeSuper\npB!").unwrap_err().to_string().contains("no state 26"));
}

#[test]
fn a_super_glider_keeps_its_colour_and_leaves_its_own_trail_or_none() {
    for (letter, expected) in [("I", vec![9, 10]), ("K", vec![11, 12]), ("Q", vec![17])] {
        let glider = board("LifeSuper", &".A$2.A$3A".replace('A', letter));
        let later = crate::run(&glider, 400, Choice::Auto);
        let states: BTreeSet<_> = later.cells.states().into_iter().map(|(_, state)| state).collect();
        assert_eq!((later.population(), Vec::from_iter(states)), (5, expected));
    }
}

#[test]
fn a_change_of_rule_is_said_to_lose_states_exactly_when_changing_back_gives_other_cells() {
    let rules = ["Life", "/2/3", "345/2/4", "R2,C4,S4-9,B4-6", "LifeHistory", "LifeSuper", "WireWorld"];
    let rules = rules.map(|text| text.parse::<Rule>().unwrap());
    for (from, to) in rules.iter().flat_map(|from| rules.iter().map(move |to| (from, to))) {
        for state in 1..from.states() as u8 {
            let cells = [(at(0, 0), 1), (at(1, 0), state)].into_iter().collect();
            let board = Board::new(cells, from.clone(), Edges::Endless);
            let back = from.adopt(&to.adopt(&board.cells, from), to);
            assert_eq!(board.loses_states_under(to), back != board.cells, "{from} to {to}, state {state}");
        }
    }
    assert!(board("WireWorld", "3C").loses_states_under(&Rule::LIFE));
    assert!(!board("LifeHistory", "3A").loses_states_under(&Rule::LIFE));
}

#[test]
fn only_two_states_can_bring_the_endless_plane_to_life() {
    let mut game = game_of(board("Life", "o"));
    let rule: Rule = "1/01/3".parse().unwrap();
    assert_eq!(
        crate::try_act(&mut game, Action::SetRule(rule)),
        Err(kletka::life::Refusal::Clash(kletka::life::Clash::B0NeedsBounds))
    );
    assert!(
        read(b"x = 1, y = 1, rule = 1/01/3\nA!").unwrap_err().to_string().contains("needs a bounded grid")
    );
    assert_eq!(game.edges(), Edges::Endless);
}

#[test]
fn each_state_has_a_colour_of_its_own_unless_only_the_live_cells_are_shown() {
    for rule in ["LifeHistory", "LifeSuper", "/2/3", "/2/25"].map(|text| text.parse::<Rule>().unwrap()) {
        let colours: BTreeSet<_> = (0..=255u8).filter_map(|state| rule.colour(state)).collect();
        assert_eq!(colours.len() + 1, usize::from(rule.states()));
    }
    let mut game = game_of(board("LifeHistory", "ABC"));
    let shown = |game: &_| {
        let (shade, raster) = shades(game, Rect::sized(3, 1), 0).remove(0);
        (shade, [0, 1, 2].map(|x| raster.state(at(x, 0))))
    };
    assert_eq!(shown(&game), (Shade::States, [1, 2, 3]));
    play(&mut game, [Action::ToggleMode]);
    assert_eq!(shown(&game), (Shade::Alive, [1, 0, 1]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_dot_shows_state_1_if_it_has_it_and_else_one_of_its_own(board in reference::boards(), shift in 0..3u8, left in -70..5i64) {
        let window = Rect::new(Point::new(left, -9), 90, 20);
        let (raster, world) = (Raster::new(&board.cells, window, shift), reference::world(&board));
        let mut painted = Cells::default().states();
        raster.each_run(&mut |start, length, state| painted.extend((0..length as i64).map(|x| (start + at(x, 0), state))));
        prop_assert_eq!(painted.len(), raster.lit());
        for (dot, state) in painted {
            let Point { x, y } = dot + window.corner();
            let cells = Rect::new(at(x << shift, y << shift), 1 << shift, 1 << shift).points();
            let states: Vec<_> = cells.filter_map(|cell| world.get(&cell).copied()).collect();
            prop_assert!(states.contains(&state) && (state == 1 || !states.contains(&1)));
        }
    }

    #[test]
    fn patterns_are_merged_and_counted_cell_by_cell(ours in reference::boards(), theirs in reference::boards()) {
        let (a, b) = (reference::world(&ours), reference::world(&theirs));
        let kept = |keep: &dyn Fn(&Point, &u8) -> bool| a.clone().into_iter().filter(|(cell, state)| keep(cell, state)).collect::<Cells>();
        prop_assert_eq!(ours.cells.union(&theirs.cells), a.clone().into_iter().chain(b.clone()).collect::<reference::World>().into_iter().collect::<Cells>());
        prop_assert_eq!(ours.cells.minus(&theirs.cells), kept(&|cell, _| !b.contains_key(cell)));
        prop_assert_eq!(ours.cells.unlike(&theirs.cells), kept(&|cell, state| b.get(cell) != Some(state)));
        prop_assert_eq!(ours.cells.odd_population(), kept(&|_, state| state % 2 == 1).population());
        prop_assert_eq!(ours.cells.highest_state(), u16::from(a.values().copied().max().unwrap_or(0)));
    }
}

#[test]
fn a_stroke_on_hexagons_leaves_no_gap() {
    for end in Rect::new(Point::new(-4, -4), 9, 9).points() {
        let mut game = game_of(board("B2/S34H", "20$o"));
        play(&mut game, [Action::Clear, Action::Press(Point::default()), Action::DragTo(end)]);
        let mut joined = vec![Point::default()];
        for _ in 0..8 {
            let steps = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)].map(|(x, y)| Point::new(x, y));
            let touched: Vec<_> = joined.iter().flat_map(|&cell| steps.map(|step| cell + step)).collect();
            for cell in touched {
                if game.board().cells.contains(cell) && !joined.contains(&cell) {
                    joined.push(cell);
                }
            }
        }
        assert!(joined.contains(&end), "{end:?}");
    }
}
