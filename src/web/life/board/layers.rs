//! The layers of the board, bottom to top: ground, cells, neighbour counts, and marks.

use kletka::life::{Edges, GameState, Point, Raster, Rect};
use leptos::{html, prelude::*};
use wasm_bindgen::Clamped;
use web_sys::ImageData;

use crate::{
    browser::canvas,
    life::{
        drawing::scene::{self, Digits, INKS, Window},
        state::{Forecaster, Session, Viewport},
    },
};

/// An outline stands at least this far from its object.
const MARK_PIXELS: f64 = 5.0;
/// The ghost of more cells than this is cut off at a joined edge, since it is drawn at each move of the pointer.
const MOST_WRAPPED: u128 = 20_000;

/// An SVG whose unit is one dot, and whose origin is the window's corner.
#[component]
pub fn Layer(window: Memo<Window>, children: Children) -> impl IntoView {
    let transform = move || window.get().transform("");
    view! {
        <svg aria-hidden="true">
            <g transform=transform>{children()}</g>
        </svg>
    }
}

#[component]
pub fn Ground(session: Session, window: Memo<Window>) -> impl IntoView {
    let board = move || window.get().outline(session.edges().area());
    view! {
        <Layer window>
            <path class="dead" d=board />
        </Layer>
    }
}

/// Draws the cells as one path for each colour.
#[component]
pub fn SvgCells(session: Session, window: Memo<Window>) -> impl IntoView {
    let paths = Memo::new(move |_| match window.get() {
        window if window.needs_canvas() => Default::default(),
        _ if session.game().shows_states() => Default::default(),
        window => {
            let outline = |raster| scene::path(&raster, Point::default(), window.shape(true));
            scene::rasters(&session.game(), window).0.map(|raster| raster.map(outline))
        }
    });
    let upright = move || if window.get().slant > 0.0 { "matrix(.05,0,.025,.05,0,0)" } else { "scale(.05)" };
    let counts = Memo::new(move |_| scene::neighbour_counts(&session.game(), window.get()));
    let digits = move |(index, class): (usize, &'static str)| {
        let part = move |pick: fn(&Digits) -> &String| move || pick(&counts.read()[index]).clone();
        view! {
            <text class=class x=part(|digits| &digits.xs) y=part(|digits| &digits.ys)>
                {part(|digits| &digits.text)}
            </text>
        }
    };
    let path = move |(index, class): (usize, &'static str)| {
        let outline = move || paths.read()[index].clone();
        view! { <path class=class d=outline /> }
    };
    view! {
        <Layer window>
            {INKS.map(|(_, class, _)| class).into_iter().enumerate().map(path).collect_view()}
            <g class="counts" transform=upright>
                {["zeros", "others"].into_iter().enumerate().map(digits).collect_view()}
            </g>
        </Layer>
    }
}

/// Dots to paint, with a colour for each of their states.
type ColouredDots = (Raster, Vec<[u8; 4]>);

fn coloured_dots(game: &GameState, window: Window) -> Vec<ColouredDots> {
    let (rasters, by_state) = scene::rasters(game, window);
    let mut coloured_dots = Vec::new();
    if let Some(raster) = by_state {
        let colours = (1..=u8::MAX).map_while(|state| game.rule().colour(state));
        coloured_dots.push((raster, colours.map(|[r, g, b]| [r, g, b, 255]).collect()));
    }
    for (raster, (.., ink)) in rasters.into_iter().zip(INKS) {
        if let Some(raster) = raster {
            coloured_dots.push((raster, vec![ink]));
        }
    }
    coloured_dots
}

/// Draws the cells as one pixel of a canvas for each dot.
#[component]
pub fn CanvasCells(session: Session, window: Memo<Window>) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    let (mut pixels, mut painted) = (Vec::new(), (Vec::new(), 0));
    Effect::new(move |_| {
        let (canvas, window) = (node.get()?, window.get());
        let coloured_dots = coloured_dots(&session.game(), window);
        let side = window.boldness(coloured_dots.iter().map(|(raster, _)| raster.lit()).sum());
        // Many changes of the game, such as the start of a jump, leave the picture as it is.
        painted = Some((coloured_dots, side)).filter(|picture| *picture != painted)?;
        let (width, height) = (window.dots.width() as usize, window.dots.height() as usize);
        pixels.clear();
        pixels.resize(4 * width * height, 0);
        for (raster, inks) in &painted.0 {
            raster.paint_onto(pixels.as_chunks_mut().0, inks, side);
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width as u32).ok()?;
        // The canvas never shrinks, since each new size costs a new bitmap.
        let (width, height) = (canvas.width().max(width as u32), canvas.height().max(height as u32));
        let context = canvas::context(&canvas, width, height)?;
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        context.put_image_data(&image, 0.0, 0.0).ok()
    });
    let transform = move || window.get().transform("px");
    view! { <canvas node_ref=node style:transform=transform aria-hidden="true"></canvas> }
}

/// The selection, the ghost of what is in the hand with its lane, and the cursor.
#[component]
pub fn Marks(
    session: Session,
    viewport: Viewport,
    forecaster: Forecaster,
    window: Memo<Window>,
) -> impl IntoView {
    let cursor = move || viewport.cursor();
    let held_at = Memo::new(move |_| session.held_at());
    let held_at = move || held_at.get();
    let lane = move || Some(window.get().lane(session.editor().ghost(held_at())?.1, forecaster.shift()?));
    let ghost_frame = move || session.editor().ghost(held_at()).map(|(_, frame)| window.get().outline(frame));
    // The part of the ghost that lies within `area`.
    let ghost_part = move |area: Rect| {
        let editor = session.editor();
        let (stamp, frame) = editor.ghost(held_at())?;
        let window = Some(window.get()).filter(|window| window.shift == 0)?;
        let part = frame.overlap(area)?;
        let raster = Raster::new(stamp.cells(), part.moved(Point::default() - frame.corner()), 0);
        Some(scene::path(&raster, part.corner() - window.dots.corner(), window.shape(true)))
    };
    let ghost = move || {
        let editor = session.editor();
        let (stamp, frame) = editor.ghost(held_at())?;
        let window = Some(window.get()).filter(|window| window.shift == 0)?;
        if session.edges().are_joined()
            && !session.edges().area().covers(frame)
            && stamp.cells().population() <= MOST_WRAPPED
        {
            let cells = session.edges().folded(&stamp.cells().moved(frame.corner()));
            return Some(scene::path(
                &Raster::new(&cells, window.dots, 0),
                Point::default(),
                window.shape(true),
            ));
        }
        ghost_part(window.dots)
    };
    let ghost_off = move || {
        let has_walls = session.edges() != Edges::Endless && !session.edges().are_joined();
        has_walls.then(|| ghost_part(viewport.camera().view()))?
    };
    let selection = move || {
        let areas = session.editor().selected_areas();
        areas.into_iter().map(|area| window.get().outline(area)).collect::<String>()
    };
    let ring = move |cell: Option<Point>| {
        Some(window.get().ring(cell.filter(|&cell| session.edges().area().contains(cell))?))
    };
    let marks = move || {
        let margin = (MARK_PIXELS / viewport.camera().scale()).ceil() as i64;
        viewport
            .marks()
            .into_iter()
            .map(|place| window.get().outline(place.grown(margin)))
            .collect::<String>()
    };
    // A keyed list makes a new element for each press, which starts its animation again.
    let ripple = move || viewport.ripple();
    view! {
        <Layer window>
            <path class="selection" d=selection />
            <path class="marks" d=marks />
            <path class="lane" d=lane />
            <path class="ghost-off" d=ghost_off />
            <path class="ghost" d=ghost />
            <path class="ghost-frame" d=ghost_frame />
            <path class="cursor" d=move || ring(cursor()) />
            <For each=ripple key=|&press| press let:press>
                <path class="ripple" d=move || ring(Some(press.cell)) />
            </For>
        </Layer>
    }
}
