//! The census: the objects that a pattern leaves when it has settled. Identify, the soup search and collisions share it.
//!
//! The method is apgsearch's. A pattern runs until its population repeats (`settling`). The cells that are alive at any
//! time in a period are cut into clusters that cannot touch (`clusters`). Each cluster must come round on its own
//! (`cycle`), and is then split into the objects that do not need one another (`separation`). A `Classifier` remembers
//! the clusters that it has met. If no spaceship is on its way to hit anything (`trajectory`), the objects are `Ash`,
//! and will stay as they are for ever.

mod apgcode;
mod ash;
mod classifier;
mod clusters;
mod cycle;
mod disjoint_sets;
mod separation;
mod settling;
mod trajectory;

pub use self::{apgcode::Label, ash::Species, settling::Unsettled};
pub(super) use self::{
    apgcode::{ApgcodeEncoder, shape_code},
    ash::Ash,
    classifier::Classifier,
    cycle::Cycle,
    settling::Settling,
    trajectory::Trajectory,
};
