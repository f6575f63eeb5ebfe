//! Conway's Life: patterns, the engines that run them, their file formats, and the game around them.

pub mod battle;
mod board;
mod caption;
pub mod catalogue;
mod count;
mod edges;
mod editor;
pub mod engine;
pub mod figures;
pub mod formats;
mod game;
pub mod identify;
pub mod job;
mod jumps;
pub mod memory;
mod pattern;
pub mod picture;
mod populations;
pub mod post;
mod rule;
mod sandbox;
mod view;

pub use board::{Board, MAX_GENERATION};
pub use caption::{Caption, MAX_COMMENTS, MAX_NAME, Script};
pub use count::read_count;
pub use edges::{Axis, Clash, Edges, GridFault, MAX_SIDE, Seam, Size, Twist};
pub use editor::{Edit, Editor, Hand, Tool};
pub use game::{
    Action, AtWalls, Control, Event, Game, Lesson, Lift, Mode, Placing, Provenance, Refusal, Saved, Settings,
    Speed,
};
pub use jumps::{JumpClient, JumpRequest, Landing};
use pattern::Sheet;
pub use pattern::{Cells, PLANE, Point, Rect, Stamp, Turn, soup};
pub(crate) use pattern::{Packer, Unpacker};
pub use populations::Populations;
pub use rule::{Colour, NAMED_RULES, Neighbourhood, Rule, RuleFault, Unrun};
pub use sandbox::{Jump, MAX_UNDO_STEPS, Revision, Sandbox, Verdict, speed};
pub use view::{Camera, CameraFollower, Raster, Shade, Thumbnail, ViewArea, ViewSnapshot, shades};
