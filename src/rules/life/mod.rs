//! Conway's Life: patterns, the engines that run them, their file formats, and the game around them.

pub mod battle;
mod board;
mod camera;
mod cells;
mod controls;
pub mod engine;
pub mod figures;
pub mod formats;
mod game;
mod geometry;
mod history;
pub mod job;
mod node;
mod packed;
mod raster;
mod rule;
mod settings;
mod sheet;
mod stamp;
mod tile;
mod watch;

pub use board::{Board, Edges, MAX_GENERATION, MAX_SIDE, Size, read_count};
pub use camera::Camera;
pub use cells::{Cells, PLANE};
pub use controls::{Control, Refusal};
pub use game::{Action, Game, Leap};
pub use geometry::{Point, Rect};
pub use history::{MAX_UNDO_BYTES, MAX_UNDO_STEPS};
pub use raster::Raster;
pub use rule::{NAMED_RULES, Rule, RuleFault};
pub use settings::{Saved, Settings, Speed};
use sheet::Sheet;
pub use sheet::soup;
pub use stamp::{Stamp, Turn};
pub use watch::{Populations, Verdict, Watch, speed};
