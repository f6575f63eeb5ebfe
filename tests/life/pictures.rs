//! PNGs and GIFs of a pattern.

use std::io::Cursor;

use kletka::life::{
    Board, Cells, Point, Rect, Stamp,
    engine::Choice,
    formats::read,
    job::{Job, JobRunner},
    picture::{Lettering, Overlay, PALETTE, Picture, Undrawable},
};

use crate::{figure, run};

fn draw(picture: Picture, board: &Board) -> Result<Vec<u8>, Undrawable> {
    picture.draw(board, &Overlay::default(), &mut |_| {})
}

fn board(rle: &str) -> Board {
    read(rle.as_bytes()).unwrap().board
}

/// Finds the live cells in an image of palette numbers, whose cells are `scale` pixels a side.
fn shape(pixels: &[u8], palette: &[u8], width: usize, scale: i64) -> Stamp {
    let is_alive = |x: i64, y: i64| {
        palette[3 * usize::from(pixels[y as usize * width + x as usize])..][..3] == PALETTE[1]
    };
    let all = Rect::sized(width as i64, (pixels.len() / width) as i64);
    let first = all.points().find(|pixel| is_alive(pixel.x, pixel.y)).unwrap();
    let samples =
        all.points().filter(|pixel| (pixel.x - first.x) % scale == 0 && (pixel.y - first.y) % scale == 0);
    let alive = samples.filter(|pixel| is_alive(pixel.x, pixel.y));
    Stamp::of(&alive.map(|pixel| Point::new(pixel.x / scale, pixel.y / scale)).collect()).unwrap()
}

/// The pixels, the palette and the width.
fn png(board: &Board) -> (Vec<u8>, Vec<u8>, usize) {
    let mut reader = png::Decoder::new(Cursor::new(draw(Picture::Png, board).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    (pixels, reader.info().palette.as_deref().unwrap().to_vec(), width)
}

fn png_shape(board: &Board, scale: i64) -> Stamp {
    let (pixels, palette, width) = png(board);
    shape(&pixels, &palette, width, scale)
}

/// The pixels of each patch of state 1, from the top down.
fn patches(pixels: &[u8], width: usize) -> Vec<Vec<Point>> {
    let all = Rect::sized(width as i64, (pixels.len() / width) as i64).points();
    let mut alive: Vec<_> =
        all.zip(pixels).filter(|(_, colour)| **colour == 1).map(|(pixel, _)| pixel).collect();
    let mut patches = Vec::new();
    while !alive.is_empty() {
        let mut patch = vec![alive.remove(0)];
        let mut looked_at = 0;
        while let Some(&pixel) = patch.get(looked_at) {
            patch.extend(
                alive.extract_if(.., |other| (other.x - pixel.x).abs() + (other.y - pixel.y).abs() == 1),
            );
            looked_at += 1;
        }
        patches.push(patch);
    }
    patches
}

fn gif_shapes(board: &Board, scale: i64) -> Vec<Stamp> {
    let decoder = gif::Decoder::new(Cursor::new(draw(Picture::Gif, board).unwrap())).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let palette = decoder.global_palette().unwrap().to_vec();
    let frames = decoder.into_iter().map(Result::unwrap);
    frames.map(|frame| shape(&frame.buffer, &palette, frame.width.into(), scale)).collect()
}

#[test]
fn a_png_holds_the_pattern() {
    let gun = figure("Gosper glider gun");
    assert_eq!(png_shape(&gun, 24), Stamp::of(&gun.cells).unwrap());
}

#[test]
fn a_png_of_a_vast_pattern_has_a_dot_for_each_square_of_cells() {
    let line = png_shape(&figure("Fractal line"), 1);
    assert_eq!((line.frame(), line.cells().population()), (Rect::sized(1250, 1), 1250));
}

#[test]
fn a_gif_holds_each_phase_of_one_period() {
    for (name, period) in [("Block", 1), ("Pulsar", 3), ("Glider", 4), ("Copperhead", 10)] {
        let phase = |generation| Stamp::of(&run(&figure(name), generation, Choice::Dense).cells).unwrap();
        assert_eq!(gif_shapes(&figure(name), 24), (0..period).map(phase).collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn a_gif_of_a_gun_has_its_period_and_gliders_in_flight() {
    let frames = gif_shapes(&figure("Gosper glider gun"), 10);
    assert_eq!(frames.len(), 30);
    assert!(frames[0].cells().population() >= 36 + 2 * 5);
}

#[test]
fn there_is_no_picture_of_nothing_and_no_gif_of_what_does_not_repeat() {
    assert_eq!(draw(Picture::Png, &figure("Block").with_cells(&Cells::default())), Err(Undrawable::Empty));
    assert_eq!(draw(Picture::Gif, &figure("Diehard")), Err(Undrawable::NoPeriod));
}

#[test]
fn a_pattern_that_only_settles_later_has_no_gif_for_that_reason() {
    for rule in ["B36/S23", "B36/S23:P9,9"] {
        let settling = board(&format!("x = 2, y = 2, rule = {rule}\n2o$o!"));
        assert_eq!(draw(Picture::Gif, &settling), Err(Undrawable::NoPeriod), "{rule}");
    }
}

#[test]
fn an_oscillator_beside_a_wall_of_history_has_a_gif() {
    let gif = draw(Picture::Gif, &board("x = 0, y = 0, rule = LifeHistory\nF9$9.3A!")).unwrap();
    assert_eq!(gif::Decoder::new(Cursor::new(gif)).unwrap().into_iter().count(), 2);
}

#[test]
fn a_gun_that_has_run_for_long_has_a_gif_of_the_gun_itself() {
    let gun = figure("Gosper glider gun");
    assert_eq!(gif_shapes(&run(&gun, 30_000, Choice::Auto), 10), gif_shapes(&gun, 10));
}

#[test]
fn a_gun_that_is_too_large_for_a_gif_is_refused_for_its_size() {
    let gun = run(&figure("Gosper glider gun"), 1_000_000, Choice::Auto);
    assert_eq!(draw(Picture::Gif, &gun), Err(Undrawable::TooLarge));
}

#[test]
fn the_search_for_a_period_soon_ends_on_a_pattern_that_keeps_growing_and_says_how_far_it_went() {
    let ladders = board("x = 0, y = 0, rule = B3/S012345678\n2b2o$3o$bo$4o!");
    assert_eq!(draw(Picture::Gif, &ladders), Err(Undrawable::NoPeriodWithin(1024)));
    let explosion = board("x = 0, y = 0, rule = B1/S012345678\no!");
    assert_eq!(draw(Picture::Gif, &explosion), Err(Undrawable::NoPeriodWithin(256)));
}

#[test]
fn a_gif_reports_its_progress_through_the_search_and_the_frames() {
    let mut percents = Vec::new();
    let job = Job::Draw(figure("Gosper glider gun"), Picture::Gif, Overlay::default());
    JobRunner::default().run(job, &mut |percent| {
        percents.push(percent);
        true
    });
    percents.dedup();
    assert!(percents.is_sorted() && percents.len() > 30, "{percents:?}");
    assert!(percents[0] == 0 && (95..100).contains(percents.last().unwrap()), "{percents:?}");
}

#[test]
fn hexagonal_cells_are_drawn_as_hexagons_in_slanted_rows() {
    // The six neighbours of an empty cell.
    let (pixels, _, width) = png(&board("x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!"));
    let cells = patches(&pixels, width);
    let tops: Vec<_> = cells.iter().map(|cell| cell[0] - cells[0][0]).collect();
    assert_eq!(
        tops,
        [(0, 0), (24, 0), (-12, 24), (36, 24), (0, 48), (24, 48)].map(|(x, y)| Point::new(x, y))
    );
    let width_at = |row: i64| cells[0].iter().filter(|pixel| pixel.y == cells[0][0].y + row).count();
    assert!(width_at(0) < 6 && width_at(15) == 23 && width_at(28) < 8, "a hexagon has a point at each end");
}

#[test]
fn a_slanted_picture_loses_no_cell_at_any_scale() {
    for side in [3, 100, 500, 1300, 3000, 1 << 40] {
        let corners = [(0, 0), (side, 0), (0, side), (side, side)].map(|(x, y)| Point::new(x, y));
        let board =
            Board { cells: corners.into_iter().collect(), ..board("x = 1, y = 1, rule = B2/S34H\no!") };
        let (pixels, _, width) = png(&board);
        assert!(width <= 2048, "{side}");
        assert_eq!(patches(&pixels, width).len(), 4, "{side}");
    }
}

#[test]
fn a_gif_moves_with_a_hexagonal_spaceship_along_its_slanted_way() {
    // Each cell moves to the one below it, which is drawn half a cell to the left.
    let rule = "@RULE Fall\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:none\n\
                1,0,0,0,0,0,0,2\n2,0,0,0,0,0,0,0\n0,2,0,0,0,0,0,1\n";
    let gif = draw(Picture::Gif, &board(&format!("x = 1, y = 1, rule = Fall\nA!\n{rule}"))).unwrap();
    let frames = gif::Decoder::new(Cursor::new(gif)).unwrap().into_iter().map(Result::unwrap);
    let top = |frame: gif::Frame| {
        let at = frame.buffer.iter().position(|&state| state == 1 || state == 2).unwrap() as i64;
        Point::new(at % i64::from(frame.width), at / i64::from(frame.width))
    };
    let tops: Vec<_> = frames.map(top).collect();
    assert_eq!((tops.len(), tops[1] - tops[0]), (2, Point::new(6, -12)));
}

#[test]
fn a_picture_shows_labels_and_arrows_and_carries_their_commands() {
    let comments = "[[ LABEL 1 -4 8 \"Ёж\" ]]";
    let label = Lettering { cell: Point::new(1, -4), width: 200, inked: vec![true; 200 * 10] };
    let arrow = [Point::new(9, 0), Point::new(4, 0)];
    let inked = |labels, arrows| {
        let overlay = Overlay { labels, arrows, comments: comments.to_owned() };
        let gif = Picture::Gif.draw(&board("3o!"), &overlay, &mut |_| {}).unwrap();
        assert!(gif.windows(comments.len()).any(|bytes| bytes == comments.as_bytes()));
        let png = Picture::Png.draw(&board("3o!"), &overlay, &mut |_| {}).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        assert_eq!(reader.info().utf8_text[0].get_text().unwrap(), comments);
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.iter().filter(|&&colour| usize::from(colour) == PALETTE.len()).count()
    };
    assert_eq!(inked(vec![label], vec![]), 200 * 10, "the picture has grown to hold the whole label");
    assert!((2 * 5 * 24..3 * 5 * 24).contains(&inked(vec![], vec![arrow])));
}
