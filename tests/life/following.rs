use kletka::life::{
    Action, Board, CameraFollower, Caption, Game, Point, Rect, Stamp, Turn, formats::Pattern,
};

use crate::{figure, game_of, new_game, play};

/// A game on a phone.
pub struct Watched {
    pub game: Game,
    pub follower: CameraFollower,
}

impl Watched {
    pub fn new(game: Game) -> Self {
        let mut follower = CameraFollower::new(&game);
        follower.resize(&game, [370.0, 380.0], [0.0, 40.0]);
        Self { game, follower }
    }

    pub fn act(&mut self, action: Action) {
        play(&mut self.game, [action]);
        self.follower.update(&self.game);
    }

    pub fn step(&mut self, generations: usize) {
        for _ in 0..generations {
            self.act(Action::Step);
        }
    }

    fn view(&self) -> Rect {
        self.follower.camera().view()
    }

    pub fn cells_in_view(&self) -> u128 {
        self.game.board().cells.clipped(self.view()).population()
    }
}

#[test]
fn a_spaceship_is_tracked_without_zooming() {
    for name in ["Glider", "Copperhead", "Heavyweight spaceship"] {
        let mut watched = Watched::new(game_of(figure(name)));
        let scale = watched.follower.camera().scale();
        for _ in 0..300 {
            watched.step(1);
            assert_eq!(watched.cells_in_view(), watched.game.population(), "{name}");
        }
        assert_eq!(watched.follower.camera().scale(), scale, "{name}");
    }
}

#[test]
fn the_r_pentominos_ash_stays_in_view_and_its_six_gliders_go() {
    let mut stepped = Watched::new(game_of(figure("R-pentomino")));
    let mut jumped = Watched::new(game_of(figure("R-pentomino")));
    stepped.step(1103);
    jumped.act(Action::GoTo(1103));
    for watched in [stepped, jumped] {
        assert_eq!(watched.cells_in_view(), 116 - 6 * 5);
        assert!(watched.view().width() < 200, "{:?}", watched.view());
    }
}

#[test]
fn a_gun_stays_large_with_gliders_in_view_whichever_way_it_fires() {
    let mut gun = Stamp::of(&figure("Gosper glider gun").cells).unwrap();
    for turn in [[Turn::Clockwise; 4].as_slice(), &[Turn::Mirror], &[Turn::Clockwise; 3]].concat() {
        gun = gun.turned(turn);
        let mut watched = Watched::new(game_of(Board { cells: gun.cells().clone(), ..figure("Block") }));
        watched.step(600);
        assert!(watched.view().covers(gun.frame()) && watched.view().width() < 70, "{:?}", watched.view());
        assert!(watched.cells_in_view() >= 36 + 2 * 5);
    }
}

#[test]
fn a_puffer_is_kept_whole() {
    let mut watched = Watched::new(game_of(figure("Blinker puffer")));
    watched.step(500);
    assert_eq!(watched.cells_in_view(), watched.game.population());
}

#[test]
fn panning_ends_the_following_and_follow_takes_it_up_again() {
    let mut watched = Watched::new(game_of(figure("Glider")));
    watched.follower.look(&watched.game, |camera| camera.pan([3.0, 0.0]));
    watched.step(200);
    assert_eq!((watched.follower.follows(), watched.cells_in_view()), (false, 0));
    watched.follower.follow(&watched.game);
    watched.step(200);
    assert_eq!((watched.follower.follows(), watched.cells_in_view()), (true, 5));
}

#[test]
fn drawing_leaves_the_camera_alone_and_reset_brings_it_back() {
    let mut watched = Watched::new(game_of(figure("Acorn")));
    watched.act(Action::GoTo(3000));
    watched.act(Action::Reset);
    let view = watched.view();
    assert!(view.width() < 30 && watched.cells_in_view() == 7);
    watched.act(Action::Press(view.corner() + Point::new(1, 1)));
    assert_eq!(watched.view(), view);
}

#[test]
fn the_view_comes_back_after_a_battle() {
    let mut watched = Watched::new(new_game());
    watched.follower.look(&watched.game, |camera| camera.zoom(3.0, [20.0, 20.0]));
    let camera = watched.follower.camera();
    watched.act(Action::Battle { computer: None });
    assert!(watched.view().covers(Rect::sized(20, 20)));
    watched.act(Action::BackToClassic);
    assert_eq!((watched.follower.camera(), watched.follower.follows()), (camera, false));
}

#[test]
fn the_board_is_in_view_after_a_battle_that_was_on_when_the_page_opened() {
    let mut game = new_game();
    let mut follower = CameraFollower::new(&game);
    play(&mut game, [Action::Battle { computer: None }]);
    follower.update(&game);
    follower.resize(&game, [370.0, 380.0], [0.0, 40.0]);
    let mut watched = Watched { game, follower };
    watched.act(Action::BackToClassic);
    assert!(watched.view().covers(Rect::sized(20, 20)), "{:?}", watched.view());
}

#[test]
fn the_board_is_in_view_after_a_battle_in_which_the_window_has_shrunk() {
    let mut watched = Watched::new(new_game());
    watched.act(Action::Battle { computer: None });
    watched.follower.resize(&watched.game, [200.0, 150.0], [40.0, 0.0]);
    watched.act(Action::BackToClassic);
    assert!(watched.view().covers(Rect::sized(20, 20)), "{:?}", watched.view());
}

#[test]
fn a_ship_is_followed_to_the_last_generation_and_back() {
    for name in ["Glider", "Heavyweight spaceship"] {
        let mut watched = Watched::new(game_of(figure(name)));
        for generation in [1 << 60, 1 << 59, 999_999_999_999_999_999, 5] {
            watched.act(Action::GoTo(generation));
            assert_eq!(watched.cells_in_view(), watched.game.population(), "{name} at {generation}");
        }
    }
}

#[test]
fn a_board_that_is_brought_back_is_in_view_wherever_the_player_was_looking() {
    let mut watched = Watched::new(game_of(figure("Block")));
    watched.act(Action::open(figure("Glider")));
    watched.follower.look(&watched.game, |camera| camera.pan([5000.0, 0.0]));
    watched.act(Action::Undo);
    assert_eq!(watched.cells_in_view(), 4);
}

/// Two gliders that fly right and down, 1000 cells apart, so that the pattern's middle at (500, 500) is empty.
fn two_gliders(commands: &str) -> Watched {
    let Board { cells, .. } = figure("Glider");
    let board = Board { cells: cells.union(&cells.moved(Point::new(998, 998))), ..figure("Glider") };
    let mut watched = Watched::new(new_game());
    watched.act(Action::open(Pattern { board, caption: Caption::new("", "", &format!("[[ {commands} ]]")) }));
    watched
}

impl Watched {
    pub fn middle(&self) -> Point {
        let camera = self.follower.camera();
        camera.cell_at(camera.middle())
    }
}

#[test]
fn x_and_y_count_from_the_middle_of_the_pattern() {
    let watched = two_gliders("X -495 Y -490 Z 4");
    assert_eq!((watched.middle(), watched.follower.camera().scale()), (Point::new(5, 10), 4.0));
    assert_eq!((watched.cells_in_view(), watched.follower.follows()), (5, false));
}

#[test]
fn commands_that_would_show_none_of_the_pattern_give_way_to_all_of_it() {
    for commands in ["ZOOM 8", "X 500 Y -500 ZOOM 8", "X 2000000000", "ZOOM 8 TRACK 1/4 1/4"] {
        let watched = two_gliders(commands);
        assert_eq!((watched.cells_in_view(), watched.follower.follows()), (10, true), "{commands}");
    }
}

#[test]
fn track_moves_the_camera_with_the_generations_also_after_a_zoom() {
    let mut watched = two_gliders("X -499 Y -499 ZOOM 8 TRACK 1/4 0.25");
    watched.step(40);
    assert_eq!(watched.middle(), Point::new(11, 11));
    watched.follower.look(&watched.game, |camera| camera.zoom(2.0, camera.middle()));
    watched.act(Action::GoTo(1 << 60));
    assert_eq!(watched.middle(), Point::new((1 << 58) + 1, (1 << 58) + 1));
    watched.act(Action::Reset);
    assert_eq!((watched.middle(), watched.follower.camera().scale()), (Point::new(1, 1), 16.0));
}

#[test]
fn a_track_that_loses_the_pattern_gives_way_to_following_it() {
    let mut watched = two_gliders("X -499 Y -499 ZOOM 8 TRACK -1 0");
    assert_eq!(watched.cells_in_view(), 5);
    watched.step(100);
    assert_eq!(watched.cells_in_view(), 10);
}
