//! Looking at a pattern, and changing what is around it, does it no harm.

use kletka::{
    life::{Action, Edges, Edit, Point, Raster, Rect, Size, Tool, soup},
    rng::Seed,
};

use crate::{
    editor::{HOOK, Page, at, hook},
    figure, game_of, play,
};

#[test]
fn cells_under_four_pixels_are_not_drawn_on_but_can_be_selected_and_pasted_on() {
    let mut page = Page::with(&HOOK);
    let tools = |page: &Page| [3.9, 4.0].map(|scale| page.editor.tool_at(&page.game, scale));
    assert_eq!(tools(&page), [Tool::Pan, Tool::Draw]);
    page.edit([Edit::ChooseTool(Tool::Select)]);
    assert_eq!(tools(&page), [Tool::Select; 2]);
    page.edit([Edit::Hold(hook())]);
    assert_eq!(tools(&page), [Tool::Draw; 2]);
}

#[test]
fn random_fills_the_selection_and_leaves_the_rest() {
    let mut page = Page::with(&HOOK);
    let before = page.cells().clone();
    page.game.set_percent(100);
    page.edit([Edit::ChooseTool(Tool::Select)]);
    page.drag(at(10, 10), at(13, 12));
    page.act(Action::Random { view: Size::FIRST.rect() });
    assert_eq!(page.cells(), &before.union(&Rect::new(at(10, 10), 4, 3).points().collect()));
    page.game.set_percent(0);
    page.act(Action::Random { view: Size::FIRST.rect() });
    assert_eq!(page.cells(), &before);
}

#[test]
fn new_edges_hold_the_pattern_in_their_middle_and_can_be_resized_without_losing_it() {
    let mut game = game_of(figure("Gosper glider gun"));
    let size = game.size_for_edges();
    play(&mut game, [Action::SetEdges { edges: Edges::Wrap(size), may_cut: false }]);
    assert_eq!((game.population(), game.bounds().unwrap().centre()), (36, size.rect().centre()));
    for size in [Size::new(200, 100), Size::new(36, 9)] {
        let edges = game.edges().resized(size);
        play(&mut game, [Action::SetEdges { edges, may_cut: false }]);
        assert_eq!((game.population(), game.edges()), (36, Edges::Wrap(size)));
    }
}

#[test]
fn a_dense_pattern_from_afar_is_shaded_by_its_density() {
    let mut rng = Seed(1).rng();
    let [thin, thick] = [(0, 15), (512, 70)]
        .map(|(left, percent)| soup(Rect::new(Point::new(left, 0), 512, 512), percent, &mut rng));
    let (cells, dots) = (thin.union(&thick), Rect::sized(128, 64));
    let opacities = |raster: Raster| {
        let mut pixels = vec![[0; 4]; 128 * 64];
        raster.paint_onto(&mut pixels, &[[0, 0, 0, 255]], 1);
        [0, 64].map(|left| pixels[left..][..64].iter().map(|pixel| u32::from(pixel[3])).sum::<u32>() / 64)
    };
    assert_eq!(opacities(Raster::new(&cells, dots, 3)), [255, 255]);
    let [thin, thick] = opacities(Raster::shaded(&cells, dots, 3));
    assert!((90..120).contains(&thin) && thick > 220, "{thin} {thick}");
}
