//! Arrows at the field's edge, to the goals and the aliens that are out of sight, and a ring round the necromancer.

use std::fmt::Write as _;

use kletka::necro::{Pos, Quirk, Tip, VIEW_COLUMNS, VIEW_ROWS, World};
use leptos::prelude::*;
use leptos_use::use_media_query;

use super::ground::CELL;
use crate::necro::state::Necro;

/// The media query under which the field shows as many columns as rows. The style sheet has the same query.
const NARROW: &str = "(width < 700px) and (orientation: portrait)";
/// Aliens that lie within this many cells of one another share an arrow.
const GROUP_RADIUS: u16 = 6;
/// The height that the line with the night's goal takes at the top, in the field's units.
const GOAL_LINE: i32 = 64;

#[component]
pub fn Arrows(necro: Necro, is_threatened: Memo<bool>) -> impl IntoView {
    let is_narrow = use_media_query(NARROW);
    let drum = Memo::new(move |_| {
        let radius = |world: &World| i32::from(world.rules.horde.drum_radius) * CELL + CELL / 2;
        necro.world(|world| world.quirk(Quirk::Drum).map(|_| radius(world)))
    });
    let arrows = move |class: &'static str, size: i32, places: fn(&World) -> Vec<Pos>| {
        let outline = Memo::new(move |_| {
            let columns = if is_narrow.get() { VIEW_ROWS } else { VIEW_COLUMNS };
            necro.world(|world| outline(world.player.at, &places(world), columns, size))
        });
        view! { <path class=class d=outline /> }
    };
    view! {
        <svg
            class="arrows"
            viewBox="-500 -375 1000 750"
            preserveAspectRatio="xMidYMid slice"
            aria-hidden="true"
        >
            {move || drum.get().map(|radius| view! { <circle class="drum" r=radius /> })}
            <circle class="halo-edge" class:threatened=is_threatened cy="-3" r="36" />
            <circle class="halo" class:threatened=is_threatened cy="-3" r="36" />
            {arrows("to-aliens", 12, |world| world.aliens.cells().collect())}
            {arrows("to-goals", 22, goals)}
        </svg>
    }
}

/// The night's goals, and the souls while a hint asks for one.
fn goals(world: &World) -> Vec<Pos> {
    let souls = world.ground.souls.iter().filter(|_| world.guide.tip == Some(Tip::TakeSoul));
    world.goal_cells().into_iter().chain(souls.map(|soul| soul.at)).collect()
}

fn outline(player: Pos, places: &[Pos], columns: u16, size: i32) -> String {
    let [half_width, half_height] = [columns, VIEW_ROWS].map(|cells| i32::from(cells) * CELL / 2);
    let mut outline = String::new();
    let mut shown: Vec<Pos> = Vec::new();
    for &at in places {
        let [x, y] = [at.x - player.x, at.y - player.y].map(|cells| i32::from(cells) * CELL);
        if (x.abs() < half_width && y.abs() < half_height)
            || shown.iter().any(|other| other.is_within(GROUP_RADIUS, at))
        {
            continue;
        }
        shown.push(at);
        // The tip lies where the line to the place leaves the view, a little inside.
        let reach = half_height - if y < 0 { GOAL_LINE } else { 8 };
        let thousandths = (1000 * (half_width - 8) / x.abs().max(1)).min(1000 * reach / y.abs().max(1));
        let length = (x * x + y * y).isqrt();
        let [right, down] = [x, y].map(|part| part * size / length);
        let [tip_x, tip_y] = [x, y].map(|part| part * thousandths / 1000);
        let _ = write!(
            outline,
            "M{tip_x} {tip_y}l{} {}l{} {}z",
            -2 * right - down,
            right - 2 * down,
            2 * down,
            -2 * right
        );
    }
    outline
}
