//! The computer's side: where it places, where it aims, and how well it does.

mod beliefs;
mod level;
mod odds;
mod placing_style;
mod sampler;
pub mod trials;

pub use level::Level;
pub(super) use level::best;
pub use odds::Odds;
pub use placing_style::PlacingStyle;
pub use sampler::Sampler;

use crate::{
    rng::Rng,
    sea::{Battle, Fleet, Refusal, Shot, Side},
};

impl Level {
    /// Takes the turn of `side` in a battle, of which the level is shown only the chart.
    pub fn fire<'a>(
        self,
        battle: &'a mut Battle,
        side: Side,
        earlier: &[Fleet],
        rng: &mut Rng,
    ) -> Result<&'a [Shot], Refusal> {
        let log = battle.log();
        let volley = self.aim(log.chart(side), log.volley_size(side), earlier, rng);
        battle.fire(side, &volley)
    }
}
