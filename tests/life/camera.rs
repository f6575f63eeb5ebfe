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

#[test]
fn a_press_among_hexagons_finds_the_one_whose_middle_is_nearest() {
    let mut camera = Camera::default();
    camera.resize([600.0, 400.0], [0.0; 2]);
    camera.show_hexagons(true);
    let board = Rect::sized(9, 7);
    camera.fit(board);
    let corners = [(0, 0), (9, 0), (0, 7), (9, 7)].map(|(x, y)| camera.pixel_of(Point::new(x, y)));
    assert!(
        corners.iter().all(|[x, y]| (0.0..=600.0).contains(x) && (0.0..=400.0).contains(y)),
        "{corners:?}"
    );
    for pixel in Rect::sized(85, 57).points().map(|at| [7.03 * at.x as f64, 7.01 * at.y as f64]) {
        // Rows lie a whole cell apart, where those of regular hexagons would be nearer.
        let distance = |cell: Point| {
            let ([x, y], side) = (camera.pixel_of(cell), camera.scale());
            (pixel[0] - x - side / 4.0).powi(2) + 0.75 * (pixel[1] - y - side / 2.0).powi(2)
        };
        let found = camera.cell_at(pixel);
        assert!(
            Rect::new(found, 1, 1).grown(1).points().all(|other| distance(found) <= distance(other) + 1e-6),
            "{pixel:?}"
        );
        assert!(camera.view().contains(found));
    }
}

#[test]
fn a_mark_on_the_edge_of_the_view_is_moved_inside_it() {
    let camera = fitted(Rect::sized(20, 20));
    assert_eq!(camera.inset([400.0, 1.0], 8.0), Some([400.0, 8.0]));
    assert_eq!(camera.inset([803.0, 300.0], 8.0), Some([792.0, 300.0]));
    assert_eq!(camera.inset([840.0, 300.0], 8.0), None);
}
