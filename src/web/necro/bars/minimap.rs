//! The whole map at a glance, on a canvas.

use kletka::necro::{Pos, VIEW_COLUMNS, VIEW_ROWS, World};
use leptos::{html, prelude::*};
use web_sys::CanvasRenderingContext2d;

use crate::{browser::canvas, necro::state::Necro, text::necro as t};

/// Canvas pixels to a cell.
const SCALE: f64 = 6.0;
/// The minimap is drawn again after this many frames.
const REFRESH: u32 = 12;

#[component]
pub fn Minimap(necro: Necro) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    let moment =
        Memo::new(move |_| (necro.scene(), necro.screen(), necro.world(|world| world.frame / REFRESH)));
    Effect::new(move |_| {
        moment.get();
        let node = node.get()?;
        let session = untrack(|| necro.session());
        let world = session.world()?;
        let [width, height] =
            [world.map.width(), world.map.height()].map(|cells| (f64::from(cells) * SCALE) as u32);
        canvas::context(&node, width, height).map(|context| draw(&context, world))
    });
    view! {
        <canvas node_ref=node class="minimap" data-testid="minimap" role="img" aria-label=t::MINIMAP></canvas>
    }
}

/// Each kind of thing has a shape as well as a colour.
fn draw(context: &CanvasRenderingContext2d, world: &World) {
    let stamp = |colour: &str, boxes: &[(f64, f64)], places: &mut dyn Iterator<Item = Pos>| {
        context.set_fill_style_str(colour);
        context.begin_path();
        for (at, &(width, height)) in places.flat_map(|at| boxes.iter().map(move |size| (at, size))) {
            let [x, y] = [at.x, at.y].map(|cell| (f64::from(cell) + 0.5) * SCALE);
            context.rect(x - width / 2.0, y - height / 2.0, width, height);
        }
        context.fill();
    };
    stamp("#16222b", &[(4000.0, 4000.0)], &mut [Pos::default()].into_iter());
    stamp("#65708a", &[(SCALE, SCALE)], &mut world.map.cells().filter(|&at| !world.map.is_free(at)));
    stamp("#3f8a6a", &[(6.0, 3.0)], &mut world.ground.raisable());
    stamp("#ffd54a", &[(12.0, 4.0), (4.0, 12.0)], &mut world.ground.bonuses.iter().map(|pickup| pickup.at));
    stamp("#ff5f8f", &[(8.0, 8.0)], &mut world.aliens.cells());
    stamp("#8fe36b", &[(5.0, 10.0)], &mut world.horde.cells());
    stamp(
        "#ffb02e",
        &[(16.0, 16.0)],
        &mut world.goal_cells().into_iter().chain(world.boss.map(|boss| boss.at)),
    );
    stamp("#ffffff", &[(14.0, 8.0), (8.0, 14.0)], &mut [world.player.at].into_iter());
    let [x, y] = [world.player.at.x, world.player.at.y].map(|cell| (f64::from(cell) + 0.5) * SCALE);
    let [width, height] = [VIEW_COLUMNS, VIEW_ROWS].map(|cells| f64::from(cells) * SCALE);
    context.set_stroke_style_str("#dfe6ff");
    context.set_line_width(2.0);
    context.stroke_rect(x - width / 2.0, y - height / 2.0, width, height);
}
