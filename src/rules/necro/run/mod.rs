//! What a run adds to a fight: nights of falling pods, upgrades bought with souls, and the boss.

pub mod boss;
pub mod dawn;
pub mod hazards;
pub mod nights;
pub mod offers;
pub mod pods;
pub mod powers;
