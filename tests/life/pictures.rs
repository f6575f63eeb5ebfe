use std::io::Cursor;

use kletka::life::{
    Board, Cells, Point, Rect, Stamp,
    engine::Choice,
    picture::{PALETTE, Picture, Undrawable},
};

use crate::{figure, run};

/// Finds the live cells in an image of palette numbers, whose cells are so many pixels a side.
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

fn png_shape(board: &Board, scale: i64) -> Stamp {
    let mut reader = png::Decoder::new(Cursor::new(Picture::Png.draw(board).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    shape(&pixels, reader.info().palette.as_deref().unwrap(), width, scale)
}

fn gif_shapes(board: &Board, scale: i64) -> Vec<Stamp> {
    let decoder = gif::Decoder::new(Cursor::new(Picture::Gif.draw(board).unwrap())).unwrap();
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
    assert_eq!(Picture::Png.draw(&figure("Block").with_cells(&Cells::default())), Err(Undrawable::Empty));
    assert_eq!(Picture::Gif.draw(&figure("Diehard")), Err(Undrawable::NoPeriod));
}
