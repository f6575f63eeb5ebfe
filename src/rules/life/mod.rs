//! Conway's Life: patterns, the engines that run them, their file formats, and the game around them.

pub mod battle;
mod board;
mod caption;
pub mod catalogue;
mod count;
mod edges;
mod editor;
pub mod engine;
mod fault;
pub mod figures;
pub mod formats;
mod game;
pub mod identify;
pub mod job;
mod jumps;
pub mod memory;
mod pattern;
pub mod picture;
mod placing;
mod populations;
pub mod post;
mod rule;
mod sandbox;
mod stamp;
mod view;

pub use board::{Board, MAX_GENERATION};
pub use caption::{Caption, MAX_COMMENTS, MAX_NAME, Script};
pub use count::read_count;
pub use edges::{Axis, Edges, MAX_SIDE, Seam, Size, Twist};
pub use editor::{Edit, Editor, Hand, Tool};
pub use fault::{Clash, GridFault, RuleFault, UnsupportedFamily};
use fault::{Fault, ReadError, excerpt};
pub use game::{
    Action, AtWalls, Control, Event, Game, Lesson, Mode, Provenance, Refusal, Saved, Settings, Speed,
};
pub use jumps::{Dispatcher, Landing, Order};
use pattern::CellsBuilder;
pub use pattern::{Cells, PLANE, Point, Rect, soup};
pub(crate) use pattern::{Packer, Unpacker};
pub use picture::{Raster, Sight};
pub use placing::{Lift, Placing};
pub use populations::Populations;
pub use rule::{Colour, NAMED_RULES, Neighbourhood, Rule};
pub use sandbox::{Jump, MAX_UNDO_STEPS, Revision, Sandbox, Verdict, speed};
pub use stamp::{Stamp, Turn};
pub use view::{Camera, Glimpse, Lookout, Shade, Thumbnail, shades};
