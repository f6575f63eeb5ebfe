//! The parts of a game that version 5 adds. They are frozen.

use serde::{Deserialize, Serialize};

use super::world::Kind;
use crate::{necro, stored::necro::v1::Pos};

frozen_struct!(Strike { by: Kind, shape: Shape, at: Pos, left: u16, damage: u16 });
frozen_struct!(Stillness { at: Pos, frames: u16 });

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Disc(u8),
    Ring(u8),
    Row(u8),
    Column(u8),
}

same_variants!(Shape, necro::Shape { Disc(radius), Ring(radius), Row(reach), Column(reach) });
