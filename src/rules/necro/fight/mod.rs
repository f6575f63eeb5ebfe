//! The world, and what each kind of unit does in one frame of it.

mod aliens;
mod lesson;
mod player;
mod units;
mod world;
mod zombies;

pub use lesson::Hint;
pub(crate) use lesson::Tally;
pub use player::{Command, Refusal};
pub use units::{Activity, Alien, Body, Bonus, Kind, Pickup, Soul, Zombie};
pub use world::{Ending, Event, World};
