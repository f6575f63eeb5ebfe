//! Which colour each cell in view is drawn in.

use super::state::GameState;
use crate::life::{Cells, Raster, Rect, Sandbox, battle::Colour, sandbox::RECENT_BOARDS};

/// The colours of cells, in the order of drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    FaintTrail,
    Trail,
    FreshTrail,
    Alive,
    Newborn,
    Young,
    Old,
    /// Just born or, while the counts are shown, about to be.
    Born,
    Died,
    White,
    Black,
    /// Each cell in the rule's colour for its state.
    States,
}

/// A cell that has lived through fewer boards than this is young, and the trail of one that has died is fresh.
const YOUTH: usize = 3;

/// The dots of each shade that is in use, in a window of dots that are 2^`shift` cells a side.
/// A snapshot has its own window.
pub fn shades(game: &GameState, window: Rect, shift: u8) -> Vec<(Shade, Raster)> {
    let rule = &game.board().rule;
    let raster = |cells: &Cells| Raster::new(cells, window, shift).alive(rule);
    let Some(sandbox) = game.sandbox() else {
        let sides = game.battle().map(|battle| Colour::BOTH.map(|colour| raster(&battle.cells(colour))));
        return [Shade::White, Shade::Black].into_iter().zip(sides.into_iter().flatten()).collect();
    };
    let settings = game.settings();
    match (sandbox.snapshot(), game.shows_states()) {
        (Some(snapshot), true) => return vec![(Shade::States, snapshot.dots.clone())],
        (Some(snapshot), false) => return vec![(Shade::Alive, snapshot.dots.clone().alive(rule))],
        (None, true) => return vec![(Shade::States, Raster::shaded(&game.board().cells, window, shift))],
        (None, false) => {}
    }
    let now = Raster::shaded(&game.board().cells, window, shift).alive(rule);
    let change = match (settings.flashes, settings.neighbours) {
        (true, true) => next_in(game, window, shift).map(|next| (now.clone(), raster(&next))),
        (true, false) => sandbox.recent().front().map(|before| (raster(before), now.clone())),
        (false, _) => None,
    };
    match change {
        Some((from, to)) => {
            vec![
                (Shade::Alive, from.and(&to)),
                (Shade::Born, to.minus(&from)),
                (Shade::Died, from.minus(&to)),
            ]
        }
        None if settings.ages && !settings.flashes && !settings.pictures => by_age(sandbox, now, &raster),
        None => vec![(Shade::Alive, now)],
    }
}

/// The next generation. Of a large pattern, only the part in view is worked out.
fn next_in(game: &GameState, window: Rect, shift: u8) -> Option<Cells> {
    let board = game.board();
    let in_view = || board.with_cells(&board.cells.clipped(window.grown(board.rule.range()))).successor();
    board.successor().or_else(|| (shift == 0).then(in_view)?).map(|next| next.cells)
}

fn by_age(sandbox: &Sandbox, now: Raster, raster: &dyn Fn(&Cells) -> Raster) -> Vec<(Shade, Raster)> {
    // Each shade is drawn over those before it, so it need not leave out their cells.
    let mut shades = vec![(Shade::Alive, now.clone())];
    let mut lasted = now.clone();
    for (earlier, age) in sandbox.recent().iter().map(raster).zip(1..) {
        let trail = match age {
            1 => Shade::FreshTrail,
            age if age <= 2 * YOUTH => Shade::Trail,
            _ => Shade::FaintTrail,
        };
        add(&mut shades, trail, earlier.minus(&now));
        let older = lasted.and(&earlier);
        match age {
            1 => shades.push((Shade::Newborn, now.minus(&older))),
            2..=YOUTH => add(&mut shades, Shade::Young, lasted.minus(&older)),
            RECENT_BOARDS => shades.push((Shade::Old, older.clone())),
            _ => {}
        }
        lasted = older;
    }
    shades
}

fn add(shades: &mut Vec<(Shade, Raster)>, shade: Shade, more: Raster) {
    match shades.iter_mut().find(|(known, _)| *known == shade) {
        Some((_, dots)) => *dots = dots.or(&more),
        None => shades.push((shade, more)),
    }
}
