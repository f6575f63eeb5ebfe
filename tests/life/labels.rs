//! Labels and arrows: where they are drawn, and how they are made, moved and kept.

use kletka::life::{
    Action, Camera, CameraFollower, Caption, Edges, Game, Point, Rect, Sign, Size,
    formats::{Format, read, read_link, write, write_link},
};
use proptest::prelude::*;

use crate::{common::seeded, game_of_file, new_game, play, press};

fn glider(commands: &str) -> Game {
    game_of_file(&format!("#C [[ {commands} ]]\nx = 3, y = 3\nbo$2bo$3o!"))
}

fn corner(game: &Game) -> Point {
    game.bounds().unwrap().corner()
}

/// The cell and the text of each label, at 8 pixels to a cell.
fn labels(game: &Game) -> Vec<(Point, String)> {
    game.annotations().at_zoom(8.0).0
}

/// The labels' places from the pattern's corner.
fn offsets(game: &Game) -> Vec<Point> {
    labels(game).iter().map(|label| label.0 - corner(game)).collect()
}

fn camera_on(area: Rect) -> Camera {
    let mut camera = Camera::default();
    camera.resize([800.0, 800.0], [0.0; 2]);
    camera.fit(area);
    camera
}

fn describe(game: &mut Game, caption: Option<Caption>) {
    play(game, [Action::Describe(caption.unwrap())]);
}

#[test]
fn places_count_from_the_corner_of_the_files_box_or_from_the_middle_of_a_bounded_grid() {
    let game = game_of_file("#C [[ LABEL 2 -3 8 \"a\" ARROW 0 0 4 1 8 ]]\nx = 9, y = 9\n2$5b3o!");
    assert_eq!(offsets(&game), [Point::new(-3, -5)]);
    let [tail, head] = game.annotations().at_zoom(8.0).1[0];
    assert_eq!((tail - corner(&game), head - tail), (Point::new(-5, -2), Point::new(4, 1)));
    let game = game_of_file("#C [[ LABEL 2 -3 8 \"a\" ]]\nx = 3, y = 1, rule = B3/S23:T20,20\n3o!");
    assert_eq!(labels(&game)[0].0, Point::new(12, 7));
}

#[test]
fn a_label_is_shown_near_its_zoom_and_in_its_generations() {
    let mut game = glider(r#"LABEL 0 0 8 "near" LABELZOOMRANGE 1 64 LABELT 4 7 0 LABEL 0 0 1 "timely""#);
    let shown = |game: &Game, scale| game.annotations().at_zoom(scale).0.into_iter().map(|label| label.1);
    assert!(shown(&game, 8.0).eq(["near"]) && shown(&game, 40.0).count() == 0);
    play(&mut game, [Action::GoTo(4)]);
    assert!(shown(&game, 40.0).eq(["timely"]));
    play(&mut game, [Action::GoTo(8)]);
    assert_eq!(shown(&game, 40.0).count(), 0);
}

#[test]
fn a_label_that_tracks_flies_with_its_spaceship_through_an_edit_and_a_file() {
    let mut game = glider(r#"LABELTRACK 1/4 1/4 LABEL 1 -2 8 "Glider""#);
    play(&mut game, [Action::GoTo(40)]);
    assert_eq!(offsets(&game), [Point::new(1, -2)]);
    let mut saved = game_of_file(&write(&game.pattern(), Format::Rle).unwrap());
    play(&mut saved, [Action::GoTo(80)]);
    assert_eq!(offsets(&saved), [Point::new(1, -2)]);
    let Point { x, y } = corner(&game);
    play(&mut game, [press(x, y), press(x, y), Action::GoTo(80)]);
    assert_eq!(offsets(&game), [Point::new(1, -2)]);
}

#[test]
fn a_label_keeps_its_cell_when_the_pattern_runs_or_is_drawn_on() {
    let mut game = glider(r#"LABEL 1 -2 8 "Start""#);
    let before = labels(&game);
    for action in [Action::GoTo(40), press(-30, -50), Action::Step, Action::Undo, Action::Undo] {
        play(&mut game, [action]);
        assert_eq!(labels(&game), before);
    }
}

#[test]
fn labels_go_with_cells_that_new_edges_move() {
    let mut game = glider(r#"LABEL 1 -2 8 "Glider""#);
    for edges in [Edges::Walls(Size::new(31, 40)), Edges::Wrap(Size::new(9, 9)), Edges::Endless] {
        play(&mut game, [Action::SetEdges { edges, may_cut: false }]);
        assert_eq!(offsets(&game), [Point::new(1, -2)], "{edges}");
    }
}

#[test]
fn a_label_is_added_retyped_moved_and_deleted_without_touching_the_other_comments() {
    let mut game = game_of_file("#C A row.\n#C [[ LABELT 5 9 0 GPS 4 ]]\nx = 3, y = 1\n3o!");
    let (plain, cell) = (game.caption().clone(), Point::new(7, -4));
    let added = game.annotations().with_label(cell, 8.0, "One");
    describe(&mut game, added);
    assert_eq!(labels(&game), [(cell, "One".into())]);
    let changed = game.caption().with_label_text(0, "Two").with_annotation_moved(0, [1.0, 2.0]);
    describe(&mut game, Some(changed));
    assert_eq!(labels(&game), [(cell + Point::new(1, 2), "Two".into())]);
    assert_eq!(game.caption().without_annotation(0), plain);
}

#[test]
fn deleting_a_files_label_leaves_the_commands_that_share_its_block() {
    let caption =
        glider(r#"LABELSIZE 30 LABEL 0 0 8 "a" LABEL 1 1 8 "b" STOP 5"#).caption().without_annotation(0);
    let script = caption.script();
    assert_eq!(
        (caption.label(0), script.annotations[0].size(), script.stops_after),
        (Some("b".into()), 30.0, Some(5))
    );
}

#[test]
fn a_press_finds_the_label_or_the_arrow_under_it() {
    let mut game = new_game();
    let arrow = game.annotations().with_arrow(Point::new(2, 2), Point::new(12, 2), 8.0);
    describe(&mut game, arrow);
    let label = game.annotations().with_label(Point::new(4, 2), 8.0, "Here");
    describe(&mut game, label);
    let camera = camera_on(Size::FIRST.rect());
    let found = [(4, 2), (10, 2), (10, 5)]
        .map(|(x, y)| game.annotations().at(&camera, camera.middle_of(Point::new(x, y))));
    assert_eq!(found, [Some(1), Some(0), None]);
}

#[test]
fn in_a_small_frame_a_label_shrinks_with_the_cells_and_stays_whole_on_its_own() {
    let mut game = glider("");
    let cell = corner(&game) + Point::new(-6, 3);
    let label = game.annotations().with_label(cell, 17.0, "This corner leads the way");
    describe(&mut game, label);
    let mut follower = CameraFollower::new(&game);
    follower.resize(&game, [240.0, 208.0], [0.0; 2]);
    let callouts = game.annotations().in_view(&follower.camera());
    assert_eq!(callouts[0].size, 11.0);
    let [left, _] = follower.camera().middle_of(cell);
    assert!((callouts[0].at[0] - left).abs() < 20.0, "{callouts:?} is not near {left}");
}

#[test]
fn of_two_thousand_labels_those_nearest_to_the_middle_are_drawn() {
    let commands = (0..2000).map(|n| format!("[[ LABEL {} {} 8 \"{n}\" ]]\n", n % 50 * 2, n / 50 * 2));
    let mut game = glider("");
    describe(&mut game, Some(Caption::new("", "", &commands.collect::<String>())));
    let callouts = game.annotations().in_view(&camera_on(Rect::new(corner(&game), 100, 80)));
    let is_drawn = |wanted: &str| {
        callouts.iter().any(|callout| matches!(&callout.sign, Sign::Label { text, .. } if text == wanted))
    };
    assert_eq!((callouts.len(), is_drawn("1025"), is_drawn("0")), (160, true, false));
}

fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "\"",
        "\\",
        "\\n",
        "\n",
        " ]] ",
        " [[ ",
        "#G",
        "#",
        "<img src=x>",
        "STOP 3",
        "ё",
        "👩\u{200d}🔬",
        "\u{2212}3\u{a0}km",
        " ",
        "!",
        "$",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_label_stays_text_in_its_place_through_every_format_and_a_link(text in text(), x in -40..40i64, age in 0..9u64) {
        let mut game = glider("GPS 4");
        play(&mut game, [Action::GoTo(age)]);
        let label = game.annotations().with_label(corner(&game) + Point::new(x, 3), 8.0, &text);
        describe(&mut game, label);
        let files = Format::ALL.map(|format| read(write(&game.pattern(), format).unwrap().as_bytes()));
        for pattern in files.into_iter().chain([read_link(&write_link(&game.pattern()).unwrap())]) {
            let mut back = new_game();
            play(&mut back, [Action::open(pattern.unwrap())]);
            prop_assert_eq!(labels(&back), [(corner(&back) + Point::new(x, 3), text.clone())]);
            let script = back.caption().script();
            prop_assert_eq!((&script.mistake, script.stops_after), (&None, None));
        }
    }
}
