//! The parts that a world is made of. Each keeps its own state, and knows nothing of the other parts.

mod aliens;
mod body;
mod course;
mod ground;
mod guide;
mod hazards;
mod horde;
mod player;
mod run;
mod spells;
mod upgrades;

pub use aliens::{Alien, Aliens, Pod};
pub(super) use body::count_down;
pub use body::{Activity, Body};
pub use course::{Course, NightCard};
pub use ground::{Corpse, Grave, Ground, Mire, Poison, Soul};
pub use guide::{Guide, Tip};
pub use hazards::{Hazards, Stillness, Strike};
pub use horde::{Charge, Horde, Zombie};
pub use player::{Tally, Vitals};
pub use run::{Boss, Crypt, Phase, Run};
pub use spells::{KnownSpell, Spells};
pub use upgrades::Upgrades;
