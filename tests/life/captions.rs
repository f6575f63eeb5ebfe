//! Names, comments, and the viewer commands among them.

use kletka::{
    life::{
        Action, Caption, Cause, Game, MAX_COMMENTS, Mistake, Script, Size, Speed,
        formats::{Fault, Format, Opened, Pattern, Rulebook, read, read_link, write, write_link},
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{common::seeded, figure, land, new_game, play, press};

fn caption_of(file: &str) -> Caption {
    read(file.as_bytes()).unwrap().caption
}

fn script_of(comments: &str) -> Script {
    Caption::new("", "", comments).script().clone()
}

#[test]
fn each_format_gives_its_name_author_and_comments() {
    let expected = Caption::new("Row", "Nobody", "Three cells…\n\n  They blink.");
    for file in [
        "#N Row\n#O Nobody\n#C Three cells…\n#C\n#C   They blink.\nx = 3, y = 1\n3o!",
        "#N Row\r\n#O Nobody\r\nx = 3, y = 1\r\n3o!\r\n#C Three cells…\r\n#C\r\n#c   They blink.",
        "!Name: Row\n!Author: Nobody\n!Three cells…\n!\n!   They blink.\nOOO",
        "[M2]\n#N Row\n#O Nobody\n#C Three cells…\n#C\n#C   They blink.\n***$",
    ] {
        assert_eq!(caption_of(file), expected, "{file}");
    }
    assert_eq!(
        caption_of("#Life 1.05\n#D Three cells\n#N\n#P 0 0\n***"),
        Caption::new("", "", "Three cells")
    );
}

#[test]
fn commands_stay_among_the_comments_where_they_can_be_edited() {
    let caption =
        caption_of("#C Before [[ THEME 6 ]] and\n#C [[ GPS 4\n#C ]]\n#C after [[glider]].\n3o!\n[[ GRID ]]");
    assert_eq!(caption.comments(), "Before [[ THEME 6 ]] and\n[[ GPS 4\n]]\nafter [[glider]].\n[[ GRID ]]");
    assert_eq!(caption.with_comments("New"), Caption::new("", "", "New"));
    assert_eq!(caption.without_commands().comments(), "Before  and\nafter [[glider]].");
    assert!(caption.has_commands() && !caption.without_commands().has_commands());
}

#[test]
fn the_commands_of_the_start_are_told_from_those_of_labels_and_later_waypoints() {
    let Script { starts, pace, view, stops_after, loops_after, .. } = script_of(concat!(
        r#"[[ AUTOSTART GPS 30 STEP 2 ZOOM 2.5 X -3 Y .5 LINEAR X STOP 9 LABEL 0 0 4 "a \" STOP 3" ]] X 1 "#,
        "[[ T 20 ZOOM 8 X 7 STEP 5 LOOP 50 POI Y 7 STOP 7 TRACK -1/4 0.3333333333333 ]]"
    ));
    assert_eq!((starts, stops_after, loops_after), (true, Some(9), Some(50)));
    assert_eq!(pace.map(|pace| (pace.ticks_a_second, pace.stride)), Some((30, 2)));
    let [x, y] = view.offset;
    assert_eq!([view.scale, x, y].map(|number| number.unwrap().value()), [2.5, -3.0, 0.5]);
    assert_eq!(view.track.unwrap().map(|speed| speed.value()), [-0.25, 0.333333333]);
    assert_eq!(script_of("[[ TRACKLOOP 4 1/4 0 ]]"), script_of("[[ TRACK 1/4 0 LOOP 4 ]]"));
    let scale = |zoom| script_of(&format!("[[ ZOOM {zoom} ]]")).view.scale.unwrap().value();
    assert_eq!(["-4", "1/4", "0.25"].map(scale), [0.25; 3]);
}

#[test]
fn a_command_that_is_unfinished_wrong_or_turned_off_does_nothing() {
    for text in [
        "AUTOSTART",
        "[[ AUTOSTART",
        "[[ AUTOSTART OFF STOP 5 STOP OFF LOOP 0 ZOOM 0 GPS fast ]]",
        "[[ STEP 0 X 1/0 Y 99999999999 Z 1.-5 X . Y - X 1.ё TRACK 1/2 ]]",
    ] {
        let mut script = script_of(text);
        assert_eq!(script.mistake.take().is_some(), text.starts_with("[["), "{text}");
        assert_eq!(script, Script::default(), "{text}");
    }
}

#[test]
fn the_first_mistake_is_named_with_its_line_and_the_rest_of_the_script_holds() {
    for (commands, word, cause) in [
        ("[[ ZOOOM 4 GPS no ]]", "ZOOOM", Cause::UnknownCommand),
        ("[[ GPS fast ]]", "GPS", Cause::WrongValue),
        ("[[ LABEL 0 \"No place\" ]]", "LABEL", Cause::WrongValue),
        ("[[ T 9 T 5 ]]", "T", Cause::OutOfOrder),
        ("[[ \"No end ]]", "No end", Cause::UnclosedText),
        ("[[ GPS 5", "[[", Cause::UnclosedBlock),
    ] {
        let script = script_of(&format!("A blinker.\n[[ STOP 7 ]]\n{commands}"));
        assert_eq!(script.mistake, Some(Mistake { line: 3, word: word.to_owned(), cause }));
        assert_eq!(script.stops_after, Some(7));
    }
}

#[test]
fn commands_of_lifeviewer_that_are_not_obeyed_are_no_mistake() {
    let script =
        script_of("[[ THEME Blues COLOR LABEL Red GRID THUMBSIZE 2 TITLE \"Hello\" WIDTH 600 STOP 2 ]]");
    assert_eq!(script, script_of("[[ STOP 2 ]]"));
}

#[test]
fn a_file_with_a_mistake_opens_and_the_line_is_the_files_own() {
    let file = "#N Row\r\n\r\n#C Three cells\r\nx = 3, y = 1\r\n3o!\r\n#C [[ GPS fast ]]";
    let Ok(Opened::Pattern(pattern, remarks)) = Rulebook::default().open([file]) else {
        panic!("no pattern")
    };
    assert_eq!((pattern.board.population(), remarks.mistake_line), (3, Some(6)));
}

#[test]
fn prose_has_no_commands_and_joins_lines_that_were_broken_to_fit_a_page() {
    let full = "This line of the comments was broken because it was";
    let caption = Caption::new(
        "",
        "",
        &format!("[[ GPS 4 ]]\n{full}\nfull.\nA short line\nstays.\n\n{full}\n- an item"),
    );
    assert_eq!(caption.prose(), format!("{full} full.\nA short line\nstays.\n\n{full}\n- an item"));
    assert!(caption.has_prose() && !Caption::new("", "", "[[ GPS 4 ]]").has_prose());
}

#[test]
fn a_name_makes_a_plain_file_name() {
    let stems = ["Gosper glider gun", "../a:b*?", "Ружьё 2", " <> "]
        .map(|name| Caption::new(name, "", "").file_stem());
    assert_eq!(stems, ["Gosper-glider-gun", "a-b", "Ружьё-2", "life"]);
}

#[test]
fn the_longest_comments_are_kept_whole_in_lines_that_golly_reads() {
    let pattern = read(format!("#C {}\n3o!", "я".repeat(MAX_COMMENTS)).as_bytes()).unwrap();
    assert_eq!(pattern.caption.comments().matches('я').count(), MAX_COMMENTS);
    assert!(pattern.caption.comments().lines().all(|line| line.len() < 10_000));
    for format in Format::ALL {
        let back = read(write(&pattern, format).unwrap().as_bytes()).unwrap();
        assert!(back.caption == pattern.caption, "{format:?}");
    }
}

#[test]
fn a_file_with_longer_comments_is_refused() {
    for comments in [format!("#C {}\n", "x".repeat(MAX_COMMENTS + 1)), "#C\n".repeat(MAX_COMMENTS + 1)] {
        assert_eq!(read((comments + "3o!").as_bytes()).err(), Some(Fault::LongComments.into()));
    }
}

#[test]
fn a_name_or_an_author_too_long_for_its_field_is_whole_among_the_comments() {
    let (name, author) = ("n".repeat(201), "a".repeat(300));
    let caption = caption_of(&format!("#N {name}\n#O {author}\n#C Three cells\n3o!"));
    assert_eq!(
        caption,
        Caption::new(&name[..200], &author[..200], &format!("Three cells\n{name}\n{author}"))
    );
}

fn opened(comments: &str) -> Game {
    let mut game = new_game();
    play(
        &mut game,
        [Action::open(Pattern { board: figure("Acorn"), caption: Caption::new("Acorn", "", comments) })],
    );
    game
}

/// The generation after each tick.
fn ticks<const N: usize>(game: &mut Game) -> [u64; N] {
    [(); N].map(|()| {
        game.tick();
        land(game);
        game.generation()
    })
}

#[test]
fn a_caption_outlasts_edits_and_runs_and_goes_with_its_pattern() {
    let mut game = opened("");
    play(&mut game, [press(9, 9), Action::Step]);
    for action in [Action::Clear, Action::NewGrid(Size::FIRST), Action::open(figure("Block"))] {
        assert_eq!(game.caption().name(), "Acorn");
        play(&mut game, [action]);
        assert_eq!(game.caption(), &Caption::default());
        play(&mut game, [Action::Undo]);
    }
}

#[test]
fn typing_a_name_is_one_step_of_undo_and_keeps_the_way_back_to_the_start() {
    let mut game = opened("");
    play(&mut game, [Action::Step]);
    play(&mut game, ["O", "Oa", "Oak"].map(|name| Action::Describe(Caption::new(name, "", ""))));
    play(&mut game, [Action::Reset]);
    assert_eq!((game.caption().name(), game.generation()), ("Oak", 0));
    play(&mut game, [Action::Undo, Action::Undo]);
    assert_eq!((game.caption().name(), game.generation()), ("Acorn", 1));
}

#[test]
fn a_pattern_starts_at_its_own_speed_and_stops_where_it_says() {
    let mut game = opened("[[ AUTOSTART GPS 60 STEP 16 STOP 20 ]]");
    assert_eq!((ticks(&mut game), game.is_running()), ([16, 20, 20], false));
    play(&mut game, [Action::StartOrPause]);
    assert_eq!(ticks(&mut game), [36]);
}

#[test]
fn a_run_loops_where_its_pattern_says_and_a_jump_goes_past() {
    let mut game = opened("[[ AUTOSTART GPS 240 LOOP 6 ]]");
    assert_eq!(ticks(&mut game), [4, 0, 4]);
    play(&mut game, [Action::GoTo(50)]);
    assert_eq!(game.generation(), 50);
    play(&mut game, [Action::StartOrPause]);
    assert_eq!(ticks(&mut game), [0, 4]);
}

#[test]
fn a_loop_shows_no_phase_twice_and_keeps_moving_at_any_speed() {
    assert_eq!(ticks(&mut opened("[[ AUTOSTART GPS 8 LOOP 3 ]]")), [1, 2, 0, 1]);
    assert_eq!(ticks(&mut opened("[[ AUTOSTART STEP 50 LOOP 3 ]]")), [2, 0, 2]);
    assert_eq!(ticks(&mut opened("[[ AUTOSTART GPS 8 LOOP 2 STOP 2 ]]")), [1, 2, 2]);
}

#[test]
fn stop_and_loop_count_from_the_generation_at_which_the_pattern_was_opened() {
    for (command, expected) in [("STOP 3", [102, 103, 103]), ("LOOP 3", [102, 101, 102])] {
        let file = format!("#CXRLE Gen=100\n#C [[ GPS 8 {command} ]]\nx = 3, y = 1\n3o!");
        let mut game = new_game();
        let pattern = read(file.as_bytes()).unwrap();
        play(&mut game, [Action::open(pattern), Action::Step, press(9, 9), Action::StartOrPause]);
        assert_eq!(ticks(&mut game), expected, "{command}");
    }
}

#[test]
fn a_patterns_pace_is_exact_until_the_player_chooses_another_speed() {
    let pace = |game: &Game| (game.pace().ticks_a_second, game.pace().stride);
    let mut game = opened("[[ GPS 12 ]]");
    assert_eq!(pace(&game), (12, 1));
    assert_eq!(pace(&Game::new(game.saved(), Seed(1))), (12, 1));
    play(&mut game, [Action::Describe(Caption::new("", "", "[[ GPS 3 STEP 50 ]]"))]);
    assert_eq!(pace(&game), (3, 50));
    game.set_speed(Speed(0));
    play(&mut game, [Action::Describe(Caption::new("Named", "", "[[ GPS 3 STEP 50 ]]"))]);
    assert_eq!(pace(&game), (1, 1));
}

#[test]
fn step_is_the_generations_of_one_tick() {
    assert_eq!(ticks(&mut opened("[[ AUTOSTART GPS 2 STEP 7 ]]")), [7, 14]);
    assert_eq!(ticks(&mut opened("[[ AUTOSTART STEP 6 ]]")), [6, 12]);
}

fn text() -> impl Strategy<Value = String> {
    let pieces =
        ["x = 3", "$", "!", "#N", "XRLE Pos=", "Rule: no", "[[ ", " ]]", " ", "\n", "\r", "<b>", "ё…", "3o"];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_caption_comes_back_from_every_format_and_from_a_link(name in text(), author in text(), comments in text()) {
        let caption = Caption::new(&name, &author, &comments);
        let pattern = Pattern { board: figure("Glider"), caption };
        for format in Format::ALL {
            let back = read(write(&pattern, format).unwrap().as_bytes()).unwrap();
            prop_assert_eq!(&back, &pattern, "{:?}", format);
        }
        prop_assert_eq!(read_link(&write_link(&pattern).unwrap()).unwrap(), pattern);
    }
}

#[test]
fn a_name_has_no_space_at_its_ends_whatever_stood_there() {
    let cut_at_a_space = "x".repeat(199) + " y";
    for (typed, name) in [("\u{1}Glider\u{8}", "Glider"), (&cut_at_a_space, &cut_at_a_space[..199])] {
        let caption = Caption::new(typed, typed, "");
        assert_eq!([caption.name(), caption.author()], [name; 2]);
    }
}
