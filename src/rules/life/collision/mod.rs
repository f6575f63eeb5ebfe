//! What a spaceship does to whatever it hits: the forecast for one place, and the search of every lane and timing.
//!
//! Collisions are run on the endless plane, under a rule that has a census.

mod finder;
mod forecast;
mod outcome;

pub use self::{
    finder::{Collision, NoCollisions, find_collisions},
    forecast::{Forecast, forecast},
    outcome::{Aim, MOST_SHIP_CELLS, Outcome},
};
