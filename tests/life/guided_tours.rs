//! A pattern's own tour: waypoints, pauses, captions and points of interest.

use kletka::life::{Action, Point};

use crate::{following::Watched, game_of_file, land};

/// Four blocks at the corners of a square of 41 cells a side.
fn watched(commands: &str) -> Watched {
    let blocks = "x = 41, y = 41\n2o37b2o$2o37b2o38$2o37b2o$2o37b2o!";
    Watched::new(game_of_file(&format!("#C [[ {commands} ]]\n{blocks}")))
}

impl Watched {
    /// The view's middle, from the pattern's, and the zoom.
    fn shot(&self) -> (Point, f64) {
        (self.middle() - self.game.bounds().unwrap().centre(), self.follower.camera().scale())
    }

    fn subtitle(&self) -> Option<String> {
        self.follower.subtitle(&self.game)
    }
}

#[test]
fn the_camera_goes_from_waypoint_to_waypoint_and_stays_at_the_last() {
    let mut watched = watched("X -20 Y -20 ZOOM 4 T 10 LINEAR ALL X 20 ZOOM 16 T 20 Y 20");
    let shots = [0, 5, 5, 5, 5, 50].map(|generations| {
        watched.step(generations);
        watched.shot()
    });
    let expected = [(-20, -20, 4), (0, -20, 8), (20, -20, 16), (20, 0, 16), (20, 20, 16), (20, 20, 16)];
    assert_eq!(shots, expected.map(|(x, y, scale)| (Point::new(x, y), f64::from(scale))));
}

#[test]
fn a_caption_is_shown_on_the_way_to_its_waypoint_and_holds_until_the_next_is_said() {
    let mut watched = watched(r#""Four blocks" T 2 "At #G of <b>#P</b>" T 4 T 6 """#);
    let said = [0, 1, 2, 2].map(|generations| {
        watched.step(generations);
        watched.subtitle().unwrap()
    });
    assert_eq!(said, ["Four blocks", "At 1 of <b>16</b>", "At 3 of <b>16</b>", ""]);
}

#[test]
fn a_pause_holds_the_run_while_the_camera_moves() {
    let mut watched = watched(r#"X -20 Y -20 ZOOM 8 PAUSE 2 LINEAR ALL X 20 "Over here" T 5"#);
    for x in [-20, 0] {
        assert!(watched.follower.is_pausing(&watched.game));
        assert_eq!((watched.shot().0.x, watched.subtitle().unwrap()), (x, "Over here".into()));
        watched.follower.wait(&watched.game, 1000);
    }
    assert_eq!((watched.follower.is_pausing(&watched.game), watched.shot().0.x), (false, 20));
}

#[test]
fn a_run_lands_on_each_waypoint_and_takes_the_pace_of_the_next() {
    let mut game = watched("AUTOSTART STEP 4 T 10 T 100 STEP 50").game;
    let generations = [(); 6].map(|()| {
        game.tick();
        land(&mut game);
        game.generation()
    });
    assert_eq!(generations, [4, 8, 10, 60, 100, 150]);
}

#[test]
fn the_tour_ends_when_the_player_takes_the_camera_and_follow_takes_it_up_again() {
    let mut watched = watched(r#"X -20 Y -20 ZOOM 8 PAUSE 9 "Wait" T 10 X 20"#);
    watched.follower.look(&watched.game, |camera| camera.pan([8.0, 0.0]));
    let shot = watched.shot();
    assert!(!watched.follower.is_pausing(&watched.game));
    watched.step(10);
    assert_eq!((watched.shot(), watched.subtitle(), watched.follower.follows()), (shot, None, false));
    watched.follower.follow(&watched.game);
    assert_eq!(watched.shot(), (Point::new(20, -20), 8.0));
}

#[test]
fn going_back_in_time_goes_back_in_the_tour() {
    let mut watched = watched("X -20 Y -20 ZOOM 8 T 10 X 20");
    watched.step(10);
    watched.act(Action::Reset);
    assert_eq!(watched.shot(), (Point::new(-20, -20), 8.0));
}

#[test]
fn a_point_of_interest_is_shown_when_it_is_asked_for() {
    let mut watched = watched(r#"POI X 20 Y 20 ZOOM 16 "A block" POI X -20 Y 20 ZOOM 32 POIT 7 POIPLAY"#);
    assert_eq!((watched.cells_in_view(), watched.subtitle()), (16, None));
    watched.follower.visit(&watched.game, 0);
    assert_eq!((watched.shot(), watched.subtitle()), ((Point::new(20, 20), 16.0), Some("A block".into())));
    let second = &watched.game.caption().script().points_of_interest[1];
    assert_eq!((second.generation, second.plays), (Some(7), Some(true)));
}

#[test]
fn a_tour_that_begins_far_from_the_pattern_opens_with_the_pattern_in_view() {
    assert_eq!(watched("X 9000 ZOOM 8 T 10 X 0").cells_in_view(), 16);
}
