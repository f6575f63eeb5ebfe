use kletka::life::{Camera, PLANE, Point, Raster, Rect};
use proptest::prelude::*;

use crate::{common::seeded, reference};

fn fitted(area: Rect) -> Camera {
    let mut camera = Camera::default();
    camera.resize([800.0, 600.0], [0.0; 2]);
    camera.fit(area);
    camera
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_even_far_from_the_origin() {
    let mut camera = fitted(Rect::new(Point::new(1 << 60, -(1 << 60)), 20, 20));
    let cell = camera.cell_at([200.5, 77.5]);
    for factor in [3.0, 0.01, 7.0, 4.0] {
        camera.zoom(factor, [200.5, 77.5]);
        assert_eq!(camera.cell_at([200.5, 77.5]), cell);
    }
}

#[test]
fn fit_shows_anything_from_one_cell_to_the_whole_plane() {
    for area in [Rect::sized(1, 1), Rect::sized(21, 20), Rect::sized(2048, 3), PLANE] {
        assert!(fitted(area).view().covers(area), "{area:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_dot_is_lit_where_any_of_its_cells_lives(board in reference::boards(), shift in 0..9u8, left in -70..5i64) {
        let window = Rect::new(Point::new(left, -9), 90, 40);
        let dots: std::collections::BTreeSet<_> = board.cells.points().iter().map(|cell| Point::new(cell.x >> shift, cell.y >> shift)).collect();
        let raster = Raster::new(&board.cells, window, shift);
        prop_assert!(window.points().all(|dot| raster.get(dot - window.corner()) == dots.contains(&dot)));
    }
}
