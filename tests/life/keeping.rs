use kletka::{
    life::{Action, Caption, Game, Rect, Saved, Size, formats::Pattern},
    rng::Seed,
    stored::Stored,
};

use crate::{figure, new_game, play};

fn reloaded(game: &Game) -> Game {
    Game::new(Saved::read(&game.saved().write()).unwrap(), Seed(2))
}

#[test]
fn the_caption_the_colours_and_the_start_of_the_run_survive_a_reload() {
    let pattern =
        Pattern { board: figure("Acorn"), caption: Caption::new("<b>", "Я", "[[ STOP 9 ]]\nTwo\nlines") };
    let mut game = new_game();
    game.set_ages(true);
    play(&mut game, [Action::open(pattern.clone()), Action::GoTo(700)]);
    let mut game = reloaded(&game);
    assert_eq!((game.generation(), game.settings().ages), (700, true));
    play(&mut game, [Action::Reset]);
    assert_eq!(game.pattern(), pattern);
}

#[test]
fn a_board_that_is_nearly_too_large_to_store_gives_up_its_start_first() {
    let mut game = new_game();
    play(
        &mut game,
        [Action::NewGrid(Size::new(256, 256)), Action::Random { view: Rect::default() }, Action::Step],
    );
    let has_start = |bytes| game.saved().within(bytes).map(|saved| saved.start.is_some());
    assert_eq!([20_000, 10_000, 5000].map(has_start), [Some(true), Some(false), None]);
}
