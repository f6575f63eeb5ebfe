use kletka::life::{
    Action, Board, Edges, Game, Landing, Point, Rect, Rule, Size, Speed, Verdict, soup, speed,
};

use crate::{figure, game_of, land, play, sandbox, try_act};

fn after(board: Board, steps: usize) -> Game {
    let mut game = game_of(board);
    play(&mut game, vec![Action::Step; steps]);
    game
}

#[test]
fn the_diehard_is_reported_dead_at_generation_130() {
    assert_eq!(after(figure("Diehard"), 129).sandbox().unwrap().verdict(), None);
    assert_eq!(
        after(figure("Diehard"), 140).sandbox().unwrap().verdict(),
        Some(Verdict::Dead { at: Some(130) })
    );
}

#[test]
fn a_blinker_has_period_two_and_a_block_is_still() {
    assert_eq!(
        after(figure("Blinker"), 2).sandbox().unwrap().verdict(),
        Some(Verdict::Oscillator { period: 2 })
    );
    assert_eq!(after(figure("Block"), 1).sandbox().unwrap().verdict(), Some(Verdict::Still));
}

#[test]
fn a_spaceship_has_a_period_and_a_speed() {
    let Some(Verdict::Spaceship { period, shift }) =
        after(figure("Lightweight spaceship"), 4).sandbox().unwrap().verdict()
    else {
        panic!()
    };
    assert_eq!((period, speed(period, shift)), (4, (1, 2)));
}

#[test]
fn a_glider_that_meets_a_wall_is_a_spaceship_no_more() {
    let walled = Board { edges: Edges::Walls(Size::new(8, 8)), ..figure("Glider") };
    assert_eq!(
        after(walled.clone(), 4).sandbox().unwrap().verdict(),
        Some(Verdict::Spaceship { period: 4, shift: Point::new(1, 1) })
    );
    assert_eq!(after(walled, 40).sandbox().unwrap().verdict(), Some(Verdict::Still));
}

#[test]
fn a_large_pattern_is_graphed_but_not_checked() {
    let blocks = Rect::sized(120, 120).points().filter(|cell| cell.x % 3 < 2 && cell.y % 3 < 2).collect();
    let game = after(Board::new(blocks, Rule::LIFE, Edges::Endless), 2);
    assert_eq!(
        (game.sandbox().unwrap().verdict(), game.populations().iter().collect::<Vec<_>>()),
        (None, vec![6400; 3])
    );
}

#[test]
fn the_fast_end_makes_many_generations_a_tick() {
    let mut game = game_of(figure("Acorn"));
    game.set_speed(Speed::FASTEST);
    play(&mut game, [Action::StartOrPause]);
    game.tick();
    land(&mut game);
    assert_eq!((game.board().generation, game.is_running()), (65_536, true));
}

#[test]
fn a_jump_that_was_given_up_does_not_land() {
    let start = Board::new(
        soup(Rect::sized(50, 50), 40, &mut kletka::rng::Seed(1).rng()),
        Rule::LIFE,
        Edges::Endless,
    );
    let mut game = game_of(start.clone());
    try_act(&mut game, Action::GoTo(1 << 30)).unwrap();
    let id = sandbox(&game).jump().unwrap().id;
    game.act(Action::Stop).unwrap();
    game.land(id, Landing::from(&figure("Block")));
    assert_eq!(game.board(), &start);
}
