//! What the formats share.

pub mod caption;
mod pattern;
mod rulebook;
mod runs;
pub mod text;

pub use pattern::{Pattern, RawPattern, RuleSpec, golly_origin, read_coordinate, read_generation};
pub use rulebook::Rulebook;
pub use runs::{CappedBuilder, RunReader, read_runs, spell_out, write_rle, write_runs};
pub use text::{MAX_BYTES, check_length, lines, read_capped};
