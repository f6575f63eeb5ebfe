use kletka::{
    necro::{
        Command, Difficulty, Dir,
        DisplacedBy::{self, Load, Save, Undo},
        EarlierGames, Game, MOST_EARLIER_GAMES, Setup, Source,
    },
    rng::Seed,
};

use crate::{CAST, common::reloaded, lane, world};

fn setup(seed: u64) -> Setup {
    Setup::fight(Source::LESSON, Seed(seed), Difficulty::Normal)
}

/// A game that has lasted so many frames. Games of different seeds have nothing in common.
fn game(seed: u64, frames: u32) -> Game {
    let opening = lane(&format!("{}N", "0".repeat(seed as usize)));
    played_on(&Game::with_opening(setup(seed), opening), None, frames)
}

fn played_on(game: &Game, first: Option<Command>, frames: u32) -> Game {
    let mut game = game.clone();
    for frame in 0..frames {
        game.step(first.filter(|_| frame == 0));
    }
    assert_eq!(game.world().ending(), None);
    game
}

fn listed(earlier: &EarlierGames) -> Vec<(u32, DisplacedBy)> {
    earlier.all().iter().map(|earlier| (earlier.game.world().frame, earlier.displaced_by)).collect()
}

fn holds(earlier: &EarlierGames, game: &Game) -> bool {
    earlier.all().iter().any(|earlier| earlier.game == *game)
}

#[test]
fn a_load_can_be_undone_after_play_has_resumed_and_after_a_reload_and_the_undo_loses_nothing() {
    let (save, long) = (game(1, 10), game(2, 900));
    let mut earlier = EarlierGames::default();
    earlier.keep(&long, Load, &save);
    earlier.keep(&save, Load, &save);
    let resumed = played_on(&save, None, 30);

    let mut earlier = reloaded(&earlier);
    assert_eq!([earlier.to_undo(Load, setup(3)), earlier.to_undo(Save, setup(1))], [None, None]);
    let undo = earlier.to_undo(Load, resumed.setup()).unwrap().clone();
    earlier.go_back_to(&undo, Some(&resumed), Some(&save));
    assert_eq!((undo.game, listed(&earlier)), (long, vec![(40, Undo)]));
}

#[test]
fn loads_are_undone_one_after_another_and_the_save_itself_is_not_listed() {
    let save = game(1, 10);
    let [long, short] = [900, 5].map(|frames| played_on(&save, None, frames));
    let mut earlier = EarlierGames::default();
    earlier.keep(&long, Load, &save);
    earlier.keep(&short, Load, &save);
    let mut playing = save.clone();
    for expected in [&short, &long] {
        let undo = earlier.to_undo(Load, playing.setup()).unwrap().clone();
        earlier.go_back_to(&undo, Some(&playing), Some(&save));
        playing = undo.game;
        assert_eq!(&playing, expected);
    }
    assert_eq!(listed(&earlier), [(15, Undo)]);
}

#[test]
fn a_replaced_save_can_be_played_many_times_or_put_back() {
    let (late, new) = (game(1, 900), game(2, 30));
    let mut earlier = EarlierGames::default();
    earlier.keep(&late, Save, &new);
    let undo = reloaded(&earlier).to_undo(Save, new.setup()).unwrap().clone();
    earlier.go_back_to(&undo, Some(&new), Some(&new));
    assert_eq!((&undo.game, listed(&earlier)), (&late, vec![(900, Save)]));
    earlier.undo_save(&undo, Some(&new));
    assert_eq!(listed(&earlier), [(30, Undo)]);
}

#[test]
fn no_number_of_stray_saves_or_loads_pushes_a_long_game_out() {
    let mut earlier = EarlierGames::default();
    let mut save = game(1, 30);
    for seed in 10..20 {
        earlier.keep(&game(seed, 1000), Load, &save);
    }
    let late = game(2, 600);
    earlier.keep(&late, Save, &save);
    for press in 0..30 {
        let next = played_on(&save, Some(Command::Turn(Dir::ALL[press % 4])), 20);
        earlier.keep(&save, Save, &next);
        save = next;
        let stray = played_on(&save, Some(CAST), 5);
        earlier.keep(&stray, Load, &save);
        assert!(holds(&earlier, &late) && holds(&earlier, &stray), "{press}");
    }
    assert_eq!(earlier.all().len(), MOST_EARLIER_GAMES);
}

#[test]
fn a_full_list_drops_a_finished_game_first_and_then_the_oldest() {
    let mut finished = Game::with_opening(setup(1), world(&["N00g"]));
    finished.step(Some(CAST));
    let save = game(1, 0);
    let mut earlier = EarlierGames::default();
    earlier.keep(&game(2, 100), Load, &save);
    earlier.keep(&finished, Load, &save);
    assert_eq!(reloaded(&earlier), earlier);
    for seed in 3..9 {
        earlier.keep(&game(seed, 100), Load, &save);
        assert_eq!([holds(&earlier, &finished), holds(&earlier, &game(2, 100))], [seed < 7, seed < 8]);
    }
}

#[test]
fn a_game_goes_beyond_another_from_the_frame_on_which_their_inputs_part() {
    let save = game(1, 50);
    let [idle, turned] = [None, Some(Command::Turn(Dir::Up))].map(|first| played_on(&save, first, 20));
    let pairs = [(&save, &idle), (&idle, &save), (&idle, &turned), (&turned, &idle), (&idle, &game(2, 70))];
    assert_eq!(pairs.map(|(game, other)| game.frames_beyond(other)), [0, 20, 20, 20, 70]);
}
