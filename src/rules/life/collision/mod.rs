//! What a spaceship does to whatever it hits: the forecast for one place, and the search of every lane and timing.
//!
//! Both need a rule that has a census. The forecast heeds the edges of the board, and the search is on the endless plane.

mod aim;
mod finder;
mod forecast;
mod outcome;

pub use self::{
    aim::{Aim, MOST_SHIP_CELLS, NoCollisions},
    finder::{Collision, find_collisions},
    forecast::forecast,
    outcome::Outcome,
};
