//! Pointing at the field, and clicking on it.

use kletka::necro::{Key, Pos, Spell, VIEW_ROWS};
use web_sys::MouseEvent;

use crate::{browser::keys::closest, necro::state::Necro};

/// Aims at the cell under the pointer. The necromancer is in the middle of the field.
pub fn point_at(necro: Necro, event: &MouseEvent) {
    let offset = closest(event, ".necro-field").map(|field| {
        let bounds = field.get_bounding_client_rect();
        let cell = bounds.height() / f64::from(VIEW_ROWS);
        let cells =
            |at: i32, start: f64, size: f64| ((f64::from(at) - start - size / 2.0) / cell).round() as i16;
        Pos::new(
            cells(event.client_x(), bounds.left(), bounds.width()),
            cells(event.client_y(), bounds.top(), bounds.height()),
        )
    });
    necro.steer(|controls| controls.point(offset));
}

/// The left button casts, and the right orders a charge.
pub fn on_field_press(necro: Necro, event: &MouseEvent) {
    let spell = match event.button() {
        0 if !event.ctrl_key() => Spell::Cast,
        0 | 2 => Spell::Charge,
        _ => return,
    };
    point_at(necro, event);
    necro.steer(|controls| controls.push_down(Key::Use(spell)));
}
