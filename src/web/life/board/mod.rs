//! The board: one element that takes all input, with the layers inside it.

pub mod keys;
mod layers;
mod pointer;
pub mod scene;

use kletka::life::{Point, battle::Colour};
use leptos::{ev, html, prelude::*};
use leptos_use::use_resize_observer;
use web_sys::{MouseEvent, PointerEvent};

use self::{
    layers::{CanvasCells, Ground, Marks, SvgCells},
    pointer::Pointers,
    scene::Window,
};
use crate::{
    browser::{
        css,
        keys::{is_within, on_key_down, on_window},
    },
    life::state::{Life, Tool},
    text::{Say, life as t},
};

/// Pixels to a cell from which each is drawn as a picture of its own.
const DETAILED: f64 = 9.0;
/// The paper's squares are at least this large; smaller cells share one.
const PAPER_SQUARE: f64 = 16.0;

#[component]
pub fn BoardView(life: Life) -> impl IntoView {
    let (node, pointers) = (NodeRef::<html::Div>::new(), StoredValue::new(Pointers::default()));
    use_resize_observer(node, move |entries, _| {
        if let Some((size, mut camera)) =
            entries.last().map(|entry| entry.content_rect()).zip(life.camera.try_write())
        {
            camera.resize([size.width(), size.height()]);
            drop(camera);
            if life.keeps_fit.get_value() {
                life.fit();
            }
        }
    });
    on_key_down(move |chord, event| {
        pointers.write_value().space_held |= chord == "Space";
        chord == "Space" && !is_within(event, "button, summary")
    });
    on_window(ev::keyup, move |event| pointers.write_value().space_held &= event.code() != "Space");
    on_window(ev::blur, move |_| pointers.set_value(Pointers::default()));

    let pixel = move |event: &MouseEvent| {
        let corner = node
            .get_untracked()
            .map(|node| node.get_bounding_client_rect())
            .map_or([0.0; 2], |rect| [rect.left(), rect.top()]);
        [f64::from(event.client_x()) - corner[0], f64::from(event.client_y()) - corner[1]]
    };
    let on_press = move |event: PointerEvent| {
        let _ = node.get_untracked().map(|node| node.set_pointer_capture(event.pointer_id()));
        pointers.write_value().press(life, &event, pixel(&event));
    };
    let window = Memo::new(move |_| Window::new(&life.camera.read(), life.edges.get()));
    let paper = Memo::new(move |_| paper(window.get()));
    view! {
        <div class="life-stage">
            <div
                class="paper"
                style=("--square", move || css::number(paper.get().0) + "px")
                style:transform=move || css::transform(paper.get().1, "px", 1.0)
            ></div>
            <div
                node_ref=node
                class="life-board"
                class:detailed=move || life.camera.read().scale().ge(&DETAILED)
                class:pictures=move || life.game.read().settings().pictures
                class:panning=move || life.tool.get() == Tool::Pan
                data-testid="board"
                role="application"
                tabindex="0"
                aria-label=t::BOARD
                on:pointerdown=on_press
                on:pointermove=move |event| pointers.write_value().moved(life, &event, pixel(&event))
                on:pointerup=move |event| pointers.write_value().release(life, &event, Some(pixel(&event)))
                on:pointercancel=move |event| pointers.write_value().release(life, &event, None)
                on:pointerleave=move |_| life.cursor.set(None)
                on:wheel=move |event| pointer::wheel(life, &event, pixel(&event))
            >
                <Ground life window />
                <Show when=move || window.get().needs_canvas() fallback=move || view! { <SvgCells life window /> }>
                    <CanvasCells life window />
                </Show>
                <Marks life window />
            </div>
            <p class="unseen" aria-live="polite">{move || life.cursor.get().and_then(|cell| describe(life, cell))}</p>
        </div>
    }
}

/// The side of the paper's squares, and where one of them starts.
fn paper(window: Window) -> (f64, [f64; 2]) {
    let dots = (PAPER_SQUARE / window.scale).ceil();
    let (square, first) = (dots * window.scale, [window.dots.left, window.dots.top]);
    (
        square,
        [0, 1].map(|axis| {
            (window.corner[axis] - first[axis].rem_euclid(dots as i64) as f64 * window.scale)
                .rem_euclid(square)
        }),
    )
}

/// For a screen reader. It keeps quiet during a run.
fn describe(life: Life, cell: Point) -> Option<String> {
    let game = life.game.read();
    let state = match game.battle() {
        _ if game.is_running() => return None,
        Some(battle) => Colour::BOTH
            .into_iter()
            .find(|&colour| battle.cells(colour).contains(cell))
            .map(crate::life::words::colour),
        None => game.board().cells.contains(cell).then_some(t::ALIVE),
    };
    Some(
        t::CELL
            .with(&[&(cell.x + 1).to_string(), &(cell.y + 1).to_string(), &state.unwrap_or(t::DEAD)])
            .get(),
    )
}
