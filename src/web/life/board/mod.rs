//! The board: one element that takes all input, with the layers inside it.

mod callouts;
mod dock;
mod greeting;
pub mod keys;
mod layers;
mod pointer;
mod seams;
mod states;
mod subtitles;

use kletka::life::{Point, Tool, battle::Colour};
use leptos::{ev, html, prelude::*};
use leptos_use::{use_event_listener, use_resize_observer};
use web_sys::{MouseEvent, PointerEvent};

use self::{
    callouts::Callouts,
    layers::{CanvasCells, Ground, Marks, SvgCells},
    pointer::Pointers,
    seams::Seams,
    states::States,
    subtitles::Subtitles,
};
pub use self::{
    dock::{Dock, Notes},
    greeting::Greeting,
};
use crate::{
    browser::{
        css,
        keys::{is_within, on_key_down},
    },
    life::{
        drawing::scene::Window,
        state::{Life, Session},
        words,
    },
    text::{Say, Text, life as t, live},
};

/// The paper's squares are at least this large; smaller cells share one.
const PAPER_SQUARE: f64 = 16.0;

/// The children lie over the board.
#[component]
pub fn BoardView(life: Life, label: Text, children: Children) -> impl IntoView {
    let Life { session, viewport, labeller, forecaster, .. } = life;
    let node = NodeRef::<html::Div>::new();
    let pointers = StoredValue::new(Pointers::new(life));
    // The style sheet gives this element the part of the board that no button or card lies over.
    let clear = NodeRef::<html::Div>::new();
    use_resize_observer(clear, move |entries, _| {
        if let Some(clear) = entries.last().map(|entry| entry.content_rect())
            && let Some(whole) =
                node.try_get_untracked().flatten().map(|node| node.get_bounding_client_rect())
        {
            let size = [whole.width(), whole.height()];
            viewport.resize(size, [size[0] - clear.width(), size[1] - clear.height()]);
        }
    });
    on_key_down(move |chord, event| {
        pointers.write_value().space_held |= chord == "Space";
        chord == "Space" && !is_within(event, "button, summary")
    });
    _ = use_event_listener(window(), ev::keyup, move |event| {
        pointers.write_value().space_held &= event.code() != "Space"
    });
    _ = use_event_listener(window(), ev::blur, move |_| pointers.set_value(Pointers::new(life)));

    let pixel = move |event: &MouseEvent| {
        let corner = node
            .get_untracked()
            .map(|node| node.get_bounding_client_rect())
            .map_or([0.0; 2], |rect| [rect.left(), rect.top()]);
        [f64::from(event.client_x()) - corner[0], f64::from(event.client_y()) - corner[1]]
    };
    let on_press = move |event: PointerEvent| {
        if let Some(node) = node.get_untracked() {
            let _ = node.set_pointer_capture(event.pointer_id());
        }
        pointers.write_value().press(&event, pixel(&event));
    };
    let camera = move || viewport.camera();
    let window = Memo::new(move |_| Window::new(&camera(), session.view_area()));
    // A snapshot moves and grows with the camera until the next one comes.
    let drawn = Memo::new(move |_| match session.game().snapshot() {
        Some(snapshot) => Window::new(&camera(), snapshot.dots.view_area()),
        None => window.get(),
    });
    let paper = Memo::new(move |_| paper(window.get()));
    view! {
        <div class="life-stage">
            <div
                class="paper"
                style=("--square", move || format!("{}px", paper.get().square))
                style:transform=move || css::transform(paper.get().corner, "px", 1.0)
            ></div>
            <div
                node_ref=node
                class="life-board"
                class:detailed=move || window.get().is_detailed()
                class:hexagons=move || window.get().slant.ne(&0.0)
                class:pictures=move || session.game().settings().pictures && !session.in_battle()
                class:coloured=move || session.game().shows_states()
                class:foreseeing=move || session.game().settings().neighbours
                class:panning=move || session.tool_in_effect() == Tool::Pan
                data-testid="board"
                role="application"
                tabindex="0"
                aria-label=label
                on:pointerdown=on_press
                on:pointermove=move |event| pointers.write_value().moved(&event, pixel(&event))
                on:pointerup=move |event| pointers.write_value().release(&event, Some(pixel(&event)))
                on:pointercancel=move |event| pointers.write_value().release(&event, None)
                on:pointerleave=move |_| viewport.point_at(None)
                on:wheel=move |event| pointer::wheel(viewport, &event, pixel(&event))
            >
                <Ground session window />
                <States session window drawn />
                <Show
                    when=move || drawn.get().needs_canvas()
                    fallback=move || view! { <SvgCells session window=drawn /> }
                >
                    <CanvasCells session window=drawn />
                </Show>
                <Seams session viewport />
                <Marks session viewport forecaster window />
                <Callouts session viewport labeller />
            </div>
            <div class="clear-part" node_ref=clear></div>
            {children()}
            <Subtitles session viewport />
            <p
                class="unseen"
                aria-live="polite"
                prop:textContent=live(move || viewport.cursor().and_then(|cell| describe(session, cell)))
            ></p>
        </div>
    }
}

/// The paper behind the board, in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Paper {
    square: f64,
    /// Where one of its squares starts.
    corner: [f64; 2],
}

fn paper(window: Window) -> Paper {
    let dots = (PAPER_SQUARE / window.scale).ceil();
    let square = dots * window.scale;
    let start =
        |pixel: f64, dot: i64| (pixel - dot.rem_euclid(dots as i64) as f64 * window.scale).rem_euclid(square);
    Paper {
        square,
        corner: [start(window.corner[0], window.dots.left), start(window.corner[1], window.dots.top)],
    }
}

/// Describes a cell for a screen reader, except during a run.
fn describe(session: Session, cell: Point) -> Option<String> {
    let game = session.game();
    let state = match game.battle() {
        _ if game.is_running() => return None,
        Some(battle) => Colour::BOTH
            .into_iter()
            .find(|&colour| battle.cells(colour).contains(cell))
            .map(|colour| words::colour(colour).into()),
        None if game.rule().states() > 2 => {
            Some(t::STATE.with(&[&u32::from(game.board_on_show()?.cells.state_at(cell))]))
        }
        None => game.board_on_show()?.cells.contains(cell).then(|| t::ALIVE.into()),
    };
    Some(
        t::CELL
            .with(&[&(cell.x + 1).to_string(), &(cell.y + 1).to_string(), &state.unwrap_or(t::DEAD.into())])
            .get(),
    )
}
