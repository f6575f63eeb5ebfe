use kletka::{
    life::{
        Action, AtWalls, Board, Control, Edges, Lift, MAX_UNDO_STEPS, Placing, Point, Rect, Refusal, Size,
        Stamp, Turn, formats::read, memory, read_count,
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{cells, common::seeded, figure, game_of, land, new_game, play, press, reference, try_act};

fn glider() -> Stamp {
    Stamp::of(&figure("Glider").cells).unwrap()
}

fn random() -> Action {
    Action::Random { view: Rect::sized(30, 30) }
}

fn actions() -> impl Strategy<Value = Action> {
    let point = || (-3..24i64, -3..24i64).prop_map(|(x, y)| Point::new(x, y));
    let area = move || (point(), point()).prop_map(|(a, b)| Rect::spanning(a, b));
    let size = || (1..70u32, 1..70u32).prop_map(|(width, height)| Size::new(width, height));
    let edges =
        prop_oneof![size().prop_map(Edges::Walls), size().prop_map(Edges::Wrap), Just(Edges::Endless)];
    let plain = [
        random(),
        Action::Clear,
        Action::Step,
        Action::Step,
        Action::StepBack,
        Action::Reset,
        Action::Undo,
        Action::Redo,
        Action::StartOrPause,
        Action::open(figure("Gosper glider gun")),
        Action::SetRule("B036/S23".parse().unwrap()),
    ];
    prop_oneof![
        6 => prop::sample::select(plain.to_vec()),
        2 => point().prop_map(Action::Press),
        1 => point().prop_map(Action::DragTo),
        1 => size().prop_map(Action::NewGrid),
        1 => area().prop_map(Action::Erase),
        1 => (0..400u64).prop_map(Action::GoTo),
        1 => edges.prop_map(|edges| Action::SetEdges { edges, may_cut: true }),
        1 => (point(), prop::collection::vec(point(), 0..9)).prop_map(|(anchor, lifted)| Action::Place(Placing { stamp: glider(), anchor, lifted: Lift { cells: lifted.into_iter().collect(), ..Lift::default() } }, Some(AtWalls::CutThemOff))),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_sequence_of_edits_undoes_to_its_start_and_redoes_to_its_end(actions in prop::collection::vec(actions(), 0..30)) {
        let mut game = new_game();
        for action in actions {
            _ = game.act(action); game.tick();
            land(&mut game);
        }
        let end = game.board().clone();
        let mut undone = 0;
        while try_act(&mut game, Action::Undo).is_ok() {
            undone += 1;
        }
        prop_assert_eq!(game.board(), &Board::default());
        play(&mut game, vec![Action::Redo; undone]);
        prop_assert_eq!(game.board(), &end);
    }

    #[test]
    fn presses_and_steps_match_the_plain_reference((board, rule, grid) in reference::trials(reference::two_state_rules()), moves in prop::collection::vec(prop::option::of((0..66i64, 0..66i64)), 0..8)) {
        let mut game = game_of(board.clone());
        let mut world = reference::world(&board);
        for one in moves {
            match one.map(|(x, y)| Point::new(x, y)) {
                None => world = reference::step(&world, &rule, grid, game.generation()),
                Some(cell) if world.remove(&cell).is_none() && board.edges.area().contains(cell) => _ = world.insert(cell, 1),
                Some(_) => {}
            }
            play(&mut game, [one.map_or(Action::Step, |(x, y)| press(x, y))]);
            prop_assert_eq!(&reference::world(game.board()), &world);
        }
    }
}

#[test]
fn new_grid_takes_sides_from_1_to_4096_and_otherwise_leaves_the_board() {
    let mut game = new_game();
    play(&mut game, [press(1, 1)]);
    for size in [Size::new(0, 5), Size::new(5, 4097)] {
        assert_eq!(
            try_act(&mut game, Action::NewGrid(size)),
            Err(Refusal::SideOutOfRange { least: 1, most: 4096 })
        );
        assert_eq!(game.board().cells, cells(&[(1, 1)]));
    }
    play(&mut game, [Action::NewGrid(Size::new(1, 4096))]);
    assert_eq!(game.board(), &Board { edges: Edges::Walls(Size::new(1, 4096)), ..Board::default() });
}

#[test]
fn new_grid_can_be_undone() {
    let mut game = new_game();
    play(&mut game, [press(1, 1), Action::NewGrid(Size::new(7, 9)), Action::Undo]);
    assert_eq!(game.board(), &Board { cells: cells(&[(1, 1)]), ..Board::default() });
}

#[test]
fn random_fills_the_percentage_that_is_set() {
    let mut game = new_game();
    play(&mut game, [Action::NewGrid(Size::new(100, 100))]);
    for (percent, slack) in [(0, 0), (7, 120), (50, 200), (100, 0)] {
        game.set_percent(percent);
        play(&mut game, [random()]);
        assert!(game.board().cells.population().abs_diff(u128::from(percent) * 100) <= slack);
    }
}

#[test]
fn clear_resets_the_generation() {
    let mut game = new_game();
    play(&mut game, [random(), Action::Step, Action::Step, Action::Clear]);
    assert_eq!(game.board(), &Board::default());
}

#[test]
fn a_figure_lands_by_its_bottom_left_and_loses_what_is_cut_off() {
    let mut game = new_game();
    play(
        &mut game,
        [Action::Place(
            Placing { stamp: glider(), anchor: Point::new(5, 1), lifted: Lift::default() },
            Some(AtWalls::CutThemOff),
        )],
    );
    assert_eq!(game.board().cells, cells(&[(7, 0), (5, 1), (6, 1), (7, 1)]));
}

#[test]
fn a_stamp_turns_and_mirrors() {
    let hook = Stamp::of(&cells(&[(0, 0), (1, 0), (2, 0), (2, 1)])).unwrap();
    assert_eq!(hook.turned(Turn::Clockwise).cells(), &cells(&[(1, 0), (1, 1), (1, 2), (0, 2)]));
    assert_eq!(hook.turned(Turn::Mirror).cells(), &cells(&[(0, 0), (1, 0), (2, 0), (0, 1)]));
}

#[test]
fn a_drag_draws_without_gaps_or_erases_and_is_one_step_of_undo() {
    let mut game = new_game();
    play(&mut game, [press(0, 0), Action::DragTo(Point::new(9, 3))]);
    let line = game.board().cells.clone();
    assert!(line.population() == 10 && (0..10).all(|x| (0..4).any(|y| line.contains(Point::new(x, y)))));
    play(&mut game, [press(0, 0), Action::DragTo(Point::new(9, 3))]);
    assert!(game.board().cells.is_empty());
    play(&mut game, [Action::Undo]);
    assert_eq!(game.board().cells, line);
}

#[test]
fn four_steps_and_four_steps_back_restore_the_r_pentomino() {
    let mut game = game_of(figure("R-pentomino"));
    play(&mut game, [vec![Action::Step; 4], vec![Action::StepBack; 4]].concat());
    assert_eq!(game.board(), &figure("R-pentomino"));
    assert_eq!(game.check(Control::Rewind), Err(Refusal::AtTheStart));
}

#[test]
fn a_far_jump_can_be_stepped_back_reset_and_undone() {
    let mut game = game_of(figure("R-pentomino"));
    play(&mut game, [Action::GoTo(1104), Action::StepBack]);
    assert_eq!((game.board().generation, game.board().cells.population()), (1103, 116));
    play(&mut game, [Action::Reset]);
    assert_eq!(game.board(), &figure("R-pentomino"));
    play(&mut game, [Action::Undo]);
    assert_eq!(game.board().generation, 1103);
}

#[test]
fn history_keeps_to_its_bounds() {
    let mut game = new_game();
    play(&mut game, vec![press(0, 0); MAX_UNDO_STEPS + 50]);
    assert_eq!(std::iter::from_fn(|| try_act(&mut game, Action::Undo).ok()).count(), MAX_UNDO_STEPS);
    memory::set_room(60 * memory::MEGABYTE);
    play(&mut game, [vec![Action::NewGrid(Size::new(2048, 2048))], vec![random(); 25]].concat());
    assert!((memory::share() * 9 / 10..=memory::share()).contains(&memory::held()));
    drop(game);
    assert_eq!(memory::held(), 0);
}

#[test]
fn edges_that_would_cut_off_cells_ask_first() {
    let mut game = game_of(figure("Gosper glider gun"));
    let edges = Edges::Walls(Size::FIRST);
    let Err(Refusal::WouldCutOff(lost)) = try_act(&mut game, Action::SetEdges { edges, may_cut: false })
    else {
        panic!()
    };
    assert_eq!(game.board(), &figure("Gosper glider gun"));
    play(&mut game, [Action::SetEdges { edges, may_cut: true }]);
    assert_eq!(game.board().cells.population(), 36 - lost);
}

#[test]
fn on_the_endless_plane_random_fills_the_view_and_new_grid_brings_back_walls() {
    let mut game = game_of(figure("Block"));
    let view = Rect::new(Point::new(-5000, 70), 9000, 10);
    game.set_percent(100);
    play(&mut game, [Action::Random { view }]);
    assert_eq!(game.board().cells.population(), 4096 * 10);
    play(&mut game, [Action::NewGrid(Size::FIRST)]);
    assert_eq!(game.board(), &Board::default());
}

#[test]
fn birth_from_nothing_fills_a_bounded_board_and_leaves_the_background_out_of_an_endless_one() {
    let mut game = game_of(figure("Block"));
    play(&mut game, [Action::SetRule("B0/S".parse().unwrap()), Action::Step]);
    assert_eq!((game.population(), game.board().has_a_background()), (16, true));
    play(&mut game, [Action::NewGrid(Size::FIRST), Action::Step]);
    assert_eq!((game.population(), game.board().has_a_background()), (400, false));
}

#[test]
fn a_pattern_that_names_no_grid_opens_on_the_endless_plane_however_small_it_is() {
    let mut game = new_game();
    play(&mut game, [Action::open(figure("R-pentomino")), Action::GoTo(1103)]);
    assert_eq!((game.edges(), game.population()), (Edges::Endless, 116));
}

/// The browser tests expect the same cells of the page.
#[test]
fn the_same_seed_gives_the_same_soup_as_it_always_has() {
    let picture = |seed| {
        let soup = kletka::life::soup(Rect::sized(20, 20), 30, &mut Seed(seed).rng());
        let row = |y| (0..20).map(|x| if soup.contains(Point::new(x, y)) { 'O' } else { '.' }).collect();
        (0..20).map(row).collect::<Vec<String>>()
    };
    let released: Vec<_> = include_str!("../fixtures/v1/soup-of-seed-1.txt").lines().collect();
    assert_eq!(picture(1), released);
    assert_ne!(picture(2), released);
}

#[test]
fn counts_are_read_as_people_type_them() {
    for text in [
        "1500000",
        " 1,500,000 ",
        "1 500 000",
        "1\u{a0}500\u{a0}000",
        "1.500.000",
        "1.5e6",
        "15E5",
        "1.50e+6",
    ] {
        assert_eq!(read_count(text), Some(1_500_000), "{text}");
    }
    assert_eq!(["2^40", "10 ^ 3", "0"].map(read_count), [Some(1 << 40), Some(1000), Some(0)]);
    for text in
        ["1,5", "1,5e6", "1.000", "1.5", "1.25e1", "10,00", "1 0", ",000", "e3", "2^64", "-1", "soon", ""]
    {
        assert_eq!(read_count(text), None, "{text}");
    }
}

#[test]
fn an_edit_that_would_never_end_is_refused_but_a_vast_pattern_can_be_erased_whole() {
    let levels: String = (4..=50).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let vast = read(format!("[M2]\n$.**$.**$\n{levels}").as_bytes()).unwrap().board;
    let mut game = game_of(vast.clone());
    play(&mut game, [press(0, 0)]);
    assert_eq!(try_act(&mut game, Action::DragTo(Point::new(1 << 40, 0))), Err(Refusal::StrokeTooLong));
    assert_eq!(
        try_act(&mut game, Action::Erase(Rect::sized((1 << 40) + 2, 1 << 40))),
        Err(Refusal::TooLargeToEdit)
    );
    let edges = Edges::Walls(Size::new(2_000_000_000, 2_000_000_000));
    assert_eq!(try_act(&mut game, Action::SetEdges { edges, may_cut: true }), Err(Refusal::TooLargeToEdit));
    play(&mut game, [Action::Erase(vast.cells.bounds().unwrap())]);
    assert!(game.board().cells.is_empty());
}

#[test]
fn steps_that_come_before_the_worker_has_answered_add_up_and_leave_no_dead_undo() {
    let mut game = new_game();
    play(&mut game, [Action::NewGrid(Size::new(1024, 1024)), Action::Random { view: Rect::default() }]);
    play(&mut game, [Action::GoTo(20)]);
    let at_twenty = game.board().clone();
    for (actions, generation) in
        [(vec![Action::StepBack; 5], 15), (vec![Action::StepBack, Action::Step, Action::Step], 21)]
    {
        for action in actions {
            game.act(action).unwrap();
        }
        land(&mut game);
        assert_eq!(game.generation(), generation);
        play(&mut game, [Action::Undo]);
        assert_eq!(game.board(), &at_twenty);
    }
    game.act(Action::StepBack).unwrap();
    play(&mut game, [Action::Stop, Action::Undo]);
    assert_eq!(game.generation(), 0, "a step that was dropped is no step of undo");
}

#[test]
fn a_board_is_brought_back_from_behind_any_number_of_steps() {
    let mut game = game_of(figure("Glider"));
    play(&mut game, [Action::Step]);
    let (mine, edition) = (game.board().clone(), game.revision().edition);
    play(
        &mut game,
        [Action::open(figure("Blinker")), Action::Step, Action::open(figure("Pulsar")), Action::Step],
    );
    assert_eq!(try_act(&mut game, Action::UndoTo(edition + 100)), Err(Refusal::NothingToUndo));
    play(&mut game, [Action::UndoTo(edition)]);
    assert_eq!(game.board(), &mine);
    play(&mut game, [Action::Redo]);
    assert_eq!(game.board(), &figure("Blinker"));
}
