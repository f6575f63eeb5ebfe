use kletka::life::{Action, Board, Caption, Edges, Event, Game, Point, Provenance, Rect, Saved, Size};

use crate::{figure, new_game, play, read_pasted, reloaded};

const SOUP: Action = Action::Random { view: Rect::new(Point::new(0, 0), 9, 9) };

fn circuit() -> Board {
    read_pasted("x = 5, y = 1, rule = WireWorld\nBA3C!").unwrap().board
}

fn showing(board: Board) -> Game {
    let mut game = new_game();
    play(&mut game, [Action::open(board)]);
    game
}

fn set_rule(name: &str) -> Action {
    Action::SetRule(name.parse().unwrap())
}

fn replaced_by(game: &mut Game, action: Action) -> Option<Saved> {
    game.act(action).unwrap().into_iter().find_map(|event| match event {
        Event::Replaced { saved, .. } => Some(*saved),
        _ => None,
    })
}

fn merges(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::StatesMerged { .. }))
}

#[test]
fn a_drawing_is_handed_over_whatever_replaces_it() {
    let cut = Action::SetEdges { edges: Edges::Walls(Size::new(2, 2)), may_cut: true };
    for action in [Action::Clear, SOUP, Action::NewGrid(Size::new(9, 9)), Action::open(figure("Glider")), cut]
    {
        let mut game = new_game();
        play(&mut game, [Action::Press(Point::new(1, 1)), Action::DragTo(Point::new(9, 1))]);
        let drawing = game.saved();
        assert_eq!(drawing.provenance, Provenance::Edited);
        assert_eq!(replaced_by(&mut game, action), Some(drawing));
    }
}

#[test]
fn a_soup_is_not_handed_over_for_the_next_and_nor_is_a_blank_board() {
    let mut game = new_game();
    assert_eq!(replaced_by(&mut game, Action::open(Board::default())), None);
    play(&mut game, [SOUP, Action::Step, set_rule("B36/S23")]);
    assert_eq!(replaced_by(&mut game, SOUP), None);
    assert!(replaced_by(&mut game, Action::open(figure("Glider"))).is_some());
}

#[test]
fn typed_comments_are_an_edit_and_a_run_is_none_also_after_a_reload() {
    let mut game = showing(figure("Glider"));
    play(&mut game, [Action::Step]);
    assert_eq!(reloaded(&game.saved()).provenance, Provenance::Opened);
    play(&mut game, [Action::Describe(Caption::new("", "", "Mine"))]);
    assert_eq!(reloaded(&game.saved()).provenance, Provenance::Edited);
    play(&mut game, [Action::Undo]);
    assert_eq!(game.saved().provenance, Provenance::Opened);
}

#[test]
fn a_rule_that_merges_states_says_so_and_hands_over_the_board_from_before() {
    let history = read_pasted("x = 3, y = 1, rule = LifeHistory\nACD!").unwrap().board;
    let with_all_states = read_pasted("x = 2, y = 1, rule = LifeSuper\nGM!").unwrap().board;
    for (board, rule) in [(circuit(), "Life"), (history, "Life"), (with_all_states, "LifeHistory")] {
        let mut game = showing(board.clone());
        let (before, edition) = (game.saved(), game.revision().edition);
        let events = game.act(set_rule(rule)).unwrap();
        assert_eq!(
            events,
            [
                Event::Done,
                Event::Replaced { saved: before.into(), is_merged: true },
                Event::StatesMerged { edition }
            ]
        );
        play(&mut game, [Action::UndoTo(edition)]);
        assert_eq!(*game.board(), board);
    }
}

#[test]
fn a_walk_through_the_rules_and_back_loses_nothing_and_hands_over_one_board() {
    let mut game = showing(circuit());
    assert!(replaced_by(&mut game, set_rule("Life")).is_some());
    assert!(matches!(game.act(set_rule("B36/S23")).unwrap()[..], [Event::Done, Event::StatesMerged { .. }]));
    assert_eq!(game.act(set_rule("WireWorld")).unwrap(), [Event::Done]);
    assert_eq!(*game.board(), circuit());
}

#[test]
fn an_edit_or_a_step_under_the_other_rule_is_not_taken_back_with_the_rule() {
    for action in [Action::Press(Point::new(9, 9)), Action::Step] {
        let mut game = showing(circuit());
        play(&mut game, [set_rule("Life"), action]);
        let cells = game.board().cells.clone();
        assert!(!merges(&game.act(set_rule("WireWorld")).unwrap()));
        assert_eq!(game.board().cells, cells);
    }
}
