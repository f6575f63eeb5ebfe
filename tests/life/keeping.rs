use kletka::{
    life::{Action, Caption, Game, formats::Pattern},
    rng::Seed,
};

use crate::{figure, new_game, play, reloaded};

#[test]
fn the_caption_the_colours_and_the_start_of_the_run_survive_a_reload() {
    let pattern =
        Pattern { board: figure("Acorn"), caption: Caption::new("<b>", "Я", "[[ STOP 9 ]]\nTwo\nlines") };
    let mut game = new_game();
    game.set_ages(true);
    play(&mut game, [Action::open(pattern.clone()), Action::GoTo(700)]);
    let mut game = Game::new(reloaded(&game.saved()), Seed(2));
    assert_eq!((game.generation(), game.settings().ages), (700, true));
    play(&mut game, [Action::Reset]);
    assert_eq!(game.pattern(), pattern);
}
