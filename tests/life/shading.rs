use kletka::life::{Action, Game, Raster, Rect, shades};

use crate::{cells, new_game, play, press};

fn blinker() -> Game {
    let mut game = new_game();
    play(&mut game, [press(0, 1), press(1, 1), press(2, 1)]);
    game
}

/// The corner of the board, with a letter for the shade that is drawn last on each cell.
fn picture(game: &Game) -> Vec<String> {
    let shades = shades(game, Rect::sized(3, 3), 0);
    let letter = |cell| {
        let lit = shades.iter().filter(|(_, raster)| raster.get(cell));
        match lit.map(|(shade, _)| *shade).max_by_key(|&shade| shade as u8) {
            Some(shade) => format!("{shade:?}"),
            None => ".".to_owned(),
        }
    };
    let cells: Vec<_> = Rect::sized(3, 3).points().map(letter).collect();
    cells.chunks(3).map(|row| row.join(" ")).collect()
}

#[test]
fn flashes_mark_what_has_just_happened_and_with_the_counts_what_is_about_to() {
    let mut game = blinker();
    play(&mut game, [Action::ToggleFlashes, Action::Step]);
    assert_eq!(picture(&game), [". Born .", "Died Alive Died", ". Born ."]);
    play(&mut game, [Action::ToggleNeighbours]);
    assert_eq!(picture(&game), [". Died .", "Born Alive Born", ". Died ."]);
}

#[test]
fn a_cell_goes_through_the_ages() {
    let mut game = blinker();
    game.set_ages(true);
    play(&mut game, vec![Action::Step; 12]);
    assert_eq!(picture(&game), [". FreshTrail .", "Newborn Old Newborn", ". FreshTrail ."]);

    play(&mut game, [Action::Clear, press(0, 0), press(1, 0), press(0, 1)]);
    let ages = [(); 13].map(|()| {
        play(&mut game, [Action::Step]);
        picture(&game)[1].split(' ').nth(1).unwrap().to_owned()
    });
    assert_eq!(
        [0, 1, 2, 3, 11, 12].map(|age| &*ages[age]),
        ["Newborn", "Young", "Young", "Alive", "Alive", "Old"]
    );
}

#[test]
fn a_trail_fades_and_goes() {
    let mut game = new_game();
    game.set_ages(true);
    play(&mut game, [press(0, 0)]);
    let trail = [(); 13].map(|()| {
        play(&mut game, [Action::Step]);
        picture(&game)[0].replace(" . .", "")
    });
    assert_eq!([0, 1, 6, 12].map(|age| &*trail[age]), ["FreshTrail", "Trail", "FaintTrail", "."]);
}

#[test]
fn a_bold_dot_is_a_square_that_ends_at_the_edge_of_the_image() {
    let mut pixels = [[0; 4]; 9];
    Raster::new(&cells(&[(0, 0), (2, 2)]), Rect::sized(3, 3), 0).paint_onto(&mut pixels, &[[1; 4]], 2);
    assert_eq!(pixels.map(|pixel| pixel[0]), [1, 1, 0, 1, 1, 0, 0, 0, 1]);
}
